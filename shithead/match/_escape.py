"""Proves that a seat can go out, whatever the hidden cards are and whatever the others do.

It follows every arrangement of the hidden cards at once. The seat must choose alike in all of those
that it cannot tell apart, while the others may choose knowing everything.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations

from shithead.engine import Action, Blind, Event, Phase, State, View, legal_in, redact, step

Worlds = list[State]
"""All that may be the truth, as far as the seat knows."""


class TooBigError(Exception):
    """The search ran out of steps."""


def worlds_of(state: State, view: View) -> Worlds:
    """The stock must be empty, and few cards hidden."""
    found = {}
    for order in permutations(view.unseen_cards()):
        cards = iter(order)
        seats = tuple(
            seat._replace(
                hand=tuple(sorted((*seen.known, *(next(cards) for _ in range(seen.unknown))))),
                down=tuple(card and next(cards) for card in seat.down),
            )
            for seat, seen in zip(state.seats, view.seats, strict=True)
        )
        found[seats] = state._replace(seats=seats)
    return list(found.values())


class Escape:
    """Only for rules with no moves out of turn. Raises TooBigError."""

    def __init__(self, seat: int, steps: float) -> None:
        self._seat, self.steps_left = seat, steps

    def moves(self, worlds: Worlds, turns: int) -> Iterator[Action]:
        """Those that go out for certain, in so many of the seat's own moves."""
        return (move for move in _distinct(worlds[0]) if self.holds_after(worlds, move, turns))

    def holds_after(self, worlds: Worlds, move: Action, turns: int) -> bool:
        outcomes = self._told_apart((world, move) for world in worlds)
        return all(self._holds(each, turns - 1) for each in outcomes.values())

    def replies(self, worlds: Worlds) -> dict[tuple[Event, ...], Worlds]:
        """All that another seat could do, by what would be seen of it."""
        return self._told_apart((world, move) for world in worlds for move in _distinct(world))

    def _holds(self, worlds: Worlds, turns: int) -> bool:
        state = worlds[0]
        if self._seat in state.out or state.phase is Phase.OVER:
            return self._seat in state.out
        own = state.seats[self._seat]
        ranks = {card.rank for cards in (own.hand, *own.up) for card in cards}
        if len(ranks) + sum(card is not None for card in own.down) > turns:
            return False
        if state.turn == self._seat:
            return next(self.moves(worlds, turns), None) is not None
        return all(self._holds(each, turns) for each in self.replies(worlds).values())

    def _told_apart(self, tries: Iterable[tuple[State, Action]]) -> dict[tuple[Event, ...], Worlds]:
        groups: dict[tuple[Event, ...], Worlds] = defaultdict(list)
        for world, move in tries:
            self.steps_left -= 1
            if self.steps_left < 0:
                raise TooBigError
            state, events = step(world, move)
            groups[tuple([redact(event, self._seat) for event in events])].append(state)
        return groups


def _distinct(state: State) -> list[Action]:
    """One face-down slot stands for all, since every order of the cards is among the worlds."""
    moves = legal_in(state)
    blind = [move for move in moves if isinstance(move, Blind)]
    return [move for move in moves if move not in blind[1:]]
