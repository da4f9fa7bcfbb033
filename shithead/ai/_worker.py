"""Bots think in a spawned process, because a thinking thread doubles the window's frame time."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from shithead.engine import Action

from ._levels import QUICK, choose
from ._thinker import Question

_log = logging.getLogger(__name__)

_PATIENCE = 15.0
"""Seconds without an answer after which the worker counts as hung."""


class Worker:
    """A Thinker that starts its process when first asked, and again whenever it has died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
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
        return None if self._process is None else self._process.pid

    def ask(self, question: Question) -> None:
        self._ticket += 1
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
            action = choose(QUICK, question.view, question.seed)
        if action is not None:
            self._question = None
        return action

    def forget(self) -> None:
        self._question = None

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
        if self._pipe is not None:
            self._pipe.close()
        self._process = self._pipe = self._in_flight = None

    def _exchange(self, question: Question) -> Action | None:
        pipe = self._pipe or self._start()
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

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), name="bots", daemon=True)
            process.start()
        self._process, self._pipe = process, ours
        return ours


def _serve(pipe: Connection) -> None:
    # Ctrl+C in a terminal reaches this process too, and it is the window that answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(choose(*pipe.recv()))
    except (EOFError, OSError):
        return


def exit_with_parent() -> None:
    """Block until the parent process is gone, even by a kill, and then end this one."""
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)
