"""How the player has done. docs/saved-games.md says what counts, and why."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from shithead.match import RANKS, bots_rating, rank_of

_MOST_POINTS = 200
_Kinds = Counter[tuple[str, str, int, int]]
"""How many rounds had each set of rules, toughest opponent, table size and placing."""


class Outcome(Struct, array_like=True, gc=False):
    """How one round ended, according to one file."""

    round: str
    apart: bool
    ended: float
    """A timestamp. Its fraction puts the endings within one second in order."""
    rules: str
    toughest: str
    """The opponent with the highest rating."""
    players: int
    placing: int

    @property
    def lost(self) -> bool:
        return self.placing == self.players


class Tally(NamedTuple):
    rounds: int = 0
    losses: int = 0
    """How often the player was the shithead."""
    expected: float = 0.0
    """The losses that chance would give: a quarter for each round at a table of four."""


class Point(NamedTuple):
    when: datetime
    """The time is in UTC."""
    so_far: Tally


@dataclass(frozen=True)
class Statistics:
    total: Tally
    streak: int
    """Escapes in a row, up to now. Any loss ends the run, whichever way it is counted."""
    best_streak: int
    losing_streak: int
    """Rounds in a row, up to now, as the shithead."""
    worst_streak: int
    placings: Mapping[int, tuple[int, ...]]
    """For each table size played, rising: how often first, second ... and last, the shithead."""
    by_rules: Mapping[str, Tally]
    """A tally for each set of rules by its name, most played first."""
    by_rank: Mapping[str, Tally]
    """A tally for each rank of the toughest opponent at the table, lowest first."""
    history: tuple[Point, ...]
    """Running totals, oldest first: after every round, or 200 evenly spaced. The last is now."""
    counted_apart: int
    """Rounds that ended after their first try was over."""


def count(outcomes: Sequence[Outcome], apart: bool) -> Statistics:
    """Takes outcomes oldest first. Describes either the ordinary rounds or those counted apart."""
    first: dict[str, Outcome] = {}
    # An ending within the first try came before any other, whatever the clock said.
    for each in sorted(outcomes, key=attrgetter("apart")):
        first.setdefault(each.round, each)
    first_endings = sorted(first.values(), key=attrgetter("ended"))
    rounds = [each for each in first_endings if each.apart == apart]
    escapes = _runs(not each.lost for each in first_endings if each.lost or each.apart == apart)
    losses = _runs(each.lost for each in rounds)
    kinds = Counter(map(attrgetter("rules", "toughest", "players", "placing"), rounds))
    by_rules = _tallies(kinds, lambda rules, toughest: rules)
    by_rank = _tallies(kinds, lambda rules, toughest: rank_of(bots_rating(toughest)))
    history = _history(rounds)
    return Statistics(
        total=history[-1].so_far if history else Tally(),
        streak=escapes[-1],
        best_streak=max(escapes),
        losing_streak=losses[-1],
        worst_streak=max(losses),
        placings=_placings(kinds),
        by_rules=dict(sorted(by_rules.items(), key=lambda row: (-row[1].rounds, row[0]))),
        by_rank={rank: by_rank[rank] for rank in RANKS if rank in by_rank},
        history=history,
        counted_apart=sum(each.apart for each in first_endings),
    )


def _runs(in_the_run: Iterable[bool]) -> list[int]:
    """The length of each run. The last is the one that is going on, and may be 0."""
    lengths = [0]
    for goes_on in in_the_run:
        if goes_on:
            lengths[-1] += 1
        else:
            lengths.append(0)
    return lengths


def _tally(rounds: Sequence[Outcome]) -> Tally:
    losses = sum([each.lost for each in rounds])
    return Tally(len(rounds), losses, sum([1 / each.players for each in rounds]))


def _tallies(kinds: _Kinds, label_of: Callable[[str, str], str]) -> dict[str, Tally]:
    tallies: dict[str, Tally] = {}
    for (rules, toughest, players, placing), number in kinds.items():
        label = label_of(rules, toughest)
        rounds, losses, expected = tallies.get(label, Tally())
        if placing == players:
            losses += number
        tallies[label] = Tally(rounds + number, losses, expected + number / players)
    return tallies


def _placings(kinds: _Kinds) -> dict[int, tuple[int, ...]]:
    counts: dict[int, list[int]] = {}
    for (_, _, players, placing), number in kinds.items():
        counts.setdefault(players, [0] * players)[placing - 1] += number
    return {players: tuple(counts[players]) for players in sorted(counts)}


def _history(rounds: Sequence[Outcome]) -> tuple[Point, ...]:
    points = min(len(rounds), _MOST_POINTS)
    history, so_far = [], Tally()
    for point in range(1, points + 1):
        end = point * len(rounds) // points
        since = _tally(rounds[so_far.rounds : end])
        so_far = Tally(end, so_far.losses + since.losses, so_far.expected + since.expected)
        history.append(Point(datetime.fromtimestamp(int(rounds[end - 1].ended), UTC), so_far))
    return tuple(history)
