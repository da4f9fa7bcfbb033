"""Makes text fit: smaller first, and cut short only as a last resort. Sizes are in pixels."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise

from .fonts import grouped, runs_of


@lru_cache(maxsize=4096)
def text_width(text: str, name: str, size: int) -> int:
    return _width(text, name, size)


@lru_cache(maxsize=16)
def extents(text: str, name: str, size: int) -> list[tuple[int, int]]:
    """Where each character starts and ends. In Hebrew or Arabic, it starts on the right."""
    found, left = [(0, 0)] * len(text), 0
    for face, chars in grouped(text, name):
        font, shown = face.at(size), [char for _, char in chars]
        width = font.size("".join(shown))[0]
        # Cut from what follows, an Arabic letter would be measured in its final form.
        joiner = "\u200d" if face.script == "Arab" else ""
        inner = (font.size("".join(shown[:count]) + joiner)[0] for count in range(1, len(shown)))
        edges = [left + (width - x if face.leftwards else x) for x in (0, *inner, width)]
        for (index, _), extent in zip(chars, pairwise(edges), strict=True):
            found[index] = extent
        left += width
    return found


@lru_cache(maxsize=1024)
def fit_line(text: str, name: str, size: int, least: int, room: int) -> tuple[str, int]:
    """The text to draw, and its size."""
    for smaller in range(size, least - 1, -1):
        if text_width(text, name, smaller) <= room:
            return text, smaller
    kept = _fitting(text, name, least, room - text_width("…", name, least))
    return text[:kept].rstrip() + "…", least


@lru_cache(maxsize=512)
def fit_lines(
    text: str, name: str, size: int, least: int, room: int, height: int
) -> tuple[tuple[str, ...], int, bool]:
    """The lines, their size, and whether that is the whole text. A line is `size` high."""
    for smaller in range(size, least - 1, -1):
        lines = [line for part in text.split("\n") for line in _wrap(part, name, smaller, room)]
        if len(lines) * smaller <= height:
            return tuple(lines), smaller, True
    kept = max(1, height // max(1, least))
    last, _ = fit_line(" ".join(lines[kept - 1 :]), name, least, least, room)
    return (*lines[: kept - 1], last), least, False


def _width(text: str, name: str, size: int) -> int:
    return sum(face.at(size).size(part)[0] for part, face in runs_of(text, name))


@lru_cache(maxsize=16)
def _wrap(text: str, name: str, size: int, room: int) -> tuple[str, ...]:
    """The lines are kept, since a paragraph is measured in several heights before it is drawn."""
    lines = []
    while (kept := max(1, _fitting(text, name, size, room))) < len(text):
        # A word longer than the line, such as a path, is broken where it must be.
        space = text.rfind(" ", 1, kept + 1)
        if 0 < space >= len(text) - 3:
            # A rank alone on the last line is hard to read, so it takes a word along.
            space = max(text.rfind(" ", 1, space), 0) or space
        kept = kept if space < 0 else space
        lines.append(text[:kept])
        text = text[kept:].lstrip(" ")
    return (*lines, text)


def _fitting(text: str, name: str, size: int, room: int) -> int:
    """How many of the first characters fit."""

    def width(count: int) -> int:
        return _width(text[:count], name, size)

    if width(len(text)) <= room:
        return len(text)
    return bisect_right(range(1, len(text) + 1), room, key=width)
