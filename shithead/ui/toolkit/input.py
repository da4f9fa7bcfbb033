"""What the player did, in units and free of SDL's details."""

from typing import NamedTuple

from .theme import Point

PAD = "pad."
"""The names of a controller's buttons start with this."""


class Press(NamedTuple):
    at: Point
    clicks: int = 1
    """2 for the second press of a double click, and so on."""
    secondary: bool = False
    shift: bool = False
    focuses: bool = False
    """Whether it brought the window to the front, and so may not have been aimed at anything."""


class Move(NamedTuple):
    at: Point


class Release(NamedTuple):
    at: Point


class Cancel(NamedTuple):
    """Whatever is held must be let go: it was dropped outside, or the window changed."""


class Wheel(NamedTuple):
    at: Point
    notches: float
    """How far the wheel turned. A positive number scrolls towards the top."""


class Key(NamedTuple):
    """A key or a button of any device. Only the keymap knows what it is for."""

    names: tuple[str, ...]
    """What it can stand for, best first: `ctrl+shift+z`, `ctrl+z`. Cmd is `ctrl` too."""
    repeat: bool = False
    types: bool = False
    """Whether this key press also arrives as typed text."""

    @property
    def on_pad(self) -> bool:
        return self.names[0].startswith(PAD)


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method has so far, until it is typed or given up."""

    text: str
    caret: int = 0


class Dropped(NamedTuple):
    path: str


class Unplugged(NamedTuple):
    """A controller has gone."""


class Quit(NamedTuple):
    pass


Input = (
    Press | Move | Release | Cancel | Wheel | Key | Typed | Composing | Dropped | Unplugged | Quit
)

NOWHERE: Point = (-1e4, -1e4)
