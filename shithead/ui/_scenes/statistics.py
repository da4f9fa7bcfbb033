"""How the player has done, against what chance would give."""

from collections.abc import Mapping

from pygame import FRect

from shithead._wording import items, say
from shithead.storage import _statistics as figures

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._labels import date_of, level_name, ordinal
from .._widgets import Choice, Stepper, Widget, columns
from .._widgets.chart import Chart
from .indexed import IndexedPage
from .page import draw_caption

_MOST_ROWS = 6
_ROW = 27


class Statistics(IndexedPage):
    first_focus = "kind"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.figures: figures.Statistics | None = None
        self._apart = False
        self._table_size = 0

    def heading(self) -> str:
        return say("home.statistics")

    def read(self) -> None:
        found = self.app.library.statistics(self._apart)
        if self.figures is None and not found.total.rounds and found.counted_apart:
            self._apart = True
            found = self.app.library.statistics(self._apart)
        self.figures = found
        self._table_size = max(found.places, key=lambda size: sum(found.places[size]), default=0)

    def contents(self, body: FRect) -> list[Widget]:
        apart = self.figures.counted_apart if self.figures else 0
        kinds = [(False, say("statistics.ordinary")), (True, say("statistics.apart", count=apart))]
        widgets: list[Widget] = [
            Choice("kind", FRect(body.x, body.y, 520, 42), kinds, self._apart, self._show)
        ]
        if self.figures and self.figures.places:
            sizes = [(size, say("statistics.players", count=size)) for size in self.figures.places]
            rect = FRect(body.x + 460, body.y + 446, 190, 34)
            widgets.append(Stepper("size", rect, sizes, self._table_size, self._show_size))
        return widgets

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        about = FRect(body.x + 540, body.y, body.width - 540, 42)
        canvas.text(say("statistics.apart_about"), about, theme.SMALL, theme.SOFT, "right")
        if self.paint_progress(canvas, body) or (found := self.figures) is None:
            return
        if not found.total.rounds:
            room = FRect(0, 0, 620, 60).move_to(center=body.center)
            canvas.paragraph(say("statistics.empty"), room, theme.BODY, theme.SOFT, "centre")
            return
        _paint_headlines(canvas, FRect(body.x, body.y + 58, body.width, 104), found)
        _paint_history(canvas, FRect(body.x, body.y + 180, 650, 254), found)
        draw_caption(canvas, say("statistics.places"), body.x, body.y + 452)
        _paint_places(canvas, FRect(body.x, body.y + 488, 650, 140), found.places[self._table_size])
        right = FRect(body.x + 700, body.y + 180, body.width - 700, 0)
        _paint_tallies(canvas, right, say("statistics.by_rules"), found.by_rules)
        by_level = {level_name(level): tally for level, tally in found.by_level.items()}
        _paint_tallies(canvas, right.move(0, 240), say("statistics.by_level"), by_level)

    def _show(self, apart: bool) -> None:
        self._apart = apart
        self.shown()

    def _show_size(self, size: int) -> None:
        self._table_size = size


def _paint_headlines(canvas: Canvas, room: FRect, found: figures.Statistics) -> None:
    rounds, losses, expected = found.total
    tiles = (
        (
            f"{rounds:,}",
            say("statistics.rounds"),
            say("statistics.escaped", count=f"{rounds - losses:,}"),
        ),
        (
            f"{losses / rounds:.0%}",
            say("statistics.losses", count=f"{losses:,}", of=f"{rounds:,}"),
            say("statistics.chance", share=f"{expected / rounds:.0%}"),
        ),
        (
            str(found.streak),
            say("statistics.streak"),
            say("statistics.best", count=found.best_streak),
        ),
        (
            str(found.losing_streak),
            say("statistics.losing_streak"),
            say("statistics.worst", count=found.worst_streak),
        ),
    )
    for (number, label, detail), cell in zip(tiles, columns(room, len(tiles)), strict=True):
        canvas.box(cell, theme.WASH, 14)
        line = FRect(cell.x + 18, cell.y + 8, cell.width - 36, 42)
        canvas.text(number, line, theme.HEADING, theme.GOLD)
        canvas.text(label, line.move(0, 32), theme.LABEL)
        canvas.text(detail, line.move(0, 54), theme.SMALL, theme.SOFT)


def _paint_history(canvas: Canvas, room: FRect, found: figures.Statistics) -> None:
    draw_caption(canvas, say("statistics.history"), room.x, room.y, 380)
    canvas.text(say("statistics.legend"), room.move_to(height=24), theme.SMALL, theme.SOFT, "right")
    totals = [point.so_far for point in found.history] * (2 if len(found.history) == 1 else 1)
    along = [number / (len(totals) - 1) for number in range(len(totals))]
    actual = [(x, t.losses / t.rounds) for x, t in zip(along, totals, strict=True)]
    chance = [(x, t.expected / t.rounds) for x, t in zip(along, totals, strict=True)]
    chart = Chart.fitting(FRect(room.x, room.y + 30, room.width, room.height - 54), actual + chance)
    chart.draw_axes(canvas)
    chart.draw_line(canvas, chance, theme.SOFT, dashed=True)
    chart.draw_line(canvas, actual, theme.GOLD)
    dates = FRect(chart.plot.x, room.bottom - 24, chart.plot.width, 22)
    canvas.text(date_of(found.history[0].when), dates, theme.SMALL, theme.SOFT)
    canvas.text(date_of(found.history[-1].when), dates, theme.SMALL, theme.SOFT, "right")


def _paint_places(canvas: Canvas, room: FRect, counts: tuple[int, ...]) -> None:
    for place, (count, cell) in enumerate(zip(counts, columns(room, len(counts)), strict=True), 1):
        last = place == len(counts)
        height = max(3.0, (cell.height - 50) * count / max(counts))
        bar = FRect(0, 0, min(cell.width, 90), height).move_to(
            midbottom=(cell.centerx, cell.bottom - 26)
        )
        canvas.box(bar, theme.SALMON if last else theme.MINT, 5)
        line = FRect(cell.x - 4, bar.y - 24, cell.width + 8, 22)
        canvas.text(f"{count:,}", line, theme.LABEL, align="centre")
        label = say("statistics.last") if last else ordinal(place)
        canvas.text(label, line.move_to(bottom=cell.bottom), theme.SMALL, theme.SOFT, "centre")


def _paint_tallies(
    canvas: Canvas, room: FRect, heading: str, tallies: Mapping[str, figures.Tally]
) -> None:
    draw_caption(canvas, heading, room.x, room.y, 190)
    rows = list(tallies.items())
    if len(rows) > _MOST_ROWS + 1:
        rest = figures.Tally(
            *map(sum, zip(*(tally for _, tally in rows[_MOST_ROWS:]), strict=True))
        )
        rows = [*rows[:_MOST_ROWS], (say("statistics.others"), rest)]
    lines = [("", *items("statistics.columns"))] + [
        (name, f"{t.rounds:,}", f"{t.losses / t.rounds:.0%}", f"{t.expected / t.rounds:.0%}")
        for name, t in rows
    ]
    for number, (name, *cells) in enumerate(lines):
        row = FRect(room.x, room.y + _ROW * number, room.width, 24)
        canvas.text(name, row.move_to(width=190))
        style, ink = (theme.LABEL, theme.TEXT) if number else (theme.SMALL, theme.SOFT)
        numbers = columns(FRect(row.x + 196, row.y, row.width - 196, row.height), len(cells), 4)
        for text, cell in zip(cells, numbers, strict=True):
            canvas.text(text, cell, style, ink, "right")
