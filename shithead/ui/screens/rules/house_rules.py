"""The player's own rule sets: making, copying, renaming and deleting them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from shithead.engine import PRESETS
from shithead.storage import HouseRulesError, house_key
from shithead.text import as_sentence, rules_name, say

from ...services import Services
from ...toolkit import Answer, Ask, Commands, Dialog, Page, cancel, theme
from ...toolkit.labels import aside
from ...toolkit.layout import Box, Column, Row, even_row, space
from ...toolkit.widgets import Button, Kind
from ..files.choosing import choose_file, save_as
from ..files.saving import show_where
from ..shared import RuleList
from .editor import RuleEditorScreen
from .grid import rule_grid
from .your_table import YourTableScreen


class HouseRulesScreen(Page):
    first_focus = "rules"

    def __init__(self, services: Services, key: str | None = None) -> None:
        settings, house_rules = services.settings, services.house_rules
        self._services = services
        self._settings, self._folder = settings, house_rules
        self._list = RuleList(house_rules, open_row=self._edit)
        self._list.reload(key or settings.rules)
        self._problems = house_rules.problems()

    def heading(self) -> str:
        return say("home.house_rules")

    def corner(self) -> Box:
        add = Button("open", say("house.open"), partial(choose_file, self._services), Kind.ON_FELT)
        return Row(space(), add)

    def commands(self) -> Commands:
        return {"choose_file": partial(choose_file, self._services)}

    def contents(self) -> Box:
        own = self._list.key not in PRESETS
        deeds = {
            "duplicate": self._duplicate,
            "rename": self._rename,
            "share": self._share,
            "delete": self._delete,
        }
        buttons = even_row(
            Button("edit", say("house.edit" if own else "house.start_from"), self._edit),
            *(
                Button(name, say(f"house.{name}"), deed, enabled=own)
                for name, deed in deeds.items()
            ),
            Button("use", say("house.use"), self._use, Kind.MAIN),
        )
        about = aside(say("house.about"))
        if self._problems:
            text = say("house.unreadable", problem=self._problems[0], count=len(self._problems))
            about = aside(text, theme.SALMON)
        ask = self.navigator.link(YourTableScreen, self._services)
        questions = Button("your_table", say("your_table.heading"), ask).sized(height=40)
        left = Column(self._list, questions, about).growing()
        return Column(Row(left, rule_grid(self._list.rules), gap=36).growing(), buttons, gap=16)

    def _use(self) -> None:
        self._choose(self._list.key)
        self.navigator.flash(say("house.in_use", name=rules_name(self._list.rules.name)))
        self.back()

    def _choose(self, key: str) -> None:
        self._list.reload(key)
        self._settings.rules = key

    def _edit(self) -> None:
        rules, own = self._list.rules, self._list.key not in PRESETS
        if not own:
            rules = replace(rules, name=self._folder.free_name(say("house.first_name")))

        def saved(name: str) -> None:
            self._choose(house_key(name))

        replacing = rules.name if own else None
        self.navigator.open(RuleEditorScreen(self._services, rules, replacing, saved))

    def _duplicate(self) -> None:
        rules = self._list.rules
        with self._reporting():
            copy = self._folder.save(replace(rules, name=self._folder.free_name(rules.name)))
            self._list.reload(house_key(copy.name))

    def _rename(self) -> None:
        old, in_use = self._list.rules, self._list.key == self._settings.rules

        def accept(name: str) -> str | None:
            try:
                key = house_key(self._folder.save(replace(old, name=name), old.name).name)
            except HouseRulesError as error:
                return as_sentence(error.cause)
            self._list.reload(key)
            if in_use:
                self._settings.rules = key
            return None

        texts = say("house.rename"), say("house.rename_text"), say("house.rename")
        self.navigator.open(Ask(*texts, accept, initial=old.name))

    def _share(self) -> None:
        with self._reporting():
            path = self._folder.path_of(self._list.rules.name)
            texts = say("house.share"), say("house.share_text")
            save_as(
                self._services,
                name=f"{path.name.partition('.')[0]}.toml",
                write=lambda target: target.write_bytes(path.read_bytes()),
                without=self.navigator.link(show_where, self.navigator, *texts, path),
            )

    def _delete(self) -> None:
        name = self._list.rules.name

        def delete() -> None:
            with self._reporting():
                self._folder.delete(name)
                self._list.reload(self._settings.rules)

        answers = [Answer("delete", say("house.delete"), delete, Kind.DANGER), cancel()]
        text = say("house.delete_text", name=name)
        self.navigator.open(Dialog(say("house.delete_heading"), text, *answers))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except HouseRulesError as error:
            self.navigator.flash(as_sentence(error.cause))
