"""The system's Open and Save dialogs. They block, so each runs in a process of its own."""

import json
import logging
import multiprocessing
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from shithead.text import say

from .desktop import own_environment
from .dialog import Dialog, cancel
from .window import is_visible

_log = logging.getLogger(__name__)


class FileRequest(NamedTuple):
    title: str
    folder: Path
    kinds: dict[str, list[str]]
    """Patterns such as `*.txt`, under the words for them."""
    name: str | None = None
    """What to suggest saving as. With none, a file is to be opened."""


def has_file_dialogs() -> bool:
    on_linux = sys.platform == "linux" and any(map(shutil.which, ("zenity", "kdialog")))
    return is_visible() and (on_linux or sys.platform in ("win32", "darwin"))


class FileDialog(Dialog):
    """Stands in the window while the system's dialog is up. Cancelling either closes both."""

    def __init__(
        self, request: FileRequest, chosen: Callable[[Path], object], failed: Callable[[], object]
    ) -> None:
        super().__init__(request.title, say("choose.waiting"), cancel())
        self._chosen, self._failed = chosen, failed
        self._pipe = _start(request)

    def update(self, seconds: float) -> bool:
        try:
            if not self._pipe.poll():
                return False
            answer = self._pipe.recv()
        except (OSError, EOFError) as error:
            answer = error
        self.back()
        if isinstance(answer, Exception):
            _log.warning("The system's file dialog failed: %r", answer)
            self._failed()
        elif answer:
            self._chosen(Path(answer))
        return True

    def closed(self) -> None:
        self._pipe.close()


def _start(request: FileRequest) -> Connection:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    # If it cannot start, the pipe's closing says so.
    with theirs, suppress(OSError):
        context.Process(target=_serve, args=(request, theirs), daemon=True).start()
    return ours


def _serve(request: FileRequest, pipe: Connection) -> None:
    def leave(*_: object) -> None:
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)  # The dialog is a further program, in our new group.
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
    with suppress(OSError):
        try:
            answer: str | Exception = str(_ask(request) or "")
        except Exception as error:
            # AppleScript reports Cancel as this error.
            answer = "" if "(-128)" in str(error) else RuntimeError(repr(error))
        pipe.send(answer)


def _ask(request: FileRequest) -> object:
    import crossfiledialog as library

    title, folder, kinds, name = request
    if name is None:
        return library.open_file(title, str(folder), kinds)
    # Only on Windows does the library's own call take a name to suggest.
    match library.save_file.__module__.rpartition(".")[2]:
        case "win32":
            return library.save_file(title, str(folder), kinds, name)
        case "zenity":
            switches = ("file-selection", "save", "confirm-overwrite")
            return library.zenity.run_zenity(*switches, title=title, filename=folder / name)
        case "osascript":
            quoted = (json.dumps(str(each), ensure_ascii=False) for each in (title, name, folder))
            script = (
                "choose file name with prompt {} default name {} default location POSIX file {}"
            )
            return library.osascript.run_osascript(f"POSIX path of ({script.format(*quoted)})")
        case _:
            return library.save_file(title, str(folder / name))
