"""One of SDL's virtual controllers, and a player who has nothing else."""

import math
import struct
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_void_p

import pygame

from shithead import engine as e
from shithead.ui.table import answers_due, name_of, touched_by, used_by
from shithead.ui.toolkit.sdl import _function, controller_id

BUTTONS = ["a", "b", "x", "y", "view", "guide", "start", "ls", "rs", "lb", "rb"]
BUTTONS += ["up", "down", "left", "right"]
AXES = {"across": 0, "upright": 1, "lt": 4, "rt": 5}
_GAME_CONTROLLER, FULL = 1, 32_767


class Pad:
    def __init__(self, game):
        # SDL drops a controller's events while no window has the keyboard, as none has here.
        _function("SDL_SetHint", c_int, c_void_p, c_void_p)(
            b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1"
        )
        self.game, self._stick = game, None
        game.app.window.gamepads.start()

    def plug_in(self, usb_id=(0, 0)):
        """SDL tells a controller's kind from its vendor and product numbers."""
        # This is an SDL_VirtualJoystickDesc of version 1, with no name and no callbacks.
        description = struct.pack(
            "8H2I8P", 1, _GAME_CONTROLLER, 6, len(BUTTONS), 0, *usb_id, *[0] * 11
        )
        index = _function("SDL_JoystickAttachVirtualEx", c_int, c_char_p)(description)
        self._id = controller_id(index)
        self._stick = _function("SDL_JoystickOpen", c_void_p, c_int)(index)
        self.game.wait(0)
        for trigger in ("lt", "rt"):
            self.tilt(trigger, -FULL)
        return self

    def pull_out(self):
        if self._stick:
            ids = [controller_id(index) for index in range(pygame.joystick.get_count())]
            _function("SDL_JoystickDetachVirtual", c_int, c_int)(ids.index(self._id))
            _function("SDL_JoystickClose", None, c_void_p)(self._stick)
            self._stick = None
            pygame.event.pump()

    def tilt(self, axis, value):
        self._set_axis(axis, value)
        self.game.wait(0.01)

    def push(self, degrees, share=1):
        """Moves the stick at one go. The angle is clockwise from right."""
        self._set_axis("across", round(share * FULL * math.cos(math.radians(degrees))))
        self.tilt("upright", round(share * FULL * math.sin(math.radians(degrees))))

    def _set_axis(self, axis, value):
        set_axis = _function("SDL_JoystickSetVirtualAxis", c_int, c_void_p, c_int, c_int16)
        set_axis(self._stick, AXES[axis], value)

    def hold(self, name, down):
        if name in AXES:
            self.tilt(name, FULL if down else -FULL)
        else:
            set_button = _function("SDL_JoystickSetVirtualButton", c_int, c_void_p, c_int, c_uint8)
            set_button(self._stick, BUTTONS.index(name), down)
            self.game.wait(0.01)

    def press(self, *names):
        for name in names:
            self.hold(name, True)
            self.hold(name, False)

    def reach(self, widget, by="rb"):
        for _ in range(len(self.game.widgets()) + 1):
            if self.game.screen.controls.focus == widget:
                return
            self.press(by)
        raise AssertionError(f"{widget} cannot be reached")

    def choose(self, widget):
        self.reach(widget)
        self.press("a")

    def point_at(self, sprite):
        cursor = self.game.live.cursor
        if self.game.live.view.phase is e.Phase.SETUP:
            self.press("up" if sprite.spot.zone.area.name == "UP" else "down")
        for _ in range(60):
            if cursor.card is sprite:
                return
            self.press("right")
        raise AssertionError(f"{sprite.spot.card} cannot be reached")

    def make_move(self, action):
        live = self.game.live
        held = touched_by(live.display, action)
        match action:
            case e.Swap() | e.Stack():
                for sprite in held:
                    self.point_at(sprite)
                    self.press("a")
            case e.Ready():
                self.press("x")
            case e.Play():
                for sprite in (each for each in held if each not in live.selection.selected):
                    self.point_at(sprite)
                    self.press("x")
                self.press("a")
            case e.Blind():
                self.point_at(held[0])
                self.press("a")
            case e.Chance() | e.Add() | e.Snap():
                self.press("lb" if isinstance(action, e.Chance) else "rb")
            case e.PickUp():
                self.press("y")
                if live.selection.choosing_face_up:
                    self.point_at(used_by(live.display, action)[0])
                    self.press("a")
            case _:
                assert action in answers_due(live)
                self.reach(name_of(action), by="right")
                self.press("a")
