"""Someone sitting at the far edge of the table. Lengths are a face's: its box is 100 across."""

from collections.abc import Hashable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from ..toolkit import Canvas, render, svg
from ..toolkit.theme import Point
from .people import Mood, Portrait, part_of, parts_of

CHIN_TO_TABLE = 66
"""In units, whatever the figure's size, since that is where their cards go."""
_CHIN, _SHOULDER = 77, 91
_HEAD = FRect(4, 0, 92, 92)
_FEATURES = FRect(22, 32, 56, 46)


class Sitting(NamedTuple):
    x: float
    edge: float
    slope: float
    scale: float

    @property
    def head(self) -> Point:
        return self.at((50, 50))

    @property
    def table(self) -> float:
        """How far down the figure the table's edge comes."""
        return _CHIN + CHIN_TO_TABLE / self.scale

    def at(self, point: Point) -> Point:
        return self.x + (point[0] - 50) * self.scale, self.edge + (
            point[1] - self.table
        ) * self.scale


class _Arm(Enum):
    HOLDING = auto()
    RESTING = auto()
    ON_CHIN = auto()
    ON_BROW = auto()
    RAISED = auto()
    BEHIND_HEAD = auto()


_GESTURES = {
    Mood.THINKING: _Arm.ON_CHIN,
    Mood.WINCING: _Arm.ON_BROW,
    Mood.GLAD: _Arm.RAISED,
    Mood.RELAXED: _Arm.BEHIND_HEAD,
}
_NODS = {Mood.THINKING: 1, Mood.GLUM: 3, Mood.WINCING: 2, Mood.SHOCKED: -2, Mood.GLAD: -1}


class Figure(NamedTuple):
    portrait: Portrait
    chair: Sitting
    mood: Mood = Mood.CALM
    look: int = 0
    """To the left, ahead or to the right."""
    holding: bool = True

    def draw(self, canvas: Canvas) -> None:
        """Then come the cards that they hold, and then `draw_hands`."""
        face, chair = self.portrait.face, self.chair
        behind = self.mood is Mood.RELAXED
        if behind:
            self._draw_arms(canvas)
        torso = FRect(4, 0, 92, chair.table + 22)
        size = (
            round(torso.width * chair.scale * canvas.scale),
            round(torso.height * chair.scale * canvas.scale),
        )
        picture = canvas.drafts.get(
            self._name("torso"), chair[2:], size, partial(self._torso, size, torso)
        )
        canvas.stamp(picture, chair.at(torso.center))
        nod = 0.8 * self.look, _NODS.get(self.mood, 0)
        self._part(canvas, "head", part_of(face, "face") + part_of(face, "hair"), _HEAD, nod)
        self._part(
            canvas,
            (self.mood, self.look),
            self.portrait.features(self.mood, self.look),
            _FEATURES,
            nod,
        )
        if not behind:
            self._draw_arms(canvas)

    def draw_hands(self, canvas: Canvas) -> None:
        skin = parts_of(self.portrait.face)["skin"]
        for side, arm in self._arms():
            if arm is _Arm.HOLDING:
                _, (x, y) = self._joints(side, arm)
                hand = _hand(0, 0, skin, 50 * side)
                self._part(canvas, side, hand, FRect(-10, -10, 20, 20), (x, y))

    def _arms(self) -> list[tuple[int, _Arm]]:
        """The gesture is made on the side that is nearer the middle of the table."""
        usual = _Arm.HOLDING if self.holding else _Arm.RESTING
        gesture, side = _GESTURES.get(self.mood, usual), -1 if self.chair.slope > 0 else 1
        return [(-side, gesture if gesture is _Arm.BEHIND_HEAD else usual), (side, gesture)]

    def _joints(self, side: int, arm: _Arm) -> tuple[Point, Point]:
        """The elbow and the hand."""
        table, unit = self.chair.table, 1 / self.chair.scale
        elbow = 50 + 39 * side, table - 3 + 18 * side * self.chair.slope
        joints = {
            _Arm.HOLDING: (elbow, (50 + 17 * unit * side, table - 19 * unit)),
            _Arm.RESTING: (elbow, (50 + 9 * side, table - 9)),
            _Arm.ON_CHIN: (elbow, (50 + 19 * side, 76)),
            _Arm.ON_BROW: ((50 + 48 * side, 76), (50 + 21 * side, 35)),
            _Arm.RAISED: ((50 + 49 * side, 84), (50 + 47 * side, 52)),
            _Arm.BEHIND_HEAD: ((50 + 52 * side, 60), (50 + 16 * side, 44)),
        }
        return joints[arm]

    def _draw_arms(self, canvas: Canvas) -> None:
        parts = parts_of(self.portrait.face)
        shirt, skin = parts["shirt"], parts["skin"]
        for side, arm in self._arms():
            shoulder, (elbow, hand) = (50 + 25 * side, _SHOULDER), self._joints(side, arm)
            share = 0.74 if parts["sleeves"] == "long" else 0.06
            cuff = elbow[0] + (hand[0] - elbow[0]) * share, elbow[1] + (hand[1] - elbow[1]) * share
            body = (
                _stroke((elbow, hand), "#000", 12.4, 0.2)
                + _stroke((elbow, hand), skin, 10.5)
                + _stroke((shoulder, elbow, cuff), shirt, 14.5)
                + _stroke((shoulder, elbow), "#000", 14.5, 0.16 if side > 0 else 0.06)
                + _stroke((elbow, cuff), "#000", 15.4, 0.14)
                + _stroke((elbow, cuff), shirt, 13.5)
                + (_hand(*hand, skin, 0) if arm is not _Arm.HOLDING else "")
            )
            box = FRect(shoulder, (0, 0)).unionall([FRect(each, (1, 1)) for each in (elbow, hand)])
            self._part(canvas, (side, arm), body, box.inflate(20, 20))

    def _name(self, part: Hashable) -> Hashable:
        """Two with one face differ in their seats' colours."""
        return self.portrait, part

    def _part(
        self, canvas: Canvas, part: Hashable, body: str, box: FRect, moved: Point = (0, 0)
    ) -> None:
        rect = FRect(self.chair.at(box.move(moved).topleft), box.scale_by(self.chair.scale).size)
        canvas.artwork(
            self._name(part),
            f'<g transform="translate({-box.x} {-box.y})">{body}</g>',
            box.size,
            rect,
        )

    def _torso(self, size: tuple[int, int], box: FRect) -> Surface:
        """Cut off along the table's edge, since the loader cannot clip."""
        face, chair = self.portrait.face, self.chair
        body = "".join(part_of(face, name) for name in ("behind", "torso", "clothes", "neck"))
        picture = render(f'<g transform="translate({-box.x} 0)">{body}</g>', box.size, size)
        left, right = (
            chair.table - 7 / chair.scale + n * chair.slope * box.width / 2 for n in (-1, 1)
        )
        above = f'<path d="M0 0H{box.width}V{right}L0 {left}Z" fill="#fff"/>'
        picture.blit(render(above, box.size, size), special_flags=pygame.BLEND_RGBA_MULT)
        return picture


def open_hand(face: str) -> str:
    """Someone's hand lying flat, in units, with its palm at the origin and its fingers upwards."""
    skin, shirt = parts_of(face)["skin"], parts_of(face)["shirt"]
    fingers = (
        ((-16, 14), (-46, -10)),
        ((-14, -12), (-25, -54)),
        ((-1, -14), (-3, -63)),
        ((11, -12), (19, -57)),
        ((19, -4), (38, -38)),
    )

    def shape(colour: str, outline: float) -> str:
        parts = [_stroke(finger, colour, 15 + outline) for finger in fingers]
        parts.append(_stroke(((0, 2), (0, 6)), colour, 54 + outline))
        parts.append(_stroke(((0, 20), (0, 60)), colour, 36 + outline))
        return "".join(parts)

    edge = 'stroke="#2a1410" stroke-width="2"'
    sleeve = f'<path d="M-25 48H25L30 112Q0 124 -30 112Z" fill="{shirt}" {edge}/>'
    cuff = '<path d="M-25 48H25L26 60H-26Z" fill="#fff" opacity=".3"/>'
    return shape("#2a1410", 4) + shape(skin, 0) + sleeve + cuff


def _stroke(points: tuple[Point, ...], colour: str, width: float, opacity: float = 1) -> str:
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _hand(x: float, y: float, skin: str, turn: int) -> str:
    shape = svg.filled(parts_of("body")["hand"], skin=skin)
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({-turn})">{shape}</g>'
