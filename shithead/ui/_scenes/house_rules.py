"""The player's own rule sets: making, copying, renaming and deleting them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pygame import FRect

from shithead._wording import family_safe, say
from shithead.engine import PRESETS
from shithead.engine._words import sentence
from shithead.storage._house_rules import HouseRulesError
from shithead.storage._settings import house_key

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._widgets import Button, Kind, Widget, columns
from .dialog import Answer, Ask, Dialog, cancel
from .page import Page, foot_of
from .rule_editor import RuleEditor
from .rule_grid import SIDE, draw_rule_grid
from .rule_list import RuleList
from .saving import show_where


class HouseRules(Page):
    first_focus = "rules"

    def __init__(self, app: App, key: str | None = None) -> None:
        super().__init__(app)
        self._shelf = app.house_rules
        self._list = RuleList(app, open_row=self._edit)
        self._list.reload(key or app.settings.rules)
        self._problems = self._shelf.problems()

    def heading(self) -> str:
        return say("home.house_rules")

    def contents(self, body: FRect) -> list[Widget]:
        own = self._list.key not in PRESETS
        edit, *others, use = columns(foot_of(body), 6)
        deeds = {
            "duplicate": self._duplicate,
            "rename": self._rename,
            "share": self._share,
            "delete": self._delete,
        }
        return [
            self._list.place(FRect(body.x, body.y, body.width - SIDE - 36, 494)),
            Button("edit", edit, say("house.edit" if own else "house.start_from"), self._edit),
            *(
                Button(name, cell, say(f"house.{name}"), deed, enabled=own)
                for (name, deed), cell in zip(deeds.items(), others, strict=True)
            ),
            Button("use", use, say("house.use"), self._use, Kind.MAIN),
        ]

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        draw_rule_grid(canvas, self._list.rules, body.right - SIDE, body.y)
        words = FRect(body.x, body.y + 522, body.width, 48)
        if self._problems:
            text = say("house.unreadable", problem=family_safe(self._problems[0]))
            canvas.paragraph(text, words, theme.SMALL, theme.SALMON)
        else:
            canvas.paragraph(say("house.about"), words.move(0, 12), theme.SMALL, theme.SOFT)

    def _use(self) -> None:
        self._choose(self._list.key)
        self.app.banners.flash(say("house.in_use", name=self._list.rules.name))
        self.back()

    def _choose(self, key: str) -> None:
        self._list.reload(key)
        self.app.settings.rules = key
        self.app.settings_changed()

    def _edit(self) -> None:
        rules, own = self._list.rules, self._list.key not in PRESETS
        if not own:
            rules = replace(rules, name=self._shelf.free_name(say("house.first_name")))

        def saved(name: str) -> None:
            self._choose(house_key(name))

        self.app.open_scene(RuleEditor(self.app, rules, rules.name if own else None, saved))

    def _duplicate(self) -> None:
        rules = self._list.rules
        with self._reporting():
            copy = self._shelf.save(replace(rules, name=self._shelf.free_name(rules.name)))
            self._list.reload(house_key(copy.name))

    def _rename(self) -> None:
        old, in_use = self._list.rules, self._list.key == self.app.settings.rules

        def accept(name: str) -> str | None:
            try:
                key = house_key(self._shelf.save(replace(old, name=name), old.name).name)
            except HouseRulesError as error:
                return sentence(error.cause)
            self._choose(key) if in_use else self._list.reload(key)
            return None

        words = say("house.rename"), say("house.rename_text"), say("house.rename")
        self.app.open_scene(Ask(self.app, *words, accept, initial=old.name))

    def _share(self) -> None:
        with self._reporting():
            path = self._shelf.path_of(self._list.rules.name)
            show_where(self.app, say("house.share"), say("house.share_text"), path)

    def _delete(self) -> None:
        name = self._list.rules.name

        def delete() -> None:
            with self._reporting():
                self._shelf.delete(name)
                self._list.reload(self.app.settings.rules)

        answers = [Answer("delete", say("house.delete"), delete, Kind.DANGER), cancel()]
        text = say("house.delete_text", name=name)
        self.app.open_scene(Dialog(self.app, say("house.delete_heading"), text, answers))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except HouseRulesError as error:
            self.app.banners.flash(sentence(error.cause))
