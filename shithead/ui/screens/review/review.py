"""The coach's page: how the player's chances moved through a round, and what cost most."""

from functools import partial

from shithead.ai.internal import reason
from shithead.match import Match
from shithead.match.internal import Decision, Review, ReviewJob
from shithead.text import move_in_words, say, words

from ...table import Note
from ...toolkit import Page, theme
from ...toolkit.labels import Label, Picture, aside, caption, progress, two_lines
from ...toolkit.layout import Box, Column, Padded, Row
from ...toolkit.widgets import Button, Kind, ListBox, Stepper
from .replay import Finding
from .review_graph import Graph, draw_number


class ReviewScreen(Page):
    first_focus = "cancel"

    def __init__(self, match: Match, round_index: int, seat: int) -> None:
        self._match, self._index, self._seat = match, round_index, seat
        self._here = {"match": match, "round_index": round_index, "seat": seat}
        self._names = match.names
        self._round = match.rounds[round_index]
        # The seed that `shithead review` uses by default, so that the two agree.
        self.job = ReviewJob(self._round, seat, seed=0)
        self.review: Review | None = None
        self._picked = 0
        self._list = ListBox(
            "decisions", 62, self._row, self._show_position, choose_by_arrows=False
        )

    def heading(self) -> str:
        return say("review.heading", round=self._index + 1, name=self._names[self._seat])

    def closed(self) -> None:
        self.job.cancel()

    def update(self, seconds: float) -> bool:
        before = self.review, self.job.progress, self.job.failed
        self.review = self.job.poll()
        if self.review is not before[0]:
            self.controls.focus = "decisions" if self.review and self.review.decisions else "graph"
        return before != (self.review, self.job.progress, self.job.failed)

    def corner(self) -> Box:
        seats = [(n, self._names[n]) for n in sorted({*self._match.people, self._seat})]
        return Stepper("seat", seats, self._seat, self._turn_to) if seats[1:] else Box()

    def _turn_to(self, seat: int) -> None:
        self.back()
        self.navigator.go("review", **self._here | {"seat": seat})

    def contents(self) -> Box:
        if (review := self.review) is None:
            text = say("review.failed" if self.job.failed else "review.working")
            stop = Button("cancel", say("common.cancel"), self.back).sized(180)
            return progress(text, self.job.progress, stop)
        pick = partial(setattr, self, "_picked")
        graph = Graph(
            review, self._round.actions, self._names, self._picked, pick, self._show_move
        ).growing()
        heading, fair = caption(say("review.graph")), aside(say("review.fair")).growing()
        if not review.decisions:
            clean = Label(say("review.clean"), theme.LARGE, theme.MINT, "centre")
            return Column(heading, graph, clean.sized(height=90), Row(fair))
        show = Button("show", say("review.show"), lambda: self._show_position(self._list.chosen))
        branch = Button("branch", say("replay.branch"), self._branch, Kind.MAIN)
        return Column(
            heading,
            graph,
            caption(say("review.costliest")),
            self._list.showing(len(review.decisions)),
            Row(fair, show.sized(250), branch.sized(250)).sized(height=56),
            gap=8,
        )

    def _row(self, index: int) -> Box:
        decision = self._decision(index)
        grade = Label(say(f"review.{decision.grade.value}"), theme.LARGE)
        cost = say("review.cost", move=decision.cursor + 1, count=round(100 * decision.cost))
        why = reason(self._round.view(self._seat, decision.cursor), decision.better)
        disc = Picture(
            lambda canvas, cell: draw_number(canvas, cell.center, index + 1, decision.grade)
        )
        better = two_lines(
            Label(self._comparison(decision), theme.LABEL).sized(height=30), words(why)
        )
        return Padded(
            Row(disc.sized(32), two_lines(grade, cost).sized(250), better.growing()), 12, 4
        )

    def _decision(self, index: int) -> Decision:
        assert self.review is not None
        return self.review.decisions[index]

    def _show_position(self, index: int) -> None:
        decision = self._decision(index)
        note = Note(say(f"review.{decision.grade.value}"), self._comparison(decision), theme.SALMON)
        self._show_move(decision.cursor, Finding(note, decision.better))

    def _show_move(self, cursor: int, finding: Finding | None = None) -> None:
        self.navigator.go("replay", cursor=cursor, playing=False, finding=finding, **self._here)

    def _branch(self) -> None:
        self.navigator.go("branch", cursor=self._decision(self._list.chosen).cursor, **self._here)

    def _comparison(self, decision: Decision) -> str:
        played, better = (move_in_words(m, self._names) for m in (decision.played, decision.better))
        return say("review.comparison", played=played, better=better)
