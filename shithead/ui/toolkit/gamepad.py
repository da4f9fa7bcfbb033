"""Controllers, which may come and go at any moment. Their buttons arrive as keys."""

import logging
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from .input import PAD, Input, Key, Unplugged

_log = logging.getLogger(__name__)
_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{sdl}"): name
    for sdl, name in {
        **{each: each.lower() for each in ("A", "B", "X", "Y", "START")},
        **{f"DPAD_{way}": way.lower() for way in ("LEFT", "RIGHT", "UP", "DOWN")},
        "BACK": "view",
        "LEFTSHOULDER": "lb",
        "RIGHTSHOULDER": "rb",
        "LEFTSTICK": "ls",
        "RIGHTSTICK": "rs",
    }.items()
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "rt"),
}
_PUSHED, _RELEASED = 20_000, 11_000
"""Of 32,767. The gap keeps a trembling stick from pressing twice."""
_FIRST_REPEAT, _REPEAT = 0.4, 0.11


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._tilts: dict[tuple[int, int], str] = {}
        self._held: tuple[str, float] | None = None
        """The last button pressed, and when it next repeats."""

    def start(self) -> None:
        """Looking for them can take a while, so it waits until the first frame is up."""
        try:
            controller.init()
        except pygame.error as error:
            _log.warning("Controllers cannot be used: %s", error)

    def close(self) -> None:
        while self._open:
            self._open.pop().quit()

    def translate(self, event: pygame.Event, now: float) -> Input | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error, RuntimeError):  # It has gone again already.
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [each for each in self._open if each.attached()]
                self.let_go()
                return Unplugged()
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return self._press(_BUTTONS[event.button], now)
            case pygame.CONTROLLERBUTTONUP:
                self._release(_BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(event, now)
        return None

    def repeat(self, now: float) -> Key | None:
        if self._held is None or now < self._held[1]:
            return None
        self._held = self._held[0], now + _REPEAT
        return Key((PAD + self._held[0],), repeat=True)

    def let_go(self) -> None:
        self._held, self._tilts = None, {}

    def _press(self, name: str, now: float) -> Key:
        self._held = name, now + _FIRST_REPEAT
        return Key((PAD + name,))

    def _release(self, name: str | None) -> None:
        if self._held and self._held[0] == name:
            self._held = None

    def _tilt(self, event: pygame.Event, now: float) -> Key | None:
        axis, way = (event.instance_id, event.axis), _AXES[event.axis][event.value > 0]
        was = self._tilts.get(axis)
        if was and (was != way or abs(event.value) < _RELEASED):
            self._release(self._tilts.pop(axis))
        if way and axis not in self._tilts and abs(event.value) > _PUSHED:
            self._tilts[axis] = way
            return self._press(way, now)
        return None
