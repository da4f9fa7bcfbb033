"""How a round went for the person, and the small files that keep that when no match file does."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from shithead.engine import MAX_PLAYERS
from shithead.match import EARLIEST, LATEST, Accuracy

from .._files import UnreadableError, read_text, write_atomically
from .._match_file.schema import MAX_BYTES, ReviewEntry
from .first_tries import KeptTry

RESULTS_SUFFIX = ".json"
_TRIES_A_FILE = 8
"""This many of the longest rounds still fit within the size that `read_results` accepts."""

_Small = Annotated[int, Meta(ge=0, le=1 << 31)]


class RoundResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Results files hold this, so a field added later needs a default."""

    round: str
    """The round's id, which forks and recovered copies share."""
    number: Annotated[int, Meta(ge=1, le=1 << 31)]
    """The round's number within its match, from 1."""
    ended: Annotated[datetime, Meta(tz=True)]
    digest: str
    rules: str
    opponents: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_PLAYERS - 1)]
    """The opponents' levels."""
    placing: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = field(name="place")
    """The player's placing, from 1. Only the shithead comes last."""
    apart: bool
    """The opposite of `unaided`. Every release's reader needs it."""
    match: str = ""
    """The id of the match's first round."""
    mode: str = ""
    placings: tuple[_Small, ...] = field(default=(), name="places")
    """The opponents' placings."""
    unaided: bool = False
    """Whether the round ended within its first try."""
    repeated: bool = False
    deeds: dict[str, _Small] = {}
    marks: ReviewEntry | None = None

    @property
    def players(self) -> int:
        return len(self.opponents) + 1

    @property
    def lost(self) -> bool:
        return self.placing == self.players

    @property
    def accuracy(self) -> Accuracy | None:
        """The accuracy, once a release that measures it as this one does has reviewed the round."""
        return self.marks.summary.accuracy if self.marks else None

    def __post_init__(self) -> None:
        if self.placing > self.players:
            raise ValueError("there is no such placing at this table")
        if not EARLIEST <= self.ended <= LATEST:
            raise ValueError("no round ended in that year")
        # The first release had no `unaided`, and the second set `apart` after an undo as well.
        force_setattr(self, "unaided", self.unaided or not self.apart)
        force_setattr(self, "apart", not self.unaided)


class Kept(Struct, omit_defaults=True):
    """A results file."""

    format: Annotated[int, Meta(ge=1, le=1)]
    results: Sequence[RoundResult]
    solved: tuple[str, ...] = ()
    """The names of the puzzles that were solved."""
    tries: Sequence[KeptTry] = ()
    """The first tries of an erased match."""
    forfeits: tuple[str, ...] = ()
    """The modes of a night's rounds that were erased before their end, and of nights given up."""


def keep_results(folder: Path, results: Sequence[RoundResult], *solved: str) -> None:
    """Raises OSError."""
    if results or solved:
        _write(folder, Kept(1, results, solved))


def keep_tries(folder: Path, tries: Sequence[KeptTry]) -> None:
    """Raises OSError."""
    for start in range(0, len(tries), _TRIES_A_FILE):
        _write(folder, Kept(1, (), tries=tries[start : start + _TRIES_A_FILE]))


def keep_forfeit(folder: Path, mode: str) -> None:
    """Raises OSError."""
    _write(folder, Kept(1, (), forfeits=(mode,)))


def _write(folder: Path, kept: Kept) -> None:
    """A file is named after its content, so it never needs changing."""
    data = msgspec.json.encode(kept) + b"\n"
    write_atomically(folder / f"{hashlib.sha256(data).hexdigest()[:16]}{RESULTS_SUFFIX}", data)


def read_results(path: Path) -> Kept | None:
    """Read a results file. One that is damaged, newer or in use gives None, and is left alone."""
    try:
        return msgspec.json.decode(read_text(path, MAX_BYTES), type=Kept, strict=False)
    except (UnreadableError, msgspec.DecodeError, RecursionError):
        return None
