"""Choosing the players, the rules and the length of a match."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from shithead._wording import say
from shithead.ai._levels import OPPONENTS
from shithead.engine import RulesError
from shithead.engine._rules import MAX_PLAYERS
from shithead.engine._words import sentence
from shithead.storage._settings import PERSON, Chair

from .. import _theme as theme
from .._app import App
from .._art.people import portraits_of
from .._canvas import Canvas
from .._labels import level_name
from .._widgets import Button, Choice, Kind, Stepper, TextField, Widget, columns
from .face_button import face_button
from .house_rules import HouseRules
from .page import Page, draw_caption, foot_of
from .rule_list import RuleList
from .rules import RulesPage
from .starting import ask_for_deal_code, deal_new_match, level_of, players_for

_LENGTHS = (1, 3, 5, 10)
_CHAIR = 52


class NewGame(Page):
    first_focus = "deal"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._settings = settings = app.settings
        self._rules = RuleList(app, lambda _: self._set("rules", self._rules.key))
        hint = say("new_game.default_name")
        self._name = TextField("name", settings.name, hint=hint, change=partial(self._set, "name"))
        self._names = [
            TextField(
                f"name {index}",
                settings.chairs[index].name if index < len(settings.chairs) else "",
                hint=say("new_game.numbered_name", number=index + 2),
                change=partial(self._change_chair, index, "name"),
            )
            for index in range(MAX_PLAYERS - 1)
        ]

    def heading(self) -> str:
        return say("home.new_game")

    def shown(self) -> None:
        self._rules.reload(self._settings.rules)

    def contents(self, body: FRect) -> list[Widget]:
        app, settings = self.app, self._settings
        left, right = columns(body, 2, 48)
        name, count = columns(FRect(left.x, left.y + 28, left.width, 44), 2, 20)
        counts = [(number, str(number)) for number in range(1, MAX_PLAYERS)]
        widgets: list[Widget] = [
            *self._person(0, self._name, name),
            Stepper("opponents", count, counts, len(settings.chairs), self._set_count),
        ]
        levels = [(level, level_name(level)) for level in (*OPPONENTS, PERSON)]
        for index, chair in enumerate(settings.chairs):
            words, level = columns(self._chair_row(index), 2, 20)
            if level_of(chair) == PERSON:
                widgets += self._person(index + 1, self._names[index], words)
            change = partial(self._change_chair, index, "level")
            widgets.append(Stepper(f"level {index}", level, levels, level_of(chair), change))
        if len(settings.chairs) < MAX_PLAYERS - 1:
            _, cell = columns(self._chair_row(len(settings.chairs)), 2, 20)
            label = say("new_game.add_friend")
            widgets.append(Button("add_friend", cell, label, self._add_friend, icon="plus"))

        read, edit = columns(FRect(right.x, right.y + 430, right.width, 40), 2)
        numbers = sorted({*_LENGTHS, settings.rounds or 1})
        lengths = [(None, say("new_game.open_ended")), *((n, str(n)) for n in numbers)]
        length = FRect(right.x, right.y + 510, right.width, 44)
        foot = foot_of(body)
        code, deal = columns(FRect(right.x, foot.y - 4, right.width, 52), 2)
        return [
            *widgets,
            self._rules.place(FRect(right.x, right.y + 28, right.width, 396)),
            Button("read", read, say("new_game.read"), self._read, icon="rules"),
            Button("house_rules", edit, say("home.house_rules"), self._house_rules),
            Choice("rounds", length, lengths, settings.rounds, partial(self._set, "rounds")),
            Button("code", code, say("code.enter"), partial(ask_for_deal_code, app)),
            Button(
                "deal", deal, say("code.deal"), self._deal, Kind.MAIN, enabled=not self._problem()
            ),
        ]

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        left, right = columns(body, 2, 48)
        draw_caption(canvas, say("new_game.your_name"), left.x, left.y, 260)
        draw_caption(canvas, say("new_game.opponents"), left.centerx + 10, left.y, 260)
        draw_caption(canvas, say("new_game.rules"), right.x, right.y)
        draw_caption(canvas, say("new_game.rounds"), right.x, right.y + 482)
        players = players_for(self._settings)
        for seat, portrait in enumerate(portraits_of(players, self._settings)):
            if (player := players[seat]).bot is not None:
                row = self._chair_row(seat - 1)
                portrait.draw(canvas, (row.x + 22, row.centery), 44)
                canvas.text(player.name, FRect(row.x + 58, row.y, 200, row.height), theme.LARGE)
        words = FRect(left.x, left.y + 482, left.width, 96)
        canvas.paragraph(say("new_game.levels"), words, theme.SMALL, theme.SOFT)
        foot = foot_of(left)
        if problem := self._problem():
            canvas.paragraph(problem, foot, theme.LABEL, theme.SALMON)
        else:
            canvas.icon("yes", (foot.x + 10, foot.centery), 18, theme.MINT)
            canvas.text(
                say("new_game.fair"), foot.inflate(-28, 0).move(14, 0), theme.SMALL, theme.MINT
            )

    def _person(self, seat: int, name: TextField, room: FRect) -> list[Widget]:
        field = FRect(room.x + 54, room.y, room.width - 54, room.height)
        return [face_button(self.app, seat, room.move_to(width=44)), name.place(field)]

    def _chair_row(self, index: int) -> FRect:
        left, _ = columns(self.body, 2, 48)
        return FRect(left.x, left.y + 100 + index * _CHAIR, left.width, 44)

    def _problem(self) -> str:
        try:
            self._rules.rules.check_table(len(self._settings.chairs) + 1)
        except RulesError as error:
            return sentence(str(error))
        return ""

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self.app.settings_changed()

    def _set_count(self, count: int) -> None:
        chairs = self._settings.chairs
        added = [Chair(chairs[-1].level, field.text) for field in self._names[len(chairs) :]]
        self._set("chairs", (chairs + added)[:count])

    def _add_friend(self) -> None:
        field = self._names[len(self._settings.chairs)]
        self._set("chairs", [*self._settings.chairs, Chair(PERSON, field.text)])
        self.controls.focus = field.name

    def _change_chair(self, index: int, field: str, value: str) -> None:
        chairs = list(self._settings.chairs)
        chairs[index] = replace(chairs[index], **{field: value})
        self._set("chairs", chairs)

    def _read(self) -> None:
        self.app.open_scene(RulesPage(self.app, self._rules.rules))

    def _house_rules(self) -> None:
        self.app.open_scene(HouseRules(self.app, self._rules.key))

    def _deal(self) -> None:
        self._set("rules", self._rules.key)
        deal_new_match(self.app)
