"""The map of the Trail, and what awaits at the chosen stop."""

from functools import partial

from pygame import FRect

from shithead.engine import PRESETS
from shithead.match import THROUGH, Passport, TrailMode, trail
from shithead.storage import Where
from shithead.text import place_name, regulars_name, rules_name, say

from ...services import Services
from ...toolkit import Canvas, shapes, theme
from ...toolkit.labels import Label, Paragraph, Picture, aside, panel
from ...toolkit.layout import Box, Centred, Column, Layers, Row, even_row, space
from ...toolkit.widgets import Button, Kind, Look, Tile
from ..files.opening import resume
from ..shared import ProgressPage, face_of, players_for
from .passport import PassportScreen, StampedScreen
from .stamps import stamp_picture, stamp_words, stamps_at

_MAP = (720, 628)
_MARKER = 56


class _Marker(Tile):
    rounded = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.chosen or look.pointer:
            canvas.box(
                self.rect.inflate(14, 14),
                theme.GOLD if self.chosen else theme.PAPER,
                40,
                theme.INK,
                2,
            )
        self._paint(canvas, self.rect)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(24, 24), theme.CLEAR, 44, theme.INK, 3)


class TrailScreen(ProgressPage):
    """`just_played` is the stop at which a go has just ended."""

    first_focus = "sit"

    def __init__(self, services: Services, just_played: str = "") -> None:
        super().__init__(services)
        self._settings, self._just_played = services.settings, just_played
        self.chosen = ""

    @property
    def backdrop(self) -> str:
        return self.chosen if self.chosen in self.progress.passport.open_stops else ""

    def heading(self) -> str:
        return say("home.trail")

    def read(self) -> None:
        super().read()
        played, self._just_played, progress = self._just_played, "", self.progress
        going = filter(self._unfinished_at, progress.passport.open_stops)
        self.chosen = self.chosen or next(going, progress.passport.open_stops[-1])
        before = Passport(self._settings.stamps_seen)
        new = {
            place: progress.passport.stamps[place] - seen for place, seen in before.stamps.items()
        }
        if played and THROUGH not in new[played]:
            self.chosen = played
        if places := [place for place in new if new[place]]:
            self._settings.stamps_seen = {
                place: sorted(stamps)
                for place, stamps in progress.passport.stamps.items()
                if stamps
            }
            self.navigator.open(StampedScreen(self.services, places[-1], before, progress.passport))

    def corner(self) -> Box:
        label = say(
            "trail.passport_count",
            count=self.progress.passport.stamp_count,
            of=3 * len(trail().stops),
        )
        return Button(
            "passport", label, self.navigator.link(PassportScreen, self.services), Kind.ON_FELT
        )

    def page(self) -> Box:
        return Row(_Map(self).sized(*_MAP), self._about_the_stop().growing(), gap=24)

    def marker(self, number: int, place: str) -> Tile:
        stamps, is_open = (
            self.progress.passport.stamps[place],
            place in self.progress.passport.open_stops,
        )

        def paint(canvas: Canvas, cell: FRect) -> None:
            fill = theme.GREEN if THROUGH in stamps else theme.RED if is_open else theme.SLATE
            canvas.box(cell, fill, 28, theme.PAPER, 3)
            if is_open:
                canvas.text(str(number), cell, theme.HEADING, align="centre")
            else:
                canvas.icon("lock", cell.center, 24, theme.SOFT)
            if THROUGH in stamps:  # Green and red look alike to many players.
                disc = FRect(0, 0, 24, 24).move_to(center=(cell.right - 5, cell.top + 7))
                canvas.box(disc, theme.PAPER, 12, theme.INK, 1.5)
                canvas.icon("yes", disc.center, 14, theme.INK)
            name = Label(place_name(place), theme.TAG, align="centre")
            stars = (
                Picture(partial(_paint_star, each in stamps)).sized(15, 15)
                for each in stamps_at(place)
            )
            label = Column(name, Row(space(), *stars, space(), gap=2) if is_open else None, gap=-1)
            below = cell.centerx, cell.bottom + (27 if is_open else 19)
            Centred(panel(label, 9, 2, theme.SHEET, 9), on=below).show(canvas, canvas.rect)

        note = say("trail.stamps", count=len(stamps)) if is_open else say("trail.locked")
        choose = partial(setattr, self, "chosen", place)
        return _Marker(f"stop {place}", paint, choose, chosen=place == self.chosen, note=note)

    def _about_the_stop(self) -> Box:
        place, stop, progress = self.chosen, trail().stops[self.chosen], self.progress
        people = (
            Column(
                face_of(name, 64), Label(regulars_name(name), theme.SMALL, align="centre"), gap=0
            )
            for name in stop.regulars
        )
        if place in progress.passport.open_stops:
            label = "trail.again" if progress.passport.stamps[place] else "trail.sit"
            if self._unfinished_at(place):
                label = "trail.go_on"
            foot: Box = Button("sit", say(label), self._sit_down, Kind.MAIN)
        else:
            before = list(trail().stops)[list(trail().stops).index(place) - 1]
            foot = aside(say("trail.opens_after", place=place_name(before)), theme.GOLD, "centre")
        named = say("trail.rules", rules=rules_name(PRESETS[stop.rules].name))
        rules = Label(named, theme.SMALL, theme.SOFT)
        stamps = (self._stamp_row(each) for each in stamps_at(place))
        return Column(
            Column(Label(place_name(place), theme.HEADING), rules, gap=-4),
            Paragraph(say(f"stop.{place}.story"), theme.BODY).growing(),
            even_row(*people).sized(height=90),
            panel(Column(*stamps, gap=2), 10, 8, theme.PAPER, 14),
            aside(say("trail.feats_about")).sized(height=44),
            foot.sized(height=54),
            gap=8,
        )

    def _stamp_row(self, stamp: str) -> Box:
        earned = stamp in self.progress.passport.stamps[self.chosen]
        name, terms = stamp_words(self.chosen, stamp)
        heading = Label(say("trail.earned", name=name) if earned else name, theme.LABEL, theme.INK)
        lines = Column(space(), heading, aside(terms, theme.SLATE), space(), gap=-1)
        picture = stamp_picture(self.chosen, stamp, earned)
        return Row(picture.sized(66), lines.growing(), gap=10).sized(height=72)

    def _unfinished_at(self, place: str) -> Where | None:
        """A deleted go is not taken up again, since another go is a new deal anyway."""
        going = self.progress.unfinished.get(TrailMode.saved_as(place))
        return None if going is None or going.deleted else going

    def _sit_down(self) -> None:
        if going := self._unfinished_at(self.chosen):
            resume(self.services, going)
        else:
            mode = TrailMode.at(self.chosen, players_for(self._settings)[0])
            self.services.open_table(mode, deal=True)


class _Map(Box):
    def __init__(self, screen: TrailScreen) -> None:
        self._screen = screen

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        markers = (
            (
                FRect(0, 0, _MARKER, _MARKER).move_to(center=stop.on_map).move(rect.topleft),
                self._screen.marker(number, place),
            )
            for number, (place, stop) in enumerate(trail().stops.items(), 1)
        )
        return super().place(canvas, rect) + Layers(*markers).place(canvas, rect)

    def paint(self, canvas: Canvas) -> None:
        canvas.artwork("map", shapes("trail/map"), _MAP, self.rect)


def _paint_star(earned: bool, canvas: Canvas, cell: FRect) -> None:
    canvas.icon("star", cell.center, 14, theme.GOLD if earned else theme.SLATE)
