"""A cache of what the library's files hold, kept in memory and in the `index` folder.

On disk it is in parts, so that one change rewrites little. Each part has a checksum, and each
record its file's stamp, so whatever is damaged or out of date is simply read again.
"""

import os
import struct
import sys
import threading
import time
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from operator import attrgetter
from pathlib import Path
from stat import S_ISREG
from typing import Any

from msgspec import Raw, Struct, json, msgpack
from msgspec.structs import replace

from shithead._job import quietly, report
from shithead.match import bots_rating, moment_of
from shithead.text import say, shown_name

from .._folders import Folders
from .._match_file.reader import MatchFileError, decode_match, read_match_bytes
from .._match_file.schema import SUFFIX
from .._match_file.writer import encode_match, is_untouched
from .autosave import Autosave
from .disk import files_in, match_path, read_cache, write_cache
from .first_tries import KeptTry, TryNote, cut_out_tries
from .progress import File, Where
from .results import RESULTS_SUFFIX, Kept, RoundResult, read_results
from .statistics import Outcome
from .summary import Entry, Summary, summarise, summarise_damaged, summarise_file

_PARTS = 32
_FILE_NAMES = sys.getfilesystemencoding(), sys.getfilesystemencodeerrors()
# Unicode takes accents apart, but not these.
_LOOK_ALIKES = str.maketrans(
    dict(zip("øłđðħŧıŋ’", "olddhtin'", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)


class Shelf(IntEnum):
    """Kept results come first: of two endings in one second, theirs was the earlier."""

    RESULTS = 0
    MATCHES = 1
    DELETED = 2


class _Record(Struct, array_like=True, gc=False):
    """What one file holds. The bulk stays encoded until it is wanted."""

    shelf: int
    key: bytes
    """The key is held as bytes, because a file's name need not be valid text."""
    stamp: int | None
    """It changes whenever the file's content may have, and is None if the file could not be read.

    Such a file is tried again at every scan, since it may only have been in use.
    """
    outcomes: Raw
    """The little of `kept` that the statistics need, which is far quicker to decode."""
    kept: bytes
    """The file's results, solved puzzles and forfeits, as the JSON of a `Kept`."""
    entry: Raw
    order: bytes
    tries: Raw
    words: str = ""
    unfinished: str = ""
    """The mode of the player's own match, if it has one and rounds to play."""
    wording: str = ""
    """A sample sentence, if the entry has words of ours. It shows when the language has changed."""


_decode_part = msgpack.Decoder(list[_Record]).decode
_decode_entry = msgpack.Decoder(Entry).decode
_decode_kept = json.Decoder(Kept).decode
_decode_tries = msgpack.Decoder(list[TryNote]).decode
_decode_outcomes = msgpack.Decoder(list[Outcome]).decode


class Entries(Sequence[Entry]):
    """A list that builds only the rows that are looked at."""

    def __init__(self, records: list[_Record]) -> None:
        self._records = records

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return list(Entries(self._records[at]))
        record = self._records[at]
        return replace(_decode_entry(record.entry), key=os.fsdecode(record.key))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


class Index:
    """A match that is waiting to be saved is treated as if it had been."""

    def __init__(self, folders: Folders, autosave: Autosave) -> None:
        self._folders, self._autosave = folders, autosave
        self._records: dict[int, dict[str, _Record]] = {}
        self._sorted: dict[Shelf, list[_Record]] = {}
        self._touched: set[tuple[Shelf, str]] = set()
        self._unwritten: set[int] = set()
        self._scanned = False
        self._lock = threading.RLock()

    def scan(self) -> None:
        """Read whatever has changed in the folders. Between scans, only our own changes show."""
        with self._lock:
            self._records = self._records or self._load()
            self._take_touched()
            self._scanned = False
            try:
                stale = list(self._stale())
                for done, change in enumerate(stale):
                    report(done / len(stale))
                    with quietly():
                        self._put(*change)
            finally:
                self._save()
            self._scanned = True

    def catch_up(self) -> None:
        """Take in this copy of the game's changes. The first call scans the folders."""
        with self._lock:
            if not self._scanned:
                self.scan()
            if touched := self._take_touched():
                # If this is cancelled part-way, the next question starts with a scan.
                self._scanned = False
                for shelf, key in touched:
                    self._put(shelf, key, self._stamp_of(shelf, key))
                for change in list(self._stale([Shelf.RESULTS])):
                    self._put(*change)
                self._scanned = True

    def touch(self, *keys: str) -> None:
        """Note matches that were moved or changed other than by autosave."""
        self._touched |= {(shelf, key) for key in keys for shelf in (Shelf.MATCHES, Shelf.DELETED)}

    def entries(self, shelf: Shelf, search: str) -> Entries:
        """Newest first. Every word of the search must be somewhere in the title or the names."""
        with self._lock:
            self.catch_up()
            if (records := self._sorted.get(shelf)) is None:
                records = sorted(
                    self._records[shelf].values(), key=attrgetter("order"), reverse=True
                )
                self._sorted[shelf] = records
        for word in dict.fromkeys(_folded(search).split()):
            records = [record for record in records if word in record.words]
        return Entries(records)

    def outcomes(self) -> list[Outcome]:
        """Every result in every file, oldest first, so a round may appear more than once."""
        # Taken in the order they were played, they are nearly sorted, and lie together in memory.
        records = sorted(self._current(), key=attrgetter("order"))
        found = [each for record in records for each in _decode_outcomes(record.outcomes)]
        return sorted(found, key=attrgetter("ended"))

    def files(self) -> Iterator[File]:
        """Yield the files that tell of progress. Kept results come first, as their endings did."""
        for record in sorted(self._current(), key=attrgetter("shelf", "order")):
            where = Where(os.fsdecode(record.key), record.shelf == Shelf.DELETED)
            match = None if record.shelf == Shelf.RESULTS else where
            yield File(match, _decode_kept(record.kept), record.unfinished)

    def unreadable_results(self) -> list[Path]:
        """The results files that could not be read at the last scan."""
        with self._lock:
            records = self._records.get(Shelf.RESULTS, {})
            return [self.path(Shelf.RESULTS, k) for k, r in records.items() if r.stamp is None]

    def tries(self) -> Iterator[tuple[TryNote, Shelf, str]]:
        """Every first try in every file, each with the file's shelf and key."""
        for record in self._current():
            shelf, key = Shelf(record.shelf), os.fsdecode(record.key)
            yield from ((note, shelf, key) for note in _decode_tries(record.tries))

    def read_tries(self, shelf: Shelf, key: str) -> Sequence[KeptTry]:
        """The first tries in one file, in full. Raises MatchFileError."""
        if shelf is Shelf.RESULTS:
            kept = read_results(self.path(shelf, key))
            return kept.tries if kept else ()
        data = self.as_written(shelf, key, self.read(shelf, key))
        return cut_out_tries(data, summarise(key, data).tries)

    def as_written(self, shelf: Shelf, key: str, data: bytes) -> bytes:
        """A match file's content, as the game would have written it. Raises MatchFileError."""
        if is_untouched(data) and not self.problem(shelf, key):
            return data
        return encode_match(decode_match(data, key + SUFFIX, moment_of(self.modified(shelf, key))))

    def problem(self, shelf: Shelf, key: str) -> str | None:
        """Why a file does not load. For a long one, the record saves finding out again."""
        record = self._records.get(shelf, {}).get(key)
        if record is not None and record.stamp == self._stamp_of(shelf, key):
            return _decode_entry(record.entry).problem
        return self.summary(shelf, key).entry.problem

    def path(self, shelf: Shelf, key: str) -> Path:
        folder, suffix = self._folder(shelf)
        return folder / f"{key}{suffix}"

    def read(self, shelf: Shelf, key: str) -> bytes:
        """A match file's content. Raises MatchFileError."""
        if shelf is Shelf.MATCHES and (unsaved := self._autosave.unsaved().get(key)):
            return unsaved.data
        return read_match_bytes(self.path(shelf, key))

    def summary(self, shelf: Shelf, key: str) -> Summary:
        return self._summary(shelf, key)[0]

    def modified(self, shelf: Shelf, key: str) -> float:
        if shelf is Shelf.MATCHES and (unsaved := self._autosave.unsaved().get(key)):
            return unsaved.since
        try:
            return self.path(shelf, key).stat().st_mtime
        except OSError:
            return time.time()

    def _summary(self, shelf: Shelf, key: str) -> tuple[Summary, bool]:
        """Return a file's summary, and whether the file could be read."""
        backup = match_path(self._folders.backups, key)
        undated = moment_of(self.modified(shelf, key))
        try:
            return summarise_file(key, self.read(shelf, key), backup, undated), True
        except MatchFileError as error:
            return summarise_damaged(key, b"", backup, undated, error.cause), False

    def _current(self) -> list[_Record]:
        with self._lock:
            self.catch_up()
            return [record for records in self._records.values() for record in records.values()]

    def _take_touched(self) -> set[tuple[Shelf, str]]:
        touched, self._touched = self._touched, set()
        return touched | {(Shelf.MATCHES, key) for key in self._autosave.take_touched()}

    def _stamp_of(self, shelf: Shelf, key: str) -> int | None:
        if shelf is Shelf.MATCHES and (unsaved := self._autosave.unsaved().get(key)):
            return hash(unsaved.data)
        return _stamp(self.path(shelf, key))

    def _put(self, shelf: Shelf, key: str, stamp: int | None) -> None:
        self._sorted.pop(shelf, None)
        self._unwritten.add(_part_of(os.fsencode(key)))
        if stamp is None:
            self._records[shelf].pop(key, None)
        else:
            self._records[shelf][key] = self._read(shelf, key, stamp)

    def _folder(self, shelf: Shelf) -> tuple[Path, str]:
        if shelf is Shelf.RESULTS:
            return self._folders.results, RESULTS_SUFFIX
        return self._folders.matches if shelf is Shelf.MATCHES else self._folders.deleted, SUFFIX

    def _stale(self, shelves: Iterable[Shelf] = Shelf) -> Iterator[tuple[Shelf, str, int | None]]:
        """Yield the files that have changed, each with its new stamp, or None if it has gone."""
        wordings = ("", _wording())
        for shelf in shelves:
            # First, so that a match which is written meanwhile is not missed by both.
            unsaved = self._autosave.unsaved() if shelf is Shelf.MATCHES else {}
            stamps = {key: _stamp(file) for key, file in files_in(*self._folder(shelf))}
            stamps |= {key: hash(file.data) for key, file in unsaved.items()}
            for key, record in self._records[shelf].items():
                stamp = stamps.pop(key, None)
                if stamp is None or stamp != record.stamp or record.wording not in wordings:
                    yield shelf, key, stamp
            yield from ((shelf, key, stamp) for key, stamp in stamps.items() if stamp is not None)

    def _read(self, shelf: Shelf, key: str, stamp: int) -> _Record:
        name = os.fsencode(key)
        if shelf is Shelf.RESULTS:
            found = read_results(self.path(shelf, key))
            kept, read_at = (found, stamp) if found else (Kept(1, ()), None)
            outcomes, rest = _outcomes(shelf, kept.results), json.encode(replace(kept, tries=()))
            notes = _raw([each.note for each in kept.tries])
            return _Record(shelf, name, read_at, outcomes, rest, _raw(None), name, notes)
        summary, readable = self._summary(shelf, key)
        entry, results, _, tries = summary
        # This is how the decks of matches from an older release or another folder come to be known.
        self._autosave.seen.add(summary.sightings())
        unnamed = any(each == shown_name("", seat) for seat, each in enumerate(entry.names))
        return _Record(
            shelf,
            name,
            stamp if readable else None,
            _outcomes(shelf, results),
            json.encode(Kept(1, results)),
            _raw(replace(entry, key="")),
            struct.pack(">dd", entry.updated.timestamp(), self.modified(shelf, key)) + name,
            _raw(tries),
            _folded(" ".join((entry.title, *entry.names))),
            "" if entry.complete or entry.imported or entry.problem else entry.mode,
            _wording() if entry.problem or unnamed else "",
        )

    def _load(self) -> dict[int, dict[str, _Record]]:
        records: dict[int, dict[str, _Record]] = {shelf: {} for shelf in Shelf}
        for part in range(_PARTS):
            data = read_cache(self._folders.index / str(part))
            for record in _decode_part(data) if data else ():
                records[record.shelf][record.key.decode(*_FILE_NAMES)] = record
        return records

    def _save(self) -> None:
        changed, self._unwritten = self._unwritten, set()
        parts: dict[int, list[_Record]] = {part: [] for part in changed}
        for records in self._records.values() if changed else ():
            for record in records.values():
                if (part := _part_of(record.key)) in parts:
                    parts[part].append(record)
        for part, members in parts.items():
            write_cache(self._folders.index / str(part), msgpack.encode(members))


def _stamp(file: os.DirEntry[str] | Path) -> int | None:
    try:
        stat = file.stat()
    except OSError:
        return None
    facts = stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
    return hash(facts) if S_ISREG(stat.st_mode) else None


def _part_of(key: bytes) -> int:
    return zlib.crc32(key) % _PARTS


def _wording() -> str:
    return say("match_file.dealer", round=0, wanted=0, found=0)


def _raw(value: object) -> Raw:
    return Raw(msgpack.encode(value))


def _outcomes(shelf: Shelf, results: Sequence[RoundResult]) -> Raw:
    outcomes = []
    for each in results:
        ended = int(each.ended.timestamp()) + (min(each.number, 1023) * 4 + shelf) / 4096
        toughest = max(each.opponents, key=bots_rating)
        table = each.rules, toughest, each.players, each.placing
        outcomes.append(Outcome(each.round, each.apart, ended, *table))
    return _raw(outcomes)


def _folded(text: str) -> str:
    """Drop case and accents, so that `zoe` finds Zoë."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LOOK_ALIKES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
