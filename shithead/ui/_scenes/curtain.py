"""Hides the table while the computer is handed from one person to the next."""

from collections.abc import Callable

from pygame import FRect

from shithead._wording import say
from shithead.engine import redact
from shithead.match._story import Narrator

from .. import _theme as theme
from .._app import App
from .._art.people import draw_portrait
from .._canvas import Canvas
from .._scene import Scene
from .._table.play import LivePlay
from .._widgets import Button, Kind, Widget

_DEAF_SECONDS = 0.6
_NEWS = 4
"""How many of the last moves to tell."""


class Curtain(Scene):
    def __init__(self, app: App, play: LivePlay, seat: int, lifted: Callable[[], None]) -> None:
        super().__init__(app)
        self._play, self._seat, self._lifted = play, seat, lifted
        self._age = 0.0
        played = play.match.round
        narrator, nobody = Narrator(play.match.names), -1
        self._news = [
            ". ".join(narrator.tell(redact(event, nobody) for event in played.events_of(index)))
            for index in range(max(0, played.cursor - _NEWS), played.cursor)
        ]

    def widgets(self) -> list[Widget]:
        rect = FRect(0, 0, 340, 58).move_to(center=self.screen.center).move(0, 130)
        home = rect.inflate(-140, -14).move(0, 70)
        return [
            Button("lift", rect, say("curtain.lift"), self._lift, Kind.MAIN),
            Button("home", home, say("result.home"), self.back, Kind.ON_FELT),
        ]

    def update(self, seconds: float) -> bool:
        # Not at once, or the last person's spare Enter would show them this one's hand.
        before, self._age = self._age, self._age + seconds
        if due := before < _DEAF_SECONDS <= self._age:
            self.controls.focus = self.controls.focus or "lift"
        return due

    def back(self) -> None:
        self.app.go_home()

    def paint(self, canvas: Canvas) -> None:
        canvas.veil(0.6)
        x, y = self.screen.center
        name = self._play.match.names[self._seat]
        draw_portrait(canvas, (x, y - 120), 120, name, seat=self._seat, bot=False)
        line = FRect(x - 560, y - 50, 1120, 50)
        canvas.text(say("curtain.heading", name=name), line, theme.HEADING, align="centre")
        canvas.text(say("curtain.text"), line.move(0, 48), theme.BODY, theme.SOFT, "centre")
        for number, news in enumerate(reversed(self._news)):
            canvas.text(news, line.move(0, -200 - 28 * number), theme.BODY, theme.SOFT, "centre")

    def _lift(self) -> None:
        self._lifted()
        self.app.close_scene(self)
