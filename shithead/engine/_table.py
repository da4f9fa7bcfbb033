"""The few shapes that the true state and a seat's view have in common."""

from enum import Enum
from typing import Any, NamedTuple, TypeVar

from ._cards import Cards, Rank, without

_T = TypeVar("_T")

Slots = tuple[Cards, ...]
"""A player's face-up cards: for each slot, its cards from the bottom up."""

STALEMATE_REPEATS = 5
STALEMATE_ACTIONS = 200


class Phase(Enum):
    SETUP = "setup"
    PLAY = "play"
    OVER = "over"


class Declaration(Enum):
    NAME = "name"
    CALL = "call"
    AIM = "aim"


class Declaring(NamedTuple):
    """What the seat to move must say before anything else can happen."""

    kind: Declaration
    progress: bool
    """Whether the play that is being declared has put off a stalemate."""
    jokers: Cards = ()
    """The jokers that have been laid, and that join the pile once they are named."""


class PileMark(NamedTuple):
    """What was declared of one card in the pile."""

    pile_index: int
    name: Rank | None = None
    lower: bool = False


PileMarks = tuple[PileMark, ...]


class Laid(NamedTuple):
    """The play on top of the pile, with any cards added to it."""

    seat: int
    size: int
    over: int | None
    """The seat that laid the card under this play."""
    drawn: Cards = ()
    """The cards last drawn after this play. In another seat's View this is empty."""


def laid_on(last: Laid | None, seat: int, size: int) -> Laid:
    return Laid(seat, size, None if last is None else last.seat)


def marking(marks: PileMarks, indexes: range, **declared: Any) -> PileMarks:
    known = {mark.pile_index: mark for mark in marks}
    for index in indexes:
        known[index] = known.get(index, PileMark(index))._replace(**declared)
    return tuple(known.values())


def put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def lifting(up: Slots, cards: Cards, slots: tuple[int, ...]) -> Slots:
    """The face-up cards after each card has left its slot."""
    for card, slot in zip(cards, slots, strict=True):
        up = put(up, slot, without(up[slot], (card,)))
    return up


def others_in_order(seat: int, direction: int, players: int, out: tuple[int, ...]) -> list[int]:
    """The other players still in, from the one after `seat`."""
    around = [(seat + direction * steps) % players for steps in range(1, players)]
    return [other for other in around if other not in out] if out else around
