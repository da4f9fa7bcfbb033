"""The sights of a race: the ring that closes on the pile, and the hand that slams down on it."""

import math

import pygame
from pygame import FRect, Surface, Vector2

from ...art import Portrait, open_hand
from ...toolkit import Canvas, ease, theme
from ...toolkit.theme import Colour, Point
from .effects import Effect

_TARGET, _WIDEST = 122, 214
"""The radii that a race's ring closes between."""
_REACHES, _LIFTS = 0.2, 0.48
"""The seconds at which the hand lands, and leaves."""
_HAND_BOX = 260
_BURST = "".join(
    f'<path d="M{50 + 50 * math.cos(turn):.1f} {50 + 50 * math.sin(turn):.1f}'
    + "".join(
        f"L{50 + 36 * math.cos(a):.1f} {50 + 36 * math.sin(a):.1f}"
        for a in (turn - 0.07, turn + 0.07)
    )
    + f'Z" fill="{theme.hex_of(theme.GOLD_LIT)}"/>'
    for turn in (ray * math.tau / 14 for ray in range(14))
)


def draw_race_ring(canvas: Canvas, pile: Point, left: float | None) -> None:
    """The outer ring meets the inner one as the time runs out. With no clock, it is left out."""
    colour = theme.SALMON if left is not None and left < 0.3 else theme.GOLD_LIT
    target = canvas.cached(("target", colour), lambda: _ring(_TARGET, 6, colour, canvas.scale))
    canvas.stamp(target, pile)
    if left:
        radius = _TARGET + (_WIDEST - _TARGET) * left
        canvas.stamp(_ring(radius, 4, colour, canvas.scale), pile)


def _ring(radius: float, line: float, colour: Colour, scale: float) -> Surface:
    """pygame draws the ring, since SVG of this size would be too slow for every frame."""
    reach = round(radius * scale)
    picture = Surface((2 * reach + 4, 2 * reach + 4), pygame.SRCALPHA)
    picture.fill((*colour[:3], 0))
    pygame.draw.aacircle(picture, colour, (reach + 2, reach + 2), reach, round(line * scale))
    return picture


class Slam(Effect):
    """A player's hand comes in from their side of the table, once their snap has been made."""

    duration = 0.72

    def __init__(self, pile: Point, seat: Point, portrait: Portrait) -> None:
        super().__init__(pile)
        self._way = (Vector2(seat) - pile).normalize()
        turn = round(Vector2(0, 1).angle_to(self._way))
        placed = f"translate({_HAND_BOX / 2} {_HAND_BOX / 2}) rotate({turn})"
        self._hand = f'<g transform="{placed}">{open_hand(portrait.face)}</g>'

    def draw(self, canvas: Canvas) -> None:
        if 0 < (after := (self.age - _REACHES) / 0.3) < 1:
            size = 250 + 30 * int(4 * after)
            burst = FRect(0, 0, size, size).move_to(center=self.at)
            canvas.vector(_BURST, (100, 100), burst, round(255 * (1 - after**2)))
        coming = 1 - min(1.0, self.age / _REACHES) ** 2
        going = ease((self.age - _LIFTS) / (self.duration - _LIFTS))
        centre = self._way * (14 + 150 * coming + 110 * going) + self.at
        box = FRect(0, 0, _HAND_BOX, _HAND_BOX).move_to(center=centre)
        canvas.vector(self._hand, box.size, box, self.alpha)
