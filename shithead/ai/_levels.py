"""The bots by name."""

from collections.abc import Callable
from time import monotonic

from shithead.engine.for_bots import Action, Dice, View

from ._easy import easy
from ._lowest import lowest
from ._normal import normal
from ._search import Stop, never
from ._searcher import EXPERT, HARD

Bot = Callable[[View, Dice, Stop], Action]


def _quick(bot: Callable[[View, Dice], Action]) -> Bot:
    return lambda view, dice, stop: bot(view, dice)


_BOTS: dict[str, Bot] = {
    "lowest": _quick(lowest),
    "easy": _quick(easy),
    "normal": _quick(normal),
    "hard": HARD,
    "expert": EXPERT,
}

LEVELS = tuple(_BOTS)
OPPONENTS = tuple(level for level in LEVELS if level != "lowest")
"""The levels offered to players, weakest first."""

QUICK = "normal"
"""Stands in for a level that this version does not know, or one that fails to answer."""


def choose(level: str, view: View, seed: int, ceiling: float | None = None) -> Action:
    """The bot's action. The same level, view and seed always give the same action.

    The exception is a search that reaches `ceiling` seconds, and gives its best action so far.
    Raises ValueError for an unknown level, or if the view's seat is not to move.
    """
    return think(level, view, seed, ceiling, unwanted=never)


def think(level: str, view: View, seed: int, ceiling: float | None, *, unwanted: Stop) -> Action:
    """`choose`, which also gives up as soon as its answer is `unwanted`."""
    if level not in _BOTS:
        raise ValueError(f"there is no bot called {level!r}; the bots are {', '.join(LEVELS)}")
    if not view.to_move:
        raise ValueError(f"seat {view.seat} is not to move")
    if ceiling is None:
        return _BOTS[level](view, Dice(seed), unwanted)
    deadline = monotonic() + ceiling
    return _BOTS[level](view, Dice(seed), lambda: monotonic() >= deadline or unwanted())
