"""Choosing the place and the card back. Some are brought home from the Trail."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.match import trail
from shithead.text import place_name, say

from ...art import BACKS, FELTS, Back, Place, all_places, draw_postcard, place_of
from ...services import Services
from ...toolkit import Canvas, theme
from ...toolkit.labels import caption
from ...toolkit.layout import Box, Column, Grid, Row, even_row
from ...toolkit.widgets import Tile
from ..shared import ProgressPage

_NAME = 30


class LooksScreen(ProgressPage):
    def __init__(self, services: Services) -> None:
        settings = services.settings
        super().__init__(services)
        self._settings, self._pictures = settings, services.pictures
        self.first_focus = f"place {settings.place}" if settings.place else f"felt {settings.felt}"

    def heading(self) -> str:
        return say("settings.looks")

    def page(self) -> Box:
        felts = Column(caption(say("settings.felts")), *map(self._felt, FELTS), gap=6)
        backs = Column(
            caption(say("settings.back")), even_row(*map(self._back, BACKS)).growing(), gap=6
        )
        return Column(
            caption(say("settings.felt")),
            Grid(list(map(self._place, all_places().values())), 4).growing(),
            Row(backs.growing(), felts.sized(200), gap=24).sized(height=190),
            gap=8,
        )

    def _place(self, place: Place) -> Box:
        def paint(canvas: Canvas, cell: FRect) -> None:
            picture = FRect(cell.x + 6, cell.y + 6, cell.width - 12, cell.height - _NAME - 8)
            draw_postcard(canvas, place, picture)
            if locked:
                canvas.box(picture, theme.faded(theme.SHEET, 170), 0)
                canvas.icon("lock", picture.center, 34, theme.SOFT)
            _paint_name(canvas, cell, place_name(place.name))

        chosen = place == place_of(self._settings)
        locked = not (chosen or self.progress.passport.has_place(place.name))
        why = say("settings.place_locked", place=place_name(place.name)) if locked else ""
        return self._tile("place", place.name, paint, chosen, why)

    def _back(self, back: str) -> Box:
        def paint(canvas: Canvas, cell: FRect) -> None:
            middle = cell.centerx, cell.centery - _NAME / 2 + 2
            canvas.stamp(self._pictures.picture(Back(back), 82), middle, 70 if locked else 255)
            if locked:
                canvas.icon("lock", middle, 30, theme.SOFT)
            stamps = say("trail.stamps", count=trail().backs.get(back, 0))
            _paint_name(canvas, cell, stamps if locked else say(f"back.{back}"))

        chosen = back == self._settings.back
        locked = not (chosen or self.progress.passport.has_back(back))
        why = say("settings.back_locked", count=trail().backs.get(back, 0)) if locked else ""
        return self._tile("back", back, paint, chosen, why)

    def _felt(self, felt: str) -> Box:
        def paint(canvas: Canvas, cell: FRect) -> None:
            canvas.box(cell.inflate(-12, -12), FELTS[felt][0], 8)
            canvas.text(say(f"settings.{felt}"), cell.inflate(-16, 0), theme.LABEL, align="centre")

        return self._tile("felt", felt, paint, felt == place_of(self._settings).name).growing()

    def _tile(
        self,
        kind: str,
        value: str,
        paint: Callable[[Canvas, FRect], None],
        chosen: bool,
        why_not: str = "",
    ) -> Box:
        def choose() -> None:
            setattr(self._settings, kind, value)
            if kind == "felt":
                self._settings.place = ""

        action = partial(self.navigator.flash, why_not) if why_not else choose
        return Tile(f"{kind} {value}", paint, action, chosen=chosen, note=why_not)


def _paint_name(canvas: Canvas, cell: FRect, name: str) -> None:
    line = FRect(cell.x + 4, cell.bottom - _NAME - 2, cell.width - 8, _NAME)
    canvas.text(name, line, theme.LABEL, align="centre")
