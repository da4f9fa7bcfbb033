"""Someone sitting at the far edge of the table. A face's box is 100 across, at any size."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from ..toolkit import Canvas, render, svg
from ..toolkit.theme import Point, Size
from .people import Mood, Portrait, part_of, parts_of

CHIN_TO_TABLE = 66
"""This many units lie between a chin and the table at any size, to leave room for the cards."""
_CHIN, _SHOULDER = 77, 91
_HEAD = FRect(4, 0, 92, 92)
_FEATURES = FRect(22, 32, 56, 46)
_HAND = FRect(-10, -10, 20, 20)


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
        """Return where a point of the figure lies on the canvas."""
        x, y = point
        return self.x + (x - 50) * self.scale, self.edge + (y - self.table) * self.scale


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
    """The eyes look to the left at -1, ahead at 0, and to the right at 1."""
    holding: bool = True

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the hands that hold cards, which `draw_hands` adds over the cards."""
        arms_behind = self.mood is Mood.RELAXED
        if arms_behind:
            self._draw_arms(canvas)
        torso = FRect(4, 0, 92, self.chair.table + 22)
        self._draw_part(canvas, "torso", torso, self._paint_torso)
        nod = 0.8 * self.look, _NODS.get(self.mood, 0)
        self._draw_part(canvas, "head", _HEAD, self._paint_head, nod)
        self._draw_part(canvas, (self.mood, self.look), _FEATURES, self._paint_features, nod)
        if not arms_behind:
            self._draw_arms(canvas)

    def draw_hands(self, canvas: Canvas) -> None:
        for side, arm in self._arms():
            if arm is _Arm.HOLDING:
                _, hand = self._joints(side, arm)
                self._draw_part(canvas, side, _HAND, partial(self._paint_hand, side), hand)

    def _arms(self) -> list[tuple[int, _Arm]]:
        """The gesture is made on the side that is nearer the middle of the table."""
        usual = _Arm.HOLDING if self.holding else _Arm.RESTING
        gesture, side = _GESTURES.get(self.mood, usual), -1 if self.chair.slope > 0 else 1
        return [(-side, gesture if gesture is _Arm.BEHIND_HEAD else usual), (side, gesture)]

    def _joints(self, side: int, arm: _Arm) -> tuple[Point, Point]:
        """Return where the elbow and the hand are."""
        table, unit = self.chair.table, 1 / self.chair.scale
        elbow = 50 + 39 * side, table - 3 + 18 * side * self.chair.slope
        match arm:
            case _Arm.HOLDING:
                return elbow, (50 + 17 * unit * side, table - 19 * unit)
            case _Arm.RESTING:
                return elbow, (50 + 9 * side, table - 9)
            case _Arm.ON_CHIN:
                return elbow, (50 + 19 * side, 76)
            case _Arm.ON_BROW:
                return (50 + 48 * side, 76), (50 + 21 * side, 35)
            case _Arm.RAISED:
                return (50 + 49 * side, 84), (50 + 47 * side, 52)
            case _Arm.BEHIND_HEAD:
                return (50 + 52 * side, 60), (50 + 16 * side, 44)

    def _draw_arms(self, canvas: Canvas) -> None:
        for side, arm in self._arms():
            joints = [FRect(joint, (1, 1)) for joint in self._joints(side, arm)]
            box = FRect(_shoulder(side), (0, 0)).unionall(joints).inflate(20, 20)
            self._draw_part(canvas, (side, arm), box, partial(self._paint_arm, side, arm))

    def _draw_part(
        self,
        canvas: Canvas,
        part: Hashable,
        box: FRect,
        paint: Callable[[FRect, Size], Surface],
        moved: Point = (0, 0),
    ) -> None:
        """`paint` is called only if there is no picture of this part yet."""
        chair = self.chair
        scale = chair.scale * canvas.scale
        size = round(box.width * scale), round(box.height * scale)
        name, look = (self.portrait, part), (chair.slope, chair.scale)
        picture = canvas.drafts.get(name, look, size, partial(paint, box, size))
        canvas.stamp(picture, chair.at(box.move(moved).center))

    def _paint_head(self, box: FRect, size: Size) -> Surface:
        face = self.portrait.face
        return _painted(part_of(face, "face") + part_of(face, "hair"), box, size)

    def _paint_features(self, box: FRect, size: Size) -> Surface:
        return _painted(self.portrait.features(self.mood, self.look), box, size)

    def _paint_hand(self, side: int, box: FRect, size: Size) -> Surface:
        return _painted(_hand(0, 0, parts_of(self.portrait.face)["skin"], 50 * side), box, size)

    def _paint_arm(self, side: int, arm: _Arm, box: FRect, size: Size) -> Surface:
        parts = parts_of(self.portrait.face)
        shirt, skin = parts["shirt"], parts["skin"]
        shoulder, (elbow, hand) = _shoulder(side), self._joints(side, arm)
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
        return _painted(body, box, size)

    def _paint_torso(self, box: FRect, size: Size) -> Surface:
        """A mask cuts the torso off along the table's edge, since SDL's loader cannot clip."""
        face, chair = self.portrait.face, self.chair
        body = "".join(part_of(face, name) for name in ("behind", "torso", "clothes", "neck"))
        picture = _painted(body, box, size)
        left, right = (
            chair.table - 7 / chair.scale + n * chair.slope * box.width / 2 for n in (-1, 1)
        )
        above = f'<path d="M0 0H{box.width}V{right}L0 {left}Z" fill="#fff"/>'
        picture.blit(render(above, box.size, size), special_flags=pygame.BLEND_RGBA_MULT)
        return picture


def _shoulder(side: int) -> Point:
    return 50 + 25 * side, _SHOULDER


def _painted(body: str, box: FRect, size: Size) -> Surface:
    return render(f'<g transform="translate({-box.x} {-box.y})">{body}</g>', box.size, size)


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
