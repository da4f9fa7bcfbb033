"""Rounded boxes, glows and felt. All sizes here are in pixels."""

import random
from functools import cache, lru_cache

import pygame
from pygame import Surface

from .._theme import CLEAR, Colour, hex_of
from .svg import paint, render


def rounded_box(
    size: tuple[int, int], radius: int, fill: Colour, edge: Colour | None, line: float
) -> Surface:
    radius = min(radius, size[0] // 2, size[1] // 2)
    width, height = (min(side, 2 * max(radius, round(line) + 1) + 3) for side in size)
    corners = _corners(width, height, radius, fill, edge, line)
    return _stretched(corners, size)


@lru_cache(maxsize=24)
def _corners(
    width: int, height: int, radius: int, fill: Colour, edge: Colour | None, line: float
) -> Surface:
    """The box at its smallest, which every prompt and call-out of that height shares."""
    body = f'<rect width="{width}" height="{height}" rx="{radius}" {paint("fill", fill)}/>'
    if fill == CLEAR:
        body = ""
    if edge is not None:
        body += (
            f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" '
            f'rx="{max(0, radius - line / 2)}" fill="none" stroke-width="{line}" '
            f"{paint('stroke', edge)}/>"
        )
    return render(body, (width, height), (width, height))


def halo(size: tuple[int, int], spread: int, colour: Colour) -> Surface:
    """A box that fades away over the outer `spread` pixels of `size`: a glow, or a shadow."""
    side = max(3, min(4 * spread + 1, *size))
    soft = pygame.transform.smoothscale(_blur(), (side, side))
    soft.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return _stretched(soft, size)


@cache
def _blur() -> Surface:
    small = Surface((64, 64), pygame.SRCALPHA)
    small.fill((255, 255, 255, 0))
    pygame.draw.rect(small, "white", (10, 10, 44, 44), border_radius=12)
    return pygame.transform.gaussian_blur(small, 4)


def _stretched(picture: Surface, size: tuple[int, int]) -> Surface:
    """Repeat the middle row and column. Far quicker than drawing a large shape as a vector."""
    for axis in (0, 1):
        have, extra = picture.size[axis], size[axis] - picture.size[axis]
        if extra <= 0:
            continue
        half = have // 2
        width, height = picture.size
        grown = Surface((size[0], height) if axis == 0 else (width, size[1]), pygame.SRCALPHA)
        for start, length, at, new in (
            (0, half, 0, half),
            (half, 1, half, extra + 1),
            (half + 1, have - half - 1, half + 1 + extra, have - half - 1),
        ):
            source = (start, 0, length, height) if axis == 0 else (0, start, width, length)
            target = (at, 0, new, height) if axis == 0 else (0, at, width, new)
            if length:
                pygame.transform.scale(
                    picture.subsurface(source), target[2:], grown.subsurface(target)
                )
        picture = grown
    return picture


def felt(size: tuple[int, int], lit: Colour, dark: Colour) -> Surface:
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
