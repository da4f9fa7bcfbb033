"""The rules in play, in words and as a grid."""

from functools import partial

from shithead.engine import Rules
from shithead.text import rulebook, rules_name, say, special_words

from ...art import Pack, sample_of
from ...services import Services
from ...toolkit import Page, theme
from ...toolkit.labels import Paragraph, Picture
from ...toolkit.layout import Box, Column, Row, even_row
from ...toolkit.widgets import Block, Button, Choice, Kind, ListBox, Reader
from ..settings.keys import KeysScreen
from ..shared import chosen_rules, tutorial
from .grid import rule_grid


class RulesScreen(Page):
    """Opens on the special cards, which is what someone in the middle of a round wants."""

    first_focus = "part"

    def __init__(self, services: Services, rules: Rules) -> None:
        self._rules, self._pack = rules, Pack(rules, services.settings, services.pictures)
        self._special = [(r, text) for r in rules.ranks if (text := special_words(rules, r))]
        self._all_rules = not self._special
        self._cards = ListBox("cards", 112, self._card_row, plain=True).showing(len(self._special))
        blocks: list[Block] = []
        for section in rulebook(rules):
            blocks.append((section.heading, theme.LARGE, theme.GOLD, 20 if blocks else 0))
            blocks += [(sentence, theme.BODY, theme.TEXT, 5) for sentence in section.sentences]
        self._reader = Reader("words").showing(blocks)

    def heading(self) -> str:
        return say("rules.heading", name=rules_name(self._rules.name))

    def contents(self) -> Box:
        parts = [(False, say("rules.special")), (True, say("rules.all"))]
        show = partial(setattr, self, "_all_rules")
        tabs = Choice("part", parts, self._all_rules, show, enabled=bool(self._special))
        text = Column(tabs, self._reader if self._all_rules else self._cards, gap=16)
        return Row(text.growing(), rule_grid(self._rules, *self._under_the_grid()), gap=36)

    def _under_the_grid(self) -> list[Box]:
        return []

    def _card_row(self, index: int) -> Box:
        rank, text = self._special[index]
        card = Picture(
            lambda canvas, cell: self._pack.draw(canvas, sample_of(rank), cell.center, 70)
        )
        return Row(card.sized(80), Paragraph(text).growing(), gap=16)


class HowToPlayScreen(RulesScreen):
    """The last rules chosen, and the ways to learn more."""

    def __init__(self, services: Services) -> None:
        self._services = services
        super().__init__(services, chosen_rules(services.settings, services.house_rules))
        self._all_rules = True

    def heading(self) -> str:
        return say("rules.how_to_play", name=rules_name(self._rules.name))

    def _under_the_grid(self) -> list[Box]:
        keys = Button("keys", say("keys.heading"), self.navigator.link(KeysScreen, self.navigator))
        teach = Button("teach", say("rules.tutorial"), partial(tutorial, self._services), Kind.MAIN)
        return [even_row(keys, teach)]
