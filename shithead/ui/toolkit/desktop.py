"""The desktop around the window: its file manager, its Dock, its screen reader and its machine."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from ctypes import CDLL, CFUNCTYPE, byref, c_bool, c_char_p, c_int, c_void_p
from pathlib import Path

_FIRMWARE = Path("/sys/devices/virtual/dmi/id")
_OBJECTIVE_C = "/usr/lib/libobjc.A.dylib"
_PROCESSES = Path("/proc")
_READERS_ON_LINUX = ("orca", "odilia")
_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


def on_steam_deck() -> bool:
    """Steam says so to the games that it starts, and the firmware to any other."""
    with suppress(OSError, UnicodeError):
        maker, model = (
            (_FIRMWARE / name).read_text().strip() for name in ("sys_vendor", "product_name")
        )
        if maker == "Valve" and model in ("Jupiter", "Galileo"):
            return True
    return os.environ.get("SteamDeck") == "1"  # noqa: SIM112


def restore_dock_icon() -> None:
    """pygame gives every new window its own icon, which on macOS takes the app's place."""
    with suppress(OSError, AttributeError):
        _send(_shared(b"NSApplication", b"sharedApplication"), b"setApplicationIconImage:")


def screen_reader_is_running() -> bool:
    """Other programs use the accessibility interface too, and it stays on after a reader quits."""
    if sys.platform == "win32":
        from ctypes import windll

        flagged = c_int()
        windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, byref(flagged), 0)
        # Narrator alone does not set that flag.
        if narrator := windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            windll.kernel32.CloseHandle(narrator)
        return bool(flagged.value or narrator)
    if sys.platform == "darwin":
        workspace = _shared(b"NSWorkspace", b"sharedWorkspace")
        return bool(_send(workspace, b"isVoiceOverEnabled", returns=c_bool))
    return any(_name_in(file) in _READERS_ON_LINUX for file in _PROCESSES.glob("[0-9]*/comm"))


def has_old_orca() -> bool:
    """Whether the system's screen reader is an Orca from before version 46."""
    if sys.platform != "linux":
        return False
    try:
        command = ["orca", "--version"]
        asked = subprocess.run(command, env=own_environment(), capture_output=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return bool(re.match(rb"(3\.\d\d|4[0-5])\.", asked.stdout))


def _name_in(file: Path) -> str:
    try:
        return file.read_text(errors="replace").strip()
    except OSError:  # The process has just ended.
        return ""


def _shared(kind: bytes, getter: bytes) -> int:
    """The one instance of an AppKit class."""
    return _send(_look_up("objc_getClass", kind), getter)


def _send(receiver: int, message: bytes, returns: type = c_void_p) -> int:
    """Send an Objective-C message. If it takes an argument, that is nil."""
    send = CFUNCTYPE(returns, c_void_p, c_void_p, c_void_p)(("objc_msgSend", CDLL(_OBJECTIVE_C)))
    return int(send(receiver, _look_up("sel_registerName", message), None) or 0)


def _look_up(function: str, name: bytes) -> int:
    return int(CFUNCTYPE(c_void_p, c_char_p)((function, CDLL(_OBJECTIVE_C)))(name) or 0)


def show_folder(folder: Path) -> bool:
    """Returns False if there is nothing to show it with."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], env=own_environment(), stdout=quiet, stderr=quiet)
    except OSError:
        return False
    return True


def own_environment() -> dict[str, str]:
    """A frozen game points the loader at its own libraries, which would break other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return {name: value for name, value in environment.items() if value}
