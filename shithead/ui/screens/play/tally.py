"""The players side by side: by their crowns, by how they finished, or on the podium."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shithead.match import Match, Standing, placing_of
from shithead.text import say, words

from ...art import Mood, Portrait, crown_shapes, draw_crown
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture, panel
from ...toolkit.layout import Box, Centred, Column, Row, even_row, space

_WORDS = 52
"""The height of a name and its crowns."""


def tally(match: Match, portraits: Sequence[Portrait]) -> Box:
    """Fewest crowns first."""
    cells = [Picture(partial(_paint, match, portraits, each)) for each in match.standings()]
    return even_row(*cells, gap=6).sized(min(716, 150 * len(cells)), 98)


def finishing_order(match: Match, portraits: Sequence[Portrait]) -> Box:
    state = match.round.state
    order = [each._replace(placing=placing_of(state, each.seat)) for each in match.standings()]
    order.sort(key=lambda each: each.placing)
    cells = [Picture(partial(_paint_placed, match, portraits, each, 0)) for each in order]
    return even_row(*cells, gap=6).sized(min(712, 150 * len(cells)), 150)


def podium(match: Match, portraits: Sequence[Portrait]) -> Box:
    """The winner in the middle, and highest."""
    standings = match.standings()
    last = standings[-1].placing
    cells = [
        Picture(partial(_paint_placed, match, portraits, each, 84 - 72 * (each.placing - 1) / last))
        for each in (*reversed(standings[1::2]), *standings[::2])
    ]
    return even_row(*cells, gap=4).sized(min(712, 140 * len(cells)), 226)


def _paint(
    match: Match, portraits: Sequence[Portrait], standing: Standing, canvas: Canvas, cell: FRect
) -> None:
    canvas.box(cell, theme.WASH, 12)
    portraits[standing.seat].draw(canvas, (cell.centerx, cell.y + 26), 40)
    _paint_words(match, standing, canvas, cell)


def _paint_placed(
    match: Match,
    portraits: Sequence[Portrait],
    standing: Standing,
    step: float,
    canvas: Canvas,
    cell: FRect,
) -> None:
    """`step` is the height of the podium under them, if they are on one."""
    seat, placing, _ = standing
    lost = (
        placing == max(s.placing for s in match.standings()) > 1
        if step
        else seat == match.round.state.shithead
    )
    block = FRect(cell.x, cell.bottom - _WORDS - step, cell.width, _WORDS + step) if step else cell
    first = bool(step) and placing == 1
    canvas.box(
        block,
        theme.faded(theme.GOLD, 46) if first else theme.WASH,
        12,
        theme.GOLD if first else None,
        2,
    )
    size = min(80, cell.width - 14)
    head = cell.centerx, cell.bottom - _WORDS - step - size / 2 - 2
    portraits[seat].draw(
        canvas, head, size, Mood.GLUM if lost else Mood.GLAD if placing == 1 else Mood.RELAXED
    )
    if lost:
        draw_crown(canvas, head, size * 0.9)
    if first:
        canvas.icon("cup", (cell.centerx, block.y + 46), 56, theme.GOLD)
    _paint_words(match, standing, canvas, cell)
    ordinal = Label(words(placing, "ordinal"), theme.TAG, theme.INK)
    chip = panel(ordinal, 7, 1, theme.GOLD if placing == 1 else theme.PAPER, 11)
    Centred(chip, on=(head[0] + size * 0.36, head[1] + size * 0.36)).show(canvas, canvas.rect)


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
