"""Every stamp there is, and the moment when new ones are struck."""

from functools import partial

from pygame import FRect

from shithead.match import THROUGH, Passport, trail
from shithead.text import place_name, say

from ...art import Back
from ...services import Services
from ...toolkit import Canvas, Screen, ease, theme
from ...toolkit.labels import Label, Paragraph, Picture, aside, panel, sheet
from ...toolkit.layout import Box, Centred, Column, Grid, Row, even_row
from ...toolkit.widgets import Button, Kind
from ..settings.looks import LooksScreen
from ..shared import ProgressPage
from .stamps import draw_stamp, stamp_picture, stamp_words, stamps_at

_FALL, _BETWEEN = 0.18, 0.55
"""The seconds that a stamp takes to fall, and the seconds between two stamps."""


class PassportScreen(ProgressPage):
    first_focus = "back"

    def heading(self) -> str:
        return say("trail.passport")

    def page(self) -> Box:
        count = self.progress.passport.stamp_count
        wanted = min((each for each in trail().backs.values() if each > count), default=None)
        foot = (
            say("trail.all_backs")
            if wanted is None
            else say("trail.next_back", count=wanted - count)
        )
        looks = Button(
            "looks", say("settings.looks"), self.navigator.link(LooksScreen, self.services)
        )
        return Column(
            Grid(list(map(self._leaf, trail().stops)), 4, gap=8).growing(),
            Row(aside(foot, theme.TEXT).growing(), looks).sized(height=46),
        )

    def _leaf(self, place: str) -> Box:
        def stamp(name: str) -> Box:
            return stamp_picture(place, name, name in self.progress.passport.stamps[place])

        feats = (
            Column(
                stamp(name).growing(),
                Label(stamp_words(place, name)[0], theme.TINY, theme.SLATE, "centre"),
                gap=0,
            )
            for name in stamps_at(place)[1:]
        )
        body = Column(
            Label(place_name(place), theme.LARGE, theme.INK, "centre"),
            stamp(THROUGH).growing(1.4),
            even_row(*feats, gap=4).growing(),
            gap=0,
        )
        return panel(body, 10, 8, theme.PAPER, 12)


class StampedScreen(Screen):
    overlay, veil = True, 0.45
    first_focus = "ok"

    def __init__(self, services: Services, place: str, before: Passport, after: Passport) -> None:
        self._sounds, self._pictures, self._place = services.sounds, services.pictures, place
        new = after.stamps[place] - before.stamps[place]
        self.stamps = [each for each in stamps_at(place) if each in new]
        self._backs = [b for b in trail().backs if after.has_back(b) and not before.has_back(b)]
        self._news = [say("trail.new_back") for _ in self._backs[:1]]
        if after.has_place(place) and not before.has_place(place):
            self._news.insert(0, say("trail.new_place", place=place_name(place)))
        if after.open_stops != before.open_stops:
            self._news.insert(0, say("trail.new_stop", place=place_name(after.open_stops[-1])))
        elif THROUGH in new and place == list(trail().stops)[-1]:
            self._news.insert(0, say("trail.finished"))
        self._age, self._still = 0.0, services.settings.reduced_motion

    def layout(self) -> Box:
        stamps = (
            Column(
                Picture(partial(self._paint_stamp, number)).sized(height=170),
                Label(stamp_words(self._place, stamp)[0], theme.LABEL, theme.INK, "centre"),
                gap=0,
            )
            for number, stamp in enumerate(self.stamps)
        )
        backs = (Picture(partial(self._paint_back, back)).sized(70, 96) for back in self._backs)
        news = Paragraph(" ".join(self._news), align="left" if self._backs else "centre")
        body = Column(
            Label(say("trail.stamped", count=len(self.stamps)), theme.HEADING, align="centre"),
            panel(even_row(*stamps), 16, 16, theme.PAPER, 14),
            Row(*backs, news.growing()) if self._news else None,
            Button("ok", say("trail.onward"), self.back, Kind.MAIN).sized(240, 52),
        )
        return Centred(sheet(body).sized(680))

    def update(self, seconds: float) -> bool:
        before, self._age = self._struck, self._age + seconds
        if self._struck > before:
            self._sounds.play("slam")
        return before < len(self.stamps)

    @property
    def _struck(self) -> int:
        return min(len(self.stamps), int(self._age / _BETWEEN))

    def _paint_stamp(self, number: int, canvas: Canvas, cell: FRect) -> None:
        to_go = 0 if self._still else (number + 1) * _BETWEEN - self._age
        if to_go < _FALL:
            rect = cell.scale_by(1 + round(ease(max(0, to_go) / _FALL), 1) * 0.8)
            draw_stamp(self._place, self.stamps[number], True, canvas, rect)

    def _paint_back(self, back: str, canvas: Canvas, cell: FRect) -> None:
        canvas.stamp(self._pictures.picture(Back(back), 64), cell.center)
