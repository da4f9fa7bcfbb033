"""Sheets of paper that lie on the table, and are written on in ink."""

from pygame import FRect

from ..toolkit import Canvas
from ..toolkit.theme import Colour

PAPER_INK: Colour = (74, 64, 54)
"""The colour of all the text on paper but its headings."""
PAPER_RULE: Colour = (120, 96, 60, 60)
_SHEET, _SHEET_BENEATH, _EDGE = (247, 237, 211), (222, 206, 170), (150, 124, 84)


def draw_paper(canvas: Canvas, rect: FRect) -> None:
    canvas.halo(rect.move(0, 5), (0, 0, 0, 110), 12)
    canvas.box(rect.move(3, 4), _SHEET_BENEATH, 5, _EDGE, 1)
    canvas.box(rect, _SHEET, 5, _EDGE, 1)
