"""The ceremony at the end of a round. A click or a key cuts it short."""

from collections.abc import Callable

from pygame import FRect

from shithead.match import Match
from shithead.text import say

from ...keys import TABLE
from ...services import Services
from ...table import LiveTable
from ...toolkit import Canvas, Screen, theme
from ...toolkit.input import Input, Key, Release

_SECONDS = 2.6


def verdict(match: Match) -> str:
    seat = match.round.state.shithead
    assert seat is not None
    if match.people == (seat,):
        return say("result.you_lose")
    return say("result.they_lose", name=match.names[seat])


class CrowningScreen(Screen):
    overlay = True

    def __init__(self, services: Services, live: LiveTable, then: Callable[[], None]) -> None:
        self._live, self._then = live, then
        self._age = 0.0
        live.display.crown_the_loser(at_once=services.settings.reduced_motion)
        services.sounds.play("crown")

    def update(self, seconds: float) -> bool:
        self._age += seconds
        self._live.display.update(seconds)
        if self._age >= _SECONDS:
            self.back()
        return True

    def handle(self, event: Input) -> None:
        if isinstance(event, Release) or (isinstance(event, Key) and not event.repeat):
            self.back()
            if isinstance(event, Key):
                undo = {
                    name: deed
                    for name, deed in self.navigator.top.commands().items()
                    if name == "undo"
                }
                self.navigator.keymap.obey(event, TABLE, undo)

    def back(self) -> None:
        super().back()
        self._then()

    def paint(self, canvas: Canvas) -> None:
        display, words = self._live.display, verdict(self._live.match)
        alpha = display.crowning.shine if display.crowning else 0
        width = min(canvas.rect.width - 60, canvas.width_of(words, theme.PROCLAMATION) + 90)
        banner = FRect(0, 0, width, 104).move_to(center=display.table.pile)
        canvas.halo(banner, (0, 0, 0, 150), 22, alpha)
        canvas.box(banner, theme.RED, 14, theme.GOLD, 4, alpha)
        canvas.text(words, banner.inflate(-50, 0), theme.PROCLAMATION, align="centre", alpha=alpha)
