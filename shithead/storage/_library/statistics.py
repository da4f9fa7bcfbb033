"""How the player has done. docs/saved-games.md says what counts, and why."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from shithead.ai import LEVELS

_MOST_POINTS = 200


class Outcome(Struct, array_like=True, gc=False):
    """One file's word on one round."""

    order: bytes
    """Sorts the oldest first."""
    round: str
    digest: str
    apart: bool
    ended: float
    rules: str
    level: str
    players: int
    place: int


class Tally(NamedTuple):
    rounds: int = 0
    losses: int = 0
    """How often the player was the shithead."""
    expected: float = 0.0
    """The losses that chance would give: a quarter for each round at a table of four."""


class Point(NamedTuple):
    when: datetime
    """In UTC."""
    so_far: Tally


@dataclass(frozen=True)
class Statistics:
    total: Tally
    streak: int
    """Rounds in a row, up to now, without being the shithead."""
    best_streak: int
    losing_streak: int
    """Rounds in a row, up to now, as the shithead."""
    worst_streak: int
    places: Mapping[int, tuple[int, ...]]
    """For each table size played, rising: how often first, second ... and last, the shithead."""
    by_rules: Mapping[str, Tally]
    """By the rules' name, most played first."""
    by_level: Mapping[str, Tally]
    """By the level id of the strongest opponent at the table, weakest first."""
    history: tuple[Point, ...]
    """Running totals, oldest first: after every round, or 200 evenly spaced. The last is now."""
    counted_apart: int
    """Rounds with undo or a hint, and branched or repeated deals."""


def count(outcomes: Iterable[Outcome], apart: bool) -> Statistics:
    """Takes outcomes oldest first. Describes either the ordinary rounds or those counted apart."""
    first: dict[str, Outcome] = {}
    marked = set()
    for outcome in outcomes:
        # The first ending stands. A second, different one was played knowing the cards.
        if first.setdefault(outcome.round, outcome).digest != outcome.digest or outcome.apart:
            marked.add(outcome.round)
    rounds = [outcome for outcome in first.values() if (outcome.round in marked) == apart]
    runs = [(lost, len(list(run))) for lost, run in groupby(map(_lost, rounds))]
    last_lost, last_length = runs[-1] if runs else (False, 0)
    by_rules = _tallies(rounds, lambda outcome: outcome.rules)
    by_level = _tallies(rounds, lambda outcome: outcome.level)
    return Statistics(
        total=_tally(rounds),
        streak=0 if last_lost else last_length,
        best_streak=max((length for lost, length in runs if not lost), default=0),
        losing_streak=last_length if last_lost else 0,
        worst_streak=max((length for lost, length in runs if lost), default=0),
        places=_places(rounds),
        by_rules=dict(sorted(by_rules.items(), key=lambda row: (-row[1].rounds, row[0]))),
        by_level={level: by_level[level] for level in (*LEVELS, *by_level) if level in by_level},
        history=_history(rounds),
        counted_apart=len(marked),
    )


def _lost(outcome: Outcome) -> bool:
    return outcome.place == outcome.players


def _tally(rounds: Sequence[Outcome]) -> Tally:
    return Tally(len(rounds), sum(map(_lost, rounds)), sum(1 / each.players for each in rounds))


def _tallies(rounds: Sequence[Outcome], label: Callable[[Outcome], str]) -> dict[str, Tally]:
    groups = defaultdict(list)
    for outcome in rounds:
        groups[label(outcome)].append(outcome)
    return {name: _tally(group) for name, group in groups.items()}


def _places(rounds: Sequence[Outcome]) -> dict[int, tuple[int, ...]]:
    counts = {players: [0] * players for players in sorted({each.players for each in rounds})}
    for outcome in rounds:
        counts[outcome.players][outcome.place - 1] += 1
    return {players: tuple(row) for players, row in counts.items()}


def _history(rounds: Sequence[Outcome]) -> tuple[Point, ...]:
    points = min(len(rounds), _MOST_POINTS)
    history, so_far = [], Tally()
    for point in range(1, points + 1):
        end = point * len(rounds) // points
        since = _tally(rounds[so_far.rounds : end])
        so_far = Tally(end, so_far.losses + since.losses, so_far.expected + since.expected)
        history.append(Point(datetime.fromtimestamp(rounds[end - 1].ended, UTC), so_far))
    return tuple(history)
