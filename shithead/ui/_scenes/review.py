"""The coach's page: how the player's chances moved through a round, and what cost most."""

from pygame import FRect

from shithead._wording import say
from shithead.ai._hint import reason
from shithead.match import Match
from shithead.match import _review as coach

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._table.advice import move_in_words
from .._table.notes import Note
from .._widgets import Button, Kind, Rows, Stepper, Widget, columns
from . import routes
from .page import Page, draw_caption, draw_progress, foot_of
from .replay import Lesson, Replay
from .review_graph import Graph, draw_number


class Review(Page):
    first_focus = "cancel"

    def __init__(self, app: App, match: Match, round_index: int, seat: int) -> None:
        super().__init__(app)
        self._match, self._index, self._seat = match, round_index, seat
        self._round = match.rounds[round_index]
        # The seed that `shithead review` uses by default, so that the two agree.
        self.job = coach.ReviewJob(self._round, seat, seed=0)
        self.review: coach.Review | None = None
        self._picked = 0
        self._rows = Rows(
            "decisions", 62, self._paint_decision, self._show_position, choose_by_arrows=False
        )

    def heading(self) -> str:
        return say("review.heading", round=self._index + 1, name=self._match.names[self._seat])

    def closed(self) -> None:
        self.job.cancel()

    def update(self, seconds: float) -> bool:
        before = self.review, self.job.progress, self.job.failed
        self.review = self.job.poll()
        if self.review is not before[0]:
            self.controls.focus = "decisions" if self.review and self.review.decisions else "graph"
        return before != (self.review, self.job.progress, self.job.failed)

    def widgets(self) -> list[Widget]:
        names, sheet = self._match.names, self.sheet
        if len(people := sorted({*self._match.people, self._seat})) < 2:
            return super().widgets()
        seats = [(seat, names[seat]) for seat in people]
        rect = FRect(sheet.right - 220, sheet.y - 62, 220, 44)
        return [*super().widgets(), Stepper("seat", rect, seats, self._seat, self._turn_to)]

    def _turn_to(self, seat: int) -> None:
        self.back()
        self.app.open_scene(Review(self.app, self._match, self._index, seat))

    def contents(self, body: FRect) -> list[Widget]:
        if self.review is None:
            rect = FRect(0, 0, 180, 46).move_to(center=body.center).move(0, 64)
            return [Button("cancel", rect, say("common.cancel"), self.back)]
        # With no decisions to list, the graph has their room too.
        room = FRect(body.x, body.y + 28, body.width, 252 if self.review.decisions else 440)
        graph = Graph(
            room, self.review, self._round.actions, self._picked, self._pick, self._show_move
        )
        if not self.review.decisions:
            return [graph]
        *_, show, branch = columns(foot_of(body), 4)
        rows = FRect(body.x, body.y + 318, body.width, 248)
        return [
            graph,
            self._rows.place(rows, len(self.review.decisions)),
            Button(
                "show", show, say("review.show"), lambda: self._show_position(self._rows.chosen)
            ),
            Button("branch", branch, say("replay.branch"), self._branch, Kind.MAIN),
        ]

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        if self.review is None:
            words = say("review.failed" if self.job.failed else "review.working")
            draw_progress(canvas, body, words, self.job.progress)
            return
        draw_caption(canvas, say("review.graph"), body.x, body.y)
        if self.review.decisions:
            draw_caption(canvas, say("review.costliest"), body.x, body.y + 290)
        else:
            room = FRect(body.x, body.y + 500, body.width, 40)
            canvas.text(say("review.clean"), room, theme.LARGE, theme.MINT, "centre")
        foot = foot_of(body).move_to(width=body.width / 2 - 20)
        canvas.paragraph(say("review.fair"), foot, theme.SMALL, theme.SOFT)

    def _paint_decision(self, canvas: Canvas, row: FRect, index: int) -> None:
        decision = self._decision(index)
        draw_number(canvas, (row.x + 28, row.centery), index + 1, decision.grade)
        left = FRect(row.x + 56, row.y + 5, 210, 26)
        canvas.text(say(f"review.{decision.grade.value}"), left, theme.LARGE)
        cost = say("review.cost", move=decision.cursor + 1, points=round(100 * decision.cost))
        canvas.text(cost, left.move(0, 23), theme.SMALL, theme.SOFT)
        words = FRect(left.right + 16, left.y, row.right - left.right - 28, 26)
        canvas.text(_comparison(decision), words, theme.LABEL)
        canvas.text(self._reason(decision), words.move(0, 23), theme.SMALL, theme.SOFT)

    def _decision(self, index: int) -> coach.Decision:
        assert self.review is not None
        return self.review.decisions[index]

    def _reason(self, decision: coach.Decision) -> str:
        return reason(self._round.view(self._seat, decision.cursor), decision.better)

    def _show_position(self, index: int) -> None:
        decision = self._decision(index)
        note = Note(say(f"review.{decision.grade.value}"), _comparison(decision), theme.SALMON)
        self._show_move(decision.cursor, Lesson(note, decision.better))

    def _pick(self, index: int) -> None:
        self._picked = index

    def _show_move(self, cursor: int, lesson: Lesson | None = None) -> None:
        place = {"round_index": self._index, "seat": self._seat, "cursor": cursor}
        self.app.open_scene(replay := Replay(self.app, self._match, lesson=lesson, **place))
        replay.playing = False

    def _branch(self) -> None:
        cursor = self._decision(self._rows.chosen).cursor
        routes.play_from(self.app, self._match, self._index, cursor, self._seat)


def _comparison(decision: coach.Decision) -> str:
    played, better = move_in_words(decision.played), move_in_words(decision.better)
    return say("review.comparison", played=played, better=better)
