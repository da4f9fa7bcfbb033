"""What has been declared, shown for as long as it holds: names, a call and an aim."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from shithead.engine import Declaration, as_named, called_lower, index_to_beat, traits_on_top
from shithead.text import say

from ...art import Badge, badge, index_of
from ...toolkit import Canvas, theme
from ...toolkit.theme import Point
from .geometry import Geometry
from .spots import PILE, Shown, Spot


class Sign(NamedTuple):
    at: Point
    text: str
    badge: Badge | None = None
    """A sign with no badge is a joker's name, and covers the corner of its card."""

    def draw(self, canvas: Canvas) -> None:
        if self.badge is None:
            draw_name(canvas, self.at, self.text)
            return
        width = min(220, canvas.width_of(self.text, theme.LABEL) + 52)
        rect = FRect(0, 0, width, 32).move_to(center=self.at)
        canvas.box(rect, self.badge.colour, 16, theme.PAPER, 2)
        canvas.icon(self.badge.icon, (rect.x + 20, rect.centery), 18, theme.TEXT)
        canvas.text(self.text, FRect(rect.x + 36, rect.y, width - 48, 32), theme.LABEL)


def draw_name(canvas: Canvas, at: Point, index: str) -> None:
    disc = FRect(0, 0, 38, 38).move_to(center=at)
    canvas.box(disc, theme.PURPLE, 19, theme.PAPER, 2)
    canvas.text(index, disc, theme.LARGE, align="centre")


def signs_of(
    shown: Shown, spots: Sequence[Spot], table: Geometry, names: Sequence[str]
) -> Iterator[Sign]:
    view = shown.view
    rules, pile, marks = view.rules, view.pile, view.marks
    if not pile or view.turn is None:
        return
    lying = [spot for spot in spots if spot.zone == PILE]
    for mark in marks:
        spot = lying[mark.pile_index]
        if mark.name and not spot.shaded:
            corner = Vector2(-41, -62).rotate(spot.pose.angle) + spot.pose[:2]
            yield Sign((corner.x, corner.y), index_of(mark.name))
    asking = view.declaring and view.declaring.kind
    x, y, index = *table.pile, index_to_beat(rules, pile, marks)
    if index is not None and rules.traits(as_named(pile, marks)[index].rank).calls:
        way = "lower" if called_lower(rules, pile, marks) else "higher"
        # Higher leaves no mark, so a card that has only just landed may not have been called yet.
        fresh = index == len(pile) - 1 and (asking is Declaration.CALL or not shown.settled)
        if way == "lower" or not fresh:
            yield Sign((x, y + 28), say(f"move.{way}"), badge("call")._replace(icon=way))
    if asking or not shown.settled:
        return
    others_in = set(range(len(view.seats))) - {*view.out, view.last and view.last.seat}
    if view.last is not None and traits_on_top(rules, pile, marks).aims and len(others_in) > 1:
        yield Sign((x, y - 10), names[view.turn], badge("aim"))
