"""Each player's name, level and number of cards."""

from functools import partial

from pygame import FRect

from shithead.ai import strength_of
from shithead.engine import Phase, View
from shithead.match import Match
from shithead.text import level_name, say

from ...art import Mood, Portrait, draw_crown
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label
from ...toolkit.layout import Box, Column, Row
from .geometry import Geometry


def draw_plates(
    canvas: Canvas, match: Match, view: View, table: Geometry, near: tuple[Portrait, Mood]
) -> None:
    for seat, player in enumerate(view.seats):
        # All that the plate shows, so that a move redraws only the plates that it changes.
        face = near if seat == table.near else None
        turn = (view.turn == seat, view.phase, view.out, view.later, view.dealer, view.shithead)
        draw = partial(_draw_plate, canvas, match, view, seat, table, face)
        canvas.still(f"plate {seat}", (match, table, player, turn, face), draw)


def crowned(view: View) -> int | None:
    """Last round's shithead deals."""
    return view.dealer if view.later else None


def _draw_plate(
    canvas: Canvas,
    match: Match,
    view: View,
    seat: int,
    table: Geometry,
    face: tuple[Portrait, Mood] | None,
) -> None:
    rect, player, to_move = table.plates[seat], view.seats[seat], view.turn == seat
    if to_move:
        canvas.halo(rect, theme.faded(theme.GOLD, 130), 12)
    fill, edge = (theme.GOLD, None) if to_move else (theme.SHEET, theme.HAIRLINE)
    canvas.box(rect, fill, 28 if face else 10, edge, 1)
    if face:
        head = table.portrait(seat)
        canvas.box(FRect(0, 0, 76, 76).move_to(center=head), fill, 38)
        face[0].draw(canvas, head, 70, face[1])
        if seat == crowned(view):
            draw_crown(canvas, head, 66)
    if seat == view.dealer:
        corner = rect.move(4, -6).bottomleft if face else rect.move(0, -3).topleft
        button = FRect(0, 0, 20, 20).move_to(center=corner)
        canvas.box(button, theme.PAPER, 10, theme.INK, 1.5)
        canvas.text(say("table.dealer"), button, theme.TINY, theme.INK, "centre")

    ink, soft = (theme.INK, theme.INK) if to_move else (theme.TEXT, theme.SOFT)
    who = Column(
        Label(match.names[seat], theme.LABEL, ink).sized(height=20),
        Label(_standing(match, view, seat), theme.TINY, soft).sized(height=17),
        gap=0,
    )
    if seat in view.out:
        canvas.icon("wild", (rect.right - 24, rect.centery), 22, ink if to_move else theme.GOLD)
        count = Box().sized(24)
    else:
        # An empty hand's "0" would read as being out, so then it counts the table cards.
        where = say("table.in_hand" if player.hand_count else "table.on_table")
        number = Label(str(player.hand_count or player.card_count), theme.LARGE, ink, "centre")
        count = Column(
            number.sized(height=20),
            Label(where, theme.TINY, soft, "centre").sized(height=17),
            gap=0,
        ).sized(min(76, canvas.width_of(where, theme.TINY) + 2))
    room = Row(Box().sized(58) if face else None, who.growing(), count, gap=3)
    room.show(
        canvas,
        FRect(0, 0, rect.width - (30 if face else 20), 37).move_to(center=rect.move(1, 0).center),
    )


def _standing(match: Match, view: View, seat: int) -> str:
    if seat in view.out:
        return say("table.out", place=view.out.index(seat) + 1)
    if view.phase is Phase.SETUP and view.seats[seat].ready:
        return say("table.ready")
    if bot := match.players[seat].bot:
        return level_name(strength_of(bot))
    return say("table.you" if match.people == (seat,) and not match.imported else "level.person")
