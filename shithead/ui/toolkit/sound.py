"""Sound effects. Having no sound card is not an error."""

import logging
import os
import sys
from collections.abc import Iterator
from itertools import cycle

import pygame

from shithead._assets import ASSETS

from .quiet import quiet_stderr

_log = logging.getLogger(__name__)


class Sounds:
    def __init__(
        self,
    ) -> None:
        self.volume = 0.0
        """From 0 to 1."""
        self._takes: dict[str, Iterator[pygame.Sound]] = {}

    @property
    def names(self) -> list[str]:
        """The sounds that were loaded."""
        return sorted(self._takes)

    def open(self) -> None:
        """Opening the device can be slow, so this waits until the first frame is on screen."""
        if _windows_has_no_speakers():
            _log.info("Playing without sound: there is no device")
            return
        try:
            with quiet_stderr():
                pygame.mixer.init(buffer=512)
        except pygame.error as error:
            _log.info("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(16)
        takes: dict[str, list[pygame.Sound]] = {}
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            takes.setdefault(path.stem.rpartition("-")[0], []).append(pygame.Sound(path))
        self._takes = {name: cycle(sounds) for name, sounds in takes.items()}

    def play(self, name: str) -> None:
        if self._takes and self.volume:
            sound = next(self._takes[name])
            # Loudness is heard on a curve; this makes the slider's halves feel equal.
            sound.set_volume(self.volume**1.7)
            sound.play()


def _windows_has_no_speakers() -> bool:
    """SDL would wait eight seconds for some to turn up, with the window frozen."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        import ctypes

        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False
