"""Starts the game, runs its loop, and makes sure that even a crash ends tidily."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler

import pygame

from shithead import __version__
from shithead.ai import WeightsError, Worker, weights
from shithead.storage import Folders
from shithead.text import say, words

from .app import App
from .memory import calm_the_collector
from .toolkit import NoDisplayError, Pacer, forget_fonts, show_error_box, start_video

_log = logging.getLogger(__name__)


def launch(file: str | None, complain: Callable[[str], None]) -> int:
    """Run the game until it is closed. Returns the exit status."""
    # An exception raised inside one of pygame's callbacks would come out as a damaged picture.
    caught: list[int] = []
    stops = signal.SIGINT, signal.SIGTERM
    before = [signal.signal(each, lambda number, _: caught.append(number)) for each in stops]
    try:
        status = _run(file, complain, caught)
    finally:
        for each, handler in zip(stops, before, strict=True):
            signal.signal(each, handler)
    if signal.SIGINT in caught:
        raise KeyboardInterrupt
    return status


def _run(file: str | None, complain: Callable[[str], None], signals: list[int]) -> int:
    try:
        start_video()
    except NoDisplayError as error:
        complain(say("crash.no_window", cause=error))
        return 1
    folders = Folders.of_user()
    app = None
    try:
        _log_to(folders)
        weights()
        app = App(folders, worker := Worker(), own_language=not os.environ.get("SHITHEAD_LANGUAGE"))
        app.start(file)
        _loop(app, worker, signals)
    except WeightsError as error:
        _apologise(words(error), signals)
        return 1
    except Exception:
        _log.exception("Shithead %s stopped unexpectedly", __version__)
        saved = app is None or app.autosave.flush()
        _apologise(say("crash.saved" if saved else "crash.unsaved", log=folders.log), signals)
        return 1
    finally:
        if app is not None:
            app.close()
        forget_fonts()
        pygame.quit()
    return 0


def _loop(app: App, worker: Worker, signals: list[int]) -> None:
    app.frame(0)
    calm_the_collector()
    app.sounds.open()
    app.window.gamepads.start()
    worker.start()
    pacer, seconds = Pacer(app.window.has_input), 0.0
    while app.running and not signals:
        busy = app.frame(seconds)
        seconds = pacer.wait(app.window.refresh_period, busy=busy)


def _log_to(folders: Folders) -> None:
    with suppress(OSError):
        folders.logs.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folders.log, "a", 1 << 20, 1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logging.getLogger("shithead").addHandler(handler)
        logging.getLogger("shithead").setLevel(logging.INFO)


def _apologise(message: str, signals: list[int]) -> None:
    print(" ".join(message.split()), file=sys.stderr)
    show_error_box(say("common.game"), message, give_up=lambda: bool(signals))
