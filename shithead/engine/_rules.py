"""The rules as data. Nothing anywhere branches on a preset's name."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import product
from typing import Literal

from shithead._message import Message, MessageError

from ._cards import JOKER, ONE_DECK, Cards, Rank
from ._options import AfterPickUp, Option, Snapping, StartCard, Starter, option
from ._powers import BURN_COUNTS, TRAITS, Asks, Plays, Power, Traits, TurnEffect, fits, joint_traits

MIN_PLAYERS = 2
MAX_PLAYERS = 8

_NUMBERED = frozenset(Rank) - {Rank.JOKER}


class RulesError(MessageError, ValueError):
    """These rules cannot be played, or not with this table or pack. The message says why."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One table's rules. Two sets that play the same are equal, whatever their names.

    Raises RulesError for a set that no table could play.
    """

    name: str = field(default="House rules", compare=False)
    two_decks_from: int | None = option(6, "deal", *range(MIN_PLAYERS, MAX_PLAYERS + 1), None)
    jokers: int = option(0, "deal", 0, 1, 2)
    hand_size: int = option(3, "deal", 3, 4, 5, 6)
    table_slots: int = option(3, "deal", 3, 4, 5, 6)
    swapping: bool = option(True, "start")
    stack_doubles: bool = option(False, "start")
    starter: Starter = option(Starter.DEALERS_LEFT, "start", *Starter)
    shithead_starts: bool = option(False, "start")
    open_with_lowest: bool = option(False, "start")
    chance_card: bool = option(False, "turns")
    pick_up_by_choice: bool = option(False, "turns")
    face_up_sets: bool = option(True, "finish")
    pick_up_takes_face_up: bool = option(False, "finish")
    failed_blind_private: bool = option(False, "finish")
    forbidden_finish: frozenset[Rank] = frozenset()
    four_burns: bool = option(True, "burning")
    four_through_transparent: bool = option(False, "burning")
    first_out_wins: bool = option(False, "finish")
    powers: tuple[Power, ...] = ()
    face_up_cards: bool = option(True, "deal")
    dealt_to_hand: int | Literal["all"] | None = option(None, "deal", None, *range(3, 10), "all")
    start_card: StartCard = option(StartCard.NONE, "start", *StartCard)
    chance_by_choice: bool = option(False, "turns")
    after_pick_up: AfterPickUp = option(AfterPickUp.NEXT, "turns", *AfterPickUp)
    pick_up_takes_set: bool = option(False, "finish")
    hand_with_face_up: bool = option(False, "finish")
    burn_count: int = option(4, "burning", *BURN_COUNTS)
    set_on_anything: bool = option(False, "burning")
    add_drawn: bool = option(False, "turns")
    snap: Snapping = option(Snapping.NEVER, "turns", *Snapping)
    joker_names: frozenset[Rank] = _NUMBERED
    follows: Iterable[tuple[Rank, frozenset[Rank]]] | Mapping[Rank, Iterable[Rank]] = ()
    """What may be laid on a rank. It is kept as sorted pairs, which `dict` takes."""
    face_up_to_hand: bool = option(False, "finish")
    stack_on_others: bool = option(False, "start")
    strictly_higher: bool = option(False, "turns")

    def __post_init__(self) -> None:
        if len({power.rank for power in self.powers}) < len(self.powers):
            raise RulesError(Message("impossible.two_powers"))
        # One spelling for each set of rules, so that equality means "plays the same".
        special = sorted((p for p in self.powers if p.special), key=lambda p: p.rank)
        object.__setattr__(self, "powers", tuple(special))
        rows = sorted((top, frozenset(row)) for top, row in dict(self.follows).items())
        object.__setattr__(self, "follows", tuple(rows))
        object.__setattr__(self, "joker_names", frozenset(self.joker_names))
        if fault := next(self._faults(), None):
            raise RulesError(fault)

    def _faults(self) -> Iterator[Message]:
        owners = [(self, OPTIONS), *((power, POWER_OPTIONS) for power in self.powers)]
        for owner, options in owners:
            for name, _, values in options:
                numbers = [value for value in values if type(value) is int]
                if numbers and (value := getattr(owner, name)) not in values:
                    limits = {"low": min(numbers), "high": max(numbers)}
                    yield Message("impossible.range", option=name, value=value, **limits)
        joker = TRAITS[self.power(Rank.JOKER).pile]
        clashes = {
            "no_finish": self.forbidden_finish >= set(self.ranks),
            "joker_effect": self.jokers and joker.asks in (Asks.HIGHER, Asks.LOWER),
            "joker_order": self.jokers and self.power(Rank.JOKER).plays is not Plays.ON_ANYTHING,
            "no_names": joker.named and not self.joker_names,
            "joker_as_name": Rank.JOKER in self.joker_names,
            "dealt_too_few": isinstance(self.dealt_to_hand, int)
            and self.dealt_to_hand < self.hand_size,
            "start_card": self.start_card is not StartCard.NONE and self.open_with_lowest,
            "no_face_up": self.starter is Starter.LOWEST_FACE_UP and not self.face_up_cards,
            "snap_burn": self.snap is Snapping.TO_BURN and not self.four_burns,
            "set_burn": self.set_on_anything and not self.four_burns,
            "stack_on_others": self.stack_on_others and not self.stack_doubles,
        }
        yield from (Message(f"impossible.{name}") for name, clash in clashes.items() if clash)
        for power in self.powers:
            traits = TRAITS[power.pile]
            if traits.named and power.rank is not Rank.JOKER:
                yield Message("impossible.named", rank=power.rank)
            if (traits.named or traits.mirrors) and power.turn is not TurnEffect.NOTHING:
                yield Message("impossible.own_turn", rank=power.rank)
            if power.rank in dict(self.follows) and not traits.open_to_follows:
                yield Message("impossible.follows", rank=power.rank)

    def check_table(self, players: int) -> None:
        """Raise RulesError unless this many people can be dealt in."""
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise RulesError(
                Message("impossible.players", low=MIN_PLAYERS, high=MAX_PLAYERS, players=players)
            )
        if players not in self.table_sizes:
            needed, size = self._cards_needed(players), len(self.pack(players))
            raise RulesError(
                Message("impossible.too_few_cards", players=players, needed=needed, size=size)
            )

    def pack(self, players: int) -> Cards:
        """Every card used at a table of this size, unshuffled."""
        two = self.two_decks_from is not None and players >= self.two_decks_from
        return (ONE_DECK + (JOKER,) * self.jokers) * (2 if two else 1)

    def power(self, rank: Rank) -> Power:
        return self._powers[rank]

    def traits(self, rank: Rank) -> Traits:
        return self._traits[rank]

    def cards_to_burn(self, rank: Rank) -> int:
        """How many of this rank burn the pile, where any number does."""
        return self._powers[rank].burn_count or self.burn_count

    def may_follow(self, top: Rank | None, lower: bool = False) -> frozenset[Rank]:
        """The ranks that can be laid on `top`, or on an empty pile. `lower` is a call on `top`.

        A transparent `top` is taken alone here. `may_follow_through` adds what lies beneath it.
        """
        return self._followers[top, lower]

    def may_follow_through(self, top: Rank, beneath: frozenset[Rank]) -> frozenset[Rank]:
        """The ranks that can be laid on a transparent `top`, out of those that fit `beneath` it."""
        return self._with_named_joker(self.may_follow(top) & beneath)

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in the pack, rising."""
        return tuple(rank for rank in Rank if self.jokers or rank is not Rank.JOKER)

    @cached_property
    def table_sizes(self) -> tuple[int, ...]:
        """The numbers of players that the pack is large enough for, rising. Never empty."""
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        return tuple(size for size in sizes if self._cards_needed(size) <= len(self.pack(size)))

    @cached_property
    def lowest_first(self) -> tuple[Rank, ...]:
        """The order that finds a "lowest card": ranks that play on anything count last."""
        return tuple(sorted(self.ranks, key=lambda rank: self.power(rank).wild))

    @cached_property
    def transparent(self) -> frozenset[Rank]:
        return frozenset(p.rank for p in self.powers if TRAITS[p.pile].transparent)

    def _cards_needed(self, players: int) -> int:
        whole_pack = self.dealt_to_hand == "all"
        hand = self.dealt_to_hand if isinstance(self.dealt_to_hand, int) else self.hand_size
        kept_back = whole_pack and self.start_card is not StartCard.NONE
        return players * (hand + self.table_slots * (1 + self.face_up_cards)) + kept_back

    @cached_property
    def _powers(self) -> dict[Rank, Power]:
        return {rank: Power(rank) for rank in Rank} | {p.rank: p for p in self.powers}

    @cached_property
    def _traits(self) -> dict[Rank, Traits]:
        return {rank: joint_traits(power) for rank, power in self._powers.items()}

    @cached_property
    def _followers(self) -> dict[tuple[Rank | None, bool], frozenset[Rank]]:
        """The ranks that fit, for each rank on top and whether it was called lower."""
        table: dict[tuple[Rank | None, bool], frozenset[Rank]] = {}
        table[None, False], rows = frozenset(self.ranks), dict(self.follows)
        for top, lower in product(self.ranks, (False, True)):
            asks = Asks.LOWER if lower else self._traits[top].asks
            if asks is Asks.HIGHER and self.strictly_higher and not self._traits[top].calls:
                asks = Asks.STRICTLY_HIGHER
            usual = (rank for rank in self.ranks if fits(self.power(rank), self.power(top), asks))
            row = frozenset(rows.get(top, usual)).intersection(self.ranks)
            table[top, lower] = self._with_named_joker(row)
        return table

    def _with_named_joker(self, fitting: frozenset[Rank]) -> frozenset[Rank]:
        """A joker that must be named fits exactly where one of its names does."""
        if not (self.jokers and self._traits[Rank.JOKER].named):
            return fitting
        return fitting | {Rank.JOKER} if fitting & self.joker_names else fitting - {Rank.JOKER}


OPTIONS, POWER_OPTIONS = (
    tuple(Option(each.name, **each.metadata) for each in fields(kind) if each.metadata)
    for kind in (Rules, Power)
)
"""Every field that is one choice from a list. The rest hold ranks, or the name."""
