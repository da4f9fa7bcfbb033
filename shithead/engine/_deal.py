"""Everything that fixes a round before anyone acts."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from shithead._message import Message

from ._cards import Card, Cards
from ._options import StartCard
from ._random import Dice
from ._rules import Rules, RulesError
from ._table import Slots


@dataclass(frozen=True, slots=True)
class Deal:
    """`deck` is the whole pack in dealing order. `later` is true after a match's first round.

    Raises RulesError if the table, the dealer or the deck does not suit the rules.
    """

    rules: Rules
    players: int
    dealer: int
    deck: Cards
    later: bool = False

    def __post_init__(self) -> None:
        check_seats(self.rules, self.players, self.dealer)
        pack, deck = Counter(self.rules.pack(self.players)), Counter(self.deck)
        if pack != deck:
            missing, spare = _listed(pack - deck), _listed(deck - pack)
            fault = "mixed" if missing and spare else "short" if missing else "long"
            sizes = {"count": deck.total(), "size": pack.total()}
            raise RulesError(
                Message(f"impossible.deck_{fault}", missing=missing, spare=spare, **sizes)
            )

    @classmethod
    def shuffled(
        cls, rules: Rules, players: int, dealer: int, seed: int, *, later: bool = False
    ) -> Self:
        """The same seed gives the same deck everywhere, in every release."""
        return cls(rules, players, dealer, Dice(seed).shuffled(rules.pack(players)), later)

    @property
    def order(self) -> tuple[int, ...]:
        """The seats from the dealer's left."""
        return tuple((self.dealer + 1 + step) % self.players for step in range(self.players))

    @property
    def stock(self) -> Cards:
        """What is left after dealing, top first."""
        return self.deck[self._cards_dealt :]

    def down(self, seat: int) -> Cards:
        return self._dealt(seat)[: self.rules.table_slots]

    def up(self, seat: int) -> Cards:
        return self._dealt(seat)[self.rules.table_slots : self._table_cards]

    def hand(self, seat: int) -> Cards:
        return tuple(sorted(self._dealt(seat)[self._table_cards :]))

    @property
    def _table_cards(self) -> int:
        return self.rules.table_slots * (1 + self.rules.face_up_cards)

    @property
    def _cards_dealt(self) -> int:
        if (hand := self.rules.dealt_to_hand or self.rules.hand_size) == "all":
            return len(self.deck) - (self.rules.start_card is not StartCard.NONE)
        return self.players * (self._table_cards + int(hand))

    def _dealt(self, seat: int) -> Cards:
        return self.deck[(seat - self.dealer - 1) % self.players : self._cards_dealt : self.players]


def slots_of(deal: Deal, seat: int) -> Slots:
    return tuple((card,) for card in deal.up(seat)) or ((),) * deal.rules.table_slots


def check_seats(rules: Rules, players: int, dealer: int) -> None:
    rules.check_table(players)
    if not 0 <= dealer < players:
        raise RulesError(Message("impossible.dealer", last=players - 1, dealer=dealer))


def _listed(cards: Counter[Card]) -> str:
    names = [str(card) for card in sorted(cards)]
    return " ".join(names if len(names) <= 8 else [*names[:8], "..."])
