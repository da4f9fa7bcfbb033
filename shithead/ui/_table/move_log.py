"""What has happened this round, newest last."""

from typing import Self

from shithead._wording import say

from .. import _theme as theme
from .._widgets import Reader
from .._widgets.scrolling import Block
from .stage import Stage


class MoveLog(Reader):
    def __init__(self) -> None:
        super().__init__("log", from_end=True)
        self._story: list[list[str]] | None = None
        self._lines: list[Block] = []

    def follow(self, stage: Stage) -> Self:
        if (story := stage.story()) != self._story:
            self._story = story
            deal = [say("replay.deal", name=stage.names[stage.view.dealer])]
            self._lines = [
                (line, theme.SMALL, theme.TEXT if number == len(story) else theme.SOFT, 3)
                for number, lines in enumerate([deal, *story])
                for line in lines
            ]
        return self.place(stage.table.log.inflate(-20, -16).move(4, 0), self._lines)
