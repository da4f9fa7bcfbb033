"""The ceremony at the end of a round. A click or a key cuts it short."""

import math
from collections.abc import Callable

from pygame import FRect

from shithead.match import Match
from shithead.text import say

from ...art import Mood, draw_crown
from ...keys import TABLE
from ...services import Services
from ...table import Confetti, LiveTable
from ...toolkit import Canvas, Screen, ease, theme
from ...toolkit.input import Input, Key, Release

_FALL_BEGINS, _LANDS, _SETTLES, _ENDS = 0.25, 0.85, 1.15, 3.0
_HEAD = 220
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


def verdict(match: Match) -> str:
    seat = match.round.state.shithead
    assert seat is not None
    if match.people == (seat,):
        return say("result.you_lose")
    return say("result.they_lose", name=match.names[seat])


class CrowningScreen(Screen):
    overlay = True

    def __init__(self, services: Services, live: LiveTable, then: Callable[[], None]) -> None:
        self._live, self._then = live, then
        self._still = services.settings.reduced_motion
        self._age = _SETTLES if self._still else 0.0
        self._confetti = Confetti((0, 0), 70, 2.0)
        services.sounds.play("crown")

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._age >= _ENDS:
            self.back()
        return True

    def handle(self, event: Input) -> None:
        if isinstance(event, Release) or (isinstance(event, Key) and not event.repeat):
            self.back()
            if isinstance(event, Key):
                undo = {
                    name: deed
                    for name, deed in self.navigator.top.commands().items()
                    if name == "undo"
                }
                self.navigator.keymap.obey(event, TABLE, undo)

    def back(self) -> None:
        super().back()
        self._then()

    def paint(self, canvas: Canvas) -> None:
        match, age, seat = self._live.match, self._age, self._live.match.round.state.shithead
        assert seat is not None
        canvas.veil(1 - 0.84 * ease(age / _FALL_BEGINS))
        x, y = canvas.rect.centerx, canvas.rect.centery - 40
        shine = round(255 * ease((age - _LANDS) / 0.25))
        canvas.vector(_RAYS, (100, 100), FRect(x - 300, y - 300, 600, 600), shine)
        portrait = self._live.display.portraits[seat]
        portrait.draw(canvas, (x, y), _HEAD, Mood.GLUM if age > _LANDS else Mood.CALM)
        draw_crown(canvas, (x, y), _HEAD, _crown_height(age, y))
        line = FRect(x - 600, y + 170, 1200, 80)
        canvas.text(verdict(match), line, theme.PROCLAMATION, align="centre", alpha=shine)
        self._confetti.at, self._confetti.age = (x, y), age - _LANDS
        if not self._still and 0 < self._confetti.age < Confetti.duration:
            self._confetti.draw(canvas)


def _crown_height(age: float, top: float) -> float:
    """It drops in from above the window, and bounces once."""
    if age < _LANDS:
        return top * (1 - (max(0.0, age - _FALL_BEGINS) / (_LANDS - _FALL_BEGINS)) ** 2)
    bounce = min(1.0, (age - _LANDS) / (_SETTLES - _LANDS))
    return 130 * bounce * (1 - bounce)
