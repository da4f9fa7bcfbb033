"""Searching for the best cards to put face up."""

from itertools import combinations
from typing import NamedTuple

from shithead.engine.for_bots import Action, Card, Dice, Ready, Stack, Swap, View

from ._habits import best_cards_up
from ._model_moves import turn_start_cards
from ._packing import Packing, count, packing_of
from ._search import Playout, Search, Stop
from ._world import World

_LAYOUTS = 6
"""Only the layouts with the best cards face up are worth a search."""
_IN_DOUBT = 5
"""Of a bigger hand the poorest cards stay in it, or there could be millions of layouts."""
_HEAD_START = 2.0
"""The habitual layout is nearly always right, and playouts from the deal are the noisiest."""


class _Layout(NamedTuple):
    """Heaps: the hand to swap for, and a card of it to stack then, or 0."""

    hand: int
    stack: int


def set_up(view: View, budget: int, stop: Stop) -> Action:
    """The next step of the best plan.

    A plan takes several actions, and a bot remembers nothing between them. So the search depends
    only on what a swap leaves unchanged, its seed included, and comes out the same at every step.
    """
    packing, me = packing_of(view.rules), view.seat
    own = packing.heap(view.hand) + sum(map(packing.heap, view.own.up))
    search = Search(view, Dice(own))

    def trial(sample: World, plan: _Layout) -> Playout:
        world = sample.copy()
        for seat, player in enumerate(view.seats):
            if seat != me and not player.ready and view.rules.swapping:
                _put_best_up(world, seat)
        world.hands[me], world.ups[me] = plan.hand - plan.stack, own - plan.hand + plan.stack
        # Who starts hangs on suits and on the deal, which the model lacks: any seat is as likely.
        world.seat = world.downs[me][0].bit_length() // 4 % len(view.seats)
        if plan.stack:
            world.stock -= 1
            world.hands[me] += world.deck[world.stock]
        turn_start_cards(world)
        return search.play(world, None)

    plan = search.best(_plans(view, packing, own), trial, budget, stop, _HEAD_START)
    # A search cut short might not agree with the one before, and swap back and forth.
    return best_cards_up(view) if stop() else _next_step(view, packing, plan)


def _plans(view: View, packing: Packing, own: int) -> list[_Layout]:
    """A careful player's habit comes first."""
    hands = [packing.heap(view.hand)]
    if view.rules.swapping:
        loose = hands[0] + packing.heap(slot[0] for slot in view.own.up if len(slot) == 1)
        singles, kept = packing.singles(loose), max(0, len(view.hand) - _IN_DOUBT)
        ways = {
            sum(singles[:kept]) + sum(cards): -sum(card.bit_length() for card in cards)
            for cards in combinations(singles[kept:], len(view.hand) - kept)
        }
        hands = sorted(ways, key=ways.__getitem__)[:_LAYOUTS]
    plans = []
    for hand in hands:
        if view.rules.stack_doubles and view.stock:
            for card in dict.fromkeys(packing.singles(hand)):
                if (own - hand) & packing.kinds[card.bit_length()].lane:
                    plans.append(_Layout(hand, card))
        plans.append(_Layout(hand, 0))
    return plans


def _put_best_up(world: World, seat: int) -> None:
    own = world.hands[seat] + world.ups[seat]
    world.hands[seat] = sum(world.packing.singles(own)[: count(world.hands[seat])])
    world.ups[seat] = own - world.hands[seat]


def _next_step(view: View, packing: Packing, plan: _Layout) -> Action:
    hand, actions = packing.heap(view.hand), view.legal_actions()

    def spare(card: Card) -> int:
        """How many more of its rank the hand holds than the plan wants, as a heap."""
        lane = packing.lanes([card.rank])
        return (hand & lane) - (plan.hand & lane)

    swaps = [
        a for a in actions if isinstance(a, Swap) and spare(a.hand_card) > 0 > spare(a.up_card)
    ]
    if swaps:
        # The worst face-up card first, so that each step makes sense as a hint by itself.
        return max(swaps, key=lambda swap: packing.one[swap.up_card.rank])
    stacks = (a for a in actions if isinstance(a, Stack))
    return next(
        (a for a in stacks if packing.one[a.hand_card.rank] == plan.stack), Ready(view.seat)
    )
