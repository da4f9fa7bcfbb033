"""The coach's side of a replay: the round's summary, its moments, and the one that is open."""

from collections.abc import Callable

from shithead.match import Decision, Match, Moment, Review, Round, costliest_habit, sum_up
from shithead.text import say

from ...services import Services
from ...table import Note
from ...toolkit.labels import aside, progress_bar
from ...toolkit.layout import Box, Column, Padded, space
from ...toolkit.widgets import Button, ListBox
from ..school import SchoolScreen
from .moments import ROW_HEIGHT, Telling, moment_row, moments_in
from .question import ReviewQuestion


def _summary_heading(review: Review) -> str:
    found, mattered = review.found
    return say("summary.found", found=found, of=mattered) if mattered else say("result.review")


class CoachPanel:
    """The panel reviews one seat of one finished round. `go_to` moves the replay to a cursor."""

    def __init__(
        self,
        services: Services,
        match: Match,
        played: Round,
        seat: int,
        go_to: Callable[[int], None],
    ) -> None:
        self._services, self._match, self._round, self.seat = services, match, played, seat
        self._go_to = go_to
        own = match.people == (seat,) and not match.imported
        self._telling = Telling(match.names, seat if own else None)
        self.review: Review | None = None
        self.summary: Note | None = None
        self.question: ReviewQuestion | None = None
        self._progress, self._opened = 0.0, -1
        self._answered: set[int] = set()
        self._moments: list[Decision | Moment] = []
        self._list = ListBox("moments", ROW_HEIGHT, self._row, self._open, choose_by_arrows=False)

    def update(self, *, wanted: bool) -> bool:
        """Unless it is `wanted`, a review is never worked out in the window's own process."""
        coach = self._services.coach
        if self.question is not None:
            if not self.question.asking:
                self._answered.add(self._opened)
            return self.question.update()
        if self.review is not None or not (wanted or coach.apart):
            return False
        found = coach.review(self._round, self.seat)
        if isinstance(found, Review):
            found = found.at_table(self._round, self.seat, self._match.bots)
            self.review, self._moments = found, moments_in(self._round, self.seat, found)
            self.summary = Note(_summary_heading(found), sum_up(self._round, self.seat, found))
        else:
            self._progress = found
        return True

    def box(self) -> Box:
        if self.review is None:
            working = aside(say("review.working"), align="centre")
            return Padded(Column(space(), working, progress_bar(self._progress), space()), 14, 0)
        listed: Box = self._list.showing(len(self._moments))
        if not self._moments:
            listed = aside(say("review.clean"), align="centre").growing()
        return Column(listed, self._practise(self.review), gap=6)

    def _practise(self, review: Review) -> Box | None:
        """A button that opens the puzzles at the chapter on the idea that cost most."""
        if (idea := costliest_habit(review)) is None:
            return None
        label = say("school.practise_idea")
        school = self._services.navigator.link(SchoolScreen, self._services, idea)
        return Padded(Button("practise", label, school).sized(height=34), 4, 0)

    def open_next(self, by: int = 1) -> None:
        """Opens the next moment, or goes back to the list after the last one."""
        index = self._opened + by
        if 0 <= index < len(self._moments):
            self._open(index)
        else:
            self.question, self._opened = None, -1

    def open_graded(self, cursor: int) -> None:
        graded = (n for n, each in enumerate(self._moments) if isinstance(each, Decision))
        self._open(next(n for n in graded if self._moments[n].cursor == cursor))

    def _open(self, index: int) -> None:
        moment, self._opened = self._moments[index], index
        self._list.turn_to(index)
        self.question = None
        if isinstance(moment, Decision):
            view = self._round.view(self.seat, moment.cursor)
            self.question = ReviewQuestion(
                self._services, self._match, view, moment, self.open_next
            )
        self._go_to(moment.cursor)

    def _row(self, index: int) -> Box:
        return moment_row(self._moments[index], self._telling, answered=index in self._answered)
