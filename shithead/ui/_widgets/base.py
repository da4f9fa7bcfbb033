from typing import NamedTuple

from pygame import FRect

from .. import _theme as theme
from .._canvas import Canvas
from .._input import Key, Press
from .._theme import Point


class Look(NamedTuple):
    pointer: Point | None = None
    """Where the pointer is, if it is over the widget."""
    pressed: bool = False
    focused: bool = False


class Widget:
    """Scenes make their widgets afresh as things change; `name` says which are the same one."""

    radius = 12.0
    takes_text = False
    takes_bursts = True
    """Whether the later clicks of a double or triple click count."""

    def __init__(self, name: str, rect: FRect, *, enabled: bool = True) -> None:
        self.name = name
        self.rect = rect
        self.enabled = enabled

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), theme.CLEAR, self.radius + 5, theme.TEXT, 2.5)

    def press(self, event: Press) -> None:
        pass

    def drag(self, at: Point) -> None:
        pass

    def click(self, at: Point) -> None:
        """The button came up over the widget that it went down on."""

    def wheel(self, notches: float) -> None:
        pass

    def key(self, event: Key) -> bool:
        """Returns whether the key was used."""
        return False

    def typed(self, text: str) -> None:
        pass


def columns(rect: FRect, count: int, gap: float = 12) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [FRect(rect.x + n * (width + gap), rect.y, width, rect.height) for n in range(count)]
