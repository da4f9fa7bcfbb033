"""A replay's slider, marked with the moments worth finding."""

import math
from collections.abc import Callable

from pygame import FRect

from shithead.engine import Burned, PickedUp, WentOut
from shithead.match import Grade, Round
from shithead.text import say

from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture, panel
from ...toolkit.layout import Box, Column, Row
from ...toolkit.widgets import Look, Slider
from .review_graph import GRADE_COLOURS

Ticks = list[tuple[int, str | Grade]]
"""A cursor, and the icon or the coach's finding to show there."""

_ICONS = {PickedUp: "pick_up", Burned: "burn", WentOut: "wild"}
_COLOURS = {"pick_up": theme.SOFT, "burn": theme.SALMON, "wild": theme.GOLD}
# Pick-ups are the commonest, so they are mere ticks and have the underside to themselves.
_RISES = {"pick_up": 15, "burn": -17, "wild": -17}
_LEAST_GAPS = {"pick_up": 4, "burn": 10, "wild": 0}


def ticks_of(played: Round) -> Ticks:
    return [
        (index + 1, icon)
        for index in range(played.cursor)
        for event in played.events_of(index)
        for kind, icon in _ICONS.items()
        if isinstance(event, kind)
    ]


def legend(ticks: Ticks) -> Box:
    def entry(kind: str | Grade) -> Box:
        mark = Picture(lambda canvas, cell: _draw_mark(canvas, kind, cell.center)).sized(14)
        name = say(f"timeline.{kind}") if isinstance(kind, str) else say(f"review.{kind.value}")
        return Row(mark, Label(name, theme.TINY, theme.SOFT), gap=4).sized(104)

    kinds: list[str | Grade] = [*_COLOURS]
    kinds += [grade for grade in Grade if any(kind is grade for _, kind in ticks)]
    rows = (Row(*map(entry, kinds[at : at + 2]), gap=4) for at in range(0, len(kinds), 2))
    return panel(Column(*rows, gap=0), 12, 5, theme.SHEET, 10)


def _draw_mark(canvas: Canvas, icon: str | Grade, at: theme.Point) -> None:
    if isinstance(icon, Grade):
        canvas.box(FRect(0, 0, 13, 13).move_to(center=at), GRADE_COLOURS[icon], 7, theme.PAPER, 1.5)
    elif icon == "pick_up":
        canvas.box(FRect(at[0] - 1, at[1] - 5, 2.5, 10), _COLOURS[icon], 1)
    else:
        canvas.icon(icon, at, 14, _COLOURS[icon])


class Timeline(Slider):
    def __init__(
        self, cursor: int, length: int, ticks: Ticks, seek: Callable[[int], object]
    ) -> None:
        super().__init__("timeline", cursor, length, seek)
        self._ticks = ticks

    def draw(self, canvas: Canvas, look: Look) -> None:
        last = dict.fromkeys(_COLOURS, -math.inf)
        for cursor, icon in self._ticks:
            # In a long round, ticks that would run together are drawn as one.
            if isinstance(icon, str) and (x := self.x_of(cursor)) - last[icon] >= _LEAST_GAPS[icon]:
                last[icon] = x
                _draw_mark(canvas, icon, (x, self.rect.centery + _RISES[icon]))
        super().draw(canvas, look)
        for cursor, grade in self._ticks:
            if isinstance(grade, Grade):
                _draw_mark(canvas, grade, (self.x_of(cursor), self.rect.centery + 17))
