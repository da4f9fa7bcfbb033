"""Every match the player has, and what can be done with them."""

import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from shithead.match import Match
from shithead.match.internal import MAX_NAME, now
from shithead.text import say

from ._autosave import Autosave
from ._catalogue import Catalogue
from ._files import cause_of, write_atomically
from ._folders import Folders
from ._index import Index, Shelf
from ._read_match import MatchFileError, decode_match, read_match_bytes
from ._recovery import Recovery, best_recovery, good_prefix
from ._results import keep_results
from ._schema import SUFFIX
from ._sharing import carries_on, export_match, file_named_by, fingerprint
from ._shelves import match_path, move_match
from ._statistics import Statistics, count
from ._summary import Entry
from ._write_match import encode_match

_FLUSH_SECONDS = 2.0


class LibraryError(Exception):
    """The disk refused, and nothing was lost. The message is a sentence for the player."""


class Library:
    """Use it from the thread that calls `autosave.save`. Making one touches no file.

    Every answer reflects the files as they are now, and includes matches that could not be saved
    yet. Each Match it returns is a new object, which `autosave.save` writes back to its own file;
    so a viewer may seek in one freely, as long as it does not save it.
    """

    def __init__(self, folders: Folders, autosave: Autosave) -> None:
        self._folders = folders
        self._autosave = autosave
        self._catalogue = Catalogue(folders, autosave)

    def latest(self) -> Entry | None:
        """The last one played that can go on: it may be between rounds, or damaged."""
        return self._catalogue.latest()

    def refresh(self) -> Iterator[float]:
        """Bring the index up to date, a few milliseconds a step, yielding the part done (0 to 1).

        It yields nothing if there is nothing to do, and may be dropped at any step. `entries`,
        `deleted` and `statistics` do whatever is left themselves, in one go.
        """
        return self._catalogue.refresh()

    def entries(self, search: str = "") -> list[Entry]:
        """Newest first. Each word of `search` must be in the title or a name, in any case."""
        return self._catalogue.ask(lambda index: index.entries(Shelf.MATCHES, search))

    def deleted(self, search: str = "") -> list[Entry]:
        """As `entries`, for deleted matches. Their keys are only for `restore`."""
        return self._catalogue.ask(lambda index: index.entries(Shelf.DELETED, search))

    def statistics(self, apart: bool = False) -> Statistics:
        """Of the ordinary rounds; or with `apart`, of the assisted, branched and repeated ones."""
        return count(self._catalogue.ask(Index.outcomes), apart)

    def load(self, key: str) -> Match:
        """Raises MatchFileError; `recovery` then says what can be done."""
        data = self._catalogue.read(key)
        match = decode_match(data, key + SUFFIX)
        self._autosave.tie(match, key, data)
        return match

    def recovery(self, key: str) -> str | None:
        """What `recover` would give, as a sentence, or None if there is nothing to get back."""
        found = self._recovery(key)
        return None if found is None else found.words

    def recover(self, key: str) -> Match | None:
        """Save what is left of a damaged match as a new one. The damaged file stays as it is.

        Recovering it again gives that same new match, with whatever has been played since.
        """
        if (found := self._recovery(key)) is None:
            return None
        found.match.updated = now()
        return self._add_once(found.match, f"recovered {key}", played=True)

    def rename(self, key: str, title: str) -> None:
        """The title is cut to 40 characters, and reaches open copies of the match too.

        Raises MatchFileError.
        """
        data = self._catalogue.read(key)
        entry = self._catalogue.summary(key, self._catalogue.modified(key)).entry
        match = decode_match(data, key + SUFFIX, entry.updated)
        match.title = title.strip()[:MAX_NAME]
        renamed = encode_match(match, None if entry.played else entry.updated)
        self._autosave.store(key, data, renamed, title=match.title)

    def delete(self, key: str) -> str:
        """Move a match to the deleted ones, and return its key there. Its results still count.

        Raises LibraryError.
        """
        folders = self._folders
        self._autosave.flush(_FLUSH_SECONDS)
        if key in self._autosave.unsaved():
            raise LibraryError(say("saving.unsaved"))
        entry, results = self._catalogue.summary(key, time.time())
        with _failing_as("deleted"):
            keep_results(folders.results, results)
            deleted_key = move_match(folders, key, folders.matches, folders.deleted)
        # A damaged file's backup may be the only good copy there is.
        if entry.problem is None:
            with suppress(OSError):
                self._catalogue.backup(key).unlink()
        return deleted_key

    def restore(self, key: str) -> str:
        """Bring back a deleted match, and return its key. Raises LibraryError."""
        self._autosave.flush(_FLUSH_SECONDS)
        with _failing_as("restored"):
            key = move_match(self._folders, key, self._folders.deleted, self._folders.matches)
        if self._load_if_good(key) is not None:
            with suppress(OSError, MatchFileError):
                write_atomically(self._catalogue.backup(key), self._catalogue.read(key))
        return key

    def erase(self, key: str) -> None:
        """Remove a deleted match for good. Its results still count. Raises LibraryError."""
        entry, results = self._catalogue.summary(key, time.time(), Shelf.DELETED)
        if entry.problem is not None:
            raise LibraryError(say("saving.damaged_stays"))
        with _failing_as("deleted"):
            keep_results(self._folders.results, results)
            match_path(self._folders.deleted, key).unlink()

    def export(self, match: Match) -> Path:
        """Write one file to the exports folder, and say where it went. Raises LibraryError."""
        with _failing_as("exported"):
            return export_match(match, self._folders.exports)

    def open_file(self, path: str | os.PathLike[str]) -> Match:
        """Open any match file, without changing it. One of the library's own is simply loaded.

        Raises MatchFileError. If that has a `prefix`, `take_in` accepts it.
        """
        file = Path(path)
        with suppress(OSError):
            if file.samefile(match_path(self._folders.matches, file.stem)):
                return self.load(file.stem)
        return self._open(read_match_bytes(path), file.name)

    def open_text(self, text: str) -> Match:
        """As `open_file`, for pasted text: a match, or the path of a file that holds one."""
        if (path := file_named_by(text)) is not None:
            return self.open_file(path)
        return self._open(text.encode(errors="replace"), "The pasted text")

    def take_in(self, match: Match) -> Match:
        """The library's imported copy of a match from outside.

        Opening it again gives the same copy, for as long as that `carries_on` from it.
        The player's own export gives the original instead, unless that has moved on.
        """
        if (own := self._load_if_good(match.id)) and fingerprint(own) == fingerprint(match):
            return own
        match.imported = True
        return self._add_once(match, "imported", played=False)

    def count_apart_from(self, opened: Match) -> bool:
        """Mark every other unfinished round on a deal of `opened`, which can show its cards.

        Returns whether there was one.
        """
        decks, found = {played.deal.deck for played in opened.rounds}, False
        for entry in self.entries():
            if entry.finished or entry.imported or not (match := self._load_if_good(entry.key)):
                continue
            if match.id != opened.id and match.round.deal.deck in decks:
                match.round.assisted = found = True
                self._autosave.save(match)
        return found

    def close(self) -> None:
        """Let go of the index. Any later call opens it again."""
        self._catalogue.close()

    def _open(self, data: bytes, source: str) -> Match:
        try:
            match = decode_match(data, source)
        except MatchFileError as error:
            error.prefix = error.prefix or good_prefix(data)
            raise
        return self.take_in(match)

    def _add_once(self, match: Match, origin: str, *, played: bool) -> Match:
        """The id comes from the content, so a second call finds what the first one added.

        `played` is for the player's own match, whose copy stands however it has gone on.
        """
        key = origin + fingerprint(match)
        while True:
            key = hashlib.sha256(os.fsencode(key)).hexdigest()[:16]
            earlier = self._load_if_good(key)
            if earlier is not None and (played or carries_on(earlier, match)):
                return earlier
            if not os.path.lexists(match_path(self._folders.matches, key)):
                break
        match.id = key
        data = encode_match(match, None if played else now())
        self._autosave.store(key, None, data)
        self._autosave.tie(match, key, data)
        return match

    def _load_if_good(self, key: str) -> Match | None:
        try:
            return self.load(key)
        except MatchFileError:
            return None

    def _recovery(self, key: str) -> Recovery | None:
        data = b""
        with suppress(MatchFileError):
            data = self._catalogue.read(key)
        return best_recovery(data, self._catalogue.backup(key))


@contextmanager
def _failing_as(deed: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LibraryError(say(f"saving.not_{deed}", cause=cause_of(error))) from error
