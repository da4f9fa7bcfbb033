"""What has happened this round, newest last."""

from pygame import FRect

from ...toolkit import theme
from ...toolkit.labels import panel
from ...toolkit.layout import Box
from ...toolkit.widgets import Block, Reader
from .table_display import TableDisplay


class MoveLog(Reader):
    def __init__(self) -> None:
        super().__init__("log", from_end=True)
        self._story: list[list[str]] | None = None
        self._lines: list[Block] = []

    def follow(self, display: TableDisplay) -> tuple[FRect, Box]:
        if (story := display.story()) != self._story:
            self._story = story
            deal = display.told(-1) if len(story) == display.shown.told else []
            self._lines = [
                (line, theme.SMALL, theme.TEXT if number == len(story) else theme.SOFT, 3)
                for number, lines in enumerate([deal, *story])
                for line in lines
            ]
        return display.table.log, panel(self.showing(self._lines), 10, 8, theme.GLASS, 14)
