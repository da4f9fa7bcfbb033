"""Every match the player has, and what can be done with them."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from shithead.match import Match
from shithead.match.internal import MAX_NAME, now
from shithead.text import say

from .._files import cause_of, write_atomically
from .._folders import Folders
from .._match_file.reader import MatchFileError, decode_match, read_match_bytes
from .._match_file.recovery import Recovery, best_recovery, good_prefix
from .._match_file.schema import SUFFIX
from .._match_file.writer import encode_match, is_untouched, relabelled
from .autosave import Autosave
from .disk import files_in, locked, match_path, move_match
from .index import Index, Place
from .results import keep_results
from .sharing import carries_on, export_match, file_named_by, fingerprint
from .statistics import Statistics, count
from .summary import Entry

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
        self._index = Index(folders, autosave)

    def latest(self) -> Entry | None:
        """The last one played that can go on: it may be between rounds, or damaged."""
        keys = {key for key, _ in files_in(self._folders.matches)} | self._autosave.unsaved().keys()
        newest = sorted(keys, key=partial(self._index.modified, Place.MATCHES), reverse=True)
        entries = (self._index.summary(Place.MATCHES, key).entry for key in newest[:50])
        going = [entry for entry in entries if entry.played and not entry.complete]
        return max(going, key=lambda entry: entry.updated, default=None)

    def refresh(self) -> Iterator[float]:
        """Bring the index up to date, a few milliseconds a step, yielding the part done (0 to 1).

        It yields nothing if there is nothing to do, and may be dropped at any step. `entries`,
        `deleted` and `statistics` do whatever is left themselves, in one go.
        """
        return self._index.update()

    def entries(self, search: str = "") -> Sequence[Entry]:
        """Newest first. Each word of `search` must be in the title or a name, in any case."""
        return self._index.entries(Place.MATCHES, search)

    def deleted(self, search: str = "") -> Sequence[Entry]:
        """As `entries`, for deleted matches. Their keys are only for `restore`."""
        return self._index.entries(Place.DELETED, search)

    def statistics(self, apart: bool = False) -> Statistics:
        """Of the ordinary rounds; or with `apart`, of the assisted, branched and repeated ones."""
        return count(self._index.outcomes(), apart)

    def load(self, key: str) -> Match:
        """Raises MatchFileError; `recovery` then says what can be done."""
        data = self._index.read(Place.MATCHES, key)
        match = decode_match(data, key + SUFFIX)
        self._autosave.track(match, key, data)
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
        data = self._index.read(Place.MATCHES, key)
        entry = self._index.summary(Place.MATCHES, key).entry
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
        entry, results, _ = self._index.summary(Place.MATCHES, key)
        with _failing_as("saving.not_deleted"):
            keep_results(folders.results, results)
            deleted_key = move_match(folders, key, folders.matches, folders.deleted)
        # A damaged file's backup may be the only good copy there is.
        if entry.problem is None:
            with suppress(OSError):
                self._backup(key).unlink()
        return deleted_key

    def restore(self, key: str) -> str:
        """Bring back a deleted match, and return its key. Raises LibraryError."""
        self._autosave.flush(_FLUSH_SECONDS)
        with _failing_as("saving.not_restored"):
            key = move_match(self._folders, key, self._folders.deleted, self._folders.matches)
        if self._load_if_good(key) is not None:
            with suppress(OSError, MatchFileError):
                write_atomically(self._backup(key), self._index.read(Place.MATCHES, key))
        return key

    def erase(self, key: str) -> None:
        """Remove a deleted match for good. Its results still count. Raises LibraryError."""
        entry, results, _ = self._index.summary(Place.DELETED, key)
        if entry.problem is not None:
            raise LibraryError(say("saving.damaged_stays"))
        with _failing_as("saving.not_deleted"):
            keep_results(self._folders.results, results)
            match_path(self._folders.deleted, key).unlink()

    def export(self, match: Match) -> Path:
        """Write one file to the exports folder, and say where it went. Raises LibraryError."""
        with _failing_as("saving.not_exported"):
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
        return self._open(text.encode(errors="replace"), say("file.pasted"))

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

        Deleted matches are marked too, since they can be restored. Returns whether there was one.
        """
        found = self._index.unfinished_on(played.deal.deck for played in opened.rounds)
        own = self._autosave.key_of(opened)
        others = [(place, key) for place, key in found if (place, key) != (Place.MATCHES, own)]
        for place, key in others:
            with suppress(MatchFileError, OSError):
                self._mark_assisted(place, key)
        return bool(others)

    def close(self) -> None:
        """Let go of the index. Any later call opens it again."""
        self._index = Index(self._folders, self._autosave)

    def _mark_assisted(self, place: Place, key: str) -> None:
        data = ours = self._index.read(place, key)
        if not is_untouched(data):
            entry = self._index.summary(place, key).entry
            ours = encode_match(decode_match(data, key, entry.updated))
        if (marked := relabelled(ours, assisted=True)) == ours:
            return
        if place is Place.MATCHES:
            self._autosave.store(key, data, marked, assisted=True)
        else:
            with locked(self._folders.data):
                if self._index.read(place, key) == data:
                    write_atomically(self._index.path(place, key), marked)

    def _backup(self, key: str) -> Path:
        return match_path(self._folders.backups, key)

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
        self._autosave.track(match, key, data)
        return match

    def _load_if_good(self, key: str) -> Match | None:
        try:
            return self.load(key)
        except MatchFileError:
            return None

    def _recovery(self, key: str) -> Recovery | None:
        data = b""
        with suppress(MatchFileError):
            data = self._index.read(Place.MATCHES, key)
        return best_recovery(data, self._backup(key))


@contextmanager
def _failing_as(code: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LibraryError(say(code, cause=cause_of(error))) from error
