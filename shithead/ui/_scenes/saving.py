"""Naming and exporting a match, from wherever it is showing."""

from collections.abc import Callable
from pathlib import Path

from shithead._wording import say
from shithead.match import Match
from shithead.storage._library import LibraryError

from .. import _clipboard as clipboard
from .._app import App
from .._desktop import show_folder
from .._widgets import Kind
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
        path = app.library.export(match)
    except LibraryError as error:
        app.open_scene(Dialog(app, say("library.not_exported"), str(error)))
    else:
        show_where(app, say("library.exported"), say("library.exported_text"), path)


def show_where(app: App, heading: str, text: str, path: Path) -> None:
    def open_folder() -> None:
        if not show_folder(path.parent):
            app.banners.flash(say("library.no_file_manager"))

    answers = [
        Answer("folder", say("library.show_folder"), open_folder),
        Answer("copy", say("library.copy_path"), lambda: clipboard.copy(str(path))),
        Answer("ok", say("common.ok"), kind=Kind.MAIN),
    ]
    # The folder and the extension have the game's real name in them.
    where = path.stem if app.settings.family_mode else path
    app.open_scene(Dialog(app, heading, f"{text}\n\n{where}", answers))
