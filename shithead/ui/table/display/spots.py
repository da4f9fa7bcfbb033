"""Where every card belongs: a pure function of what is shown and the size of the table."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import groupby, zip_longest
from typing import NamedTuple

from pygame import FRect

from shithead.engine import Card, Phase, SeatView, View, equal_on_top, index_to_beat

from ...art import CARD_HEIGHT, Cut
from .geometry import LARGE_CARD, STOCK_CARD, TINY_CARD, Geometry, SlotRow
from .last_plays import LastPlays

_ASH_CARD, _SPRAWLED_CARD = 46.0, 100.0
_SPRAWLED_REACH = 88
"""The distance from the middle of a sprawled card to its farthest corner."""
_WIDEST_CURVE = 560
"""A wider hand bends no further at its ends, which would leave the window."""
_MOST_SPRAWLED, _MOST_ASH = 11, 7
_LOWERED = 22
_NARROWEST_COUNT = 14
"""The width of a count such as "×3" on an opponent's card."""


class _Steps(NamedTuple):
    """Distances from one card of a hand to the next."""

    between_ranks: float
    within_a_rank: float
    readable: float
    """The least distance that shows a card's rank and badge."""
    edge: float
    """Equal cards with no room to be read close up to this, since half a rank can be misread."""


_OWN_HAND, _OPPONENTS_HAND = _Steps(92, 50, 29, 5), _Steps(22, 19, 18, 2.5)


class Area(IntEnum):
    """An IntEnum, as are Cut and Tint, because hashing a plain Enum shows in frame times."""

    STOCK = auto()
    PILE = auto()
    BURNED = auto()
    HAND = auto()
    UP = auto()
    DOWN = auto()


class Zone(NamedTuple):
    area: Area
    seat: int | None = None
    slot: int = 0


STOCK, PILE, BURNED = Zone(Area.STOCK), Zone(Area.PILE), Zone(Area.BURNED)


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0.0


class Spot(NamedTuple):
    """`card` is None for a card that lies face down, so nothing on screen can give it away."""

    zone: Zone
    card: Card | None
    pose: Pose
    cut: Cut = Cut.FULL
    buried: bool = False
    """Whether the card is wholly covered, and so not worth drawing."""
    shaded: bool = False


class Spotlight(NamedTuple):
    """A chance or blind card held up over the pile, before anyone knows whether it fits."""

    source: Zone
    card: Card | None = None
    fits: bool | None = None
    last_card: bool = False


class Shown(NamedTuple):
    """The table on screen, which trails the true one while events are being animated."""

    view: View
    told: int
    """How many actions the log has reached."""
    settled: bool = True
    """This is False between the events of one action."""
    spotlight: Spotlight | None = None
    covered: bool = False
    """With the computer shared, even the viewer's hand is hidden between their turns."""
    last_plays: LastPlays = ()

    def in_tray(self, seat: int) -> bool:
        """Whether that seat's hand lies open along the bottom."""
        return seat == self.view.seat and not self.covered


def lay_out(shown: Shown, table: Geometry, *, show_known: bool) -> list[Spot]:
    """Return a spot for every card in the pack, the bottom one first."""
    view = shown.view
    spots = [*_ash(len(view.burned), table), *_stock(view.stock, stock_pose(table))]
    spots += _pile(view, table)
    for seat, player in enumerate(view.seats):
        if not shown.in_tray(seat):
            spots += _held_by_opponent(seat, player, _fan_of(view, seat, table), show_known)
        spots += _slots(seat, player, row_of(shown, seat, table))
    if not shown.covered:
        spots += _own_hand(view, table)
    if light := shown.spotlight:
        del spots[max(n for n, spot in enumerate(spots) if spot.zone == light.source)]
        spots.append(Spot(light.source, light.card, Pose(*table.spotlight, LARGE_CARD)))
    return spots


def crowded_runs(spots: Sequence[Spot]) -> Iterator[tuple[Spot, int]]:
    """Yield the top card and the length of each run in a hand that lies too close to count.

    A run is left out if the next rank would lie over its count.
    """
    held = (spot for spot in spots if spot.zone.area is Area.HAND and spot.card)
    by_rank = groupby(held, key=lambda spot: (spot.zone, spot.card and spot.card.rank))
    runs = [list(run) for _, run in by_rank]
    for (*under, top), following in zip_longest(runs, runs[1:]):
        beside = following[0] if following and following[0].zone == top.zone else None
        has_room = beside is None or beside.pose.x - top.pose.x >= _NARROWEST_COUNT
        if under and has_room and top.pose.x - under[-1].pose.x < 0.17 * top.pose.width:
            yield top, len(under) + 1


def row_of(shown: Shown, seat: int, table: Geometry) -> SlotRow:
    """The viewer's table cards come forward whenever they are the ones to handle."""
    view = shown.view
    if shown.in_tray(seat) and not table.replay:
        if view.phase is Phase.SETUP:
            return table.row_in_set_up
        about_to_be_taken = view.rules.face_up_to_hand and any(view.own.up)
        if not (view.own.hand_count or view.stock or about_to_be_taken):
            return table.row_in_hand
    return table.rows[seat]


def stock_pose(table: Geometry) -> Pose:
    return Pose(*table.stock, STOCK_CARD)


def _stock(count: int, base: Pose) -> Iterator[Spot]:
    for index in range(count):
        rise = min(index // 5, 5)
        top_of_step = index >= count - 2 or (index % 5 == 4 and rise < 5)
        pose = base._replace(x=base.x - 0.8 * rise, y=base.y - 2.2 * rise)
        yield Spot(STOCK, None, pose, buried=not top_of_step)


def _ash(count: int, table: Geometry) -> Iterator[Spot]:
    """Every fourth card shows, so that the heap grows all through the round."""
    for index in range(count):
        scrap = min(index // 4, _MOST_ASH - 1)
        reach, turn = 7 * math.sqrt(scrap), 2.4 * scrap
        x, y = (
            table.burned[0] + 0.9 * reach * math.cos(turn),
            table.burned[1] + 0.7 * reach * math.sin(turn),
        )
        pose = Pose(x, y - 6, _ASH_CARD, (70, -24, 38, -62, 12, 82, -40)[scrap])
        yield Spot(BURNED, None, pose, buried=index != 4 * scrap)


def _pile(view: View, table: Geometry) -> Iterator[Spot]:
    """The top few are fanned: enough to show a run of equal cards, and the card to beat."""
    beat, held = index_to_beat(view.rules, view.pile, view.marks), view.declaring
    above = len(view.pile) - (len(view.pile) if beat is None else beat)
    equal = equal_on_top(view.rules, view.pile, view.marks)
    # Jokers that are waiting for a name lie where they will stay.
    jokers = held.jokers if held else ()
    pile = view.pile + jokers
    fanned = min(len(pile), max(3, min(5, max(equal, above) + len(jokers))))
    step, under = min(31.0, 92 / max(1, fanned - 1)), len(pile) - fanned
    for index, card in enumerate(pile[:under]):
        pose = _sprawled(index, table)
        yield Spot(PILE, card, pose, buried=index < under - _MOST_SPRAWLED, shaded=True)
    for index, card in enumerate(pile[under:]):
        # A tilt of its own, kept as it sinks, makes the pile look thrown and not filed.
        tilt = (-5, 2.5, -2, 5, 0.5)[(under + index) % 5]
        x = table.pile[0] + (index - (fanned - 1) / 2) * step
        yield Spot(PILE, card, Pose(x, table.pile[1], LARGE_CARD, tilt))


def _sprawled(index: int, table: Geometry) -> Pose:
    """Later cards slide farther and lie more askew, to the left and right in turn."""
    side, wander = (-1, 1)[index % 2], index * 0.618 % 1
    reach = min(1.0, 0.56 + index / 36) * (0.62 + 0.38 * wander)
    drop = (index * 0.382 % 1 - 0.5) * min(24, 8 + 2.5 * index)
    angle = side * round(min(72, 16 + 3.4 * index) * (0.45 + 0.55 * (index * 0.73 % 1)))
    x = table.pile[0] + side * (table.sprawl - _SPRAWLED_REACH) * reach
    return Pose(x, table.pile[1] + drop, _SPRAWLED_CARD, angle)


def _slots(seat: int, player: SeatView, row: SlotRow) -> Iterator[Spot]:
    cut = Cut.FULL if row.card == LARGE_CARD else Cut.SIMPLE
    for slot, (cards, down) in enumerate(zip(player.up, player.down, strict=True)):
        x, y = row.at(slot)
        revealed = player.shown_down[slot] if player.shown_down else None
        under = Pose(x - 0.095 * row.card, y + 0.09 * row.card, row.card) if cards else None
        width = row.card
        if revealed is not None and cards:
            # Slid apart until both ranks can be read, and smaller to make room for that.
            width = row.card if cut is Cut.FULL else round(row.card * 0.75)
            apart = width * (0.3 if cut is Cut.FULL else 0.72)
            top = y - (row.card - width) * CARD_HEIGHT / 2 - (apart if cut is Cut.FULL else 0)
            under, y = Pose(x, top, width), top + apart
        if down:
            yield Spot(
                Zone(Area.DOWN, seat, slot),
                revealed,
                under or Pose(x, y, width),
                cut,
                shaded=bool(revealed),
            )
        for index, card in enumerate(cards):
            fan = (index / (len(cards) - 1) - 0.5) if len(cards) > 1 else 0.0
            pose = Pose(x + fan * width * 0.2, y + fan * width * 0.1, width, fan * 12)
            yield Spot(Zone(Area.UP, seat, slot), card, pose, cut)


def _fan_of(view: View, seat: int, table: Geometry) -> FRect:
    """When the round is over, a hand drops behind its owner's plate to leave their face in view."""
    return table.fans[seat].move(0, _LOWERED if view.ending else 0)


def _held_by_opponent(seat: int, player: SeatView, room: FRect, show_known: bool) -> Iterator[Spot]:
    """Lay the hand out as a fan of backs, or as a row in which each rank can be read."""
    zone = Zone(Area.HAND, seat)
    known = player.known if show_known else ()
    cards: list[Card | None] = [None] * (player.hand_count - len(known))
    cards += known
    if known:
        offsets = _spread(cards, room.width - TINY_CARD, _OPPONENTS_HAND)
        for card, offset in zip(cards, offsets, strict=True):
            pose = Pose(room.centerx + offset - offsets[-1] / 2, room.centery, TINY_CARD)
            yield Spot(zone, card, pose, Cut.CORNER)
        return
    step = min(12.0, 84 / max(1, len(cards) - 1))
    for index in range(len(cards)):
        offset = (index - (len(cards) - 1) / 2) * step
        pose = Pose(room.centerx + offset, room.centery - 3 + offset**2 / 220, TINY_CARD)
        yield Spot(zone, None, pose._replace(angle=4 * round(offset / 5.5)), Cut.CORNER)


def _own_hand(view: View, table: Geometry) -> Iterator[Spot]:
    if not view.hand:
        return
    order = view.rules.lowest_first.index
    cards = sorted(view.hand, key=lambda card: (order(card.rank), card.suit))
    room, width = table.hand, table.hand_card
    offsets = _spread(cards, room.width - width - 36, _OWN_HAND)
    # A big hand lies flat, which keeps its corners in line and easy to read.
    curved = len(cards) <= 12 and not table.replay
    for card, offset in zip(cards, offsets, strict=True):
        away = offset - offsets[-1] / 2
        bend = away * min(1.0, _WIDEST_CURVE / max(1.0, offsets[-1])) if curved else 0.0
        y = room.centery + bend**2 / 18000 - 2
        pose = Pose(room.centerx + away, y, width, round(bend / 46) / 2)
        yield Spot(Zone(Area.HAND, view.seat), card, pose)


def _spread(cards: Sequence[Card | None], room: float, steps: _Steps) -> list[float]:
    """Return each card's distance from the first. Equal cards close up before ranks do."""
    ranks = [card and card.rank for card in cards]
    breaks = [ranks[n] != ranks[n - 1] for n in range(1, len(ranks))]
    between, inside = sum(breaks), len(breaks) - sum(breaks)
    if len(breaks) * steps.readable <= room:
        wanted = between * steps.between_ranks + inside * steps.within_a_rank
        narrow = max(steps.readable, steps.within_a_rank * min(1.0, room / max(1.0, wanted)))
    else:
        narrow = max(0.5, min(steps.edge, (room - between * steps.readable) / max(1, inside)))
    wide = min(steps.between_ranks, (room - inside * narrow) / max(1, between))
    offsets = [0.0]
    for new_rank in breaks:
        offsets.append(offsets[-1] + (wide if new_rank else narrow))
    return offsets
