"""Weighs the ways to lay out one's cards.

A layout takes several actions to reach, and a bot remembers nothing between them. So all of this
depends only on what a swap leaves unchanged, its seed included, and is the same at every step.
"""

from collections.abc import Callable

from shithead.engine.for_bots import Action, Card, Dice, Rank, Ready, Stack, Swap, View

from ._layouts import Layout, draw_for_stack, lay_out, layouts, stackable, start_play
from ._look_ahead import LookAhead
from ._network import CERTAIN
from ._packing import Packing, packing_of
from ._sampling import Sampler
from ._weighing import weigh
from ._world import World

_HEAD_START = CERTAIN // 100
"""For best cards up, which is nearly always right."""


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
        for seat in unready:
            lay_out(then, seat, Layout(layouts(then, seat, _stacked(view, seat))[0].hand))
        lay_out(then, me, layout)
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
    for way in (Layout(hand, card) for card in (0, *stackable(world, hand, hand + up))):
        chances.setdefault(way, min(CERTAIN, max(0, chances[plan] + glance(way) - glance(plan))))

    def chance_of(step: Action) -> int:
        """A swap can always be undone, so it loses nothing."""
        stack = packing.one[step.hand_card.rank] if isinstance(step, Stack) else 0
        return chances[plan if isinstance(step, Swap) else Layout(hand, stack)]

    by_step: dict[Action | None, int] = {step: chance_of(step) for step in view.legal_actions()}
    face_up = (
        packing.ranks[card.bit_length() // 4] for card in packing.singles(hand + up - plan.hand)
    )
    return _next_step(view, packing, plan), by_step, tuple(face_up)


def step_key(view: View, step: Action | None) -> object:
    return type(step), step.hand_card.rank if isinstance(step, Stack) else None


def _stacked(view: View, seat: int) -> int:
    return sum(packing_of(view.rules).heap(slot) for slot in view.seats[seat].up if len(slot) > 1)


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
    stacks = (a for a in actions if isinstance(a, Stack))
    return next(
        (a for a in stacks if packing.one[a.hand_card.rank] == plan.stack), Ready(view.seat)
    )
