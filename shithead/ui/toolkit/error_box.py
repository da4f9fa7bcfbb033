"""The system's own message box, for when the game can no longer draw one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from . import sdl
from .dialog_process import start_dialog
from .window import is_visible

_POLL_SECONDS = 0.1


def show_error_box(title: str, message: str, give_up: Callable[[], bool]) -> None:
    """Waits until the box is dismissed, or closes it as soon as `give_up` says so."""
    if not is_visible():
        return
    with start_dialog(partial(sdl.show_error, title, message)) as pipe, suppress(OSError):
        while not (give_up() or pipe.poll(_POLL_SECONDS)):
            # Otherwise the desktop would report the game's window as not responding.
            pygame.event.pump()
