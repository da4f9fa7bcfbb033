"""The two ways in which a round ends for a player: they escape, or they are crowned."""

import math

from pygame import FRect

from shithead.text import say

from ...art import Mood, Portrait, Sitting, draw_crown
from ...toolkit import Canvas, ease, theme
from ...toolkit.theme import Point
from .choreography import ESCAPE_SECONDS
from .effects import Confetti, Effect

_FALL_BEGINS, _LANDS, _SETTLES = 0.25, 0.85, 1.15
_FACE = 190
_RAYS = (
    '<defs><radialGradient id="shine" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
    '<stop offset=".3" stop-color="#f5c451" stop-opacity=".8"/>'
    '<stop offset="1" stop-color="#f5c451" stop-opacity="0"/></radialGradient></defs>'
    '<path fill="url(#shine)" d="{}"/>'
).format(
    "".join(
        "M50 50"
        + "".join(f"L{50 + 50 * math.cos(a):.1f} {50 + 50 * math.sin(a):.1f}" for a in (t, t + 0.2))
        for t in (ray * math.tau / 16 - 0.1 for ray in range(16))
    )
)


class Escape(Effect):
    """A person has gone out. The lights go down, and their face rises in the middle."""

    duration = ESCAPE_SECONDS

    def __init__(
        self, at: Point, portrait: Portrait, heading: str, placing: int, *, still: bool
    ) -> None:
        super().__init__(at)
        self._portrait, self._heading, self._placing, self._still = (
            portrait,
            heading,
            placing,
            still,
        )
        self._confetti = Confetti(at, 70, 2.0)

    def draw(self, canvas: Canvas) -> None:
        alpha = 255 if self._still else self.alpha
        x, y = self.at[0], self.at[1] + (0 if self._still else 90 * (1 - ease(self.age / 0.3)))
        canvas.veil(1 - 0.68 * alpha / 255)
        _draw_rays(canvas, self.at, 540, alpha)
        self._portrait.draw(canvas, (x, y), _FACE, Mood.GLAD, alpha)
        line = FRect(x - 600, y + _FACE / 2 + 22, 1200, 76)
        canvas.text(self._heading, line, theme.PROCLAMATION, theme.GOLD_LIT, "centre", alpha)
        placing = say("escape.placing", placing=self._placing)
        canvas.text(placing, line.move(0, 58), theme.HEADING, theme.TEXT, "centre", alpha)
        self._confetti.age = self.age - 0.15
        if not self._still and 0 < self._confetti.age < Confetti.duration:
            self._confetti.draw(canvas)


class Crowning:
    """The room dims, and the crown drops on to the loser where they sit. It stays there."""

    def __init__(self, seat: int, *, settled: bool) -> None:
        self.seat = seat
        self.age = _SETTLES if settled else 0.0

    @property
    def shine(self) -> int:
        """How far the light has come up since the crown landed, as an alpha."""
        return round(255 * ease((self.age - _LANDS) / 0.25))

    def update(self, seconds: float) -> bool:
        moving, self.age = self.age < _SETTLES, self.age + seconds
        return moving

    def draw_behind(self, canvas: Canvas, chair: Sitting) -> None:
        canvas.veil(1 - 0.32 * ease(self.age / _FALL_BEGINS))
        _draw_rays(canvas, chair.head, 230 * chair.scale, self.shine)

    def draw_crown(self, canvas: Canvas, chair: Sitting) -> None:
        """The crown drops in from above the window, and bounces once."""
        if self.age < _LANDS:
            fallen = max(0.0, self.age - _FALL_BEGINS) / (_LANDS - _FALL_BEGINS)
            height = (chair.head[1] + 20) * (1 - fallen**2)
        else:
            bounce = min(1.0, (self.age - _LANDS) / (_SETTLES - _LANDS))
            height = 70 * bounce * (1 - bounce)
        draw_seated_crown(canvas, chair, height)


def draw_seated_crown(canvas: Canvas, chair: Sitting, raised: float = 0) -> None:
    draw_crown(canvas, chair.at((55, 45)), 58 * chair.scale, raised)


def _draw_rays(canvas: Canvas, centre: Point, size: float, alpha: int) -> None:
    canvas.vector(_RAYS, (100, 100), FRect(0, 0, size, size).move_to(center=centre), alpha)
