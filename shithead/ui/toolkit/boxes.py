"""Rounded boxes and glows. All sizes here are in pixels."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from .svg import paint, render
from .theme import CLEAR, Colour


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
    """Return the box at its smallest, which all boxes of this look are stretched from."""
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
    """Repeat the middle row and column, which is far quicker than drawing a large vector."""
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
