"""The ceremony at the end of a round. A click or a key cuts it short."""

from collections.abc import Callable

from pygame import FRect

from ...keys import TABLE
from ...services import Services
from ...table import LiveTable
from ...toolkit import Canvas, Screen, theme
from ...toolkit.input import Input, Key, Release
from ..shared import who_lost

_SECONDS = 2.6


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
            # A player who reaches for undo must not have to press it a second time.
            if isinstance(event, Key) and (undo := self.navigator.top.commands().get("undo")):
                self.navigator.keymap.obey(event, TABLE, {"undo": undo})

    def back(self) -> None:
        super().back()
        self._then()

    def paint(self, canvas: Canvas) -> None:
        display, words = self._live.display, who_lost(self._live.match)
        alpha = display.crowning.shine if display.crowning else 0
        width = min(canvas.rect.width - 60, canvas.width_of(words, theme.PROCLAMATION) + 90)
        banner = FRect(0, 0, width, 104).move_to(center=display.table.pile)
        canvas.halo(banner, (0, 0, 0, 150), 22, alpha)
        canvas.box(banner, theme.RED, 14, theme.GOLD, 4, alpha)
        canvas.text(words, banner.inflate(-50, 0), theme.PROCLAMATION, align="centre", alpha=alpha)
