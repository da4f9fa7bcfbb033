"""The strip that says what a controller's buttons do, while one is in use."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shithead.text import say

from . import theme
from .canvas import Canvas
from .labels import Label, Picture, panel
from .layout import Box, Centred, Row

_HEIGHT, _MIDDLE = 26, 400
_COLOURS = {"a": theme.GREEN, "b": theme.RED, "x": theme.BLUE, "y": theme.ORANGE}


def draw_pad_hints(
    canvas: Canvas, hints: Sequence[tuple[str, str]], widgets: Sequence[FRect]
) -> None:
    """Each is a button, and what it does. The strip goes above any widgets in its place."""
    parts = [Row(_button(canvas, name), Label(text, theme.TAG), gap=5) for name, text in hints]
    strip = panel(Row(*parts, gap=16), 10, 2, theme.SHEET, _HEIGHT / 2).sized(height=_HEIGHT)
    if parts:
        x, bottom = canvas.rect.midbottom
        place = FRect(0, 0, _MIDDLE, _HEIGHT).move_to(midbottom=(x, bottom))
        tops = [rect.top - 8 for rect in widgets if rect.colliderect(place) and rect.height < 60]
        middle = x, min(tops, default=bottom) - _HEIGHT / 2
        Centred(strip, on=middle).show(canvas, canvas.rect)


def _button(canvas: Canvas, name: str) -> Box:
    label = say(f"key.pad.{name}")
    width = max(21, canvas.width_of(label, theme.TINY) + 12 * (len(label) > 1))
    return Picture(partial(_paint, label, _COLOURS.get(name, theme.SLATE))).sized(width, 21)


def _paint(label: str, colour: theme.Colour, canvas: Canvas, cell: FRect) -> None:
    canvas.box(cell, colour, 11)
    canvas.text(label, cell, theme.TINY, align="centre")
