"""The Trail: a journey of stops, each a short match with its own place, people and rules."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Self

import msgspec
from msgspec import Struct

from shithead._assets import asset_text
from shithead.engine import PRESETS
from shithead.text import say

from ._match import Match, Player, recorded_placing, regular
from ._mode import Mode

THROUGH = "through"
"""The stamp for getting through. The others are named after their feats."""


class Feat(Struct, forbid_unknown_fields=True):
    deed: str
    at_least: int = 0
    at_most: int | None = None

    def is_met(self, deeds: Mapping[str, int]) -> bool:
        done = deeds.get(self.deed, 0)
        return done >= self.at_least and (self.at_most is None or done <= self.at_most)


class Stop(Struct, forbid_unknown_fields=True):
    on_map: tuple[int, int]
    rules: str
    regulars: tuple[str, ...]
    feats: dict[str, Feat]
    free: bool = False
    """Whether free play has its place from the start."""
    rounds: int = 1
    need: int = 1
    """How many of the rounds must go well."""
    worst_placing: int | None = None
    """The worst placing that counts as going well. By default any escape does."""

    def went_well(self, placing: int) -> bool:
        return placing <= (self.worst_placing or len(self.regulars))

    def verdict(self, placings: Iterable[int]) -> bool | None:
        """Whether those placings, one for each round so far, get through. None if it is open."""
        well = list(map(self.went_well, placings))
        if sum(well) >= self.need:
            return True
        return False if well.count(False) > self.rounds - self.need else None

    def feats_in(self, deeds: Mapping[str, int], placing: int) -> Iterator[str]:
        """A feat needs an escape too, or conceding at once would be never picking up."""
        if placing <= len(self.regulars):
            yield from (name for name, feat in self.feats.items() if feat.is_met(deeds))

    def goal_in_words(self) -> str:
        aim = {None: "escape", 1: "first"}.get(self.worst_placing, "placing")
        span = "once" if self.rounds == 1 else "each" if self.need == self.rounds else "some"
        return say(
            f"goal.{aim}_{span}", placing=self.worst_placing, count=self.need, of=self.rounds
        )

    def feat_in_words(self, name: str) -> str:
        feat = self.feats[name]
        if feat.at_most is None:
            return say(f"deed.{feat.deed}", count=feat.at_least)
        return say(f"deed.{'few' if feat.at_most else 'no'}_{feat.deed}", count=feat.at_most)


class Trail(Struct, forbid_unknown_fields=True):
    backs: dict[str, int]
    """The stamps that each card back takes."""
    stops: dict[str, Stop]
    """The stops in order, by the names of their places."""


@cache
def trail() -> Trail:
    return msgspec.convert(tomllib.loads(asset_text("trail.toml")), Trail)


class TrailMode(Mode):
    name = "trail"

    @classmethod
    def at(cls, place: str, you: Player, seed: int | None = None) -> Self:
        stop = trail().stops[place]
        players = [you, *map(regular, stop.regulars)]
        match = Match.new(players, PRESETS[stop.rules], planned_rounds=stop.rounds, seed=seed)
        return cls(match, place)

    @classmethod
    def suits(cls, match: Match, detail: str) -> bool:
        return detail in trail().stops and match.people == (0,)

    @property
    def place(self) -> str:
        return self.detail

    @property
    def stop(self) -> Stop:
        return trail().stops[self.detail]

    @property
    def verdict(self) -> bool | None:
        return self.stop.verdict(self.placings)

    @property
    def placings(self) -> list[int]:
        return [recorded_placing(each, 0) for each in self.match.rounds if each.over]

    @property
    def finished(self) -> bool:
        return self.verdict is not None

    def changed(self) -> None:
        """The match ends as soon as it is decided, and an undo can open it again."""
        rounds = len(self.match.rounds)
        self.match.planned_rounds = rounds if self.finished else max(rounds, self.stop.rounds)
