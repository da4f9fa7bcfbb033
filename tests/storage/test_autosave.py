import errno
import os
import threading
import time
from pathlib import Path

import pytest

from shithead.storage import load_match
from shithead.storage._files import write_atomically
from shithead.storage._library import autosave
from shithead.storage._library.disk import locked
from tests.storage.playing import concede, log, new_match, play


def files(game):
    return sorted(game.folders.matches.iterdir())


def test_the_last_of_many_saves_is_what_the_next_launch_finds(game, launch):
    match = new_match()
    for _ in range(20):
        game.autosave.save(play(match, 1))
    match.undo()
    game.autosave.save(match)
    assert game.autosave.close()

    library = launch().library
    assert log(library.load(library.latest().key)) == log(match)
    assert len(files(game)) == 1


def test_saving_does_not_wait_for_the_disk(game, monkeypatch):
    writing, release = threading.Event(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: (writing.set(), release.wait(30)))
    match = new_match()
    game.autosave.save(match)
    assert writing.wait(30)

    game.autosave.save(play(match, 5))
    assert not game.autosave.flush(0)
    release.set()
    assert game.autosave.flush(30)
    assert [log(load_match(path)) for path in files(game)] == [log(match)]


def test_a_match_that_has_not_changed_is_not_written_again(game):
    path = game.keep(play(new_match(), 4))
    edited = path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(edited)
    game.keep(game.library.load(path.stem))
    assert path.read_bytes() == edited


@pytest.mark.parametrize(
    ("error", "words"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EACCES, "read-only")],
)
def test_a_failing_disk_is_reported_and_loses_nothing(game, disk, error, words):
    first, second = play(new_match(), 3), new_match("Bea")
    path = game.keep(first)
    before = path.read_bytes()
    disk.error = error
    game.autosave.save(play(first, 3))
    game.autosave.save(second)

    assert not game.autosave.flush(30)
    assert words in game.autosave.problem
    assert path.read_bytes() == before

    disk.error = None
    assert game.autosave.flush(30)
    assert game.autosave.problem is None
    assert {load_match(file).id: log(load_match(file)) for file in files(game)} == {
        first.id: log(first),
        second.id: log(second),
    }


def test_it_tries_again_by_itself(game, disk, monkeypatch):
    monkeypatch.setattr(autosave, "_RETRY_SECONDS", 0.01)
    disk.fill()
    game.autosave.save(new_match())
    assert not game.autosave.flush(30)
    disk.error = None
    for _ in range(3000):
        if game.autosave.problem is None:
            break
        time.sleep(0.01)
    assert game.autosave.problem is None
    assert len(files(game)) == 1


def test_closing_says_whether_all_is_saved_and_can_be_tried_again(game, disk):
    disk.fill()
    game.autosave.save(new_match())
    assert not game.autosave.close()
    disk.error = None
    assert game.autosave.close()
    assert len(files(game)) == 1


def test_an_unsaved_match_is_listed_and_can_be_resumed(game, disk):
    disk.fill()
    match = play(new_match(), 4)
    game.autosave.save(match)
    assert [entry.key for entry in game.library.entries()] == [match.id]

    resumed = play(game.library.load(game.library.latest().key), 2)
    game.autosave.save(resumed)
    disk.error = None
    assert game.autosave.flush(30)
    assert [log(load_match(path)) for path in files(game)] == [log(resumed)]


def test_a_folder_that_cannot_be_made_still_lets_the_game_run(game):
    game.folders.data.write_text("a file is in the way")
    match = concede(new_match(), 0)
    game.autosave.save(match)
    assert not game.autosave.flush(30)
    assert "not being saved" in game.autosave.problem
    assert [entry.key for entry in game.library.entries()] == [match.id]
    assert game.library.statistics().total.losses == 1

    game.folders.data.unlink()
    assert log(load_match(game.keep(match))) == log(match)


def test_of_two_copies_on_one_match_the_later_carries_on_in_a_new_file(launch):
    one, two = launch(), launch()
    key = one.keep(play(new_match(), 4)).stem
    first, second = one.library.load(key), two.library.load(key)
    for _ in range(3):
        first_path = one.keep(play(first, 1))
        second_path = two.keep(play(second, 3))

    assert (first_path.stem, second_path.stem) == (key, second.id)
    assert log(load_match(first_path)) == log(first)
    assert log(load_match(second_path)) == log(second)
    assert load_match(second_path).id == second.id
    assert len(files(one)) == 2


def test_two_copies_that_save_at_the_same_moment_both_keep_their_play(launch):
    games = launch(), launch()
    for seed in range(10):
        key = games[0].keep(new_match(seed=seed)).stem
        matches = [play(each.library.load(key), moves) for moves, each in enumerate(games, 1)]
        for each, match in zip(games, matches, strict=True):
            each.autosave.save(match)
        paths = [each.keep(match) for each, match in zip(games, matches, strict=True)]
        assert [load_match(path).round.cursor for path in paths] == [1, 2]


@pytest.mark.parametrize("full", [False, True])
def test_an_old_object_does_not_overwrite_newer_play_in_the_same_copy(game, disk, full):
    stale = play(new_match(), 4)
    fresh = game.library.load(game.keep(stale).stem)
    if full:
        disk.fill()
    game.autosave.save(play(fresh, 6))
    game.autosave.save(play(stale, 1))
    disk.error = None
    assert game.autosave.flush(30)
    assert sorted(load_match(path).round.cursor for path in files(game)) == [5, 10]


def test_a_file_damaged_during_play_is_left_as_it_is(game):
    match = play(new_match(), 4)
    path = game.keep(match)
    path.write_bytes(b"garbage")
    assert log(load_match(game.keep(play(match, 1)))) == log(match)
    assert path.read_bytes() == b"garbage"


def test_nothing_is_written_while_another_copy_holds_the_folder(game, monkeypatch):
    monkeypatch.setattr("shithead.storage._library.disk._LOCK_SECONDS", 0.01)
    with locked(game.folders.data):
        game.autosave.save(new_match())
        assert not game.autosave.flush(30)
        assert "another copy" in game.autosave.problem
    assert game.autosave.flush(30)


def test_only_old_drafts_are_cleared_away(game):
    game.folders.matches.mkdir(parents=True)
    names = (".0123456789ab.draft", ".ba9876543210.draft", ".notes.draft")
    old, recent, foreign = (game.folders.matches / name for name in names)
    for path in (old, recent, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (1e9, 1e9))
    game.keep(new_match())
    game.autosave.close()
    assert [path.exists() for path in (old, recent, foreign)] == [False, True, True]


def test_text_that_a_file_cannot_hold_does_not_cost_the_match(game):
    match = new_match("half \ud83d")
    match.title = "x" * 100
    loaded = load_match(game.keep(match))
    assert (loaded.players[0].name, loaded.title) == ("half ?", "x" * 40)


@pytest.mark.parametrize("error", [errno.ENOSYS, errno.ENOLCK])
def test_a_drive_without_locks_still_saves(game, monkeypatch, error):
    def refuse(*_):
        raise OSError(error, os.strerror(error))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    assert game.keep(new_match()).exists()


def test_a_write_waits_about_two_seconds_for_a_locked_file(tmp_path, monkeypatch, pauses):
    def replace(draft, path, real=Path.replace):
        if path.name == "for ever" or sum(pauses) < 0.25:
            raise PermissionError(errno.EACCES, "Access is denied")
        real(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    write_atomically(tmp_path / "scanned", b"new")
    assert (tmp_path / "scanned").read_bytes() == b"new"
    pauses.clear()
    with pytest.raises(PermissionError) as raised:
        write_atomically(tmp_path / "for ever", b"new")
    assert (raised.value.errno, sum(pauses)) == (errno.EBUSY, pytest.approx(2))
