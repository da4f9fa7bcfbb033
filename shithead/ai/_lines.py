"""The few moves that show a plan, with a guess at the hidden cards that makes them possible."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shithead.engine.for_bots import Action, Cards, View

from ._analysis import sampler_for
from ._outlook import Future, Outlook, Witness
from ._packing import packing_of
from ._sampling import move_of
from ._world import Move, World


class Guess(NamedTuple):
    """One way in which the cards that the player has not seen could lie."""

    hands: tuple[Cards, ...]
    """For each seat, the cards of its hand that the player does not know."""
    downs: tuple[Cards, ...]
    """For each seat, its face-down cards in the order in which they are turned."""
    stock: Cards
    """The stock's cards, with the top card first."""


class Line(NamedTuple):
    """A move and what may follow it. `shithead.match.play_line` lays it out in real cards."""

    guess: Guess
    first: Action | None
    then: tuple[tuple[int, Move], ...] = ()
    """Each later move, in the model's terms, with the seat that makes it."""


def line_of(view: View, move: Action | None, future: Future | None, steps: int = 0) -> Line:
    """The line up to and including that step of the future. Without a future it is one move."""
    if future is None:
        return Line(_in_real_cards(view, sampler_for(view).sample()), move)
    then = tuple((step.seat, step.move) for step in future.steps[1 : steps + 1])
    return Line(_in_real_cards(view, future.guess), move, then)


def telling_lines(
    outlooks: tuple[Outlook, Outlook], claims: tuple[Sequence[Witness], Sequence[Witness]]
) -> tuple[Line, Line]:
    """A typical line for each of two moves, which bears out what is claimed of that move.

    Where it can be done, both lines have the same hidden cards, so that only the move differs.
    """
    true_in = [
        [n for n, future in enumerate(outlook.futures) if all(claim(future) for claim in said)]
        for outlook, said in zip(outlooks, claims, strict=True)
    ]
    shared = [n for n in true_in[0] if n in true_in[1]]
    if shared:
        true_in = [[_most_typical(outlooks[0], shared)]] * 2

    def line(outlook: Outlook, said: Sequence[Witness], indexes: list[int]) -> Line:
        future = outlook.futures[_most_typical(outlook, indexes or range(len(outlook.futures)))]
        own_turns = future.turns(outlook.view.seat)
        last_claimed = max((claim(future) for claim in said), default=0)
        # The line stops at a turn of the player's, so that it ends on something that they do.
        end = next((n for n in own_turns if n >= max(last_claimed, 2)), len(future.steps))
        return line_of(outlook.view, outlook.move, future, end)

    better, worse = map(line, outlooks, claims, true_in)
    return better, worse


def action_for(view: View, move: Move, legal: Iterable[Action]) -> Action | None:
    """The first of these actions, all by one seat, that the model knows as `move`."""
    return next((action for action in legal if move_of(view, action) == move), None)


def _most_typical(outlook: Outlook, indexes: Iterable[int]) -> int:
    """Of these futures, the one that goes the commonest way at each step."""
    left = list(indexes)
    for depth in range(1, max(len(outlook.futures[n].steps) for n in left)):
        ways = {n: _way(outlook.futures[n], depth) for n in left}
        ((commonest, _),) = Counter(ways.values()).most_common(1)
        left = [n for n in left if ways[n] == commonest]
    return left[0]


def _way(future: Future, depth: int) -> tuple[int, Move, bool] | None:
    if depth >= len(future.steps):
        return None
    step = future.steps[depth]
    return step.seat, step.move, step.picks_up


def _in_real_cards(view: View, world: World) -> Guess:
    """The model knows only ranks, so each of its cards becomes an unseen card of that rank."""
    packing, unseen = packing_of(view.rules), list(view.unseen_cards())

    def take(singles: Iterable[int]) -> Cards:
        cards = []
        for one in singles:
            cards.append(next(card for card in unseen if packing.one[card.rank] == one))
            unseen.remove(cards[-1])
        return tuple(cards)

    hands = (
        take(packing.singles(hand - packing.heap(seat.known)))
        for hand, seat in zip(world.hands, view.seats, strict=True)
    )
    return Guess(tuple(hands), tuple(map(take, world.downs)), take(reversed(world.deck)))
