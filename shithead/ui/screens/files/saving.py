"""Naming and exporting a match, from wherever it is showing."""

from functools import partial
from pathlib import Path

from shithead.match import Match, mode_of
from shithead.storage import SUFFIX, LibraryError, export_stem, for_export, save_match
from shithead.text import in_family_mode, say

from ...services import Services
from ...toolkit import Answer, Ask, Dialog, Navigator, cancel, clipboard, show_folder
from ...toolkit.widgets import Kind
from .choosing import save_as


def name_match(services: Services, match: Match) -> None:
    navigator, autosave = services.navigator, services.autosave

    def accept(title: str) -> None:
        match.title = title.strip()
        autosave.save(match)
        if autosave.problem is None:
            navigator.flash(say("library.saved"))

    texts = say("library.save_heading"), say("library.save_text"), say("common.save")
    navigator.open(Ask(*texts, accept, initial=match.title))


def export(services: Services, match: Match) -> None:
    navigator = services.navigator

    def to_exports_folder() -> None:
        try:
            path = services.library.export(match)
        except LibraryError as error:
            navigator.open(Dialog(say("library.not_exported"), str(error)))
        else:
            texts = say("library.exported"), say("library.exported_text")
            navigator.open(show_where(navigator, *texts, path))

    def write(path: Path) -> None:
        save_match(for_export(match), path)
        services.library.note_exported(match)

    go_ahead = partial(save_as, services, export_stem(match) + SUFFIX, write, to_exports_folder)
    played = match.round
    if mode_of(match).counts and not (played.over or played.assisted or played.repeated):
        anyway = Answer("export", say("library.export"), go_ahead)
        texts = say("export.in_play_heading"), say("export.in_play_text")
        navigator.open(Dialog(*texts, anyway, cancel()))
    else:
        go_ahead()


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
