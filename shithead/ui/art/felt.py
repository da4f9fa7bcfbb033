"""The cloth behind every screen."""

import random
from functools import cache, lru_cache

import pygame
from pygame import Surface

from ..toolkit import Canvas, render
from ..toolkit.theme import Colour, hex_of

FELTS: dict[str, tuple[Colour, Colour]] = {
    "green": ((26, 104, 86), (7, 42, 40)),
    "blue": ((36, 88, 140), (11, 28, 56)),
    "wine": ((122, 44, 62), (44, 13, 27)),
}
"""The lit middle and the dark edge."""

_STEP = 128
"""Pixels. The cloth is cut a little large, so that a small resize needs no new one."""


def draw_felt(canvas: Canvas, name: str) -> None:
    width, height = (side + -side % _STEP for side in canvas.pixels.size)
    canvas.stamp(_cloth((width, height), *FELTS[name]), canvas.rect.center)


@lru_cache(maxsize=1)
def _cloth(size: tuple[int, int], lit: Colour, dark: Colour) -> Surface:
    light = render(
        '<defs><radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="50" cy="46" r="72">'
        f'<stop offset="0.08" stop-color="{hex_of(lit)}"/>'
        f'<stop offset="1" stop-color="{hex_of(dark)}"/></radialGradient></defs>'
        '<rect width="100" height="100" fill="url(#lamp)"/>',
        (100, 100),
        (320, 200),
    ).convert()
    # The grain hides the steps of a plain scale, which is several times quicker at 4K.
    cloth = pygame.transform.scale(light, size)
    grain = _grain()
    for x in range(0, size[0], grain.width):
        for y in range(0, size[1], grain.height):
            cloth.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return cloth


@cache
def _grain() -> Surface:
    noise = random.Random(0).randbytes(192 * 192)
    grain = pygame.image.frombytes(noise, (192, 192), "P")
    grain.set_palette([(level % 6,) * 3 for level in range(256)])
    return grain.convert()
