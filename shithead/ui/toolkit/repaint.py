"""Paints a frame's list of strokes, touching only what differs from the frame before."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .theme import Colour

FADE_IN_FROM, _FADE_OUT_BY = 0.35, 0.42
"""How far through a cross-fade the new screen begins to show, and the old one has gone."""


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


def between(old: list[Stroke], new: list[Stroke], share: float) -> list[Stroke]:
    """A cross-fade that overlaps only briefly, since faint pictures are slow to paint.

    What both have stays as it is, and so does the new background.
    """

    def faint(stroke: Stroke, strength: float) -> Stroke:
        if isinstance(stroke.picture, Surface):
            return stroke._replace(alpha=round(stroke.alpha * strength))
        level = round(255 - (255 - stroke.picture[0]) * strength)
        return stroke._replace(picture=(level, level, level))

    if not old:
        return new
    both = {new[0], old[0]} | (set(old) & set(new))
    risen = max(0, (share - FADE_IN_FROM) / (1 - FADE_IN_FROM))
    coming = [stroke if stroke in both else faint(stroke, risen) for stroke in new]
    going = [
        faint(stroke, max(0, 1 - share / _FADE_OUT_BY)) for stroke in old if stroke not in both
    ]
    return [stroke for stroke in coming + going if stroke.alpha]


def _damage(strokes: list[Stroke], before: list[Stroke]) -> list[Rect]:
    now, then = set(strokes), set(before)
    changed = now ^ then
    # Strokes that stayed but changed places in the stack, or in number, count too.
    kept_now = [stroke for stroke in strokes if stroke in then]
    kept_then = [stroke for stroke in before if stroke in now]
    if kept_now != kept_then:
        shared = min(len(kept_now), len(kept_then))
        pairs = zip(kept_now, kept_then, strict=False)
        changed.update(stroke for pair in pairs if pair[0] != pair[1] for stroke in pair)
        changed.update(kept_now[shared:], kept_then[shared:])
    merged: list[Rect] = []
    for stroke in changed:
        rect = Rect(stroke.area)
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
