"""An open book on the table, and the widgets that are drawn on its pages in ink."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from ...art import CARD_HEIGHT, PAPER_INK, PAPER_RULE
from ...toolkit import Canvas, theme
from ...toolkit.layout import Box, Padded, even_row
from ...toolkit.widgets import Button, Kind, ListBox, Look, Tile

_COVER, _COVER_EDGE = (104, 38, 40), (58, 20, 24)
_PAGE, _PAGE_BENEATH, _PAGE_EDGE = (247, 237, 211), (222, 206, 170), (150, 124, 84)
_HIGHLIGHTER, _POINTED_AT = theme.faded(theme.GOLD, 150), theme.faded(theme.GOLD, 60)
_LARGEST_CARD, _BETWEEN_CARDS = 78, 9


def open_book(left: Box, right: Box) -> Box:
    pages = even_row(Padded(left, 34, 20).sized(580), Padded(right, 34, 20).sized(580), gap=0)
    return Padded(pages, 20, 14, _draw_book)


def _draw_book(canvas: Canvas, rect: FRect) -> None:
    canvas.halo(rect.move(0, 8), (0, 0, 0, 130), 18)
    canvas.box(rect, _COVER, 14, _COVER_EDGE, 2)
    pages = rect.inflate(-40, -28)
    for spread in (12, 6):
        canvas.box(pages.inflate(spread, 0).move(0, spread / 3), _PAGE_BENEATH, 6, _PAGE_EDGE, 1)
    canvas.box(pages, _PAGE, 6, _PAGE_EDGE, 1)
    for width in (44, 30, 18, 8, 2):
        fold = FRect(0, 0, width, pages.height).move_to(center=pages.center)
        canvas.box(fold, theme.faded(PAPER_INK, 90 if width == 2 else 9), 0)


def draw_tick(canvas: Canvas, centre: theme.Point, size: float) -> None:
    canvas.box(FRect(0, 0, size, size).move_to(center=centre), theme.GREEN, size / 2)
    canvas.icon("yes", centre, size * 0.62, theme.TEXT)


class InkList(ListBox):
    """Its rows are ruled, and the chosen one is marked as if with a highlighter."""

    def draw_row(self, canvas: Canvas, row: FRect, *, chosen: bool, hovered: bool) -> None:
        canvas.box(FRect(row.x, row.bottom + 1.5, row.width, 1), PAPER_RULE, 0)
        if chosen or hovered:
            canvas.box(row, _HIGHLIGHTER if chosen else _POINTED_AT, 6)

    def draw_focus(self, canvas: Canvas) -> None:
        with canvas.clipped(self.rect):
            canvas.box(self.row_rect(self.chosen), theme.CLEAR, 6, theme.INK, 2.5)


class InkTile(Tile):
    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.pointer:
            canvas.box(self.rect.inflate(8, 8), _HIGHLIGHTER, 10)
        self._paint(canvas, self.rect)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(9, 9), theme.CLEAR, 10, theme.INK, 2.5)


class PageButton(Button):
    """The one main button at the foot of a page."""

    height = 52

    def __init__(self, label: str, action: Callable[[], object]) -> None:
        super().__init__("solve", label, action, Kind.MAIN)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), theme.CLEAR, self.radius + 5, theme.INK, 2.5)


class DealtOut(Box):
    """Boxes in the shape of cards, in rows, as large as lets them all fit."""

    def __init__(self, cards: Sequence[Box]) -> None:
        self._cards = cards

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        gap, count = _BETWEEN_CARDS, len(self._cards)
        across = math.ceil((rect.width + gap) / (_LARGEST_CARD + gap))
        while True:
            width = (rect.width + gap) / across - gap
            height = width * CARD_HEIGHT
            if math.ceil(count / across) * (height + gap) - gap <= rect.height or across >= count:
                break
            across += 1
        parts = []
        for index, card in enumerate(self._cards):
            row, column = divmod(index, across)
            corner = rect.x + column * (width + gap), rect.y + row * (height + gap)
            parts += card.place(canvas, FRect(corner, (width, height)))
        return parts
