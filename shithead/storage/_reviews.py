"""Finished reviews, kept so that they open at once. Any of them can be worked out again."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from shithead import __version__
from shithead.ai import Idea, weights
from shithead.engine import Action, format_action, parse_action
from shithead.match import Decision, Grade, JudgedMove, Luck, Review, Round

_MOST_KEPT = 2_000
_LAYOUT = 5
"""This number is in each file's name, so that a file with other fields is never opened."""


class _Decision(NamedTuple):
    cursor: int
    better: str | None
    worse: str | None
    gap: float
    grade: Grade
    idea: Idea | None


_Review = tuple[
    tuple[tuple[int, float], ...],
    tuple[_Decision, ...],
    tuple[_Decision, ...],
    float | None,
    tuple[JudgedMove, ...],
    tuple[Luck, ...],
]


class KeptReviews:
    """A file is named for the round, the seat and the coach, and starts with its own checksum."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, played: Round, seat: int) -> Review | None:
        with suppress(OSError, ValueError):
            check, _, text = self._path(played, seat).read_bytes().partition(b"\n")
            if check == _digest(text).encode():
                chances, mistakes, praised, accuracy, moves, luck = msgspec.json.decode(
                    text, type=_Review
                )
                marked = tuple(map(_read, mistakes)), tuple(map(_read, praised))
                return Review(chances, *marked, accuracy, moves, luck)
        return None

    def keep(self, played: Round, seat: int, review: Review) -> None:
        mistakes, praised = (list(map(_written, each)) for each in review[1:3])
        text = msgspec.json.encode((review.chances, mistakes, praised, *review[3:]))
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path(played, seat).write_bytes(_digest(text).encode() + b"\n" + text)
            if len(files := list(self._folder.iterdir())) > _MOST_KEPT:
                for old in sorted(files, key=lambda file: file.stat().st_mtime)[: _MOST_KEPT // 10]:
                    old.unlink()

    def _path(self, played: Round, seat: int) -> Path:
        coach = __version__, _LAYOUT, _digest(weights())
        return self._folder / _digest(repr((coach, played.deal, played.actions, seat)).encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def _written(decision: Decision) -> _Decision:
    def text(move: Action | None) -> str | None:
        return format_action(move) if move else None

    cursor, better, worse, gap, grade, idea = decision
    return _Decision(cursor, text(better), text(worse), gap, grade, idea)


def _read(stored: _Decision) -> Decision:
    def move(text: str | None) -> Action | None:
        return parse_action(text) if text else None

    cursor, better, worse, gap, grade, idea = stored
    return Decision(cursor, move(better), move(worse), gap, grade, idea)
