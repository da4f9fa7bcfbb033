"""Hides every hand while the computer is passed from one person to the next."""

from collections.abc import Callable

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._input import Input, Key
from .._scene import Scene
from .._table.bar import IDLE_TOOLS, Tool, draw_bar, tool_buttons
from .._table.move_log import MoveLog
from .._table.play import LivePlay
from .._table.scenery import Scenery
from .._table.shortcuts import shortcut_of
from .._table.stage import Stage
from .._widgets import Button, Kind, Widget
from .dialog import draw_sheet
from .rules import RulesPage

_DEAF_SECONDS = 0.6
"""Or the last person's spare click or Enter would show them the next one's hand."""


class Curtain(Scene):
    """It has a stage of its own, which shows only what everyone at the table can see."""

    has_bar = True
    first_focus = "lift"

    def __init__(
        self,
        app: App,
        play: LivePlay,
        seat: int,
        title: tuple[str, str],
        lifted: Callable[[], None],
        undo: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.stage = Stage(play.match, app.canvas, app.settings, app.sounds)
        self.stage.show_to_the_room(play.match.round, seat)
        self._scenery, self._log = Scenery(self.stage), MoveLog()
        self._match, self._seat, self._title = play.match, seat, title
        self._lifted, self._undo = lifted, undo
        self._age = 0.0

    @property
    def _body(self) -> FRect:
        table = self.stage.table
        return FRect(0, 0, 560, 150).move_to(center=(table.pile[0], table.hand.centery - 6))

    def widgets(self) -> list[Widget]:
        body = self._body
        lift = FRect(body.x + 140, body.bottom - 56, body.width - 140, 56)
        tools = [
            Tool("undo", "undo", self._take_back, self._match.can_undo),
            *IDLE_TOOLS,
            Tool(
                "rules",
                "rules",
                lambda: self.app.open_scene(RulesPage(self.app, self._match.rules)),
            ),
            Tool("home", "left", self.back),
        ]
        return [
            Button(
                "lift",
                lift,
                say("curtain.lift"),
                self._lift,
                Kind.MAIN,
                enabled=self._age >= _DEAF_SECONDS,
            ),
            *tool_buttons(self.stage.table.bar, tools),
            self._log.follow(self.stage),
        ]

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        return self.stage.update(seconds) or before < _DEAF_SECONDS <= self._age

    def input(self, event: Input) -> None:
        if isinstance(event, Key) and not event.repeat and shortcut_of(event) == "undo":
            self._take_back()
        else:
            super().input(event)

    def back(self) -> None:
        self.app.go_home()

    def paint(self, canvas: Canvas) -> None:
        table, body = self.stage.table, self._body
        draw_bar(canvas, table.bar, *self._title)
        canvas.box(table.log, theme.GLASS, 14)
        self._scenery.draw_table(canvas)
        draw_sheet(canvas, body.inflate(48, 40), None)
        self.stage.portraits[self._seat].draw(canvas, (body.x + 58, body.centery), 116)
        line = FRect(body.x + 140, body.y, body.width - 140, 46)
        canvas.text(say("curtain.heading", name=self.stage.names[self._seat]), line, theme.HEADING)
        canvas.text(say("curtain.text"), line.move(0, 38), theme.BODY, theme.SOFT)

    def _lift(self) -> None:
        self._lifted()
        self.app.close_scene(self)

    def _take_back(self) -> None:
        if self._match.can_undo:
            self._undo()
            self.app.close_scene(self)
