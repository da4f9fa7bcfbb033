"""Where things are on a table of a given size. It knows nothing of the cards in play.

The middle holds the mat, the prompt and the hand. The left column is the player's own: their
goals, their plate and their table cards. The right column has the note and the buttons.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import FRect

from ...art import CARD_HEIGHT, CHIN_TO_TABLE, Sitting, Stage
from ...toolkit.theme import Point

LARGE_CARD = 116.0
STOCK_CARD = 84.0
TINY_CARD = 44.0
BAR_HEIGHT = 52.0

_REPLAY_CARD = 96.0
_REPLAY_BAR = 58
_MARGIN, _GAP = 18, 12
_CHIN_TO_CROWN = 84
_NOTE_HEIGHT, _USUAL_NOTE_HEIGHT, _GOALS_HEIGHT = 240, 128, 136
_PROP_SIZES = (200, 170, 145)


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

    A `replay` has its controls along the bottom and its moves in the right column, so there the
    hand is smaller and the note is on the left.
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
        self.near, self.replay, self.window = near, replay, FRect((0, 0), size)
        self.bar = FRect(0, 0, size[0], BAR_HEIGHT)
        self.deck = FRect(0, stage.area.bottom - _REPLAY_BAR, size[0], _REPLAY_BAR)
        """The room for a replay's controls."""
        self.plates: dict[int, FRect] = {}
        self.rows: dict[int, SlotRow] = {}
        self.fans: dict[int, FRect] = {}
        """Where each seat's hand is while it is not open along the bottom."""
        self.chairs: dict[int, Sitting] = {}
        self._stage = stage

        floor = self.deck.top if replay else stage.area.bottom
        width = stage.mat.left - stage.area.left - _MARGIN - _GAP
        left = FRect(stage.area.left + _MARGIN, 0, min(width, 320), floor - _MARGIN)
        right = left.move_to(right=stage.area.right - _MARGIN)
        self._lay_out_mat(stage.mat, slots)
        self._lay_out_hand(left.right + _GAP, right.left - _GAP, floor, slots)
        self._seat_opponents(players, slots, crowned)
        self._seat_player(left, slots)
        self._lay_out_columns(self._below_opponents(left), self._below_opponents(right))

    def _lay_out_mat(self, mat: FRect, slots: int) -> None:
        (x, y), half = mat.center, mat.width / 2
        self.ring = mat.inflate(-26, -26)
        self.pile: Point = (x, y)
        self.pile_zone = FRect(0, 0, 290, 180).move_to(center=self.pile)
        self.stock: Point = (x - half + 88, y)
        self.burned: Point = (x + half - 80, y - 2)
        self.pile_count: Point = (x + half - 176, y - 34)
        self.run_label = FRect(0, 0, 84, 62).move_to(midtop=(self.pile_count[0], y + 8))
        """The room for the label that says how many equal cards are on top of the pile."""
        self.sprawl = self.run_label.left - x
        """How far a big pile spreads to either side."""
        self.spotlight: Point = (x - 128, y)
        pitch = min(134, (mat.width - 270) / slots)
        self.row_in_set_up = SlotRow((x + 6, y - 1), round(pitch * 0.866), pitch, slots)

    def _lay_out_hand(self, left: float, right: float, floor: float, slots: int) -> None:
        stage, x = self._stage, self.pile[0]
        self.hand_card = _REPLAY_CARD if self.replay else LARGE_CARD
        self.hand = FRect(left, 0, right - left, self.hand_card * CARD_HEIGHT)
        self.hand.bottom = floor - 7 - stage.spare * 0.08
        self.prompt = FRect(0, 0, 700, 36)
        self.prompt.midtop = x, stage.mat.bottom + 9 + stage.spare * 0.1
        self.choices = FRect(0, 0, 690, 50).move_to(midtop=(x, self.prompt.bottom + 4))
        """The room for the answers to a declaration."""
        self.own_side = self.window.move_to(top=self.prompt.bottom + 30)
        pitch = min(138, 660 / slots)
        self.row_in_hand = SlotRow((x, self.hand.centery - 8), pitch - 22, pitch, slots)

    def _seat_opponents(self, players: int, slots: int, crowned: int | None) -> None:
        stage = self._stage
        # The outermost seats are past the ends of the mat, where the table's edge comes nearer.
        wanted = 440 if players < 4 else max(180, (stage.mat.width + 236) / (players - 2))
        pitch = min(wanted, (stage.area.width - 30) / (players - 1))
        xs = [self.pile[0] + (step - players / 2) * pitch for step in range(1, players)]
        least = min(self._largest_figure(x, pitch) for x in xs)
        slot = min(
            61 if players < 7 else 56,
            240 / slots,
            max((pitch - 26) / slots, min(40, (pitch - 10) / slots)),
        )
        card = round(slot * 0.85)
        for step, x in enumerate(xs, 1):
            seat, edge = (self.near + step) % players, stage.edge(x)
            # Those at the sides are nearer, and so a little larger.
            scale = round(min(self._largest_figure(x, pitch), 1.16 * least), 2)
            if seat == crowned:
                scale = min(scale, round((edge - CHIN_TO_TABLE) / _CHIN_TO_CROWN, 2))
            self.chairs[seat] = Sitting(x, edge, round(stage.slope(x), 2), scale)
            self.fans[seat] = FRect(0, 0, min(250, pitch - 6), 62).move_to(center=(x, edge - 39))
            self.plates[seat] = FRect(0, 0, min(196, pitch - 14), 48).move_to(midtop=(x, edge - 8))
            self.rows[seat] = SlotRow((x + 2, edge + 46 + card * 0.7), card, slot, slots)

    def _largest_figure(self, x: float, pitch: float) -> float:
        """Return the largest scale that fits. A head in the very middle may rise into the bar."""
        stage = self._stage
        ceiling = 4 if abs(x - stage.area.centerx) < 1 else BAR_HEIGHT - 14
        headroom = stage.edge(x) - CHIN_TO_TABLE - ceiling
        return max(1.15, min(1.9 + stage.spare / 400, pitch / 136, headroom / 70))

    def _seat_player(self, column: FRect, slots: int) -> None:
        """The player's table cards lie under their plate, as everybody else's do."""
        width = min(column.width, 260)
        pitch = min(60 if self.replay else 76, (column.width - 4) / slots)
        card = round(pitch * 0.85)
        x = column.left + max(width, pitch * slots) / 2
        row = SlotRow((x + 3, column.bottom - card * 0.7 - 2), card, pitch, slots)
        plate = FRect(column.left, row.whole.top - 70, width, 56)
        self.rows[self.near], self.plates[self.near] = row, plate
        self.fans[self.near] = FRect(plate.left + 76, plate.top - 62, width - 76, 62)
        self.own_chair = Sitting(self.fans[self.near].centerx, plate.top + 8, 0, 1.6)
        """The player is seen sitting at the table only when they are being crowned."""

    def _below_opponents(self, column: FRect) -> FRect:
        rows = (self.rows[seat].whole.union(self.plates[seat]) for seat in self.chairs)
        ends = [row.bottom + 2 * _GAP for row in rows if row.colliderect(column.inflate(16, 0))]
        return _between(column, max([self._stage.apex + 40, *ends]), column.bottom)

    def _lay_out_columns(self, left: FRect, right: FRect) -> None:
        second = FRect(0, 0, min(right.width, 260), 52).move_to(bottomright=right.bottomright)
        self.buttons = (second.move_to(height=56).move(0, -64), second)
        self.side = right
        """The room for a replay's list of moves."""
        plate = self.plates[self.near]
        self.react = FRect(plate.right - 36, plate.top - 50, 36, 36)
        # The gap is for the player's crown, and for the button that they react with.
        above = plate.top - (_GAP * 2 if self.replay else 56)
        self.goals = _between(left, max(left.top, above - _GOALS_HEIGHT), above)
        self.banner = _between(left, left.top, above)
        """The room for a passing message, which would cover faces along the top."""
        column, bottom = (left, above) if self.replay else (right, self.buttons[0].top - _GAP)
        self.note = _between(column, max(column.top, bottom - _NOTE_HEIGHT), bottom)

    def props(self, *, with_goals: bool) -> dict[str, FRect]:
        """The room for each side's prop. One is left out where the game needs the space."""
        if self.replay:
            return {}
        stage, rooms = self._stage, dict[str, FRect]()
        taken = [*self.counted, self.react, *self.buttons]
        taken.append(self.note.move_to(top=self.note.bottom - _USUAL_NOTE_HEIGHT))
        taken += [self.goals] if with_goals else [self.fans[self.near]]
        for side, column, way in (("left", self.goals, -1), ("right", self.note, 1)):
            for size, aside, rise in product(_PROP_SIZES, (0, 40, 70), range(-70, 130, 10)):
                room = FRect(0, 0, size, size)
                room.center = column.centerx + way * aside, self.pile[1] - rise
                solid = room.scale_by(0.84, 0.9).move(0, size * 0.04)
                on_table = room.centery - size * 0.12 > stage.edge(room.centerx + way * size / 3)
                if on_table and solid.collidelist(taken) < 0 and self.window.contains(solid):
                    rooms[side] = room
                    break
        return rooms

    def portrait(self, seat: int) -> Point:
        plate = self.plates[seat]
        return self.chairs[seat].head if seat in self.chairs else (plate.x + 30, plate.centery - 6)

    def head(self, seat: int) -> FRect:
        size = 64 * self.chairs[seat].scale if seat in self.chairs else 72
        return FRect(0, 0, size, size).move_to(center=self.portrait(seat))

    def chair_of(self, seat: int) -> Sitting:
        return self.chairs.get(seat, self.own_chair)

    def whole_seat(self, seat: int) -> FRect:
        """All that is a player's, from their head to their table cards."""
        return self.head(seat).unionall([self.plates[seat], self.rows[seat].whole]).inflate(6, 10)

    @property
    def counted(self) -> list[FRect]:
        """Wherever there are cards or counts, which nothing else may cover."""
        rows = (row.whole for row in self.rows.values())
        return [*self.plates.values(), *rows, *(self.fans[n] for n in self.chairs), self.ring]

    def clear_of_cards(self, wishes: Iterable[FRect], *also: FRect) -> FRect:
        """Return the first of the `wishes` that covers least of the cards, counts and `also`."""
        taken = [*self.counted, *also]

        def covered(rect: FRect) -> float:
            return sum(shared.width * shared.height for shared in map(rect.clip, taken))

        return min((wish.clamp(self.window.inflate(-8, -8)) for wish in wishes), key=covered)


def _between(column: FRect, top: float, bottom: float) -> FRect:
    return FRect(column.left, top, column.width, bottom - top)


geometry_for = lru_cache(maxsize=8)(Geometry)
