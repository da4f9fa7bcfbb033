"""Widgets taller than their place. They hold their position, so a screen makes them once."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from pygame import FRect

from .. import theme
from ..canvas import Canvas
from ..commands import Commands
from ..input import NOWHERE, Press
from ..layout import Box
from ..spoken import Item, Text, joined, part_key
from .widget import Look, Widget

_BAR = 16
_NOTCH = 56
_SLIP = 16
"""How far a finger may slide and still be tapping."""

Block = tuple[str, theme.Style, theme.Colour, float]
"""Text, its style and colour, and the space above it."""


class _Scrolling(Widget):
    grow = 1.0

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.offset = 0.0
        self._height = 0.0
        self._on_bar = self._dragged = False
        self._pressed, self._last_y = Press(NOWHERE), 0.0

    def wheel(self, notches: float) -> bool:
        self._scroll_to(self.offset - notches * _NOTCH)
        return self._spare > 0

    def press(self, event: Press) -> None:
        self._on_bar = self._spare > 0 and event.at[0] > self.rect.right - _BAR
        self._pressed, self._last_y, self._dragged = event, event.at[1], False
        self.drag(event.at)

    def drag(self, at: theme.Point) -> None:
        self._dragged = not self.is_click(at)
        if self._on_bar:
            thumb = self._thumb_height
            self._scroll_to(
                self._spare * (at[1] - self.rect.y - thumb / 2) / max(1, self.rect.height - thumb)
            )
        elif self._dragged:
            self._scroll_to(self.offset + self._last_y - at[1])
            self._last_y = at[1]

    def is_click(self, at: theme.Point) -> bool:
        return not (self._on_bar or self._dragged) and math.dist(at, self._pressed.at) <= _SLIP

    @property
    def _spare(self) -> float:
        return max(0.0, self._height - self.rect.height)

    @property
    def _thumb_height(self) -> float:
        return min(self.rect.height, max(32, self.rect.height**2 / max(1, self._height)))

    def _scroll_to(self, offset: float) -> None:
        self.offset = max(0.0, min(self._spare, offset))

    def _draw_bar(self, canvas: Canvas) -> None:
        if self._spare > 0:
            track = FRect(self.rect.right - 8, self.rect.y, 6, self.rect.height)
            top = track.y + (track.height - self._thumb_height) * self.offset / self._spare
            canvas.box(track, theme.WASH, 3)
            canvas.box(FRect(track.x, top, 6, self._thumb_height), theme.FAINT, 3)


class Reader(_Scrolling):
    """Paragraphs. With `from_end` it keeps to the last one unless the player has scrolled up."""

    def __init__(self, name: str, *, from_end: bool = False) -> None:
        super().__init__(name)
        self._from_end = from_end
        self._blocks: Sequence[Block] = ()
        self._measured: tuple[object, ...] = ()
        self._heights: list[float] = []
        self._known: dict[Block, float] = {}

    def showing(self, blocks: Sequence[Block]) -> Self:
        self._blocks = blocks
        return self

    def draw(self, canvas: Canvas, look: Look) -> None:
        width = self.rect.width - _BAR
        self._measure(canvas, width)
        y = self.rect.y - self.offset
        with canvas.clipped(self.rect):
            for (text, style, colour, gap), height in zip(self._blocks, self._heights, strict=True):
                y += gap
                # A log is so short that half a line would look like a fault.
                top = self.rect.y - (3 if self._from_end else height)
                if top < y < self.rect.bottom:
                    canvas.paragraph(text, FRect(self.rect.x, y, width, 1e5), style, colour)
                y += height
        self._draw_bar(canvas)

    def draw_focus(self, canvas: Canvas) -> None:
        """The text starts at the very edge, so the usual ring would touch it."""
        canvas.box(self.rect.inflate(26, 8), theme.CLEAR, 12, theme.TEXT, 2.5)

    def described(self, texts: list[Text], caption: str) -> Item:
        lines = (text for text, *_ in self._blocks if text.strip())
        parts = tuple(
            Item(f"{self.name} {n}", "label", text, self.rect) for n, text in enumerate(lines)
        )
        return Item(self.name, "document", caption or joined(texts[:1]), self.rect, children=parts)

    def _measure(self, canvas: Canvas, width: float) -> None:
        measure = (self._blocks, self.rect.size, canvas.scale, canvas.larger_text)
        if measure == self._measured:
            return
        at_end = self._from_end and self.offset >= self._spare - 1
        known = self._known if measure[1:] == self._measured[1:] else {}
        self._heights = [
            known.get(block) or canvas.height_of(block[0], width, block[1])
            for block in self._blocks
        ]
        self._measured, self._known = measure, dict(zip(self._blocks, self._heights, strict=True))
        self._height = sum(self._heights) + sum(block[3] for block in self._blocks)
        self._scroll_to(self._spare if at_end else self.offset)

    def commands(self) -> Commands:
        return {
            "upright": lambda step: self._scroll_to(self.offset + step * _NOTCH),
            "page": lambda step: self._scroll_to(self.offset + step * self.rect.height * 0.9),
            "end": lambda step: self._scroll_to(step * self._height),
        }

    def at_edge(self, axis: int, way: int) -> bool:
        return self.offset == (self._spare if way > 0 else 0)


class ListBox(_Scrolling):
    """A list with one row chosen. Only the rows in sight are painted, so it can be very long.

    A `plain` one is only for reading, and does not mark the chosen row.
    """

    def __init__(
        self,
        name: str,
        row_height: float,
        row: Callable[[int], Box],
        choose: Callable[[int], object] | None = None,
        open_row: Callable[[], object] | None = None,
        *,
        choose_by_arrows: bool = True,
        plain: bool = False,
    ) -> None:
        super().__init__(name)
        self._choose_by_arrows, self._plain = choose_by_arrows, plain
        self.chosen = 0
        self._row_height, self._row = row_height, row
        self._choose, self._open = choose, open_row
        self._count, self._reveal = 0, False

    def showing(self, count: int) -> Self:
        self._count, self._height = count, count * self._row_height
        self.chosen = min(self.chosen, max(0, count - 1))
        return self

    def turn_to(self, index: int) -> None:
        """Choose a row and bring it into sight, without telling the screen."""
        self.chosen, self._reveal = index, True

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        self.rect, offset, top = rect, self.offset, self.chosen * self._row_height
        if self._reveal:
            offset, self._reveal = (
                max(top + self._row_height - rect.height, min(offset, top)),
                False,
            )
        self._scroll_to(offset)
        return [self]

    def row_rect(self, index: int) -> FRect:
        top = self.rect.y + index * self._row_height - self.offset
        width = self.rect.width - (_BAR if self._spare else 0)
        return FRect(self.rect.x, top, width, self._row_height - 4)

    def draw(self, canvas: Canvas, look: Look) -> None:
        first = int(self.offset / self._row_height)
        last = min(self._count, first + int(self.rect.height / self._row_height) + 2)
        with canvas.clipped(self.rect):
            for index in range(first, last):
                row = self.row_rect(index)
                chosen = index == self.chosen
                hovered = bool(look.pointer and row.collidepoint(look.pointer))
                self.draw_row(canvas, row, chosen=chosen, hovered=hovered)
                self._row(index).show(canvas, row)
        self._draw_bar(canvas)

    def draw_row(self, canvas: Canvas, row: FRect, *, chosen: bool, hovered: bool) -> None:
        """Draws what lies behind a row's contents."""
        if not self._plain and (chosen or hovered):
            canvas.box(row, theme.WASH, 10, theme.GOLD if chosen else None, 2)

    def click(self, at: theme.Point) -> None:
        event = self._pressed
        index = int((event.at[1] - self.rect.y + self.offset) / self._row_height)
        if index >= self._count:
            return
        if event.clicks == 2 and index == self.chosen and self._open:
            self._open()
        else:
            self._pick(index)

    def commands(self) -> Commands:
        page = int(self.rect.height / self._row_height)
        moves: Commands = {
            "upright": self._step,
            "page": lambda step: self._step(step * page),
            "end": lambda step: self._step(step * self._count),
            "press": self._open or partial(self._pick, self.chosen),
        }
        return moves if self._count else {}

    def at_edge(self, axis: int, way: int) -> bool:
        return not 0 <= self.chosen + way < self._count

    def described(self, texts: list[Text], caption: str) -> Item:
        """A screen reader is shown only the rows that were drawn."""
        rows: dict[int, list[Text]] = {}
        for text in texts:
            index = int((text.rect.centery - self.rect.y + self.offset) / self._row_height)
            rows.setdefault(index, []).append(text)
        options = tuple(
            Item(
                part_key(self.name, n),
                "list_item",
                joined(row),
                self.row_rect(n),
                current=n == self.chosen,
            )
            for n, row in rows.items()
        )
        return Item(self.name, "list", caption, self.rect, children=options)

    def go_to_part(self, index: int, *, press: bool) -> None:
        if 0 <= index < self._count:
            if index != self.chosen:
                self._step(index - self.chosen)
            if press:
                self.commands()["press"]()

    def _step(self, by: int) -> None:
        index = max(0, min(self._count - 1, self.chosen + by))
        if self._choose_by_arrows:
            self._pick(index)
        else:
            self.turn_to(index)

    def _pick(self, index: int) -> None:
        self.turn_to(index)
        if self._choose:
            self._choose(index)
