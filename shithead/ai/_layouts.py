"""Set-up in the model: the ways to lay out one's cards, and the start of play."""

from itertools import combinations
from typing import NamedTuple

from shithead.engine.for_bots import StartCard, Starter

from ._moves import show
from ._packing import count
from ._world import OPENING, World, others_of

_IN_DOUBT = 5
"""Only this many of a hand's best cards may be swapped, or there could be millions of layouts."""
_MOST_HANDS = 20


class Layout(NamedTuple):
    """One way to arrange a player's cards before play."""

    hand: int
    """The heap to swap for."""
    stack: int = 0
    """A card of that hand to stack afterwards, or 0."""
    other: int | None = None
    """The seat to stack it on, if that is another player's."""


def layouts(world: World, seat: int, fixed: int) -> list[Layout]:
    """A seat's layouts, with best cards up first. `fixed` is the stacked cards, which stay."""
    packing, hand = world.packing, world.hands[seat]
    own, hands = hand + world.ups[seat], [hand]
    if packing.rules.swapping:
        singles, kept = packing.singles(own - fixed), max(0, count(hand) - _IN_DOUBT)
        ways = {
            sum(singles[:kept]) + sum(cards): -sum(map(int.bit_length, cards))
            for cards in combinations(singles[kept:], count(hand) - kept)
        }
        hands = sorted(ways, key=ways.__getitem__)[:_MOST_HANDS]
    return [way for hand in hands for way in layouts_with(world, seat, hand)]


def layouts_with(world: World, seat: int, hand: int) -> list[Layout]:
    """Those that keep this hand: stacking on one's own cards, not stacking, and then on others'."""
    packing, own = world.packing, world.hands[seat] + world.ups[seat]
    if not (packing.rules.stack_doubles and world.stock):
        return [Layout(hand)]
    cards = dict.fromkeys(packing.singles(hand))

    def matching(face_up: int) -> list[int]:
        return [card for card in cards if face_up & packing.faces[card.bit_length()].lane]

    ways = [Layout(hand, card) for card in (*matching(own - hand), 0)]
    if packing.rules.stack_on_others:
        for other in others_of(world.after, seat):
            ways += [Layout(hand, card, other) for card in matching(world.ups[other])]
    return ways


def lay_out(world: World, seat: int, layout: Layout) -> None:
    """Arrange a seat's cards. The draw for a stacked card is left to `draw_for_stack`."""
    packing, hand = world.packing, world.hands[seat]
    for card in packing.singles(world.ups[seat]):
        lane = packing.faces[card.bit_length()].lane
        if hand & lane < layout.hand & lane:
            hand += card
            world.known[seat] += card
            world.ups[seat] -= card
    world.hands[seat] = hand
    for card in packing.singles(hand - layout.hand):
        show(world, seat, card)
        world.ups[seat] += card
    if layout.stack:
        show(world, seat, layout.stack)
        world.ups[seat if layout.other is None else layout.other] += layout.stack


def draw_for_stack(world: World, seat: int) -> None:
    world.stock -= 1
    world.hands[seat] += world.deck[world.stock]


def start_play(world: World, first: int, *, chosen: bool = False) -> None:
    """End the set-up. `first` leads if `chosen`, and otherwise wins any tie for the lead."""
    packing, rules = world.packing, world.packing.rules
    world.seat = first if chosen or rules.starter is Starter.DEALERS_LEFT else _lowest(world, first)
    if rules.open_with_lowest:
        world.layer = OPENING
    while rules.start_card is not StartCard.NONE and world.stock:
        world.stock -= 1
        card = world.deck[world.stock]
        face = packing.faces[card.bit_length()]
        world.pile, world.run = world.pile + card, (world.run & face.keeps) + card
        world.hidden -= card
        world.cover(face)
        if rules.start_card is StartCard.ANY or card & packing.powerless:
            return


def _lowest(world: World, first: int) -> int:
    seats = [(first + n) % len(world.hands) for n in range(len(world.hands))]
    packing, starter = world.packing, world.packing.rules.starter
    in_hand, face_up = starter is not Starter.LOWEST_FACE_UP, starter is not Starter.LOWEST_CARD
    held = [world.hands[seat] * in_hand + world.ups[seat] * face_up for seat in seats]
    lanes = [packing.face(rank).lane for rank in packing.rules.lowest_first]
    lowest = next(lane for lane in lanes if any(cards & lane for cards in held))
    return seats[[bool(cards & lowest) for cards in held].index(True)]
