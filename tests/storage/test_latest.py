"""Which match Continue offers."""

import os
import shutil
from datetime import timedelta

import pytest

from shithead.storage import save_match
from shithead.storage._library import latest
from shithead.storage._match_file import reader
from tests.storage.playing import concede, new_match, play


@pytest.fixture(params=["small", "large"])
def sixty(request, game, disk, monkeypatch):
    """Match n was played n days ago, and the files' own times say the opposite."""
    if request.param == "large":
        monkeypatch.setattr(latest, "_SMALL_LIBRARY", 5)
        monkeypatch.setattr(latest, "_SHORTLIST", 3)
    for days in range(1, 61):
        os.utime(put(game, str(days), -days), (1e9 + days,) * 2)
    assert game.library.latest().key == "1"


def put(game, key, days):
    match = new_match()
    match.updated += timedelta(days=days)
    save_match(match, path := game.folders.matches / f"{key}.shithead")
    return path


def test_it_follows_play_deleting_and_restoring(game, sixty):
    game.library.rename("50", "Old")
    for days in range(1, 8):
        assert game.library.latest().key == str(days)
        game.library.delete(str(days))
    game.library.restore("2")
    assert game.library.latest().key == "2"
    game.keep(match := play(game.library.load("40"), 1))
    assert game.library.latest().key == "40"
    match.planned_rounds = 1
    game.keep(concede(match, 0))
    assert game.library.latest().key == "2"


def test_a_date_in_the_future_does_not_hold_it(game, sixty):
    put(game, "future", 400)
    assert game.refreshed().latest().key == "1"


def test_a_file_added_by_hand_is_found_once_the_library_has_been_opened(game, sixty):
    put(game, "added", 0)
    assert game.refreshed().latest().key == "added"


def test_a_large_library_is_searched_only_once(game, launch, sixty, monkeypatch):
    heads, head = [], latest._head
    monkeypatch.setattr(latest, "_head", lambda path: heads.append(path) or head(path))
    launch().library.latest()
    assert len(heads) == (3 if latest._SHORTLIST == 3 else 60)


@pytest.mark.parametrize("backup", [True, False])
@pytest.mark.parametrize("cut", [True, False])
def test_a_long_file_that_was_edited_or_cut_is_not_replayed(game, monkeypatch, backup, cut):
    path = game.keep(concede(new_match(), *[0] * 200))
    path.write_bytes(path.read_bytes()[:-50] if cut else path.read_bytes() + b" ")
    if not backup:
        shutil.rmtree(game.folders.backups)
    replayed, replay = [], reader._replay
    monkeypatch.setattr(reader, "_replay", lambda *each: replayed.append(replay(*each)))
    entry = game.library.latest()
    assert (entry.names[0], entry.rounds, entry.problem is not None) == ("Ann", 200, cut)
    assert len(replayed) < 20
