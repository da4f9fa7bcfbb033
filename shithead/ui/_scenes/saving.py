"""Naming and exporting a match, from wherever it is showing."""

from collections.abc import Callable

from shithead.match import Match
from shithead.storage._library import LibraryError

from .. import _clipboard as clipboard
from .._app import App
from .._widgets import Kind
from .._wording import say
from .dialog import Answer, Ask, Dialog


def ask_for_title(app: App, match: Match, save: Callable[[], None]) -> None:
    def accept(title: str) -> None:
        match.title = title.strip()
        save()
        if app.autosave.problem is None:
            app.banners.flash(say("library.saved"))

    words = say("library.save_heading"), say("library.save_text"), say("common.save")
    app.open_scene(Ask(app, *words, accept, initial=match.title))


def export(app: App, match: Match) -> None:
    try:
        path = str(app.library.export(match))
    except LibraryError as error:
        app.open_scene(Dialog(app, say("library.not_exported"), str(error)))
    else:
        show_where(app, say("library.exported"), say("library.exported_text", path=path), path)


def show_where(app: App, heading: str, text: str, path: str) -> None:
    copy = Answer("copy", say("library.copy_path"), lambda: clipboard.copy(path))
    app.open_scene(
        Dialog(app, heading, text, [copy, Answer("ok", say("common.ok"), kind=Kind.MAIN)])
    )
