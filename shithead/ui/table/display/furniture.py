"""What is on the table besides cards: the ring, the heaps' labels, name plates and counts."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect

from shithead._message import Message
from shithead.engine import Phase, View, equal_on_top
from shithead.engine.internal import top_rank
from shithead.match import Match
from shithead.text import level_name, say

from ...art import Mood, Portrait, draw_crown
from ...toolkit import Canvas, ease, svg, theme
from ...toolkit.labels import Label
from ...toolkit.layout import Box, Column, Row
from ...toolkit.theme import Colour, Point
from .geometry import LARGE_CARD, Geometry, card_rect
from .spots import Spot, Spotlight, row_of, stock_pose

_ARROWS = 14
_OUTLINE = (255, 255, 255, 40)


def draw_markings(canvas: Canvas, view: View, table: Geometry, spin: float) -> None:
    """What is printed on the felt."""
    stock = stock_pose(view, table)
    _heap_mark(canvas, (stock.x, stock.y), stock.width, view.stock, "table.stock")
    for seat, player in enumerate(view.seats):
        row = row_of(view, seat, table)
        for slot, down in enumerate(player.down):
            if not down and seat not in view.out:
                canvas.box(row.rect(slot), theme.CLEAR, row.card * 0.08, _OUTLINE)
    if view.phase is Phase.SETUP:
        _label(canvas, table.pile, LARGE_CARD - 4, say("table.your_table_cards"))
        return
    if view.phase is Phase.PLAY:
        _draw_ring(canvas, table.ring, view.direction, spin)
    _heap_mark(canvas, table.burned, LARGE_CARD, len(view.burned), "table.burned")
    label = say("table.pile", count=len(view.pile))
    if (equal := equal_on_top(view.rules, view.pile, view.marks)) > 1:
        run = Message("cards", rank=top_rank(view.pile, view.marks), count=equal)
        label = say("table.pile_with_run", count=len(view.pile), run=run)
    if not view.pile:
        canvas.box(card_rect(table.pile, LARGE_CARD), (0, 0, 0, 26), 10, _OUTLINE)
    _label(canvas, table.pile, LARGE_CARD, label, theme.TEXT)


def _heap_mark(canvas: Canvas, centre: Point, width: float, count: int, key: str) -> None:
    if not count:
        canvas.box(card_rect(centre, width), theme.CLEAR, 10, _OUTLINE)
        if key == "table.burned":
            canvas.icon("burn", centre, 40, theme.TEXT, 40)
    _label(canvas, centre, width, say(key, count=count))


def _label(canvas: Canvas, at: Point, card: float, text: str, ink: Colour = theme.SOFT) -> None:
    rect = FRect(at[0] - 200, card_rect(at, card).bottom + 15, 400, 20)
    canvas.text(text, rect, theme.TAG, ink, "centre")


def _draw_ring(canvas: Canvas, ring: FRect, direction: int, spin: float) -> None:
    """Arrows run round the middle of the table, the way that play does."""
    canvas.box(ring, theme.CLEAR, ring.height / 2, (255, 255, 255, 34), 2)
    travelled = -direction * (1 - ease(1 - spin)) * 3
    for number in range(_ARROWS):
        centre, heading = _along(ring, (number + 0.5 + travelled) / _ARROWS)
        body = _arrow(round((heading + (0 if direction > 0 else 180)) / 6) * 6 % 360)
        canvas.vector(
            body, (24, 24), FRect(centre[0] - 10, centre[1] - 10, 20, 20), 255 if spin else 205
        )


@lru_cache(maxsize=64)
def _arrow(heading: int) -> str:
    return svg.placed(svg.shapes("icons/right", theme.GOLD), 12, 12, 24, box=24, turn=heading)


def _along(ring: FRect, share: float) -> tuple[Point, float]:
    """A point on the ring and the heading there, clockwise from the middle of the top."""
    radius, straight = ring.height / 2, ring.width - ring.height
    half = straight + math.pi * radius
    lap, distance = divmod(share % 1 * 2 * half + straight / 2, half)
    turn = max(0.0, distance - straight) / radius
    x = min(distance, straight) - straight / 2 + radius * math.sin(turn)
    y, side = -radius * math.cos(turn), -1 if lap % 2 else 1
    return (ring.centerx + side * x, ring.centery + side * y), math.degrees(turn) + 90 - 90 * side


def draw_plates(
    canvas: Canvas,
    match: Match,
    view: View,
    table: Geometry,
    faces: Sequence[tuple[Portrait, Mood]],
) -> None:
    for seat, (portrait, mood) in enumerate(faces):
        # All that the plate shows, so that a move redraws only the plates that it changes.
        turn = (view.turn == seat, view.phase, view.out, view.later, view.dealer)
        state = (match, table, view.seats[seat], turn, portrait, mood)
        draw = partial(_draw_plate, canvas, match, view, seat, table, portrait, mood)
        canvas.still(f"plate {seat}", state, draw)


def _draw_plate(
    canvas: Canvas,
    match: Match,
    view: View,
    seat: int,
    table: Geometry,
    portrait: Portrait,
    mood: Mood,
) -> None:
    rect, player, bot = table.plates[seat], view.seats[seat], match.players[seat].bot
    to_move = view.turn == seat
    if to_move:
        canvas.halo(rect, theme.faded(theme.GOLD, 120), 14)
    canvas.box(
        rect, theme.GOLD if to_move else theme.SHEET, 25, None if to_move else theme.HAIRLINE, 1
    )
    head = table.portrait(seat)
    if view.phase is Phase.OVER:
        mood = Mood.GLUM if seat == view.shithead else Mood.GLAD
    portrait.draw(canvas, head, 46, mood)
    if view.later and seat == view.dealer and view.phase is not Phase.OVER:
        draw_crown(canvas, head, 46)
    if seat == view.dealer:
        button = FRect(0, 0, 20, 20).move_to(center=(head[0] - 17, head[1] + 17))
        canvas.box(button, theme.PAPER, 10, theme.INK, 1.5)
        canvas.text(say("table.dealer"), button, theme.TINY, theme.INK, "centre")

    ink, soft = (theme.INK, theme.INK) if to_move else (theme.TEXT, theme.SOFT)
    who = Column(
        Label(match.names[seat], theme.LABEL, ink).sized(height=21),
        Label(_standing(view, seat, bot), theme.SMALL, soft).sized(height=19),
        gap=0,
    )
    if seat in view.out:
        canvas.icon("wild", (rect.right - 27, rect.centery), 24, ink if to_move else theme.GOLD)
        count = Box().sized(30)
    else:
        # An empty hand's "0" would read as being out, so then it counts the table cards.
        where = say("table.in_hand" if player.hand_count else "table.on_table")
        count = Column(
            Label(str(player.hand_count or player.card_count), theme.LARGE, ink, "centre").sized(
                height=22
            ),
            Label(where, theme.TINY, soft, "centre").sized(height=18),
            gap=0,
        ).sized(min(84, canvas.width_of(where, theme.TINY) + 4))
    room = Row(Box().sized(38), who.growing(), count, gap=4)
    room.show(canvas, rect.inflate(-28, -10))


def _standing(view: View, seat: int, bot: str | None) -> str:
    if seat in view.out:
        return say("table.out", place=view.out.index(seat) + 1)
    if view.phase is Phase.SETUP and view.seats[seat].ready:
        return say("table.ready")
    return level_name(bot) if bot else say("table.you" if seat == view.seat else "level.person")


def draw_stack_counts(canvas: Canvas, view: View, table: Geometry) -> None:
    for seat, player in enumerate(view.seats):
        row = row_of(view, seat, table)
        for slot, cards in enumerate(player.up):
            if len(cards) > 1:
                card = row.rect(slot)
                draw_chip(canvas, (card.right - 6, card.bottom + 2), f"×{len(cards)}")


def draw_run_counts(canvas: Canvas, runs: Sequence[tuple[Spot, int]]) -> None:
    """On the strip that shows: over a small card's suit, or at a large card's foot."""
    for spot, count in runs:
        x, y, width, _ = spot.pose
        if width < LARGE_CARD:
            patch = FRect(0, 0, 17, 17).move_to(center=(x - 0.27 * width, y - 1))
            canvas.box(patch, theme.PAPER, 0)
            canvas.text(f"×{count}", patch.inflate(4, 0), theme.TINY, theme.INK, "centre")
        else:
            patch = FRect(0, 0, 28, 22).move_to(center=(x - 0.36 * width, y + 0.7 * width))
            canvas.box(patch, theme.SHEET, 11)
            canvas.text(f"×{count}", patch, theme.TAG, align="centre")


def draw_chip(canvas: Canvas, centre: Point, text: str, lit: bool = False) -> None:
    rect = FRect(0, 0, canvas.width_of(text, theme.TAG) + 14, 24).move_to(center=centre)
    canvas.box(rect, theme.GOLD if lit else theme.SHEET, 12, theme.GOLD, 1.5)
    canvas.text(text, rect, theme.TAG, theme.INK if lit else theme.GOLD, "centre")


def draw_verdict(canvas: Canvas, light: Spotlight, table: Geometry) -> None:
    card = card_rect(table.spotlight, LARGE_CARD * 1.15)
    disc = FRect(0, 0, 58, 58).move_to(center=(card.right - 14, card.bottom - 14))
    if light.fits is None:
        canvas.box(disc, theme.GOLD, 29, theme.PAPER, 3)
        canvas.text("?", disc, theme.HEADING, theme.INK, "centre")
    else:
        canvas.box(disc, theme.GREEN if light.fits else theme.RED, 29, theme.PAPER, 3)
        canvas.icon("yes" if light.fits else "no", disc.center, 30, theme.TEXT)
