"""The library's files on disk. A match's *key* is its file's name without the suffix."""

import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from shithead.match import new_id
from shithead.text import say

from .._files import with_retries, write_atomically
from .._folders import Folders
from .._match_file.schema import MAX_BYTES, SUFFIX

_LOCK_SECONDS = 2.0


def match_path(folder: Path, key: str) -> Path:
    return folder / f"{key}{SUFFIX}"


def files_in(folder: Path, suffix: str = SUFFIX) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Yield each file with its key. A folder that cannot be read has no files."""
    with suppress(OSError), ExitStack() as opened:
        where: Path | int = folder
        # Asking about a file is a third quicker when the system need not find its folder again.
        if os.scandir in os.supports_fd:
            opened.callback(os.close, where := os.open(folder, os.O_RDONLY))
        files = opened.enter_context(os.scandir(where))
        for file in files:
            # macOS leaves a hidden twin of every file on a foreign drive.
            if (name := file.name).endswith(suffix) and name[0] != ".":
                yield name[: -len(suffix)], file


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One copy of the game at a time. Raises OSError if another does not let go."""
    from filelock import FileLock, Timeout  # Slow to import, and launching does not need it.

    folder.mkdir(parents=True, exist_ok=True)
    # Only the system's own lock will do, since it is freed when its holder is killed.
    lock = FileLock(folder / ".lock", _LOCK_SECONDS, poll_interval=0.002, preserve_lock_file=True)
    with ExitStack() as held:
        try:
            held.enter_context(lock)
        except Timeout:
            raise TimeoutError(say("saving.other_copy")) from None
        except OSError:
            pass  # Some network drives have no locks, and saving matters more.
        yield


def replace_match(folders: Folders, key: str, old: bytes | None, new: bytes) -> bool:
    """Write a match and its backup. Raises OSError.

    Returns False, having written nothing, if the file holds something other than `old`: another
    copy of the game has played on, or the file has been damaged or edited.
    """
    path = match_path(folders.matches, key)
    with locked(folders.data):
        with suppress(FileNotFoundError), with_retries(lambda: path.open("rb")) as file:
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
        with_retries(match_path(source, key).rename, match_path(target, new_key))
    return new_key


def write_cache(path: Path, data: bytes) -> None:
    """Errors are ignored, since the game is only slower without a cache."""
    with suppress(OSError):
        write_atomically(path, zlib.crc32(data).to_bytes(4) + data)


def read_cache(path: Path) -> bytes | None:
    """Return None if the cache is missing, or damaged in any way."""
    with suppress(OSError):
        data = path.read_bytes()
        if (body := data[4:]) and data[:4] == zlib.crc32(body).to_bytes(4):
            return body
    return None
