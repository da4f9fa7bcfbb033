"""Reading the library's files, and keeping the index true to them."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from shithead.match.internal import moment_of
from shithead.text import plain

from ._autosave import Autosave
from ._checksum import is_untouched
from ._files import CANNOT_READ
from ._folders import Folders
from ._index import Index, IndexReplaced, Record, Shelf
from ._read_match import MatchFileError, decode_match, own_id, read_match_bytes
from ._recovery import best_recovery
from ._results import RESULTS_SUFFIX, read_results
from ._schema import SUFFIX
from ._shelves import Stamp, match_path, stamps
from ._summary import Entry, Summary, summarise
from ._write_match import encode_match

_T = TypeVar("_T")
_STEP_SECONDS = 0.005
_MOST_TO_SEARCH = 50
"""For a match to continue, which is done before the home screen shows."""
_CLOCK_SLACK_SECONDS = 3
"""Some drives keep a file's time only to two seconds."""


class Catalogue:
    """A match that is waiting to be saved is treated as if it had been."""

    def __init__(self, folders: Folders, autosave: Autosave) -> None:
        self._folders = folders
        self._autosave = autosave
        self._index = Index(folders.data)

    def read(self, key: str) -> bytes:
        """A match file's content. Raises MatchFileError."""
        if (unsaved := self._autosave.unsaved().get(key)) is not None:
            return unsaved.data
        return read_match_bytes(match_path(self._folders.matches, key))

    def summary(self, key: str, modified: float, shelf: Shelf = Shelf.MATCHES) -> Summary:
        """Never fails: a file that does not load gives an entry with a problem."""
        undated = moment_of(modified)
        data = b""
        try:
            if shelf is Shelf.MATCHES:
                data = self.read(key)
            else:
                data = read_match_bytes(match_path(self._folders.deleted, key))
            if is_untouched(data):
                with suppress(ValueError, LookupError, RecursionError):
                    return summarise(key, data)
            return summarise(key, encode_match(decode_match(data, key, undated)))
        except MatchFileError as error:
            problem = error.cause
        recovery = best_recovery(data, self.backup(key), undated)
        if recovery is None:
            title = plain(key + SUFFIX)
            played = own_id(key) is not None
            return Summary(
                Entry(key=key, title=title, updated=undated, played=played, problem=problem)
            )
        entry, results = summarise(key, encode_match(recovery.match))
        return Summary(replace(entry, problem=problem), results)

    def modified(self, key: str) -> float:
        stamp = self._stamps(Shelf.MATCHES).get(key)
        return time.time() if stamp is None else stamp.modified

    def backup(self, key: str) -> Path:
        return match_path(self._folders.backups, key)

    def latest(self) -> Entry | None:
        """Needs no index, and seldom reads more than a file or two."""
        files = self._stamps(Shelf.MATCHES)
        best = None
        for key in sorted(files, key=files.__getitem__, reverse=True)[:_MOST_TO_SEARCH]:
            modified = files[key].modified
            # No match was played later than its file was written.
            if best is not None and modified + _CLOCK_SLACK_SECONDS < best.updated.timestamp():
                break
            entry = self.summary(key, modified).entry
            if (
                entry.played
                and not entry.complete
                and (best is None or entry.updated > best.updated)
            ):
                best = entry
        return best

    def refresh(self) -> Iterator[float]:
        while True:
            with suppress(IndexReplaced):
                yield from self._catch_up()
                return

    def ask(self, question: Callable[[Index], _T]) -> _T:
        """Bring the index up to date, and put a question to it."""
        while True:
            with suppress(IndexReplaced):
                for _ in self._catch_up():
                    pass
                return question(self._index)

    def close(self) -> None:
        self._index.close()

    def _catch_up(self) -> Iterator[float]:
        stale = deque(self._stale())
        total = len(stale)
        while stale:
            yield 1 - len(stale) / total
            deadline = time.perf_counter() + _STEP_SECONDS
            records = [self._record(*stale.popleft())]
            while stale and time.perf_counter() < deadline:
                records.append(self._record(*stale.popleft()))
            self._index.update(records)

    def _stale(self) -> Iterator[tuple[Shelf, str, Stamp | None]]:
        for shelf in Shelf:
            known = self._index.versions(shelf)
            for key, stamp in self._stamps(shelf).items():
                if known.pop(key, None) != stamp.version:
                    yield shelf, key, stamp
            for key in known:
                yield shelf, key, None

    def _stamps(self, shelf: Shelf) -> dict[str, Stamp]:
        if shelf is Shelf.RESULTS:
            return stamps(self._folders.results, RESULTS_SUFFIX)
        if shelf is Shelf.DELETED:
            return stamps(self._folders.deleted)
        # In this order, so that a match which is written between the two is not missed by both.
        unsaved = {
            key: Stamp(file.since, f"unsaved {os.getpid()} {hash(file.data)}")
            for key, file in self._autosave.unsaved().items()
        }
        return stamps(self._folders.matches) | unsaved

    def _record(self, shelf: Shelf, key: str, stamp: Stamp | None) -> Record:
        if stamp is None:
            return Record(shelf, key, None)
        if shelf is Shelf.RESULTS:
            results = read_results(self._folders.results / f"{key}{RESULTS_SUFFIX}")
            return Record(shelf, key, stamp, None, results)
        entry, results = self.summary(key, stamp.modified, shelf)
        if entry.problem is not None and entry.problem.startswith(CANNOT_READ):
            # It may only have been in use, and then no new stamp will tell us that it is free.
            stamp = stamp._replace(version="")
        return Record(shelf, key, stamp, entry, results)
