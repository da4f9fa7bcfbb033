"""Hides every hand while the computer is passed from one person to the next."""

from collections.abc import Callable

from shithead.match.internal import Mode
from shithead.storage.internal import Settings
from shithead.text import say

from ...art import CardPictures
from ...keys import TABLE
from ...table import MoveLog, TableDisplay, tool, top_bar
from ...toolkit import Canvas, Commands, Screen, Sounds, theme
from ...toolkit.labels import Label, Picture, sheet
from ...toolkit.layout import Box, Centred, Column, Layers, Row, space
from ...toolkit.widgets import Button, Kind

_DEAF_SECONDS = 0.6
"""Or the last person's spare click or Enter would show them the next one's hand."""


class CurtainScreen(Screen):
    """It has a display of its own, which shows only what everyone at the table can see."""

    has_bar, key_group = True, TABLE
    first_focus = "lift"

    def __init__(
        self,
        canvas: Canvas,
        settings: Settings,
        sounds: Sounds,
        pictures: CardPictures,
        mode: Mode,
        seat: int,
        lifted: Callable[[], None],
        undo: Callable[[], None],
    ) -> None:
        self.display = TableDisplay(mode.match, canvas, settings, sounds, pictures)
        self.display.show_to_the_room(mode.match.round, seat)
        self._mode, self._seat, self._lifted, self._undo = mode, seat, lifted, undo
        self._log = MoveLog()
        self._age = 0.0

    def layout(self) -> Box:
        display, match = self.display, self._mode.match
        table, portrait = display.table, display.portraits[self._seat]
        awake = self._age >= _DEAF_SECONDS
        lift = Button("lift", say("curtain.lift"), self._lift, Kind.MAIN, enabled=awake)
        call = Column(
            Label(say("curtain.heading", name=display.names[self._seat]), theme.HEADING),
            Label(say("curtain.text"), colour=theme.SOFT),
            space(12),
            lift.sized(height=56),
            gap=2,
        )
        face = Picture(lambda canvas, cell: portrait.draw(canvas, cell.center, 116)).sized(116)
        hanging = sheet(Row(face, call.growing(), gap=24), 24, 20).sized(608)
        tools = [
            tool("undo", self._take_back, enabled=match.can_undo),
            tool("redo", None),
            tool("hint", None),
            tool("rules", self.navigator.link("rules", rules=match.rules)),
            tool("home", self.back, icon="left"),
        ]
        return Layers(
            Centred(hanging, on=(table.pile[0], table.hand.centery - 6)),
            top_bar(table, self._mode.title(), (), tools),
            self._log.follow(display),
        )

    def commands(self) -> Commands:
        return {"undo": self._take_back}

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        return self.display.update(seconds) or before < _DEAF_SECONDS <= self._age

    def back(self) -> None:
        self.navigator.go_home()

    def paint(self, canvas: Canvas) -> None:
        self.display.draw_table(canvas)

    def _lift(self) -> None:
        self._lifted()
        self.navigator.close(self)

    def _take_back(self) -> None:
        if self._mode.match.can_undo:
            self._undo()
            self.navigator.close(self)
