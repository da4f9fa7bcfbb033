"""What a player can choose to do. Drawing and burning are consequences, not actions."""

from dataclasses import dataclass

from ._cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Swap:
    seat: int
    hand_card: Card
    up_card: Card


@dataclass(frozen=True, slots=True)
class Stack:
    """Lay `hand_card` on the face-up slot that holds `up_card`."""

    seat: int
    hand_card: Card
    up_card: Card


@dataclass(frozen=True, slots=True)
class Ready:
    seat: int


@dataclass(frozen=True, slots=True)
class Play:
    """Lay hand cards or face-up cards, in this order."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Chance:
    seat: int


@dataclass(frozen=True, slots=True)
class Blind:
    seat: int
    slot: int


@dataclass(frozen=True, slots=True)
class PickUp:
    """Take the pile, and `up_card` too where the rules ask for a face-up card."""

    seat: int
    up_card: Card | None = None


@dataclass(frozen=True, slots=True)
class Concede:
    seat: int


Action = Swap | Stack | Ready | Play | Chance | Blind | PickUp | Concede
