"""What a move cost, against how much there was to lose. Accuracy and the rating read this."""

from statistics import fmean
from typing import NamedTuple

from shithead.engine.for_bots import Action, Concede, Dice, View

from ._analysis import NEAR_ENOUGH, analysis_of
from ._look_ahead import LookAhead
from ._lowest import lowest
from ._network import CERTAIN
from ._packing import packing_of
from ._sampling import Sampler

NOTABLE = 0.05
"""A smaller difference between two moves is not remarked on."""
_PLAINLY_BAD = 0.10
"""A move that costs more than this is so easy to avoid that it makes a choice no harder."""
_SHARE_OF_THE_OTHER_MOVES = 0.25


class Stakes(NamedTuple):
    cost: float
    """What the move added to the chance of being the shithead."""
    at_stake: float
    """What there was to lose in that position. It is never less than the cost."""
    mattered: bool
    """Whether it was right where laying the lowest cards was wrong, or else a marked mistake."""


def stakes_of(view: View, played: Action) -> Stakes:
    """`played` is any legal action. Conceding costs the whole chance of escaping."""
    if isinstance(played, Concede):
        cost = 1 - chance_now(view)
        return Stakes(cost, cost, is_a_mistake(cost))
    analysis = analysis_of(view)
    cost = analysis.cost(view, played)
    without_thought = lowest(view, Dice(0)) if view.to_move else None
    trap = max(cost, analysis.cost(view, without_thought))
    _, *others = sorted(min(analysis.cost(view, move), _PLAINLY_BAD) for move in analysis.chances)
    at_stake = trap + _SHARE_OF_THE_OTHER_MOVES * fmean(others or [0])
    return Stakes(cost, at_stake, cost <= NEAR_ENOUGH < trap or is_a_mistake(cost))


def is_a_mistake(cost: float) -> bool:
    """Whether the review marks a move that costs this much."""
    return round(cost, 2) >= NOTABLE


def chance_now(view: View) -> float:
    """The seat's chance of being the shithead, whether or not it is to move."""
    if view.to_move:
        return analysis_of(view).chance
    world = Sampler(view, Dice(0)).sample()
    return LookAhead(packing_of(view.rules)).chance(world, view.seat) / CERTAIN
