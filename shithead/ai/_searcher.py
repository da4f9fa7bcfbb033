"""Hard and Expert: the same search, given less or more to spend."""

from shithead.engine import Action, Phase, View
from shithead.engine._random import Dice

from ._habits import sound_plays, way_out, when_stuck
from ._normal import normal
from ._outlook import goes_out
from ._playout import Move
from ._sampling import move_of
from ._search import Search, Stop
from ._set_up import set_up

# Budgets are in playout moves, not in seconds, so that every machine makes the same move.
HARD = 40_000
EXPERT = 400_000

_SET_UP_SHARE = 3
_PATIENCE = 40
_REPEATS = 3


def hard(view: View, dice: Dice, stop: Stop) -> Action:
    return _search(view, dice, HARD, stop)


def expert(view: View, dice: Dice, stop: Stop) -> Action:
    return _search(view, dice, EXPERT, stop)


def options(view: View, dice: Dice) -> dict[Move, Action]:
    """The moves that differ in more than suit or slot, with Normal's choice first."""
    found: dict[Move, Action] = {}
    for action in (normal(view, dice), *view.legal_actions()):
        found.setdefault(move_of(view, action), action)
    return found


def _search(view: View, dice: Dice, budget: int, stop: Stop) -> Action:
    if view.phase is Phase.SETUP:
        return set_up(view, budget // _SET_UP_SHARE, stop)
    plays = sound_plays(view)
    if last := [play for play in plays if goes_out(view, play)]:
        return last[0]
    if view.idle >= _PATIENCE or view.repeats >= _REPEATS:
        return way_out(view, plays, dice) if plays else when_stuck(view, dice)
    actions = options(view, dice)
    return actions[Search(view, dice).best_move(list(actions), budget, stop)]
