"""Choosing who sits in one chair."""

from collections.abc import Callable
from functools import partial

from shithead.text import say

from ...services import Services
from ...toolkit.labels import aside
from ...toolkit.layout import Box, Column, Row
from ...toolkit.widgets import Button, Tile
from ..shared import ProgressPage, all_regulars, regular_card


class ChooseRegularScreen(ProgressPage):
    """`choose` is given a regular, or None for just a level."""

    def __init__(
        self, services: Services, now: str, choose: Callable[[str | None], object]
    ) -> None:
        super().__init__(services)
        self._now, self._choose, self.first_focus = now, choose, f"regular {now}"

    def heading(self) -> str:
        return say("regulars.heading")

    def page(self) -> Box:
        anyone = Button("anyone", say("regulars.anyone"), partial(self._take, None))
        foot = Row(aside(say("regulars.about")).growing(), anyone)
        return Column(all_regulars(self._tile), foot.sized(height=46))

    def _tile(self, name: str) -> Box:
        card = regular_card(name, self.progress.rivalries[name])
        return Tile(
            f"regular {name}", card.show, partial(self._take, name), chosen=name == self._now
        )

    def _take(self, name: str | None) -> None:
        self._choose(name)
        self.back()
