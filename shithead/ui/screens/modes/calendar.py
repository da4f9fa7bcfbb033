"""A month of daily deals."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from pygame import FRect

from shithead.storage import PastRound
from shithead.text import say, words

from ...art import crown_shapes
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture
from ...toolkit.layout import Box, Column, Grid, Row, even_row
from ...toolkit.widgets import Button, Tile

_FIRST, _LAST = date(1971, 1, 1), date(2999, 1, 1)


class _Day(Tile):
    ticks = False
    """A tick would look like a day that is done."""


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
        cells = [
            *(Box() for _ in range(blanks)),
            *days,
            *(Box() for _ in range(35 - blanks - length)),
        ]
        before = date.fromordinal(first.toordinal() - 1)
        after = date.fromordinal(first.toordinal() + length)
        if after > self._today:
            after = min((day for day in self._played if day >= after), default=date.max)
        month = Label(words(first, "month"), theme.LARGE, align="centre")
        heads = (Label(say(f"weekday.{n}"), theme.TAG, theme.SOFT, "centre") for n in range(1, 8))
        return Column(
            Row(self._arrow("left", before), month.growing(), self._arrow("right", after)),
            even_row(*(head.sized(76) for head in heads), gap=6),
            Grid(cells, 7, gap=6).growing(),
            gap=6,
        )

    def _arrow(self, way: str, day: date) -> Box:
        go, enabled = partial(self._choose, day), _FIRST <= day <= _LAST
        return Button(f"month {way}", "", go, icon=way, enabled=enabled, repeats=True).sized(44, 44)

    def _day(self, day: date) -> Box:
        played = self._played.get(day)

        def paint(canvas: Canvas, cell: FRect) -> None:
            if day == self._today:
                canvas.box(FRect(cell.x + 4, cell.y + 4, 28, 24), theme.GOLD, 10)
            ink = theme.INK if day == self._today else theme.TEXT if open_ else theme.FAINT
            canvas.text(
                str(day.day), FRect(cell.x + 4, cell.y + 4, 28, 24), theme.TAG, ink, "centre"
            )
            mark = FRect(0, 0, 52, 30).move_to(center=cell.move(4, 12).center)
            if played and played.result.placing > len(played.result.opponents):
                canvas.vector(crown_shapes(), (100, 80), mark.inflate(-15, 0))
            elif played:
                canvas.box(mark, theme.GREEN, 15)
                canvas.text(
                    words(played.result.placing, "ordinal"), mark, theme.TAG, align="centre"
                )

        if not (open_ := played is not None or day <= self._today):
            return Picture(paint)
        choose = partial(self._choose, day)
        return _Day(f"day {day.day}", paint, choose, chosen=day == self._chosen, note=words(day))
