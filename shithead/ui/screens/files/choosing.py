"""Choosing a file to open, or a place to save one, in the system's own dialog."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path

from shithead.storage import Settings, cause_of
from shithead.text import as_sentence, in_family_mode, say

from ...services import Services
from ...toolkit import Answer, Dialog, FileDialog, FileRequest, cancel, has_file_dialogs
from ...toolkit.widgets import Kind


def choose_file(services: Services) -> None:
    navigator, settings = services.navigator, services.settings

    def chosen(path: Path) -> None:
        settings.folder = _storable(path.parent)
        services.open_file(str(path))

    without = partial(navigator.flash, say("choose.no_dialog"))
    if not has_file_dialogs():
        without()
        return
    kinds = {say("choose.ours"): ["*.shithead", "*.toml", "*.txt"], say("choose.any"): ["*"]}
    folder = _first_folder(settings, user_downloads_path())
    navigator.open(FileDialog(FileRequest(say("choose.open"), folder, kinds), chosen, without))


def save_as(
    services: Services,
    name: str,
    write: Callable[[Path], object],
    without: Callable[[], object],
) -> None:
    """`write` may raise OSError or ValueError. `without` is for a system with no dialog."""
    navigator, settings = services.navigator, services.settings
    stem, suffix = Path(name).stem, Path(name).suffix

    def save(path: Path) -> None:
        try:
            write(path)
        except (OSError, ValueError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else error
            navigator.open(Dialog(say("choose.not_saved"), as_sentence(cause)))
        else:
            settings.folder = _storable(path.parent)
            navigator.flash(say("choose.saved", name=path.stem))

    def chosen(typed: Path) -> None:
        path = typed if typed.suffix.lower() == suffix else Path(f"{typed}{suffix}")
        # The system asked only about replacing the name as it was typed.
        if path != typed and os.path.lexists(path):
            replace = Answer("replace", say("choose.replace"), partial(save, path), Kind.DANGER)
            texts = say("choose.replace_heading"), say("choose.replace_text", name=path.stem)
            navigator.open(Dialog(*texts, replace, cancel()))
        else:
            save(path)

    if not has_file_dialogs():
        without()
        return
    # A match's extension is the game's real name.
    polite, folder = in_family_mode(), _first_folder(settings, user_documents_path())
    kinds = {} if polite else {say("choose.ours"): [f"*{suffix}"]}
    request = FileRequest(say("choose.save"), folder, kinds, stem if polite else name)
    navigator.open(FileDialog(request, chosen, without))


def _first_folder(settings: Settings, usual: Path) -> Path:
    for folder in filter(None, (settings.folder, str(usual))):
        with suppress(OSError):
            if Path(folder).is_dir():
                return Path(folder)
    return Path.home()


def _storable(folder: Path) -> str:
    return str(folder) if str(folder).isprintable() else ""
