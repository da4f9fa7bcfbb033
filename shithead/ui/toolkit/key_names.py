"""Names a pressed key so that one table of bindings serves every keyboard layout."""

import sys
from string import ascii_lowercase, digits

import pygame

from . import sdl
from .input import Key

_NAMES = {
    getattr(pygame, f"K_{name.upper()}"): name
    for name in (
        *("return", "space", "tab", "escape", "backspace", "delete", "home", "end"),
        *("left", "right", "up", "down", "pageup", "pagedown"),
        *(f"f{number}" for number in range(1, 13)),
    )
} | {pygame.K_KP_ENTER: "return"}
_US_LAYOUT = {
    getattr(pygame, f"KSCAN_{char.upper()}"): char for char in ascii_lowercase + digits
} | {getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in digits}
_UNLOCKED_KEYPAD = {"8": "up", "2": "down", "4": "left", "6": "right", "7": "home", "1": "end"}
_UNLOCKED_KEYPAD |= {"9": "pageup", "3": "pagedown"}
_FIRST_GREEK = 0x370


def key_of(event: pygame.Event, repeat: bool) -> Key:
    # AltGr, which types letters such as ż, reaches Windows programs as Ctrl with Alt.
    alt = bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not alt
    held = "ctrl+" if ctrl else "alt+" if alt else ""
    name = _name_of(event)
    names = [held + name]
    if event.mod & pygame.KMOD_SHIFT:
        names.insert(0, f"{held}shift+{name}")
    types = bool(event.unicode) and event.unicode.isprintable() and not ctrl
    return Key(tuple(names), repeat, types)


def _name_of(event: pygame.Event) -> str:
    """The Latin letter or digit that it types or bears, or else the one a US keyboard has there."""
    if event.key in _NAMES:
        return _NAMES[event.key]
    for char in (event.unicode.lower(), chr(event.key) if 0 <= event.key < 128 else ""):
        if char.isascii() and char.isalnum():
            return str(char)
    us_name = _US_LAYOUT.get(event.scancode, "")
    on_keypad = pygame.KSCAN_KP_1 <= event.scancode <= pygame.KSCAN_KP_0
    # A Mac has no Num Lock.
    if on_keypad and not event.mod & pygame.KMOD_NUM and sys.platform != "darwin":
        return _UNLOCKED_KEYPAD.get(us_name, "")
    # Dvorak has an apostrophe where Q would be, and its own Q elsewhere. Greek has no other.
    if us_name.isalpha() and 0 < event.key < _FIRST_GREEK and sdl.layout_has(us_name):
        return ""
    return us_name
