"""Passing sights: flames, call-outs, speech and confetti. Each is a function of its own age."""

import math
import random
from functools import partial

from pygame import FRect, Surface

from .. import _theme as theme
from .._art import svg
from .._canvas import Canvas
from .._easing import ease
from .._theme import Colour, Point

_FLAME_STAGES = 10
_FLAME = "M20 0C22 14 38 26 38 44C38 56 30 63 20 63C10 63 2 56 2 44C2 30 15 20 20 0Z"
_HEAT = ("#fff3b0", "#ffd54a", "#ffb02e", "#ff8a1f", "#f4641b", "#e0431c", "#b8321f", "#7d2a22")


class Effect:
    duration = 1.0

    def __init__(self, at: Point) -> None:
        self.at = at
        self.age = 0.0

    @property
    def alpha(self) -> int:
        """Fades in and out."""
        return round(255 * max(0.0, min(1.0, self.age / 0.08, (self.duration - self.age) / 0.2)))

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Flames(Effect):
    """A bigger pile makes a bigger fire."""

    duration = 1.25

    def __init__(self, at: Point, cards: int) -> None:
        super().__init__(at)
        dice, reach = random.Random(cards), 1 + min(cards, 20) / 50
        self._tongues = [
            (
                0.65 * n / 40,
                dice.uniform(-1, 1),
                dice.uniform(-30, 78),
                dice.uniform(70, 130) * reach,
            )
            for n in range(40)
        ]
        self._sparks = [
            (dice.uniform(0.1, 0.5), dice.uniform(-170, 170), dice.uniform(160, 300) * reach)
            for _ in range(12 + min(cards, 14))
        ]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for born, across, down, rise in self._tongues:
            if 0 < (life := (self.age - born) / 0.55) < 1:
                stage = int(life * _FLAME_STAGES)
                picture = canvas.cached(("flame", stage), partial(_flame, stage, canvas.scale))
                sway = 7 * math.sin(life * 6 + across * 9)
                canvas.stamp(
                    picture, (x + across * 84 * (1 - life / 2) + sway, y + down - rise * life)
                )
        for born, across, rise in self._sparks:
            if 0 < (life := (self.age - born) / 0.75) < 1:
                size = 7 - 2 * int(life * 3)
                spark = FRect(x + across * (0.3 + life), y - rise * ease(life), size, size)
                canvas.box(spark, theme.GOLD_LIT, size / 2)


def _flame(stage: int, scale: float) -> Surface:
    """A tongue swells, reddens and dies away."""
    life = (stage + 0.5) / _FLAME_STAGES
    width = 66 * scale * math.sin(math.pi * (0.18 + 0.8 * life)) ** 0.8
    heat = int(life * 6)
    body = (
        f'<g opacity="{min(0.92, 2.0 - 1.8 * life):.2f}">'
        f'<path d="{_FLAME}" fill="{_HEAT[heat + 2]}"/>'
        f'<path d="{_FLAME}" transform="translate(8 23) scale(.6)" fill="{_HEAT[heat]}"/></g>'
    )
    return svg.render(body, (40, 64), (round(width), round(width * 1.75)))


class Callout(Effect):
    """A word or two that pops up over the place where something happened."""

    def __init__(
        self, at: Point, text: str, colour: Colour, icon: str, *, still: bool, duration: float = 1.1
    ) -> None:
        super().__init__(at)
        self.text, self._colour, self._icon = text, colour, icon
        self._still, self.duration = still, duration

    def draw(self, canvas: Canvas) -> None:
        rise = 0 if self._still else 22 * (1 - ease(self.age / 0.25))
        rect = FRect(0, 0, canvas.width_of(self.text, theme.LARGE) + 70, 44)
        rect = rect.move_to(center=(self.at[0], self.at[1] + rise)).clamp(canvas.rect)
        canvas.box(rect, self._colour, 22, theme.PAPER, 2, self.alpha)
        canvas.icon(self._icon, (rect.x + 28, rect.centery), 22, theme.TEXT, self.alpha)
        canvas.text(self.text, rect.move(48, 0), theme.LARGE, alpha=self.alpha)


class Speech(Effect):
    """A bubble above a portrait."""

    duration = 2.0

    def __init__(self, at: Point, text: str) -> None:
        super().__init__(at)
        self.text = text

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        rect = FRect(x - 6, y - 62, canvas.width_of(self.text, theme.LABEL) + 28, 34)
        rect.clamp_ip(canvas.rect)
        tail = f'<path d="M2 0H16L0 12Z" fill="{theme.hex_of(theme.PAPER)}"/>'
        canvas.vector(tail, (16, 12), FRect(x + 8, rect.bottom - 1, 16, 12), self.alpha)
        canvas.box(rect, theme.PAPER, 15, alpha=self.alpha)
        canvas.text(self.text, rect, theme.LABEL, theme.INK, "centre", self.alpha)


class Confetti(Effect):
    duration = 1.6

    def __init__(self, at: Point, count: int = 26, reach: float = 1.0) -> None:
        super().__init__(at)
        dice = random.Random(count)
        self._scraps = [
            (dice.uniform(-190, 190) * reach, dice.uniform(-330, -110) * reach, dice.random())
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        age = self.age
        for number, (across, up, phase) in enumerate(self._scraps):
            x = self.at[0] + across * ease(age / self.duration)
            y = self.at[1] + up * age + 210 * age * age
            height = 3 + 3 * round(2 * abs(math.sin(age * 9 + phase * 6)))
            colour = theme.SEAT_COLOURS[number % len(theme.SEAT_COLOURS)]
            canvas.box(FRect(x, y, 8, height), colour, 1.5, alpha=self.alpha)
