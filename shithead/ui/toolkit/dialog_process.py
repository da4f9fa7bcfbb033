"""The system's own dialogs block until they are answered, so each gets a process of its own."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from .desktop import own_environment


def start_dialog(show: Callable[[], object]) -> Connection:
    """Calls `show` in a new process, and gives a pipe that brings its result or an exception.

    Closing the pipe closes the dialog. If the process cannot start or dies, the pipe ends.
    """
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs, suppress(OSError):
        context.Process(target=_serve, args=(show, theirs), daemon=True).start()
    return ours


def _serve(show: Callable[[], object], pipe: Connection) -> None:
    def leave(*_: object) -> None:
        if sys.platform != "win32":
            # The dialog may be a further program, which is in this process's new group.
            os.killpg(0, signal.SIGKILL)
        os._exit(0)

    def leave_when_unwanted() -> None:
        with suppress(OSError):
            pipe.poll(None)
        leave()

    if sys.platform != "win32":
        os.setsid()
    signal.signal(signal.SIGTERM, leave)
    threading.Thread(target=leave_when_unwanted, daemon=True).start()
    environment = own_environment()
    os.environ.clear()
    os.environ.update(environment)
    try:
        answer = show()
    except Exception as error:
        # A library's own exception might not survive being sent.
        answer = RuntimeError(repr(error))
    with suppress(OSError):
        pipe.send(answer)
