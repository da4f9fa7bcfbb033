"""The desktop around the window: its file manager, its Dock, and what machine it is on."""

import os
import subprocess
import sys
from contextlib import suppress
from ctypes import CDLL, CFUNCTYPE, c_char_p, c_void_p
from pathlib import Path

_FIRMWARE = Path("/sys/devices/virtual/dmi/id")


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
        objc = CDLL("/usr/lib/libobjc.A.dylib")
        named = CFUNCTYPE(c_void_p, c_char_p)
        kind, selector = named(("objc_getClass", objc)), named(("sel_registerName", objc))
        send = CFUNCTYPE(c_void_p, c_void_p, c_void_p, c_void_p)(("objc_msgSend", objc))
        app = send(kind(b"NSApplication"), selector(b"sharedApplication"), None)
        send(app, selector(b"setApplicationIconImage:"), None)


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
