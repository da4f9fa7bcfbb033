"""The book of puzzles: its contents on the left page, and the chosen chapter on the right."""

from functools import cache, partial

from pygame import FRect

from shithead.ai import Idea
from shithead.engine import View
from shithead.match import idea_name
from shithead.storage import PuzzleFile, chapters, load_puzzle
from shithead.text import rules_name, say, words

from ...art import PAPER_INK, PAPER_RULE, Back, Pack
from ...services import Services
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Paragraph, Picture
from ...toolkit.layout import Box, Column, Padded, Row, space
from ..shared import ProgressPage
from .book import DealtOut, InkList, InkTile, PageButton, draw_tick, open_book
from .exercises import from_chapter, from_mistakes, sit_down_to

_IDEAS = list(Idea)
_CHAPTER_NAME = theme.Style("SourceSerifPro-Bold", 21)
_MOST_CARDS_PICTURED = 5


class SchoolScreen(ProgressPage):
    """The book opens at `chapter`, or else at the first chapter that is not finished."""

    first_focus = "solve"

    def __init__(self, services: Services, chapter: Idea | None = None) -> None:
        super().__init__(services)
        self._opens_at = chapter
        self._contents = InkList("chapters", 47, self._entry, open_row=self._go_on)
        self._contents.showing(len(_IDEAS) + 1)
        self._mistakes = InkList("mistakes", 58, self._mistake, open_row=self._go_on)

    @property
    def chapter(self) -> Idea | None:
        """The open chapter. None stands for the last one, which has the player's own mistakes."""
        return [*_IDEAS, None][self._contents.chosen]

    def heading(self) -> str:
        return say("home.puzzles")

    def read(self) -> None:
        first_time = not self.ready
        super().read()
        if first_time:
            self._turn_to(self._opens_at or self._first_unfinished() or _IDEAS[0])

    def _turn_to(self, chapter: Idea) -> None:
        self._contents.turn_to(_IDEAS.index(chapter))

    def _unsolved(self, chapter: Idea) -> list[PuzzleFile]:
        """What is left to do. A chapter whose puzzles are solved is finished, example or not."""
        left = [file for file in chapters()[chapter] if file.name not in self.progress.solved]
        return [] if all(file.is_example for file in left) else left

    def _first_unfinished(self) -> Idea | None:
        """The first chapter with puzzles left, counting from the open one and wrapping round."""
        here = self._contents.chosen
        return next(filter(self._unsolved, _IDEAS[here:] + _IDEAS[:here]), None)

    def _go_on(self) -> None:
        if (chapter := self.chapter) is not None:
            self._solve(chapter, next((file.number for file in self._unsolved(chapter)), 0))
        elif self.progress.mistakes:
            first = self._mistakes.chosen
            sit_down_to(self.services, from_mistakes(self.services, first, self.progress))

    def _solve(self, chapter: Idea, number: int) -> None:
        sit_down_to(self.services, from_chapter(chapter, number, self.progress))

    def frame(self, contents: Box) -> Box:
        return contents if self.ready else super().frame(contents)

    def page(self) -> Box:
        names = [name for chapter in _IDEAS for name in self._names_in(chapter)]
        score = say("school.score", count=len(self.progress.solved & {*names}), of=len(names))
        title = Label(say("school.title"), theme.HEADING, theme.INK).growing()
        left = Column(Row(title, Label(score, theme.LABEL, PAPER_INK)), self._contents, gap=4)
        chapter = self.chapter
        return open_book(left, self._chapter_page(chapter) if chapter else self._mistakes_page())

    def _names_in(self, chapter: Idea | None) -> list[str]:
        if chapter is None:
            return list(self.progress.mistakes)
        return [file.name for file in chapters()[chapter] if not file.is_example]

    def _entry(self, index: int) -> Box:
        chapter = [*_IDEAS, None][index]
        names = self._names_in(chapter)
        solved = len(self.progress.solved & {*names})

        def paint_progress(canvas: Canvas, cell: FRect) -> None:
            if solved == len(names):
                draw_tick(canvas, (cell.right - 13, cell.centery), 26)
            else:
                bar = FRect(0, 0, cell.width, 7).move_to(center=cell.center)
                canvas.box(bar, PAPER_RULE, 3.5)
                with canvas.clipped(bar.move_to(width=bar.width * solved / len(names))):
                    canvas.box(bar, theme.GREEN, 3.5)

        number = Label(str(index + 1) if chapter else "", _CHAPTER_NAME, theme.RED, "right")
        name = idea_name(chapter) if chapter else say("school.mistakes")
        row = Row(number.sized(26), Label(name, _CHAPTER_NAME, theme.INK).growing())
        if names:
            count = say("school.count", count=solved, of=len(names))
            figure = Label(count, theme.SMALL, PAPER_INK, "right").sized(76)
            row = Row(row.growing(), figure, Picture(paint_progress).sized(56), gap=8)
        return Padded(row, 10, 0)

    def _chapter_page(self, chapter: Idea) -> Box:
        example, *files = chapters()[chapter]
        lesson = Paragraph(say(f"school.lesson.{chapter.value}"), theme.BODY, PAPER_INK)
        lesson.most = 104
        number = say("school.chapter", number=_IDEAS.index(chapter) + 1)
        return Column(
            Column(
                Label(number.upper(), theme.TAG, theme.RED),
                Label(idea_name(chapter), theme.HEADING, theme.INK),
                gap=-4,
            ),
            lesson,
            self._example_tile(chapter, example).sized(height=96),
            Label(say("school.easiest_first"), theme.LABEL, theme.INK),
            DealtOut([self._puzzle_tile(chapter, file) for file in files]).growing(),
            self._main_button(chapter),
            gap=10,
        )

    def _main_button(self, chapter: Idea) -> Box:
        if left := self._unsolved(chapter):
            number = left[0].number
            label = say("school.solve", number=number) if number else say("school.begin")
        elif following := self._first_unfinished():
            label = say("school.next_chapter", name=idea_name(following))
            return PageButton(label, partial(self._turn_to, following))
        else:
            label = say("school.again")
        return PageButton(label, self._go_on)

    def _example_tile(self, chapter: Idea, example: PuzzleFile) -> Box:
        view, done = _view_of(example), example.name in self.progress.solved
        pack = Pack(view.rules, self.services.settings, self.services.pictures)
        cards = view.in_reach[:_MOST_CARDS_PICTURED]

        def paint(canvas: Canvas, cell: FRect) -> None:
            canvas.box(cell, theme.faded(theme.GREEN, 28), 8, theme.faded(theme.GREEN, 110), 1.5)
            for index, card in enumerate(cards):
                aside = index - (len(cards) - 1) / 2
                at = cell.x + 88 + 22 * aside, cell.centery - 5 + 1.4 * aside**2
                pack.draw(canvas, card, at, 52, angle=round(7 * aside))
            text = FRect(cell.x + 180, cell.y + 12, cell.width - 232, 28)
            canvas.text(say("school.example"), text, theme.LARGE, theme.INK)
            about = text.move(0, 28).move_to(height=46)
            canvas.paragraph(say("school.example_about"), about, theme.SMALL, PAPER_INK)
            if done:
                draw_tick(canvas, (cell.right - 28, cell.centery), 30)

        note = say("puzzle.solved") if done else ""
        return InkTile("example", paint, partial(self._solve, chapter, 0), note=note)

    def _puzzle_tile(self, chapter: Idea, file: PuzzleFile) -> Box:
        """A puzzle is a card, which lies face down until it is solved."""
        solved, back = file.name in self.progress.solved, Back(self.services.settings.back)

        def paint(canvas: Canvas, cell: FRect) -> None:
            disc = FRect(0, 0, 0, 0).inflate(*[min(38, cell.width - 8)] * 2)
            disc.center = cell.center
            if solved:
                canvas.box(cell, theme.PAPER, cell.width / 12, theme.faded(PAPER_INK, 150), 1)
                draw_tick(canvas, (cell.centerx, cell.y + cell.height * 0.68), disc.width * 0.8)
                disc.centery = cell.y + cell.height * 0.26
            else:
                canvas.stamp(self.services.pictures.picture(back, round(cell.width)), cell.center)
                canvas.box(disc, theme.PAPER, disc.width / 2)
            with canvas.undescribed():
                canvas.text(str(file.number), disc, theme.LABEL, theme.INK, "centre")
            canvas.describe(say("school.puzzle", number=file.number), cell)

        note = say("puzzle.solved" if solved else f"puzzle.{file.kind}")
        solve = partial(self._solve, chapter, file.number)
        return InkTile(f"puzzle {file.number}", paint, solve, note=note)

    def _mistakes_page(self) -> Box:
        heading = Label(say("school.mistakes"), theme.HEADING, theme.INK)
        if not (count := len(self.progress.mistakes)):
            empty = Paragraph(say("school.no_mistakes"), theme.BODY, PAPER_INK)
            return Column(heading, empty, space())
        return Column(
            heading,
            Paragraph(say("school.mistakes_about"), theme.BODY, PAPER_INK),
            self._mistakes.showing(count),
            PageButton(say("school.solve_this"), self._go_on),
            gap=10,
        )

    def _mistake(self, index: int) -> Box:
        name = self._names_in(None)[index]
        (result, _), cursor = self.progress.mistakes[name]
        where = say("school.where", round=result.number, move=cursor + 1)
        when = f"{words(result.ended)} · {rules_name(result.rules)}"
        lines = Column(
            Label(where, theme.LABEL, theme.INK), Label(when, theme.SMALL, PAPER_INK), gap=-2
        )

        def paint_tick(canvas: Canvas, cell: FRect) -> None:
            draw_tick(canvas, cell.center, 26)
            canvas.describe(say("puzzle.solved"), cell)

        tick = Picture(paint_tick).sized(30) if name in self.progress.solved else None
        return Padded(Row(lines.growing(), tick), 10, 4)


@cache
def _view_of(file: PuzzleFile) -> View:
    return load_puzzle(file).view
