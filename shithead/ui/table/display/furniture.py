"""What is on the table besides cards: the ring, the props, and the heaps' counts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from pygame import FRect, Vector2

from shithead._message import Message
from shithead.engine import Phase, equal_on_top, top_rank
from shithead.text import say

from ...art import PROP_BOX, Place
from ...toolkit import Canvas, ease, svg, theme
from ...toolkit.theme import Point
from .geometry import LARGE_CARD, TINY_CARD, Geometry, card_rect
from .spots import Shown, Spot, Spotlight, row_of

_ARROWS = (-36, -12, 12, 36)
"""The arrows stand at these angles round each end of the mat."""
_SOOT = (12, 8, 8, 170)
_OUTLINE = (255, 255, 255, 40)
_DREAD = ((15, 66, theme.RED), (7, 58, theme.ORANGE), (0, 50, theme.SHEET))
"""Each row gives the size and colour of the pile's count, from so many cards up."""


def draw_markings(canvas: Canvas, shown: Shown, table: Geometry, spin: float) -> None:
    """Draw what lies under the cards: empty slots, the arrows, soot, and a deep pile's edges."""
    view = shown.view
    for seat, player in enumerate(view.seats):
        row = row_of(shown, seat, table)
        for slot, down in enumerate(player.down):
            if not down and seat not in view.out:
                canvas.box(row.rect(slot), (0, 0, 0, 22), row.card * 0.08, _OUTLINE)
    if view.phase is Phase.PLAY:
        _draw_ring(canvas, table.ring, view.direction, spin)
    if view.burned:
        size = 36 + 10 * min(4, len(view.burned) // 8)
        canvas.halo(FRect(0, 0, 1.3 * size, size).move_to(center=table.burned), _SOOT, 30)
    if view.phase is not Phase.SETUP and not view.pile:
        canvas.box(card_rect(table.pile, LARGE_CARD), (0, 0, 0, 30), 10, _OUTLINE)
    if (layers := min(3, (len(view.pile) - 1) // 6)) > 0:
        room = FRect(0, 0, 400, 200).move_to(center=table.pile)
        canvas.artwork(("heap", layers), _heap(layers, table.sprawl), room.size, room)


@lru_cache(maxsize=4)
def _heap(layers: int, sprawl: float) -> str:
    """Return SVG for the edges of the cards that lie too deep to be drawn one by one."""
    return "".join(
        f'<g transform="translate({200 + side * (sprawl - 88) * (layer + 3) / 6} {110 - 4 * n}) '
        f'rotate({side * (52 + 13 * layer + 3 * n)})"><rect x="-48" y="-67" width="96" '
        f'height="134" rx="8" fill="{("#b4b2a6", "#cfccbf", "#e6e2d4")[n]}" stroke="#4c4a44"/></g>'
        for layer in range(layers, 0, -1)
        for side in (-1, 1)
        for n in range(3)
    )


def draw_props(
    canvas: Canvas, place: Place, table: Geometry, with_goals: bool, covered: Sequence[FRect]
) -> None:
    for side, room in _rooms_for_props(table, with_goals).items():
        if (prop := place.prop(side)) and room.scale_by(0.8).collidelist(covered) < 0:
            canvas.artwork((place, side), prop, PROP_BOX, room)


@lru_cache(maxsize=2)
def _rooms_for_props(table: Geometry, with_goals: bool) -> dict[str, FRect]:
    """The rooms are kept, since they are slow to find and needed whenever a note comes or goes."""
    return table.props(with_goals=with_goals)


def draw_heap_counts(canvas: Canvas, shown: Shown, table: Geometry) -> None:
    """Draw how many cards are in the stock, the ash and the pile, unless there are none."""
    view, y = shown.view, table.stock[1] + 60
    if view.stock:
        _pill(canvas, (table.stock[0] - 2, y), say("table.stock", count=view.stock))
    if view.burned:
        _pill(canvas, (table.burned[0], y), say("table.burned", count=len(view.burned)))
    if view.phase is Phase.SETUP and shown.in_tray(table.near) and not table.replay:
        room = FRect(0, 0, 104, 62).move_to(midleft=table.row_in_set_up.whole.move(14, 0).midright)
        _caption(canvas, room, say("table.your_table_cards"))
    if not (count := len(view.pile)):
        return
    _, size, colour = next(look for look in _DREAD if count >= look[0])
    unit = say("table.cards", count=count)
    badge = FRect(0, 0, max(size, canvas.width_of(unit, theme.TINY) + 14), size)
    badge.center = table.pile_count
    canvas.box(badge, colour, size * 0.36, theme.GOLD_LIT, 2)
    style = theme.HEADING if size > 56 else theme.LARGE
    canvas.text(str(count), badge.move(0, -8), style, align="centre")
    canvas.text(unit, badge.move(0, size * 0.27), theme.TINY, align="centre")
    if (equal := equal_on_top(view.rules, view.pile, view.marks)) > 1:
        run = Message("cards", rank=top_rank(view.pile, view.marks), count=equal)
        _caption(canvas, table.run_label, say("table.on_top", run=run))


def _caption(canvas: Canvas, room: FRect, text: str) -> None:
    """Draw a few words, wrapped, in the middle of `room`."""
    words = room.inflate(-8, -6)
    height = canvas.height_of(text, words.width, theme.TAG, words.height)
    words = words.inflate(0, height - words.height)
    canvas.box(words.inflate(8, 6), theme.SHEET, 10, theme.HAIRLINE, 1)
    canvas.paragraph(text, words, theme.TAG, theme.TEXT, "centre")


def _pill(canvas: Canvas, centre: Point, text: str) -> None:
    rect = FRect(0, 0, canvas.width_of(text, theme.TAG) + 20, 24).move_to(center=centre)
    canvas.box(rect, theme.SHEET, 12, theme.HAIRLINE, 1)
    canvas.text(text, rect, theme.TAG, theme.TEXT, "centre")


def _draw_ring(canvas: Canvas, ring: FRect, direction: int, spin: float) -> None:
    """Arrows run round both ends of the mat, the way that play does."""
    radius, swing = ring.height / 2, -direction * (1 - ease(1 - spin)) * 90
    for end, turn in product((0, 180), _ARROWS):
        middle = Vector2(ring.left + radius if end else ring.right - radius, ring.centery)
        centre = middle + Vector2(radius, 0).rotate(end + turn + swing)
        body = _arrow(round((end + turn + swing + 90 * direction) / 6) * 6 % 360)
        canvas.vector(body, (24, 24), FRect(0, 0, 24, 24).move_to(center=centre))


@lru_cache(maxsize=64)
def _arrow(heading: int) -> str:
    return svg.placed(svg.shapes("icons/right", theme.GOLD), 12, 12, 24, box=24, turn=heading)


def draw_stack_counts(canvas: Canvas, shown: Shown, table: Geometry) -> None:
    for seat, player in enumerate(shown.view.seats):
        row = row_of(shown, seat, table)
        for slot, cards in enumerate(player.up):
            if len(cards) > 1:
                card = row.rect(slot)
                draw_chip(canvas, (card.right - 6, card.bottom + 2), f"×{len(cards)}")


def draw_run_counts(canvas: Canvas, runs: Sequence[tuple[Spot, int]]) -> None:
    """Draw the count of each run over a small card's suit, or at a large card's foot."""
    for spot, count in runs:
        x, y, width, _ = spot.pose
        if width == TINY_CARD:
            patch = FRect(0, 0, 17, 16).move_to(center=(x - 0.27 * width, y))
            canvas.box(patch, theme.PAPER, 0)
            canvas.text(f"×{count}", patch.inflate(-2, 0), theme.TINY, theme.INK, "centre")
        else:
            patch = FRect(0, 0, 28, 22).move_to(center=(x - 0.36 * width, y + 0.56 * width))
            canvas.box(patch, theme.SHEET, 11)
            canvas.text(f"×{count}", patch, theme.TAG, align="centre")


def draw_chip(canvas: Canvas, centre: Point, text: str, lit: bool = False) -> None:
    rect = FRect(0, 0, canvas.width_of(text, theme.TAG) + 14, 24).move_to(center=centre)
    canvas.box(rect, theme.GOLD if lit else theme.SHEET, 12, theme.GOLD, 1.5)
    canvas.text(text, rect, theme.TAG, theme.INK if lit else theme.GOLD, "centre")


def draw_verdict(canvas: Canvas, light: Spotlight, table: Geometry) -> None:
    card = card_rect(table.spotlight, LARGE_CARD)
    disc = FRect(0, 0, 58, 58).move_to(center=card.move(0, 16).center)
    if light.fits is None:
        canvas.box(disc, theme.GOLD, 29, theme.PAPER, 3)
        canvas.text("?", disc, theme.HEADING, theme.INK, "centre")
    else:
        canvas.box(disc, theme.GREEN if light.fits else theme.RED, 29, theme.PAPER, 3)
        canvas.icon("yes" if light.fits else "no", disc.center, 30, theme.TEXT)
