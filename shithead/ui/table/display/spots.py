"""Where every card belongs: a pure function of what is shown and the size of the table."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple

from shithead.engine import Card, Phase, SeatView, View, equal_on_top
from shithead.engine.internal import place_to_beat

from ...art import CARD_HEIGHT, Cut
from .geometry import LARGE_CARD, TINY_CARD, Geometry, SlotRow

_SET_UP_STOCK = 80.0


class _Steps(NamedTuple):
    """Distances from one card of a hand to the next."""

    between_ranks: float
    within_a_rank: float
    readable: float
    """The least that shows a card's rank and badge."""
    edge: float
    """For equal cards with no room to be read, since half a rank looks like another one."""


_OWN_HAND, _OPPONENTS_HAND = _Steps(96, 52, 31, 5), _Steps(22, 19, 18, 2.5)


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
    """Wholly covered, and not worth drawing."""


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
    """False between the events of one action."""
    spotlight: Spotlight | None = None


def lay_out(shown: Shown, table: Geometry, *, show_known: bool) -> list[Spot]:
    """A spot for every card in the pack, bottom-most first."""
    view = shown.view
    show_known = show_known or view.phase is Phase.OVER
    spots: list[Spot] = []
    for seat, player in enumerate(view.seats):
        if seat != view.seat:
            spots += _held_by_opponent(seat, player, table, show_known)
        spots += _slots(seat, player, row_of(view, seat, table))
    spots += _heap(STOCK, view.stock, stock_pose(view, table))
    spots += _heap(BURNED, len(view.burned), Pose(*table.burned, LARGE_CARD))
    spots += _pile(view, table)
    spots += _own_hand(view, table)
    if light := shown.spotlight:
        del spots[max(n for n, spot in enumerate(spots) if spot.zone == light.source)]
        spots.append(Spot(light.source, light.card, Pose(*table.spotlight, LARGE_CARD * 1.15)))
    return spots


def crowded_runs(spots: Sequence[Spot]) -> Iterator[tuple[Spot, int]]:
    """Equal cards in a hand that lie too close to be counted: the top one, and how many."""
    held = (spot for spot in spots if spot.zone.area is Area.HAND and spot.card)
    for _, group in groupby(held, key=lambda spot: (spot.zone, spot.card and spot.card.rank)):
        *under, top = group
        if under and top.pose.x - under[-1].pose.x < 0.17 * top.pose.width:
            yield top, len(under) + 1


def row_of(view: View, seat: int, table: Geometry) -> SlotRow:
    """The viewer's table cards come to the middle whenever they are the ones to handle."""
    if seat == view.seat and view.phase is Phase.SETUP:
        return table.row_in_set_up
    if seat == view.seat and not view.own.hand_count and not view.stock:
        return table.row_in_hand
    return table.rows[seat]


def stock_pose(view: View, table: Geometry) -> Pose:
    if view.phase is Phase.SETUP:
        return Pose(*table.stock_in_set_up, _SET_UP_STOCK)
    return Pose(*table.stock, LARGE_CARD)


def _heap(zone: Zone, count: int, base: Pose) -> Iterator[Spot]:
    for index in range(count):
        rise = min(index // 6, 4)
        top_of_step = index == count - 1 or (index % 6 == 5 and rise < 4) or index == count - 2
        pose = base._replace(x=base.x - 0.8 * rise, y=base.y - 2 * rise)
        yield Spot(zone, None, pose, buried=not top_of_step)


def _pile(view: View, table: Geometry) -> Iterator[Spot]:
    """The top few are fanned: enough to show a run of equal cards, and the card to beat."""
    beat, held = place_to_beat(view.rules, view.pile, view.marks), view.declaring
    above = len(view.pile) - (len(view.pile) if beat is None else beat)
    equal = equal_on_top(view.rules, view.pile, view.marks)
    # Jokers that are waiting for a name lie where they will stay.
    jokers = held.jokers if held else ()
    pile = view.pile + jokers
    fanned = min(len(pile), max(3, min(5, max(equal, above) + len(jokers))))
    step = min(33.0, 96 / max(1, fanned - 1))
    for index, card in enumerate(pile):
        place = index - (len(pile) - fanned)
        offset = max(0, place) - (fanned - 1) / 2
        pose = Pose(table.pile[0] + offset * step, table.pile[1], LARGE_CARD)
        if place >= 0:
            # A tilt of its own, kept as it sinks, makes the pile look thrown and not filed.
            pose = pose._replace(angle=(-5, 2.5, -2, 5, 0.5)[index % 5])
        yield Spot(PILE, card, pose, buried=place < -1)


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
            apart = width * (0.3 if cut is Cut.FULL else 0.76)
            top = y - (row.card - width) * CARD_HEIGHT / 2 - (apart if cut is Cut.FULL else 0)
            under, y = Pose(x, top, width), top + apart
        if down:
            yield Spot(Zone(Area.DOWN, seat, slot), revealed, under or Pose(x, y, width), cut)
        for index, card in enumerate(cards):
            fan = (index / (len(cards) - 1) - 0.5) if len(cards) > 1 else 0.0
            pose = Pose(x + fan * width * 0.2, y + fan * width * 0.1, width, fan * 12)
            yield Spot(Zone(Area.UP, seat, slot), card, pose, cut)


def _held_by_opponent(
    seat: int, player: SeatView, table: Geometry, show_known: bool
) -> Iterator[Spot]:
    """Tucked behind the name plate: a fan of backs, or a row in which each rank can be read."""
    plate, zone = table.plates[seat], Zone(Area.HAND, seat)
    known = player.known if show_known else ()
    cards: list[Card | None] = [None] * (player.hand_count - len(known))
    cards += known
    if known:
        offsets = _spread(cards, plate.width - TINY_CARD - 8, _OPPONENTS_HAND)
        left = min(plate.centerx + 20 - offsets[-1] / 2, plate.right - 28 - offsets[-1])
        for card, offset in zip(cards, offsets, strict=True):
            yield Spot(zone, card, Pose(left + offset, plate.top - 8, TINY_CARD), Cut.CORNER)
        return
    step = min(15.0, 116 / max(1, len(cards) - 1))
    for index in range(len(cards)):
        offset = (index - (len(cards) - 1) / 2) * step
        pose = Pose(plate.centerx + 22 + offset, plate.top - 3 + offset**2 / 480, TINY_CARD)
        yield Spot(zone, None, pose._replace(angle=2 * round(offset / 8)), Cut.CORNER)


def _own_hand(view: View, table: Geometry) -> Iterator[Spot]:
    if not view.hand:
        return
    order = view.rules.lowest_first.index
    cards = sorted(view.hand, key=lambda card: (order(card.rank), card.suit))
    room = table.hand
    offsets = _spread(cards, room.width - LARGE_CARD - 12, _OWN_HAND)
    span = offsets[-1]
    left = max(table.pile[0] - span / 2, room.left + LARGE_CARD / 2 + 6)
    # A big hand lies flat, which keeps its corners in line and easy to read.
    curve = 1.0 if len(cards) <= 12 else 0.0
    for card, offset in zip(cards, offsets, strict=True):
        away = offset - span / 2
        y = room.centery + curve * (away**2 / 6500 - 4)
        pose = Pose(left + offset, y, LARGE_CARD, curve * round(away / 26) / 2)
        yield Spot(Zone(Area.HAND, view.seat), card, pose)


def _spread(cards: Sequence[Card | None], room: float, steps: _Steps) -> list[float]:
    """Each card's distance from the first. Short of room, equal cards close up before ranks do."""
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
