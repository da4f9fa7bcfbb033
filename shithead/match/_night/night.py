"""A night as a value: its code, and the rounds played so far. All else follows from those."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from shithead.engine import SEED_BITS, Deal, Dice, put

from .code import NightCode
from .rules import OFFERS, draw_offers, rules_with, standing_after

HOUSE_SIZE = 8
PLAYER = 0
"""The player's seat."""
MOST_CROWNS = {1: 3, 2: 2, 3: 1}
"""The crown that ends a night, by its difficulty."""

# A night's code must give the same night in every release, so nothing from here on may change
# what is drawn: not these lists, and not the order in which the dice are thrown.
_SALT = 0x1A57_0DE5
_CASUAL = ("kai", "pip", "bea", "linnea", "dot", "nigel", "ravi")
"""Half of the house is drawn from these regulars, who sit down in this order."""
_STRONGEST = ("yuki", "gus", "idris", "ama")
"""These regulars are there every night."""
_COMPANY, _DECK, _OFFERS, _PICKER = range(4)
"""Each of these has a stream of dice to itself."""


class NightRound(NamedTuple):
    """A finished round of a night."""

    opponents: tuple[str, ...]
    """The regulars in the seats from 1."""
    picker: int
    pick: int
    """The index of `rule` among the offers."""
    rule: str
    shithead: int

    @property
    def sent_home(self) -> str | None:
        return None if self.shithead == PLAYER else self.opponents[self.shithead - 1]


@dataclass(frozen=True)
class Night:
    """`opponents`, `picker`, `deal` and `offers` are about the round that is to be played next."""

    code: NightCode
    attempt: int = 1
    """How many times the player has begun this code, this time included."""
    rounds: tuple[NightRound, ...] = ()
    given_up: bool = False

    @cached_property
    def company(self) -> tuple[str, ...]:
        """The regulars in the house, in the order in which they sit down."""
        dice = Dice(_SALT, self.code.difficulty, self.code.seed, _COMPANY)
        drawn = dice.shuffled(_CASUAL)[: HOUSE_SIZE - len(_STRONGEST)]
        return (*sorted(drawn, key=_CASUAL.index), *_STRONGEST)

    @property
    def gone_home(self) -> tuple[str, ...]:
        return tuple(each.sent_home for each in self.rounds if each.sent_home)

    @property
    def outlasted(self) -> int:
        return len(self.gone_home)

    @property
    def crowns(self) -> int:
        return len(self.rounds) - self.outlasted

    @property
    def most_crowns(self) -> int:
        return MOST_CROWNS[self.code.difficulty]

    @property
    def crowns_spared(self) -> int:
        return self.most_crowns - self.crowns

    @property
    def won(self) -> bool:
        return self.outlasted == HOUSE_SIZE

    @property
    def over(self) -> bool:
        return self.won or self.given_up or not self.crowns_spared

    @property
    def opponents(self) -> tuple[str, ...]:
        """A newcomer takes the chair of whoever went home, until there is nobody left to."""
        if not self.rounds:
            return self.company[:2]
        last = self.rounds[-1]
        if last.sent_home is None:
            return last.opponents
        if newcomer := self.newcomer:
            return put(last.opponents, last.shithead - 1, newcomer)
        return tuple(name for name in last.opponents if name != last.sent_home)

    @property
    def newcomer(self) -> str | None:
        """The regular who takes the chair that the last round left empty."""
        has_room = self.rounds and self.rounds[-1].sent_home and self.outlasted + 1 < HOUSE_SIZE
        return self.company[self.outlasted + 1] if has_room else None

    @property
    def standing(self) -> tuple[str, ...]:
        """The rules that stood in the last round, oldest first."""
        standing: tuple[str, ...] = ()
        for each in self.rounds:
            standing = standing_after(standing, each.rule)
        return standing

    @property
    def picker(self) -> int:
        """The seat that picks the next rule: the player's, unless they have just been crowned."""
        if not self.rounds or self.rounds[-1].shithead != PLAYER:
            return PLAYER
        return 1 + self._dice(_PICKER).below(len(self.opponents))

    def deal(self, pick: int | None = None) -> Deal:
        """The next round's cards, under the standing rules and the offer that was picked."""
        dice, players = self._dice(_DECK), 1 + len(self.opponents)
        # The dealer too follows from the seed alone, so that friends are dealt the same hands.
        seed, dealer = dice.below(1 << SEED_BITS), dice.below(players)
        return Deal.shuffled(rules_with(self.standing_with(pick)), players, dealer, seed)

    def standing_with(self, pick: int | None) -> tuple[str, ...]:
        return self.standing if pick is None else standing_after(self.standing, self.offers[pick])

    @cached_property
    def offers(self) -> tuple[str, ...]:
        deal, picker = self.deal(), self.picker
        # The player sees the offers, so they must not be drawn to suit an opponent's hidden hand.
        cards = deal.up(picker) + (deal.hand(PLAYER) if picker == PLAYER else ())
        held = {card.rank for card in cards}
        return draw_offers(self._dice(_OFFERS), self.standing, held, heads_up=deal.players == 2)

    def after(self, pick: int, shithead: int) -> Self:
        """The night one round on. Raises ValueError if that round could not have been played."""
        if self.over or pick not in range(OFFERS) or shithead > len(self.opponents):
            raise ValueError("this night has no such round")
        played = NightRound(self.opponents, self.picker, pick, self.offers[pick], shithead)
        return replace(self, rounds=(*self.rounds, played))

    def _dice(self, stream: int) -> Dice:
        return Dice(_SALT, self.code.difficulty, self.code.seed, stream, len(self.rounds))
