"""The coach: one seat's chances through a round, and its costliest decisions."""

from collections.abc import Callable
from enum import Enum
from multiprocessing.connection import Connection
from typing import NamedTuple

from shithead.ai.internal import Child, judge
from shithead.engine import Action, Concede, Deal, Phase
from shithead.engine.internal import Dice

from ._round import Round

BUDGET = 10_000_000
"""Playout moves for a whole round, so that a long one takes no longer to review."""
_FEWEST_SHARES = 25
"""A short round does not need it all."""


class Grade(Enum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_GRADES = ((0.15, Grade.BLUNDER), (0.10, Grade.MISTAKE), (0.05, Grade.INACCURACY))


class Decision(NamedTuple):
    cursor: int
    """The index of the action in the log, which is also the cursor of the position before it."""
    played: Action
    better: Action
    cost: float
    """How much it added to the chance of being the shithead, from 0 to 1."""
    grade: Grade


class Review(NamedTuple):
    chances: tuple[tuple[int, float], ...]
    """Cursors, each with the chance of being the shithead: at the seat's moves, then the result."""
    decisions: tuple[Decision, ...]
    """The marked ones, costliest first."""


def grade_of(cost: float) -> Grade | None:
    return next((grade for least, grade in _GRADES if cost >= least), None)


def review(
    played: Round,
    seat: int,
    seed: int,
    *,
    budget: int = BUDGET,
    report: Callable[[float], object] = lambda share: None,
) -> Review:
    """Judge each of the seat's moves from its View then.

    Set-up is not judged, nor is a call or an aim made after going out.

    `report` is told the share done so far. The same round, seat and seed give the same review.
    """
    turns = [
        (cursor, action)
        for cursor, action in enumerate(played.actions)
        if action.seat == seat
        and not isinstance(action, Concede)
        and played.state_at(cursor).phase is Phase.PLAY
        and seat not in played.state_at(cursor).out
    ]
    chances, decisions = [], []
    for done, (cursor, action) in enumerate(turns, 1):
        share = budget // max(len(turns), _FEWEST_SHARES)
        verdict = judge(played.view(seat, cursor), action, Dice(seed, cursor), share)
        chances.append((cursor, verdict.chance))
        if grade := grade_of(verdict.cost):
            decisions.append(Decision(cursor, action, verdict.best, verdict.cost, grade))
        report(done / len(turns))
    if seat in played.state.out and turns[-1][0] + 1 < played.cursor:
        chances.append((turns[-1][0] + 1, 0.0))
    if played.over:
        chances.append((played.cursor, float(played.state.shithead == seat)))
    return Review(tuple(chances), tuple(sorted(decisions, key=lambda each: -each.cost)))


class ReviewJob:
    """A review under way in its own process. `poll` keeps `progress` and `failed` up to date."""

    def __init__(self, played: Round, seat: int, seed: int) -> None:
        self.progress = 0.0
        self.failed = False
        self._review: Review | None = None
        self._child: Child | None = None
        try:
            self._child = Child("review", _work, played.deal, played.actions, seat, seed)
        except OSError:
            self.failed = True

    def poll(self) -> Review | None:
        """The review, once it is in, and from then on. Never blocks."""
        try:
            while self._child is not None and self._child.pipe.poll():
                message = self._child.pipe.recv()
                if isinstance(message, Review):
                    self._review, self.progress = message, 1.0
                    self.cancel()
                else:
                    self.progress = message
        except (OSError, EOFError):
            self.failed = True
            self.cancel()
        return self._review

    def cancel(self) -> None:
        """End the process, if it is still there."""
        if self._child is not None:
            self._child.close()
            self._child = None


def _work(pipe: Connection, deal: Deal, actions: tuple[Action, ...], seat: int, seed: int) -> None:
    played = Round(deal)
    played.extend(actions)
    pipe.send(review(played, seat, seed, report=pipe.send))
