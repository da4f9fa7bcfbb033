"""Naming and exporting a match, from wherever it is showing."""

from pathlib import Path

from shithead.match import Match
from shithead.storage.internal import Autosave, Library, LibraryError
from shithead.text import in_family_mode, say

from ...toolkit import Answer, Ask, Dialog, Navigator, clipboard, show_folder
from ...toolkit.widgets import Kind


def name_match(navigator: Navigator, autosave: Autosave, match: Match) -> Ask:
    def accept(title: str) -> None:
        match.title = title.strip()
        autosave.save(match)
        if autosave.problem is None:
            navigator.flash(say("library.saved"))

    texts = say("library.save_heading"), say("library.save_text"), say("common.save")
    return Ask(*texts, accept, initial=match.title)


def export(navigator: Navigator, library: Library, match: Match) -> Dialog:
    try:
        path = library.export(match)
    except LibraryError as error:
        return Dialog(say("library.not_exported"), str(error))
    return show_where(navigator, say("library.exported"), say("library.exported_text"), path)


def show_where(navigator: Navigator, heading: str, text: str, path: Path) -> Dialog:
    def open_folder() -> None:
        if not show_folder(path.parent):
            navigator.flash(say("library.no_file_manager"))

    # The folder and the extension have the game's real name in them.
    where = path.stem if in_family_mode() else path
    return Dialog(
        heading,
        f"{text}\n\n{where}",
        Answer("folder", say("library.show_folder"), open_folder),
        Answer("copy", say("library.copy_path"), lambda: clipboard.copy(str(path))),
        Answer("ok", say("common.ok"), kind=Kind.MAIN),
    )
