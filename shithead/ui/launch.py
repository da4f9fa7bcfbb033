"""Starts the game, runs its loop, and makes sure that even a crash ends tidily."""

import gc
import logging
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler

import pygame

from shithead import __version__
from shithead.ai.internal import Worker
from shithead.storage.internal import Folders
from shithead.text import say

from .app import App
from .toolkit import NoDisplayError, forget_fonts, start_video

_log = logging.getLogger(__name__)

_BUSY_RATE, _IDLE_RATE = 60, 30
_LONGEST_STEP = 0.1
"""Seconds. After a stall, such as a laptop asleep, play picks up where it was."""


def launch(file: str | None, complain: Callable[[str], None]) -> int:
    """Run the game until it is closed. Returns the exit status."""
    try:
        start_video()
    except NoDisplayError as error:
        complain(say("crash.no_window", cause=error))
        return 1
    folders = Folders.of_user()
    app = None
    try:
        _log_to(folders)
        app = App(folders, worker := Worker())
        app.start(file)
        _loop(app, worker)
    except Exception:
        _log.exception("Shithead %s stopped unexpectedly", __version__)
        saved = app is None or app.autosave.flush()
        _apologise(say("crash.saved" if saved else "crash.unsaved", log=folders.log))
        return 1
    finally:
        if app is not None:
            app.close()
        forget_fonts()
        pygame.quit()
    return 0


def _loop(app: App, worker: Worker) -> None:
    signal.signal(signal.SIGTERM, lambda *_: app.stop())
    app.frame(0)
    calm_the_collector()
    app.sounds.open()
    worker.start()
    clock, last = pygame.Clock(), time.perf_counter()
    while app.running:
        now = time.perf_counter()
        busy = app.frame(min(now - last, _LONGEST_STEP))
        last = now
        # Sleeping between polls costs a fifth of what `pygame.event.wait` does.
        clock.tick(_BUSY_RATE if busy else _IDLE_RATE)


def calm_the_collector() -> None:
    """Left alone, it walks every imported module now and then, and drops a frame."""
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()


def _log_to(folders: Folders) -> None:
    with suppress(OSError):
        folders.logs.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folders.log, "a", 1 << 20, 1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logging.getLogger("shithead").addHandler(handler)
        logging.getLogger("shithead").setLevel(logging.INFO)


def _apologise(message: str) -> None:
    print(" ".join(message.split()), file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(say("common.game"), message, "error")
