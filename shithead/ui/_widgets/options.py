"""Widgets that hold a value. Each shows the value it is given, and reports the one wanted."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._canvas import Canvas
from .._input import Key, Press
from .base import Look, Widget, columns

_T = TypeVar("_T")
_SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class _OneOf(Widget, Generic[_T]):
    def __init__(
        self,
        name: str,
        rect: FRect,
        options: Sequence[tuple[_T, str]],
        value: _T,
        change: Callable[[_T], object],
        *,
        enabled: bool = True,
    ) -> None:
        super().__init__(name, rect, enabled=enabled)
        self.options, self._change = options, change
        self.index = next((n for n, (each, _) in enumerate(options) if each == value), 0)
        self.radius = rect.height / 2

    def key(self, event: Key) -> bool:
        if event.code in (pygame.K_SPACE, pygame.K_RETURN):
            self._choose((self.index + (not event.repeat)) % len(self.options))
        elif event.code in _SIDEWAYS:
            self._choose(self.index + _SIDEWAYS[event.code])
        else:
            return False
        return True

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self.options) and index != self.index:
            self._change(self.options[index][0])


class Choice(_OneOf[_T]):
    """All the options side by side."""

    def cells(self) -> list[FRect]:
        return columns(self.rect.inflate(-6, -6), len(self.options), 2)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, theme.WELL, self.radius, theme.HAIRLINE, 1)
        for index, (cell, (_, label)) in enumerate(zip(self.cells(), self.options, strict=True)):
            ink = theme.TEXT if self.enabled else theme.FAINT
            if index == self.index:
                canvas.box(cell, theme.PAPER if self.enabled else theme.FAINT, self.radius)
                ink = theme.INK
            elif look.pointer and cell.collidepoint(look.pointer):
                canvas.box(cell, theme.WASH, self.radius)
            canvas.text(label, cell.inflate(-12, 0), theme.LABEL, ink, "centre")

    def click(self, at: theme.Point) -> None:
        self._choose(int((at[0] - self.rect.x) / self.rect.width * len(self.options)))


class Stepper(_OneOf[_T]):
    """One option at a time, between two arrows."""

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

    def __init__(
        self, name: str, rect: FRect, label: str, on: bool, change: Callable[[bool], object]
    ) -> None:
        super().__init__(name, rect)
        self._label, self.on, self._change = label, on, change

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        canvas.text(self._label, rect.move_to(width=rect.width - 84), theme.LABEL)
        track = FRect(rect.right - 74, rect.centery - 16, 74, 32)
        off = theme.WASH if look.pointer else theme.WELL
        fill = (theme.GOLD_LIT if look.pointer else theme.GOLD) if self.on else off
        canvas.box(track, fill, 16, None if self.on else theme.HAIRLINE, 1)
        ink = theme.INK if self.on else theme.SOFT
        canvas.box(FRect(track.x + (46 if self.on else 4), track.y + 4, 24, 24), ink, 12)
        word = FRect(track.x + (7 if self.on else 30), track.y, 37, 32)
        canvas.text(say("common.on" if self.on else "common.off"), word, theme.TAG, ink, "centre")

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(20, 4), theme.CLEAR, 14, theme.TEXT, 2.5)

    def click(self, at: theme.Point) -> None:
        self._change(not self.on)

    def key(self, event: Key) -> bool:
        used = event.code in (pygame.K_SPACE, pygame.K_RETURN)
        if used and not event.repeat:
            self._change(not self.on)
        return used


class Slider(Widget):
    """A whole number from 0 to `most`."""

    def __init__(
        self,
        name: str,
        rect: FRect,
        value: int,
        most: int,
        change: Callable[[int], object],
        step: int = 1,
    ) -> None:
        super().__init__(name, rect)
        self.value, self._most, self._change, self._step = value, max(1, most), change, step
        self._track = FRect(rect.x + 12, rect.centery - 4, rect.width - 24, 8)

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

    def key(self, event: Key) -> bool:
        if event.code in _SIDEWAYS:
            self._set(self.value + _SIDEWAYS[event.code] * self._step)
        return event.code in _SIDEWAYS

    def _set(self, value: int) -> None:
        if (value := max(0, min(self._most, value))) != self.value:
            self._change(value)
