"""Who has been the shithead how often."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shithead.match import Match, Standing
from shithead.text import words

from ...art import Mood, Portrait, crown_shapes
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture, panel
from ...toolkit.layout import Box, Centred, Column, Row, even_row, space


def tally(match: Match, portraits: Sequence[Portrait]) -> Box:
    """Fewest crowns first. A complete match shows its places too."""
    cells = [Picture(partial(_paint, match, portraits, each)) for each in match.standings()]
    return even_row(*cells, gap=6).sized(min(716, 150 * len(cells)), 98)


def _paint(
    match: Match, portraits: Sequence[Portrait], standing: Standing, canvas: Canvas, cell: FRect
) -> None:
    seat, place, losses = standing

    def paint_crown(canvas: Canvas, rect: FRect) -> None:
        canvas.vector(crown_shapes(), (100, 80), rect, 255 if losses else 90)

    canvas.box(cell, theme.WASH, 12, theme.GOLD if match.complete and place == 1 else None, 2)
    mood = Mood.GLUM if seat == match.round.state.shithead else Mood.CALM
    portraits[seat].draw(canvas, (cell.centerx, cell.y + 26), 40, mood)
    crowns = Row(
        space(), Picture(paint_crown).sized(25, 20), Label(str(losses), theme.LARGE), space(), gap=5
    )
    name = Label(match.names[seat], theme.SMALL, align="centre")
    Column(space(47), name, crowns.sized(height=24), gap=0).show(canvas, cell.inflate(-8, 0))
    if match.complete:
        ordinal = Label(words(place, "ordinal"), theme.TAG, theme.INK)
        chip = panel(ordinal, 7, 1, theme.GOLD if place == 1 else theme.PAPER, 11)
        Centred(chip, on=(cell.x + 19, cell.y + 3)).show(canvas, canvas.rect)
