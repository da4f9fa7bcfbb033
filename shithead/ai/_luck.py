"""What a card that nobody chose did to its player's chance, against the average card.

Above zero is good luck. `pool` is every card that it could equally well have been.
"""

from collections import Counter
from collections.abc import Callable

from shithead.engine.for_bots import Action, Card, Cards, Dice, Stack, View

from ._layouts import Layout, lay_out, layouts
from ._look_ahead import LookAhead
from ._moves import make
from ._network import CERTAIN
from ._packing import packing_of
from ._sampling import Sampler, move_of
from ._world import TURN_OVER


def chance_as_dealt(view: View) -> float:
    """The seat's chance of being the shithead on the deal, with its best cards put face up."""
    world = Sampler(view, Dice(0)).sample()
    lay_out(world, view.seat, layouts(world, view.seat, 0)[0])
    return LookAhead(world.packing).chance(world, view.seat) / CERTAIN


def luck_of_turning(view: View, card: Card, pool: Cards) -> float:
    """The luck of turning over this chance card or blind card."""
    world, me = Sampler(view, Dice(0)).sample(), view.seat
    ahead = LookAhead(world.packing)

    def chance(one: int) -> int:
        then = world.copy()
        then.deck = (one,) * then.stock
        then.downs[me] = (one,) * len(then.downs[me])
        make(then, me, TURN_OVER)
        return ahead.chance(then, me)

    return _luck(view, card, pool, chance)


def luck_of_drawing(view: View, action: Action, cards: Cards, pool: Cards) -> float:
    packing, me = packing_of(view.rules), view.seat
    world, ahead = Sampler(view, Dice(0)).sample(), LookAhead(packing)
    if isinstance(action, Stack):
        stacked = packing.one[action.hand_card.rank]
        lay_out(world, me, Layout(world.hands[me], stacked, action.other))
    else:
        make(world, me, move_of(view, action))

    def chance(one: int) -> int:
        then = world.copy()
        then.hands[me] += one
        return ahead.chance(then, me)

    luck, left = 0.0, list(pool)
    for card in cards:
        world.stock -= 1
        luck += _luck(view, card, tuple(left), chance)
        world.hands[me] += packing.one[card.rank]
        left.remove(card)
    return luck


def _luck(view: View, card: Card, pool: Cards, chance: Callable[[int], int]) -> float:
    one, ranks = packing_of(view.rules).one, Counter(each.rank for each in pool)
    chances = {rank: chance(one[rank]) for rank in ranks}
    usual = sum(chances[rank] * ranks[rank] for rank in ranks) / len(pool)
    return (usual - chances[card.rank]) / CERTAIN
