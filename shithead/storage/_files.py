"""Reading text as people really save it, and writing so that a crash leaves the old or the new."""

import errno
import json
import os
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import TypeVar

from shithead.text import can_say, say

_DRAFTS = f".{'[0-9a-f]' * 12}.draft"
_STALE_SECONDS = 3600
_BACK_OFF_SECONDS = (0.02, 0.04, 0.08, 0.16, 0.3, 0.6, 0.8)
_T = TypeVar("_T")


class UnreadableError(ValueError):
    """A file could not be read as text. The message gives the cause, not the file's name."""


def fault(code: str, /, **values: object) -> UnreadableError:
    return UnreadableError(say(code, **values))


def read_text(path: Path, limit: int) -> str:
    """Read at most `limit` bytes. Raises UnreadableError."""
    return decode_text(read_bytes(path, limit), limit)


def read_bytes(path: Path, limit: int) -> bytes:
    """Stops one byte past `limit`, which is enough to refuse the file. Raises UnreadableError."""
    try:
        if path.is_dir():
            raise fault("file.folder")
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise fault("file.unreadable", cause=cause_of(error)) from error


def decode_text(data: bytes, limit: int) -> str:
    """UTF-8, or the UTF-16 that Windows editors and shells write. Raises UnreadableError."""
    if len(data) > limit:
        if limit < 1 << 20:
            raise fault("file.over_kb", size=limit >> 10)
        raise fault("file.over_mb", size=limit >> 20)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise fault("file.not_text", byte=error.start) from error


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file in one step. Raises OSError, and then leaves any earlier file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(_draft_name(threading.get_ident()))
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            # Otherwise a power cut can leave the new name on an empty file.
            os.fsync(file.fileno())
        with_retries(draft.replace, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def with_retries(act: Callable[..., _T], *arguments: object) -> _T:
    """On Windows a file cannot be touched while a virus scanner looks at it. That soon passes."""
    for pause in _BACK_OFF_SECONDS:
        with suppress(PermissionError):
            return act(*arguments)
        time.sleep(pause)
    try:
        return act(*arguments)
    except PermissionError as error:
        raise PermissionError(errno.EBUSY, error.strerror, error.filename) from error


@cache
def _draft_name(thread: int) -> str:
    """One for each writer. pathlib interns names, so a new one for every save would pile up."""
    return f".{secrets.token_hex(6)}.draft"


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """The first of `stem`, `stem-2` and so on that no file has."""
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def remove_stale_drafts(folder: Path) -> None:
    """A kill in mid-write leaves a draft. A recent one may belong to another copy of the game."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                draft.unlink()


def cause_of(error: OSError) -> str:
    """`the disk is full`. A rare error is told in the system's words, less number and path."""
    if can_say(code := f"os.{errno.errorcode.get(error.errno or 0)}"):
        return say(code)
    text = error.strerror or str(error) or type(error).__name__
    return text[0].lower() + text[1:]
