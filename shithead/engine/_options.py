"""The kinds of value that an option can take, and how an option is declared."""

from dataclasses import field
from enum import Enum
from typing import Any, NamedTuple


class Starter(Enum):
    LOWEST_CARD = "lowest-card"
    DEALERS_LEFT = "dealers-left"
    FIRST_THREE = "first-three"
    LOWEST_FACE_UP = "lowest-face-up"
    LOWEST_ANYWHERE = "lowest-anywhere"


class StartCard(Enum):
    NONE = "none"
    ANY = "any"
    ORDINARY = "ordinary"


class AfterPickUp(Enum):
    """Who leads after a player has picked up the pile."""

    NEXT = "next"
    PREVIOUS = "previous"
    SAME = "same"


class Snapping(Enum):
    NEVER = "never"
    TO_BURN = "to-burn"
    ANY_MATCH = "any-match"


class Option(NamedTuple):
    """A field of Rules or of Power. The editor, the files and deal codes all work from these."""

    field: str
    topic: str
    """The tab of the rules editor on which the option is shown."""
    values: tuple[Any, ...]


def option(default: object, topic: str, *values: object) -> Any:
    """Deal codes hold an option's index and its value's, so new ones go at the end."""
    return field(default=default, metadata={"topic": topic, "values": values or (False, True)})
