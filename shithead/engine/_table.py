"""The few shapes that the true state and a seat's view have in common."""

from enum import Enum
from typing import TypeVar

from ._cards import Cards, without

_T = TypeVar("_T")

Slots = tuple[Cards, ...]
"""A player's face-up cards: for each slot, its cards from the bottom up."""

STALEMATE_REPEATS = 5
STALEMATE_ACTIONS = 200


class Phase(Enum):
    SETUP = "setup"
    PLAY = "play"
    OVER = "over"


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
