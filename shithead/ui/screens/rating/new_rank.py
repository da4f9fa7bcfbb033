"""The occasion of a new rank: its medal comes down, and the regulars who were passed look on."""

import math
from functools import partial

from pygame import FRect

from shithead.ai import regulars
from shithead.match import RANKS, Rating, bots_rating
from shithead.text import rank_name, regulars_name, say

from ...art import Mood, draw_medal
from ...services import Services
from ...table import Confetti
from ...toolkit import Canvas, Scene, Screen, ease, theme
from ...toolkit.labels import Label, Paragraph, Picture
from ...toolkit.layout import Box, Centred, Column, Row, space
from ...toolkit.widgets import Button, Kind
from ..shared import portrait_of

_FALL = 0.45
"""The medal takes this many seconds to come down."""
_MEDAL, _GLOW = 250, 520
_ONLOOKERS = 3
_RIBBON = (
    '<path d="M0 0H46L86 100H44Z" fill="#8f2229"/><path d="M16 0H30L72 100H58Z" fill="#e9dcc0"/>'
    '<path d="M130 0H84L44 100H86Z" fill="#b42c34"/>'
    '<path d="M114 0H100L58 100H72Z" fill="#fcf8ee"/>'
)
_RAYS = "".join(
    f'<path d="M50 50L{50 + 50 * math.cos(a - 0.09):.1f} {50 + 50 * math.sin(a - 0.09):.1f}'
    f'L{50 + 50 * math.cos(a + 0.09):.1f} {50 + 50 * math.sin(a + 0.09):.1f}Z" fill="url(#ray)"/>'
    for a in (math.tau * n / 18 for n in range(18))
)
_SUNBURST = (
    '<defs><radialGradient id="ray" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
    '<stop offset=".3" stop-color="#ffd878" stop-opacity=".6"/>'
    f'<stop offset="1" stop-color="#ffd878" stop-opacity="0"/></radialGradient></defs>{_RAYS}'
)


def announce_new_rank(services: Services) -> None:
    """Open the occasion if the player holds a rank above any that they have been told of.

    A provisional rating swings too far to be celebrated.
    """
    rating, settings = services.rater.rating, services.settings
    if rating and not rating.provisional and RANKS[rating.rank] > RANKS.get(settings.rank_seen, -1):
        screen = NewRankScreen(services, rating, first=not settings.rank_seen)
        settings.rank_seen = rating.rank
        services.navigator.open(screen)


class NewRankScreen(Screen):
    veil = 0.3
    first_focus = "ok"

    def __init__(self, services: Services, rating: Rating, *, first: bool) -> None:
        self._sounds, self.rating, self._first = services.sounds, rating, first
        self._still, self._age = services.settings.reduced_motion, 0.0
        self._confetti = Confetti((0, 0), 70, 2.0)
        passed = (name for name in regulars() if bots_rating(name) < rating.value)
        self._passed = sorted(passed, key=bots_rating, reverse=True)[:_ONLOOKERS]

    def layout(self) -> Box:
        rank, names = self.rating.rank, [regulars_name(name) for name in self._passed]
        faces = (Picture(partial(_paint_onlooker, name)).sized(64, 64) for name in self._passed)
        news = say("rating.passed" if names else "rating.is", rating=self.rating.value, names=names)
        heading = say("rating.first_rank" if self._first else "rating.new_rank")
        body = Column(
            Picture(self._paint_medal).sized(height=_MEDAL + 70),
            Label(heading, theme.LARGE, theme.SOFT, "centre"),
            Label(rank_name(rank), theme.PROCLAMATION, theme.GOLD_LIT, "centre"),
            Paragraph(say(f"rank_about.{rank}"), theme.LARGE, align="centre"),
            space(10),
            Row(space(), *faces, space()) if names else None,
            Paragraph(news, theme.BODY, theme.SOFT, "centre"),
            space(10),
            Button("ok", say("trail.onward"), self.back, Kind.MAIN).sized(240, 52),
            gap=4,
        )
        return Centred(body.sized(720))

    def scene(self) -> Scene:
        """A screen reader says all of it, since the heading alone does not name the rank."""
        scene = super().scene()
        lines = (item.name for item in scene.items if item.role == "label")
        return scene._replace(title="\n".join(lines))

    def back(self) -> None:
        """A press that was meant for the screen before must not sweep the occasion away."""
        if self._age > _FALL:
            super().back()

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        if before < _FALL <= self._age:
            self._sounds.play("out")
        return before < _FALL + (0 if self._still else Confetti.duration)

    def _paint_medal(self, canvas: Canvas, cell: FRect) -> None:
        fallen = 1 if self._still else ease(self._age / _FALL)
        x, y = cell.centerx, (cell.bottom - _MEDAL / 2 - 8 + _MEDAL) * fallen - _MEDAL
        if fallen >= 1:
            canvas.vector(_SUNBURST, (100, 100), FRect(0, 0, _GLOW, _GLOW).move_to(center=(x, y)))
        # The ribbon hangs from above the window, however tall that is.
        ribbon = FRect(0, 0, 260, cell.bottom - _MEDAL / 2).move_to(midbottom=(x, y - 60))
        canvas.vector(_RIBBON, (130, 100), ribbon)
        draw_medal(canvas, self.rating.rank, (x, y), _MEDAL)
        self._confetti.at = (x, y)

    def paint_over(self, canvas: Canvas) -> None:
        self._confetti.age = self._age - _FALL
        if not self._still and 0 < self._confetti.age < Confetti.duration:
            self._confetti.draw(canvas)


def _paint_onlooker(name: str, canvas: Canvas, cell: FRect) -> None:
    portrait_of(name).draw(canvas, cell.center, cell.width, Mood.SHOCKED)
