"""Adds an option to a copy of the game, to show that its files need no other change."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import shithead
from shithead._assets import ASSETS
from shithead.storage import load_match
from shithead.storage._library.sharing import fingerprint
from shithead.storage._match_file.writer import encode_match

RELEASED = Path(__file__).parents[1] / "saves" / "0.1.0" / "matches"
OLD = RELEASED / "house-rules.shithead"
OLD_FINGERPRINT = "821952ec5ba584dfef16896675408b75311e22c84720d320c11c3b79cdf8939f"
SCRIPT = """
import json, sys
from dataclasses import replace
from shithead.engine import PRESETS
from shithead.match import Match, Player
from shithead.storage import MatchFileError, load_match
from shithead.storage._house_rules.reader import parse_house_rules
from shithead.storage._house_rules.writer import house_rules_text
from shithead.storage._library.sharing import fingerprint
from shithead.storage._match_file.reader import parse_match
from shithead.storage._match_file.writer import encode_match

def read(file, number, **options):
    changed = file | {"format": number, "rules": file["rules"] | options}
    try:
        return parse_match(json.dumps(changed), "").rules.sudden
    except MatchFileError as error:
        return error.cause

def written(**options):
    rules = replace(PRESETS["pub"], **options)
    assert parse_house_rules(house_rules_text(rules), "") == rules
    return json.loads(encode_match(Match.new([Player("A"), Player("B")], rules, seed=1)))

old, plain, sudden = load_match(sys.argv[1]), written(), written(sudden=True)
print(json.dumps({
    "old": [encode_match(old).decode(), fingerprint(old)],
    "formats": [each["format"] for each in (plain, sudden, written(hand_size=6))],
    "read": [read(sudden, 2), read(plain, 2), read(plain, 1, odd=1)],
    "refused": [read(sudden, 1), read(plain, 1, hand_size=6), read(sudden, 2, odd=1)],
    "newer": read(sudden, 3),
}))
"""


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    root = tmp_path_factory.mktemp("later")
    shutil.copytree(Path(shithead.__file__).parent, root / "shithead")
    shutil.copytree(ASSETS / "languages", root / "assets" / "languages")
    source = root / "shithead" / "engine" / "_rules.py"
    field = '    sudden: bool = _option(False, "turns")\n    powers: tuple['
    text = source.read_text("utf-8").replace("    powers: tuple[", field)
    source.write_text(text.replace('"deal", 3, 4, 5)', '"deal", 3, 4, 5, 6)'), "utf-8")
    with (root / "assets" / "languages" / "en" / "rules.po").open("a") as words:
        words.write('\nmsgid "option.sudden.about"\nmsgstr "It is sudden."\n')
    ran = subprocess.run([sys.executable, "-c", SCRIPT, OLD], cwd=root, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()
    return json.loads(ran.stdout)


def test_the_first_releases_files_are_written_again_byte_for_byte():
    for path in RELEASED.iterdir():
        if b'"received"' not in path.read_bytes():
            assert encode_match(load_match(path)) == path.read_bytes()
    assert fingerprint(load_match(OLD)) == OLD_FINGERPRINT


def test_a_later_option_changes_no_old_file_or_fingerprint(later):
    assert later["old"] == [OLD.read_text("utf-8"), OLD_FINGERPRINT]


def test_only_rules_that_use_a_later_option_or_value_get_format_2(later):
    assert later["formats"] == [1, 2, 2]
    assert later["read"] == [True, False, False]


def test_each_format_refuses_what_it_cannot_hold(later):
    causes = [
        "'sudden' needs a file in",
        "rules need a file in",
        "'odd' is not an",
        "up to format 2",
    ]
    for cause, refusal in zip(causes, [*later["refused"], later["newer"]], strict=True):
        assert cause in refusal
