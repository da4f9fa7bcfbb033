"""How a round went for the person, and the small files that keep that when no match file does."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from shithead.engine.internal import MAX_PLAYERS
from shithead.match.internal import EARLIEST, LATEST

from .._files import UnreadableError, read_text, write_atomically
from .._match_file.schema import MAX_BYTES

RESULTS_SUFFIX = ".json"


class RoundResult(Struct, frozen=True, kw_only=True):
    """Results files hold this, so a field added later needs a default."""

    round: str
    """The round's id, which forks and recovered copies share."""
    number: Annotated[int, Meta(ge=1, le=1 << 31)]
    """Within its match, from 1."""
    ended: Annotated[datetime, Meta(tz=True)]
    digest: str
    rules: str
    opponents: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_PLAYERS - 1)]
    """Their levels."""
    place: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
    """From 1. Only the shithead comes last."""
    apart: bool

    def __post_init__(self) -> None:
        if self.place > len(self.opponents) + 1:
            raise ValueError("there is no such place at this table")
        if not EARLIEST <= self.ended <= LATEST:
            raise ValueError("no round ended in that year")


class _ResultsFile(Struct):
    format: Literal[1]
    results: Sequence[RoundResult]


def keep_results(folder: Path, results: Sequence[RoundResult]) -> None:
    """Named after its content, so no such file ever needs changing. Raises OSError."""
    if results:
        data = msgspec.json.encode(_ResultsFile(1, results)) + b"\n"
        write_atomically(folder / f"{hashlib.sha256(data).hexdigest()[:16]}{RESULTS_SUFFIX}", data)


def read_results(path: Path) -> Sequence[RoundResult]:
    """A damaged or newer file gives none, and is left as it is."""
    try:
        return msgspec.json.decode(read_text(path, MAX_BYTES), type=_ResultsFile).results
    except (UnreadableError, msgspec.DecodeError, RecursionError):
        return ()
