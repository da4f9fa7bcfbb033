"""Sound effects. Having no sound card is not an error."""

import logging
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, groupby
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from shithead._assets import ASSETS

from .quiet import quiet_stderr
from .sdl import Speakers

_log = logging.getLogger(__name__)

_QUIET_SECONDS = 30.0
_FADE_SECONDS = 0.35
_RETRY_SECONDS = 5.0
_TOO_LATE = 0.4
"""A sound that has waited this many seconds for the device no longer matches the picture."""


class _Wanted(NamedTuple):
    file: Path | None
    """The sound to play. If there is none, the device is only made ready."""
    at: float


class Sounds:
    """An open device keeps a computer awake, so a thread holds it only while it is being used."""

    def __init__(self) -> None:
        self.device_open = False
        self._volume = 0.0
        self._ambience: tuple[str, float] | None = None
        self._files: list[Path] = []
        self._takes: dict[str, Iterator[Path]] = {}
        self._wanted: SimpleQueue[_Wanted | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._ended = threading.Event()

    @property
    def names(self) -> list[str]:
        return sorted(self._takes)

    @property
    def volume(self) -> float:
        """The volume runs from 0 to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        if self._volume and not volume:
            self._wanted.put(None)
        self._volume = volume

    def open(self) -> None:
        """No sound is played until this has been called."""
        self._files = sorted((ASSETS / "sounds").glob("*.wav"))
        takes = groupby(self._files, lambda file: file.stem.rpartition("-")[0])
        self._takes = {name: cycle(list(files)) for name, files in takes}
        self._thread.start()
        self._wanted.put(_Wanted(None, 0))

    def play(self, name: str) -> None:
        if self._takes and self._volume:
            self._wanted.put(_Wanted(next(self._takes[name]), time.monotonic()))

    def set_ambience(self, name: str | None, volume: float) -> None:
        """A place's own sound plays in a loop for as long as other sounds keep the device open."""
        ambience = (name, volume) if name and volume else None
        if ambience != self._ambience:
            self._ambience = ambience
            if self._takes and (ambience or self.device_open):
                self._wanted.put(_Wanted(None, 0))

    def close(self) -> None:
        self._ended.set()
        self._wanted.put(None)
        if self._thread.is_alive():
            self._thread.join()

    def _serve(self) -> None:
        told = ""
        while not self._ended.is_set():
            try:
                if (first := self._wanted.get()) and self._volume:
                    self._play_until_quiet(first)
            except OSError as error:
                if told != (told := str(error)):
                    _log.info("Playing without sound: %s", error)
                self._ended.wait(_RETRY_SECONDS)
                while not (self._wanted.empty() or self._ended.is_set()):
                    self._wanted.get()

    def _play_until_quiet(self, wanted: _Wanted | None) -> None:
        if _windows_has_no_speakers():
            raise OSError("there is no device")
        with quiet_stderr():
            speakers = Speakers(self._files)
        with closing(speakers):
            self.device_open = True
            while wanted:
                name, volume = self._ambience or (None, 0)
                speakers.loop(ASSETS / "ambience" / f"{name}.ogg" if name else None, volume**1.7)
                if wanted.file and time.monotonic() - wanted.at < _TOO_LATE:
                    # Loudness is heard on a curve; this makes the slider's halves feel equal.
                    speakers.play(wanted.file, self._volume**1.7)
                try:
                    wanted = self._wanted.get(timeout=_QUIET_SECONDS)
                except Empty:
                    if speakers.fade_loop(_FADE_SECONDS):
                        self._ended.wait(_FADE_SECONDS)
                    break
        self.device_open = False


def _windows_has_no_speakers() -> bool:
    """SDL would wait eight seconds for some to turn up, and the game could not quit meanwhile."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False
