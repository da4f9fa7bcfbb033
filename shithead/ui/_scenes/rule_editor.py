"""Edits one set of house rules, with a grid that shows each change at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from shithead._wording import say
from shithead.engine import (
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    RulesError,
)
from shithead.engine._words import rank_name, sentence
from shithead.match._rulebook_options import OPTIONS, POWER_OPTIONS, Option
from shithead.storage._house_rules import HouseRulesError

from .. import _theme as theme
from .._app import App
from .._art.badges import badges_for
from .._art.card_faces import Cut, Face
from .._art.pack import sample_of
from .._canvas import Canvas
from .._table.notes import special_words
from .._widgets import Button, Choice, Kind, Stepper, Switch, TextField, Tile, Widget, columns
from .dialog import Answer, Dialog
from .page import Page, draw_caption, foot_of
from .rule_grid import SIDE, draw_rule_grid

_CARDS = "cards"
_FIELDS = {
    _CARDS: "",
    "deal": "two_decks_from jokers hand_size table_slots",
    "start": "swapping stack_doubles starter shithead_starts open_with_lowest",
    "turns": "chance_card pick_up_by_choice four_burns four_through_transparent",
    "finish": "face_up_sets pick_up_takes_face_up failed_blind_private first_out_wins",
}
TABS = {tab: [o for o in OPTIONS if o.field in fields.split()] for tab, fields in _FIELDS.items()}
_OPTION_ROW, _POWER_ROW = 98, 102
_FIRST_JOKER = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.TRANSPARENT)


class RuleEditor(Page):
    """`replacing` names the set being edited, or is None for a new one."""

    first_focus = "tab"

    def __init__(
        self, app: App, rules: Rules, replacing: str | None, saved: Callable[[str], None]
    ) -> None:
        super().__init__(app)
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
            self.app.close_scene(self)
            anyway()

        answers = [
            Answer("discard", say("editor.discard"), discard, Kind.DANGER),
            Answer("stay", say("editor.keep_editing"), kind=Kind.MAIN),
        ]
        if not isinstance(self.app.scene, Dialog):
            words = say("editor.unsaved"), say("editor.unsaved_text")
            self.app.open_scene(Dialog(self.app, *words, answers))
        return True

    @property
    def _left(self) -> FRect:
        return self.body.move_to(width=self.body.width - SIDE - 36)

    @property
    def _ranks(self) -> list[Rank]:
        return [rank for rank in Rank if rank is not Rank.JOKER or self._options["jokers"]]

    def contents(self, body: FRect) -> list[Widget]:
        tabs = [(tab, say(f"editor.tab_{tab}")) for tab in TABS]
        name, save = FRect(body.right - SIDE, body.bottom - 48, 290, 48), foot_of(body)
        return [
            Choice(
                "tab",
                self._left.move_to(height=44),
                tabs,
                self._tab,
                partial(setattr, self, "_tab"),
            ),
            *(self._card_widgets() if self._tab == _CARDS else ()),
            *(self._option_widget(n, option) for n, option in enumerate(TABS[self._tab])),
            self._name.place(name),
            Button(
                "save",
                save.move_to(width=138, right=body.right),
                say("common.save"),
                self._save,
                Kind.MAIN,
                enabled=self._possible,
            ),
        ]

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        left = self._left
        draw_rule_grid(canvas, self.rules, body.right - SIDE, body.y)
        draw_caption(canvas, say("editor.name"), body.right - SIDE, body.bottom - 76, SIDE)
        for number, option in enumerate(TABS[self._tab]):
            row = self._option_row(number)
            canvas.text(option.label, row.move_to(width=row.width - _width_of(option)), theme.LABEL)
            about = FRect(row.x, row.bottom + 6, row.width, 24)
            canvas.text(option.explanation, about, theme.SMALL, theme.SOFT)
            canvas.box(FRect(row.x, row.y + _OPTION_ROW - 14, row.width, 1.4), theme.WASH, 0)
        if self._tab == _CARDS:
            self._paint_power(canvas, left)
        warning = self.problem or self._table_sizes()
        canvas.paragraph(warning, foot_of(left).move(0, 6), theme.LABEL, theme.SALMON)

    def _card_widgets(self) -> list[Widget]:
        left, ranks = self._left, self._ranks
        rank = self._rank = self._rank if self._rank in ranks else Rank.TWO
        cells = columns(FRect(left.x, left.y + 62, left.width, 78), len(ranks), 2)
        widgets: list[Widget] = [
            Tile(
                f"rank {each.code}",
                cell,
                partial(self._paint_card, each),
                partial(setattr, self, "_rank", each),
                chosen=each is rank,
            )
            for each, cell in zip(ranks, cells, strict=True)
        ]
        for number, option in enumerate(POWER_OPTIONS):
            row = FRect(left.x, left.y + 236 + _POWER_ROW * number, left.width, 42)
            value = getattr(self._powers[rank], option.field)
            change = partial(self._set_power, option.field)
            widgets.append(Choice(option.field, row, option.choices, value, change))
        row = FRect(left.x, left.y + 528, left.width, 44)
        allowed = rank not in self._forbidden
        return [
            *widgets,
            Switch("finish", row, say("editor.may_finish"), allowed, self._set_finish),
        ]

    def _paint_card(self, rank: Rank, canvas: Canvas, cell: FRect) -> None:
        badges = badges_for(self._powers[rank], may_finish=rank not in self._forbidden)
        face = Face(sample_of(rank), Cut.SIMPLE, badges, self.app.settings.four_colours)
        canvas.stamp(canvas.cards.picture(face, cell.width - 7), cell.center)

    def _paint_power(self, canvas: Canvas, left: FRect) -> None:
        words = special_words(self.rules, self._rank) if self._rank in self.rules.ranks else None
        text = words or say("editor.ordinary", rank=rank_name(self._rank))
        canvas.paragraph(text, FRect(left.x, left.y + 152, left.width, 54))
        for number, option in enumerate(POWER_OPTIONS):
            top = left.y + 210 + _POWER_ROW * number
            draw_caption(canvas, option.label, left.x, top)
            value = self._pointed_at(option).value
            about = say(f"meaning.{option.field if value == 'nothing' else value}")
            canvas.text(about, FRect(left.x, top + 71, left.width, 24), theme.SMALL, theme.SOFT)

    def _pointed_at(self, option: Option) -> Any:
        """The value under the pointer, so that each can be read about before it is chosen."""
        choice, pointer = self.controls.named(option.field), self.controls.pointer
        cells = (
            zip(choice.cells(), option.values, strict=True) if isinstance(choice, Choice) else ()
        )
        chosen = getattr(self._powers[self._rank], option.field)
        return next((value for cell, value in cells if cell.collidepoint(pointer)), chosen)

    def _option_row(self, number: int) -> FRect:
        left = self._left
        return FRect(left.x, left.y + 68 + _OPTION_ROW * number, left.width, 40)

    def _option_widget(self, number: int, option: Option) -> Widget:
        row, choices = self._option_row(number), option.choices
        kind = Choice if len(choices) <= 3 else Stepper
        change = partial(self._set_option, option.field)
        cell = row.move_to(width=_width_of(option), right=row.right)
        return kind(option.field, cell, choices, self._options[option.field], change)

    def _table_sizes(self) -> str:
        sizes = self.rules.table_sizes
        missing = [str(size) for size in range(2, 9) if size not in sizes]
        return say("editor.too_few_cards", sizes=", ".join(missing)) if missing else ""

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
            self.problem, self._possible = sentence(str(error)), False
        else:
            self.problem, self._possible = "", True

    def _save(self) -> None:
        try:
            rules = self.app.house_rules.save(
                replace(self.rules, name=self._name.text), self._replacing
            )
        except HouseRulesError as error:
            self.problem = sentence(error.cause)
            return
        self._saved(rules.name)
        self.app.close_scene(self)


def _width_of(option: Option) -> float:
    return 400 if any(len(label) > 5 for _, label in option.choices) else 200
