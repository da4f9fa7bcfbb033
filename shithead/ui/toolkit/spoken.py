"""A screen as a screen reader is to know it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

Role = Literal[
    "label",
    "button",
    "switch",
    "slider",
    "text_input",
    "list",
    "list_item",
    "document",
    "section",
]


class Text(NamedTuple):
    """Words that were drawn, and where."""

    words: str
    rect: FRect


class Item(NamedTuple):
    key: str
    """An item keeps its key from one frame to the next. A widget's key is its name."""
    role: Role
    name: str
    rect: FRect
    on: bool | None = None
    current: bool = False
    """Whether this is the child that has the focus when its widget does."""
    enabled: bool = True
    share: float | None = None
    """How far along a slider is, from 0 to 1."""
    text: str = ""
    """What a text field holds."""
    selection: tuple[int, int] = (0, 0)
    """Where a text field's selection begins, and where its caret is."""
    children: tuple["Item", ...] = ()


class Scene(NamedTuple):
    title: str
    items: list[Item]
    focus: str | None

    def saying(self, *lines: str) -> "Scene":
        """The scene with these lines in place of drawn texts that make no sense unseen."""
        labels = [Item(f"line {n}", "label", line, FRect()) for n, line in enumerate(lines)]
        return self._replace(items=labels + [item for item in self.items if item.role != "label"])


def part_key(widget: str, index: int) -> str:
    """The key of one of a widget's rows or options."""
    return f"{widget}\n{index}"


def widget_and_part(key: str) -> tuple[str, int | None]:
    widget, _, index = key.partition("\n")
    return widget, int(index) if index else None


def said_once(texts: Sequence[Text]) -> list[Text]:
    """A shadow or an outline is the same words, drawn again in nearly the same place."""
    return [
        text
        for before, text in zip([None, *texts], texts, strict=False)
        if not (before and before.words == text.words and before.rect.colliderect(text.rect))
    ]


def joined(texts: list[Text], *more: str) -> str:
    return ", ".join(filter(None, (*(text.words for text in said_once(texts)), *more)))


def caption_of(rect: FRect, texts: Sequence[Text]) -> str:
    """The words to the left of a widget, or else just above it."""

    def distance(text: Text) -> float:
        room = text.rect
        if (
            room.right <= rect.left + 4
            and rect.top <= room.top + min(12, room.height / 2) <= rect.bottom
        ):
            return (rect.left - room.right) / 2
        if room.top < rect.top and room.left < rect.right and room.right > rect.left:
            return rect.top - room.top
        return 1e9

    nearest = min(texts, key=distance, default=None)
    return nearest.words if nearest and distance(nearest) < 60 else ""
