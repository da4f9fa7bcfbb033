"""Edits one set of house rules, with a grid that shows each change at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from shithead.engine import PileEffect, Plays, Power, Rank, Rules, RulesError
from shithead.engine.internal import MAX_PLAYERS, MIN_PLAYERS, OPTIONS, POWER_OPTIONS, Option
from shithead.storage.internal import HouseRulesError, HouseRulesFolder, Settings
from shithead.text import as_sentence, say, special_words, value_name

from ...art import CardPictures, Cut, Face, badges_for, sample_of
from ...toolkit import Answer, Canvas, Dialog, Page, theme
from ...toolkit.labels import Label, Paragraph, Picture, aside, caption, panel
from ...toolkit.layout import Box, Column, Padded, Row, even_row, space
from ...toolkit.widgets import Button, Choice, Kind, Stepper, Switch, TextField, Tile
from .rule_grid import rule_grid

_CARDS = "cards"
TABS = {
    topic: [option for option in OPTIONS if option.topic == topic]
    for topic in (_CARDS, *(option.topic for option in OPTIONS))
}
_FIRST_JOKER = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.TRANSPARENT)


class RuleEditorScreen(Page):
    """`replacing` names the set being edited, or is None for a new one."""

    first_focus = "tab"

    def __init__(
        self,
        settings: Settings,
        house_rules: HouseRulesFolder,
        pictures: CardPictures,
        rules: Rules,
        replacing: str | None,
        saved: Callable[[str], None],
    ) -> None:
        self._settings, self._folder, self._pictures = settings, house_rules, pictures
        self.rules = self._original = rules
        """The last draft that could be played."""
        self.problem = ""
        self._replacing, self._saved = replacing, saved
        self._options = {option.field: getattr(rules, option.field) for option in OPTIONS}
        self._powers = {Rank.JOKER: _FIRST_JOKER} | {
            rank: rules.power(rank) for rank in rules.ranks
        }
        self._forbidden = rules.forbidden_finish
        self._possible = True
        self._tab, self._rank = _CARDS, Rank.TWO
        self._name = TextField("name", rules.name, change=lambda _: self._check())

    def heading(self) -> str:
        return say("editor.heading")

    def back(self) -> None:
        if not self.objects_to_leaving(lambda: None):
            super().back()

    def objects_to_leaving(self, anyway: Callable[[], None]) -> bool:
        original = self._original
        if self._possible and (self.rules, self._name.text) == (original, original.name):
            return False

        def discard() -> None:
            self.navigator.close(self)
            anyway()

        answers = [
            Answer("discard", say("editor.discard"), discard, Kind.DANGER),
            Answer("stay", say("editor.keep_editing"), kind=Kind.MAIN),
        ]
        if not isinstance(self.navigator.top, Dialog):
            texts = say("editor.unsaved"), say("editor.unsaved_text")
            self.navigator.open(Dialog(*texts, *answers))
        return True

    @property
    def _ranks(self) -> list[Rank]:
        return [rank for rank in Rank if rank is not Rank.JOKER or self._options["jokers"]]

    def contents(self) -> Box:
        tabs = [(tab, say(f"editor.tab_{tab}")) for tab in TABS]
        missing = [
            n for n in range(MIN_PLAYERS, MAX_PLAYERS + 1) if n not in self.rules.table_sizes
        ]
        warning = self.problem or (say("editor.too_few_cards", sizes=missing) if missing else "")
        left = Column(
            Choice("tab", tabs, self._tab, partial(setattr, self, "_tab")),
            Padded(self._cards(), 0, 10) if self._tab == _CARDS else None,
            *(self._option(option).growing() for option in TABS[self._tab]),
            Box().growing(max(0.01, 5 - len(TABS[self._tab]))),
            Paragraph(warning, theme.LABEL, theme.SALMON).sized(height=36),
            gap=4,
        )
        save = Button("save", say("common.save"), self._save, Kind.MAIN, enabled=self._possible)
        naming = caption(say("editor.name")), Row(self._name.growing(), save.sized(138))
        return Row(left.sized(668), rule_grid(self.rules, *naming), gap=36)

    def _cards(self) -> Box:
        ranks = self._ranks
        rank = self._rank = self._rank if self._rank in ranks else Rank.TWO
        tiles = (
            Tile(
                f"rank {each.code}",
                partial(self._paint_card, each),
                partial(setattr, self, "_rank", each),
                chosen=each is rank,
            )
            for each in ranks
        )
        special = special_words(self.rules, rank) if rank in self.rules.ranks else None
        return Column(
            even_row(*tiles, gap=2).sized(height=78),
            Paragraph(special or say("editor.ordinary", rank=rank)).sized(height=56),
            *map(self._part, POWER_OPTIONS),
            Switch(
                "finish", say("editor.may_finish"), rank not in self._forbidden, self._set_finish
            ),
            gap=12,
        )

    def _paint_card(self, rank: Rank, canvas: Canvas, cell: FRect) -> None:
        badges = badges_for(self._powers[rank], may_finish=rank not in self._forbidden)
        face = Face(sample_of(rank), Cut.SIMPLE, badges, self._settings.four_colours)
        canvas.stamp(self._pictures.picture(face, cell.width - 7), cell.center)

    def _part(self, option: Option) -> Box:
        chosen = getattr(self._powers[self._rank], option.field)
        choice = Choice(
            option.field, _named(option), chosen, partial(self._set_power, option.field)
        )

        def explain(canvas: Canvas, room: FRect) -> None:
            """The value under the pointer, so that each can be read about before it is chosen."""
            cells = zip(choice.cells, option.values, strict=True)
            value = next(
                (v for cell, v in cells if cell.collidepoint(self.controls.pointer)), chosen
            )
            about = say(f"meaning.{option.field if value.value == 'nothing' else value.value}")
            canvas.text(about, room, theme.SMALL, theme.SOFT)

        heading = caption(say(f"option.{option.field}"))
        return Column(heading, choice, Picture(explain).sized(height=24), gap=2)

    def _option(self, option: Option) -> Box:
        kind = Choice if len(option.values) <= 3 else Stepper
        change = partial(self._set_option, option.field)
        control = kind(option.field, _named(option), self._options[option.field], change)
        label = Label(say(f"option.{option.field}"), theme.LABEL).growing()
        return Column(
            space(),
            Row(label, control.sized(height=40)),
            aside(say(f"option.{option.field}.about")),
            space(),
            panel(Box(), 0, 0.7, theme.WASH, 0),
            gap=2,
        )

    def _set_option(self, field: str, value: object) -> None:
        self._options[field] = value
        self._check()

    def _set_power(self, field: str, value: Any) -> None:
        self._powers[self._rank] = replace(self._powers[self._rank], **{field: value})
        self._check()

    def _set_finish(self, allowed: bool) -> None:
        self._forbidden = (
            self._forbidden - {self._rank} if allowed else self._forbidden | {self._rank}
        )
        self._check()

    def _check(self) -> None:
        ranks = self._ranks
        try:
            self.rules = Rules(
                **self._options,
                powers=tuple(self._powers[rank] for rank in ranks),
                forbidden_finish=self._forbidden.intersection(ranks),
            )
        except RulesError as error:
            self.problem, self._possible = as_sentence(error), False
        else:
            self.problem, self._possible = "", True

    def _save(self) -> None:
        try:
            rules = self._folder.save(replace(self.rules, name=self._name.text), self._replacing)
        except HouseRulesError as error:
            self.problem = as_sentence(error.cause)
            return
        self._saved(rules.name)
        self.navigator.close(self)


def _named(option: Option) -> list[tuple[Any, str]]:
    return [(value, value_name(value)) for value in option.values]
