"""A cache of what the library's files hold, kept in memory and in the `index` folder.

On disk it is in parts, so that one change rewrites little. Each part has a checksum, and each
record its file's stamp, so whatever is damaged or out of date is simply read again.
"""

import hashlib
import os
import struct
import time
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from operator import attrgetter
from pathlib import Path
from stat import S_ISREG
from typing import Any

from msgspec import Raw, Struct, msgpack
from msgspec.structs import replace

from shithead.ai import LEVELS
from shithead.match.internal import moment_of
from shithead.text import say, shown_name

from .._files import write_atomically
from .._folders import Folders
from .._match_file.reader import MatchFileError, read_match_bytes
from .._match_file.schema import SUFFIX
from .autosave import Autosave
from .disk import files_in, match_path
from .results import RESULTS_SUFFIX, RoundResult, read_results
from .statistics import Outcome
from .summary import Entry, Summary, summarise_damaged, summarise_file

_PARTS = 32
_STEP_SECONDS = 0.005


class Place(IntEnum):
    """Kept results come first: of two endings in one second, theirs was the earlier."""

    RESULTS = 0
    MATCHES = 1
    DELETED = 2


class _Record(Struct, array_like=True, gc=False):
    """What one file holds. The bulk stays encoded until it is wanted."""

    place: int
    key: bytes
    """As bytes, because a file's name need not be valid text."""
    stamp: int | None
    """Differs whenever the file's content may."""
    outcomes: Raw
    entry: Raw
    order: bytes = b""
    words: str = ""
    deck: int | None = None
    wording: str = ""
    """If the entry has words of ours: a sample, which shows when the language has changed."""


_decode_part = msgpack.Decoder(list[_Record]).decode
_decode_entry = msgpack.Decoder(Entry).decode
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

    def update(self) -> Iterator[float]:
        """Read whatever has changed, yielding the part done every few milliseconds."""
        self._records = self._records or self._load()
        stale, deadline = list(self._stale()), 0.0
        for done, (place, key, stamp) in enumerate(stale):
            if time.perf_counter() >= deadline:
                yield done / len(stale)
                deadline = time.perf_counter() + _STEP_SECONDS
            self._records[place].pop(key, None)
            if stamp is not None:
                self._records[place][key] = self._read(place, key, stamp)
        self._save({_part_of(os.fsencode(key)) for _, key, _ in stale})

    def entries(self, place: Place, search: str) -> Entries:
        """Newest first. Every word of the search must be somewhere in the title or the names."""
        records = sorted(self._current(place), key=attrgetter("order"), reverse=True)
        for word in _folded(search).split():
            records = [record for record in records if word in record.words]
        return Entries(records)

    def outcomes(self) -> list[Outcome]:
        """Every result in every file, oldest first, so a round may appear more than once."""
        found = [each for r in self._current(*Place) for each in _decode_outcomes(r.outcomes)]
        return sorted(found, key=attrgetter("order"))

    def unfinished_on(self, decks: Iterable[Iterable[object]]) -> list[tuple[Place, str]]:
        """The player's own matches that stand unfinished on one of these decks."""
        wanted = set(map(_deck_number, decks))
        found = [record for record in self._current(*Place) if record.deck in wanted]
        return [(Place(record.place), os.fsdecode(record.key)) for record in found]

    def path(self, place: Place, key: str) -> Path:
        folder, suffix = self._folder(place)
        return folder / f"{key}{suffix}"

    def read(self, place: Place, key: str) -> bytes:
        """A match file's content. Raises MatchFileError."""
        if place is Place.MATCHES and (unsaved := self._autosave.unsaved().get(key)):
            return unsaved.data
        return read_match_bytes(self.path(place, key))

    def summary(self, place: Place, key: str) -> Summary:
        return self._summary(place, key)[0]

    def modified(self, place: Place, key: str) -> float:
        if place is Place.MATCHES and (unsaved := self._autosave.unsaved().get(key)):
            return unsaved.since
        try:
            return self.path(place, key).stat().st_mtime
        except OSError:
            return time.time()

    def _summary(self, place: Place, key: str) -> tuple[Summary, bool]:
        """Also says whether the file could be read."""
        backup = match_path(self._folders.backups, key)
        undated = moment_of(self.modified(place, key))
        try:
            return summarise_file(key, self.read(place, key), backup, undated), True
        except MatchFileError as error:
            return summarise_damaged(key, b"", backup, undated, error.cause), False

    def _current(self, *places: Place) -> list[_Record]:
        for _ in self.update():
            pass
        return [record for place in places for record in self._records[place].values()]

    def _folder(self, place: Place) -> tuple[Path, str]:
        if place is Place.RESULTS:
            return self._folders.results, RESULTS_SUFFIX
        return self._folders.matches if place is Place.MATCHES else self._folders.deleted, SUFFIX

    def _stale(self) -> Iterator[tuple[Place, str, int | None]]:
        """No stamp means that the file has gone."""
        wordings = ("", _wording())
        for place in Place:
            # First, so that a match which is written meanwhile is not missed by both.
            unsaved = self._autosave.unsaved() if place is Place.MATCHES else {}
            stamps = {key: _stamp(file) for key, file in files_in(*self._folder(place))}
            stamps |= {key: hash(file.data) for key, file in unsaved.items()}
            for key, record in self._records[place].items():
                stamp = stamps.pop(key, None)
                if stamp is None or stamp != record.stamp or record.wording not in wordings:
                    yield place, key, stamp
            yield from ((place, key, stamp) for key, stamp in stamps.items() if stamp is not None)

    def _read(self, place: Place, key: str, stamp: int) -> _Record:
        name = os.fsencode(key)
        if place is Place.RESULTS:
            results = read_results(self.path(place, key))
            return _Record(place, name, stamp, _outcomes(place, name, results), _raw(None))
        (entry, results, deck), readable = self._summary(place, key)
        unnamed = any(each == shown_name("", seat) for seat, each in enumerate(entry.names))
        return _Record(
            place,
            name,
            # It may only have been in use, and no new stamp will tell us when it is free.
            stamp if readable else None,
            _outcomes(place, name, results),
            _raw(replace(entry, key="")),
            struct.pack(">dd", entry.updated.timestamp(), self.modified(place, key)) + name,
            _folded(" ".join((entry.title, *entry.names))),
            _deck_number(deck) if deck else None,
            _wording() if entry.problem or unnamed else "",
        )

    def _load(self) -> dict[int, dict[str, _Record]]:
        records: dict[int, dict[str, _Record]] = {place: {} for place in Place}
        for part in range(_PARTS):
            with suppress(OSError, ValueError):
                data = (self._folders.index / str(part)).read_bytes()
                if data[:4] == _checksum(body := data[4:]):
                    for record in _decode_part(body):
                        records[record.place][os.fsdecode(record.key)] = record
        return records

    def _save(self, changed: set[int]) -> None:
        parts: dict[int, list[_Record]] = {part: [] for part in changed}
        for records in self._records.values() if changed else ():
            for record in records.values():
                if (part := _part_of(record.key)) in parts:
                    parts[part].append(record)
        with suppress(OSError):
            for part, members in parts.items():
                body = msgpack.encode(members)
                write_atomically(self._folders.index / str(part), _checksum(body) + body)


def _stamp(file: os.DirEntry[str]) -> int | None:
    try:
        stat = file.stat()
    except OSError:
        return None
    facts = stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
    return hash(facts) if S_ISREG(stat.st_mode) else None


def _part_of(key: bytes) -> int:
    return zlib.crc32(key) % _PARTS


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


def _deck_number(deck: Iterable[object]) -> int:
    return int.from_bytes(hashlib.sha256(" ".join(map(str, deck)).encode()).digest()[:8])


def _wording() -> str:
    return say("match_file.dealer", round=0, wanted=0, found=0)


def _raw(value: object) -> Raw:
    return Raw(msgpack.encode(value))


def _outcomes(place: Place, key: bytes, results: Sequence[RoundResult]) -> Raw:
    outcomes = []
    for each in results:
        level = max(each.opponents, key=lambda name: LEVELS.index(name) if name in LEVELS else -1)
        order = struct.pack(">dIB", ended := each.ended.timestamp(), each.number, place) + key
        table = each.rules, level, len(each.opponents) + 1, each.place
        outcomes.append(Outcome(order, each.round, each.digest, each.apart, ended, *table))
    return _raw(outcomes)


def _folded(text: str) -> str:
    """Without case or accents, so that `zoe` finds Zoë."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
