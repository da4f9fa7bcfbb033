"""The shape of a match file. docs/file-format.md describes it for people."""

from dataclasses import fields
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from shithead.engine import PileEffect, Plays, Power, Rules, RulesError, Starter, TurnEffect
from shithead.engine.internal import parse_rank
from shithead.match.internal import MAX_NAME

FORMAT = 1
SUFFIX = ".shithead"
MAX_BYTES = 8 << 20

_UNNAMED = "House rules"
_Round = TypeVar("_Round")
_PLAIN_OPTIONS = [f.name for f in fields(Rules) if f.name not in ("forbidden_finish", "powers")]


class PowerEntry(Struct, omit_defaults=True):
    plays: Plays = Plays.IN_ORDER
    pile: PileEffect = PileEffect.NOTHING
    turn: TurnEffect = TurnEffect.NOTHING


class RulesEntry(Struct, kw_only=True):
    """Options have no defaults, so a misspelt one is noticed. One added later must have one."""

    name: str = _UNNAMED
    two_decks_from: int | None
    jokers: int
    hand_size: int
    table_slots: int
    swapping: bool
    stack_doubles: bool
    starter: Starter
    shithead_starts: bool
    open_with_lowest: bool
    chance_card: bool
    pick_up_by_choice: bool
    face_up_sets: bool
    pick_up_takes_face_up: bool
    failed_blind_private: bool
    forbidden_finish: list[str]
    four_burns: bool
    four_through_transparent: bool
    first_out_wins: bool
    powers: dict[str, PowerEntry]

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(
            **_plain_options(rules),
            forbidden_finish=[rank.code for rank in sorted(rules.forbidden_finish)],
            powers={p.rank.code: PowerEntry(p.plays, p.pile, p.turn) for p in rules.powers},
        )

    def rules(self) -> Rules:
        """Raises RulesError or NotationError."""
        if len(self.name) > MAX_NAME:
            raise RulesError(f"their name has {len(self.name)} characters; the limit is {MAX_NAME}")
        options = _plain_options(self)
        options["name"] = self.name.strip() or _UNNAMED
        return Rules(
            **options,
            forbidden_finish=frozenset(map(parse_rank, self.forbidden_finish)),
            powers=tuple(
                Power(parse_rank(rank), p.plays, p.pile, p.turn) for rank, p in self.powers.items()
            ),
        )


def _plain_options(source: Rules | RulesEntry) -> dict[str, Any]:
    return {name: getattr(source, name) for name in _PLAIN_OPTIONS}


class PlayerEntry(Struct, omit_defaults=True):
    name: str
    person: bool = False
    bot: str | None = None


class ResultEntry(Struct):
    shithead: int
    out: tuple[int, ...]


# Ids, titles, dates and results are typed `object` below: play does not depend on them, so one
# that another program wrote in its own way is passed over instead of stopping the load.


class RoundEntry(Struct, omit_defaults=True, kw_only=True):
    id: object = None
    dealer: int
    later: bool = False
    code: str | None = None
    assisted: bool = False
    repeated: bool = False
    ended: object = None
    result: object = None
    digest: str | None = None
    deck: list[str]
    actions: list[str]
    undone: list[str] = []


class MatchEntry(Struct, Generic[_Round], omit_defaults=True, kw_only=True):
    """Generic, so that the writer can splice in rounds that it has already encoded."""

    format: int
    id: object = None
    title: object = ""
    created: object = None
    updated: object = None
    received: object = None
    imported: bool = False
    planned_rounds: int | None = None
    bot_seed: int | None = None
    rules: str | RulesEntry
    players: list[PlayerEntry]
    rounds: list[_Round]


class FormatEntry(Struct):
    """Read first, since a newer format may have changed everything else."""

    format: int
