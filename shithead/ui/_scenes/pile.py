"""Looking through the pile, all of which was played face up."""

import math

from pygame import FRect

from shithead._wording import say
from shithead.engine import View
from shithead.engine._words import counted

from .. import _theme as theme
from .._app import App
from .._art.card_faces import HEIGHT, Cut
from .._art.pack import Pack
from .._canvas import Canvas
from .._input import Input, Release
from .._scene import Scene
from .._widgets import Button, Kind, Widget
from .dialog import draw_sheet


class Pile(Scene):
    overlay = True
    first_focus = "close"

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app)
        self._cards = view.pile[::-1]
        self._pack = Pack(view.rules, app.settings)
        self._across = min(len(self._cards), 12 if len(self._cards) <= 48 else 18)
        self._pitch = min(88.0, 1100 / self._across)

    @property
    def _body(self) -> FRect:
        rows = math.ceil(len(self._cards) / self._across)
        size = (max(420, self._across * self._pitch), rows * self._pitch * HEIGHT + 146)
        return FRect((0, 0), size).move_to(center=self.screen.center)

    def widgets(self) -> list[Widget]:
        rect = FRect(0, 0, 180, 46).move_to(midbottom=self._body.midbottom)
        return [Button("close", rect, say("common.close"), self.back, Kind.MAIN)]

    def input(self, event: Input) -> None:
        self.back() if isinstance(event, Release) else super().input(event)

    def paint(self, canvas: Canvas) -> None:
        body, pitch = self._body, self._pitch
        draw_sheet(canvas, body.inflate(56, 48))
        canvas.text(say("pile.heading"), body.move_to(height=44), theme.HEADING, align="centre")
        about = say("pile.text", cards=counted(len(self._cards)))
        canvas.text(
            about, FRect(body.x, body.y + 44, body.width, 26), theme.BODY, theme.SOFT, "centre"
        )
        left = body.centerx - (self._across - 1) * pitch / 2
        for number, card in enumerate(self._cards):
            row, column = divmod(number, self._across)
            centre = (left + column * pitch, body.y + 84 + (row + 0.5) * pitch * HEIGHT)
            self._pack.draw(canvas, card, centre, pitch * 0.88, Cut.SIMPLE)
