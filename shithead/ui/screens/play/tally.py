"""The players side by side, with how often each has been crowned."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shithead.match import Match, Standing
from shithead.text import say

from ...art import Portrait, crown_shapes
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture
from ...toolkit.layout import Box, Column, Row, even_row, space


def tally(match: Match, portraits: Sequence[Portrait]) -> Box:
    """The player with the fewest crowns comes first."""
    cells = [Picture(partial(_paint, match, portraits, each)) for each in match.standings()]
    return even_row(*cells, gap=6).sized(min(716, 150 * len(cells)), 98)


def _paint(
    match: Match, portraits: Sequence[Portrait], standing: Standing, canvas: Canvas, cell: FRect
) -> None:
    canvas.box(cell, theme.WASH, 12)
    portraits[standing.seat].draw(canvas, (cell.centerx, cell.y + 26), 40)
    _paint_words(match, standing, canvas, cell)


def _paint_words(match: Match, standing: Standing, canvas: Canvas, cell: FRect) -> None:
    def paint_crown(canvas: Canvas, rect: FRect) -> None:
        canvas.vector(crown_shapes(), (100, 80), rect, 255 if standing.losses else 90)
        canvas.describe(say("result.tally"), rect)

    count = Label(str(standing.losses), theme.LARGE)
    crowns = Row(space(), Picture(paint_crown).sized(25, 20), count, space(), gap=5)
    name = Label(match.names[standing.seat], theme.SMALL, align="centre")
    Column(space(), name, crowns.sized(height=24), space(4), gap=0).show(
        canvas, cell.inflate(-8, 0)
    )
