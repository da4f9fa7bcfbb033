"""A night as a short text, which every one of its matches is saved with.

The text holds all that went before, so any one match or result tells the whole night up to there.
docs/file-format.md has the layout.
"""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from .code import NightCode
from .night import Night

_PICKS, _GIVEN_UP = "abc", "x"
_SEATS = 3
_PATTERN = re.compile(r"([0-9A-Z-]{14}):([1-9][0-9]{0,3}):([0-8]{0,10})([abcx]?)")


class NightRecord(NamedTuple):
    night: Night
    pick: int | None = None
    """The index of the offer that was picked for the round in play, once one has been."""

    def goes_on_in(self, other: "NightRecord | None") -> bool:
        """Whether `other` is of the same round, and has the same pick if one has been made."""
        return other is not None and other.night == self.night and self.pick in (None, other.pick)

    def __str__(self) -> str:
        night = self.night
        rounds = "".join(str(each.pick * _SEATS + each.shithead) for each in night.rounds)
        last = _GIVEN_UP if night.given_up else "" if self.pick is None else _PICKS[self.pick]
        return f"{night.code}:{night.attempt}:{rounds}{last}"


def read_record(text: str) -> NightRecord | None:
    """Return the record, or None if it was edited into nonsense or a later version wrote it."""
    if not (found := _PATTERN.fullmatch(text)):
        return None
    code, attempt, rounds, last = found.groups()
    try:
        night = _night_after(code, int(attempt), rounds)
    except ValueError:
        return None
    if not last:
        return NightRecord(night)
    if night.over:
        return None
    if last == _GIVEN_UP:
        return NightRecord(replace(night, given_up=True))
    return NightRecord(night, _PICKS.index(last))


@lru_cache(maxsize=4096)
def _night_after(code: str, attempt: int, rounds: str) -> Night:
    """A night's records share their beginnings, so each round is worked out only once."""
    if not rounds:
        return Night(NightCode.parse(code), attempt)
    return _night_after(code, attempt, rounds[:-1]).after(*divmod(int(rounds[-1]), _SEATS))
