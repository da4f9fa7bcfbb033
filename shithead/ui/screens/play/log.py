"""All that has happened this round, newest last."""

from shithead.text import say

from ...table import TableDisplay
from ...toolkit import Screen, theme
from ...toolkit.labels import Label, sheet
from ...toolkit.layout import Box, Centred, Column
from ...toolkit.widgets import Button, Kind, Reader


class LogScreen(Screen):
    overlay, veil = True, 0.45
    first_focus = "log"

    def __init__(self, display: TableDisplay) -> None:
        story = display.story()
        deal = display.told(-1) if len(story) == display.shown.told else []
        lines = [line for told in (deal, *story) for line in told]
        self._reader = Reader("log", from_end=True).showing(
            [(line, theme.BODY, theme.TEXT, 4) for line in lines]
        )

    def layout(self) -> Box:
        body = Column(
            Label(say("log.heading"), theme.HEADING, align="centre"),
            self._reader.sized(620, 480),
            Button("close", say("common.close"), self.back, Kind.MAIN).sized(180),
        )
        return Centred(sheet(body))
