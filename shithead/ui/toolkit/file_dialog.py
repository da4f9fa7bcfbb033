"""The system's Open and Save dialogs."""

import ctypes
import json
import logging
import shutil
import sys
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from shithead.text import say

from .dialog import Dialog, cancel
from .dialog_process import start_dialog
from .window import is_visible

_log = logging.getLogger(__name__)
_CANCELLED_ON_A_MAC = "(-128)"
"""AppleScript reports Cancel as an error with this number."""


class FileRequest(NamedTuple):
    title: str
    folder: Path
    kinds: dict[str, list[str]]
    """Patterns such as `*.txt`, under the words for them."""
    name: str | None = None
    """The file name to suggest when saving. If there is none, the dialog opens a file."""
    owner: int = 0
    """On Windows, the handle of the window that the dialog belongs to. FileDialog fills it in."""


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
        self._owner = _active_window()
        self._pipe = _start(request._replace(owner=self._owner))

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
        if sys.platform == "win32":
            # A dialog disables its owner, and one that is ended from outside leaves it so.
            ctypes.windll.user32.EnableWindow(self._owner, True)


def _start(request: FileRequest) -> Connection:
    return start_dialog(partial(_ask, request))


def _active_window() -> int:
    """On Windows, the handle of the game's window if it is active, and never another program's."""
    if sys.platform == "win32":
        return int(ctypes.windll.user32.GetActiveWindow())
    return 0


def _ask(request: FileRequest) -> str | None:
    """Shows the dialog, and gives the chosen path, or nothing if it was cancelled."""
    import crossfiledialog as library

    title, folder, kinds, name, owner = request
    path: str | None
    # The library has one module for each kind of dialog. Only that of Windows can suggest a name.
    match library.save_file.__module__.rpartition(".")[2], name:
        case "osascript", _:
            try:
                path = library.osascript.run_osascript(_apple_script(request))
            except library.osascript.OsascriptException as error:
                if _CANCELLED_ON_A_MAC not in str(error):
                    raise
                path = None
        case "win32", _:
            # The library would attach the dialog to whichever program's window is in front.
            library.win32._dialog_owner = lambda: owner  # noqa: SLF001
            if name is None:
                path = library.open_file(title, str(folder), kinds)
            else:
                path = library.save_file(title, str(folder), kinds, name)
        case _, None:
            path = library.open_file(title, str(folder), kinds)
        case "zenity", str(name):
            switches = ("file-selection", "save", "confirm-overwrite")
            path = library.zenity.run_zenity(*switches, title=title, filename=folder / name)
        case _, str(name):
            path = library.save_file(title, str(folder / name))
    return path


def _apple_script(request: FileRequest) -> str:
    """The library's own scripts lack `activate`, without which the dialog gets no keys."""

    def quoted(text: object) -> str:
        return json.dumps(str(text), ensure_ascii=False)

    title, folder, kinds, name, _ = request
    if name is None:
        endings = [each.removeprefix("*.") for patterns in kinds.values() for each in patterns]
        choose = f"choose file of type {{{', '.join(map(quoted, endings))}}}"
    else:
        choose = f"choose file name default name {quoted(name)}"
    where = f"default location POSIX file {quoted(folder)}"
    return f"activate\nPOSIX path of ({choose} {where} with prompt {quoted(title)})"
