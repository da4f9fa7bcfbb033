"""The whole truth about a round at one moment. Bots and the screen get a View instead."""

from typing import NamedTuple

from ._cards import Card, Cards, Rank
from ._deal import Deal, slots_of
from ._events import Ending
from ._table import Declaring, Laid, Phase, PileMarks, Slots

Position = tuple[int, int, tuple[Rank, ...], tuple[tuple[Rank, ...], ...], PileMarks]
"""What must recur for a stalemate: seat to move, direction, the pile, the hands, the marks."""


class Seat(NamedTuple):
    hand: Cards
    up: Slots
    down: tuple[Card | None, ...]
    ready: bool = False

    @property
    def card_count(self) -> int:
        return len(self.hand) + sum(map(len, self.up)) + len(self.down) - self.down.count(None)


class State(NamedTuple):
    """The whole table, hidden cards included. Read it by field name, since fields may be added."""

    deal: Deal
    seats: tuple[Seat, ...]
    stock: Cards
    pile: Cards = ()
    burned: Cards = ()
    phase: Phase = Phase.SETUP
    turn: int | None = None
    direction: int = 1
    opening: bool = False
    out: tuple[int, ...] = ()
    shithead: int | None = None
    ending: Ending | None = None
    since_progress: tuple[Position, ...] = ()
    marks: PileMarks = ()
    """The names and the lower calls on the pile, which `fitting_ranks` and the like need too."""
    last: Laid | None = None
    declaring: Declaring | None = None


def start(deal: Deal) -> State:
    """The table just after dealing."""
    seats = tuple(
        Seat(deal.hand(seat), slots_of(deal, seat), deal.down(seat)) for seat in range(deal.players)
    )
    return State(deal, seats, deal.stock)
