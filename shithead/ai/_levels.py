"""The bots by name."""

from collections.abc import Callable

from shithead.engine import Action, View
from shithead.engine._random import Dice

from ._easy import easy
from ._lowest import lowest
from ._normal import normal

Bot = Callable[[View, Dice], Action]

_BOTS: dict[str, Bot] = {"lowest": lowest, "easy": easy, "normal": normal}

LEVELS = tuple(_BOTS)
OPPONENTS = tuple(level for level in LEVELS if level != "lowest")
"""The levels offered to players, weakest first."""

QUICK = "normal"
"""Stands in for a level that this version does not know, or one that fails to answer."""


def choose(level: str, view: View, seed: int, ceiling: float | None = None) -> Action:
    """The bot's action. The same level, view and seed always give the same action.

    Raises ValueError for an unknown level, or if the view's seat is not to move.
    """
    if level not in _BOTS:
        raise ValueError(f"there is no bot called {level!r}; the bots are {', '.join(LEVELS)}")
    if not view.to_move:
        raise ValueError(f"seat {view.seat} is not to move")
    return _BOTS[level](view, Dice(seed))
