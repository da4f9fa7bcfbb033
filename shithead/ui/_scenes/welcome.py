"""Shown once, on first launch: offers the tutorial and family mode."""

from pygame import FRect

from shithead._wording import say

from .. import _theme as theme
from .._canvas import Canvas
from .._scene import Scene
from .._widgets import Button, Kind, Switch, Widget, columns
from . import routes
from .dialog import draw_sheet


class Welcome(Scene):
    overlay = True
    first_focus = "teach"

    @property
    def _body(self) -> FRect:
        return FRect(0, 0, 580, 300).move_to(center=self.screen.center)

    def widgets(self) -> list[Widget]:
        body = self._body
        skip, teach = columns(FRect(body.x, body.bottom - 54, body.width, 54), 2)
        switch = FRect(body.x, body.y + 136, body.width, 44)
        return [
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
        about = FRect(body.x, body.y + 176, body.width - 90, 48)
        canvas.paragraph(say("welcome.family"), about, theme.SMALL, theme.SOFT)

    def update(self, seconds: float) -> bool:
        return self.app.scenes[0].update(seconds)

    def closed(self) -> None:
        self.app.settings.welcomed = True
        self.app.settings_changed()

    def _family(self, on: bool) -> None:
        self.app.settings.family_mode = on
        self.app.settings_changed()
