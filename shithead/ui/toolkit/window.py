"""The real window: its pixels, its size, and SDL's events turned into our own."""

import math
import os
import sys
from contextlib import suppress

import pygame

from shithead.text import say

from . import sdl
from .canvas import Canvas
from .desktop import restore_dock_icon
from .gamepad import Gamepads
from .input import (
    NOWHERE,
    Cancel,
    Composing,
    Dropped,
    Input,
    Key,
    Move,
    Press,
    Quit,
    Release,
    Typed,
    Wheel,
)
from .key_names import key_of
from .pacing import period_of
from .placement import Placement, PlacementWatch, fitted, least_size
from .quiet import quiet_stderr
from .screen_reader import ScreenReader
from .svg import render, shapes
from .theme import Point
from .widgets import Widget

_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_REACH = 16
_FOCUS_CLICK_SECONDS = 0.2
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


class NoDisplayError(Exception):
    pass


def start_video() -> None:
    """Raises NoDisplayError."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "shithead")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Left to itself, SDL hides Windows's list of candidates and draws none.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # Not `pygame.init`, which would also open the joysticks and wait for the sound card.
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    # With no screen to be had, SDL quietly falls back on drawing into nothing.
    if not (is_visible() or os.environ.get("SDL_VIDEODRIVER")):
        raise NoDisplayError(say("crash.no_screen"))
    pygame.font.init()
    pygame.key.set_repeat(350, 45)


def is_visible() -> bool:
    return pygame.display.get_driver() not in _INVISIBLE_DRIVERS


class Window:
    def __init__(self, title: str, placement: Placement, canvas: Canvas) -> None:
        self._canvas = canvas
        areas = sdl.work_areas()
        rect = fitted(placement, areas)
        self.native = pygame.Window(
            title, rect.size, rect.topleft, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.reader, self.gamepads = ScreenReader(self.native if is_visible() else None), Gamepads()
        self.native.show()
        self.native.minimum_size = least_size(areas)
        self.native.get_surface()
        # On X11 it was the frame that went there, so the window would lie too low.
        if pygame.display.get_driver() == "x11":
            pygame.event.pump()  # For the news of how thick the frame is.
            self.native.position = rect.topleft
        if sys.platform == "darwin":
            restore_dock_icon()
        else:
            self.native.set_icon(render(shapes("icon"), (100, 100), (128, 128)))
        self._watch = PlacementWatch(Placement(rect.size, rect.topleft, placement.maximised))
        self._at: Point | None = None
        """The pointer, in points, so that it is still right after a change of scale."""
        self._full_screen: bool | None = None
        self._composing = False
        self._typing: tuple[str, pygame.Rect] | None = None
        pygame.key.stop_text_input()
        self._pixels = (0, 0)
        self._units_per_point = 1.0
        self._button: int | None = None
        self._last_press = (-math.inf, NOWHERE, 0)
        self._focusing_until = -math.inf
        """A press before this time is the one that brought the window to the front."""
        self._press_focused = False
        self._keys_down: set[int] = set()
        self._measure()

    @property
    def placement(self) -> Placement:
        return self._watch.placement

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def refresh_period(self) -> float:
        return period_of(sdl.refresh_rate_of(self.native))

    def has_input(self) -> bool:
        return pygame.event.peek() or bool(self.reader.requests)

    def set_full_screen(self, on: bool) -> None:
        """The first call also maximises it if need be, since both at once loses the old size."""
        if on != self._full_screen:
            self._full_screen = on
            with suppress(pygame.error):  # Some window managers refuse, and that is their right.
                if on:
                    self.native.set_fullscreen(desktop=True)
                else:
                    self.native.set_windowed()
            if self.placement.maximised and not on:
                self.native.maximize()

    def set_typing(self, field: Widget | None) -> None:
        """An input method left on would swallow the keys that play cards."""
        scale = self._units_per_point
        typing = (field.name, pygame.Rect([x / scale for x in field.rect])) if field else None
        before, self._typing = self._typing, typing
        if typing == before:
            return
        # Stopping drops what was being composed for another field.
        if moved := not (before and typing and before[0] == typing[0]):
            self._composing = False
            pygame.key.stop_text_input()
        if typing:
            # Some systems read the place as typing starts, and others only once it has.
            pygame.key.set_text_input_rect(typing[1])
            if moved:
                pygame.key.start_text_input()
                pygame.key.set_text_input_rect(typing[1])

    def close(self) -> None:
        self._canvas.drafts.close()
        self.reader.close()
        self.gamepads.close()
        self.native.destroy()

    def poll(self, now: float) -> list[Input]:
        events = pygame.event.get()
        found: list[Input] = [Cancel()] if self._measure() else []
        state = sdl.state_of(self.native) | (sdl.FULL_SCREEN if self._full_screen else 0)
        self._watch.see(pygame.Rect(self.native.position, self.native.size), state, now)
        # The key that ends a composition may come before or after the news of it.
        composed = self._composing
        for event in events:
            each = self._translate(event, now)
            composed |= self._composing
            if each is None or (composed and isinstance(each, Key)):
                continue
            # A gaming mouse sends a dozen moves a frame, and only the last one matters.
            if found and isinstance(each, Move) and isinstance(found[-1], Move):
                found.pop()
            found.append(each)
        if repeated := self.gamepads.update(now):
            found.append(repeated)
        held = self._button is not None or bool(self._keys_down)
        self._canvas.pressed = held or self.gamepads.pressed
        if self._canvas.pad_kind is not self.gamepads.kind:
            self._canvas.pad_kind = self.gamepads.kind
            self._canvas.invalidate()
        return found

    def present(self) -> None:
        if self._canvas.finish(self.surface):
            self.native.flip()

    def _measure(self) -> bool:
        """Returns whether the size changed. On HiDPI the mouse is in points, not pixels."""
        # SDL keeps the old surface if a change of DPI leaves the size in points as it was.
        if all(real := sdl.pixels_of(self.native)) and real != self.native.get_surface().size:
            sdl.renew_surface(self.native)
            self._canvas.invalidate()
        pixels, points = self.surface.size, self.native.size[0]
        if resized := pixels != self._pixels:
            self._pixels = pixels
            self._canvas.resize(pixels)
        if points and pixels[0]:
            self._units_per_point = pixels[0] / points / self._canvas.scale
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
                # pygame drops the events between whole notches. Only `y` makes up for them.
                return Wheel(self._pointer(), event.y)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode or event.key)
            case pygame.TEXTINPUT:
                self._composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING:
                self._composing = bool(event.text)
                return Composing(event.text, event.start)
            case pygame.DROPFILE:
                return Dropped(event.file)
            case pygame.WINDOWFOCUSGAINED:
                self._canvas.in_front = True
                self._focusing_until = min(self._focusing_until, now + _FOCUS_CLICK_SECONDS)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._canvas.in_sight = False
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._canvas.in_sight = True
            case pygame.WINDOWFOCUSLOST:
                self._canvas.in_front, self._focusing_until = False, math.inf
                self._button, self._composing = None, False
                self._keys_down.clear()
                self.gamepads.put_down()
                return Cancel()
            case pygame.WINDOWLEAVE if self._button is None:
                self._at = None
                return Move(NOWHERE)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._canvas.invalidate()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Quit()
        return self.gamepads.translate(event, now)

    def _point(self, event: pygame.Event) -> Point:
        self._at = event.pos
        return self._pointer()

    def _pointer(self) -> Point:
        at, scale = self._at, self._units_per_point
        return NOWHERE if at is None else (at[0] * scale, at[1] * scale)

    def _press(self, event: pygame.Event, now: float) -> Press:
        self.gamepads.put_down()
        self._button, at = event.button, self._point(event)
        then, where, clicks = self._last_press
        again = now - then < _DOUBLE_CLICK_SECONDS and math.dist(at, where) < _DOUBLE_CLICK_REACH
        clicks = clicks + 1 if again else 1
        self._last_press = (now, at, clicks)
        shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self._press_focused = now < self._focusing_until or (again and self._press_focused)
        self._focusing_until = -math.inf
        return Press(at, clicks, event.button == 3, shift, self._press_focused)

    def _key(self, event: pygame.Event) -> Key:
        self.gamepads.put_down()
        # A key is known by its position, since the layout may change while it is down.
        repeat = (position := event.scancode or event.key) in self._keys_down
        self._keys_down.add(position)
        return key_of(event, repeat)
