"""What docs/architecture.md says of the code, tried on the code."""

import ast
import json
import shutil
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]
SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "shithead").rglob("*.py")}
NODES = [node for tree in SOURCES.values() for node in ast.walk(tree)]


def test_no_modules_import_each_other_in_a_circle_even_inside_functions():
    graph = grimp.build_graph("shithead", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES)


def test_no_name_means_two_classes():
    names = Counter(node.name for node in NODES if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_outside_the_engine_effects_are_named_only_to_make_or_describe_rules():
    naming = {
        path.name
        for path, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and getattr(node.value, "id", "") in ("PileEffect", "TurnEffect")
        and "engine" not in path.parts
    }
    assert naming == {"draft.py", "rules.py", "_rulebook.py"}


@pytest.fixture
def copy(tmp_path):
    """The project in a scratch folder, to be changed."""
    for name in ("shithead", "assets"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def run(folder, program):
    command = [sys.executable, "-c", program]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_the_import_contracts_catch_what_they_are_for(copy):
    slips = {
        "ai/_easy.py": "from shithead.engine import State, Deal, step",
        "match/_round.py": "from shithead.text._say import say",
        "engine/_cards.py": "def f():\n    from ._rules import Rules",
        "ui/toolkit/canvas.py": "from shithead.engine import Card",
        "ui/screens/menus/home.py": "def f():\n    from shithead.ui.app import App",
    }
    for name, slip in slips.items():
        with (copy / "shithead" / name).open("a") as file:
            print(slip, file=file)
    report = run(copy, "from importlinter.cli import lint_imports; lint_imports(no_cache=True)")
    assert {line[:-7] for line in report.stdout.splitlines() if line.endswith(" BROKEN")} == {
        "Bots see views, never a state",
        "text is entered through __init__",
        "The toolkit knows nothing of cards",
        "In the window too",
        "No cycles",
    }


def test_a_misspelt_screen_argument_or_service_fails_the_type_check(tmp_path):
    calls = {
        "services.navigator.open(ReplayScreen(services, match, seat=0))": None,
        "services.navigator.link(ReplayScreen, services, match, seat=0)": None,
        "services.open_table(FreePlay(match), deal=True)": None,
        "services.navigator.open(ReplayScren(services, match))": "name-defined",
        "services.navigator.start('table')": "arg-type",
        "services.navigator.link(ReplayScreen, services, match, saet=0)": "call-arg",
        "services.navigator.link(ReplayScreen, services)": "call-arg",
        "services.open_table(mood=FreePlay(match))": "call-arg",
        "services.open_table(match)": "arg-type",
        "services.libary.latest()": "attr-defined",
    }
    heading = [
        "from shithead.match import FreePlay, Match",
        "from shithead.ui.screens.review.replay import ReplayScreen",
        "from shithead.ui.services import Services",
        "def slips(services: Services, match: Match) -> None:",
    ]
    program = tmp_path / "slips.py"
    program.write_text("\n".join([*heading, *(f"    {call}" for call in calls)]))
    command = [sys.executable, "-m", "mypy", "--output=json", str(program)]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    errors = [json.loads(line) for line in report.splitlines() if line]
    found = {error["line"]: error["code"] for error in errors}
    assert [found.get(line) for line, _ in enumerate(calls, len(heading) + 1)] == [*calls.values()]


def test_a_new_option_or_value_is_one_line_and_reaches_codes_and_files(copy):
    rules = copy / "shithead" / "engine" / "_rules.py"
    end = "\n    def __post_init__"
    change(rules, end, '    loud: bool = option(False, "turns")\n' + end)
    change(rules, 'option(3, "deal", 3, 4, 5, 6)', 'option(3, "deal", 3, 4, 5, 6, 7)')
    with (copy / "assets" / "languages" / "en" / "rules.po").open("a") as file:
        print('\nmsgid "option.loud.about"\nmsgstr "Shout."', file=file)
    program = """
from dataclasses import replace
from pathlib import Path
from shithead.engine import PRESETS, DealCode
from shithead.match import Match, Player
from shithead.storage import load_match, save_match
from shithead.storage import HouseRulesFolder

for change in ({}, {"loud": True}, {"hand_size": 7}):
    rules = replace(PRESETS["pub"], name=f"Ours {list(change)}", **change)
    save_match(match := Match.new([Player("A"), Player("B")], rules, seed=1), "m")
    assert load_match("m").rules == DealCode.parse(str(match.round.code)).rules == rules
    folder = HouseRulesFolder(Path("rules"))
    assert folder.save(rules) in folder.list()
    print(Path("m").read_text()[:11], len(str(match.round.code).replace("-", "")))
"""
    result = run(copy, program)
    assert result.stderr == ""
    assert result.stdout.splitlines() == ['{"format":1 12', '{"format":2 15', '{"format":2 15']
