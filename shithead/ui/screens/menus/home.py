"""The first screen."""

import math
from collections.abc import Callable

from pygame import FRect, Vector2

from shithead import __version__
from shithead.engine import parse_card
from shithead.storage.internal import Entry, HouseRulesFolder, Library, Settings
from shithead.text import rules_name, say

from ...art import CardPictures, Pack
from ...toolkit import Canvas, Commands, Screen, ease, theme
from ...toolkit.labels import Label, Picture
from ...toolkit.layout import Box, Centred, Column, Layers, Padded, Row, even_row, space
from ...toolkit.widgets import Button, Kind
from ..shared import chosen_rules

_FAN = tuple(map(parse_card, ("2C", "JH", "QS", "KD", "TS")))
_FAN_SECONDS = 0.7
_PAGES = ("library", "statistics", "house_rules", "how_to_play", "settings")


class HomeScreen(Screen):
    def __init__(
        self,
        settings: Settings,
        library: Library,
        house_rules: HouseRulesFolder,
        pictures: CardPictures,
        quit_game: Callable[[], None],
    ) -> None:
        self._settings, self._library, self._house_rules = settings, library, house_rules
        self._pictures, self._quit = pictures, quit_game
        self._age = 0.0

    def shown(self) -> None:
        self._latest = self._library.latest()
        self._rules = chosen_rules(self._settings, self._house_rules)
        self.controls.focus = "continue" if self._latest else "play"

    def layout(self) -> Box:
        quit_game = Button("quit", say("home.quit"), self._quit, Kind.ON_FELT)
        corner = (button.sized(height=38) for button in (self._link("credits"), quit_game))
        version = say("home.version", version=__version__)
        foot = [Label(text, theme.SMALL, theme.SOFT) for text in (say("home.keys"), version)]
        middle = Column(
            Row(self._menu().sized(600), Picture(self._paint_fan).growing()).sized(height=560),
            even_row(*map(self._link, _PAGES)).sized(1040),
        )
        edges = Column(Row(space(), *corner, gap=8), space(), Row(foot[0], space(), foot[1]))
        return Layers(Centred(middle.sized(1200)), Padded(edges, 18, 14))

    def commands(self) -> Commands:
        return {name: self.navigator.link(name) for name in ("open_pasted", "choose_file")}

    def update(self, seconds: float) -> bool:
        spreading = self._age < _FAN_SECONDS
        self._age += math.inf if self._settings.reduced_motion else seconds
        return spreading

    def _menu(self) -> Box:
        def item(button: Button, caption: str) -> Box:
            under = Label(caption, theme.SMALL, theme.SOFT, "centre")
            return Column(button.sized(380, 58), under, gap=5)

        resume, link = None, self.navigator.link
        if latest := self._latest:
            action = link("open_kept", key=latest.key)
            resume = item(
                Button("continue", say("home.continue"), action, Kind.MAIN), _about(latest)
            )
        play = Button("play", say("home.play"), link("deal"), Kind.ON_FELT if resume else Kind.MAIN)
        rules, count = rules_name(self._rules.name), len(self._settings.chairs)
        return Column(
            space(50),
            Picture(_paint_title).sized(height=100),
            Label(say("home.tagline"), theme.LARGE, theme.GOLD_LIT, "centre").sized(500),
            space(24),
            resume,
            item(play, say("home.play_caption", rules=rules, count=count)),
            self._link("new_game").sized(380, 58),
        )

    def _link(self, route: str) -> Button:
        return Button(route, say(f"home.{route}"), self.navigator.link(route), Kind.ON_FELT)

    def _paint_fan(self, canvas: Canvas, room: FRect) -> None:
        pack = Pack(self._rules, self._settings, self._pictures)
        spread = ease(self._age / _FAN_SECONDS)
        for number, card in enumerate(_FAN):
            angle = (number - 2) * 10.5 * spread
            x, y = Vector2(0, -430).rotate(angle) + room.move(-26, 410).center
            pack.draw(canvas, card, (x, y), 214, angle=angle, passing=spread < 1)


def _paint_title(canvas: Canvas, room: FRect) -> None:
    canvas.text(say("common.game"), room.move(0, 4), theme.TITLE, (0, 0, 0), "centre", 90)
    canvas.text(say("common.game"), room, theme.TITLE, theme.PAPER, "centre")


def _about(latest: Entry) -> str:
    if latest.problem:
        return say("home.damaged")
    others = [name for seat, name in enumerate(latest.names) if seat not in latest.people[:1]]
    code = "home.continue_caption_many" if others[3:] else "home.continue_caption"
    return say(code, round=latest.rounds, names=others, count=len(others))
