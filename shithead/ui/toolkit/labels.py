"""The boxes that only show something."""

from collections.abc import Callable

from pygame import FRect

from . import theme
from .canvas import Align, Canvas
from .layout import Box, Centred, Column, Padded
from .theme import Colour, Style


class Label(Box):
    """A single line of text."""

    def __init__(
        self,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> None:
        self.text, self._style, self._colour, self.align = text, style, colour, align

    def natural_width(self, canvas: Canvas) -> float:
        return canvas.width_of(self.text, self._style)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return self._style.size * 1.36

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.rect, self._style, self._colour, self.align)


class Paragraph(Label):
    """Wraps to whatever width it is given. In more height than it needs, it keeps to the middle."""

    most = 380.0

    def natural_width(self, canvas: Canvas) -> float:
        return 0.0

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return canvas.height_of(self.text, width, self._style, self.most)

    def paint(self, canvas: Canvas) -> None:
        rect = self.rect
        spare = rect.height - canvas.height_of(self.text, rect.width, self._style, rect.height)
        canvas.paragraph(self.text, rect.move(0, spare / 2), self._style, self._colour, self.align)


class Picture(Box):
    def __init__(self, paint: Callable[[Canvas, FRect], object]) -> None:
        self._paint = paint

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, self.rect)


def caption(text: str) -> Label:
    """A small heading over a group."""
    return Label(text.upper(), theme.TAG, theme.GOLD)


def aside(text: str, colour: Colour = theme.SOFT, align: Align = "left") -> Paragraph:
    return Paragraph(text, theme.SMALL, colour, align)


def panel(child: Box, across: float, down: float, fill: Colour, radius: float) -> Padded:
    return Padded(child, across, down, lambda canvas, rect: canvas.box(rect, fill, radius))


def sheet(child: Box, across: float = 32, down: float = 26) -> Padded:
    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.SHEET, 22, theme.HAIRLINE, 1.5)

    return Padded(child, across, down, paint)


def progress_bar(done: float) -> Box:
    def paint(canvas: Canvas, bar: FRect) -> None:
        canvas.box(bar, theme.WASH, 6)
        with canvas.clipped(bar.move_to(width=bar.width * done)):
            canvas.box(bar, theme.GOLD, 6)

    return Picture(paint).sized(height=12)


def progress(text: str, done: float, below: Box | None = None) -> Box:
    heading = Paragraph(text, theme.BODY, theme.SOFT, "centre")
    return Centred(Column(heading, progress_bar(done), below, gap=24).sized(520))


def two_lines(first: Label, detail: str) -> Column:
    return Column(first, Label(detail, theme.SMALL, theme.SOFT, first.align), gap=-2)


def figure(number: str, label: str, detail: str | None = None) -> Box:
    """A big number on a panel, and what it counts."""
    name = Label(label, theme.LABEL)
    big = Label(number, theme.HEADING, theme.GOLD).sized(height=42)
    lines = Column(big, name if detail is None else two_lines(name, detail), gap=0)
    return panel(lines, 16, 9, theme.WASH, 14)
