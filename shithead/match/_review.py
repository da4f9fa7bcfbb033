"""One seat's round, judged: its chances, its mistakes and good moves, and everyone's luck."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from shithead.ai import NEAR_ENOUGH, NOTABLE, Idea, Verdict, judge
from shithead.engine import Action, Concede, Phase, Swap

from ._luck import Luck, luck_of
from ._round import Accuracy, ReviewSummary, Round
from ._shown_chance import chance_at_table

BLUNDER = 0.15
_MOST_PRAISED = 3


class Grade(Enum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    GOOD = "good"


_GRADES = ((BLUNDER, Grade.BLUNDER), (0.10, Grade.MISTAKE), (NOTABLE, Grade.INACCURACY))


class Decision(NamedTuple):
    """A move that is worth a remark. `plan_for(view, better, worse)` gives the reason."""

    cursor: int
    """The index of the action in the log, which is also the cursor of the position before it."""
    better: Action | None
    worse: Action | None
    """This is the move played, unless the grade is GOOD. None means letting a race go."""
    gap: float
    """The difference between the two moves' chances of being the shithead, from 0 to 1."""
    grade: Grade
    idea: Idea | None


class JudgedMove(NamedTuple):
    cursor: int
    cost: float
    """What the move added to the chance of being the shithead, however little."""
    mattered: bool
    """A move matters if it avoided a trap that the lowest cards fall into, or is a mistake."""
    idea: Idea | None
    """The idea that the move missed, or that it found if it cost nothing."""


class Review(NamedTuple):
    chances: tuple[tuple[int, float], ...]
    """The cursor and the chance of being the shithead at each judged move, and at the end."""
    mistakes: tuple[Decision, ...]
    """The marked mistakes, with the costliest first."""
    praised: tuple[Decision, ...]
    accuracy: float | None
    """The share of the moves that mattered that were found. None if there was no real choice."""
    moves: tuple[JudgedMove, ...]
    """Every move of the seat's that was judged, in order."""
    luck: tuple[Luck, ...]
    """Each seat's luck, once the round is over."""

    @property
    def lost(self) -> float:
        """What all the seat's moves cost together."""
        return sum(move.cost for move in self.moves)

    @property
    def found(self) -> Accuracy:
        return accuracy_of(self.moves)

    def at_table(self, played: Round, seat: int, bots: Sequence[str | None]) -> "Review":
        """The review for showing: its chances allow for who was really in each seat."""
        chances = (
            (cursor, chance_at_table(chance, played.view(seat, cursor), bots))
            for cursor, chance in self.chances
        )
        return self._replace(chances=tuple(chances))

    def cost_by_idea(self) -> dict[Idea, float]:
        """What each missed idea cost, small slips included. The costliest is first."""
        costs: dict[Idea, float] = defaultdict(float)
        for move in self.moves:
            if move.idea is not None and move.cost:
                costs[move.idea] += move.cost
        return dict(sorted(costs.items(), key=lambda item: -item[1]))


def accuracy_of(moves: Iterable[JudgedMove]) -> Accuracy:
    costs = [move.cost for move in moves if move.mattered]
    return Accuracy(sum(cost <= NEAR_ENOUGH for cost in costs), len(costs))


def chance_conceded(played: Round, review: Review) -> float:
    """The chance of escaping that the seat gave up by conceding, if that mattered, or else 0."""
    mattered = (move for move in review.moves if move.mattered)
    return sum(move.cost for move in mattered if isinstance(played.actions[move.cursor], Concede))


def grade_of(cost: float) -> Grade | None:
    return next((grade for least, grade in _GRADES if round(cost, 2) >= least), None)


def judged_moves(played: Round, seat: int) -> list[int]:
    """The cursors of the seat's moves that the review judges.

    A swap is judged by the layout that it led to. A set-up that was arranged for the seat is not
    judged, and nor is a call made after going out.
    """
    return [
        cursor
        for cursor, action in enumerate(played.actions)
        if action.seat == seat
        and not isinstance(action, Swap)
        and seat not in played.state_at(cursor).out
        and not (seat in played.arranged and played.state_at(cursor).phase is Phase.SETUP)
    ]


def review(
    played: Round, seat: int, report: Callable[[float], object] = lambda share: None
) -> Review:
    """Judge each of the seat's moves from its View then. `report` is told the share done."""
    verdicts, cursors, actions = {}, judged_moves(played, seat), played.actions
    for cursor in cursors:
        verdicts[cursor] = judge(played.view(seat, cursor), actions[cursor])
        report(len(verdicts) / len(cursors))
    return review_of(played, seat, verdicts, luck_of(played.deal, actions) if played.over else ())


def review_of(
    played: Round, seat: int, verdicts: Mapping[int, Verdict], luck: tuple[Luck, ...]
) -> Review:
    chances = [(cursor, verdict.chance) for cursor, verdict in verdicts.items()]
    if seat in played.state.out and max(verdicts) + 1 < played.cursor:
        chances.append((max(verdicts) + 1, 0.0))
    if played.over:
        chances.append((played.cursor, float(played.state.shithead == seat)))
    notable = [
        Decision(
            cursor,
            each.better,
            each.worse,
            max(each.cost, each.saved),
            grade_of(each.cost) or Grade.GOOD,
            each.idea,
        )
        for cursor, each in verdicts.items()
        if (grade_of(each.cost) or _deserves_praise(each)) and not isinstance(each.worse, Concede)
    ]
    notable.sort(key=lambda each: -each.gap)
    moves = tuple(
        JudgedMove(n, each.cost, each.mattered, each.idea) for n, each in verdicts.items()
    )
    return Review(
        tuple(chances),
        mistakes=tuple(each for each in notable if each.grade is not Grade.GOOD),
        praised=tuple(each for each in notable if each.grade is Grade.GOOD)[:_MOST_PRAISED],
        accuracy=accuracy_of(moves).share,
        moves=moves,
        luck=luck,
    )


def _deserves_praise(verdict: Verdict) -> bool:
    """Only a move that accuracy counts as found is praised, so that the two never disagree."""
    return verdict.mattered and verdict.saved >= NOTABLE


def mark(played: Round, seat: int, review: Review) -> None:
    """Note the review on a finished round, so that it is saved with it."""
    grave = (each.cursor for each in review.mistakes if each.grade is not Grade.INACCURACY)
    views = ((cursor, played.view(seat, cursor)) for cursor in grave)
    mistakes = tuple(n for n, view in views if view.to_move and view.phase is Phase.PLAY)
    played.review_summary = ReviewSummary(review.found, mistakes)
