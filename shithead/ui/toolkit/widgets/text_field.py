import unicodedata
from collections.abc import Callable

from pygame import FRect

from .. import clipboard, theme
from ..bidi import runs_leftwards
from ..canvas import Canvas
from ..commands import Commands
from ..input import Press
from ..spoken import Item, Text
from .widget import Look, Widget

_PADDING = 14


class TextField(Widget):
    """One line of text. It holds its own caret, so a screen makes it once."""

    height, takes_text = 44, True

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
        super().__init__(name)
        self.text, self._hint, self._limit = text, hint, limit
        self._change, self._submit = change, submit
        self._anchor, self._caret = 0, len(text)
        self._scrolled = 0.0
        self._edges = [0.0]
        self._composition, self._composed_caret = "", 0

    def set(self, text: str) -> None:
        self.text = text
        self._anchor = self._caret = len(text)

    def draw(self, canvas: Canvas, look: Look) -> None:
        edge = theme.GOLD if look.focused else theme.SOFT if look.pointer else theme.HAIRLINE
        canvas.box(self.rect, theme.WELL, self.radius, edge, 2 if look.focused else 1)
        room = self.rect.inflate(-2 * _PADDING, 0)
        if not look.focused:
            self.compose("", 0)
        start, end = self._selection
        text, index = self.text, self._caret
        if self._composition:
            text = text[:start] + self._composition + text[end:]
            index, end = start + self._composed_caret, start + len(self._composition)
        if not text:
            canvas.text(self._hint, room.move(3, 0), theme.BODY, theme.SOFT, alpha=190)
        extents, width = canvas.extents_of(text, theme.BODY), canvas.width_of(text, theme.BODY)
        self._edges = [extents[0][0] if text else 0.0, *(after for _, after in extents)]
        caret = self._edges[index if look.focused else 0]
        spare = max(0, width - room.width)
        self._scrolled = min(spare, caret, max(self._scrolled, caret - room.width))
        left = room.x - self._scrolled
        with canvas.clipped(room.inflate(6, 0)):
            for low, high in _joined(extents[start:end]) if look.focused else ():
                mark = FRect(left + low, room.centery - 14, high - low, 28)
                if self._composition:
                    canvas.box(FRect(mark.x, mark.bottom - 2, mark.width, 2), theme.TEXT, 0)
                else:
                    canvas.box(mark, theme.BLUE, 3)
            canvas.text(text, FRect(left, room.y, width + 2, room.height))
            if look.focused:
                canvas.box(FRect(left + caret - 1, room.centery - 13, 2, 26), theme.GOLD, 0)

    def described(self, texts: list[Text], caption: str) -> Item:
        name, selection = caption or self._hint, (self._anchor, self._caret)
        return Item(self.name, "text_input", name, self.rect, text=self.text, selection=selection)

    def draw_focus(self, canvas: Canvas) -> None:
        """The gold edge and the caret already show it."""

    def press(self, event: Press) -> None:
        self._move(self._index_at(event.at), event.shift)
        if event.clicks > 1:
            self._select_all()

    def drag(self, at: theme.Point) -> None:
        self._move(self._index_at(at), extend=True)

    def compose(self, text: str, caret: int) -> None:
        self._composition, self._composed_caret = text, max(0, min(len(text), caret))

    def typed(self, text: str) -> None:
        self.compose("", 0)
        start, end = self._selection
        text = unicodedata.normalize("NFC", " ".join(text[:4096].splitlines()).replace("\t", " "))
        text = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))
        text = text[: max(0, self._limit - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self._anchor = self._caret = start + len(text)
        if self._change:
            self._change(self.text)

    def commands(self) -> Commands:
        return {
            "caret": self._step,
            "select": lambda reach: self._move(self._index_of(self._seen(reach)), extend=True),
            "erase": self._erase,
            "select_all": self._select_all,
            "copy": self._copy,
            "cut": lambda: self.typed("") if self._copy() else None,
            "paste": lambda: self.typed(clipboard.paste().strip()),
            **({"submit": self._submit} if self._submit else {}),
        }

    def _seen(self, reach: tuple[str, int]) -> tuple[str, int]:
        """In Hebrew or Arabic, the left arrow goes forwards."""
        unit, way = reach
        return unit, -way if unit != "line" and runs_leftwards(self.text) else way

    def _step(self, reach: tuple[str, int]) -> None:
        (start, end), reach = self._selection, self._seen(reach)
        collapse = start != end and reach[0] != "line"
        self._move((start if reach[1] < 0 else end) if collapse else self._index_of(reach), False)

    def _erase(self, reach: tuple[str, int]) -> None:
        if self._anchor == self._caret:
            self._move(self._index_of(reach), extend=True)
        self.typed("")

    def _select_all(self) -> None:
        self._anchor, self._caret = 0, len(self.text)

    def _copy(self) -> bool:
        start, end = self._selection
        return start != end and clipboard.copy(self.text[start:end])

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def _move(self, index: int, extend: bool) -> None:
        self._caret = max(0, min(len(self.text), index))
        if not extend:
            self._anchor = self._caret

    def _index_of(self, reach: tuple[str, int]) -> int:
        """A `letter`, `word` or `line` away from the caret, one way or the other."""
        unit, way = reach
        if unit != "word":
            return self._caret + way * (len(self.text) if unit == "line" else 1)
        if way < 0:
            return self.text[: self._caret].rstrip().rfind(" ") + 1
        return f"{self.text}  ".find(" ", self._caret + 1)

    def _index_at(self, at: theme.Point) -> int:
        x = at[0] - self.rect.x - _PADDING + self._scrolled
        return min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - x))


def _joined(extents: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Sort extents from the left, and merge those that touch. Mixed directions leave several."""
    joined: list[tuple[float, float]] = []
    for low, high in sorted(map(sorted, extents)):
        joined.append((joined.pop()[0] if joined and low <= joined[-1][1] else low, high))
    return joined
