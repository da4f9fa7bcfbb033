"""Controllers, which may come and go at any moment. Their buttons arrive as keys."""

import logging
import math
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from . import sdl
from .input import PAD, Input, Key, Unplugged
from .pad_names import PadKind, kind_of

_log = logging.getLogger(__name__)
_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{sdl_name}"): name
    for sdl_name, name in {
        **{each: each.lower() for each in ("A", "B", "X", "Y", "START")},
        **{f"DPAD_{way}": way.lower() for way in ("LEFT", "RIGHT", "UP", "DOWN")},
        "BACK": "view",
        "LEFTSHOULDER": "lb",
        "RIGHTSHOULDER": "rb",
        "LEFTSTICK": "ls",
        "RIGHTSTICK": "rs",
    }.items()
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_ACROSS, _UPRIGHT = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_STICK = "stick"
_PUSHED, _RELEASED = 20_000, 11_000
"""How far, of 32,767, a stick or trigger must go. The gap keeps a tremble from pressing twice."""
_FIRST_REPEAT, _REPEAT = 0.4, 0.11
_ECHO_SECONDS = 0.25
"""Steam Input and similar drivers list a copy of a controller, which repeats each of its presses.
A press on a second controller within this time is taken for such an echo."""
_AWAKE_SECONDS = 600
"""How long a press keeps the screensaver away. Systems count only the mouse and the keyboard."""


@dataclass
class _Use:
    """The last press that counted. Its controller is the one in the player's hands."""

    pad: int
    button: str
    pressed_at: float
    repeats_at: float


class Gamepads:
    """Controllers are told apart by SDL's instance ids."""

    def __init__(self) -> None:
        self.kind = PadKind.XBOX
        """The kind of the controller that was used last, or else plugged in last."""
        self._open: dict[int, controller.Controller] = {}
        self._held: defaultdict[int, dict[str, str]] = defaultdict(dict)
        """For each controller, the button that each of its parts is holding down."""
        self._use: _Use | None = None
        self._keeping_awake = False

    def start(self) -> None:
        """Looking for controllers can take a while, so call this once the first frame is up."""
        try:
            controller.init()
        except pygame.error as error:
            _log.warning("Controllers cannot be used: %s", error)

    def close(self) -> None:
        self._keep_awake(False)
        while self._open:
            self._open.popitem()[1].quit()

    def translate(self, event: pygame.Event, now: float) -> Input | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                return self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if button := _BUTTONS.get(event.button):
                return self._press(event.instance_id, button, button, now)
            case pygame.CONTROLLERBUTTONUP if button := _BUTTONS.get(event.button):
                self._release(event.instance_id, button)
            case pygame.CONTROLLERAXISMOTION if trigger := _TRIGGERS.get(event.axis):
                return self._push(event.instance_id, trigger, {trigger: event.value}, now)
            case pygame.CONTROLLERAXISMOTION if event.axis in (_ACROSS, _UPRIGHT):
                return self._push(event.instance_id, _STICK, self._stick_reach(event), now)
        return None

    def update(self, now: float) -> Key | None:
        """Call this every frame. Returns the repeat of a held button, if one is due."""
        use = self._use
        self._keep_awake(use is not None and now - use.pressed_at < _AWAKE_SECONDS)
        if use is None or now < use.repeats_at:
            return None
        use.repeats_at = now + _REPEAT
        return Key((PAD + use.button,), repeat=True)

    @property
    def pressed(self) -> bool:
        return any(self._held.values())

    def put_down(self) -> None:
        """The player has turned to the mouse, the keyboard or another window."""
        self._use = None
        self._held.clear()

    def _plug_in(self, device_index: int) -> None:
        with suppress(pygame.error, RuntimeError):  # It may have gone again already.
            opened = controller.Controller(device_index)
            pad = sdl.controller_id(device_index)
            self._open[pad] = opened
            if self._use is None:
                self.kind = kind_of(sdl.controller_type(pad))

    def _unplug(self, pad: int) -> Unplugged | None:
        self._open.pop(pad, None)
        self._held.pop(pad, None)
        if self._use is None or self._use.pad != pad:
            return None
        self._use = None
        return Unplugged()

    def _press(self, pad: int, part: str, button: str, now: float) -> Key | None:
        self._held[pad][part] = button
        if self._is_echo(pad, button, now):
            return None
        self._use = _Use(pad, button, now, now + _FIRST_REPEAT)
        self.kind = kind_of(sdl.controller_type(pad))
        return Key((PAD + button,))

    def _is_echo(self, pad: int, button: str, now: float) -> bool:
        use = self._use
        if use is None or use.pad == pad:
            return False
        # A copy's stick has a dead zone of its own, so a slow push may reach it much later.
        return now - use.pressed_at < _ECHO_SECONDS or button in self._held[use.pad].values()

    def _release(self, pad: int, part: str) -> None:
        button = self._held[pad].pop(part, None)
        if self._use and (self._use.pad, self._use.button) == (pad, button):
            self._use.repeats_at = math.inf

    def _stick_reach(self, event: pygame.Event) -> dict[str, int]:
        """How far the stick is pushed each way. An event tells of only one of its two axes."""
        opened = self._open.get(event.instance_id)
        at = {axis: opened.get_axis(axis) if opened else 0 for axis in (_ACROSS, _UPRIGHT)}
        at[event.axis] = event.value
        return {
            "left": -at[_ACROSS],
            "right": at[_ACROSS],
            "up": -at[_UPRIGHT],
            "down": at[_UPRIGHT],
        }

    def _push(self, pad: int, part: str, reach: dict[str, int], now: float) -> Key | None:
        """A stick or trigger holds one button at a time: the one that it reached furthest for."""
        if held := self._held[pad].get(part):
            if reach[held] >= _RELEASED:
                return None
            self._release(pad, part)
        if math.hypot(*(max(0, far) for far in reach.values())) <= _PUSHED:
            return None
        return self._press(pad, part, max(reach, key=reach.__getitem__), now)

    def _keep_awake(self, wanted: bool) -> None:
        if wanted != self._keeping_awake:
            self._keeping_awake = wanted
            pygame.display.set_allow_screensaver(not wanted)
