from typing import NamedTuple

from .. import theme
from ..canvas import Canvas
from ..commands import Commands
from ..input import Press
from ..layout import Box
from ..spoken import Item, Text, joined
from ..theme import Point


class Look(NamedTuple):
    pointer: Point | None = None
    """Where the pointer is, if it is over the widget."""
    pressed: bool = False
    focused: bool = False


class Widget(Box):
    """Screens make their widgets afresh as things change; `name` says which are the same one."""

    rounded = False
    takes_text = False
    takes_bursts = True
    """Whether the later clicks of a double or triple click count."""

    def __init__(self, name: str, *, enabled: bool = True) -> None:
        self.name, self.enabled = name, enabled

    @property
    def radius(self) -> float:
        return self.rect.height / 2 if self.rounded else 12

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def described(self, texts: list[Text], caption: str) -> Item:
        """`texts` are those that it drew, and `caption` is what stands beside it."""
        return Item(self.name, "button", joined(texts) or caption, self.rect, enabled=self.enabled)

    def go_to_part(self, index: int, *, press: bool) -> None:
        """A screen reader has moved its cursor to one of its rows or options, or pressed it."""

    def draw_focus(self, canvas: Canvas) -> None:
        """A light ring on a dark one shows on paper as well as on a dark sheet."""
        canvas.box(self.rect.inflate(14, 14), theme.CLEAR, self.radius + 7, theme.INK, 6.5)
        canvas.box(self.rect.inflate(10, 10), theme.CLEAR, self.radius + 5, theme.TEXT, 2.5)

    def press(self, event: Press) -> None:
        pass

    def drag(self, at: Point) -> None:
        pass

    def is_click(self, at: Point) -> bool:
        """Whether letting go of the button here counts as a click."""
        return self.rect.collidepoint(at)

    def click(self, at: Point) -> None:
        """The button came up over the widget that it went down on."""

    def wheel(self, notches: float) -> bool:
        """Returns whether the widget has a use for the wheel."""
        return False

    def commands(self) -> Commands:
        """Return the commands that the widget takes while it has the focus."""
        return {}

    def at_edge(self, axis: int, way: int) -> bool:
        """Whether an arrow that it takes can go no further, and should move the focus on."""
        return False

    def typed(self, text: str) -> None:
        pass

    def compose(self, text: str, caret: int) -> None:
        """Show what an input method has so far."""
