"""Rows, columns and padding. Boxes measure their own text, so a longer language still fits."""

import math
from collections.abc import Callable, Sequence
from typing import Self

from pygame import FRect

from .canvas import Canvas
from .theme import Point


class Box:
    """A box takes its natural size, unless given a `width` or `height`, or a share to `grow` by."""

    width: float | None = None
    height: float | None = None
    grow = 0.0
    rect = FRect()

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self.width, self.height = width or self.width, height or self.height
        return self

    def growing(self, share: float = 1.0) -> Self:
        self.grow = share
        return self

    def natural_width(self, canvas: Canvas) -> float:
        return 0.0

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return 0.0

    def place(self, canvas: Canvas, rect: FRect) -> list["Box"]:
        """Returns all that there is to draw, bottom-most first."""
        self.rect = rect
        return [self]

    def paint(self, canvas: Canvas) -> None:
        pass

    def show(self, canvas: Canvas, rect: FRect) -> None:
        """Place and paint a box at once. It must have no widgets in it."""
        for box in self.place(canvas, rect):
            box.paint(canvas)


def _width(box: Box, canvas: Canvas) -> float:
    return box.natural_width(canvas) if box.width is None else box.width


def _height(box: Box, canvas: Canvas, width: float) -> float:
    return box.natural_height(canvas, box.width or width) if box.height is None else box.height


def space(size: float | None = None) -> Box:
    """A gap in a column, or else all the room that is left over."""
    return Box().growing() if size is None else Box().sized(height=size)


def share_out(room: float, wanted: Sequence[float], shares: Sequence[float]) -> list[float]:
    """Give each the size that it wants. Those with shares divide the rest of the room."""
    sizes, open_ = list(wanted), [n for n, share in enumerate(shares) if share]
    while open_:
        left = room - sum(size for n, size in enumerate(wanted) if n not in open_)
        unit = left / sum(shares[n] for n in open_)
        if (content := [n for n in open_ if wanted[n] <= unit * shares[n]]) == open_:
            return [unit * shares[n] if n in open_ else size for n, size in enumerate(sizes)]
        open_ = content
    return sizes


class _Line(Box):
    """A row or a column. A child that is None is left out."""

    def __init__(self, *children: Box | None, gap: float = 12) -> None:
        self._children = [child for child in children if child is not None]
        self._gap, self._gaps = gap, gap * max(0, len(self._children) - 1)


class Row(_Line):
    """Short of room, the children with no set width all give way, and their text shrinks."""

    def natural_width(self, canvas: Canvas) -> float:
        return sum(_width(child, canvas) for child in self._children) + self._gaps

    def natural_height(self, canvas: Canvas, width: float) -> float:
        cells = zip(self._children, self._widths(canvas, width), strict=True)
        return max((_height(child, canvas, each) for child, each in cells), default=0)

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        x, parts = rect.x, []
        for child, width in zip(self._children, self._widths(canvas, rect.width), strict=True):
            height = child.height or rect.height
            parts += child.place(canvas, FRect(x, rect.centery - height / 2, width, height))
            x += width + self._gap
        return parts

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        children, room = self._children, width - self._gaps
        wanted = [_width(child, canvas) for child in children]
        if (over := sum(wanted) - room) <= 0:
            return share_out(room, wanted, [child.grow for child in children])
        loose = [0 if child.width else each for child, each in zip(children, wanted, strict=True)]
        squeeze = min(1.0, over / (sum(loose) or 1))
        return [each - squeeze * give for each, give in zip(wanted, loose, strict=True)]


def even_row(*children: Box | None, gap: float = 12) -> Row:
    return Row(*(child and child.growing() for child in children), gap=gap)


class Column(_Line):
    """Children that grow share what the others leave."""

    def natural_width(self, canvas: Canvas) -> float:
        return max((_width(child, canvas) for child in self._children), default=0)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return sum(_height(child, canvas, width) for child in self._children) + self._gaps

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        children, y, parts = self._children, rect.y, []
        wanted = [0 if child.grow else _height(child, canvas, rect.width) for child in children]
        heights = share_out(rect.height - self._gaps, wanted, [child.grow for child in children])
        for child, height in zip(children, heights, strict=True):
            width = child.width or rect.width
            parts += child.place(canvas, FRect(rect.centerx - width / 2, y, width, height))
            y += height + self._gap
        return parts


class Padded(Box):
    """A child with a margin round it. `behind` paints the whole box, as a panel does."""

    def __init__(
        self,
        child: Box,
        across: float,
        down: float,
        behind: Callable[[Canvas, FRect], object] | None = None,
    ) -> None:
        self._child, self._across, self._down, self._behind = child, across, down, behind

    def natural_width(self, canvas: Canvas) -> float:
        return _width(self._child, canvas) + 2 * self._across

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return _height(self._child, canvas, width - 2 * self._across) + 2 * self._down

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        inside = rect.inflate(-2 * self._across, -2 * self._down)
        return super().place(canvas, rect) + self._child.place(canvas, inside)

    def paint(self, canvas: Canvas) -> None:
        if self._behind:
            self._behind(canvas, self.rect)


class Centred(Box):
    """The child at its own size, in the middle of its room or on a point."""

    def __init__(self, child: Box, on: Point | None = None) -> None:
        self._child, self._on = child, on

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        width = min(rect.width, _width(self._child, canvas) or rect.width)
        own = FRect(0, 0, width, min(rect.height, _height(self._child, canvas, width)))
        return self._child.place(canvas, own.move_to(center=self._on or rect.center).clamp(rect))


class Layers(Box):
    """Boxes over one another. Each fills the room, or the rectangle that comes with it."""

    def __init__(self, *children: Box | tuple[FRect, Box] | None) -> None:
        self._children = [child for child in children if child is not None]

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        pairs = (child if isinstance(child, tuple) else (rect, child) for child in self._children)
        return [part for room, child in pairs for part in child.place(canvas, room)]


class Grid(Box):
    """Equal cells, whatever is in them, filled row by row."""

    def __init__(self, children: Sequence[Box], across: int, gap: float = 12) -> None:
        self._children, self._across, self._gap = children, across, gap

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        gap, rows = self._gap, math.ceil(len(self._children) / self._across)
        width, height = (rect.width + gap) / self._across, (rect.height + gap) / max(1, rows)
        parts = []
        for number, child in enumerate(self._children):
            row, column = divmod(number, self._across)
            corner = rect.x + column * width, rect.y + row * height
            parts += child.place(canvas, FRect(corner, (width - gap, height - gap)))
        return parts
