"""Who made what, and the licences of everything that ships with the game."""

from shithead.text import say

from ...licences import notices
from ...toolkit import Page, theme
from ...toolkit.labels import Label, Paragraph, two_lines
from ...toolkit.layout import Box, Column, Padded, Row
from ...toolkit.widgets import ListBox, Reader


class CreditsScreen(Page):
    first_focus = "notices"

    def __init__(self) -> None:
        self._licences = notices()
        self._list = ListBox("notices", 54, self._row, self._show).showing(len(self._licences))
        self._show(0)

    def heading(self) -> str:
        return say("home.credits")

    def contents(self) -> Box:
        both = Row(self._list.growing(0.48), self._reader, gap=28)
        return Column(Paragraph(say("credits.text")), both.growing(), gap=20)

    def _show(self, index: int) -> None:
        # Line by line, since a licence may hold a table.
        lines = self._licences[index].text.expandtabs().splitlines()
        self._reader = Reader("licence").showing([(x, theme.SMALL, theme.SOFT, 0) for x in lines])

    def _row(self, index: int) -> Box:
        name, kind, _ = self._licences[index]
        return Padded(two_lines(Label(name, theme.LABEL), kind), 14, 3)
