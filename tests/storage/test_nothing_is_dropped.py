"""What a match file holds survives this release, and is kept from the older ones."""

import json

import pytest

from shithead.storage import save_match
from shithead.storage._match_file.writer import encode_match
from tests.storage.playing import concede, new_match, play


def with_a_mode(match):
    match.mode = "trail:office"


def with_help(match):
    match.undo()


def with_an_unknown_key(match):
    match.round.unknown_keys = {"mood": b'"grim"'}


@pytest.mark.parametrize("change", [with_a_mode, with_help, with_an_unknown_key])
def test_what_older_readers_would_drop_is_in_a_format_that_they_refuse(game, change):
    match = play(new_match(), 6)
    assert json.loads(encode_match(match))["format"] == 1
    change(match)
    assert json.loads(encode_match(match))["format"] == 3
    assert json.loads(game.library.export(match).read_bytes())["format"] == 1


def test_unknown_keys_survive_renaming_and_play(game):
    save_match(concede(new_match(), 0), path := game.folders.matches / "later.shithead")
    written = json.loads(path.read_bytes())
    written["league"] = {"id": [1, None, 10**30]}
    written["players"][1]["hat"] = "Stråhatt"
    written["rounds"][0]["weather"] = 1.5
    path.write_text(json.dumps(written, indent=2), encoding="utf-16")

    game.library.rename("later", "First")
    game.keep(concede(game.library.load("later"), 1))
    game.library.rename("later", "Second")
    assert game.autosave.flush(30)
    saved = json.loads(path.read_bytes())
    assert (saved["title"], len(saved["rounds"]), saved["format"]) == ("Second", 2, 3)
    assert saved["league"] == written["league"]
    assert (saved["players"][1]["hat"], saved["rounds"][0]["weather"]) == ("Stråhatt", 1.5)
