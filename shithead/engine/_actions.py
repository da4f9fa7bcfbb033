"""What a player can choose to do. Drawing and burning are consequences, not actions."""

from dataclasses import dataclass

from ._cards import Card, Cards, Rank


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
    other: int | None = None
    """The seat that has `up_card`, if that is another player's."""

    def __post_init__(self) -> None:
        # Naming one's own seat is the same action as naming none, and must compare equal to it.
        if self.other == self.seat:
            object.__setattr__(self, "other", None)

    @property
    def owner(self) -> int:
        """The seat that has `up_card`."""
        return self.seat if self.other is None else self.other


@dataclass(frozen=True, slots=True)
class Ready:
    seat: int


@dataclass(frozen=True, slots=True)
class Play:
    """Lay hand cards, face-up cards, or where the rules allow it both, in this order."""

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
    more: Cards = ()
    """Further face-up cards of that rank, where a set may be taken."""

    @property
    def taken(self) -> Cards:
        return () if self.up_card is None else (self.up_card, *self.more)


@dataclass(frozen=True, slots=True)
class Concede:
    seat: int


@dataclass(frozen=True, slots=True)
class Add:
    """Throw cards that were just drawn onto one's own play."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Snap:
    """Continue the run of equal cards on the pile, whoever's turn it is."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Name:
    """Say what the jokers just laid are."""

    seat: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Call:
    seat: int
    lower: bool


@dataclass(frozen=True, slots=True)
class Aim:
    """Say who plays next."""

    seat: int
    target: int


Action = (
    Swap | Stack | Ready | Play | Chance | Blind | PickUp | Concede | Add | Snap | Name | Call | Aim
)
