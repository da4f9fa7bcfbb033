"""Figures printed on coasters."""

from functools import cache, partial

from pygame import FRect

from ...art import PAPER_INK
from ...toolkit import Canvas, theme
from ...toolkit.labels import Picture
from ...toolkit.layout import Box

_SIZE = 156


def coaster(number: str, label: str, colour: theme.Colour) -> Box:
    return Picture(partial(_paint, number, label, colour)).sized(_SIZE, _SIZE)


def _paint(number: str, label: str, colour: theme.Colour, canvas: Canvas, cell: FRect) -> None:
    canvas.artwork(("coaster", colour), _shapes(colour), (100, 100), cell)
    figure = FRect(0, 0, 92, 44).move_to(midbottom=cell.move(0, 2).center)
    canvas.text(number, figure, theme.HEADING, colour, "centre")
    under = FRect(0, 0, 100, 42).move_to(midtop=figure.midbottom)
    canvas.paragraph(label, under, theme.TAG, PAPER_INK, "centre")


@cache
def _shapes(colour: theme.Colour) -> str:
    ink = theme.hex_of(colour)
    return (
        '<circle cx="50.5" cy="52" r="48" opacity=".35"/>'
        '<circle cx="50" cy="50.5" r="47.5" fill="#b9a27a"/>'
        '<circle cx="50" cy="49" r="47.5" fill="#f7edd3"/>'
        f'<circle cx="50" cy="49" r="43" fill="none" stroke="{ink}" stroke-width="5.5"/>'
        '<circle cx="50" cy="49" r="43" fill="none" stroke="#f7edd3" stroke-width="1.7" '
        'stroke-dasharray=".1 5.53" stroke-linecap="round"/>'
    )
