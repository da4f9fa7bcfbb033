"""Where things are on a table of a given size. It knows nothing of the cards in play."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from ...art import CARD_HEIGHT, CHIN_TO_TABLE, PROP_BOX, Sitting, Stage
from ...toolkit.theme import Point

LARGE_CARD = 116.0
STOCK_CARD = 84.0
TINY_CARD = 44.0
BAR_HEIGHT = 52.0

_EDGE = 18
_TO_THE_CROWN = 84
"""From a figure's chin to the top of its crown."""
_CORNER = 236
"""The width of the player's plate on the left, and of their buttons on the right."""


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

    @property
    def whole(self) -> FRect:
        return self.rect(0).union(self.rect(self.slots - 1))


def card_rect(centre: Point, width: float) -> FRect:
    return FRect(0, 0, width, width * CARD_HEIGHT).move_to(center=centre)


class Geometry:
    """The `near` seat is at the bottom, and the others sit clockwise along the far edge.

    In a `replay` the controls run along the bottom, and the near seat's table cards stay clear.
    """

    def __init__(
        self,
        size: Point,
        players: int,
        near: int,
        slots: int,
        replay: bool = False,
        crowned: int | None = None,
    ) -> None:
        stage = Stage(size)
        area, (x, y) = stage.area, stage.mat.center
        left, right, bottom = area.left + _EDGE, area.right - _EDGE, area.bottom
        floor = bottom - 58 * replay

        self.near, self.replay, self.window = near, replay, FRect((0, 0), size)
        self.bar = FRect(0, 0, size[0], BAR_HEIGHT)
        self.ring = stage.mat.inflate(-26, -26)
        self.pile: Point = (x, y - 2)
        self.pile_zone = FRect(0, 0, 290, 180).move_to(center=self.pile)
        self.pile_count: Point = (x + 146, y - 36)
        self.stock: Point = (x - 226, y + 8)
        self.burned: Point = (x + 238, y + 18)
        self.spotlight: Point = (x - 128, y - 4)
        self.prompt = FRect(0, 0, 700, 40).move_to(center=(x, y + 102 + stage.spare * 0.1))
        top = bottom - 168 - stage.spare * 0.08
        self.hand = FRect(
            left + _CORNER + 6, top, right - left - 2 * _CORNER - 12, LARGE_CARD * CARD_HEIGHT
        )
        self.own_side = FRect(0, self.prompt.bottom + 60, size[0], size[1])
        self.choices = FRect(0, 0, 690, 58).move_to(midbottom=(x, bottom - 6))
        self.deck = FRect(0, floor, size[0], 58)

        self.buttons = (
            FRect(right - _CORNER, bottom - 198, _CORNER, 56),
            FRect(right - _CORNER, bottom - 134, _CORNER, 52),
        )
        self.last_move = FRect(right - _CORNER, bottom - 74, _CORNER, 56)
        self.note = FRect(left, floor - 358, _CORNER + 4, 220)

        pitch = min(134, 568 / slots)
        self.row_in_set_up = SlotRow((x + 6, y - 1), pitch - 18, pitch, slots)
        self.stock_in_set_up: Point = (x - pitch * slots / 2 - 52, y + 8)
        pitch = min(138, 660 / slots)
        self.row_in_hand = SlotRow((x, self.hand.centery - 8), pitch - 22, pitch, slots)

        own = FRect(left, floor - 74, _CORNER, 56)
        self.plates = {near: own}
        self.rows = {near: SlotRow((x + 3, (self.prompt.bottom + top) / 2 - 15), 56, 66, slots)}
        self.fans: dict[int, Point] = {near: (own.centerx + 30, own.top - 14)}
        self.chairs: dict[int, Sitting] = {}
        self.pitch = min(700, (area.width - 30) / (players - 1))
        xs = [x + (step - players / 2) * self.pitch for step in range(1, players)]
        least = min(self._largest(stage, each) for each in xs)
        for step, each in enumerate(xs, 1):
            # Those at the sides are nearer, and so a little larger.
            scale = round(min(self._largest(stage, each), 1.16 * least), 2)
            if (near + step) % players == crowned:
                scale = min(scale, round((stage.edge(each) - CHIN_TO_TABLE) / _TO_THE_CROWN, 2))
            chair = Sitting(each, stage.edge(each), round(stage.slope(each), 2), scale)
            self._seat((near + step) % players, chair, slots)

        corner = FRect(right - _CORNER - 20, 0, _CORNER + 20, floor - 10)
        above = [
            row.whole.bottom + 34 for row in self.rows.values() if row.whole.colliderect(corner)
        ]
        corner.top = max([stage.apex + 40, *above])
        self.side = corner.move_to(height=floor - 10 - corner.top)
        self.props: dict[str, FRect] = {}
        """They give way to the cards."""
        for side, way in () if replay else (("left", -1), ("right", 1)):
            for drop in (110, 80, 50, 20):
                at = x + way * (area.width / 4 + 150), y + drop
                room = FRect((0, 0), PROP_BOX).move_to(center=at)
                if room.inflate(-50, -30).collidelist([*self.counted, *self.buttons]) < 0:
                    self.props[side] = room

    def _largest(self, stage: Stage, x: float) -> float:
        """In the middle a head may rise between the title and the buttons."""
        ceiling = 4 if abs(x - stage.area.centerx) < 1 else BAR_HEIGHT - 14
        headroom = stage.edge(x) - CHIN_TO_TABLE - ceiling
        return max(1.15, min(1.9 + stage.spare / 400, self.pitch / 136, headroom / 70))

    def _seat(self, seat: int, chair: Sitting, slots: int) -> None:
        self.chairs[seat], (x, edge, _, _) = chair, chair
        self.fans[seat] = x, edge - 38
        self.plates[seat] = FRect(0, 0, min(180, self.pitch - 14), 42).move_to(
            center=(x, edge + 13)
        )
        pitch = min(61, max((self.pitch - 26) / slots, min(40, (self.pitch - 6) / slots)))
        card = round(pitch * 0.87)
        self.rows[seat] = SlotRow((x + 2, edge + 38 + card * 0.7), card, pitch, slots)

    def portrait(self, seat: int) -> Point:
        plate = self.plates[seat]
        return self.chairs[seat].head if seat in self.chairs else (plate.x + 30, plate.centery - 6)

    def head(self, seat: int) -> FRect:
        size = 64 * self.chairs[seat].scale if seat in self.chairs else 72
        return FRect(0, 0, size, size).move_to(center=self.portrait(seat))

    def place(self, seat: int) -> FRect:
        """All that is a player's, from their head to their table cards."""
        return self.head(seat).unionall([self.plates[seat], self.rows[seat].whole]).inflate(6, 10)

    def fan_room(self, seat: int) -> FRect:
        return FRect(0, 0, min(250, self.pitch - 4), 62).move_to(center=self.fans[seat])

    @property
    def counted(self) -> list[FRect]:
        """Wherever there are cards or counts, which nothing else may cover."""
        rows = (row.whole for row in self.rows.values())
        return [*self.plates.values(), *rows, *map(self.fan_room, self.chairs), self.ring]

    def clear_of_cards(self, wishes: Iterable[FRect], *also: FRect) -> FRect:
        """The first of these that covers least."""
        taken = [*self.counted, *also]

        def covered(rect: FRect) -> float:
            return sum(shared.width * shared.height for shared in map(rect.clip, taken))

        return min((wish.clamp(self.window.inflate(-8, -8)) for wish in wishes), key=covered)


geometry_for = lru_cache(maxsize=8)(Geometry)
