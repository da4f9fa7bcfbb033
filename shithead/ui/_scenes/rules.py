"""The rules in play, in words and as a grid."""

from functools import partial

from pygame import FRect

from shithead._wording import say
from shithead.engine import Rules
from shithead.match._rulebook import rulebook
from shithead.match._text import plain

from .. import _theme as theme
from .._app import App
from .._art.pack import Pack, sample_of
from .._canvas import Canvas
from .._table.notes import special_words
from .._widgets import Button, Choice, Kind, Reader, Rows, Widget, columns
from .._widgets.scrolling import Block
from . import routes
from .page import Page, foot_of
from .rule_grid import SIDE, draw_rule_grid
from .starting import chosen_rules


class RulesPage(Page):
    """Opens on the special cards, which is what someone in the middle of a round wants."""

    first_focus = "part"

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._pack = Pack(rules, app.settings)
        self._special = [(r, words) for r in rules.ranks if (words := special_words(rules, r))]
        self.all_rules = not self._special
        self._cards = Rows("cards", 112, self._paint_card, plain=True)
        self._reader = Reader("words")
        self.blocks: list[Block] = []
        for section in rulebook(rules):
            self.blocks.append((section.heading, theme.LARGE, theme.GOLD, 20 * bool(self.blocks)))
            self.blocks += [(s, theme.BODY, theme.TEXT, 5) for s in section.sentences]

    def heading(self) -> str:
        return say("rules.heading", name=plain(self._rules.name))

    def contents(self, body: FRect) -> list[Widget]:
        parts = [(False, say("rules.special")), (True, say("rules.all"))]
        tabs = FRect(body.x, body.y, body.width - SIDE - 36, 44)
        room = FRect(body.x, body.y + 60, tabs.width, body.height - 60)
        show = partial(setattr, self, "all_rules")
        return [
            Choice("part", tabs, parts, self.all_rules, show, enabled=bool(self._special)),
            self._reader.place(room, self.blocks)
            if self.all_rules
            else self._cards.place(room, len(self._special)),
        ]

    def _paint_card(self, canvas: Canvas, row: FRect, index: int) -> None:
        rank, text = self._special[index]
        self._pack.draw(canvas, sample_of(rank), (row.x + 40, row.centery), 70)
        words = FRect(row.x + 96, row.y, row.width - 104, row.height)
        words.height = canvas.height_of(text, words.width, theme.BODY, row.height)
        canvas.paragraph(text, words.move_to(centery=row.centery))

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        draw_rule_grid(canvas, self._rules, body.right - SIDE, body.y)


class HowToPlay(RulesPage):
    """The last rules chosen, and the ways to learn more."""

    def __init__(self, app: App) -> None:
        super().__init__(app, chosen_rules(app))
        self.all_rules = True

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
