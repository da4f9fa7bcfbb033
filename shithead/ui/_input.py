"""What the player did, in units and free of SDL's details."""

from dataclasses import dataclass

from ._theme import Point


@dataclass(frozen=True)
class Press:
    at: Point
    clicks: int = 1
    """2 for the second press of a double click, and so on."""
    secondary: bool = False
    shift: bool = False


@dataclass(frozen=True)
class Move:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point


@dataclass(frozen=True)
class Cancel:
    """Whatever is held must be let go: it was dropped outside, or the window changed."""


@dataclass(frozen=True)
class Wheel:
    at: Point
    notches: float
    """Positive is towards the top."""


@dataclass(frozen=True)
class Key:
    code: int
    char: str = ""
    shift: bool = False
    command: bool = False
    """Ctrl, or Cmd on macOS."""
    repeat: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    path: str


@dataclass(frozen=True)
class Quit:
    pass


Input = Press | Move | Release | Cancel | Wheel | Key | Typed | Dropped | Quit

NOWHERE: Point = (-1e4, -1e4)
