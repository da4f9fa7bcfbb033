"""The keys that stand for the table's buttons."""

import pygame

from .._input import Key

_WITH_COMMAND = {pygame.K_z: "undo", pygame.K_y: "redo", pygame.K_s: "save"}
_ALONE = {"c": "chance", "g": "arrange", "h": "hint", "l": "pile", "p": "pick_up", "r": "rules"}


def shortcut_of(key: Key) -> str | None:
    """Only undo and redo repeat while their key is held."""
    name = _WITH_COMMAND.get(key.code) if key.command else _ALONE.get(key.char)
    if name in ("undo", "redo"):
        return "redo" if key.shift else name
    return None if key.repeat else name
