"""Choosing the players, the rules and the length of a match."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from shithead.ai import OPPONENTS, strength_of
from shithead.engine import MAX_PLAYERS, RulesError
from shithead.match import strength_in_words
from shithead.storage import FITTING, PERSON, Chair
from shithead.text import as_sentence, level_name, say

from ...art import portraits_of
from ...services import Services
from ...toolkit import Canvas, Page, theme
from ...toolkit.labels import Label, Paragraph, Picture, aside, caption
from ...toolkit.layout import Box, Column, Row, even_row, space
from ...toolkit.widgets import Button, Choice, Kind, Stepper, TextField, Tile
from ..rules.house_rules import HouseRulesScreen
from ..rules.rules import RulesScreen
from ..shared import RuleList, ask_for_deal_code, deal, face_button, level_of, players_for
from .choose_regular import ChooseRegularScreen

_LENGTHS = (1, 3, 5, 10)


class NewGameScreen(Page):
    first_focus = "deal"

    def __init__(self, services: Services) -> None:
        settings = services.settings
        self._services, self._settings = services, settings
        self._rules = RuleList(
            services.house_rules, lambda _: setattr(settings, "rules", self._rules.key)
        )
        rename = partial(setattr, settings, "name")
        self._name = TextField("name", settings.name, hint=say("player.unnamed"), change=rename)
        self._names = [
            TextField(
                f"name {index}",
                settings.chairs[index].name if index < len(settings.chairs) else "",
                hint=say("player.numbered", number=index + 2),
                change=partial(self._change_chair, index, "name"),
            )
            for index in range(MAX_PLAYERS - 1)
        ]

    def heading(self) -> str:
        return say("home.new_game")

    def shown(self) -> None:
        self._rules.reload(self._settings.rules)

    def contents(self) -> Box:
        return Row(self._players().sized(490), self._game().growing(), gap=40)

    def _players(self) -> Box:
        chairs = self._settings.chairs
        counts = [(number, str(number)) for number in range(1, MAX_PLAYERS)]
        count = Stepper("opponents", counts, len(chairs), self._set_count)
        add = Button("add_friend", say("new_game.add_friend"), self._add_friend, icon="plus")
        tick = Picture(lambda canvas, cell: canvas.icon("yes", cell.center, 18, theme.MINT))
        fair = Row(tick.sized(20), aside(say("new_game.fair"), theme.MINT).growing(), gap=8)
        problem = self._problem()
        return Column(
            _halves(caption(say("new_game.your_name")), caption(say("new_game.opponents"))),
            _halves(self._person(0, self._name), count),
            space(8),
            *map(self._chair, range(len(chairs))),
            _halves(Box(), add) if len(chairs) < MAX_PLAYERS - 1 else None,
            space(),
            aside(say("new_game.levels")),
            (Paragraph(problem, theme.LABEL, theme.SALMON) if problem else fair).sized(height=52),
            gap=8,
        )

    def _chair(self, index: int) -> Box:
        level, players = level_of(self._settings.chairs[index]), players_for(self._settings)
        portrait = portraits_of(players, self._settings)[index + 1]
        face = Picture(lambda canvas, cell: portrait.draw(canvas, cell.center, 44)).sized(44)
        more = Picture(lambda canvas, cell: canvas.icon("right", cell.center, 14, theme.SOFT))
        name = players[index + 1].name
        if level == FITTING:
            face, name = Picture(_paint_empty_chair).sized(44), say("new_game.some_regular")
        who = Row(face, Label(name, theme.LARGE).growing(), more.sized(30))
        choose = self.navigator.link(
            ChooseRegularScreen, self._services, level, partial(self._seat, index)
        )
        bot = Tile(f"who {index}", who.show, choose, note=say("regulars.heading")).sized(height=44)
        bot.rounded = True
        # A regular takes the place of their own level, so that stepping away leaves a plain one.
        bots = (level if each == strength_of(level) else each for each in OPPONENTS)
        levels = [
            (FITTING, say("new_game.fitting")),
            *((each, strength_in_words(each)) for each in bots),
            (PERSON, level_name(PERSON)),
        ]
        return _halves(
            self._person(index + 1, self._names[index]) if level == PERSON else bot,
            Stepper(f"level {index}", levels, level, partial(self._change_chair, index, "level")),
        )

    def _person(self, seat: int, name: TextField) -> Box:
        return Row(face_button(self._settings, seat), name.growing(), gap=10)

    def _game(self) -> Box:
        settings, link = self._settings, self.navigator.link
        read = link(RulesScreen, self._services, self._rules.rules)
        numbers = sorted({*_LENGTHS, settings.rounds or 1})
        lengths = [(None, say("new_game.open_ended")), *((n, str(n)) for n in numbers)]
        code = Button("code", say("code.enter"), partial(ask_for_deal_code, self._services))
        start = Button("deal", say("code.deal"), self._deal, Kind.MAIN, enabled=not self._problem())
        return Column(
            caption(say("new_game.rules")),
            self._rules,
            even_row(
                Button("read", say("new_game.read"), read, icon="rules").sized(height=40),
                Button(
                    "house_rules", say("home.house_rules"), link(HouseRulesScreen, self._services)
                ).sized(height=40),
            ),
            caption(say("new_game.rounds")),
            Choice("rounds", lengths, settings.rounds, partial(setattr, settings, "rounds")),
            space(4),
            even_row(code.sized(height=52), start.sized(height=52)),
            gap=8,
        )

    def _problem(self) -> str:
        try:
            self._rules.rules.check_table(len(self._settings.chairs) + 1)
        except RulesError as error:
            return as_sentence(error)
        return ""

    def _set_count(self, count: int) -> None:
        chairs = self._settings.chairs
        added = [
            Chair(strength_of(chairs[-1].level), field.text) for field in self._names[len(chairs) :]
        ]
        self._settings.chairs = (chairs + added)[:count]

    def _seat(self, index: int, regular: str | None) -> None:
        """A regular who was sitting elsewhere leaves someone of the same level there."""
        for other, chair in enumerate(self._settings.chairs):
            if other == index or level_of(chair) == regular:
                self._change_chair(other, "level", strength_of(level_of(chair)))
        if regular:
            self._change_chair(index, "level", regular)

    def _add_friend(self) -> None:
        field = self._names[len(self._settings.chairs)]
        self._settings.chairs.append(Chair(PERSON, field.text))
        self.controls.focus = field.name

    def _change_chair(self, index: int, field: str, value: str) -> None:
        chairs = self._settings.chairs
        chairs[index] = replace(chairs[index], **{field: value})

    def _deal(self) -> None:
        self._settings.rules = self._rules.key
        deal(self._services)


def _paint_empty_chair(canvas: Canvas, cell: FRect) -> None:
    canvas.box(FRect(0, 0, 44, 44).move_to(center=cell.center), theme.SLATE, 22)
    canvas.icon("star", cell.center, 22, theme.GOLD)


def _halves(left: Box, right: Box) -> Row:
    return Row(left.sized(240), right.growing(), gap=20)
