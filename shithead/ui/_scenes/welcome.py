"""Shown once, on first launch: offers the tutorial and family mode."""

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._scene import Scene
from .._widgets import Button, Kind, Switch, TextField, Widget, columns
from . import routes
from .dialog import draw_sheet
from .face_button import face_button


class Welcome(Scene):
    overlay = True
    first_focus = "teach"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        hint = say("new_game.default_name")
        self._name = TextField("name", app.settings.name, hint=hint, change=self._rename)

    @property
    def _body(self) -> FRect:
        return FRect(0, 0, 580, 366).move_to(center=self.screen.center)

    def widgets(self) -> list[Widget]:
        body = self._body
        skip, teach = columns(FRect(body.x, body.bottom - 54, body.width, 54), 2)
        switch = FRect(body.x, body.y + 202, body.width, 44)
        name = FRect(body.right - 280, body.y + 140, 280, 44)
        return [
            face_button(self.app, 0, name.move(-54, 0).move_to(width=44)),
            self._name.place(name),
            Switch(
                "family",
                switch,
                say("settings.family_mode"),
                self.app.settings.family_mode,
                self._family,
            ),
            Button("skip", skip, say("welcome.skip"), self.back),
            Button("teach", teach, say("welcome.teach"), lambda: routes.teach(self.app), Kind.MAIN),
        ]

    def paint(self, canvas: Canvas) -> None:
        body = self._body
        draw_sheet(canvas, body.inflate(72, 64), 0.4)
        canvas.text(say("welcome.heading"), body.move_to(height=48), theme.HEADING)
        canvas.paragraph(
            say("welcome.text"), FRect(body.x, body.y + 60, body.width, 76), colour=theme.SOFT
        )
        canvas.text(say("welcome.you"), FRect(body.x, body.y + 140, 230, 44), theme.LABEL)
        about = FRect(body.x, body.y + 242, body.width - 90, 48)
        canvas.paragraph(say("welcome.family"), about, theme.SMALL, theme.SOFT)

    def update(self, seconds: float) -> bool:
        return self.app.scenes[0].update(seconds)

    def closed(self) -> None:
        self.app.settings.welcomed = True
        self.app.settings_changed()

    def _rename(self, name: str) -> None:
        self.app.settings.name = name

    def _family(self, on: bool) -> None:
        self.app.settings.family_mode = on
        self.app.settings_changed()
