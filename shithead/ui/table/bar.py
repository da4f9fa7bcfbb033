"""The strip along the top of the table."""

from collections.abc import Callable, Sequence

from pygame import FRect

from shithead.text import say

from ..toolkit import theme
from ..toolkit.labels import Label, panel
from ..toolkit.layout import Box, Padded, Row, space
from ..toolkit.widgets import Button, Kind
from .display import Geometry

_HEIGHT = 36


def tool(
    name: str,
    action: Callable[[], object],
    *,
    icon: str | None = None,
    shown: bool = True,
    enabled: bool = True,
) -> Button | None:
    """Return a button for the bar, or None if it is not to be shown."""
    label, repeats = say(f"tool.{name}"), name in ("undo", "redo")
    button = Button(
        name, label, action, Kind.ON_FELT, icon=icon or name, enabled=enabled, repeats=repeats
    )
    return button.sized(height=_HEIGHT) if shown else None


def top_bar(
    table: Geometry,
    title: tuple[str, str] | None,
    left: Sequence[Box | None],
    right: Sequence[Box | None],
) -> tuple[FRect, Box]:
    name = None
    if title:
        heading, detail = Label(title[0], theme.LARGE), Label(title[1], colour=theme.SOFT)
        name = panel(Row(heading, detail if title[1] else None), 16, 0, theme.GLASS, 18)
        name.sized(height=_HEIGHT)
    return table.bar, Padded(Row(name, *left, space(), Row(*right, gap=6), gap=6), 12, 0)
