"""All the player's nights. Nothing stores them: they follow from the rounds that are kept."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from .._finished import FinishedRound
from .._match import LATEST
from .code import HARDEST_NIGHT, NightCode
from .mode import LastOrders
from .night import PLAYER, Night
from .record import NightRecord, read_record

_Key = tuple[NightCode, int]
"""A night's code and attempt."""


class Nights:
    def __init__(
        self, finished: Iterable[FinishedRound], unfinished: Iterable[str], forfeits: Iterable[str]
    ) -> None:
        """`finished` is oldest first. The other two are modes, as matches are saved with them.

        `forfeits` are of rounds that were erased before their end, and of nights given up.
        """
        self._nights: dict[_Key, Night] = {}
        self._helped: set[_Key] = set()
        self._last_played: dict[_Key, datetime] = {}
        self._round_ids: dict[_Key, list[str]] = {}
        self._in_play: list[tuple[NightRecord, str]] = []
        stages = []
        for each in finished:
            if (night := _night_after(each)) is not None:
                stages.append(night)
                self._last_played[_key_of(night)] = each.ended
                self._round_ids.setdefault(_key_of(night), []).append(each.round)
                if not each.unaided:
                    self._helped.add(_key_of(night))
        stages += [_forfeited(record) for mode in forfeits if (record := record_in(mode))]
        for mode in unfinished:
            if record := record_in(mode):
                stages.append(record.night)
                self._in_play.append((record, mode))
        # Where a round has two endings the first stands, and so does only what followed from it.
        for stage in sorted(stages, key=lambda night: len(night.rounds)):
            known = self._nights.get(_key_of(stage))
            if known is None or _carries_on(stage, known):
                self._nights[_key_of(stage)] = stage

    @property
    def played(self) -> list[Night]:
        """Every night, the one that was played last at the end."""
        return sorted(
            self._nights.values(), key=lambda night: self._last_played.get(_key_of(night), LATEST)
        )

    @property
    def current(self) -> Night | None:
        """The night to go on with, if one is under way."""
        return next((night for night in reversed(self.played) if not night.over), None)

    @property
    def hardest_open(self) -> int:
        """The hardest night that the player may begin. Winning a night opens the next."""
        won = [night.code.difficulty for night in self._earning() if night.won]
        return min(max(won, default=0) + 1, HARDEST_NIGHT)

    def best(self, difficulty: int) -> Night | None:
        """The finished night with the most regulars outlasted, and then the most crowns spared."""
        nights = (night for night in self._earning() if night.code.difficulty == difficulty)
        return max(nights, key=_score, default=None)

    def opened_by(self, night: Night) -> bool:
        """Whether a night was the first win that opened a harder one."""
        difficulty = night.code.difficulty
        wins = [each for each in self._earning() if each.won and each.code.difficulty >= difficulty]
        return wins[:1] == [night] and difficulty < HARDEST_NIGHT

    def earns(self, night: Night) -> bool:
        """Whether a night can be the best or open another: it is a first go, with no help."""
        return night.attempt == 1 and _key_of(night) not in self._helped

    def as_it_stands(self, night: Night) -> Night:
        """What has become of a night since, as far as the stored rounds tell."""
        return self._nights.get(_key_of(night), night)

    def round_ids(self, night: Night) -> list[str]:
        """The ids of the night's finished rounds, oldest first."""
        return self._round_ids.get(_key_of(night), [])

    def begin(self, code: NightCode) -> Night:
        """The night under way with this code, or else a new go at it."""
        goes = [night for night in self._nights.values() if night.code == code]
        last = max(goes, key=lambda night: night.attempt, default=None)
        if last is None:
            return Night(code)
        return Night(code, last.attempt + 1) if last.over else last

    def mode_in_play(self, night: Night) -> str | None:
        """The mode of the night's unfinished match, if its next round has been dealt."""
        dealt = [each for each in self._in_play if each[0].night == night]
        # A copy from before the pick must not give a second choice.
        dealt.sort(key=lambda each: each[0].pick is None)
        return dealt[0][1] if dealt else None

    def pick_in_play(self, night: Night) -> int | None:
        """The offer that was picked for the night's next round, if that round is under way."""
        record = record_in(self.mode_in_play(night) or "")
        return record.pick if record else None

    def _earning(self) -> list[Night]:
        return [night for night in self.played if night.over and self.earns(night)]


def record_in(mode: str) -> NightRecord | None:
    """The record in a match's mode, if it is a night's."""
    return read_record(LastOrders.detail_in(mode))


def mode_when_given_up(night: Night) -> str:
    """What to keep among the forfeits, to end a night early."""
    return LastOrders.saved_as(NightRecord(replace(night, given_up=True)))


def _key_of(night: Night) -> _Key:
    return night.code, night.attempt


def _score(night: Night) -> tuple[int, int]:
    """Crowns that are left over by giving up were not spared."""
    return night.outlasted, night.crowns_spared if night.won else 0


def _forfeited(record: NightRecord) -> Night:
    """A round that was thrown away counts as lost. If it had no rule yet, it gets the first."""
    return record.night if record.night.over else record.night.after(record.pick or 0, PLAYER)


def _night_after(result: FinishedRound) -> Night | None:
    record, placings = record_in(result.mode), (result.placing, *result.placings)
    if record is not None and record.pick is not None:
        with suppress(ValueError):
            return record.night.after(record.pick, placings.index(len(placings)))
    return None


def _carries_on(later: Night, earlier: Night) -> bool:
    same_so_far = later.rounds[: len(earlier.rounds)] == earlier.rounds
    return same_so_far and not earlier.over
