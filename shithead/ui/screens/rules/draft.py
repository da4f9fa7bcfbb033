"""House rules while they are being edited, which need not be playable yet."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from shithead._assets import ASSETS
from shithead.engine import (
    OPTIONS,
    POWER_OPTIONS,
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    RulesError,
    parse_rank,
)

Parts = dict[tuple[Rank | None, str], Any]
"""Values, by the rank that they belong to, if any, and their name."""

_FIRST_JOKER = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.TRANSPARENT)
_WHOLE_TABLE = (*(option.field for option in OPTIONS), "joker_names")


def _parts_of(rules: Rules) -> Parts:
    parts: Parts = {(None, field): getattr(rules, field) for field in _WHOLE_TABLE}
    for rank in Rank:
        power = rules.power(rank) if rank in rules.ranks else _FIRST_JOKER
        parts |= {(rank, field): getattr(power, field) for field, _, _ in POWER_OPTIONS}
        parts[rank, "may_finish"] = rank not in rules.forbidden_finish
        parts[rank, "follows"] = dict(rules.follows).get(rank)
    return parts


_OFF = _parts_of(Rules(four_burns=False))


class Saying(NamedTuple):
    """A rule as people say it."""

    name: str
    parts: Parts
    needs: Parts


@cache
def sayings() -> list[Saying]:
    entries = tomllib.loads((ASSETS / "sayings.toml").read_text("utf-8"))
    found = []
    for name, entry in entries.items():
        needs = dict(_read(entry.pop("needs", {})))
        found.append(Saying(name, dict(_read(entry)), needs))
    return found


def _read(entry: Mapping[str, Any], rank: Rank | None = None) -> Iterator[tuple[Any, Any]]:
    if rank is Rank.JOKER:
        # A joker does one job, so a saying replaces all that it did before.
        yield from (part for part in _OFF.items() if part[0][0] is rank)
    elif "pile" in entry:
        yield (rank, "follows"), None
    for key, value in entry.items():
        if isinstance(value, dict):
            yield from _read(value, parse_rank(key))
        elif isinstance(value, list):
            yield (rank, key), frozenset(map(parse_rank, value))
        else:
            usual = _OFF[rank, key]
            yield (rank, key), value if usual is None else type(usual)(value)


class Draft:
    def __init__(self, rules: Rules) -> None:
        self.parts = _parts_of(rules)
        self.rules = rules
        """The draft as it last was when it could be played."""
        self.fault: RulesError | None = None
        self._by_powers = replace(rules, follows=())

    @property
    def ranks(self) -> list[Rank]:
        return [rank for rank in Rank if rank is not Rank.JOKER or self.parts[None, "jokers"]]

    def set(self, rank: Rank | None, name: str, value: object) -> None:
        # A new effect on the pile would otherwise be hidden by the rank's row of the grid.
        self._change({(rank, name): value} | ({(rank, "follows"): None} if name == "pile" else {}))

    def says(self, saying: Saying) -> bool:
        return all(self.parts[key] == value for key, value in (saying.needs | saying.parts).items())

    def toggle(self, saying: Saying) -> None:
        off = {key: _OFF[key] for key in saying.parts}
        self._change(off if self.says(saying) else saying.needs | saying.parts)

    def toggle_follows(self, top: Rank, card: Rank) -> None:
        """A row that comes back to what the powers give is no longer a rule of its own."""
        row = self.rules.may_follow(top) ^ {card}
        self._change({(top, "follows"): None if row == self._by_powers.may_follow(top) else row})

    def is_editable(self, top: Rank, card: Rank) -> bool:
        """Whether a cell of the grid is the player's to set, and not a power's."""
        row, column = self.rules.traits(top), self.rules.traits(card)
        return not self.fault and row.open_to_follows and not column.named

    def _change(self, parts: Parts) -> None:
        self.parts |= parts
        try:
            self._keep_rows_in_step(self._built(), parts)
            rows = {rank: self.parts[rank, "follows"] for rank in self.ranks}
            follows = {top: set(row) & set(rows) for top, row in rows.items() if row is not None}
            self.rules, self.fault = replace(self._by_powers, follows=follows), None
        except RulesError as error:
            self.fault = error

    def _keep_rows_in_step(self, now: Rules, just_set: Parts) -> None:
        """A power given later reaches the rows of the grid that have been clicked on, too."""
        before, self._by_powers = self._by_powers, now
        for top in set(before.ranks) & set(now.ranks):
            if (row := self.parts[top, "follows"]) is not None and (top, "follows") not in just_set:
                old, new = before.may_follow(top), now.may_follow(top)
                self.parts[top, "follows"] = (frozenset(row) - (old - new)) | (new - old)

    def _built(self) -> Rules:
        """Return the rules that the parts come to, without the rows that were set in the grid."""
        parts, ranks = self.parts, self.ranks
        powers = (Power(r, **{f: parts[r, f] for f, _, _ in POWER_OPTIONS}) for r in ranks)
        return Rules(
            **{field: parts[None, field] for field in _WHOLE_TABLE},
            powers=tuple(powers),
            forbidden_finish=frozenset(rank for rank in ranks if not parts[rank, "may_finish"]),
        )
