"""The first screen."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from shithead import __version__
from shithead._wording import say
from shithead.engine import parse_card
from shithead.engine._words import counted, listed
from shithead.storage._summary import Entry

from .. import _theme as theme
from .._app import App
from .._art.pack import Pack
from .._canvas import Canvas
from .._easing import ease
from .._input import Input, Key
from .._scene import Scene
from .._widgets import Button, Kind, Widget, columns
from . import routes
from .starting import chosen_rules, deal_new_match

_FAN = tuple(map(parse_card, ("2C", "JH", "QS", "KD", "TS")))
_FAN_SECONDS = 0.7
_PAGES = ("library", "statistics", "house_rules", "how_to_play", "settings")


class Home(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._age = 0.0
        self._latest: Entry | None = None
        self._rules = chosen_rules(app)

    def shown(self) -> None:
        self._latest = self.app.library.latest()
        self._rules = chosen_rules(self.app)
        self.controls.focus = "continue" if self._latest else "play"

    @property
    def _column(self) -> FRect:
        return FRect(0, 0, 380, 58).move_to(center=self.screen.center).move(-300, -22)

    def widgets(self) -> list[Widget]:
        row, app = self._column, self.app
        buttons: list[Widget] = []
        if self._latest:
            buttons.append(Button("continue", row, say("home.continue"), self._resume, Kind.MAIN))
            row = row.move(0, 98)
        kind = Kind.ON_FELT if self._latest else Kind.MAIN
        buttons.append(Button("play", row, say("home.play"), partial(deal_new_match, app), kind))
        new_game = self._opener("new_game")
        buttons.append(
            Button("new_game", row.move(0, 98), say("home.new_game"), new_game, Kind.ON_FELT)
        )

        strip = FRect(0, 0, 980, 46).move_to(center=self.screen.center).move(0, 296)
        for name, cell in zip(_PAGES, columns(strip, len(_PAGES)), strict=True):
            buttons.append(
                Button(name, cell, say(f"home.{name}"), self._opener(name), Kind.ON_FELT)
            )
        corner = FRect(self.screen.right - 240, self.screen.top + 16, 224, 38)
        left, right = columns(corner, 2, 8)
        credits = self._opener("credits")
        buttons.append(Button("credits", left, say("home.credits"), credits, Kind.ON_FELT))
        buttons.append(Button("quit", right, say("home.quit"), app.quit, Kind.ON_FELT))
        return buttons

    def update(self, seconds: float) -> bool:
        spreading = self._age < _FAN_SECONDS
        self._age += math.inf if self.app.settings.reduced_motion else seconds
        return spreading

    def input(self, event: Input) -> None:
        if isinstance(event, Key) and event.command and event.code == pygame.K_v:
            routes.open_clipboard(self.app)

    def paint(self, canvas: Canvas) -> None:
        column = self._column
        title = FRect(column.x - 90, column.y - 196, column.width + 180, 110)
        canvas.text(say("common.game"), title.move(0, 4), theme.TITLE, (0, 0, 0), "centre", 90)
        canvas.text(say("common.game"), title, theme.TITLE, theme.PAPER, "centre")
        tagline = FRect(title.x, title.bottom, title.width, 30)
        canvas.text(say("home.tagline"), tagline, theme.LARGE, theme.GOLD_LIT, "centre")
        for number, caption in enumerate(self._captions()):
            under = FRect(title.x, column.bottom + 4 + 98 * number, title.width, 24)
            canvas.text(caption, under, theme.SMALL, theme.SOFT, "centre")
        foot = FRect(20, self.screen.bottom - 36, self.screen.width - 40, 24)
        canvas.text(
            say("home.version", version=__version__), foot, theme.SMALL, theme.SOFT, "right"
        )
        canvas.text(say("home.keys"), foot, theme.SMALL, theme.SOFT)
        self._paint_fan(canvas)

    def _captions(self) -> list[str]:
        opponents = counted(len(self.app.settings.chairs), "opponent")
        captions = [say("home.play_caption", rules=self._rules.name, opponents=opponents)]
        if (latest := self._latest) is None:
            return captions
        if latest.problem:
            return [say("home.damaged"), *captions]
        others = [name for seat, name in enumerate(latest.names) if seat not in latest.people[:1]]
        who = listed(others, "and") if len(others) <= 3 else counted(len(others), "opponent")
        return [say("home.continue_caption", round=latest.rounds, who=who), *captions]

    def _paint_fan(self, canvas: Canvas) -> None:
        pack, spread = Pack(self._rules, self.app.settings), ease(self._age / _FAN_SECONDS)
        x, y = self.screen.centerx + 280, self.screen.centery + 380
        for number, card in enumerate(_FAN):
            angle = (number - 2) * 10.5 * spread
            centre = pygame.Vector2(0, -430).rotate(angle)
            pack.draw(
                canvas, card, (x + centre.x, y + centre.y), 214, angle=angle, passing=spread < 1
            )

    def _resume(self) -> None:
        if self._latest:
            routes.resume(self.app, self._latest.key)

    def _opener(self, page: str) -> Callable[[], None]:
        return partial(routes.open_page, self.app, page)
