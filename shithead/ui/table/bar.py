"""The strip along the top of the table."""

from collections.abc import Callable, Sequence

from pygame import FRect

from shithead.engine import DealCode
from shithead.text import say

from ..toolkit import clipboard, theme
from ..toolkit.labels import Label, panel
from ..toolkit.layout import Box, Row, space
from ..toolkit.widgets import Button
from .display import Geometry

_HEIGHT = 36


def tool(
    name: str, action: Callable[[], object] | None, *, icon: str | None = None, enabled: bool = True
) -> Button:
    """With no action it only holds its place, so that the other buttons stay where they are."""
    label, repeats = say(f"tool.{name}"), name in ("undo", "redo")
    on = enabled and action is not None
    button = Button(name, label, action or list, icon=icon or name, enabled=on, repeats=repeats)
    return button.sized(height=_HEIGHT)


def code_button(code: DealCode, flash: Callable[[str], None]) -> Button:
    """A code that carries house rules is too long for the button, which copies all of it."""
    text = str(code)

    def copy() -> None:
        flash(say("code.copied" if clipboard.copy(text) else "code.not_copied", code=text))

    label = text if len(text) <= 14 else f"{text[:10]}…"
    return Button("code", label, copy, icon="copy").sized(184, 32)


def top_bar(
    table: Geometry, title: tuple[str, str], left: Sequence[Box], right: Sequence[Box]
) -> tuple[FRect, Box]:
    heading, detail = Label(title[0], theme.LARGE), Label(title[1], colour=theme.SOFT)
    row = Row(heading, detail if title[1] else None, *left, space(), Row(*right, gap=8))
    return table.bar, panel(row, 18, 0, theme.GLASS, 0)
