"""The real window: its pixels, its size, and SDL's events turned into our own."""

import math
import os
from contextlib import suppress

import pygame

from shithead.text import say

from .canvas import Canvas
from .input import NOWHERE, Cancel, Dropped, Input, Key, Move, Press, Quit, Release, Typed, Wheel
from .key_names import key_of
from .quiet import quiet_stderr
from .svg import render, shapes
from .theme import Point

SMALLEST = (960, 600)
_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 8
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


class NoDisplayError(Exception):
    pass


def start_video() -> None:
    """Raises NoDisplayError."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "shithead")
    # Not `pygame.init`, which would also open the joysticks and wait for the sound card.
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    # With no screen to be had, SDL quietly falls back on drawing into nothing.
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError(say("crash.no_screen"))
    pygame.font.init()
    pygame.key.set_repeat(350, 45)


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None, canvas: Canvas) -> None:
        self._canvas = canvas
        self.native = pygame.Window(title, _fitted(size), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.get_surface()
        self.native.set_icon(render(shapes("icon"), (100, 100), (128, 128)))
        self.pointer: Point = NOWHERE
        self._full_screen, self._typing = False, True
        self._pixels = (0, 0)
        self._units_per_point = 1.0
        self._button: int | None = None
        self._last_press = (-math.inf, NOWHERE, 0)
        self._keys_down: set[int] = set()
        self._measure()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def set_full_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self._full_screen = on
            with suppress(pygame.error):  # Some window managers refuse, and that is their right.
                self.native.set_fullscreen(desktop=True) if on else self.native.set_windowed()

    def set_typing(self, on: bool) -> None:
        """An input method left on would swallow the keys that play cards."""
        if on != self._typing:
            self._typing = on
            pygame.key.start_text_input() if on else pygame.key.stop_text_input()

    def close(self) -> None:
        self.native.destroy()

    def poll(self, now: float) -> list[Input]:
        events = pygame.event.get()
        found: list[Input] = [Cancel()] if self._measure() else []
        for event in events:
            if (each := self._translate(event, now)) is None:
                continue
            # A gaming mouse sends a dozen moves a frame, and only the last one matters.
            if found and isinstance(each, Move) and isinstance(found[-1], Move):
                found.pop()
            found.append(each)
        return found

    def present(self) -> None:
        if self._canvas.finish(self.surface):
            self.native.flip()

    def _measure(self) -> bool:
        """Returns whether the size changed. On HiDPI the mouse is in points, not pixels."""
        pixels = self.surface.size
        if resized := pixels != self._pixels:
            self._pixels = pixels
            self._canvas.resize(pixels)
        self._units_per_point = self._canvas.rect.width / self.native.size[0]
        return resized

    def _translate(self, event: pygame.Event, now: float) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Move(self._point(event))
            case pygame.MOUSEBUTTONDOWN if event.button in (1, 3) and self._button is None:
                return self._press(event, now)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button, at = None, self._point(event)
                return Release(at) if self._canvas.rect.collidepoint(at) else Cancel()
            case pygame.MOUSEWHEEL:
                return Wheel(self.pointer, event.precise_y)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.DROPFILE:
                return Dropped(event.file)
            case pygame.WINDOWFOCUSLOST:
                self._button = None
                self._keys_down.clear()
                return Cancel()
            case pygame.WINDOWLEAVE if self._button is None:
                self.pointer = NOWHERE
                return Move(self.pointer)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._canvas.invalidate()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Quit()
        return None

    def _point(self, event: pygame.Event) -> Point:
        self.pointer = (event.pos[0] * self._units_per_point, event.pos[1] * self._units_per_point)
        return self.pointer

    def _press(self, event: pygame.Event, now: float) -> Press:
        self._button, at = event.button, self._point(event)
        then, where, clicks = self._last_press
        again = now - then < _DOUBLE_CLICK_SECONDS and math.dist(at, where) < _DOUBLE_CLICK_REACH
        clicks = clicks + 1 if again else 1
        self._last_press = (now, at, clicks)
        shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        return Press(at, clicks, event.button == 3, shift)

    def _key(self, event: pygame.Event) -> Key:
        repeat = event.key in self._keys_down
        self._keys_down.add(event.key)
        return key_of(event, repeat)


def _fitted(size: tuple[int, int] | None) -> tuple[int, int]:
    """The remembered size, or most of the screen; never more than the screen there is today."""
    screen = pygame.display.get_desktop_sizes()[0]
    height = round(screen[1] * 0.8)
    wanted = size or (min(round(screen[0] * 0.9), round(height * 1.65)), height)
    if pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
        wanted = (min(wanted[0], screen[0]), min(wanted[1], screen[1]))
    return max(wanted[0], SMALLEST[0]), max(wanted[1], SMALLEST[1])
