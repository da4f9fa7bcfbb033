"""The rules as data. Nothing anywhere branches on a preset's name."""

from dataclasses import dataclass, field, fields
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from shithead._message import Message, MessageError

from ._cards import JOKER, ONE_DECK, Cards, Rank
from ._powers import TRAITS, Asks, Plays, Power, Traits, fits, joint_traits

MIN_PLAYERS = 2
MAX_PLAYERS = 8


class RulesError(MessageError, ValueError):
    """These rules cannot be played, or not with this table or pack. The message says why."""


class Starter(Enum):
    LOWEST_CARD = "lowest-card"
    DEALERS_LEFT = "dealers-left"
    FIRST_THREE = "first-three"


class Option(NamedTuple):
    """A field of Rules or of Power. The editor, the files and deal codes all work from these."""

    field: str
    topic: str
    """The editor's tab."""
    values: tuple[Any, ...]


def _option(default: object, topic: str, *values: object) -> Any:
    """Deal codes hold an option's place and its value's, so new ones go at the end."""
    return field(default=default, metadata={"topic": topic, "values": values or (False, True)})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One table's rules. Two sets that play the same are equal, whatever their names.

    Raises RulesError for a set that no table could play.
    """

    name: str = field(default="House rules", compare=False)
    two_decks_from: int | None = _option(6, "deal", *range(MIN_PLAYERS, MAX_PLAYERS + 1), None)
    jokers: int = _option(0, "deal", 0, 1, 2)
    hand_size: int = _option(3, "deal", 3, 4, 5)
    table_slots: int = _option(3, "deal", 3, 4)
    swapping: bool = _option(True, "start")
    stack_doubles: bool = _option(False, "start")
    starter: Starter = _option(Starter.DEALERS_LEFT, "start", *Starter)
    shithead_starts: bool = _option(False, "start")
    open_with_lowest: bool = _option(False, "start")
    chance_card: bool = _option(False, "turns")
    pick_up_by_choice: bool = _option(False, "turns")
    face_up_sets: bool = _option(True, "finish")
    pick_up_takes_face_up: bool = _option(False, "finish")
    failed_blind_private: bool = _option(False, "finish")
    forbidden_finish: frozenset[Rank] = frozenset()
    four_burns: bool = _option(True, "turns")
    four_through_transparent: bool = _option(False, "turns")
    first_out_wins: bool = _option(False, "finish")
    powers: tuple[Power, ...] = ()

    def __post_init__(self) -> None:
        if len({power.rank for power in self.powers}) < len(self.powers):
            raise RulesError(Message("impossible.two_powers"))
        # One spelling for each set of rules, so that equality means "plays the same".
        special = sorted((p for p in self.powers if p.special), key=lambda p: p.rank)
        object.__setattr__(self, "powers", tuple(special))
        self._check()

    def _check(self) -> None:
        for name, _, values in OPTIONS:
            numbers = [value for value in values if type(value) is int]
            if numbers and (value := getattr(self, name)) not in values:
                low, high = min(numbers), max(numbers)
                raise RulesError(
                    Message("impossible.range", option=name, low=low, high=high, value=value)
                )
        if self.forbidden_finish >= set(self.ranks):
            raise RulesError(Message("impossible.no_finish"))
        joker = self.power(Rank.JOKER)
        if self.jokers and TRAITS[joker.pile].asks in (Asks.HIGHER, Asks.LOWER):
            raise RulesError(Message("impossible.joker_effect"))
        if self.jokers and joker.plays is not Plays.ON_ANYTHING:
            raise RulesError(Message("impossible.joker_order"))

    def check_table(self, players: int) -> None:
        """Raise RulesError unless this many people can be dealt in."""
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise RulesError(
                Message("impossible.players", low=MIN_PLAYERS, high=MAX_PLAYERS, players=players)
            )
        if players not in self.table_sizes:
            needed, size = players * self._cards_each, len(self.pack(players))
            raise RulesError(
                Message("impossible.too_few_cards", players=players, needed=needed, size=size)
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
        return frozenset(p.rank for p in self.powers if TRAITS[p.pile].transparent)

    @property
    def _cards_each(self) -> int:
        return self.hand_size + 2 * self.table_slots

    @cached_property
    def _powers(self) -> dict[Rank, Power]:
        return {rank: Power(rank) for rank in Rank} | {p.rank: p for p in self.powers}

    @cached_property
    def _traits(self) -> dict[Rank, Traits]:
        return {rank: joint_traits(power) for rank, power in self._powers.items()}

    @cached_property
    def _followers(self) -> dict[Rank | None, frozenset[Rank]]:
        table: dict[Rank | None, frozenset[Rank]] = {None: frozenset(self.ranks)}
        for top in self.ranks:
            table[top] = frozenset(r for r in self.ranks if fits(self.power(r), self.power(top)))
        return table


def traits_of(rules: Rules, rank: Rank) -> Traits:
    return rules._traits[rank]


OPTIONS = tuple(Option(each.name, **each.metadata) for each in fields(Rules) if each.metadata)
"""The fields of Rules, other than `name`, `powers` and `forbidden_finish`."""
POWER_OPTIONS = tuple(
    Option(each.name, "cards", tuple(type(each.default)))  # type: ignore[arg-type]
    for each in fields(Power)[1:]
)
