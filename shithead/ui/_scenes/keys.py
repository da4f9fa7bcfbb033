"""The list of keys, which F1 shows anywhere."""

import sys

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._canvas import Canvas
from .._widgets import columns
from .page import Page, draw_caption

_COLUMNS = (("table",), ("everywhere", "replay"))
_ROW = 37
_KEY_WIDTH = 176


class Keys(Page):
    first_focus = "back"

    def heading(self) -> str:
        return say("keys.heading")

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        command = "Cmd" if sys.platform == "darwin" else "Ctrl"
        for column, groups in zip(columns(body, 2, 40), _COLUMNS, strict=True):
            y = column.y
            for group in groups:
                heading, *lines = say(f"keys.{group}", command=command).splitlines()
                draw_caption(canvas, heading, column.x, y)
                y += 32
                for key, meaning in (line.split(" = ") for line in lines):
                    cap = FRect(column.x, y, _KEY_WIDTH, _ROW - 6)
                    canvas.box(cap, theme.WASH, 8)
                    canvas.text(key, cap.inflate(-12, 0), theme.TAG, align="centre")
                    words = FRect(cap.right + 14, y, column.width - _KEY_WIDTH - 14, cap.height)
                    canvas.text(meaning, words)
                    y += _ROW
                y += 18
