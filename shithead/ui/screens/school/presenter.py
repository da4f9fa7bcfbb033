"""What is said at a puzzle's table: the task, the ticks, and what came of a move."""

from pygame import FRect

from shithead.match import Answered, FaceUp, PuzzleMove, PuzzleStage, Puzzling
from shithead.text import for_keys, move_in_words, say

from ...art import PAPER_INK, draw_paper
from ...table import Note, Presenter, few_unseen
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Paragraph, Picture
from ...toolkit.layout import Box, Column, Padded, Row, space
from .book import draw_tick
from .rules_card import RulesCard

_HEADING = theme.Style("SourceSerifPro-Bold", 24)
_STEPS_EXPLAINED = 3
"""Only this many of the latest steps show their reasons, so that the sheet fits its room."""


class PuzzlePresenter(Presenter[Puzzling]):
    def title(self) -> tuple[str, str]:
        return self.mode.exercise.heading, self.mode.exercise.detail

    def task(self) -> Note:
        """The latest news, for a screen reader. The `sheet` shows the earlier steps too."""
        mode = self.mode
        ticked = [] if mode.mistake or mode.advice() else mode.steps[-1:]
        said = [say("puzzle.right", why=step.why) for step in ticked]
        heading, colour = self._heading()
        return Note(heading, " ".join([*said, *(text for text, _ in self._paragraphs())]), colour)

    def rules_card(self) -> RulesCard:
        return RulesCard(self.mode.match.rules)

    def sheet(self) -> Box:
        """A sheet of paper with the task, a tick for each right move, and any advice."""
        mode, (heading, colour) = self.mode, self._heading()
        paragraphs = [Paragraph(text, theme.SMALL, ink) for text, ink in self._paragraphs()]
        explained = 1 if paragraphs else _STEPS_EXPLAINED
        steps = [
            self._step_row(step, in_full=index < explained and not mode.mistake)
            for index, step in reversed(list(enumerate(reversed(mode.steps))))
        ]
        counting = (
            mode.stage in (PuzzleStage.SOLVING, PuzzleStage.SHOWING) and mode.puzzle.moves > 1
        )
        rings = [
            Picture(_paint_ring).sized(22, 22) for _ in range(mode.moves_left if counting else 0)
        ]
        body = Column(
            Label(heading, _HEADING, colour),
            *steps,
            Row(*rings, space(), gap=6).sized(height=22) if rings else None,
            *paragraphs,
            gap=6,
        )
        return Padded(body, 14, 11, draw_paper)

    def _heading(self) -> tuple[str, theme.Colour]:
        mode = self.mode
        if mode.mistake and mode.mistake.answered is Answered.TOO_SLOW:
            return say("puzzle.too_slow"), theme.ORANGE
        if mode.mistake:
            return say("puzzle.wrong"), theme.RED
        if mode.stage is PuzzleStage.SOLVED:
            return say("puzzle.followed" if mode.exercise.lesson else "puzzle.solved"), theme.GREEN
        if mode.stage is not PuzzleStage.SOLVING:
            return say("puzzle.shown"), theme.BLUE
        return say("school.example") if mode.exercise.lesson else mode.puzzle.task()[0], theme.INK

    def _paragraphs(self) -> list[tuple[str, theme.Colour]]:
        mode = self.mode
        if mode.mistake:
            return [(text, PAPER_INK) for text in (mode.mistake.why, mode.consequence()) if text]
        if mode.stage is not PuzzleStage.SOLVING:
            return []
        opening = [] if mode.steps else [(mode.exercise.lesson or mode.puzzle.task()[1], PAPER_INK)]
        if mode.exercise.lesson and isinstance(mode.puzzle, FaceUp):
            how = say(for_keys("note.swap", self.services.navigator.by_keyboard))
            opening.append((how, PAPER_INK))
        unseen = few_unseen(mode.match.round.view(mode.puzzle.seat))
        if unseen and not (mode.exercise.lesson or mode.steps):
            opening.append((say("coach.unseen", cards=unseen), PAPER_INK))
        advice = mode.advice()
        return [*opening, (advice, theme.BLUE)] if advice else opening

    def _step_row(self, step: PuzzleMove, *, in_full: bool) -> Box:
        text = step.why if in_full else move_in_words(step.move, self.mode.match.names)
        ink = theme.ORANGE if step.answered is Answered.SLOWER else PAPER_INK
        tick = Picture(lambda canvas, cell: draw_tick(canvas, (cell.centerx, cell.y + 11), 22))
        return Row(tick.sized(22), Paragraph(text, theme.SMALL, ink).growing(), gap=8)


def _paint_ring(canvas: Canvas, cell: FRect) -> None:
    canvas.box(cell, theme.CLEAR, cell.width / 2, theme.faded(PAPER_INK, 150), 1.5)
