"""The list of the moments that mattered in a round."""

from collections.abc import Sequence
from typing import NamedTuple

from shithead.engine import sets_in
from shithead.match import (
    Decision,
    Grade,
    Moment,
    Review,
    Round,
    SeenMove,
    idea_name,
    moments_of,
    turning_point,
)
from shithead.text import say

from ...toolkit import theme
from ...toolkit.labels import Label, Picture, aside, two_lines
from ...toolkit.layout import Box, Padded, Row
from .timeline import draw_grade

ROW_HEIGHT = 58
MOMENT_ICONS = {
    "pick_up": "hand",
    "burn": "burn",
    "blind": "transparent",
    "better": "higher",
    "worse": "lower",
}


class Telling(NamedTuple):
    """How to speak of the players. `you` is the seat of the person who is looking, if any."""

    names: Sequence[str]
    you: int | None

    def in_words(self, moment: Moment) -> str:
        code, name = f"moment.{self._whose(moment.seat)}_{moment.kind}", self.names[moment.seat]
        cause = self._cause(moment.cause) if moment.cause else ""
        return say(code, name=name, count=moment.size, before=moment.before, cause=cause)

    def _cause(self, cause: SeenMove) -> str:
        code = f"cause.{self._whose(cause.seat)}_{cause.kind}"
        return say(code, name=self.names[cause.seat], cards=sets_in(cause.cards))

    def _whose(self, seat: int) -> str:
        return "own" if seat == self.you else "rival"


def moments_in(played: Round, seat: int, review: Review) -> list[Decision | Moment]:
    """The mistakes, costliest first, then the good moves, then what happened at the table."""
    turn = turning_point(played, review, seat)
    return [*review.mistakes, *review.praised, *([turn] if turn else []), *moments_of(played)]


def grade_heading(decision: Decision) -> str:
    grade = say(f"review.{decision.grade.value}")
    return say("review.graded", grade=grade, move=decision.cursor + 1)


def moment_row(moment: Decision | Moment, telling: Telling, *, answered: bool) -> Box:
    """A mistake's idea would give its answer away, so until it is `answered` it shows its cost."""
    if isinstance(moment, Decision):
        icon = Picture(lambda canvas, cell: draw_grade(canvas, moment.grade, cell.center, 22))
        detail = idea_name(moment.idea) if moment.idea else say("review.no_idea")
        if not answered and moment.grade is not Grade.GOOD:
            detail = say("review.cost", count=round(100 * moment.gap))
        words: Box = two_lines(Label(grade_heading(moment), theme.LABEL), detail).sized(height=44)
    else:
        name = MOMENT_ICONS[moment.kind]
        icon = Picture(lambda canvas, cell: canvas.icon(name, cell.center, 20, theme.SOFT))
        words = aside(telling.in_words(moment))
    return Padded(Row(icon.sized(24), words.growing(), gap=8), 8, 0)
