import unicodedata
from collections.abc import Callable
from typing import Self

import pygame
from pygame import FRect

from .. import _clipboard as clipboard
from .. import _theme as theme
from .._canvas import Canvas
from .._input import Key, Press
from .base import Look, Widget

_PADDING = 14


class TextField(Widget):
    """One line of text. It holds its own caret, so a scene makes it once and `place`s it."""

    takes_text = True

    def __init__(
        self,
        name: str,
        text: str = "",
        *,
        hint: str = "",
        limit: int = 40,
        change: Callable[[str], object] | None = None,
        submit: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(name, FRect())
        self.text, self._hint, self._limit = text, hint, limit
        self._change, self._submit = change, submit
        self._anchor, self._caret = 0, len(text)
        self._scrolled = 0.0
        self._edges = [0.0]

    def place(self, rect: FRect) -> Self:
        self.rect = rect
        return self

    def set(self, text: str) -> None:
        self.text = text
        self._anchor = self._caret = len(text)

    def draw(self, canvas: Canvas, look: Look) -> None:
        edge = theme.GOLD if look.focused else theme.SOFT if look.pointer else theme.HAIRLINE
        canvas.box(self.rect, theme.WELL, self.radius, edge, 2 if look.focused else 1)
        room = self.rect.inflate(-2 * _PADDING, 0)
        if not self.text:
            canvas.text(self._hint, room.move(3, 0), theme.BODY, theme.SOFT, alpha=190)
        text = self.text
        self._edges = [canvas.width_of(text[:count], theme.BODY) for count in range(len(text) + 1)]
        caret = self._edges[self._caret] if look.focused else 0
        spare = max(0, self._edges[-1] - room.width)
        self._scrolled = min(spare, caret, max(self._scrolled, caret - room.width))
        left = room.x - self._scrolled
        with canvas.clipped(room.inflate(6, 0)):
            start, end = (self._edges[index] for index in self._selection)
            if look.focused:
                canvas.box(FRect(left + start, room.centery - 14, end - start, 28), theme.BLUE, 3)
            canvas.text(text, FRect(left, room.y, self._edges[-1] + 2, room.height))
            if look.focused:
                canvas.box(FRect(left + caret - 1, room.centery - 13, 2, 26), theme.GOLD, 0)

    def draw_focus(self, canvas: Canvas) -> None:
        """The gold edge and the caret already show it."""

    def press(self, event: Press) -> None:
        self._move(self._index_at(event.at), event.shift)
        if event.clicks > 1:
            self._anchor, self._caret = 0, len(self.text)

    def drag(self, at: theme.Point) -> None:
        self._move(self._index_at(at), extend=True)

    def typed(self, text: str) -> None:
        start, end = self._selection
        text = unicodedata.normalize("NFC", " ".join(text[:4096].splitlines()).replace("\t", " "))
        text = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))
        text = text[: max(0, self._limit - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self._anchor = self._caret = start + len(text)
        if self._change:
            self._change(self.text)

    def key(self, event: Key) -> bool:
        start, end = self._selection
        collapse = start != end and not event.shift
        match event.code:
            case pygame.K_LEFT:
                self._move(start if collapse else self._before(event.command), event.shift)
            case pygame.K_RIGHT:
                self._move(end if collapse else self._after(event.command), event.shift)
            case pygame.K_HOME | pygame.K_END:
                self._move(0 if event.code == pygame.K_HOME else len(self.text), event.shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    reach = self._before if event.code == pygame.K_BACKSPACE else self._after
                    self._move(reach(event.command), extend=True)
                self.typed("")
            case pygame.K_a if event.command:
                self._anchor, self._caret = 0, len(self.text)
            case pygame.K_c | pygame.K_x if event.command:
                copied = start != end and clipboard.copy(self.text[start:end])
                if copied and event.code == pygame.K_x:
                    self.typed("")
            case pygame.K_v if event.command:
                self.typed(clipboard.paste().strip())
            case pygame.K_RETURN if self._submit:
                if not event.repeat:
                    self._submit()
            case _:
                # Letters arrive as typed text, and must not also work as shortcuts.
                return bool(event.char) and event.char.isprintable() and not event.command
        return True

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def _move(self, index: int, extend: bool) -> None:
        self._caret = max(0, min(len(self.text), index))
        if not extend:
            self._anchor = self._caret

    def _before(self, by_word: bool) -> int:
        return self.text[: self._caret].rstrip().rfind(" ") + 1 if by_word else self._caret - 1

    def _after(self, by_word: bool) -> int:
        return f"{self.text}  ".find(" ", self._caret + 1) if by_word else self._caret + 1

    def _index_at(self, at: theme.Point) -> int:
        x = at[0] - self.rect.x - _PADDING + self._scrolled
        return min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - x))
