"""Bots think in a spawned process, because a thinking thread doubles the window's frame time."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection

from shithead.engine.for_bots import Action

from ._levels import choose, stand_in, think
from ._thinker import Question

_log = logging.getLogger(__name__)

_PATIENCE = 15.0
"""Seconds without an answer after which the worker counts as hung."""


class Worker:
    """A Thinker that starts its process when first asked, and again whenever it has died."""

    def __init__(self) -> None:
        self._child: Child | None = None
        self._question: Question | None = None
        # Ever rising, since action numbers come round again after an undo.
        self._ticket = 0
        # Only one question is in the pipe at a time, so a send can never block the window.
        self._in_flight: int | None = None
        self._sent_at = 0.0
        self.failures = 0
        self.answered = 0

    @property
    def pid(self) -> int | None:
        return None if self._child is None else self._child.pid

    def start(self) -> None:
        """Starting takes a couple of frames, so it is best done before any card is moving."""
        with suppress(OSError):  # The first question will try again, and report it.
            self._child = self._child or Child("bots", _serve)

    def ask(self, question: Question) -> None:
        self._call_off()
        self._question = question

    def answer(self) -> Action | None:
        if (question := self._question) is None:
            return None
        try:
            action = self._exchange(question)
        except (OSError, EOFError):
            _log.exception("The bots' process failed; a quick bot answers instead")
            self.failures += 1
            self.close()
            action = choose(stand_in(question.level), question.view, question.seed)
        if action is not None:
            self._question = None
        return action

    def forget(self) -> None:
        self._call_off()
        self._question = None

    def close(self) -> None:
        if self._child is not None:
            self._child.close()
        self._child = self._in_flight = None

    def _exchange(self, question: Question) -> Action | None:
        self._child = self._child or Child("bots", _serve)
        pipe = self._child.pipe
        if self._in_flight is not None:
            if not pipe.poll():
                if time.monotonic() - self._sent_at > _PATIENCE:
                    raise TimeoutError("no answer")
                return None
            action: Action = pipe.recv()
            ticket, self._in_flight = self._in_flight, None
            if ticket == self._ticket:
                self.answered += 1
                return action
        pipe.send(question)
        self._in_flight, self._sent_at = self._ticket, time.monotonic()
        return None

    def _call_off(self) -> None:
        """Anything in the pipe stops a search. A dead worker is found by the next `answer`."""
        if self._child is not None and self._in_flight == self._ticket:
            with suppress(OSError):
                self._child.pipe.send(None)
        self._ticket += 1


class Child:
    """A spawned process that runs `work(pipe, *arguments)`, and never outlives this one."""

    def __init__(self, name: str, work: Callable[..., None], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        with theirs, interrupts_held():
            self._process = context.Process(
                target=_live, args=(work, theirs, *arguments), name=name, daemon=True
            )
            self._process.start()
        self.pid = self._process.pid

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl+C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it lifts the hold.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _live(work: Callable[..., None], pipe: Connection, *arguments: object) -> None:
    # Ctrl+C in a terminal reaches this process too, and it is the window that answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        work(pipe, *arguments)


def _serve(pipe: Connection) -> None:
    while True:
        if (question := pipe.recv()) is not None:
            pipe.send(think(*question, unwanted=pipe.poll))


def exit_with_parent() -> None:
    """Block until the parent process is gone, even by a kill, and then end this one."""
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)
