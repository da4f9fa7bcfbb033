"""Card pictures at any size and angle, within what one frame can afford."""

from collections.abc import Iterable
from weakref import WeakSet

import pygame
from pygame import Surface

from ..toolkit import SurfaceCache
from .card_faces import CARD_HEIGHT, Side, Tint, draw_side, picture_size, tinted

_DRAWING_COST = 3
"""Drawing a side from vectors costs about this many smooth rotations."""
_THUMBNAIL_WIDTH = 48
_NEAR_ENOUGH = 0.06
"""After a resize, a picture this close to the right size stands in just as it is."""
_ZOOM_STEP, _ANGLE_STEP, _SQUEEZE_STEP = 1 / 32, 2, 1 / 16
_IDLE_ALLOWANCE = 6
"""An idle frame may draw this many times as much as a busy one."""


class CardPictures:
    """Sharp pictures are slow to make. Past a frame's allowance, rough ones stand in for them.

    Widths are in units, so that a card's picture is still found when the window changes size.
    """

    def __init__(self) -> None:
        self._upright = SurfaceCache(0)
        self._turned = SurfaceCache(0)
        self._in_flight = SurfaceCache(0)
        self._thumbnails = SurfaceCache(500_000)
        self._sharp: WeakSet[Surface] = WeakSet()
        """The upright pictures that were drawn at the present scale."""
        self._scale = self._allowance = self._least_cost = self._left = 0.0
        self._expected: list[tuple[Side, float]] = []
        self._busy, self._pixels = False, (0, 0)
        self.owing = 0
        """How many cards were drawn rough in this frame, and so need another."""

    def set_size(self, scale: float, pixels: tuple[int, int]) -> None:
        if pixels == self._pixels:
            return
        self._pixels, self._busy = pixels, True
        if scale != self._scale:
            self._scale = scale
            self._sharp.clear()
        large_card = round((146 * scale) ** 2 * CARD_HEIGHT)
        self._upright.limit = 60 * large_card
        self._turned.limit = 26 * large_card
        self._in_flight.limit = 8 * large_card
        self._allowance = large_card
        self._least_cost = large_card / 3

    def forget(self) -> None:
        """Drop every picture, as a change of language needs, since the corners are lettered."""
        for cache in (self._upright, self._turned, self._in_flight, self._thumbnails):
            cache.clear()

    def begin_frame(self) -> None:
        self._left = 0 if self._busy else self._allowance
        self._busy, self.owing = False, 0

    def hold_back(self) -> None:
        """The coming frame has work enough, so it is to make no sharp pictures."""
        self._busy = True

    def expect(self, pictures: Iterable[tuple[Side, float]]) -> None:
        """Name the sides, with widths, that `draw_ahead` should have ready in good time."""
        self._expected = list(pictures)

    def draw_ahead(self) -> None:
        """Draw a few of the expected pictures, in a frame that has nothing else to do."""
        self._left = _IDLE_ALLOWANCE * self._allowance
        while self._expected and self._drawn(*self._expected[-1], Tint.NONE):
            self._expected.pop()

    def picture(
        self,
        side: Side,
        width: float,
        angle: float = 0,
        zoom: float = 1,
        squeeze: float = 1,
        *,
        tint: Tint = Tint.NONE,
        passing: bool = False,
    ) -> Surface:
        """Return `side` drawn `width` wide, and then zoomed and turned clockwise.

        `squeeze` narrows it, for a flip. A `passing` angle is not worth a sharp picture.
        """
        sharp = self._drawn(side, width, tint)
        upright = sharp or self._stand_in(side, width, tint)
        self.owing += sharp is None
        angle = round(angle * 2) / 2
        if squeeze < 1 or abs(zoom - 1) > 0.02:
            return self._flying(upright, zoom, angle, squeeze)
        if not angle:
            return upright
        key = (upright, angle)
        if (turned := self._turned.find(key)) is not None:
            return turned
        if sharp is None and not passing:
            return self._turned.put(key, _rough(upright, 1, angle, 1))
        if passing or not self._spend(upright.width * upright.height):
            self.owing += 1
            return self._flying(upright, 1, angle, 1)
        return self._turned.put(key, pygame.transform.rotozoom(upright, -angle, 1))

    def _flying(self, upright: Surface, zoom: float, angle: float, squeeze: float) -> Surface:
        """Return a rough picture. Its size and angle go in steps, so that cards can share it."""
        look = (
            upright,
            round(zoom / _ZOOM_STEP) * _ZOOM_STEP,
            round(angle / _ANGLE_STEP) * _ANGLE_STEP,
            round(squeeze / _SQUEEZE_STEP) * _SQUEEZE_STEP,
        )
        return self._in_flight.get(look, lambda: _rough(*look))

    def _drawn(self, side: Side, width: float, tint: Tint) -> Surface | None:
        """Return the sharp picture, if there is one or this frame can afford to draw one."""
        key, pixels = (side, width, tint), round(width * self._scale)
        if (kept := self._upright.find(key)) is not None and kept in self._sharp:
            return kept
        if tint is not Tint.NONE:
            if (plain := self._drawn(side, width, Tint.NONE)) is None:
                return None
            picture = tinted(plain, pixels, tint)
        elif self._spend(max(self._least_cost, _DRAWING_COST * pixels * pixels * CARD_HEIGHT)):
            picture = draw_side(side, pixels)
        else:
            return None
        self._sharp.add(picture)
        return self._upright.put(key, picture)

    def _stand_in(self, side: Side, width: float, tint: Tint) -> Surface:
        """Return the card's picture from before a resize, or a thumbnail, stretched to size."""
        key, size = (side, width, tint), picture_size(round(width * self._scale))
        source = self._upright.find(key) or self._thumbnails.get(
            (side, tint), lambda: tinted(draw_side(side, _THUMBNAIL_WIDTH), _THUMBNAIL_WIDTH, tint)
        )
        if abs(source.width / size[0] - 1) <= _NEAR_ENOUGH:
            return source
        return self._upright.put(key, pygame.transform.scale(source, size))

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
