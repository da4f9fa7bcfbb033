import gc
import sys
import threading

import pytest

from shithead._job import CancelledError, Job
from shithead.storage import MatchFileError, save_match
from shithead.storage._match_file import reader
from tests.storage.playing import concede, log, new_match, play


@pytest.fixture
def held(monkeypatch):
    """Holds a load in its third round until `go` is set."""

    class Held:
        reached, go, rounds = threading.Event(), threading.Event(), []

    def replay(entry, number, played, real=reader._replay):
        Held.rounds.append(number)
        if number == 3:
            Held.reached.set()
            Held.go.wait(30)
        real(entry, number, played)

    monkeypatch.setattr(reader, "_replay", replay)
    yield Held
    Held.go.set()


def test_a_job_shows_progress_and_gives_its_match(game, held):
    key = game.keep(match := concede(new_match(), 0, 1, 0, 1)).stem
    usual, job = sys.getswitchinterval(), Job(game.library.load, key)
    assert held.reached.wait(30)
    assert not job.done() and 0.3 < job.progress < 0.7
    assert not gc.isenabled()
    held.go.set()
    assert (log(job.result()), job.progress) == (log(match), 1)
    assert sys.getswitchinterval() == pytest.approx(usual) and gc.isenabled()


def test_a_cancelled_job_stops_at_the_next_round(game, held):
    job = Job(game.library.load, game.keep(concede(new_match(), *[0] * 9)).stem)
    assert held.reached.wait(30)
    job.cancel()
    held.go.set()
    assert job.done(30) and held.rounds == [1, 2, 3]


def test_refresh_comes_back_while_a_file_is_being_replayed(game, held):
    path = game.keep(concede(new_match(), 0, 1, 0))
    path.write_text(path.read_text() + " ")
    steps = game.library.refresh()
    assert 0 <= next(steps) < 1
    held.go.set()
    list(steps)
    assert game.library.statistics().total.rounds == 3


@pytest.mark.parametrize("deed", ["open_file", "recover", "rename"])
def test_nothing_changes_until_the_result_is_taken(game, tmp_path, deed):
    def files():
        assert game.autosave.flush(30)
        return {path: path.read_bytes() for path in game.folders.matches.iterdir()}

    save_match(new_match("Friend"), theirs := tmp_path / "theirs")
    good, bad = game.keep(new_match()), game.keep(new_match(seed=2))
    bad.write_text("?")
    arguments = {
        "open_file": [theirs],
        "recover": [bad.stem],
        "rename": [good.stem, "New"],
    }[deed]
    before, job = files(), Job(getattr(game.library, deed), *arguments)
    assert job.done(30)
    job.cancel()
    with pytest.raises(CancelledError):
        job.result()
    assert files() == before
    Job(getattr(game.library, deed), *arguments).result()
    assert files() != before


def test_a_rename_keeps_moves_made_while_it_ran(game):
    path = game.keep(match := new_match())
    job = Job(game.library.rename, path.stem, "New")
    assert job.done(30)
    game.autosave.save(play(match, 3))
    job.result()
    assert game.keep(play(match, 1)) == path
    assert [entry.title for entry in game.library.entries()] == ["New"]


def test_an_error_is_raised_by_the_result(game):
    with pytest.raises(MatchFileError, match="cannot be read"):
        Job(game.library.load, "missing").result()
