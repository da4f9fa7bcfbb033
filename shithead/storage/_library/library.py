"""Every match the player has, and what can be done with them."""

import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from shithead._job import Job, when_accepted
from shithead.engine import Deal
from shithead.match import MAX_NAME, FirstTry, JudgedRound, Match, Round, now, record_in
from shithead.text import say

from .._files import cause_of, with_retries, write_atomically
from .._folders import Folders
from .._match_file.reader import MatchFileError, decode_match, decode_round, read_match_bytes
from .._match_file.recovery import Recovery, best_recovery, good_prefix
from .._match_file.schema import MAX_BYTES, SUFFIX
from .._match_file.writer import encode_match, fits, relabelled
from .autosave import Autosave
from .disk import match_path, move_match
from .first_tries import JudgedRounds
from .index import Index, Shelf
from .latest import find_latest, note_written
from .progress import Progress
from .results import keep_forfeit, keep_results, keep_tries
from .seen import deck_name
from .sharing import carries_on, export_match, file_named_by, fingerprint
from .statistics import Statistics, count
from .summary import Entry

_FLUSH_SECONDS = 2.0
_FIRST_STEP_SECONDS, _STEP_SECONDS = 0.03, 0.005
_NEWEST_TO_NOTE = 20
_TRIES_AT_ONCE = 5


class LibraryError(Exception):
    """The disk refused, and nothing was lost. The message is a sentence for the player."""


class Library:
    """Use it from the thread that calls `autosave.save`. Making one touches no file.

    A Job may run any method but `latest`, `refresh`, `delete`, `restore`, `erase` and `export`.
    Answers include matches that could not be saved yet, and all that this copy of the game has
    done. Other changes to the files reach the lists and the statistics at the next `refresh`.
    Each Match it returns is a new object, which `autosave.save` writes back to its own
    file; so a viewer may seek in one freely, as long as it does not save it.
    """

    def __init__(self, folders: Folders, autosave: Autosave) -> None:
        self._folders = folders
        self._autosave = autosave
        self._index = Index(folders, autosave)
        self._solved: set[str] = set()
        self._judged = JudgedRounds(folders.judged)
        self._reported: set[Path] = set()

    def latest(self) -> Entry | None:
        """The last one played that can go on: it may be between rounds, or damaged."""
        return find_latest(self._folders, self._autosave.unsaved())

    def refresh(self) -> Iterator[float]:
        """Look at the files on a thread, yielding the part done (0 to 1) until that is over.

        Each step is brief, and it may be dropped at any. If it is quick, it yields nothing.
        """
        job, wait = Job(self._scan), _FIRST_STEP_SECONDS
        try:
            while not job.done(wait):
                yield job.progress
                wait = _STEP_SECONDS
            job.result()
        finally:
            job.cancel()

    def entries(self, search: str = "") -> Sequence[Entry]:
        """Newest first. Each word of `search` must be in the title or a name, in any case."""
        return self._index.entries(Shelf.MATCHES, search)

    def deleted(self, search: str = "") -> Sequence[Entry]:
        """List the deleted matches. Their keys are only for `restore`."""
        return self._index.entries(Shelf.DELETED, search)

    def statistics(self, apart: bool = False) -> Statistics:
        """Sum up the rounds that ended within their first try, or with `apart`, the others."""
        return count(self._index.outcomes(), apart)

    def take_unreadable_results(self) -> list[Path]:
        """The results files that are being left out of the count. Each is returned only once."""
        found = sorted(set(self._index.unreadable_results()) - self._reported)
        self._reported.update(found)
        return found

    def progress(self) -> Progress:
        found = Progress(self._index.files())
        found.solved |= self._solved
        return found

    def judged(self) -> Mapping[str, JudgedRound]:
        return self._judged.by_round()

    def keep_judged(self, judged: JudgedRound) -> None:
        self._judged.keep(judged)

    def unjudged(self) -> list[FirstTry]:
        """The newest few first tries that have moves which the coach has not judged."""
        by_length = sorted(self._index.tries(), key=lambda each: each[0].actions)
        longest = {each[0].round: each for each in by_length}
        newest = sorted(longest.values(), key=lambda each: (each[0].when, each[0].number))
        judged, read_tries = self.judged(), cache(self._index.read_tries)
        found: list[FirstTry] = []
        for note, shelf, key in reversed(newest):
            done = note.round in judged and judged[note.round].actions >= note.actions
            if not done and len(found) < _TRIES_AT_ONCE:
                with suppress(MatchFileError):
                    loaded = (
                        t.load() for t in read_tries(shelf, key) if t.note.round == note.round
                    )
                    found += (each for each in loaded if each.played.cursor >= note.actions)
        return found

    def keep_solved(self, puzzle: str) -> None:
        """Raises LibraryError, and it then stays solved only until the game is closed."""
        self._solved.add(puzzle)
        with _failing_as("saving.not_solved"):
            keep_results(self._folders.results, (), puzzle)

    def keep_forfeit(self, mode: str) -> None:
        """Note that a night was given up, or its round thrown away. Raises LibraryError."""
        with _failing_as("night.not_saved"):
            keep_forfeit(self._folders.results, mode)

    def load(self, key: str) -> Match:
        """Raises MatchFileError; `recovery` then says what can be done."""
        data = self._index.read(Shelf.MATCHES, key)
        match = decode_match(data, key + SUFFIX)
        self._autosave.track(match, key, data)
        return match

    def load_round(self, key: str, index: int) -> Match | None:
        """One round as a match of its own, to look at and never to save. None if it is gone.

        It is quick enough for the window's thread, since the other rounds are not replayed.
        """
        try:
            return decode_round(self._index.read(Shelf.MATCHES, key), key + SUFFIX, index)
        except (MatchFileError, IndexError):
            return None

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
        self._retitle(key, title.strip()[:MAX_NAME])

    def delete(self, key: str) -> str:
        """Move a match to the deleted ones, and return its key there. Its results still count.

        Raises LibraryError.
        """
        folders = self._folders
        self._autosave.flush(_FLUSH_SECONDS)
        if key in self._autosave.unsaved():
            raise LibraryError(say("saving.unsaved"))
        damaged = self._index.problem(Shelf.MATCHES, key) is not None
        # A damaged file is never erased, so it goes on holding its own results.
        with _failing_as("saving.not_deleted"):
            if not damaged:
                self._keep_what_counts(Shelf.MATCHES, key)
            deleted_key = move_match(folders, key, folders.matches, folders.deleted)
        self._index.touch(key, deleted_key)
        # A damaged file's backup may be the only good copy there is.
        if not damaged:
            with suppress(OSError):
                self._backup(key).unlink()
        return deleted_key

    def restore(self, key: str) -> str:
        """Bring back a deleted match, and return its key. Raises LibraryError."""
        self._autosave.flush(_FLUSH_SECONDS)
        folders, damaged = self._folders, self._index.problem(Shelf.DELETED, key) is not None
        with _failing_as("saving.not_restored"):
            new_key = move_match(folders, key, folders.deleted, folders.matches)
        self._index.touch(key, new_key)
        note_written(folders, [new_key])
        if not damaged:
            with suppress(OSError, MatchFileError):
                write_atomically(self._backup(new_key), self._index.read(Shelf.MATCHES, new_key))
        return new_key

    def erase(self, key: str) -> None:
        """Remove a deleted match for good. Its rounds still count. Raises LibraryError."""
        if self._index.problem(Shelf.DELETED, key) is not None:
            raise LibraryError(say("saving.damaged_stays"))
        entry = self._index.summary(Shelf.DELETED, key).entry
        if (record := record_in(entry.mode)) and not (entry.finished or entry.imported):
            own = (each for each in (*self.entries(), *self.deleted()) if not each.imported)
            # A night's round is lost only with the last file that it could be played on in.
            if sum(record.goes_on_in(record_in(each.mode)) for each in own) < 2:
                self.keep_forfeit(entry.mode)
        with _failing_as("saving.not_deleted"):
            self._keep_what_counts(Shelf.DELETED, key)
            with suppress(MatchFileError):
                keep_tries(self._folders.results, self._index.read_tries(Shelf.DELETED, key))
            with_retries(match_path(self._folders.deleted, key).unlink)
        self._index.touch(key)

    def export(self, match: Match) -> Path:
        """Write one file to the exports folder, and say where it went. Raises LibraryError."""
        with _failing_as("saving.not_exported"):
            path = export_match(match, self._folders.exports)
        self.note_exported(match)
        return path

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
        """Open pasted text, which is a match or the path of a file that holds one."""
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

    def has_seen(self, deal: Deal) -> bool:
        """Whether the player was ever dealt its deck, watched it or exported it."""
        self._index.catch_up()
        return self._autosave.seen.times_seen(deck_name(deal.deck)) > 0

    def note_seen(self, match: Match, played: Round) -> None:
        """Call this on showing a round that is not being played. Saving a match notes its own."""
        self._autosave.seen.note_shown(match, [played])

    def note_exported(self, match: Match) -> None:
        """An export holds every deck of the match, for anyone to read."""
        self._autosave.seen.note_given_away(match.rounds)

    def close(self) -> None:
        """Let go of the index. Any later call opens it again."""
        self._index = Index(self._folders, self._autosave)

    def _scan(self) -> None:
        self._index.scan()
        # This is how Continue learns of files that were put into a large library by hand.
        keys = [entry.key for entry in self.entries()[:_NEWEST_TO_NOTE]]
        when_accepted(partial(note_written, self._folders, keys))

    def _keep_what_counts(self, shelf: Shelf, key: str) -> None:
        """Store what must outlive a match's file. Raises OSError."""
        summary = self._index.summary(shelf, key)
        self._autosave.seen.add(summary.sightings())
        keep_results(self._folders.results, summary.results)

    def _retitle(self, key: str, title: str) -> None:
        """Raises MatchFileError."""
        found = self._index.read(Shelf.MATCHES, key)
        ours = self._index.as_written(Shelf.MATCHES, key, found)
        if len(changed := relabelled(ours, title=title)) > MAX_BYTES:
            raise MatchFileError(key + SUFFIX, say("saving.too_long"))

        def store() -> None:
            with suppress(MatchFileError, OSError):
                if self._index.read(Shelf.MATCHES, key) == found:
                    self._autosave.store(key, found, changed, title=title)
                else:
                    # It was played on while a job was working this out.
                    self._retitle(key, title)

        if changed != ours:
            when_accepted(store)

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
            if earlier is None and not os.path.lexists(match_path(self._folders.matches, key)):
                break
        match.id = key
        data = encode_match(match, None if played else now())
        # Our copy can be larger than the file it came from. It can then be watched, but not kept.
        if fits(match, data):
            when_accepted(partial(self._autosave.store, key, None, data))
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
            data = self._index.read(Shelf.MATCHES, key)
        return best_recovery(data, self._backup(key))


@contextmanager
def _failing_as(code: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LibraryError(say(code, cause=cause_of(error))) from error
