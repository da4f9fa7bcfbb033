"""A month of daily deals, as a wall calendar on which the days played are ringed in pen."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from shithead.storage import PastRound
from shithead.text import say, words

from ...art import PAPER_INK, PAPER_RULE, all_places, crown_shapes, draw_paper, draw_postcard
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture
from ...toolkit.layout import Box, Column, Grid, Padded, Row, even_row
from ...toolkit.widgets import Button, Kind, Look, Tile

_FIRST, _LAST = date(1971, 1, 1), date(2999, 1, 1)
_ONE_DAY = timedelta(1)
_TO_COME: theme.Colour = (150, 136, 112)
_HIGHLIGHTER: theme.Colour = (250, 214, 96)
_LOOPS = 13
_LOOP = (
    '<ellipse cx="8" cy="24" rx="5.5" ry="4.5" fill="#3a2c1e"/>'
    '<path d="M8 24V5" stroke="#30343c" stroke-width="6.5" stroke-linecap="round"/>'
    '<path d="M7.5 23V5" stroke="#cfd4dc" stroke-width="3.4" stroke-linecap="round"/>'
)
_RING = (
    '<path d="M47 6C30 -1 4 5 3 21C3 39 55 42 57 21C58 7 38 2 22 7" fill="none" '
    f'stroke="{theme.hex_of(theme.GREEN)}" stroke-width="2.6" stroke-linecap="round"/>'
)


class _Day(Tile):
    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.chosen or look.pointer:
            fill = _HIGHLIGHTER if self.chosen else PAPER_RULE
            canvas.box(self.rect.inflate(-4, -4), fill, 6, PAPER_INK if self.chosen else None)
        self._paint(canvas, self.rect)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(4, 4), theme.CLEAR, 9, theme.INK, 3)


class Calendar:
    """Days to come cannot be chosen, unless a clock that was wrong had them played."""

    def __init__(
        self,
        chosen: date,
        today: date,
        played: Mapping[date, PastRound],
        choose: Callable[[date], object],
    ) -> None:
        self._chosen, self._today, self._played, self._choose = chosen, today, played, choose

    def layout(self) -> Box:
        first = self._chosen.replace(day=1)
        blanks, length = monthrange(first.year, first.month)
        days = [self._day(first.replace(day=number + 1)) for number in range(length)]
        cells = [*(Box() for _ in range(blanks)), *days]
        after = first + length * _ONE_DAY
        if after > self._today:
            after = min((day for day in self._played if day >= after), default=date.max)
        month = Label(words(first, "month"), theme.HEADING, theme.RED, "centre")
        heads = (_unspoken(partial(_paint_weekday, number)) for number in range(1, 8))
        grid = Padded(Grid(cells, 7, gap=0), 0, 0, partial(_paint_rules, len(cells)))
        page = Column(
            Picture(self._paint_view).sized(height=112),
            Row(
                self._arrow("left", first - _ONE_DAY), month.growing(), self._arrow("right", after)
            ),
            even_row(*(head.sized(60, 22) for head in heads), gap=0),
            grid.growing(),
            gap=8,
        )
        return Padded(page, 20, 24, _paint_page)

    def _paint_view(self, canvas: Canvas, band: FRect) -> None:
        """Each month has a picture of one of the places, of which only the top shows."""
        places = list(all_places().values())
        place = places[self._chosen.month % len(places)]
        with canvas.clipped(band):
            draw_postcard(canvas, place, band.move_to(height=band.width * 0.7))
        canvas.box(band, theme.CLEAR, 0, PAPER_INK, 1)

    def _arrow(self, way: str, day: date) -> Box:
        go, enabled = partial(self._choose, day), _FIRST <= day <= _LAST
        button = _Arrow(
            f"month {way}", "", go, Kind.ON_FELT, icon=way, enabled=enabled, repeats=True
        )
        return button.sized(44, 44)

    def _day(self, day: date) -> Box:
        paint = partial(self._paint_day, day)
        if not self._is_open(day):
            return _unspoken(paint)
        note, played = words(day), self._played.get(day)
        if played and played.result.lost:
            note = say("daily.crowned_on", day=day)
        choose = partial(self._choose, day)
        return _Day(f"day {day.day}", paint, choose, chosen=day == self._chosen, note=note)

    def _is_open(self, day: date) -> bool:
        return day in self._played or day <= self._today

    def _paint_day(self, day: date, canvas: Canvas, cell: FRect) -> None:
        corner = FRect(cell.x + 5, cell.y + 5, 26, 22)
        ink = theme.INK if self._is_open(day) else _TO_COME
        if day == self._today:
            canvas.box(corner, theme.RED, 8)
            ink = theme.TEXT
        canvas.text(str(day.day), corner, theme.TAG, ink, "centre")
        if (played := self._played.get(day)) is None:
            return
        mark = FRect(0, 0, 57, 38).move_to(center=(cell.centerx, cell.centery + 12))
        # A stroke of the pen joins the days of a streak.
        for neighbour, x in ((day - _ONE_DAY, cell.left), (day + _ONE_DAY, mark.right - 2)):
            if neighbour in self._played:
                stroke = FRect(x, mark.centery - 1, mark.left - cell.left + 2, 2.6)
                canvas.box(stroke, theme.GREEN, 0)
        if played.result.lost:
            canvas.vector(crown_shapes(), (100, 80), mark.inflate(-10, 0))
        else:
            canvas.vector(_RING, (60, 40), mark)
            placing = words(played.result.placing, "ordinal")
            canvas.text(placing, mark.inflate(-8, 0), theme.LABEL, theme.GREEN, "centre")


class _Arrow(Button):
    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), theme.CLEAR, self.radius + 5, theme.INK, 3)


def _unspoken(paint: Callable[[Canvas, FRect], None]) -> Picture:
    """A screen reader is told the date of each day that can be chosen, and needs no more."""

    def quietly(canvas: Canvas, cell: FRect) -> None:
        with canvas.undescribed():
            paint(canvas, cell)

    return Picture(quietly)


def _paint_weekday(number: int, canvas: Canvas, cell: FRect) -> None:
    canvas.text(say(f"weekday.{number}"), cell, theme.TAG, PAPER_INK, "centre")


def _paint_page(canvas: Canvas, rect: FRect) -> None:
    draw_paper(canvas, rect)
    for number in range(_LOOPS):
        x = rect.x + rect.width * (number + 1) / (_LOOPS + 1)
        canvas.vector(_LOOP, (16, 30), FRect(x - 8, rect.y - 12, 16, 30))


def _paint_rules(cells: int, canvas: Canvas, rect: FRect) -> None:
    weeks = -(-cells // 7)
    for row in range(weeks + 1):
        canvas.box(FRect(rect.x, rect.y + rect.height * row / weeks, rect.width, 1), PAPER_RULE, 0)
    for column in range(8):
        canvas.box(FRect(rect.x + rect.width * column / 7, rect.y, 1, rect.height), PAPER_RULE, 0)
