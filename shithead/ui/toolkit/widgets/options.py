"""Widgets that hold a value. Each shows the value it is given, and reports the one wanted."""

import math
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, Self, TypeVar

from pygame import FRect

from shithead.text import say

from .. import theme
from ..canvas import Canvas
from ..commands import Commands
from ..input import Press
from ..labels import Label
from ..layout import Box, Column, Padded, even_row
from ..spoken import Item, Text, part_key
from .widget import Look, Widget

_T = TypeVar("_T")
_NEAR = 12
"""How many options on each side a screen reader is shown. There may be a thousand."""


class _OneOf(Widget, Generic[_T]):
    height, rounded = 44, True

    def __init__(
        self,
        name: str,
        options: Sequence[tuple[_T, str]],
        value: _T,
        change: Callable[[_T], object],
        *,
        enabled: bool = True,
    ) -> None:
        super().__init__(name, enabled=enabled)
        self.options, self._change = options, change
        self.index = next((n for n, (each, _) in enumerate(options) if each == value), 0)

    def commands(self) -> Commands:
        return {
            "press": lambda: self._choose((self.index + 1) % len(self.options)),
            "sideways": lambda step: self._choose(self.index + step),
        }

    def at_edge(self, axis: int, way: int) -> bool:
        return not 0 <= self.index + way < len(self.options)

    def described(self, texts: list[Text], caption: str) -> Item:
        options = tuple(
            Item(
                part_key(self.name, index),
                "list_item",
                self.options[index][1],
                self.rect,
                on=index == self.index,
                current=index == self.index,
                enabled=self.enabled,
            )
            for index in range(len(self.options))[max(0, self.index - _NEAR) : self.index + _NEAR]
        )
        return Item(self.name, "list", caption, self.rect, enabled=self.enabled, children=options)

    def go_to_part(self, index: int, *, press: bool) -> None:
        if press:
            self._choose(index)

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self.options) and index != self.index:
            self._change(self.options[index][0])


class Choice(_OneOf[_T]):
    """A chooser that shows all of its options side by side."""

    _across = sys.maxsize

    def in_rows(self, across: int) -> Self:
        self._across = across
        return self.sized(height=6 + 38 * math.ceil(len(self.options) / across))

    @property
    def radius(self) -> float:
        return min(22, self.rect.height / 2)

    def natural_width(self, canvas: Canvas) -> float:
        return 6 + sum(max(96, canvas.width_of(text, theme.LABEL) + 44) for _, text in self.options)

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        cells = [Padded(Label(label, theme.LABEL), 14, 0) for _, label in self.options]
        starts = range(0, len(cells), self._across)
        rows = (even_row(*cells[n : n + self._across], gap=2).growing() for n in starts)
        Column(*rows, gap=0).place(canvas, rect.inflate(-6, -6))
        self.cells = [cell.rect for cell in cells]
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, theme.WELL, self.radius, theme.HAIRLINE, 1)
        for index, (cell, (_, label)) in enumerate(zip(self.cells, self.options, strict=True)):
            ink = theme.TEXT if self.enabled else theme.FAINT
            if index == self.index:
                canvas.box(cell, theme.PAPER if self.enabled else theme.FAINT, self.radius)
                ink = theme.INK
            elif look.pointer and cell.collidepoint(look.pointer):
                canvas.box(cell, theme.WASH, self.radius)
            canvas.text(label, cell.inflate(-10, 0), theme.LABEL, ink, "centre")

    def click(self, at: theme.Point) -> None:
        reached = (cell.left - 3 <= at[0] and cell.top - 3 <= at[1] for cell in self.cells)
        self._choose(max((n for n, here in enumerate(reached) if here), default=0))


class Stepper(_OneOf[_T]):
    """A chooser that shows one option at a time, between two arrows."""

    def natural_width(self, canvas: Canvas) -> float:
        # The ends stand for the rest, since a match may have a thousand rounds.
        labels = (self.options[n][1] for n in (0, self.index, -1))
        return max(canvas.width_of(label, theme.LABEL) for label in labels) + 104

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, size = self.rect, self.rect.height - 6
        canvas.box(rect, theme.WELL, self.radius, theme.HAIRLINE, 1)
        for icon, x, step in (("left", rect.x + 3, -1), ("right", rect.right - 3 - size, 1)):
            knob = FRect(x, rect.y + 3, size, size)
            live = self.enabled and 0 <= self.index + step < len(self.options)
            if live:
                over = look.pointer and (look.pointer[0] - rect.centerx) * step > 0
                canvas.box(knob, theme.WASH_LIT if over else theme.WASH, size / 2)
            canvas.icon(icon, knob.center, 15, theme.TEXT, 255 if live else 60)
        ink = theme.TEXT if self.enabled else theme.FAINT
        label = self.options[self.index][1]
        canvas.text(label, rect.inflate(-2 * size - 12, 0), theme.LABEL, ink, "centre")

    def click(self, at: theme.Point) -> None:
        self._choose(self.index + (1 if at[0] > self.rect.centerx else -1))


class Switch(Widget):
    """A label with an on-off switch at its right; all of it can be clicked."""

    height = 44

    def __init__(self, name: str, label: str, on: bool, change: Callable[[bool], object]) -> None:
        super().__init__(name)
        self._label, self.on, self._change = label, on, change

    def natural_width(self, canvas: Canvas) -> float:
        return canvas.width_of(self._label, theme.LABEL) + 12 + _track_width(canvas)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, width = self.rect, _track_width(canvas)
        canvas.text(self._label, rect.move_to(width=rect.width - width - 10), theme.LABEL)
        track = FRect(rect.right - width, rect.centery - 16, width, 32)
        off = theme.WASH if look.pointer else theme.WELL
        fill = (theme.GOLD_LIT if look.pointer else theme.GOLD) if self.on else off
        canvas.box(track, fill, 16, None if self.on else theme.HAIRLINE, 1)
        ink = theme.INK if self.on else theme.SOFT
        canvas.box(FRect(track.x + (width - 28 if self.on else 4), track.y + 4, 24, 24), ink, 12)
        word = FRect(track.x + (7 if self.on else 30), track.y, width - 37, 32)
        canvas.text(say("common.on" if self.on else "common.off"), word, theme.TAG, ink, "centre")

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(20, 4), theme.CLEAR, 14, theme.TEXT, 2.5)

    def click(self, at: theme.Point) -> None:
        self._change(not self.on)

    def commands(self) -> Commands:
        return {"press": partial(self._change, not self.on)}

    def described(self, texts: list[Text], caption: str) -> Item:
        return Item(self.name, "switch", self._label, self.rect, on=self.on)


def _track_width(canvas: Canvas) -> float:
    return 50 + max(canvas.width_of(say(code), theme.TAG) for code in ("common.on", "common.off"))


class Slider(Widget):
    """A whole number from 0 to `most`."""

    height = 44

    def __init__(
        self,
        name: str,
        value: int,
        most: int,
        change: Callable[[int], object],
        step: int = 1,
    ) -> None:
        super().__init__(name)
        self.value, self._most, self._change, self._step = value, max(1, most), change, step

    @property
    def _track(self) -> FRect:
        return self.rect.inflate(-24, 8 - self.rect.height)

    def x_of(self, value: float) -> float:
        return self._track.x + self._track.width * value / self._most

    def draw(self, canvas: Canvas, look: Look) -> None:
        track, x = self._track, self.x_of(self.value)
        canvas.box(track, theme.WASH_LIT, 4)
        with canvas.clipped(track.move_to(width=x - track.x)):
            canvas.box(track, theme.GOLD, 4)
        size = 24 if look.pointer or look.pressed else 20
        knob = FRect(0, 0, size, size).move_to(center=(x, track.centery))
        canvas.box(knob, theme.PAPER, size / 2)

    def press(self, event: Press) -> None:
        self.drag(event.at)

    def drag(self, at: theme.Point) -> None:
        share = (at[0] - self._track.x) / self._track.width
        self._set(round(share * self._most / self._step) * self._step)

    def commands(self) -> Commands:
        return {"sideways": lambda step: self._set(self.value + step * self._step)}

    def described(self, texts: list[Text], caption: str) -> Item:
        return Item(self.name, "slider", caption, self.rect, share=self.value / self._most)

    def _set(self, value: int) -> None:
        if (value := max(0, min(self._most, value))) != self.value:
            self._change(value)
