"""The picture behind every screen. It is painted on a thread, and a rough one stands in."""

import random
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from ..toolkit import Canvas, render
from .places import Place

_SETTLE = 0.25
"""A new size must last this many seconds before it is worth painting."""
_BAND = 500_000
"""This many pixels are painted at a time, since copying more would hold up the window."""
_ROUGH_WIDTH = 320


class _Picture(NamedTuple):
    place: Place
    pixels: tuple[int, int]
    scale: float

    @property
    def units(self) -> tuple[float, float]:
        return self.pixels[0] / self.scale, self.pixels[1] / self.scale


class Scenery:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._painter = ThreadPoolExecutor(1, "scenery")
        self._wanted: _Picture | None = None
        self._painting: tuple[_Picture, Future[Surface | None]] | None = None
        self._source = self._shown = Surface((1, 1))
        self._wait = 0.0
        self.sharp = False

    def update(self, seconds: float, place: Place) -> bool:
        """Returns whether the picture has changed."""
        wanted = _Picture(place, self._canvas.pixels.size, self._canvas.scale)
        if changed := wanted != self._wanted:
            self._stand_in(wanted)
        self._wait -= seconds
        if self._painting and self._painting[1].done():
            (picture, painting), self._painting = self._painting, None
            if picture == wanted and (painted := painting.result()) is not None:
                self._source = self._shown = painted
                changed = self.sharp = True
        if not (self.sharp or self._painting) and self._wait <= 0:
            self._painting = wanted, self._painter.submit(self._paint, wanted)
        return changed

    def draw(self) -> None:
        self._canvas.stamp(self._shown, self._canvas.rect.center)

    def close(self) -> None:
        self._wanted = None
        self._painter.shutdown()

    def _stand_in(self, wanted: _Picture) -> None:
        resized = self._wanted is not None and self._wanted.place == wanted.place
        self._wanted, self._wait, self.sharp = wanted, _SETTLE if resized else 0, False
        if not resized:
            width, height = wanted.units
            small = _ROUGH_WIDTH, round(_ROUGH_WIDTH * height / width)
            rough = render(wanted.place.picture(wanted.units), wanted.units, small).convert()
            self._source = pygame.transform.smoothscale_by(rough, 2)
        self._shown = pygame.transform.scale(self._source, wanted.pixels)

    def _paint(self, picture: _Picture) -> Surface | None:
        """Return the whole picture, or None if it stopped being wanted part of the way down."""
        (width, height), grain = picture.pixels, _grain()
        whole, body = Surface(picture.pixels), picture.place.picture(picture.units)
        rows = max(1, _BAND // width)
        for top in range(0, height, rows):
            if picture != self._wanted:
                return None
            moved = f'<g transform="translate(0 {-top / picture.scale})">{body}</g>'
            band = render(moved, (picture.units[0], rows / picture.scale), (width, rows)).convert()
            for x in range(0, width, grain.width):
                for y in range(0, rows, grain.height):
                    band.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
            whole.blit(band, (0, top))
        return whole


@cache
def _grain() -> Surface:
    """A fine grain hides the steps in a gradient."""
    noise = random.Random(0).randbytes(192 * 192)
    grain = pygame.image.frombytes(noise, (192, 192), "P")
    grain.set_palette([(level % 5,) * 3 for level in range(256)])
    return grain.convert()
