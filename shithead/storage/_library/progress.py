"""Stamps, daily deals, records and rivalries. Nothing stores them: they follow from the results."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from shithead.ai import regulars
from shithead.match import RECORDS, Daily, Nights, Passport, day_of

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
    """The key of a match in the library that holds this very ending."""


class Rivalry(NamedTuple):
    """The player's record against one regular, in rounds. A shared placing counts only as met."""

    met: int = 0
    ahead: int = 0
    behind: int = 0


class Progress:
    def __init__(self, files: Iterable[File]) -> None:
        self.solved: set[str] = set()
        self.unfinished: dict[str, Where] = {}
        """The unfinished match of each mode that has one."""
        self._endings: list[PastRound] = []
        self._forfeits: list[str] = []
        for where, kept, unfinished in files:
            self.solved.update(kept.solved)
            self._forfeits += kept.forfeits
            key = where.key if where and not where.deleted else None
            self._endings += (PastRound(result, key) for result in kept.results)
            if where and unfinished and not (where.deleted and unfinished in self.unfinished):
                self.unfinished[unfinished] = where
        self._endings.sort(key=lambda each: (each.result.ended, each.result.number))

    @cached_property
    def rounds(self) -> list[PastRound]:
        """Oldest first, each once, with its first ending and all that any copy knows of it."""
        first: dict[str, PastRound] = {}
        # An ending within the first try came before any other, whatever the clock said.
        for each in sorted(self._endings, key=lambda each: not each.result.unaided):
            known, key = first.setdefault(each.result.round, each)
            if known is not each.result and known.digest == each.result.digest:
                deeds = known.deeds or each.result.deeds
                marks = known.marks if known.accuracy else each.result.marks or known.marks
                first[known.round] = PastRound(
                    replace(known, deeds=deeds, marks=marks), key or each.key
                )
        return sorted(first.values(), key=lambda each: (each.result.ended, each.result.number))

    @cached_property
    def passport(self) -> Passport:
        return Passport.earned_in(each.result for each in self._endings)

    @cached_property
    def nights(self) -> Nights:
        return Nights((each.result for each in self.rounds), self.unfinished, self._forfeits)

    @cached_property
    def days(self) -> dict[date, PastRound]:
        """The first try at each daily deal."""
        found: dict[date, PastRound] = {}
        for each in self.rounds:
            if day := day_of(Daily.detail_in(each.result.mode)):
                found.setdefault(day, each)
        return found

    @cached_property
    def rivalries(self) -> dict[str, Rivalry]:
        """A deck that is played again is no new meeting."""
        found = dict.fromkeys(regulars(), Rivalry())
        for result in (each.result for each in self.rounds if not each.result.repeated):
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
        """Records come from rounds with no help. A pick-up counts only if it was survived."""
        best: dict[str, PastRound] = {}
        for each in self.rounds:
            result = each.result
            for name in RECORDS if result.unaided else ():
                sunk = name == "biggest_pick_up" and result.lost
                to_beat = best[name].result.deeds[name] if name in best else 0
                if result.deeds.get(name, 0) > to_beat and not sunk:
                    best[name] = each
        return best

    @cached_property
    def accuracies(self) -> list[tuple[RoundResult, float]]:
        """List the accuracy of each reviewed first try that had a real choice in it."""
        marked = ((r, r.accuracy.share) for r, _ in self.rounds if r.accuracy and r.unaided)
        return [(result, share) for result, share in marked if share is not None]

    @cached_property
    def mistakes(self) -> dict[str, tuple[PastRound, int]]:
        """Return the player's mistakes by their names as puzzles, newest first, with cursors."""
        return {
            f"{each.result.round}.{cursor}": (each, cursor)
            for each in reversed(self.rounds)
            if each.key and each.result.marks
            for cursor in each.result.marks.mistakes
        }
