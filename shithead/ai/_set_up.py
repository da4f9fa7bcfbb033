"""Weighs the ways to lay out one's cards.

A layout takes several actions to reach, and a bot remembers nothing between them. So all of this
depends only on what a swap leaves unchanged, its seed included, and is the same at every step.
"""

from collections.abc import Callable

from shithead.engine.for_bots import Action, Card, Dice, Rank, Ready, Stack, Swap, View

from ._layouts import Layout, draw_for_stack, lay_out, layouts, layouts_with, start_play
from ._look_ahead import LookAhead
from ._network import CERTAIN
from ._packing import Packing, packing_of
from ._sampling import Sampler
from ._weighing import weigh
from ._world import World

_HEAD_START = CERTAIN // 100
"""Putting the best cards face up is nearly always right, so that layout is favoured by this."""


def set_up_chances(
    view: View, ahead: LookAhead, depth: int, enough: Callable[[], bool]
) -> tuple[Action, dict[Action | None, int], tuple[Rank, ...]]:
    """The next step to the best layout, each step's chance, and that layout's face-up cards."""
    packing, me = packing_of(view.rules), view.seat
    hand, up = packing.heap(view.hand), sum(map(packing.heap, view.own.up))
    sample = Sampler(view, Dice(hand + up)).sample
    world = sample()
    unready = [n for n, seat in enumerate(view.seats) if n != me and not seat.ready]

    def glance(layout: Layout) -> int:
        lay_out(then := world.copy(), me, layout)
        return ahead.chance(then, me)

    def trial(then: World, layout: Layout) -> int:
        lay_out(then, me, layout)
        for seat in unready:
            fixed = _stacked(view, seat, layout.stack if layout.other == seat else 0)
            lay_out(then, seat, Layout(layouts(then, seat, fixed)[0].hand))
        then.hidden += then.known[me]
        then.known[me] = 0
        if layout.stack:
            draw_for_stack(then, me)
        first = (view.dealer + 1) % len(view.seats)
        chosen = view.later and view.rules.shithead_starts
        start_play(then, view.dealer if chosen else first, chosen=chosen)
        return ahead.chance_later(then, me, depth)

    ways = layouts(world, me, _stacked(view, me))
    chances = weigh({way: glance(way) for way in ways}, sample, trial, enough)
    plan = min(ways, key=lambda way: chances[way] - _HEAD_START * (way == ways[0]))
    for way in layouts_with(world, me, hand):
        chances.setdefault(way, min(CERTAIN, max(0, chances[plan] + glance(way) - glance(plan))))

    def chance_of(step: Action) -> int:
        """The chance after a step. A swap can always be undone, so it loses nothing."""
        if isinstance(step, Stack):
            return chances[Layout(hand, packing.one[step.hand_card.rank], step.other)]
        return chances[plan if isinstance(step, Swap) else Layout(hand)]

    by_step: dict[Action | None, int] = {step: chance_of(step) for step in view.legal_actions()}
    face_up = (
        packing.ranks[card.bit_length() // 4] for card in packing.singles(hand + up - plan.hand)
    )
    return _next_step(view, packing, plan), by_step, tuple(face_up)


def step_key(view: View, step: Action | None) -> object:
    return (step.hand_card.rank, step.other) if isinstance(step, Stack) else type(step)


def _stacked(view: View, seat: int, added: int = 0) -> int:
    """The seat's face-up cards that cannot be swapped, once `added` has been stacked on them."""
    packing = packing_of(view.rules)
    fixed = sum(packing.heap(slot) for slot in view.seats[seat].up if len(slot) > 1)
    joins_a_stack = fixed & packing.faces[added.bit_length()].lane
    return fixed + (added if joins_a_stack else 2 * added)


def _next_step(view: View, packing: Packing, plan: Layout) -> Action:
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
    stacks = (a for a in actions if isinstance(a, Stack) and a.other == plan.other)
    return next(
        (a for a in stacks if packing.one[a.hand_card.rank] == plan.stack), Ready(view.seat)
    )
