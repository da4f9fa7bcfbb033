"""Stamps, daily deals, records and rivalries. Nothing stores them: they follow from the results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from shithead.ai import regulars
from shithead.match import RECORDS, THROUGH, Daily, TrailMode, day_of, trail

from .results import Kept, RoundResult


class Where(NamedTuple):
    key: str
    deleted: bool


class File(NamedTuple):
    match: Where | None
    kept: Kept
    unfinished: str


class PastRound(NamedTuple):
    result: RoundResult
    key: str | None
    """Of a match in the library that holds this very ending."""


class Rivalry(NamedTuple):
    """In rounds. The two may also have shared a place."""

    met: int = 0
    ahead: int = 0
    behind: int = 0


class Progress:
    def __init__(self, files: Iterable[File]) -> None:
        self.solved: set[str] = set()
        self.unfinished: dict[str, Where] = {}
        """By mode."""
        self._endings: list[PastRound] = []
        for where, kept, unfinished in files:
            self.solved.update(kept.solved)
            key = where.key if where and not where.deleted else None
            self._endings += (PastRound(result, key) for result in kept.results)
            if where and unfinished and not (where.deleted and unfinished in self.unfinished):
                self.unfinished[unfinished] = where
        self._endings.sort(key=lambda each: (each.result.ended, each.result.number))

    @classmethod
    def of_stamps(cls, stamps: Mapping[str, Iterable[str]]) -> "Progress":
        """As it would be with only those."""
        made = cls(())
        made.stamps = {place: set(stamps.get(place, ())) for place in trail().stops}
        return made

    @cached_property
    def rounds(self) -> list[PastRound]:
        """Oldest first, each once, with its first ending and all that any copy knows of it."""
        first: dict[str, PastRound] = {}
        # An ending that was undone came first, whatever the clock said.
        for each in sorted(self._endings, key=lambda each: not each.result.unaided):
            known, key = first.setdefault(each.result.round, each)
            if known is not each.result and known.digest == each.result.digest:
                deeds, marks = known.deeds or each.result.deeds, known.marks or each.result.marks
                first[known.round] = PastRound(
                    replace(known, deeds=deeds, marks=marks), key or each.key
                )
        return sorted(first.values(), key=lambda each: (each.result.ended, each.result.number))

    @cached_property
    def stamps(self) -> dict[str, set[str]]:
        """By stop."""
        stops = trail().stops
        stamps: dict[str, set[str]] = {place: set() for place in stops}
        tries: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        for result, _ in self._endings:
            mode, _, place = result.mode.partition(":")
            if mode == TrailMode.name and place in stops:
                placings = tries[place, result.match]
                placings[result.number] = min(
                    result.placing, placings.get(result.number, result.placing)
                )
                if result.unaided:
                    stamps[place].update(stops[place].feats_in(result.deeds, result.placing))
        for (place, _), placings in tries.items():
            if stops[place].verdict(placings.values()):
                stamps[place].add(THROUGH)
        return stamps

    @property
    def stamp_count(self) -> int:
        return sum(map(len, self.stamps.values()))

    @cached_property
    def open_stops(self) -> list[str]:
        """Up to the one after the furthest that has been got through."""
        stamps = self.stamps.values()
        passed = max((n for n, each in enumerate(stamps, 1) if THROUGH in each), default=0)
        return list(self.stamps)[: passed + 1]

    def has_place(self, place: str) -> bool:
        stop = trail().stops.get(place)
        return stop is None or stop.free or THROUGH in self.stamps[place]

    def has_back(self, back: str) -> bool:
        return self.stamp_count >= trail().backs.get(back, 0)

    @cached_property
    def days(self) -> dict[date, PastRound]:
        """The first try at each daily deal."""
        found: dict[date, PastRound] = {}
        for each in self.rounds:
            mode, _, detail = each.result.mode.partition(":")
            if mode == Daily.name and (day := day_of(detail)):
                found.setdefault(day, each)
        return found

    @cached_property
    def rivalries(self) -> dict[str, Rivalry]:
        found = dict.fromkeys(regulars(), Rivalry())
        for result, _ in self.rounds:
            for name, theirs in zip(result.opponents, result.placings, strict=False):
                if name in found:
                    met, ahead, behind = found[name]
                    ahead, behind = (
                        ahead + (result.placing < theirs),
                        behind + (result.placing > theirs),
                    )
                    found[name] = Rivalry(met + 1, ahead, behind)
        return found

    @cached_property
    def records(self) -> dict[str, PastRound]:
        """From rounds with no help. A pick-up counts only if it was survived."""
        best: dict[str, PastRound] = {}
        for each in self.rounds:
            result = each.result
            for name in RECORDS if result.unaided or not result.apart else ():
                sunk = name == "biggest_pick_up" and result.placing > len(result.opponents)
                to_beat = best[name].result.deeds[name] if name in best else 0
                if result.deeds.get(name, 0) > to_beat and not sunk:
                    best[name] = each
        return best

    @cached_property
    def accuracies(self) -> list[tuple[RoundResult, float]]:
        marked = ((r, r.marks.accuracy) for r, _ in self.rounds if r.marks and r.unaided)
        return [(result, accuracy) for result, accuracy in marked if accuracy is not None]

    @cached_property
    def mistakes(self) -> dict[str, tuple[PastRound, int]]:
        """By their names as puzzles, newest first, each with its cursor."""
        return {
            f"{each.result.round}.{cursor}": (each, cursor)
            for each in reversed(self.rounds)
            if each.key and each.result.marks
            for cursor in each.result.marks.mistakes
        }
