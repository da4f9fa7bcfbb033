"""In the made-up language, any word in plain letters has been missed by the translation files."""

import json
import re
from pathlib import Path

import pytest

from shithead.cli import main
from shithead.engine import PRESETS
from shithead.text import use_language

OPENING = Path(__file__).parents[1] / "games" / "backpacker-opening.json"


@pytest.fixture
def english(monkeypatch, capsys):
    def english(*words):
        main(list(map(str, words)))
        return set(re.findall(r"[A-Za-z][A-Za-z_-]+", "".join(capsys.readouterr())))

    monkeypatch.setenv("SHITHEAD_LANGUAGE", "pseudo")
    yield english
    use_language("en")


def test_the_list_of_rules_shows_only_ids_and_a_command(english):
    assert english("rules") == {*PRESETS, "shithead", "rules", "ID_OR_FILE"}


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_in_full_show_no_english(english, preset):
    assert english("rules", preset) == set()


def test_a_replay_and_a_simulation_show_only_names(english):
    assert english("replay", OPENING) <= {
        p["name"] for p in json.loads(OPENING.read_text())["players"]
    }
    assert english("simulate", "--bots", "easy,easy", "--rounds", 2, "--jobs", 1) == {"easy"}


@pytest.mark.parametrize(
    ("command", "text", "quoted"),
    [
        ("replay", '{"format": 1,, }', set()),
        ("replay", "{}", {"format"}),
        ("replay", OPENING.read_text().replace('"0 ready"', "0"), {"str", "int"}),
        ("replay", OPENING.read_text().replace("0 ready", "0 chance"), {"chance"}),
        ("rules", "based_on = 'pb'", {"based_on", "pb", "pub"}),
        ("rules", "x = [1", set()),
    ],
    ids=range(6),
)
def test_a_fault_shows_only_the_files_own_words(
    english, tmp_path, monkeypatch, command, text, quoted
):
    monkeypatch.chdir(tmp_path)
    Path("f").write_text(text)
    assert english(command, "f") == {"shithead", *quoted}


def test_json_keeps_its_names_and_notation(english):
    assert english("hint", OPENING, "--bot", "lowest", "--json") >= {"action", "reason"}
