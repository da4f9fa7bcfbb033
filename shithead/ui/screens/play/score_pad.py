"""The players in order, as they would be written down on a score pad."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shithead.engine import Ending
from shithead.match import Match, Standing, recorded_placing
from shithead.text import say, words

from ...art import PAPER_INK, PAPER_RULE, Mood, Portrait, crown_shapes
from ...toolkit import Canvas, theme
from ...toolkit.labels import Picture
from ...toolkit.layout import Box, Column

_HEIGHT, _TALLEST_ROW = 224, 52
_MOST_CROWNS_DRAWN = 3


def finishing_order(match: Match, portraits: Sequence[Portrait]) -> Box:
    """The last round's order, with each player's crowns in the whole match."""
    played = match.round
    order = [
        each._replace(placing=recorded_placing(played, each.seat)) for each in match.standings()
    ]
    nobody_first = played.state.ending is Ending.STALEMATE and not played.state.out
    return _rows(match, portraits, sorted(order, key=lambda each: each.placing), nobody_first)


def final_standings(match: Match, portraits: Sequence[Portrait]) -> Box:
    return _rows(match, portraits, match.standings())


def _rows(
    match: Match,
    portraits: Sequence[Portrait],
    order: Sequence[Standing],
    nobody_first: bool = False,
) -> Box:
    height = min(_TALLEST_ROW, _HEIGHT / len(order))
    rows = []
    for each in order:
        last = each.placing == order[-1].placing > 1
        # Surviving a stalemate is only an escape, even at a table of two.
        placing = None if nobody_first and each.placing == 1 else each.placing
        name, portrait = match.names[each.seat], portraits[each.seat]
        paint = partial(_paint_row, name, portrait, placing, each.losses, last)
        rows.append(Picture(paint).sized(height=height))
    return Column(*rows, gap=0)


def _paint_row(
    name: str,
    portrait: Portrait,
    placing: int | None,
    losses: int,
    last: bool,
    canvas: Canvas,
    row: FRect,
) -> None:
    ink, face = theme.RED if last else theme.INK, row.height - 6
    canvas.box(FRect(row.left, row.bottom - 1, row.width, 1.5), PAPER_RULE, 0)
    margin = row.move_to(width=40)
    if placing is None:
        canvas.icon("yes", (margin.left + 12, margin.centery), 18, theme.GREEN)
        canvas.describe(say("result.safe"), margin)
    else:
        canvas.text(words(placing, "ordinal"), margin, theme.TAG, theme.RED if last else PAPER_INK)
    mood = Mood.GLUM if last else Mood.GLAD if placing == 1 else Mood.RELAXED
    portrait.draw(canvas, (row.left + 42 + face / 2, row.centery), face, mood)
    crowns = row.move_to(width=72).move_to(right=row.right)
    left = row.left + face + 52
    canvas.text(name, FRect(left, row.top, crowns.left - left, row.height), theme.LABEL, ink)
    _paint_crowns(canvas, crowns, losses)


def _paint_crowns(canvas: Canvas, cell: FRect, count: int) -> None:
    crown = FRect(0, 0, 24, 19).move_to(midright=cell.midright)
    if count:
        canvas.describe(f"{say('result.tally')}: {count}", cell)
    if count > _MOST_CROWNS_DRAWN:
        canvas.text(str(count), cell.move_to(width=44), theme.LABEL, theme.INK, "right")
    for number in range(count if count <= _MOST_CROWNS_DRAWN else 1):
        canvas.vector(crown_shapes(), (100, 80), crown.move(-24 * number, 0))
