"""What pygame-ce does not pass on, asked of the copy of SDL that it has loaded."""

import ctypes
import random
import sys
from ctypes import CDLL, CFUNCTYPE, byref, c_char_p, c_double, c_int, c_uint32, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

import pygame

FULL_SCREEN, MINIMISED, MAXIMISED = 0x01, 0x40, 0x80
_AUDIO, _SIXTEEN_BITS, _FULL_VOLUME = 0x10, 0x8010, 128
_ERROR_BOX = 0x10
_FOR_EVER, _FADE_IN_MILLISECONDS = -1, 1500


@cache
def _function(name: str, result: Any = c_int, *parameters: Any) -> Any:
    mixer = name.startswith("Mix_")
    if sys.platform == "win32":
        # By its handle, since a frozen program could find a second copy by name.
        file = "SDL2_mixer.dll" if mixer else "SDL2.dll"
        find = ctypes.WINFUNCTYPE(c_void_p, ctypes.c_wchar_p)
        library = CDLL(file, handle=find(("GetModuleHandleW", ctypes.windll.kernel32))(file))
    else:
        # Here a search of a module goes on into the libraries that it links to.
        library = CDLL((pygame.mixer if mixer else pygame.display).__file__)
    return CFUNCTYPE(result, *parameters)((name, library))


def _pointer(window: pygame.Window) -> int:
    return int(_function("SDL_GetWindowFromID", c_void_p, c_uint32)(window.id))


def work_areas() -> list[pygame.Rect]:
    """Each display less its task bar or dock, in points. The main one comes first."""
    ask, bounds = _function("SDL_GetDisplayUsableBounds", c_int, c_int, c_void_p), (c_int * 4)()
    return [
        pygame.Rect((0, 0), size) if ask(index, bounds) else pygame.Rect(*bounds)
        for index, size in enumerate(pygame.display.get_desktop_sizes())
    ]


def state_of(window: pygame.Window) -> int:
    flags = _function("SDL_GetWindowFlags", c_uint32, c_void_p)(_pointer(window))
    return int(flags) & (FULL_SCREEN | MINIMISED | MAXIMISED)


def refresh_rate_of(window: pygame.Window) -> int:
    """Return the rate of the window's display in whole hertz, or 0 if SDL cannot tell."""
    display = _function("SDL_GetWindowDisplayIndex", c_int, c_void_p)(_pointer(window))
    mode = (c_int * 6)()  # An SDL_DisplayMode, whose fourth field is the rate.
    _function("SDL_GetCurrentDisplayMode", c_int, c_int, c_void_p)(display, mode)
    return int(mode[3])


def pixels_of(window: pygame.Window) -> tuple[int, int]:
    width, height = c_int(), c_int()
    ask = _function("SDL_GetWindowSizeInPixels", None, c_void_p, c_void_p, c_void_p)
    ask(_pointer(window), byref(width), byref(height))
    return width.value, height.value


def renew_surface(window: pygame.Window) -> None:
    _function("SDL_DestroyWindowSurface", c_int, c_void_p)(_pointer(window))
    window.get_surface()  # At once, since pygame still points at the old one.


def layout_has(letter: str) -> bool:
    """Whether some key of the keyboard's present layout bears the letter."""
    return bool(_function("SDL_GetScancodeFromKey", c_int, c_int)(ord(letter)))


def show_error(title: str, message: str) -> None:
    """Unlike `pygame.display.message_box`, this lets other threads run while the box is up."""
    show = _function("SDL_ShowSimpleMessageBox", c_int, c_uint32, c_char_p, c_char_p, c_void_p)
    show(_ERROR_BOX, title.encode(), message.encode(errors="replace"), None)


def controller_id(device_index: int) -> int:
    """The id by which events name a controller for as long as it is plugged in."""
    return int(_function("SDL_JoystickGetDeviceInstanceID", c_int, c_int)(device_index))


def controller_type(instance_id: int) -> int:
    """An SDL_GameControllerType, which is 0 for an unknown controller or one that has gone."""
    pointer = _function("SDL_GameControllerFromInstanceID", c_void_p, c_int)(instance_id)
    return int(_function("SDL_GameControllerGetType", c_int, c_void_p)(pointer)) if pointer else 0


def _load(file: Path) -> int:
    stream = _function("SDL_RWFromFile", c_void_p, c_char_p, c_char_p)(bytes(file), b"rb")
    return int(_function("Mix_LoadWAV_RW", c_void_p, c_void_p, c_int)(stream, 1) or 0)


class Speakers:
    """The open audio device. Raises OSError.

    `pygame.mixer.init` holds the interpreter's lock while it waits for the device, so it would
    stall the window from any thread. These calls let go of it.
    """

    def __init__(self, files: list[Path]) -> None:
        self._sounds: dict[Path, int] = {}
        open_device = _function("Mix_OpenAudio", c_int, c_int, c_int, c_int, c_int)
        self._looping: Path | None = None
        self._stream: int | None = None
        if open_device(44_100, _SIXTEEN_BITS, 2, 512) == 0:
            _function("Mix_AllocateChannels", c_int, c_int)(16)
            self._sounds = {file: _load(file) for file in files}
        if not (self._sounds and all(self._sounds.values())):
            error = OSError(pygame.get_error())
            self.close()
            raise error

    def play(self, file: Path, volume: float) -> None:
        sound, level = self._sounds[file], max(1, round(volume * _FULL_VOLUME))
        _function("Mix_VolumeChunk", c_int, c_void_p, c_int)(sound, level)
        _function("Mix_PlayChannel", c_int, c_int, c_void_p, c_int)(-1, sound, 0)

    def loop(self, file: Path | None, volume: float) -> None:
        """Plays one long sound over and over, under the others.

        The mixer treats it as music, which its own thread decodes a little at a time.
        """
        _function("Mix_VolumeMusic", c_int, c_int)(round(volume * _FULL_VOLUME))
        if file == self._looping:
            return
        self._stop_loop()
        self._looping = file
        self._stream = _function("Mix_LoadMUS", c_void_p, c_char_p)(bytes(file)) if file else None
        if self._stream:
            seconds = _function("Mix_MusicDuration", c_double, c_void_p)(self._stream)
            start = _function("Mix_FadeInMusicPos", c_int, c_void_p, c_int, c_int, c_double)
            # It starts anew whenever the window comes to the front, and so must not start alike.
            start(self._stream, _FOR_EVER, _FADE_IN_MILLISECONDS, random.random() * seconds)

    def fade_loop(self, seconds: float) -> bool:
        """Returns whether there was a loop to fade out."""
        return bool(_function("Mix_FadeOutMusic", c_int, c_int)(round(1000 * seconds)))

    def _stop_loop(self) -> None:
        if self._stream:
            _function("Mix_HaltMusic")()
            _function("Mix_FreeMusic", None, c_void_p)(self._stream)
        self._stream = self._looping = None

    def close(self) -> None:
        self._stop_loop()
        while self._sounds:
            _function("Mix_FreeChunk", None, c_void_p)(self._sounds.popitem()[1])
        _function("Mix_CloseAudio", None)()
        # Starting it afresh is what finds speakers that were plugged in since.
        if _function("SDL_WasInit", c_uint32, c_uint32)(_AUDIO):
            _function("SDL_QuitSubSystem", None, c_uint32)(_AUDIO)
