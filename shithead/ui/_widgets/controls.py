"""One scene's widgets: which is under the pointer, which is held, and which has the keyboard."""

from collections.abc import Callable

import pygame

from .._canvas import Canvas
from .._input import NOWHERE, Cancel, Input, Key, Move, Press, Release, Typed, Wheel
from .._theme import Point
from .base import Look, Widget

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Controls:
    def __init__(self, on_click: Callable[[], None]) -> None:
        self.widgets: list[Widget] = []
        self.focus: str | None = None
        self.by_keyboard = False
        """The focus ring shows only once the keyboard is in use."""
        self.arrows_move_focus = True
        self.pointer = NOWHERE
        self._held: str | None = None
        self._on_click = on_click

    @property
    def focused(self) -> Widget | None:
        return self.named(self.focus)

    def named(self, name: str | None) -> Widget | None:
        return next((w for w in self.widgets if w.name == name and w.enabled), None)

    def under(self, at: Point) -> Widget | None:
        return next((w for w in reversed(self.widgets) if w.rect.collidepoint(at)), None)

    def draw(self, canvas: Canvas) -> None:
        hovered, focused = self.under(self.pointer), self.focused
        for widget in self.widgets:
            over = widget is hovered and widget.enabled and self._held in (None, widget.name)
            held = over and widget.name == self._held
            widget.draw(canvas, Look(self.pointer if over else None, held, widget is focused))
        if focused and self.by_keyboard:
            focused.draw_focus(canvas)

    def handle(self, event: Input) -> bool:
        """Returns whether a widget used the event."""
        held = self.named(self._held)
        match event:
            case Move():
                self.pointer = event.at
                if held:
                    held.drag(event.at)
                return held is not None
            case Press():
                return self._press(event)
            case Release():
                self._held = None
                if held and held.rect.collidepoint(event.at):
                    self._on_click()
                    held.click(event.at)
                return held is not None
            case Cancel():
                self._held = None
            case Wheel() if widget := self.under(event.at):
                widget.wheel(event.notches)
                return True
            case Typed() if widget := self.focused:
                widget.typed(event.text)
                return True
            case Key():
                return self._key(event)
        return False

    def _press(self, event: Press) -> bool:
        self.pointer, self.by_keyboard = event.at, False
        widget = self.under(event.at)
        counts = widget and widget.enabled and (event.clicks == 1 or widget.takes_bursts)
        if widget and counts and not event.secondary:
            self._held = widget.name
            # Where the arrows and Enter play cards, a clicked button must not keep them.
            self.focus = widget.name if self.arrows_move_focus else None
            widget.press(event)
        return widget is not None

    def _key(self, event: Key) -> bool:
        focused = self.focused
        live = [widget for widget in self.widgets if widget.enabled]
        if focused and focused.key(event):
            self.by_keyboard = self.by_keyboard or not focused.takes_text
            return True
        if event.code == pygame.K_TAB and live:
            ring: list[Widget | None] = [*live] if self.arrows_move_focus else [*live, None]
            index = ring.index(focused) if focused in ring else 0 if event.shift else -1
            target = ring[(index + (-1 if event.shift else 1)) % len(ring)]
        elif event.code in _ARROWS and self.arrows_move_focus and live:
            target = _towards(focused, live, _ARROWS[event.code]) if focused else live[0]
        else:
            return False
        self.focus, self.by_keyboard = target.name if target else None, True
        return True


def _towards(start: Widget, widgets: list[Widget], way: tuple[int, int]) -> Widget:
    """The nearest widget in that direction, preferring those in line with `start`."""
    axis = 0 if way[0] else 1
    here = start.rect

    def ahead(widget: Widget) -> float:
        return (widget.rect.center[axis] - here.center[axis]) * way[axis]

    def cost(widget: Widget) -> float:
        aside = abs(widget.rect.center[1 - axis] - here.center[1 - axis])
        clear = max(0, aside - (widget.rect.size[1 - axis] + here.size[1 - axis]) / 2 + 4)
        return ahead(widget) + 8 * clear + aside / 100

    beyond = [widget for widget in widgets if ahead(widget) > here.size[axis] / 2]
    return min(beyond, key=cost, default=start)
