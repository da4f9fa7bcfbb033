"""The strip that says what a controller's buttons do, while one is in use."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from . import theme
from .canvas import Canvas
from .labels import Label, Picture, panel
from .layout import Box, Centred, Row
from .pad_names import button_name

_HEIGHT, _MIDDLE, _BUTTON = 26, 400, 21
_SONY_SIGNS = {"a": "no", "b": "pad-circle", "x": "pad-square", "y": "pad-triangle"}
"""The icons for a PlayStation pad's face buttons."""
_XBOX_COLOURS = {"a": theme.GREEN, "b": theme.RED, "x": theme.BLUE, "y": theme.ORANGE}


def draw_pad_hints(
    canvas: Canvas, hints: Sequence[tuple[str, str]], widgets: Sequence[FRect]
) -> None:
    """Each hint is a button and what it does. The strip moves up to clear any widget under it."""
    parts = [Row(_button(canvas, name), Label(text, theme.TAG), gap=5) for name, text in hints]
    strip = panel(Row(*parts, gap=16), 10, 2, theme.SHEET, _HEIGHT / 2).sized(height=_HEIGHT)
    if parts:
        x, bottom = canvas.rect.midbottom
        room = FRect(0, 0, _MIDDLE, _HEIGHT).move_to(midbottom=(x, bottom))
        tops = [rect.top - 8 for rect in widgets if rect.colliderect(room) and rect.height < 60]
        middle = x, min(tops, default=bottom) - _HEIGHT / 2
        Centred(strip, on=middle).show(canvas, canvas.rect)


def _button(canvas: Canvas, button: str) -> Box:
    maker = canvas.pad_kind.maker
    if maker == "sony" and button in _SONY_SIGNS:
        return Picture(partial(_paint_sign, button)).sized(_BUTTON, _BUTTON)
    label = button_name(button, canvas.pad_kind)
    colour = _XBOX_COLOURS.get(button, theme.SLATE) if maker == "microsoft" else theme.SLATE
    padding = 12 if len(label) > 1 else 0
    width = max(_BUTTON, canvas.width_of(label, theme.TINY) + padding)
    return Picture(partial(_paint_label, label, colour)).sized(width, _BUTTON)


def _paint_label(label: str, colour: theme.Colour, canvas: Canvas, cell: FRect) -> None:
    canvas.box(cell, colour, _BUTTON / 2)
    canvas.text(label, cell, theme.TINY, align="centre")


def _paint_sign(button: str, canvas: Canvas, cell: FRect) -> None:
    canvas.box(cell, theme.SLATE, _BUTTON / 2)
    canvas.icon(_SONY_SIGNS[button], cell.center, 14, theme.TEXT)
