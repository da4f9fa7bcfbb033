"""Who made what, and the licences of everything that ships with the game."""

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._licences import notices
from .._widgets import Reader, Rows, Widget
from .._widgets.scrolling import Block
from .page import Page

_LIST = 360


class Credits(Page):
    first_focus = "notices"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._notices = notices()
        self._rows = Rows("notices", 54, self._paint_row, self._show)
        self._show(0)

    def heading(self) -> str:
        return say("home.credits")

    def contents(self, body: FRect) -> list[Widget]:
        below = FRect(body.x, body.y + 70, body.width, body.height - 70)
        words = below.move_to(width=below.width - _LIST - 28, right=below.right)
        return [
            self._rows.place(below.move_to(width=_LIST), len(self._notices)),
            self._reader.place(words, self._blocks),
        ]

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(say("credits.text"), body.move_to(height=60))

    def _show(self, index: int) -> None:
        self._reader = Reader("licence")
        # Line by line, since a licence may hold a table.
        lines = self._notices[index].text.expandtabs().splitlines()
        self._blocks: list[Block] = [(line, theme.SMALL, theme.SOFT, 0) for line in lines]

    def _paint_row(self, canvas: Canvas, row: FRect, index: int) -> None:
        notice, line = self._notices[index], FRect(row.x + 14, row.y + 4, row.width - 28, 22)
        canvas.text(notice.name, line, theme.LABEL)
        canvas.text(notice.licence, line.move(0, 21), theme.SMALL, theme.SOFT)
