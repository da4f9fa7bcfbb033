"""A line chart of shares from 0 to 1."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from shithead.text import say

from .. import theme
from ..canvas import Canvas
from ..theme import Point

_AXIS = 48


def percent(share: float) -> str:
    return say("figure.percent", number=round(100 * share))


class Chart(NamedTuple):
    """Points are (along, share), both from 0 to 1. `top` is the share at the top edge."""

    rect: FRect
    top: float = 1.0

    @classmethod
    def fitting(cls, rect: FRect, points: Sequence[Point]) -> "Chart":
        return cls(rect, max(0.4, math.ceil(max(share for _, share in points) * 5 - 1e-9) / 5))

    @property
    def plot(self) -> FRect:
        return FRect(
            self.rect.x + _AXIS, self.rect.y + 8, self.rect.width - _AXIS - 8, self.rect.height - 16
        )

    def at(self, point: Point) -> Point:
        plot = self.plot
        return plot.x + plot.width * point[0], plot.bottom - plot.height * point[1] / self.top

    def draw_axes(self, canvas: Canvas) -> None:
        for quarter in range(5):
            share = self.top * quarter / 4
            _, y = self.at((0, share))
            canvas.box(FRect(self.plot.x, y - 0.7, self.plot.width, 1.4), theme.WASH, 0)
            label = FRect(self.rect.x, y - 10, _AXIS - 8, 20)
            canvas.text(percent(share), label, theme.SMALL, theme.SOFT, "right")

    def draw_line(
        self, canvas: Canvas, points: Sequence[Point], colour: theme.Colour, *, dashed: bool = False
    ) -> None:
        """A solid line is shaded beneath."""
        rect, ink = self.rect, theme.hex_of(colour)
        corners = [(x - rect.x, y - rect.y) for x, y in map(self.at, points)]
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners)
        style = 'stroke-width="2" stroke-dasharray="7 6"' if dashed else 'stroke-width="3"'
        body = f'<path d="{path}" fill="none" stroke="{ink}" stroke-linejoin="round" {style}/>'
        if not dashed:
            floor = f"V{self.plot.bottom - rect.y:.1f}H{corners[0][0]:.1f}Z"
            body += f'<path d="{path}{floor}" fill="{ink}" fill-opacity=".14"/>'
        canvas.vector(body, rect.size, rect)
