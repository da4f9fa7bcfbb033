"""Every match the player has, finished or not."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from shithead._wording import say
from shithead.engine._words import counted, listed, sentence
from shithead.match import Match
from shithead.storage import MatchFileError
from shithead.storage._library import LibraryError
from shithead.storage._summary import Entry

from .. import _theme as theme
from .._app import App
from .._canvas import Canvas
from .._input import Input, Key
from .._labels import date_of
from .._widgets import Button, Choice, Kind, Rows, TextField, Widget, columns
from . import routes
from .dialog import Answer, Ask, Dialog, cancel
from .indexed import IndexedPage
from .opening import open_kept, open_pasted
from .page import foot_of
from .replay import Replay
from .saving import export

_MOST_NAMES = 5


class Library(IndexedPage):
    first_focus = "matches"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries: list[Entry] = []
        self._deleted = False
        self._search = TextField(
            "search", hint=say("library.search"), change=lambda _: self._filter()
        )
        self._rows = Rows("matches", 68, self._paint_row, open_row=self._open)

    def heading(self) -> str:
        return say("library.heading")

    def read(self) -> None:
        library = self.app.library
        self.entries = (library.deleted if self._deleted else library.entries)(self._search.text)

    @property
    def _chosen(self) -> Entry | None:
        return self.entries[self._rows.chosen] if self._rows.chosen < len(self.entries) else None

    def contents(self, body: FRect) -> list[Widget]:
        shelves = [(False, say("library.kept")), (True, say("library.deleted"))]
        paste = FRect(body.right - 250, body.y, 250, 44)
        widgets: list[Widget] = [
            self._search.place(FRect(body.x, body.y, 420, 44)),
            Choice(
                "shelf",
                FRect(body.x + 436, body.y, 260, 44),
                shelves,
                self._deleted,
                self._show_shelf,
            ),
            Button("paste", paste, say("library.paste"), partial(open_pasted, self.app)),
            self._rows.place(FRect(body.x, body.y + 60, body.width, 504), len(self.entries)),
        ]
        entry, cells = self._chosen, columns(foot_of(body), 5)
        if entry is None:
            return widgets
        if self._deleted:
            whole = entry.problem is None
            return [
                *widgets,
                Button("erase", cells[0], say("library.erase"), self._erase, enabled=whole),
                Button("restore", cells[-1], say("library.restore"), self._restore, Kind.MAIN),
            ]
        deeds: dict[str, Callable[[], None]] = {
            "delete": self._delete,
            "rename": self._rename,
            "export": partial(self._with_match, partial(export, self.app)),
            "watch": partial(self._with_match, self._watch),
            "resume": partial(self._with_match, partial(routes.play, self.app)),
        }
        main = "watch" if entry.finished else "resume"
        for (name, deed), cell in zip(deeds.items(), cells, strict=True):
            kind = Kind.MAIN if name == main else Kind.PLAIN
            usable = name != "rename" or entry.problem is None
            widgets.append(Button(name, cell, say(f"library.{name}"), deed, kind, enabled=usable))
        return widgets

    def input(self, event: Input) -> None:
        if isinstance(event, Key) and event.command and event.code == pygame.K_v:
            open_pasted(self.app)
        elif isinstance(event, Key) and event.code == pygame.K_DELETE and not event.repeat:
            self._delete()
        else:
            super().input(event)

    def paint_contents(self, canvas: Canvas, body: FRect) -> None:
        if not self.entries and not self.paint_progress(canvas, body):
            key = "no_match" if self._search.text else "none_deleted" if self._deleted else "empty"
            room = FRect(0, 0, 620, 90).move_to(center=body.center)
            canvas.paragraph(say(f"library.{key}"), room, theme.BODY, theme.SOFT, "centre")

    def _paint_row(self, canvas: Canvas, row: FRect, index: int) -> None:
        entry = self.entries[index]
        players = listed(entry.names, "and")
        if len(entry.names) > _MOST_NAMES:
            players = say("library.and_others", name=entry.names[0], count=len(entry.names) - 1)
        top = FRect(row.x + 16, row.y + 8, 500, 26)
        canvas.text(entry.title or players, top, theme.LARGE)
        details = [
            date_of(entry.updated),
            players * bool(entry.title),
            say("library.imported") * entry.imported,
            say("library.repeated") * entry.repeated,
        ]
        canvas.text(" · ".join(filter(None, details)), top.move(0, 25), theme.SMALL, theme.SOFT)
        middle = FRect(top.right + 20, top.y, 220, 26)
        canvas.text(entry.rules, middle, theme.LABEL)
        rounds = counted(entry.rounds, "round") if entry.rounds else ""
        if entry.planned_rounds and entry.rounds != entry.planned_rounds:
            planned = counted(entry.planned_rounds, "round")
            rounds = say("library.rounds_of", played=entry.rounds, planned=planned)
        canvas.text(rounds, middle.move(0, 25), theme.SMALL, theme.SOFT)
        right = FRect(middle.right + 10, top.y, row.right - middle.right - 26, 26)
        state, colour = _state_of(entry)
        canvas.text(state, right, theme.LABEL, colour, "right")
        canvas.text(_result_of(entry), right.move(0, 25), theme.SMALL, theme.SOFT, "right")

    def _filter(self) -> None:
        self._rows.show(0)
        self.shown()

    def _show_shelf(self, deleted: bool) -> None:
        self._deleted = deleted
        self._filter()

    def _with_match(self, then: Callable[[Match], None]) -> None:
        if entry := self._chosen:
            open_kept(self.app, entry.key, then)

    def _watch(self, match: Match) -> None:
        # Where people share the computer, the round in play is left out of the replay.
        if match.rounds[0].over or len(match.people) < 2:
            self.app.open_scene(Replay(self.app, match))
        else:
            self.app.banners.flash(say("library.still_secret"))

    def _open(self) -> None:
        if self._deleted:
            self._restore()
        elif entry := self._chosen:
            self._with_match(self._watch if entry.finished else partial(routes.play, self.app))

    def _rename(self) -> None:
        if (entry := self._chosen) is None:
            return

        def accept(title: str) -> str | None:
            try:
                self.app.library.rename(entry.key, title)
            except MatchFileError as error:
                return sentence(error.cause)
            return None

        words = say("library.rename"), say("library.rename_text"), say("library.rename")
        self.app.open_scene(Ask(self.app, *words, accept, initial=entry.title))

    def _delete(self) -> None:
        if not self._deleted:
            self._move(self.app.library.delete, say("library.was_deleted"))

    def _restore(self) -> None:
        self._move(self.app.library.restore, say("library.was_restored"))

    def _erase(self) -> None:
        erase = partial(self._move, self.app.library.erase, say("library.was_erased"))
        answers = [Answer("erase", say("library.erase"), erase, Kind.DANGER), cancel()]
        words = say("library.erase_heading"), say("library.erase_text")
        self.app.open_scene(Dialog(self.app, *words, answers))

    def _move(self, move: Callable[[str], object], done: str) -> None:
        if entry := self._chosen:
            try:
                move(entry.key)
            except LibraryError as error:
                done = str(error)
            self.app.banners.flash(done)
            self.shown()


def _state_of(entry: Entry) -> tuple[str, theme.Colour]:
    if entry.problem:
        return say("library.damaged"), theme.SALMON
    if entry.finished:
        key = "library.finished" if entry.complete else "library.between"
        return say(key, round=entry.rounds), theme.TEXT
    return say("library.unfinished", round=entry.rounds), theme.GOLD


def _result_of(entry: Entry) -> str:
    if not any(entry.losses):
        return ""
    if len(entry.people) == 1 and not entry.imported:
        losses, rounds = entry.losses[entry.people[0]], counted(sum(entry.losses), "round")
        return say(
            "library.your_losses" if losses else "library.never_lost", losses=losses, of=rounds
        )
    most = max(entry.losses)
    return say("library.most_losses", name=entry.names[entry.losses.index(most)], losses=most)
