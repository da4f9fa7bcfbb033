"""A screen as a screen reader is to know it."""

from typing import Literal, NamedTuple

from pygame import FRect

Role = Literal[
    "label",
    "button",
    "switch",
    "slider",
    "combo_box",
    "text_input",
    "list_box",
    "list_box_option",
    "document",
]


class Text(NamedTuple):
    """Something that was drawn."""

    words: str
    rect: FRect


class Item(NamedTuple):
    key: str
    """The same from one frame to the next. A widget's is its name."""
    role: Role
    name: str
    rect: FRect
    value: str = ""
    on: bool | None = None
    chosen: bool | None = None
    enabled: bool = True
    share: float | None = None
    """A slider's."""
    children: tuple["Item", ...] = ()


class Scene(NamedTuple):
    title: str
    items: list[Item]
    focus: str | None

    def saying(self, *lines: str) -> "Scene":
        """With these in place of the texts that were drawn, where those need their picture."""
        labels = [Item(f"line {n}", "label", line, FRect()) for n, line in enumerate(lines)]
        return self._replace(items=labels + [item for item in self.items if item.role != "label"])


def said_once(texts: list[Text]) -> list[Text]:
    """A shadow or an outline is the same words, drawn again in nearly the same place."""
    return [
        text
        for before, text in zip([None, *texts], texts, strict=False)
        if not (before and before.words == text.words and before.rect.colliderect(text.rect))
    ]


def joined(texts: list[Text], *more: str) -> str:
    return ", ".join(filter(None, (*(text.words for text in said_once(texts)), *more)))


def caption_of(rect: FRect, texts: list[Text]) -> str:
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
