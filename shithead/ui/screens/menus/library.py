"""Every match the player has, finished or not."""

from collections.abc import Callable, Sequence
from functools import partial

from shithead.match import Match, counts_in_statistics
from shithead.storage import Entry, LibraryError, MatchFileError
from shithead.text import as_sentence, rules_name, say, words

from ...services import Services
from ...toolkit import Answer, Ask, Commands, Dialog, cancel, theme
from ...toolkit.labels import Label, two_lines
from ...toolkit.layout import Box, Column, Padded, Row, even_row
from ...toolkit.widgets import Button, Choice, Kind, ListBox, TextField
from ..files.choosing import choose_file
from ..files.opening import open_kept
from ..files.saving import export
from ..importing import open_pasted
from ..review.replay import ReplayScreen
from ..shared import IndexedPage, mode_label

_MOST_NAMES = 5


class LibraryScreen(IndexedPage):
    first_focus = "matches"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.entries: Sequence[Entry] = []
        self._deleted = False
        hint = say("library.search")
        self._search = TextField("search", hint=hint, change=lambda _: self._filter())
        self._list = ListBox("matches", 68, lambda n: _row(self.entries[n]), open_row=self._open)

    def heading(self) -> str:
        return say("library.heading")

    def read(self) -> None:
        library = self.library
        self.entries = (library.deleted if self._deleted else library.entries)(self._search.text)

    @property
    def _chosen(self) -> Entry | None:
        return self.entries[self._list.chosen] if self._list.chosen < len(self.entries) else None

    def contents(self) -> Box:
        kinds = [(False, say("library.kept")), (True, say("library.deleted"))]
        top = Row(
            self._search.growing(),
            Choice("shelf", kinds, self._deleted, self._show_deleted),
            Button("open", say("library.open"), partial(choose_file, self.services)),
            Button("paste", say("library.paste"), partial(open_pasted, self.services)),
        )
        self._list.showing(len(self.entries))
        if (entry := self._chosen) is None:
            why = "no_match" if self._search.text else "none_deleted" if self._deleted else "empty"
            return Column(top, self.while_empty(say(f"library.{why}")))
        return Column(top, self._list, even_row(*self._buttons(entry)), gap=16)

    def commands(self) -> Commands:
        return {
            "open_pasted": partial(open_pasted, self.services),
            "choose_file": partial(choose_file, self.services),
            "delete": self._delete,
        }

    def _buttons(self, entry: Entry) -> list[Box]:
        main = "restore" if self._deleted else "watch" if entry.finished else "resume"

        def button(name: str, action: Callable[[], object], *, enabled: bool = True) -> Button:
            kind = Kind.MAIN if name == main else Kind.PLAIN
            return Button(name, say(f"library.{name}"), action, kind, enabled=enabled)

        whole, opened = entry.problem is None, partial(open_kept, self.services, entry.key)
        if self._deleted:
            erase, restore = button("erase", self._erase, enabled=whole), button(main, self._open)
            return [erase, Box(), Box(), Box(), restore]
        return [
            button("delete", self._delete),
            button("rename", partial(self._rename, entry), enabled=whole),
            button("export", partial(opened, partial(export, self.services))),
            button("watch", partial(opened, self._watch)),
            button("resume", opened),
        ]

    def _filter(self) -> None:
        self._list.turn_to(0)
        self.read()

    def _show_deleted(self, deleted: bool) -> None:
        self._deleted = deleted
        self._filter()

    def _watch(self, match: Match) -> None:
        # Where people share the computer, the round in play is left out of the replay.
        if match.rounds[0].over or len(match.people) < 2:
            self.navigator.open(ReplayScreen(self.services, match))
        else:
            self.navigator.flash(say("library.still_secret"))

    def _open(self) -> None:
        if self._deleted:
            self._move(self.library.restore, say("library.was_restored"))
        elif entry := self._chosen:
            open_kept(self.services, entry.key, self._watch if entry.finished else None)

    def _rename(self, entry: Entry) -> None:
        def accept(title: str) -> str | None:
            try:
                self.library.rename(entry.key, title)
            except MatchFileError as error:
                return as_sentence(error.cause)
            return None

        texts = say("library.rename"), say("library.rename_text"), say("library.rename")
        self.navigator.open(Ask(*texts, accept, initial=entry.title))

    def _delete(self) -> None:
        if not self._deleted:
            self._move(self.library.delete, say("library.was_deleted"))

    def _erase(self) -> None:
        erase = partial(self._move, self.library.erase, say("library.was_erased"))
        answers = Answer("erase", say("library.erase"), erase, Kind.DANGER), cancel()
        self.navigator.open(
            Dialog(say("library.erase_heading"), say("library.erase_text"), *answers)
        )

    def _move(self, move: Callable[[str], object], done: str) -> None:
        if entry := self._chosen:
            try:
                move(entry.key)
            except LibraryError as error:
                done = str(error)
            self.navigator.flash(done)
            self.shown()


def _row(entry: Entry) -> Box:
    players = words(entry.names, "and")
    if len(entry.names) > _MOST_NAMES:
        players = say("library.and_others", name=entry.names[0], count=len(entry.names) - 1)
    details = [
        mode_label(entry.mode),
        words(entry.updated),
        players if entry.title else "",
        say("library.imported") if entry.imported else "",
        say("library.repeated") if entry.repeated else "",
    ]
    rounds = say("library.rounds", count=entry.rounds) if entry.rounds else ""
    if entry.planned_rounds and entry.rounds != entry.planned_rounds:
        rounds = say("library.rounds_of", played=entry.rounds, count=entry.planned_rounds)
    state, colour = _state_of(entry)
    columns = Row(
        two_lines(
            Label(entry.title or players, theme.LARGE), " · ".join(filter(None, details))
        ).growing(),
        two_lines(Label(rules_name(entry.rules), theme.LABEL).sized(height=30), rounds).sized(220),
        two_lines(
            Label(state, theme.LABEL, colour, "right").sized(height=30), _result_of(entry)
        ).sized(370),
    )
    return Padded(columns, 16, 7)


def _state_of(entry: Entry) -> tuple[str, theme.Colour]:
    if entry.problem:
        return say("library.damaged"), theme.SALMON
    if entry.finished:
        key = "library.finished" if entry.complete else "library.between"
        return say(key, round=entry.rounds), theme.TEXT
    if entry.planned_rounds == 1:
        return say("library.under_way"), theme.GOLD
    return say("library.unfinished", round=entry.rounds), theme.GOLD


def _result_of(entry: Entry) -> str:
    if not any(entry.losses):
        return ""
    if counts_in_statistics(len(entry.people), imported=entry.imported):
        losses, rounds = entry.losses[entry.people[0]], sum(entry.losses)
        if entry.rounds == 1:
            return say("library.lost_the_round" if losses else "library.escaped_the_round")
        return say(
            "library.your_losses" if losses else "library.never_lost", losses=losses, count=rounds
        )
    most = max(entry.losses)
    return say("library.most_losses", name=entry.names[entry.losses.index(most)], losses=most)
