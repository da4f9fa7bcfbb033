"""One card on screen. It eases from wherever it is towards wherever it belongs."""

import math
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from shithead.engine import Card

from ...art import ASH, CARD_HEIGHT, Back, Pack, Side, Tint
from ...toolkit import Canvas, ease, theme
from .geometry import card_rect
from .spots import BURNED, Pose, Spot

_SHORTEST, _LONGEST = 0.15, 0.35
FLIP_SECONDS = 0.22
_UNNOTICED_TURN = 7
"""A turn of fewer degrees is made at once, which saves drawing the angles in between."""
_FLICK = 14
"""A card that leaves for another zone makes any turn of more degrees at once."""
_UNNOTICED_GROWTH = 0.17
"""A card changes its size at once if it changes by less than this share."""


class Emphasis(NamedTuple):
    lift: float = 0.0
    tint: Tint = Tint.NONE
    pointed_at: bool = False
    """Whether the keyboard's cursor is on the card."""


PLAIN = Emphasis()
PLAYABLE, HOVERED, SELECTED = 12, 8, 29
"""How many units a card is lifted when it is playable, under the pointer, or selected."""


class Sprite:
    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.pose = self._from = self._to = spot.pose
        self.emphasis = PLAIN
        self.held = False
        """Whether the player is holding the card, and so sets its pose directly."""
        self.travelling = False
        """Whether the card is on its way from one zone to another."""
        self.delay = 0.0
        self.heft = 1.0
        """How many times as long as usual its present journey takes."""
        self.face: Card | None = spot.card
        """The card that it shows while face up. It is forgotten once it has turned face down."""
        self._drawn_as = spot
        self._up = float(spot.card is not None)
        self._age = self._duration = 0.0
        # Most cards are at rest in most frames, and these two let them skip nearly all the work.
        self._at_rest: tuple[Spot, Emphasis] | None = None
        self._drawn: tuple[object, Surface] | None = None

    @property
    def rect(self) -> FRect:
        return card_rect((self.pose.x, self.pose.y), self.pose.width)

    @property
    def outline(self) -> FRect:
        """The card's rect, narrowed in steps while it flips, since each glow is a picture."""
        return self.rect.scale_by(round(self._squeeze * 4) / 4, 1)

    @property
    def _squeeze(self) -> float:
        return abs(math.cos(math.pi * self._up))

    @property
    def hidden(self) -> bool:
        spot = self._drawn_as
        return spot.buried and (self.delay > 0 or not self.travelling or spot.zone == BURNED)

    def covers(self, point: theme.Point) -> bool:
        """A lifted card still covers the place it rose from, or it would flee the pointer."""
        x, y, width, angle = self.pose
        if abs(point[0] - x) > width or abs(point[1] - y) > 2 * width:
            return False
        local = Vector2(point[0] - x, point[1] - y).rotate(-angle)
        half = width * CARD_HEIGHT / 2
        return abs(local.x) <= width / 2 and -half <= local.y <= half + self.emphasis.lift

    def place(self, pose: Pose) -> None:
        """Jump to `pose`. The next update eases the card from there to its spot."""
        self.pose = self._from = self._to = pose
        self._age = self._duration = 0.0
        self._at_rest = None

    def update(self, seconds: float, *, instant: bool = False) -> bool:
        """Returns whether it is still on the move."""
        if self._at_rest == (self.spot, self.emphasis) and not self.travelling:
            return False
        self._at_rest = None
        if self.delay > 0 and not instant:
            self.delay -= seconds
            return True
        self.delay = 0.0
        spot = self._drawn_as = self.spot
        flipping = self._flip(math.inf if instant else seconds)
        if self.held:
            return flipping
        lift = self.emphasis.lift
        target = spot.pose._replace(y=spot.pose.y - lift) if lift else spot.pose
        if target != self._to:
            distance = math.dist(self.pose[:2], target[:2])
            self._from, self._to, self._age = self.pose, target, 0.0
            self._duration = min(_LONGEST, _SHORTEST + distance / 1800) * self.heft
            self.heft = 1.0
        elif self.pose == target:
            self.travelling = False
            self._at_rest = None if flipping else (spot, self.emphasis)
            return flipping
        self._age += math.inf if instant else seconds
        self.pose = target if self._age >= self._duration else self._between()
        self.travelling = self.travelling and not instant
        return True

    def draw(self, canvas: Canvas, pack: Pack) -> None:
        x, y, width, angle = self.pose
        if self.held:
            canvas.halo(card_rect((x + 6, y + 12), width), (0, 0, 0, 120), 14)
        elif self.emphasis.tint is Tint.LIT and not self.travelling:
            canvas.halo(self.outline, theme.faded(theme.GOLD, 190), 18)
        elif self.emphasis.tint is Tint.NAMED and not self.travelling:
            canvas.halo(self.outline, theme.faded(theme.MINT, 230), 14)
        # The rim has the card's final size, so under a card in flight it would show as a slab.
        if self.emphasis.pointed_at and not self.travelling:
            self._draw_outline(canvas)
        # The cache may have dropped the picture while the card lay still, so the sprite keeps it.
        look = self._drawn_as, width, angle, self._up, self.emphasis, self.held, pack, canvas.scale
        if self._drawn is not None and self._drawn[0] == look:
            canvas.stamp(self._drawn[1], (x, y))
            return
        owing = pack.pictures.owing
        picture = self._picture(pack)
        self._drawn = (look, picture) if pack.pictures.owing == owing else None
        canvas.stamp(picture, (x, y))

    def _draw_outline(self, canvas: Canvas) -> None:
        """Draw the keyboard's cursor, as a rim that lies under the card."""
        x, y, _, _ = self.pose
        edge = (
            f'<g transform="translate(75 90) rotate({self.spot.pose.angle})"><rect x="-58" y="-78" '
            'width="116" height="156" rx="14" fill="#5fd0ff" '
            'stroke="#0b1a2a" stroke-width="2"/></g>'
        )
        size = self.spot.pose.width
        canvas.vector(edge, (150, 180), FRect(0, 0, 1.5 * size, 1.8 * size).move_to(center=(x, y)))

    def _picture(self, pack: Pack) -> Surface:
        spot, pose = self._drawn_as, self.pose
        side: Side = Back(ASH) if spot.zone == BURNED else pack.back
        if self.face is not None and self._up > 0.5:
            side = pack.face(self.face, spot.cut)
        # In flight it is scaled from the larger of its two sizes, which stays sharper.
        arrived = abs(pose.width - spot.pose.width) < 0.02 * pose.width
        width = spot.pose.width if arrived or spot.pose.width > pose.width else self._larger_end()
        return pack.pictures.picture(
            side,
            width,
            pose.angle,
            pose.width / width,
            self._squeeze,
            tint=Tint.DIMMED if spot.shaded and not self.held else self.emphasis.tint,
            passing=pose.angle != self._to.angle,
        )

    def _larger_end(self) -> float:
        return max(self._from.width, self._to.width)

    def _between(self) -> Pose:
        share, (x, y, width, angle), end = ease(self._age / self._duration), self._from, self._to
        turn = end.angle - angle
        # Turning each of a flock of cards would drop frames, so a pile squares up as it leaves.
        squared = self.travelling and abs(turn) > _FLICK
        return Pose(
            x + (end.x - x) * share,
            y + (end.y - y) * share,
            end.width
            if abs(width / end.width - 1) < _UNNOTICED_GROWTH
            else width + (end.width - width) * share,
            end.angle if abs(turn) < _UNNOTICED_TURN or squared else angle + turn * share,
        )

    def _flip(self, seconds: float) -> bool:
        """Returns whether it had any turning left to do."""
        card, before = self.spot.card, self._up
        # A burned card does not turn over: it comes out of the flames as ash.
        change = math.inf if self.spot.zone == BURNED else seconds / FLIP_SECONDS
        self._up = max(0.0, before - change) if card is None else min(1.0, before + change)
        if card is not None or self._up == 0:
            self.face = card
        return before != (card is not None)
