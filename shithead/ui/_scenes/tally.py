"""Who has been the shithead how often."""

from collections.abc import Sequence

from pygame import FRect

from shithead.match import Match

from .. import _theme as theme
from .._art.people import Mood, Portrait, crown_shapes
from .._canvas import Canvas
from .._labels import ordinal
from .._widgets import columns

HEIGHT = 98


def draw_tally(canvas: Canvas, match: Match, portraits: Sequence[Portrait], room: FRect) -> None:
    """Fewest crowns first. A complete match shows its places too."""
    standings, names = match.standings(), match.names
    row = room.move_to(width=min(room.width, 150 * len(standings)), centerx=room.centerx)
    for (seat, place, losses), cell in zip(standings, columns(row, len(standings), 6), strict=True):
        canvas.box(cell, theme.WASH, 12, theme.GOLD if match.complete and place == 1 else None, 2)
        mood = Mood.GLUM if seat == match.round.state.shithead else Mood.CALM
        portraits[seat].draw(canvas, (cell.centerx, cell.y + 26), 40, mood)
        canvas.text(
            names[seat],
            FRect(cell.x + 4, cell.y + 48, cell.width - 8, 20),
            theme.SMALL,
            align="centre",
        )
        crown = FRect(cell.centerx - 25, cell.y + 71, 25, 20)
        canvas.vector(crown_shapes(), (100, 80), crown, 255 if losses else 90)
        canvas.text(str(losses), FRect(crown.right + 5, crown.y, 40, 22), theme.LARGE)
        if match.complete:
            chip = FRect(cell.x - 2, cell.y - 8, 38, 22)
            canvas.box(chip, theme.GOLD if place == 1 else theme.PAPER, 11)
            canvas.text(ordinal(place), chip, theme.TAG, theme.INK, "centre")
