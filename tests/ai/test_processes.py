"""The worker and the review job, as real processes."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from shithead.ai import _levels, _worker, choose
from shithead.ai._searcher import EXPERT
from shithead.ai._thinker import Question
from shithead.ai._worker import Child, Worker
from shithead.engine import Concede
from shithead.match._review import ReviewJob, review
from tests.ai.playing import preset_round, turns, view_of
from tests.support.tables import CLASSIC, playing

# Only a search finds the King, so the answer shows who gave it.
VIEW = view_of(playing(CLASSIC, "4 K", "9", pile="3"))
OTHER_VIEW = view_of(playing(CLASSIC, "5", "9"))


def until(found):
    """The limit is only there so that a fault fails the test instead of hanging it."""
    deadline = time.monotonic() + 60
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


def kill(pid):
    os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))


def children():
    return {process.pid for process in multiprocessing.active_children()}


def short_round(actions):
    played = preset_round(CLASSIC, 2, seed=1)
    for view in turns(played, limit=actions):
        played.act(choose("lowest", view, 0))
    played.act(Concede(0))
    return played


def serve_without_end(pipe):
    """A worker whose Expert would think for hours."""
    _levels._BOTS["expert"] = replace(EXPERT, budget=10**12)
    _worker._serve(pipe)


def work_without_end(pipe):
    """It never looks at the pipe again, so it will not notice it close."""
    pipe.send("started")
    time.sleep(600)


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def endless(monkeypatch):
    monkeypatch.setattr(_worker, "Child", lambda name, work: Child(name, serve_without_end))


def test_the_worker_answers_once_and_as_the_bot_would(worker):
    worker.ask(Question("hard", VIEW, 3))
    assert until(worker.answer) == choose("hard", VIEW, 3) != choose("normal", VIEW, 3)
    assert worker.answer() is None
    pid = worker.pid
    assert pid in children()
    worker.close()
    assert pid not in children()


@pytest.mark.parametrize("forget", [False, True])
def test_a_discarded_think_stops_and_its_answer_is_never_given(endless, worker, forget):
    worker.ask(Question("expert", VIEW, 0))
    assert worker.answer() is None
    if forget:
        worker.forget()
        assert worker.answer() is None
    worker.ask(Question("normal", OTHER_VIEW, 0))
    assert until(worker.answer) == choose("normal", OTHER_VIEW, 0)
    assert (worker.answered, worker.failures) == (1, 0)


def test_calling_off_a_finished_think_does_not_cut_the_next_one_short(worker):
    worker.ask(Question("normal", OTHER_VIEW, 0))
    worker.answer()
    until(worker._child.pipe.poll)
    worker.ask(Question("hard", VIEW, 3))
    assert until(worker.answer) == choose("hard", VIEW, 3)


def test_the_worker_keeps_to_a_ceiling(endless, worker):
    worker.ask(Question("expert", VIEW, 0, ceiling=0.05))
    assert VIEW.why_not(until(worker.answer)) is None
    assert worker.failures == 0


def test_a_killed_worker_costs_one_weaker_move(worker):
    worker.ask(Question("hard", VIEW, 3))
    worker.answer()
    kill(worker.pid)
    assert until(worker.answer) == choose("normal", VIEW, 3)
    worker.ask(Question("hard", VIEW, 3))
    assert until(worker.answer) == choose("hard", VIEW, 3)
    assert worker.failures == 1


def test_a_hung_worker_is_given_up_on(endless, worker, monkeypatch):
    monkeypatch.setattr(_worker, "_PATIENCE", 0.05)
    worker.ask(Question("expert", VIEW, 0))
    assert until(worker.answer) == choose("normal", VIEW, 0)
    assert (worker.failures, worker.pid) == (1, None)


def test_a_review_job_gives_the_same_review_and_then_is_gone():
    played, before = short_round(7), children()
    job = ReviewJob(played, 0, seed=4)
    assert job.progress == 0
    assert until(job.poll) == job.poll() == review(played, 0, seed=4)
    assert (job.progress, job.failed, children()) == (1, False, before)


def test_a_review_job_shows_progress_and_can_be_cancelled():
    before = children()
    job = ReviewJob(short_round(50), 0, seed=4)
    until(lambda: job.poll() or job.progress)
    job.cancel()
    assert 0 < job.progress < 1
    assert (job.poll(), job.failed, children()) == (None, False, before)


def test_a_killed_review_job_has_failed():
    before = children()
    job = ReviewJob(short_round(50), 0, seed=4)
    kill(*children() - before)
    assert until(lambda: job.poll() or job.failed) is True


BUSY_PARENT = """
from shithead.ai._worker import Child
from tests.ai.test_processes import work_without_end

child = Child("busy", work_without_end)
child.pipe.recv()
print(child.pid, flush=True)
input()
"""


def test_no_process_is_left_behind_when_the_parent_is_killed():
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", BUSY_PARENT], cwd=root, **streams) as parent:
        pid = int(parent.stdout.readline())
        parent.kill()
        try:
            # The child shares its parent's output, which therefore ends only when both have.
            assert parent.communicate(timeout=60)[0] == b""
        except subprocess.TimeoutExpired:
            kill(pid)
            raise
