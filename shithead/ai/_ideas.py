"""The ideas that make one move better than another.

A finder compares the outlooks of the two moves, and gives a finding if its idea is at work.
A finding's weight is a rough measure of how much the idea explains, and the heaviest is told.
"""

from enum import Enum
from typing import NamedTuple

from ._wording import Clause

DECISIVE = 100.0
"""The weight of an idea that is plain from the two moves themselves."""


class Idea(Enum):
    """The values are what `--json` gives. An idea's name is the message `idea.name.<value>`."""

    FACE_UP = "face_up"
    SHED = "shed"
    KEEP = "keep"
    BURN = "burn"
    STOP = "stop"
    BLIND = "blind"
    DRAW_OUT = "draw_out"
    SPLIT = "split"
    TAKE_PILE = "take_pile"
    NO_GIFTS = "no_gifts"
    WAY_OUT = "way_out"


class Finding(NamedTuple):
    """`first` and `then` make a sentence about the better move. `instead` is about the worse."""

    weight: float
    idea: Idea | None
    first: Clause
    then: Clause | None = None
    instead: Clause | None = None
