"""The strip along the top of the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._canvas import Canvas
from .._widgets import Button, Widget

_BUTTON = 104


class Tool(NamedTuple):
    name: str
    icon: str | None
    action: Callable[[], object]
    enabled: bool = True
    width: float = _BUTTON


IDLE_TOOLS = [Tool(name, name, lambda: None, enabled=False) for name in ("redo", "hint")]
"""For the screens between turns, so that the other buttons stay where they are."""


def tool_buttons(bar: FRect, tools: Sequence[Tool]) -> list[Widget]:
    x = bar.right - 8 - sum(tool.width + 8 for tool in tools)
    buttons: list[Widget] = []
    for name, icon, action, enabled, width in tools:
        rect = FRect(x, bar.y + 8, width, bar.height - 16)
        label, repeats = say(f"tool.{name}"), name in ("undo", "redo")
        buttons.append(
            Button(name, rect, label, action, icon=icon, enabled=enabled, repeats=repeats)
        )
        x += width + 8
    return buttons


def draw_bar(canvas: Canvas, bar: FRect, title: str, detail: str) -> None:
    canvas.box(bar, theme.GLASS, 0)
    room = heading_rect(canvas, bar, title, detail)
    canvas.text(title, room, theme.LARGE)
    used = canvas.width_of(title, theme.LARGE) + 14
    canvas.text(
        detail, FRect(room.x + used, room.y, room.width - used, room.height), colour=theme.SOFT
    )


def heading_rect(canvas: Canvas, bar: FRect, title: str, detail: str) -> FRect:
    width = canvas.width_of(title, theme.LARGE) + 16 + canvas.width_of(detail, theme.BODY)
    return FRect(20, bar.y, min(width, bar.width - 810), bar.height)
