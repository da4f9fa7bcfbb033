"""Where things are on a table of a given size. It knows nothing of the cards in play."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from ...art import CARD_HEIGHT
from ...toolkit.theme import MIN_HEIGHT, Point

LARGE_CARD = 124.0
TINY_CARD = 44.0
BAR_HEIGHT = 52.0

_WIDEST, _TALLEST = 1640, 1000
_PLATE = (232, 50)
_EDGE = 18


class SlotRow(NamedTuple):
    """A player's table slots, side by side around `centre`."""

    centre: Point
    card: float
    pitch: float
    slots: int

    def at(self, slot: int) -> Point:
        return self.centre[0] + (slot - (self.slots - 1) / 2) * self.pitch, self.centre[1]

    def rect(self, slot: int) -> FRect:
        return card_rect(self.at(slot), self.card)


def card_rect(centre: Point, width: float) -> FRect:
    return FRect(0, 0, width, width * CARD_HEIGHT).move_to(center=centre)


class Geometry:
    """The viewer sits at the bottom, and the others follow clockwise from the left."""

    def __init__(
        self, size: Point, players: int, viewer: int, slots: int, curtained: bool = False
    ) -> None:
        area = FRect(0, 0, min(size[0], _WIDEST), min(size[1], _TALLEST))
        area.center = (size[0] / 2, size[1] / 2)
        spare = area.height - MIN_HEIGHT
        left, right, bottom = area.left + _EDGE, area.right - _EDGE, area.bottom
        x, y = area.centerx, area.top + 376 + spare / 2

        self.bar = FRect(0, 0, size[0], BAR_HEIGHT)
        self.pile: Point = (x, y)
        self.pile_zone = FRect(0, 0, 236, 200).move_to(center=self.pile)
        self.stock: Point = (x - 212, y)
        self.burned: Point = (x + 212, y)
        self.spotlight: Point = (x - 150, y - 14)
        self.ring = FRect(0, 0, 672, 272).move_to(center=(x, y + 10))
        self.prompt = FRect(0, 0, 660, 44).move_to(center=(x, self.ring.bottom + 2))
        self.hand = FRect(
            left + 288, bottom - 198, right - left - 288 - 250, LARGE_CARD * CARD_HEIGHT
        )
        self.own_side = FRect(0, self.hand.top - 24, size[0], size[1])

        self.note = FRect(left, area.top + 446, 276, 140 + spare)
        self.lesson = FRect(left, self.note.bottom - 510, 276, 420)
        self.log = FRect(right - 236, bottom - 330, 236, 176)
        self.side = FRect(right - 236, self.note.top, 236, bottom - 22 - self.note.top)
        self.buttons = (
            FRect(right - 236, bottom - 140, 236, 56),
            FRect(right - 236, bottom - 74, 236, 52),
        )

        self.choices = FRect(0, 0, 660, 42).move_to(midtop=(x, self.prompt.bottom + 5))

        pitch = min(142, 568 / slots)
        self.row_in_set_up = SlotRow((x + 6, y - 8), pitch - 18, pitch, slots)
        self.stock_in_set_up: Point = (x - pitch * slots / 2 - 56, y - 36)
        pitch = min(146, 660 / slots)
        self.row_in_hand = SlotRow((x, self.hand.centery - 6), pitch - 22, pitch, slots)
        pitch, close = 276 / slots, 6 * (slots > 4)
        self.plates = {viewer: FRect((left, bottom - 202), (276, _PLATE[1]))}
        self.rows = {viewer: SlotRow((left + 141, bottom - 84), pitch - 14 + close, pitch, slots)}
        if curtained:  # The curtain hangs where the hand was.
            self.row_in_hand = self.rows[viewer]
        pitch = min(70, _PLATE[0] / slots)
        for step, corner in enumerate(_corners(area, players - 1, y), 1):
            seat = (viewer + step) % players
            plate = self.plates[seat] = FRect(corner, _PLATE)
            self.rows[seat] = SlotRow(
                (plate.centerx + 2, plate.bottom + 47), pitch - 11 + close, pitch, slots
            )

    def portrait(self, seat: int) -> Point:
        plate = self.plates[seat]
        return plate.x + plate.height / 2, plate.centery


def _corners(area: FRect, opponents: int, middle: float) -> list[Point]:
    """The top left corner of each opponent's name plate."""
    width, across = _PLATE[0], opponents if opponents < 3 else opponents - 2
    pitch = min(540, (area.width - 2 * _EDGE + 16) / across, area.width * 0.88 / across + 30)
    top = [
        (area.centerx + (n - (across - 1) / 2) * pitch - width / 2, area.top + 98)
        for n in range(across)
    ]
    if opponents < 3:
        return top
    inset = _EDGE + (area.width - 1280) / 6
    y = middle - (88 if across > 1 else 150)
    return [(area.left + inset, y), *top, (area.right - inset - width, y)]


geometry_for = lru_cache(maxsize=8)(Geometry)
