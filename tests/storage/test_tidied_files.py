"""The game's own files still say the same after an editor or a JSON tool has saved them."""

import json
from pathlib import Path

import pytest

from shithead.storage import SeenDecks, SettingsFile
from shithead.storage._library.first_tries import JudgedRounds
from shithead.storage._library.results import read_results

SAVED = Path(__file__).parents[1] / "saves" / "0.3.0"
EDITS = {
    "no last line break": str.strip,
    "spaces at the ends": lambda text: text.replace("\n", " \n"),
    "carriage returns": lambda text: text.replace("\n", "\r"),
}


def with_points(text):
    return json.dumps(json.loads(text, parse_int=float))


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_every_seen_deck_is_still_seen(edit, tmp_path):
    text = (SAVED / "rating" / "seen-decks.txt").read_text()
    (tmp_path / "seen").write_bytes(edit(text).encode())
    seen, decks = SeenDecks(tmp_path / "seen"), text.split()[::2]
    assert [seen.times_seen(deck) for deck in decks] == [decks.count(deck) for deck in decks]


@pytest.mark.parametrize(
    "edit",
    [*EDITS.values(), lambda text: "\n".join(map(with_points, text.split()))],
    ids=[*EDITS, "whole numbers with a point"],
)
def test_every_judged_round_is_still_judged(edit, tmp_path):
    original = SAVED / "rating" / "judged-1.jsonl"
    (tmp_path / "judged").write_bytes(edit(original.read_text()).encode())
    assert JudgedRounds(tmp_path / "judged").by_round() == JudgedRounds(original).by_round() != {}


def test_a_line_that_was_half_written_is_read_once_it_is_whole(tmp_path):
    deck, seen = "0123456789abcdef", SeenDecks(path := tmp_path / "seen")
    path.write_text(f"{deck} 0123")
    assert seen.times_seen(deck) == 0
    path.write_text(f"{deck} {deck}\n")
    assert seen.times_seen(deck) == 1


def test_results_may_have_whole_numbers_with_a_point(tmp_path):
    (original,) = (path for path in (SAVED / "results").iterdir() if read_results(path).results)
    (tmp_path / "results").write_text(with_points(original.read_text()))
    assert read_results(tmp_path / "results") == read_results(original)


def test_a_level_or_a_place_may_be_typed_in_any_case(tmp_path):
    (tmp_path / "settings").write_text('{"chairs": [{"level": "Hard "}], "place": "Office"}')
    settings = SettingsFile(tmp_path / "settings").settings
    assert (settings.chairs[0].level, settings.place) == ("hard", "office")
