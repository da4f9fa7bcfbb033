"""Paints a frame's list of strokes, touching only what differs from the frame before."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .theme import Colour

FADE_IN_FROM = 0.3
"""This far through a fade, the old screen has gone and the new one begins to show."""
_COST_OF_AN_AREA = 10_000
"""Setting out to paint one more area takes about as long as painting this many pixels."""


class Stroke(NamedTuple):
    """A picture with its corner at `x, y`, or a colour to multiply by. It touches only `area`."""

    picture: Surface | Colour
    x: int
    y: int
    area: tuple[int, int, int, int]
    alpha: int = 255


def repaint(target: Surface, strokes: list[Stroke], before: list[Stroke] | None) -> bool:
    """The first stroke must cover the target. Returns whether anything changed."""
    if strokes == before:
        return False
    areas = [stroke.area for stroke in strokes]
    for damage in [target.get_rect()] if before is None else _damage(strokes, before):
        for index in damage.collidelistall(areas):
            picture, x, y, area, alpha = strokes[index]
            part = damage.clip(area)
            if not isinstance(picture, Surface):
                target.fill(picture, part, pygame.BLEND_RGB_MULT)
                continue
            if alpha < 255:
                picture.set_alpha(alpha)
            target.blit(picture, part, part.move(-x, -y))
            if alpha < 255:
                picture.set_alpha(255)
    return True


def flatten(strokes: Iterable[Stroke], area: Rect) -> Surface:
    """Paint the strokes that lie in `area` on a clear picture of its size."""
    picture = Surface(area.size, pygame.SRCALPHA)
    moved = [
        Stroke(each, x - area.x, y - area.y, (left - area.x, top - area.y, width, height), alpha)
        for each, x, y, (left, top, width, height), alpha in strokes
    ]
    repaint(picture, moved, None)
    return picture


def between(old: list[Stroke], new: list[Stroke], share: float) -> list[Stroke]:
    """Return the strokes of a fade. The screens take turns, since faint pictures are slow to paint.

    What both have stays as it is, and so does the new background.
    """

    def faint(stroke: Stroke, strength: float) -> Stroke:
        if isinstance(stroke.picture, Surface):
            return Stroke(*stroke[:4], round(stroke.alpha * strength))
        level = round(255 - (255 - stroke.picture[0]) * strength)
        return stroke._replace(picture=(level, level, level))

    if not old:
        return new
    both = {new[0], old[0]} | (set(old) & set(new))
    if share > FADE_IN_FROM:
        risen = (share - FADE_IN_FROM) / (1 - FADE_IN_FROM)
        return [stroke if stroke in both else faint(stroke, risen) for stroke in new]
    left = 1 - share / FADE_IN_FROM
    going = [faint(stroke, left) for stroke in old if stroke not in both] if left else []
    return [stroke for stroke in new if stroke in both] + going


def _damage(strokes: list[Stroke], before: list[Stroke]) -> list[Rect]:
    """Return the areas to paint again. They may overlap, since each is painted from the ground."""
    areas: list[Rect] = []
    for area in sorted({stroke.area for stroke in _changed(strokes, before)}):
        rect = Rect(area)
        while (near := _worth_joining(rect, areas)) is not None:
            rect.union_ip(areas.pop(near))
        areas.append(rect)
    return areas


def _changed(strokes: list[Stroke], before: list[Stroke]) -> list[Stroke]:
    """Return the strokes that have come or gone, or that have changed places with others."""
    depths: dict[Stroke, list[int]] = {}
    for depth, stroke in enumerate(before):
        depths.setdefault(stroke, []).append(depth)
    come, stayed = [], []
    for stroke in strokes:
        if earlier := depths.get(stroke):
            stayed.append(earlier.pop(0))
        else:
            come.append(stroke)
    in_order = stayed if stayed == sorted(stayed) else _longest_rising(stayed)
    return come + [before[depth] for depth in set(range(len(before))).difference(in_order)]


def _longest_rising(numbers: list[int]) -> list[int]:
    """Return as many of these distinct numbers as are in rising order, from the last back."""
    ends: list[int] = []  # For each length, the least number that ends a rising run so long.
    previous: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(ends, number)
        previous[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    run = [ends[-1]]
    while (earlier := previous[run[-1]]) is not None:
        run.append(earlier)
    return run


def _worth_joining(rect: Rect, areas: list[Rect]) -> int | None:
    """Return the index of an area that is cheaper to paint together with `rect` than apart."""
    for index in rect.collidelistall(areas):
        other = areas[index]
        both = rect.union(other)
        if both.w * both.h <= rect.w * rect.h + other.w * other.h + _COST_OF_AN_AREA:
            return index
    return None
