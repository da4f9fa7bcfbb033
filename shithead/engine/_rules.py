"""The rules as data. Nothing anywhere branches on a preset's name."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from shithead._wording import say

from ._cards import JOKER, ONE_DECK, Cards, Rank

MIN_PLAYERS = 2
MAX_PLAYERS = 8


class RulesError(ValueError):
    """These rules cannot be played, or not with this table or pack. The message says why."""


class Plays(Enum):
    """When a rank may be laid."""

    IN_ORDER = "in-order"
    ON_ANYTHING = "on-anything"
    NOT_ON_LOWER = "on-anything-but-lower"


class PileEffect(Enum):
    NOTHING = "nothing"
    RESET = "reset"
    BURN = "burn"
    LOWER = "lower"
    TRANSPARENT = "transparent"
    BASTARD = "bastard"


class TurnEffect(Enum):
    NOTHING = "nothing"
    REVERSE = "reverse"
    SKIP = "skip"
    AGAIN = "again"


class Starter(Enum):
    LOWEST_CARD = "lowest-card"
    DEALERS_LEFT = "dealers-left"
    FIRST_THREE = "first-three"


@dataclass(frozen=True, slots=True)
class Power:
    """What one rank does. `Power(rank)` is an ordinary rank."""

    rank: Rank
    plays: Plays = Plays.IN_ORDER
    pile: PileEffect = PileEffect.NOTHING
    turn: TurnEffect = TurnEffect.NOTHING

    @property
    def special(self) -> bool:
        return self != Power(self.rank)

    @property
    def wild(self) -> bool:
        """Whether it can be laid out of order."""
        return self.plays is not Plays.IN_ORDER


_JOKER_EFFECTS = (PileEffect.RESET, PileEffect.BURN, PileEffect.TRANSPARENT, PileEffect.BASTARD)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One table's rules. Two sets that play the same are equal, whatever their names.

    Raises RulesError for a set that no table could play.
    """

    name: str = field(default="House rules", compare=False)
    two_decks_from: int | None = 6
    jokers: int = 0
    hand_size: int = 3
    table_slots: int = 3
    swapping: bool = True
    stack_doubles: bool = False
    starter: Starter = Starter.DEALERS_LEFT
    shithead_starts: bool = False
    open_with_lowest: bool = False
    chance_card: bool = False
    pick_up_by_choice: bool = False
    face_up_sets: bool = True
    pick_up_takes_face_up: bool = False
    failed_blind_private: bool = False
    forbidden_finish: frozenset[Rank] = frozenset()
    four_burns: bool = True
    four_through_transparent: bool = False
    first_out_wins: bool = False
    powers: tuple[Power, ...] = ()

    def __post_init__(self) -> None:
        if len({power.rank for power in self.powers}) < len(self.powers):
            raise RulesError("a rank is given two powers")
        # One spelling for each set of rules, so that equality means "plays the same".
        special = sorted((p for p in self.powers if p.special), key=lambda p: p.rank)
        object.__setattr__(self, "powers", tuple(special))
        self._check()

    def _check(self) -> None:
        for option, value, low, high in (
            ("two_decks_from", self.two_decks_from, MIN_PLAYERS, MAX_PLAYERS),
            ("jokers", self.jokers, 0, 2),
            ("hand_size", self.hand_size, 3, 5),
            ("table_slots", self.table_slots, 3, 4),
        ):
            if value is not None and not low <= value <= high:
                raise RulesError(f"{option} must be {low} to {high}, not {value}")
        if self.forbidden_finish >= set(self.ranks):
            raise RulesError(say("impossible.no_finish"))
        joker = self.power(Rank.JOKER)
        if self.jokers and joker.pile not in _JOKER_EFFECTS:
            raise RulesError(say("impossible.joker_effect"))
        if self.jokers and joker.plays is not Plays.ON_ANYTHING:
            raise RulesError(say("impossible.joker_order"))

    def check_table(self, players: int) -> None:
        """Raise RulesError unless this many people can be dealt in."""
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise RulesError(f"a table has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
        if players not in self.table_sizes:
            needed, size = players * self._cards_each, len(self.pack(players))
            raise RulesError(
                say("impossible.too_few_cards", players=players, needed=needed, size=size)
            )

    def pack(self, players: int) -> Cards:
        """Every card used at a table of this size, unshuffled."""
        two = self.two_decks_from is not None and players >= self.two_decks_from
        return (ONE_DECK + (JOKER,) * self.jokers) * (2 if two else 1)

    def power(self, rank: Rank) -> Power:
        return self._powers[rank]

    def may_follow(self, top: Rank | None) -> frozenset[Rank]:
        """The ranks that can be laid on `top`, or on an empty pile."""
        return self._followers[top]

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in the pack, rising."""
        return tuple(rank for rank in Rank if self.jokers or rank is not Rank.JOKER)

    @cached_property
    def table_sizes(self) -> tuple[int, ...]:
        """The numbers of players that the pack is large enough for, rising. Never empty."""
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        return tuple(size for size in sizes if size * self._cards_each <= len(self.pack(size)))

    @cached_property
    def lowest_first(self) -> tuple[Rank, ...]:
        """The order that finds a "lowest card": ranks that play on anything count last."""
        return tuple(sorted(self.ranks, key=lambda rank: self.power(rank).wild))

    @cached_property
    def transparent(self) -> frozenset[Rank]:
        return frozenset(p.rank for p in self.powers if p.pile is PileEffect.TRANSPARENT)

    @property
    def _cards_each(self) -> int:
        return self.hand_size + 2 * self.table_slots

    @cached_property
    def _powers(self) -> dict[Rank, Power]:
        return {rank: Power(rank) for rank in Rank} | {p.rank: p for p in self.powers}

    @cached_property
    def _followers(self) -> dict[Rank | None, frozenset[Rank]]:
        table: dict[Rank | None, frozenset[Rank]] = {None: frozenset(self.ranks)}
        for top in self.ranks:
            table[top] = frozenset(r for r in self.ranks if _fits(self.power(r), self.power(top)))
        return table


def _fits(card: Power, top: Power) -> bool:
    if top.pile is PileEffect.BASTARD:
        return card.rank is top.rank
    if top.pile is PileEffect.LOWER:
        return card.plays is Plays.ON_ANYTHING if card.wild else card.rank <= top.rank
    return top.pile is not PileEffect.NOTHING or card.wild or card.rank >= top.rank
