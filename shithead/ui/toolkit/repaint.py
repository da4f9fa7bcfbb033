"""Paints a frame's list of marks, touching only what differs from the frame before."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .theme import Colour

FADE_IN_FROM, _FADE_OUT_BY = 0.35, 0.42
"""How far through a cross-fade the new screen begins to show, and the old one has gone."""


class Mark(NamedTuple):
    """A picture with its corner at `x, y`, or a colour to multiply by. It touches only `area`."""

    picture: Surface | Colour
    x: int
    y: int
    area: tuple[int, int, int, int]
    alpha: int = 255


def repaint(target: Surface, marks: list[Mark], before: list[Mark] | None) -> bool:
    """The first mark must cover the target. Returns whether anything changed."""
    if marks == before:
        return False
    areas = [mark.area for mark in marks]
    for damage in [target.get_rect()] if before is None else _damage(marks, before):
        for index in damage.collidelistall(areas):
            picture, x, y, area, alpha = marks[index]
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


def between(old: list[Mark], new: list[Mark], share: float) -> list[Mark]:
    """A cross-fade that overlaps only briefly, since faint pictures are slow to paint.

    What both have stays as it is, and so does the new background.
    """

    def faint(mark: Mark, strength: float) -> Mark:
        if isinstance(mark.picture, Surface):
            return mark._replace(alpha=round(mark.alpha * strength))
        level = round(255 - (255 - mark.picture[0]) * strength)
        return mark._replace(picture=(level, level, level))

    if not old:
        return new
    both = {new[0], old[0]} | (set(old) & set(new))
    risen = max(0, (share - FADE_IN_FROM) / (1 - FADE_IN_FROM))
    coming = [mark if mark in both else faint(mark, risen) for mark in new]
    going = [faint(mark, max(0, 1 - share / _FADE_OUT_BY)) for mark in old if mark not in both]
    return [mark for mark in coming + going if mark.alpha]


def _damage(marks: list[Mark], before: list[Mark]) -> list[Rect]:
    now, then = set(marks), set(before)
    changed = now ^ then
    # Marks that stayed but changed places in the stack, or in number, count too.
    kept_now = [mark for mark in marks if mark in then]
    kept_then = [mark for mark in before if mark in now]
    if kept_now != kept_then:
        shared = min(len(kept_now), len(kept_then))
        pairs = zip(kept_now, kept_then, strict=False)
        changed.update(mark for pair in pairs if pair[0] != pair[1] for mark in pair)
        changed.update(kept_now[shared:], kept_then[shared:])
    merged: list[Rect] = []
    for mark in changed:
        rect = Rect(mark.area)
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
