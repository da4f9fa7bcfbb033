"""The menu over a round in play. Nothing moves while it is up."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead._wording import say
from shithead.engine import Concede

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._input import Input, Key
from .._scene import Scene
from .._table.play import LivePlay
from .._table.shortcuts import shortcut_of
from .._widgets import Button, Kind, Widget, columns
from . import tally
from .dialog import Answer, Dialog, cancel, draw_sheet
from .replay import Replay
from .rules import RulesPage
from .saving import ask_for_title, export
from .settings import Settings


class Pause(Scene):
    overlay = True
    first_focus = "resume"

    def __init__(self, app: App, play: LivePlay) -> None:
        super().__init__(app)
        self._play = play

    @property
    def _body(self) -> FRect:
        width = max(500, 88 * len(self._play.match.players))
        return FRect(0, 0, width, 520).move_to(center=self.screen.center)

    def widgets(self) -> list[Widget]:
        app, play, body = self.app, self._play, self._body
        match = play.match
        deeds: dict[str, Callable[[], None]] = {
            "rules": lambda: app.open_scene(RulesPage(app, match.rules)),
            "settings": lambda: app.open_scene(Settings(app)),
            "save": partial(ask_for_title, app, match, play.sitting.save),
            "export": partial(export, app, match),
            "replay": lambda: app.open_scene(Replay(app, match, seated=play.seat)),
            "concede": self._confirm_conceding,
        }
        row = FRect(body.x, body.y + 198, body.width, 54)
        cells = [
            cell
            for n in range(3)
            for cell in columns(row.move(0, 68 + 58 * n).move_to(height=46), 2)
        ]
        can_concede = play.seat in match.people and not play.view.why_not(Concede(play.seat))
        home = FRect(body.x, body.bottom - 78, body.width, 46)
        return [
            Button("resume", row, say("pause.resume"), self.back, Kind.MAIN),
            *(
                Button(
                    name, cell, say(f"pause.{name}"), deed, enabled=name != "concede" or can_concede
                )
                for (name, deed), cell in zip(deeds.items(), cells, strict=True)
            ),
            Button("home", home, say("pause.home"), app.go_home),
        ]

    def input(self, event: Input) -> None:
        if isinstance(event, Key) and shortcut_of(event) == "save":
            ask_for_title(self.app, self._play.match, self._play.sitting.save)
        else:
            super().input(event)

    def paint(self, canvas: Canvas) -> None:
        body = self._body
        draw_sheet(canvas, body.inflate(64, 48))
        canvas.text(say("pause.heading"), body.move_to(height=44), theme.HEADING, align="centre")
        caption = FRect(body.x, body.y + 46, body.width, 24)
        canvas.text(say("result.tally"), caption, theme.SMALL, theme.SOFT, "centre")
        room = FRect(body.x, body.y + 78, body.width, tally.HEIGHT)
        tally.draw_tally(canvas, self._play.match, self._play.stage.portraits, room)
        if self.app.autosave.problem is None:
            foot = FRect(body.x, body.bottom - 22, body.width, 24)
            canvas.text(say("pause.saved"), foot, theme.SMALL, theme.SOFT, "centre")

    def _confirm_conceding(self) -> None:
        def concede() -> None:
            self.back()
            self._play.commit(Concede(self._play.seat))

        answers = [Answer("concede", say("pause.concede"), concede, Kind.DANGER), cancel()]
        self.app.open_scene(
            Dialog(self.app, say("pause.concede_heading"), say("pause.concede_text"), answers)
        )
