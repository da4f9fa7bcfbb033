"""One screen's widgets: which is under the pointer, which is held, and which has the keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from shithead.text import can_say, say

from ..canvas import Canvas
from ..commands import EVERYWHERE, TYPING, Keymap
from ..input import NOWHERE, Cancel, Composing, Input, Key, Move, Press, Release, Typed, Wheel
from ..spoken import Item, Text, caption_of, widget_and_part
from ..theme import Point
from .widget import Look, Widget


class Controls:
    def __init__(self, on_click: Callable[[], None], focus: str | None, arrows: bool) -> None:
        self.widgets: list[Widget] = []
        self.focus = focus
        self.by_keyboard = False
        """The focus ring shows only once the keyboard is in use."""
        self._arrows_move_focus = arrows
        self.pointer = NOWHERE
        self._held: str | None = None
        self._on_click = on_click
        self._texts: dict[str, list[Text]] = {}

    @property
    def focused(self) -> Widget | None:
        return self.named(self.focus)

    def named(self, name: str | None) -> Widget | None:
        return next((w for w in self.widgets if w.name == name and w.enabled), None)

    def under(self, at: Point) -> Widget | None:
        return next((w for w in reversed(self.widgets) if w.rect.collidepoint(at)), None)

    def draw(self, canvas: Canvas) -> None:
        hovered, focused = self.under(self.pointer), self.focused
        around, self._texts = canvas.texts, {}
        for widget in self.widgets:
            over = widget is hovered and widget.enabled and self._held in (None, widget.name)
            held = over and widget.name == self._held
            if around is not None:
                canvas.texts = self._texts[widget.name] = []
            widget.draw(canvas, Look(self.pointer if over else None, held, widget is focused))
        canvas.texts = around
        if focused and self.by_keyboard:
            focused.draw_focus(canvas)

    def described(self, around: Sequence[Text]) -> list[Item]:
        """Describe the widgets as last drawn. One with no caption is named `control.<name>`."""

        def caption(widget: Widget) -> str:
            code = "control." + widget.name.rstrip("0123456789 ").replace(" ", "_")
            return say(code) if can_say(code) else caption_of(widget.rect, around)

        return [
            each.described(self._texts.get(each.name, []), caption(each)) for each in self.widgets
        ]

    def obey_the_reader(self, key: str, *, press: bool) -> None:
        name, part = widget_and_part(key)
        if widget := self.named(name):
            self.focus = name
            if part is not None:
                widget.go_to_part(part, press=press)
            elif press and (action := widget.commands().get("press")):
                action()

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
                if held and held.is_click(event.at):
                    self._on_click()
                    held.click(event.at)
                return held is not None
            case Cancel():
                self._held = None
            case Wheel() if widget := self.under(event.at):
                return widget.wheel(event.notches)
            case Composing() if widget := self.focused:
                widget.compose(*event)
                return True
            case Typed() if widget := self.focused:
                widget.typed(event.text)
                return True
        return False

    def _press(self, event: Press) -> bool:
        self.pointer, self.by_keyboard = event.at, False
        widget = self.under(event.at)
        counts = widget and widget.enabled and (event.clicks == 1 or widget.takes_bursts)
        if widget and counts and not event.secondary:
            self._held = widget.name
            # Where the arrows and Enter play cards, a clicked button must not keep them.
            self.focus = widget.name if self._arrows_move_focus else None
            widget.press(event)
        return widget is not None

    def key(self, key: Key, keymap: Keymap) -> bool:
        """Returns whether the focused widget took the key, or it moved the focus."""
        focused = self.focused
        own = focused.commands() if focused else {}
        # Letters arrive as typed text, and must not also work as shortcuts.
        if focused and focused.takes_text and (keymap.obey(key, TYPING, own) or key.types):
            return True
        moves: dict[str, Callable[..., object]] = {"tab": self._tab}
        if self._arrows_move_focus:
            moves["next"] = self._tab
            for axis, name in enumerate(("sideways", "upright")):
                moves[name] = partial(self._arrow, axis, own.get(name), key.repeat)
        used = keymap.obey(key, EVERYWHERE, {**own, **moves})
        self.by_keyboard |= used
        return used

    def _tab(self, step: int) -> None:
        ring: list[str | None] = [widget.name for widget in self.widgets if widget.enabled]
        if not (ring and self._arrows_move_focus):
            ring.append(None)  # At the table, the cards have the keyboard when no widget does.
        index = ring.index(self.focus) if self.focus in ring else -1 if step > 0 else 0
        self.focus = ring[(index + step) % len(ring)]

    def _arrow(self, axis: int, own: Callable[[int], object] | None, held: bool, way: int) -> None:
        """An arrow that is held down stops at a widget's edge, and a fresh press leaves it."""
        focused = self.focused
        if focused and own and (held or not focused.at_edge(axis, way)):
            own(way)
        elif live := [widget for widget in self.widgets if widget.enabled]:
            self.focus = (_towards(focused, live, axis, way) if focused else live[0]).name


def _towards(start: Widget, widgets: list[Widget], axis: int, way: int) -> Widget:
    """The nearest widget in that direction, preferring those in line with `start`."""
    here = start.rect

    def ahead(widget: Widget) -> float:
        return (widget.rect.center[axis] - here.center[axis]) * way

    def cost(widget: Widget) -> float:
        aside = abs(widget.rect.center[1 - axis] - here.center[1 - axis])
        clear = max(0, aside - (widget.rect.size[1 - axis] + here.size[1 - axis]) / 2 + 4)
        return ahead(widget) + 8 * clear + aside / 100

    beyond = [widget for widget in widgets if ahead(widget) > here.size[axis] / 2]
    return min(beyond, key=cost, default=start)
