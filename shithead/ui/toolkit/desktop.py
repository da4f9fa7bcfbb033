"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path


def show_folder(folder: Path) -> bool:
    """Returns False if there is nothing to show it with."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], env=_own_environment(), stdout=quiet, stderr=quiet)
    except OSError:
        return False
    return True


def _own_environment() -> dict[str, str]:
    """A frozen game points the loader at its own libraries, which would break other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return {name: value for name, value in environment.items() if value}
