"""Edits one set of house rules, with a grid that shows each change at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from shithead.engine import MAX_PLAYERS, MIN_PLAYERS, OPTIONS, Option, Rank, Rules
from shithead.match import RulesTrial
from shithead.storage import HouseRulesError
from shithead.text import as_sentence, say

from ...services import Services
from ...toolkit import Answer, Dialog, Page, theme
from ...toolkit.labels import Label, Paragraph, caption, panel
from ...toolkit.layout import Box, Column, Row, space
from ...toolkit.widgets import Button, Choice, Kind, Stepper, TextField
from ..shared import players_for
from .card_tab import CardTab, named_values
from .draft import Draft
from .grid import EditableGrid, beside
from .saying_list import SayingList

TABS = ("sayings", "cards", "options")
_BUILDS_ON = {
    "stack_on_others": "stack_doubles",
    "chance_by_choice": "chance_card",
    "pick_up_takes_set": "pick_up_takes_face_up",
}


def _options_of(topic: str) -> list[Option]:
    """An option is listed straight after the one that it builds on."""
    options = [each for each in OPTIONS if each.topic == topic]
    fields = [each.field for each in options]
    return sorted(options, key=lambda each: fields.index(_BUILDS_ON.get(each.field, each.field)))


TOPICS = {option.topic: _options_of(option.topic) for option in OPTIONS}


class RuleEditorScreen(Page):
    """`replacing` names the set being edited, or is None for a new one."""

    first_focus = "tab"

    def __init__(
        self,
        services: Services,
        rules: Rules,
        replacing: str | None,
        saved: Callable[[str], None],
    ) -> None:
        self.draft, self._original = Draft(rules), rules
        self.sayings = SayingList(self.draft)
        self._services, self._folder = services, services.house_rules
        self._replacing, self._saved = replacing, saved
        self._cards = CardTab(
            self.draft, services.settings, services.pictures, lambda: self.controls.pointer
        )
        self._grid = EditableGrid(self.draft, self._show_rank)
        self._name = TextField("name", rules.name)
        self._tab, self._topic = TABS[0], next(iter(TOPICS))
        self._not_saved = "", ""

    def heading(self) -> str:
        return say("editor.heading")

    def back(self) -> None:
        if not self.objects_to_leaving(lambda: None):
            super().back()

    def objects_to_leaving(self, anyway: Callable[[], None]) -> bool:
        original = self._original
        draft = self.draft
        if not draft.fault and (draft.rules, self._name.text) == (original, original.name):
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
    def problem(self) -> str:
        if self.draft.fault:
            return as_sentence(self.draft.fault)
        name, cause = self._not_saved
        return cause if name == self._name.text else ""

    def contents(self) -> Box:
        tabs = [(tab, say(f"editor.tab_{tab}")) for tab in TABS]
        pages = self.sayings.layout, self._cards.layout, self._options
        left = Column(
            Choice("tab", tabs, self._tab, partial(setattr, self, "_tab")),
            pages[TABS.index(self._tab)]().growing(),
            self._footer().sized(height=46),
            gap=10,
        )
        possible = not self.draft.fault
        save = Button("save", say("common.save"), self._save, Kind.MAIN, enabled=possible)
        naming = caption(say("editor.name")), Row(self._name.growing(), save.sized(138))
        return Row(left.sized(668), beside(self._grid, say("grid.how_to_edit"), *naming), gap=36)

    def _footer(self) -> Box:
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        missing = [size for size in sizes if size not in self.draft.rules.table_sizes]
        text = self.problem or (say("editor.too_few_cards", sizes=missing) if missing else "")
        button = Button("try", say("trial.start"), self._try_out, enabled=not self.draft.fault)
        return Row(button, Paragraph(text, theme.SMALL, theme.SALMON).growing())

    def _options(self) -> Box:
        topics = [(topic, say(f"editor.tab_{topic}")) for topic in TOPICS]
        options = TOPICS[self._topic]
        return Column(
            Choice("topic", topics, self._topic, partial(setattr, self, "_topic")),
            *(self._option(option).growing() for option in options),
            Box().growing(max(0.01, 6 - len(options))),
            gap=2,
        )

    def _option(self, option: Option) -> Box:
        kind, field = Choice if len(option.values) <= 3 else Stepper, option.field
        change = partial(self.draft.set, None, field)
        control = kind(field, named_values(option), self.draft.parts[None, field], change)
        label = Label(say(f"option.{field}"), theme.LABEL).growing()
        return Column(
            space(),
            Row(label, control.sized(height=38)),
            Label(say(f"option.{field}.about"), theme.SMALL, theme.SOFT),
            space(),
            panel(Box(), 0, 0.7, theme.WASH, 0),
            gap=1,
        )

    def _show_rank(self, rank: Rank) -> None:
        self._tab, self._cards.rank = "cards", rank

    def _try_out(self) -> None:
        """Deal the player in at their usual table, or the nearest size that the pack allows."""
        settings, name = self._services.settings, self._name.text.strip() or Rules.name
        rules, usual = replace(self.draft.rules, name=name), len(settings.chairs) + 1
        size = min(rules.table_sizes, key=lambda size: abs(size - usual))
        trial = RulesTrial.deal(players_for(settings, size), rules, None)
        self._services.open_table(trial, deal=True)

    def _save(self) -> None:
        rules = replace(self.draft.rules, name=self._name.text)
        try:
            rules = self._folder.save(rules, self._replacing)
        except HouseRulesError as error:
            self._not_saved = self._name.text, as_sentence(error.cause)
            return
        self._saved(rules.name)
        self.navigator.close(self)
