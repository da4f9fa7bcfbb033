"""Finding the match to continue by the dates inside the files, without replaying a long one.

A small library is searched afresh. A large one keeps a shortlist, which every save adds to.
"""

import os
import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

from msgspec import Struct, msgpack

from shithead.match import moment_of

from .._folders import Folders
from .._match_file.reader import MatchFileError, read_date, read_match_bytes
from .._match_file.schema import SUFFIX
from .disk import files_in, match_path, read_cache, write_cache
from .summary import Entry, glance

_SMALL_LIBRARY = 100
_SHORTLIST = 30
_HEAD_BYTES = 1024
_UPDATED = re.compile(rb'"updated"\s*:\s*"([^"]{1,40})"')
_CLOCK_SLACK_SECONDS = 120
_FUTURE, _EVER = -1.0, -2.0
"""A date still to come is wrong, and ranks behind every real one."""


class _Shortlist(Struct):
    """Every match that can go on, and was played after `since`, is among `keys`."""

    since: float
    keys: list[bytes]


def note_written(folders: Folders, keys: Iterable[str]) -> None:
    if (shortlist := _shortlist(folders)) is not None:
        _keep(folders, shortlist, shortlist.since, {*map(os.fsdecode, shortlist.keys), *keys})


def find_latest(folders: Folders, unsaved: Mapping[str, tuple[bytes, float]]) -> Entry | None:
    large = any(islice(files_in(folders.matches), _SMALL_LIBRARY, None))
    if large and (shortlist := _shortlist(folders)) is not None:
        keys = map(os.fsdecode, shortlist.keys)
        entry, ranked = _search(folders, unsaved, keys, shortlist.since)
        if entry is not None or shortlist.since == _EVER:
            _shorten(folders, shortlist, shortlist.since, ranked)
            return entry
    entry, ranked = _search(folders, unsaved, (key for key, _ in files_in(folders.matches)), _EVER)
    if large:
        _shorten(folders, None, _EVER, ranked)
    return entry


def _search(
    folders: Folders, unsaved: Mapping[str, tuple[bytes, float]], keys: Iterable[str], since: float
) -> tuple[Entry | None, list[tuple[float, float, str]]]:
    """Return the match to continue, and the dates and keys of that match and the older ones."""
    ranked, horizon = [], time.time() + _CLOCK_SLACK_SECONDS
    folder = folders.matches
    for key in {*keys, *unsaved}:
        with suppress(OSError):
            head, modified = unsaved.get(key) or _head(f"{folder}{os.sep}{key}{SUFFIX}")
            date = _date_in(head) or _date_elsewhere(folders, key) or moment_of(modified)
            played = date.timestamp()
            ranked.append((played if played <= horizon else _FUTURE, modified, key))
    ranked.sort(reverse=True)
    for index, (played, modified, key) in enumerate(ranked):
        if played < since:
            break
        data = unsaved[key][0] if key in unsaved else _content(match_path(folders.matches, key))
        entry = glance(key, data, match_path(folders.backups, key), moment_of(modified))
        if entry.played and not entry.complete:
            return entry, ranked[index:]
    return None, []


def _head(path: str) -> tuple[bytes, float]:
    """Return a file's start and its time. Making a Path for each would double a search's time."""
    with suppress(PermissionError), open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return file.read(_HEAD_BYTES), os.fstat(file.fileno()).st_mtime
    return b"", Path(path).stat().st_mtime


def _content(path: Path) -> bytes:
    try:
        return read_match_bytes(path)
    except MatchFileError:
        return b""


def _date_in(data: bytes) -> datetime | None:
    found = _UPDATED.search(data)
    return found and read_date(found[1].decode("latin-1"))


def _date_elsewhere(folders: Folders, key: str) -> datetime | None:
    """An editor may have moved the date, or made it UTF-16. Damage may have taken it."""
    whole = _content(match_path(folders.matches, key)).replace(b"\0", b"")
    return _date_in(whole) or _date_in(_content(match_path(folders.backups, key)))


def _shortlist(folders: Folders) -> _Shortlist | None:
    data = read_cache(folders.index / "latest")
    return None if data is None else msgpack.decode(data, type=_Shortlist)


def _shorten(
    folders: Folders, old: _Shortlist | None, since: float, ranked: list[tuple[float, float, str]]
) -> None:
    if len(ranked) > _SHORTLIST:
        since = max(since, ranked[_SHORTLIST - 1][0])
    _keep(folders, old, since, (key for _, _, key in ranked[:_SHORTLIST]))


def _keep(folders: Folders, old: _Shortlist | None, since: float, keys: Iterable[str]) -> None:
    if (new := _Shortlist(since, sorted(map(os.fsencode, keys)))) != old:
        write_cache(folders.index / "latest", msgpack.encode(new))
