"""A replay's slider, marked with the moments worth finding."""

from collections.abc import Callable

from pygame import FRect

from shithead.engine import Burned, PickedUp, WentOut
from shithead.match import Round

from .. import _theme as theme
from .._canvas import Canvas
from .._widgets import Look, Slider

Marks = list[tuple[int, str]]
"""A cursor, and the icon to show there."""

_ICONS = {PickedUp: "lower", Burned: "burn", WentOut: "wild"}
_COLOURS = {"lower": theme.SOFT, "burn": theme.SALMON, "wild": theme.GOLD}


def marks_of(played: Round) -> Marks:
    return [
        (index + 1, icon)
        for index in range(played.cursor)
        for event in played.events_of(index)
        for kind, icon in _ICONS.items()
        if isinstance(event, kind)
    ]


class Timeline(Slider):
    def __init__(
        self, rect: FRect, cursor: int, length: int, marks: Marks, seek: Callable[[int], object]
    ) -> None:
        super().__init__("timeline", rect, cursor, length, seek)
        self._marks = marks

    def draw(self, canvas: Canvas, look: Look) -> None:
        for cursor, icon in self._marks:
            # Pick-ups are the commonest, so they get the underside to themselves.
            y = self.rect.centery + (17 if icon == "lower" else -17)
            canvas.icon(icon, (self.x_of(cursor), y), 14, _COLOURS[icon])
        super().draw(canvas, look)
