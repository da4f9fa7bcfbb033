"""Asks how the player's own table plays, and then deals by those rules."""

from dataclasses import replace
from functools import cache, partial

from pygame import FRect

from shithead.engine import PRESETS, Rules, parse_card
from shithead.storage import HouseRulesError, house_key
from shithead.text import as_sentence, rules_name, say

from ...art import Pack
from ...services import Services
from ...toolkit import Canvas, Dialog, Scene, Screen, theme
from ...toolkit.input import Input, Press
from ...toolkit.labels import Label, Paragraph, panel
from ...toolkit.layout import Box, Centred, Column, Row
from ...toolkit.widgets import Button, Kind, Look, Tile
from ..shared import chosen_rules, deal
from .table_questions import QUESTIONS, Reply, preset_for, rules_for

_BY_NAME = ("backpacker", "lunch-break")
_CARD_WIDTH = 124


class _Mat(Tile):
    """A mat of green baize, on which a reply's cards lie."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, theme.GREEN, 18, theme.GOLD_LIT if look.pointer else theme.PAPER, 4)
        self._paint(canvas, self.rect)


class YourTableScreen(Screen):
    veil, first_focus = 0.75, "reply 0"

    def __init__(self, services: Services) -> None:
        self._services = services
        self._replies: list[Reply] = []
        self._pack_for = cache(self._make_pack)

    @property
    def _question(self) -> str:
        return list(QUESTIONS)[len(self._replies)]

    def scene(self) -> Scene:
        return super().scene()._replace(title=say(f"your_table.{self._question}"))

    def layout(self) -> Box:
        step = say("your_table.step", number=len(self._replies) + 1, of=len(QUESTIONS))
        heading = Column(
            Label(step, theme.LABEL, theme.GOLD_LIT, "centre"),
            Label(say(f"your_table.{self._question}"), theme.HEADING, align="centre"),
            None
            if self._replies
            else Label(say("your_table.given"), colour=theme.SOFT, align="centre"),
            gap=2,
        )
        mats = (
            _Mat(f"reply {index}", partial(self._paint, reply), partial(self._answer, reply))
            for index, reply in enumerate(QUESTIONS[self._question])
        )
        return Centred(
            Column(
                Centred(panel(heading, 36, 18, theme.GLASS, 22).sized(820)).sized(height=150),
                Centred(Row(*(mat.sized(272, 340) for mat in mats), gap=24)).sized(height=340),
                Centred(Row(*self._buttons())).sized(height=48),
                gap=36,
            ).sized(1200)
        )

    def _buttons(self) -> list[Button]:
        skip = Button("skip", say("your_table.skip"), super().back, Kind.ON_FELT)
        if self._replies:
            return [Button("back", say("common.back"), self.back, Kind.ON_FELT, icon="left"), skip]
        known = (
            Button(
                key,
                say("your_table.known", rules=rules_name(PRESETS[key].name)),
                partial(self._deal, key),
                Kind.ON_FELT,
            )
            for key in _BY_NAME
        )
        return [*known, skip]

    def _make_pack(self, reply: Reply) -> Pack:
        """The cards carry the badges that they would have in play."""
        return Pack(rules_for([reply]), self._services.settings, self._services.pictures)

    def _paint(self, reply: Reply, canvas: Canvas, mat: FRect) -> None:
        cards = [None if code == "?" else parse_card(code) for code in reply.cards.split()]
        for index, card in enumerate(cards):
            offset = index - (len(cards) - 1) / 2
            centre = mat.centerx + 50 * offset, mat.top + 126 + 6 * abs(offset)
            self._pack_for(reply).draw(canvas, card, centre, _CARD_WIDTH, angle=8 * offset)
        text = say(f"your_table.{self._question}.{reply.name}")
        room = FRect(mat.left + 16, mat.bottom - 108, mat.width - 32, 96)
        Paragraph(text, theme.LARGE, align="centre").show(canvas, room)

    def handle(self, event: Input) -> None:
        # The second half of a double click would answer the next question unread.
        if not (isinstance(event, Press) and event.clicks > 1):
            super().handle(event)

    def back(self) -> None:
        if self._replies:
            self._replies.pop()
            self._ask()
        else:
            super().back()

    def _answer(self, reply: Reply) -> None:
        replies = [*self._replies, reply]
        if len(replies) < len(QUESTIONS):
            self._replies = replies
            self._ask()
            return
        try:
            self._deal(preset_for(replies) or self._keep(rules_for(replies)))
        except HouseRulesError as error:
            self.navigator.open(Dialog(say("new_game.cannot_deal"), as_sentence(error.cause)))

    def _ask(self) -> None:
        self.controls.focus = self.first_focus
        self.navigator.reader.announce(say(f"your_table.{self._question}"))

    def _keep(self, rules: Rules) -> str:
        """Returns the key of the saved set. The same answers again make no second set."""
        folder = self._services.house_rules
        for kept in folder.list():
            if kept == replace(rules, name=kept.name):
                return house_key(kept.name)
        name = folder.free_name(say("house.first_name"))
        return house_key(folder.save(replace(rules, name=name)).name)

    def _deal(self, key: str) -> None:
        services = self._services
        services.settings.rules = key
        name = rules_name(chosen_rules(services.settings, services.house_rules).name)
        self.navigator.flash(say("your_table.dealt", rules=name))
        deal(services)
