"""The rules in play, in words and as a grid."""

from functools import partial

from pygame import FRect

from shithead.engine import Rules
from shithead.match._rulebook import rulebook
from shithead.match._text import plain

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._widgets import Button, Kind, Reader, Widget, columns
from .._widgets.scrolling import Block
from .._wording import family_safe, loser, say
from . import routes
from .page import Page, foot_of
from .rule_grid import SIDE, draw_rule_grid
from .starting import chosen_rules


class RulesPage(Page):
    first_focus = "words"

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._reader = Reader("words")
        self.blocks: list[Block] = []
        for section in rulebook(rules, loser()):
            self.blocks.append((section.heading, theme.LARGE, theme.GOLD, 20 * bool(self.blocks)))
            self.blocks += [(family_safe(s), theme.BODY, theme.TEXT, 5) for s in section.sentences]

    def heading(self) -> str:
        return say("rules.heading", name=plain(self._rules.name))

    def contents(self, body: FRect) -> list[Widget]:
        return [self._reader.place(body.move_to(width=body.width - SIDE - 36), self.blocks)]

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        draw_rule_grid(canvas, self._rules, body.right - SIDE, body.y)


class HowToPlay(RulesPage):
    """The last rules chosen, and the ways to learn more."""

    def __init__(self, app: App) -> None:
        super().__init__(app, chosen_rules(app))

    def heading(self) -> str:
        return say("rules.how_to_play", name=plain(self._rules.name))

    def contents(self, body: FRect) -> list[Widget]:
        keys, teach = columns(foot_of(body).move_to(width=SIDE, right=body.right), 2)
        return [
            *super().contents(body),
            Button("keys", keys, say("keys.heading"), partial(routes.show_keys, self.app)),
            Button(
                "teach", teach, say("rules.tutorial"), partial(routes.teach, self.app), Kind.MAIN
            ),
        ]
