"""Asks for the computer to be passed on, while every hand is hidden."""

from collections.abc import Callable

from shithead.text import say

from ...keys import TABLE
from ...table import LiveTable, tool, top_bar
from ...toolkit import Commands, Screen, theme
from ...toolkit.labels import Label, Picture, sheet
from ...toolkit.layout import Box, Centred, Column, Layers, Row
from ...toolkit.widgets import Button, Kind
from ..rules.rules import RulesScreen

_DEAF_SECONDS = 0.6
"""The curtain ignores input this long, so that a spare click cannot show the next hand."""


class CurtainScreen(Screen):
    overlay, has_bar, key_group = True, True, TABLE
    first_focus = "lift"

    def __init__(
        self, live: LiveTable, seat: int, lifted: Callable[[], None], undo: Callable[[], None]
    ) -> None:
        self.display, self._mode = live.display, live.session.mode
        self._presenter = live.presenter
        self._seat, self._lifted, self._undo = seat, lifted, undo
        self._age = 0.0

    def layout(self) -> Box:
        display, match = self.display, self._mode.match
        table, portrait = display.table, display.portraits[self._seat]
        awake = self._age >= _DEAF_SECONDS
        lift = Button("lift", say("curtain.lift"), self._lift, Kind.MAIN, enabled=awake)
        call = Column(
            Label(say("curtain.heading", name=display.names[self._seat]), theme.HEADING),
            Row(Label(say("curtain.text"), colour=theme.SOFT).growing(), lift.sized(height=52)),
            gap=6,
        )
        face = Picture(lambda canvas, cell: portrait.draw(canvas, cell.center, 104)).sized(104)
        hanging = sheet(Row(face, call.growing(), gap=20), 22, 18).sized(660)
        tools = [
            tool("undo", self._take_back, shown=match.can_undo),
            tool("rules", self.navigator.link(RulesScreen, self._presenter.services, match.rules)),
            tool("home", self.back, icon="left"),
        ]
        return Layers(
            Centred(hanging, on=(table.pile[0], table.hand.centery - 6)),
            top_bar(table, self._presenter.title(), (), tools),
        )

    def commands(self) -> Commands:
        return {"undo": self._take_back}

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        return self.display.update(seconds) or before < _DEAF_SECONDS <= self._age

    def back(self) -> None:
        self.navigator.go_home()

    def _lift(self) -> None:
        self._lifted()
        self.navigator.close(self)

    def _take_back(self) -> None:
        if self._mode.match.can_undo:
            self._undo()
            self.navigator.close(self)
