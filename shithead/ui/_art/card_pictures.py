"""Card pictures at any size and angle, within what one frame can afford."""

from collections.abc import Iterable

import pygame
from pygame import Surface

from .._cache import SurfaceCache
from .card_faces import HEIGHT, Side, Tint, draw_side, tinted

_DRAWING_COST = 3
"""Drawing a side from vectors costs about this many smooth rotations."""
_STAND_IN_WIDTH = 48
_REHEARSAL = 6
"""An idle frame's allowance, in ordinary ones."""


class CardPictures:
    """Sharp pictures are slow to make. Past a frame's allowance, rough ones stand in for them."""

    def __init__(self) -> None:
        self._upright = SurfaceCache(0)
        self._turned = SurfaceCache(0)
        self._stand_ins = SurfaceCache(500_000)
        self._allowance = self._least_cost = self._left = 0.0
        self._rehearsals: list[tuple[Side, int]] = []
        self._busy = False
        self.owing = 0
        """How many cards were drawn rough in this frame, and so need another."""

    def set_scale(self, scale: float) -> None:
        large_card = round((146 * scale) ** 2 * HEIGHT)
        self._upright.limit = 84 * large_card
        self._turned.limit = 28 * large_card
        self._allowance = 1.0 * large_card
        self._least_cost = large_card / 3

    def begin_frame(self) -> None:
        self._left = 0 if self._busy else self._allowance
        self._busy, self.owing = False, 0

    def hold_back(self) -> None:
        """The coming frame has work enough, so it is to make no sharp pictures."""
        self._busy = True

    def expect(self, pictures: Iterable[tuple[Side, int]]) -> None:
        """Name the sides, with widths, that `rehearse` should have ready before they are needed."""
        self._rehearsals = list(pictures)

    def rehearse(self) -> None:
        """Draw a few of the expected pictures. For frames with nothing else to do."""
        self._left = _REHEARSAL * self._allowance
        while self._rehearsals and self._sharp(*self._rehearsals[-1], Tint.NONE):
            self._rehearsals.pop()

    def picture(
        self,
        side: Side,
        drawn_at: int,
        angle: float = 0,
        zoom: float = 1,
        squeeze: float = 1,
        *,
        tint: Tint = Tint.NONE,
        passing: bool = False,
    ) -> Surface:
        """`side`, drawn `drawn_at` pixels wide, then zoomed and turned clockwise.

        `squeeze` narrows it, for a flip. A `passing` angle is not worth a sharp picture.
        """
        upright = self._sharp(side, drawn_at, tint)
        if upright is None:
            self.owing += 1
            upright = self._stand_ins.get(side, lambda: draw_side(side, _STAND_IN_WIDTH))
            return _rough(upright, zoom * drawn_at / _STAND_IN_WIDTH, angle, squeeze)
        angle = round(angle * 2) / 2
        if squeeze < 1 or abs(zoom - 1) > 0.02:
            return _rough(upright, zoom, angle, squeeze)
        if not angle:
            return upright
        key = (side, drawn_at, tint, angle)
        if (turned := self._turned.find(key)) is not None:
            return turned
        if passing or not self._spend(upright.width * upright.height):
            self.owing += 1
            return _rough(upright, 1, angle, 1)
        return self._turned.get(key, lambda: pygame.transform.rotozoom(upright, -angle, 1))

    def _sharp(self, side: Side, width: int, tint: Tint) -> Surface | None:
        key = (side, width, tint)
        if (found := self._upright.find(key)) is not None:
            return found
        if tint is not Tint.NONE:
            plain = self._sharp(side, width, Tint.NONE)
            return plain and self._upright.get(key, lambda: tinted(plain, width, tint))
        if not self._spend(max(self._least_cost, _DRAWING_COST * width * width * HEIGHT)):
            return None
        return self._upright.get(key, lambda: draw_side(side, width))

    def _spend(self, pixels: float) -> bool:
        if self._left <= 0:
            return False
        self._left -= pixels
        return True


def _rough(picture: Surface, zoom: float, angle: float, squeeze: float) -> Surface:
    size = (max(1, round(picture.width * zoom * squeeze)), max(1, round(picture.height * zoom)))
    if size != picture.size:
        picture = pygame.transform.scale(picture, size)
    return pygame.transform.rotate(picture, -angle) if abs(angle) >= 1 else picture
