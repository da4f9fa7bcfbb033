"""The library's files on disk. A match's *key* is its file's name without the suffix."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shithead.match.internal import new_id

from ._files import write_atomically
from ._folders import Folders
from ._lock import locked
from ._schema import MAX_BYTES, SUFFIX


class Stamp(NamedTuple):
    modified: float
    version: str
    """Differs whenever the file's content may."""


def match_path(folder: Path, key: str) -> Path:
    return folder / f"{key}{SUFFIX}"


def stamps(folder: Path, suffix: str = SUFFIX) -> dict[str, Stamp]:
    """The files in a folder, by key. A folder that cannot be read has none."""
    found = {}
    with suppress(OSError), os.scandir(folder) as files:
        for file in files:
            # macOS leaves a hidden twin of every file on a foreign drive.
            if not file.name.endswith(suffix) or file.name.startswith("."):
                continue
            try:
                if file.is_file():
                    stat = file.stat()
                    version = f"{stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_size} {stat.st_ino}"
                    found[file.name.removesuffix(suffix)] = Stamp(stat.st_mtime, version)
            except OSError:
                continue
    return found


def replace_match(folders: Folders, key: str, old: bytes | None, new: bytes) -> bool:
    """Write a match and its backup. Raises OSError.

    Returns False, having written nothing, if the file holds something other than `old`: another
    copy of the game has played on, or the file has been damaged or edited.
    """
    path = match_path(folders.matches, key)
    with locked(folders.data):
        with suppress(FileNotFoundError), path.open("rb") as file:
            if file.read(MAX_BYTES + 1) not in (old, new):
                return False
        write_atomically(path, new)
        # The match itself is safe by now, and the earlier backup stays if this one fails.
        with suppress(OSError):
            write_atomically(match_path(folders.backups, key), new)
    return True


def move_match(folders: Folders, key: str, source: Path, target: Path) -> str:
    """Move a file between folders, never onto another. Returns its new key. Raises OSError."""
    with locked(folders.data):
        target.mkdir(exist_ok=True)
        new_key = new_id() if match_path(target, key).exists() else key
        match_path(source, key).rename(match_path(target, new_key))
    return new_key
