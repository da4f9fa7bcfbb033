"""What a reason is made of: clauses, and the players, cards and moves that they speak of."""

from collections.abc import Iterable
from typing import NamedTuple

from shithead._message import Message
from shithead.engine.for_bots import (
    Action,
    Add,
    Aim,
    Call,
    Card,
    Chance,
    Name,
    PickUp,
    Play,
    Snap,
    set_of,
)

from ._outlook import Future, Witness


class Who(NamedTuple):
    """Stands in a message for a player's name, which the bots do not know."""

    seat: int


class NamedCard(NamedTuple):
    """A card that a reason speaks of, and the seat that has it. The pile's seat is None."""

    seat: int | None
    card: Card


def always(future: Future) -> int:
    return 1


class Clause(NamedTuple):
    message: Message
    cards: tuple[NamedCard, ...] = ()
    witness: Witness = always


def named(seat: int | None, cards: Iterable[Card]) -> tuple[NamedCard, ...]:
    return tuple(NamedCard(seat, card) for card in cards)


def move_as_cause(move: Action | None) -> Message:
    """A move in the words that follow "after", such as `two 8s` or `picking up`."""
    match move:
        case Play() | Add() | Snap():
            return set_of(move.cards[0].rank, len(move.cards))
        case PickUp(up_card=None):
            return Message("after.pick_up")
        case PickUp():
            return Message("after.pick_up_with", rank=move.taken[0].rank, count=len(move.taken))
        case Name():
            return Message("after.name", rank=move.rank)
        case Call():
            return Message("after.call_lower" if move.lower else "after.call_higher")
        case Aim():
            return Message("after.aim", name=Who(move.target))
        case Chance():
            return Message("after.chance")
    return Message("after.let_go" if move is None else "after.blind")
