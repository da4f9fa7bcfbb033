"""A SQLite cache of what the library's files hold. It can always be thrown away."""

import os
import sqlite3
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import msgspec

from shithead.ai import LEVELS

from ._results import Result
from ._shelves import Stamp
from ._statistics import Outcome
from ._summary import Entry

# Any change to the tables or to what goes in them needs a new name, so that releases which share
# a folder never read each other's.
INDEX_NAME = "index-1.sqlite3"

_TABLES = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS files (
    shelf INTEGER, key BLOB, version TEXT, modified REAL, updated REAL, words TEXT, entry BLOB,
    PRIMARY KEY (shelf, key)
);
CREATE TABLE IF NOT EXISTS results (
    shelf INTEGER, key BLOB, number INTEGER, round TEXT, digest TEXT, apart INTEGER,
    ended REAL, rules TEXT, level TEXT, players INTEGER, place INTEGER,
    PRIMARY KEY (shelf, key, round)
) WITHOUT ROWID;
"""
_NOT_DAMAGE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
_decode_entry = msgspec.msgpack.Decoder(Entry).decode


class Shelf(IntEnum):
    """Kept results come first: of two endings in one second, theirs was the earlier."""

    RESULTS = 0
    MATCHES = 1
    DELETED = 2


class Record(NamedTuple):
    """What one file holds. No stamp means that the file has gone."""

    shelf: Shelf
    key: str
    stamp: Stamp | None
    entry: Entry | None = None
    results: Sequence[Result] = ()


class IndexReplaced(Exception):
    """The database failed and an empty one has taken its place. Fill it, and ask again."""


class Index:
    """Opens on first use. Every method may raise IndexReplaced, at most twice in all."""

    def __init__(self, folder: Path) -> None:
        self._path: Path | None = folder / INDEX_NAME
        self._database: sqlite3.Connection | None = None
        self._set_aside_before = False

    def versions(self, shelf: Shelf) -> dict[str, str]:
        with self._transaction() as database:
            rows = database.execute("SELECT key, version FROM files WHERE shelf = ?", (shelf,))
            return {os.fsdecode(key): version for key, version in rows}

    def update(self, records: Iterable[Record]) -> None:
        with self._transaction() as database:
            for shelf, key, stamp, entry, results in records:
                # As bytes, because a file's name need not be valid text.
                file = (shelf, os.fsencode(key))
                database.execute("DELETE FROM files WHERE shelf = ? AND key = ?", file)
                database.execute("DELETE FROM results WHERE shelf = ? AND key = ?", file)
                if stamp is not None:
                    database.execute(
                        "INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?)",
                        (*file, stamp.version, stamp.modified, *_entry_columns(entry)),
                    )
                    database.executemany(
                        "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        [(*file, *_result_columns(result)) for result in results],
                    )

    def entries(self, shelf: Shelf, search: str = "") -> list[Entry]:
        """Newest first. Every word of the search must be somewhere in the title or the names."""
        wanted = _folded(search).split()
        with self._transaction() as database:
            rows = database.execute(
                "SELECT key, words, entry FROM files WHERE shelf = ?"
                " ORDER BY updated DESC, modified DESC, key",
                (shelf,),
            )
            return [
                msgspec.structs.replace(_decode_entry(entry), key=os.fsdecode(key))
                for key, words, entry in rows
                if not wanted or all(word in words for word in wanted)
            ]

    def outcomes(self) -> list[Outcome]:
        """Every result in every file, oldest first, so a round may appear more than once."""
        with self._transaction() as database:
            rows = database.execute(
                f"SELECT {', '.join(Outcome._fields)} FROM results ORDER BY ended, number, shelf"
            )
            return list(map(Outcome._make, rows))

    def close(self) -> None:
        if self._database is not None:
            self._database.close()
            self._database = None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._database or self._open() as database:
                yield database
        # ValueError and TypeError are how a garbled row shows itself.
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:
            if self._path is None:
                raise
            self.close()
            if not (_is_damage(error) and self._set_aside(self._path)):
                self._path = None
            raise IndexReplaced from error

    def _open(self) -> sqlite3.Connection:
        if self._path is not None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(self._path or ":memory:", timeout=0.5)
        self._database.executescript(_TABLES)
        # Some damage raises no error, and only makes rows go missing.
        if self._database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the index fails its check")
        return self._database

    def _set_aside(self, path: Path) -> bool:
        if not self._set_aside_before:
            self._set_aside_before = True
            with suppress(OSError):
                path.rename(path.with_name(f"{path.name}.damaged-{time.time_ns()}"))
                path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
                return True
        return False


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return not isinstance(error, OSError) and code not in _NOT_DAMAGE


def _entry_columns(entry: Entry | None) -> tuple[object, ...]:
    if entry is None:
        return None, None, None
    words = _folded(" ".join((entry.title, *entry.names)))
    keyless = msgspec.structs.replace(entry, key="")
    return entry.updated.timestamp(), words, msgspec.msgpack.encode(keyless)


def _result_columns(result: Result) -> tuple[object, ...]:
    strongest = max(result.opponents, key=lambda name: LEVELS.index(name) if name in LEVELS else -1)
    identity = (result.number, result.round, result.digest, result.apart, result.ended.timestamp())
    return *identity, result.rules, strongest, len(result.opponents) + 1, result.place


def _folded(text: str) -> str:
    """Without case or accents, so that `zoe` finds Zoë."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
