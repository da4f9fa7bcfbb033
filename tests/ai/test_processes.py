"""The worker, as a real process."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from shithead.ai import _levels, _worker, choose
from shithead.ai._thinker import Question
from shithead.ai._worker import Child, Worker
from tests.ai.playing import view_of
from tests.support.tables import CLASSIC, playing

# Only a card counter finds the King, so the answer shows who gave it.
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


def serve_without_end(pipe):
    """A worker whose Expert would think for hours."""

    def expert(view, dice, stop):
        while not stop():
            time.sleep(0.001)
        return view.legal_actions()[0]

    _levels._BOTS["expert"] = expert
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
