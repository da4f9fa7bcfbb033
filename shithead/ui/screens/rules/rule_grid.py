"""The "what plays on what" grid."""

from functools import partial

from pygame import FRect

from shithead.engine import Rules
from shithead.engine.internal import traits_of
from shithead.text import say

from ...art import badges_of, index_of
from ...toolkit import Canvas, theme
from ...toolkit.labels import Picture, aside, caption
from ...toolkit.layout import Box, Column, space

_SIDE = 440.0


def rule_grid(rules: Rules, *below: Box) -> Column:
    """A row for each card on the pile, and a tick under each rank that may follow it."""
    grid = Picture(partial(_paint, rules)).sized(height=_SIDE)
    how = aside(say("grid.how"))
    return Column(caption(say("grid.heading")), how, grid, space(), *below, gap=4).sized(_SIDE)


def _paint(rules: Rules, canvas: Canvas, room: FRect) -> None:
    step = _SIDE / (len(rules.ranks) + 1)

    def cell(column: int, row: int) -> FRect:
        return FRect(room.x + column * step, room.y + row * step, step - 3, step - 3)

    for number, rank in enumerate(rules.ranks, 1):
        canvas.text(index_of(rank), cell(number, 0), theme.TAG, theme.GOLD, "centre")
        badges, traits = badges_of(rules, rank), traits_of(rules, rank)
        canvas.box(cell(0, number), badges[0].colour if badges else theme.PAPER, 5)
        ink = theme.TEXT if badges else theme.INK
        canvas.text(index_of(rank), cell(0, number), theme.TAG, ink, "centre")
        if traits.burns or traits.transparent:
            # Such a card is never the one to beat.
            band = cell(1, number).union(cell(len(rules.ranks), number))
            canvas.box(band, theme.faded(badges[0].colour, 110), 5)
            text = say("grid.burn" if traits.burns else "grid.transparent")
            canvas.text(text, band, theme.SMALL, align="centre")
            continue
        for column, other in enumerate(rules.ranks, 1):
            fits = other in rules.may_follow(rank)
            canvas.box(cell(column, number), theme.GREEN if fits else theme.WASH, 5)
            if fits:
                canvas.icon("yes", cell(column, number).center, 14, theme.TEXT)
