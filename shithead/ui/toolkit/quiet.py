"""Keeps the system's libraries from printing while SDL tries them one after another."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """ALSA prints a screenful when it finds no card, and Wayland a line with no screen."""
    saved = None
    with suppress(OSError), Path(os.devnull).open("w") as nothing:
        saved = os.dup(2)
        os.dup2(nothing.fileno(), 2)
    try:
        yield
    finally:
        if saved is not None:
            os.dup2(saved, 2)
            os.close(saved)
