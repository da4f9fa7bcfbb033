"""Cards are values: with two decks, equal cards cannot be told apart."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from shithead._message import Message


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15

    @property
    def code(self) -> str:
        """The rank as files spell it: `9`, `T`, `JK`."""
        return "JK" if self is Rank.JOKER else "23456789TJQKA"[self - 2]

    @property
    def word(self) -> str:
        """The rank as players say it: `9`, `10`, `Queen`."""
        return str(self.value) if self <= Rank.TEN else self.name.title()


class Suit(IntEnum):
    """The suits are listed in the order that breaks a tie for the lowest card."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3
    NONE = 4


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return "JK" if self.rank is Rank.JOKER else self.rank.code + "CDHS"[self.suit]

    def __repr__(self) -> str:
        return f"<{self}>"


Cards = tuple[Card, ...]

JOKER = Card(Rank.JOKER, Suit.NONE)
ONE_DECK: Cards = tuple(
    Card(rank, suit)
    for rank in Rank
    for suit in Suit
    if rank is not Rank.JOKER and suit is not Suit.NONE
)


def adding(held: Cards, cards: Cards) -> Cards:
    """Hands are kept sorted, so their order never tells when a card arrived."""
    return tuple(sorted(held + cards))


def without(held: Cards, cards: Iterable[Card]) -> Cards:
    """Remove one copy of each card. Raises ValueError if one is not held."""
    rest = list(held)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def set_of(rank: Rank, count: int) -> Message:
    """Cards of one rank as they are said, such as "three 9s"."""
    return Message("cards", rank=rank, count=count)


def sets_in(cards: Iterable[Card]) -> list[Message]:
    """Any cards as they are said: one set for each rank, with the lowest rank first."""
    counts = Counter(sorted(card.rank for card in cards))
    return [set_of(rank, count) for rank, count in counts.items()]
