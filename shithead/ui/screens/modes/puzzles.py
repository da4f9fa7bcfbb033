"""The puzzles, and the player's own mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from pygame import FRect

from shithead.match import Puzzle, Puzzling
from shithead.storage import (
    LibraryError,
    MatchFileError,
    load_puzzle,
    own_puzzle,
    puzzle_files,
)
from shithead.text import rules_name, say, words

from ...services import Services
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture, aside, two_lines
from ...toolkit.layout import Box, Column, Grid, Padded, Row, space
from ...toolkit.widgets import Button, Choice, Kind, ListBox, Tile
from ..shared import ProgressPage, players_for

_ICONS = {"out": "finish", "best": "hint"}


class PuzzlesScreen(ProgressPage):
    first_focus = "solve"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._settings, self._own = services.settings, False
        self._list = ListBox(
            "mistakes", 62, self._row, open_row=lambda: self._start(self._list.chosen)
        )

    def heading(self) -> str:
        return say("home.puzzles")

    @property
    def _names(self) -> list[str]:
        return list(self.progress.mistakes) if self._own else [file.name for file in puzzle_files()]

    def page(self) -> Box:
        own, names = say("puzzles.own", count=len(self.progress.mistakes)), self._names
        tabs = Choice(
            "kind",
            [(False, say("home.puzzles")), (True, own)],
            self._own,
            partial(setattr, self, "_own"),
        )
        left = [n for n, name in enumerate(names) if name not in self.progress.solved]
        score = Label(
            say("puzzles.score", count=len(names) - len(left), of=len(names)), theme.LARGE
        )
        top = Row(tabs, space(), score if names else None).sized(height=44)
        if not names:
            return Column(top, self.while_empty(say("puzzles.no_mistakes")))
        if self._own:
            body: Box = self._list.showing(len(names))
            label, first = say("puzzles.solve_this"), self._list.chosen
            key: list[Box] = [aside(say("puzzles.own_about")).growing()]
        else:
            body = Grid([self._tile(index) for index in range(len(names))], 15, gap=6).growing()
            first = next(iter(left), 0)
            label = say("puzzles.solve", number=first + 1)
            key = [part for kind in _ICONS for part in _legend(kind)]
        solve = Button("solve", label, partial(self._start, first), Kind.MAIN).sized(260, 52)
        return Column(top, body, Row(*key, solve, gap=10).sized(height=52))

    def _tile(self, index: int) -> Box:
        file = puzzle_files()[index]
        solved = file.name in self.progress.solved

        def paint(canvas: Canvas, cell: FRect) -> None:
            if solved:
                canvas.box(cell, theme.GREEN, 12)
            number = FRect(cell.x + 3, cell.y, cell.width - 28, cell.height)
            canvas.text(str(file.number), number, theme.LABEL, align="centre")
            icon, colour = ("yes", theme.TEXT) if solved else (_ICONS[file.kind], theme.GOLD)
            canvas.icon(icon, (cell.right - 16, cell.centery), 16, colour)

        note = say("puzzle.solved" if solved else f"puzzle.{file.kind}")
        return Tile(f"puzzle {file.number}", paint, partial(self._start, index), note=note)

    def _row(self, index: int) -> Box:
        name = self._names[index]
        (result, _), cursor = self.progress.mistakes[name]
        where = say("puzzles.where", round=result.number, move=cursor + 1)
        when = f"{words(result.ended)} · {rules_name(result.rules)}"
        solved = Label(
            say("puzzle.solved") * (name in self.progress.solved), theme.LABEL, theme.MINT
        )
        return Padded(Row(two_lines(Label(where, theme.LABEL), when).growing(), solved), 16, 6)

    def _start(self, first: int) -> None:
        puzzles = self._from(first)
        if opening := next(puzzles, None):
            name = players_for(self._settings)[0].name
            self.services.open_table(Puzzling(chain([opening], puzzles), name, self._solved))
        else:
            self.navigator.flash(say("puzzles.gone"))

    def _from(self, first: int) -> Iterator[tuple[str, Puzzle]]:
        """That one, and then those after it that are not solved."""
        for index, name in list(enumerate(self._names))[first:]:
            if index == first or name not in self.progress.solved:
                with suppress(MatchFileError):
                    if puzzle := self._load(index, name):
                        yield (
                            say(
                                "puzzles.own_title" if self._own else "puzzles.title",
                                number=index + 1,
                            ),
                            puzzle,
                        )

    def _load(self, index: int, name: str) -> Puzzle | None:
        if not self._own:
            return load_puzzle(puzzle_files()[index])
        (result, key), cursor = self.progress.mistakes[name]
        return own_puzzle(name, self.library.load(key or ""), result.number - 1, cursor)

    def _solved(self, name: str) -> None:
        try:
            self.library.keep_solved(name)
        except LibraryError as error:
            self.navigator.flash(str(error))


def _legend(kind: str) -> list[Box]:
    icon = Picture(lambda canvas, cell: canvas.icon(_ICONS[kind], cell.center, 20, theme.GOLD))
    return [icon.sized(24), aside(say(f"puzzles.{kind}_about")).growing()]
