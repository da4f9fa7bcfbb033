"""Each player's name, their last play and how many cards they hold."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shithead.engine import Phase
from shithead.match import Match, strength_in_brief, strength_in_words
from shithead.text import say

from ...art import Mood, Portrait, draw_crown
from ...toolkit import Canvas, theme
from .geometry import Geometry
from .last_plays import LastPlay
from .spots import Shown

_LINE = 21


class _Strength(NamedTuple):
    """How good a bot is. A narrow plate has room only for the brief form."""

    in_full: str
    in_brief: str


class _Plate(NamedTuple):
    """A plate holds all that it shows, so that a move redraws only the plates that it changes."""

    table: Geometry
    seat: int
    name: str
    status: str | _Strength | LastPlay
    in_hand: int
    cards: int
    is_out: bool
    to_move: bool
    is_dealer: bool
    is_crowned: bool
    face: tuple[Portrait, Mood] | None
    """Only the near seat has one, since the others sit behind their plates."""

    def draw(self, canvas: Canvas) -> None:
        rect = self.table.plates[self.seat]
        if self.to_move:
            canvas.halo(rect, theme.faded(theme.GOLD, 130), 12)
        fill, edge = (theme.GOLD, None) if self.to_move else (theme.SHEET, theme.HAIRLINE)
        canvas.box(rect, fill, 28 if self.face else 10, edge, 1)
        left, right = rect.left + 9, rect.right - 8
        corner = rect.move(0, -3).topleft
        if self.face:
            head = self.table.portrait(self.seat)
            canvas.box(FRect(0, 0, 76, 76).move_to(center=head), fill, 38)
            self.face[0].draw(canvas, head, 70, self.face[1])
            if self.is_crowned:
                draw_crown(canvas, head, 66)
            left, right, corner = rect.left + 76, rect.right - 18, rect.move(4, -6).bottomleft
        if self.is_dealer:
            button = FRect(0, 0, 20, 20).move_to(center=corner)
            canvas.box(button, theme.PAPER, 10, theme.INK, 1.5)
            canvas.text(say("table.dealer"), button, theme.TINY, theme.INK, "centre")
        self._draw_lines(canvas, FRect(left, rect.centery - _LINE, right - left, _LINE))

    def _draw_lines(self, canvas: Canvas, upper: FRect) -> None:
        ink, soft = (theme.INK, theme.INK) if self.to_move else (theme.TEXT, theme.SOFT)
        lower = upper.move(0, _LINE + 1)
        if self.is_out:
            count_width = 24.0
            star = theme.INK if self.to_move else theme.GOLD
            canvas.icon("wild", (upper.right - 14, upper.bottom), 22, star)
        else:
            # An empty hand's "0" would read as being out, so then it counts the table cards.
            where = say("table.in_hand" if self.in_hand else "table.on_table")
            count_width = min(76, canvas.width_of(where, theme.TINY) + 2)
            count = upper.move_to(width=count_width).move_to(right=upper.right)
            canvas.text(str(self.in_hand or self.cards), count, theme.LARGE, ink, "centre")
            canvas.text(where, count.move_to(top=lower.top), theme.TINY, soft, "centre")
        upper.width = lower.width = upper.width - count_width - 3
        canvas.text(self.name, upper, theme.LABEL, ink)
        if isinstance(self.status, str):
            canvas.text(self.status, lower, theme.TINY, soft)
        elif isinstance(self.status, _Strength):
            in_full, in_brief = self.status
            fits = canvas.width_of(in_full, theme.TINY) <= lower.width
            canvas.text(in_full if fits else in_brief, lower, theme.TINY, soft)
        else:
            self.status.draw(canvas, lower)


def draw_plates(
    canvas: Canvas,
    match: Match,
    shown: Shown,
    table: Geometry,
    near: tuple[Portrait, Mood],
    crowned: int | None,
) -> None:
    def draw_each() -> None:
        for plate in _plates(match, shown, table, near, crowned):
            canvas.unhurried(f"plate {plate.seat}", plate, partial(plate.draw, canvas))

    canvas.still("plates", (match, shown, table, near, crowned), draw_each)


def _plates(
    match: Match, shown: Shown, table: Geometry, near: tuple[Portrait, Mood], crowned: int | None
) -> Iterator[_Plate]:
    view, names = shown.view, match.names
    for seat, player in enumerate(view.seats):
        yield _Plate(
            table,
            seat,
            names[seat],
            _status(match, shown, seat),
            player.hand_count,
            player.card_count,
            is_out=seat in view.out,
            to_move=seat == view.turn,
            is_dealer=seat == view.dealer,
            is_crowned=seat == crowned,
            face=near if seat == table.near else None,
        )


def _status(match: Match, shown: Shown, seat: int) -> str | _Strength | LastPlay:
    """Until a player has made a move, their plate says who they are."""
    view = shown.view
    if seat in view.out:
        return say("table.out", placing=view.out.index(seat) + 1)
    if shown.last_plays and (last := shown.last_plays[seat]):
        return last
    if view.phase is Phase.SETUP and view.seats[seat].ready:
        return say("table.ready")
    if bot := match.players[seat].bot:
        return _Strength(strength_in_words(bot), strength_in_brief(bot))
    return say("table.you" if match.people == (seat,) and not match.imported else "level.person")
