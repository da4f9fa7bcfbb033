"""The first screen."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from shithead import __version__
from shithead.engine import parse_card
from shithead.match import today
from shithead.storage import Entry
from shithead.text import night_name, rules_name, say

from ...art import PROP_BOX, Figure, Mood, Pack, Portrait, Sitting, Stage, place_of
from ...services import Services
from ...toolkit import Canvas, Commands, Screen, ease, for_this_keyboard, theme
from ...toolkit.labels import Label, Paragraph, Picture, panel
from ...toolkit.layout import Box, Centred, Column, Grid, Layers, Padded, Row, even_row, space
from ...toolkit.widgets import Button, Kind
from ..files.choosing import choose_file
from ..files.opening import open_kept
from ..shared import chosen_rules, deal
from . import pages
from .mode_label import mode_label

_FAN = tuple(map(parse_card, ("2C", "JH", "QS", "KD", "TS")))
_FAN_SECONDS = 0.7
_MODES = (
    ("trail", pages.trail, "finish"),
    ("daily", pages.daily, "star"),
    ("puzzles", pages.puzzles, "hint"),
)
"""Each mode's button: its name, its page and its icon."""
_PAGES = (
    ("library", pages.library),
    ("statistics", pages.statistics),
    ("house_rules", pages.house_rules),
    ("how_to_play", pages.how_to_play),
    ("settings", pages.settings),
)


class HomeScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._services, self._settings = services, services.settings
        self._age = 0.0
        self._today = today()

    def shown(self) -> None:
        self._latest = self._services.library.latest()
        self._rules = chosen_rules(self._settings, self._services.house_rules)
        self.controls.focus = "continue" if self._latest else "play"

    def layout(self) -> Box:
        quit_game = Button("quit", say("home.quit"), self._services.quit_game, Kind.ON_FELT)
        corner = (
            button.sized(height=38) for button in (self._link("credits", pages.credits), quit_game)
        )
        version = say("home.version", version=__version__)
        foot = [
            _pill(text, theme.SMALL, theme.SOFT)
            for text in (say(for_this_keyboard("home.keys")), version)
        ]
        edges = Column(
            Row(space(), *corner, gap=8),
            space(),
            Row(None if self.navigator.by_pad else foot[0], space(), foot[1]),
        )
        stage = Stage(self.navigator.canvas.rect.size)
        x, y = stage.mat.center
        go_in = partial(pages.night, self._services)
        night = Button("night", night_name(), go_in, Kind.ON_FELT, icon="cup")
        ways = [night, *(self._link(*each) for each in _MODES)]
        modes = Grid([each.sized(height=52) for each in ways], len(ways), gap=10)
        others = even_row(*(self._link(*page).sized(height=40) for page in _PAGES), gap=8)
        tagline = _pill(say("home.tagline"), theme.LARGE, theme.GOLD_LIT)
        return Layers(
            Centred(Picture(_paint_title).sized(620, 110), on=(x, stage.apex - 104)),
            Centred(tagline, on=(x, stage.apex + 46)),
            Centred(self._menu(), on=(x, y + 2)),
            Centred(modes.sized(920, 52), on=(x, y + 134)),
            Centred(others.sized(860), on=(x, y + 192)),
            Padded(edges, 18, 14),
        )

    def paint(self, canvas: Canvas) -> None:
        stage = Stage(canvas.rect.size)
        pack, place = (
            Pack(self._rules, self._settings, self._services.pictures),
            place_of(self._settings),
        )
        for side, way, face, mood in (
            ("left", -1, "mira", Mood.CALM),
            ("right", 1, "otto", Mood.GLOATING),
        ):
            x = stage.mat.centerx + way * (stage.area.width / 4 + 120)
            chair = Sitting(x, stage.edge(x), round(stage.slope(x), 2), 1.9)
            figure = Figure(Portrait(face, theme.SHEET), chair, mood, look=-way)
            figure.draw(canvas)
            for step in (-1, 0, 1):
                pack.draw(canvas, None, (x + 12 * step, chair.edge - 38), 44, angle=8 * step)
            figure.draw_hands(canvas)
            if prop := place.prop(side):
                canvas.artwork(
                    (place, side),
                    prop,
                    PROP_BOX,
                    FRect((0, 0), PROP_BOX).move_to(center=(x + 20 * way, chair.edge + 130)),
                )
        spread = ease(self._age / _FAN_SECONDS)
        for number, card in enumerate(_FAN):
            angle = (number - 2) * 8 * spread
            x, y = Vector2(0, -560).rotate(angle) + stage.mat.move(0, 820).midbottom
            pack.draw(canvas, card, (x, y), 170, angle=angle, passing=spread < 1)

    def paint_over(self, canvas: Canvas) -> None:
        daily = self.controls.named("daily")
        if daily and self._settings.daily_seen != today().isoformat():
            new = panel(Label(say("home.new"), theme.TAG, theme.INK), 8, 1, theme.GOLD, 11)
            Centred(new, on=daily.rect.move(-26, 0).topright).show(canvas, canvas.rect)

    def pad_hints(self) -> list[tuple[str, str]]:
        return [hint for hint in super().pad_hints() if hint[0] != "b"]

    def commands(self) -> Commands:
        return {
            "open_pasted": partial(pages.pasted, self._services),
            "choose_file": partial(choose_file, self._services),
        }

    def update(self, seconds: float) -> bool:
        spreading = self._age < _FAN_SECONDS
        self._age += math.inf if self._settings.reduced_motion else seconds
        yesterday, self._today = self._today, today()
        return spreading or yesterday != self._today

    def _menu(self) -> Box:
        def item(button: Button, caption: str) -> Box:
            under = Paragraph(caption, theme.SMALL, theme.TEXT, "centre").sized(height=44)
            return Column(button.sized(height=58), under, gap=2).sized(262 if self._latest else 340)

        resume, start = None, partial(deal, self._services)
        if latest := self._latest:
            action = partial(open_kept, self._services, latest.key)
            resume = item(
                Button("continue", say("home.continue"), action, Kind.MAIN), _about(latest)
            )
        play = Button("play", say("home.play"), start, Kind.ON_FELT if resume else Kind.MAIN)
        rules, count = rules_name(self._rules.name), len(self._settings.chairs)
        ways = Row(resume, item(play, say("home.play_caption", rules=rules, count=count)))
        return Column(ways, self._link("new_game", pages.new_game).sized(262, 44), gap=0)

    def _link(self, name: str, page: Callable[[Services], None], icon: str | None = None) -> Button:
        go = partial(page, self._services)
        return Button(name, say(f"home.{name}"), go, Kind.ON_FELT, icon=icon)


def _pill(text: str, style: theme.Style, colour: theme.Colour) -> Box:
    return panel(Label(text, style, colour, "centre"), 16, 4, theme.GLASS, 18)


def _paint_title(canvas: Canvas, room: FRect) -> None:
    """An outline of its own lets it stand on any sky."""
    for offset in (*(Vector2(3.5, 0).rotate(turn) for turn in range(0, 360, 30)), Vector2(0, 7)):
        canvas.text(say("common.game"), room.move(offset), theme.TITLE, theme.INK, "centre")
    canvas.text(say("common.game"), room, theme.TITLE, theme.PAPER, "centre")


def _about(latest: Entry) -> str:
    if latest.problem:
        return say("home.damaged")
    others = [name for seat, name in enumerate(latest.names) if seat not in latest.people[:1]]
    if label := mode_label(latest.mode):
        return label
    code = "home.continue_caption_many" if others[3:] else "home.continue_caption"
    return say(code, round=latest.rounds, names=others, count=len(others))
