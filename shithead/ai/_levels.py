"""The bots by name."""

from collections.abc import Callable
from time import monotonic

from shithead.engine.for_bots import Action, Add, Dice, Snap, View

from ._analysis import Stop, analyse, never
from ._easy import easy
from ._learned import EXPERT, HARD, MASTER, Learned
from ._lowest import lowest
from ._normal import normal
from ._racing import by_habit
from ._regulars import regulars

Bot = Callable[[View, Dice, Stop], Action]


def _quick(bot: Callable[[View, Dice], Action]) -> Bot:
    return lambda view, dice, stop: bot(view, dice)


_BOTS: dict[str, Bot] = {
    "lowest": _quick(lowest),
    "easy": _quick(easy),
    "normal": _quick(normal),
    "hard": HARD,
    "expert": EXPERT,
    "master": MASTER,
}

LEVELS = tuple(_BOTS)
OPPONENTS = tuple(level for level in LEVELS if level != "lowest")
"""The levels offered to players, weakest first."""

QUICK = "normal"
"""The level that plays for an unknown bot, and for any bot when there is no time to think."""


def is_known(level: str | None) -> bool:
    return level in _BOTS or level in regulars()


def strength_of(level: str) -> str:
    """A regular's nearest level, or else the level itself."""
    return regulars()[level].level if level in regulars() else level


def stand_in(level: str) -> str:
    """Who answers for a bot when there is no time to look ahead."""
    regular = regulars().get(level)
    slow = regular.effort if regular else isinstance(_BOTS[level], Learned)
    return QUICK if slow else level


def choose(level: str, view: View, seed: int, ceiling: float | None = None) -> Action:
    """The bot's action. The same level, view and seed always give the same action.

    The exception is a search that reaches `ceiling` seconds, and gives its best action so far.
    Raises ValueError for an unknown level, or if the view's seat is not to move.
    """
    return think(level, view, seed, ceiling, unwanted=never)


def think(level: str, view: View, seed: int, ceiling: float | None, *, unwanted: Stop) -> Action:
    """`choose`, which also gives up as soon as its answer is `unwanted`."""
    if (bot := _BOTS.get(level) or regulars().get(level)) is None:
        raise ValueError(f"there is no bot called {level!r}; the bots are {', '.join(LEVELS)}")
    if not view.to_move:
        raise ValueError(f"seat {view.seat} is not to move")
    if ceiling is None:
        return bot(view, Dice(seed), unwanted)
    deadline = monotonic() + ceiling
    return bot(view, Dice(seed), lambda: monotonic() >= deadline or unwanted())


def interject(level: str, view: View, seed: int, kind: type[Add | Snap]) -> Add | Snap | None:
    """The bot's move of that kind, if it wants one. It is a race, so nobody looks ahead."""
    level = strength_of(level)
    if level == "lowest" or not any(isinstance(m, kind) for m in view.choices().optional()):
        return None
    if not isinstance(_BOTS[level], Learned):
        return by_habit(level, view, seed, kind)
    best = analyse(view, effort=0).best
    return best if isinstance(best, kind) else None
