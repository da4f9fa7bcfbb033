"""What tends to follow a move, in a player's terms: who picks up, and who goes out."""

from collections import Counter
from statistics import median_low
from typing import NamedTuple

from shithead.engine.for_bots import Action, View

from ._analysis import sampler_for
from ._look_ahead import LookAhead
from ._packing import count, packing_of
from ._sampling import move_of
from ._world import ADD, PICK_UP, Move, World

_WORLDS = 40


class Prospect(NamedTuple):
    """One seat's, counted in tenths of the worlds tried."""

    picks_up: int
    cards: int
    """How many, typically."""
    goes_out: int


Outlook = tuple[Prospect, ...]
"""By seat."""


def outlook_of(view: View, action: Action | None, turns: int) -> Outlook:
    """For a legal move and so many more turns of one's own, always in the same worlds."""
    ahead, sample = LookAhead(packing_of(view.rules)), sampler_for(view).sample
    move, worlds = move_of(view, action), [sample() for _ in range(_WORLDS)]
    pick_ups = [_play_on(ahead, world, view.seat, move, turns) for world in worlds]
    outlook = []
    for seat in range(len(view.seats)):
        sizes = [each[seat] for each in pick_ups if seat in each]
        out = sum(world.is_over_for(seat) and not world.cards_of(seat) for world in worlds)
        outlook.append(Prospect(_tenths(len(sizes)), median_low(sizes or [0]), _tenths(out)))
    return tuple(outlook)


def _play_on(ahead: LookAhead, world: World, me: int, first: Move, turns: int) -> dict[int, int]:
    """How many cards each seat picks up. A first move that is itself a pick-up is no news."""
    taken: Counter[int] = Counter()

    def play(seat: int, move: Move) -> None:
        held = world.known[seat]
        ahead.play(world, seat, move)
        if world.known[seat] > held:
            taken[seat] += count(world.known[seat] - held)

    play(me, first)
    if first <= PICK_UP:
        taken.clear()
    for seat, move in ahead.coming(world):
        turns -= seat == me and move < ADD
        if turns < 0 or world.is_over_for(me):
            break
        play(seat, move)
    return taken


def _tenths(worlds: int) -> int:
    return (10 * worlds + _WORLDS // 2) // _WORLDS
