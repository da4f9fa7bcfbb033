"""Saving after every action, without ever making the window wait for the disk."""

import errno
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from shithead.match import Match, new_id
from shithead.text import say

from .._files import cause_of, remove_stale_drafts
from .._folders import Folders
from .._match_file.reader import MatchFileError, read_match_bytes
from .._match_file.writer import encode_match, fits, is_full, relabelled
from .disk import match_path, replace_match
from .latest import note_written
from .results import RoundResult, keep_results
from .seen import SeenDecks, Sighting, deck_name, sighting_of
from .summary import deck_played_on, summarise

_RETRY_SECONDS = 1.0


class Unsaved(NamedTuple):
    data: bytes
    since: float


class _PointReached(NamedTuple):
    """How far a match had got."""

    round: str
    """The id of the match's last round."""
    cursor: int
    over: bool
    people_done: bool
    """Whether no person had anything left to play for in that round."""


@dataclass
class _Origin:
    """The file that one Match object belongs to."""

    key: str
    stored: bytes | None = None
    """The file as this object last read it or had it written."""
    encoded: bytes | None = None
    """The object at that moment. An edited file is not byte for byte the same."""
    position: _PointReached | None = None


@dataclass
class _Write:
    old: bytes | None
    new: Unsaved
    results: list[RoundResult] = field(default_factory=list)


class Autosave:
    """Writes matches to the library on a thread of its own. Call it from one other thread.

    A file is only ever replaced by the match that was loaded from it or last saved to it. If it
    has changed since (another copy of the game played on, or it was damaged) it is left alone,
    and this match carries on in a new file, under a new `id`.
    """

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self.seen = SeenDecks(folders.seen_decks)
        self._changed = threading.Condition()
        self._origins: WeakKeyDictionary[Match, _Origin] = WeakKeyDictionary()
        self._writes: dict[str, _Write] = {}
        self._touched: set[str] = set()
        self._problem: str | None = None
        self._writer: threading.Thread | None = None
        self._passes_begun = self._passes_done = 0
        self._hurry = self._closing = False

    @property
    def problem(self) -> str | None:
        """Sentences for the player for as long as saving fails. Retrying needs no call."""
        return self._problem

    def save(self, match: Match) -> None:
        """Note the match as it is now, and return at once.

        Call it after every action, undo, redo, new round, help, or change of `title`.
        A match that has not changed since it was loaded or saved is not written.
        If the player has seen the round's deck anywhere else, this ends the round's first try.
        """
        with self._changed:
            origin = self._origins.setdefault(match, _Origin(match.id))
            self._note_the_deck(match, origin.position)
            data = encode_match(match)
            if data == origin.encoded:
                return
            if not fits(match, data):
                # The file stays as it is, and `is_full` sends play on to a new match.
                if origin.stored is not None and match.round.over:
                    write = self._writes.get(origin.key) or self._queue(
                        origin.key, origin.stored, origin.stored
                    )
                    write.results += summarise(origin.key, data).results[-1:]
                return
            if origin.key in self._writes and self._writes[origin.key].new.data != origin.stored:
                self._note_a_second_table(origin.stored, self._writes[origin.key].new.data)
                self._note_the_deck(match, origin.position)
                origin.key = match.id = new_id()
                origin.stored, data = None, encode_match(match)
            self._queue(origin.key, origin.stored, data).results += _undone_results(origin, match)
            self._origins[match] = _Origin(origin.key, data, data, _position_of(match))

    is_full = staticmethod(is_full)

    def flush(self, timeout: float = 5.0) -> bool:
        """Wait until everything is on disk. False if a fresh try fails, or time runs out."""
        with self._changed:
            fresh = self._passes_begun + 1
            self._hurry = True
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: not self._writes or bool(self._problem and self._passes_done >= fresh),
                timeout,
            )
            return not self._writes

    def close(self, timeout: float = 5.0) -> bool:
        """Flush, and end the thread. False if something is still unsaved.

        A later `save` or `close` starts it again, so a player who is warned can go back.
        """
        with self._changed:
            if self._writes:
                self._start_writer()
        saved = self.flush(timeout)
        with self._changed:
            self._closing, writer = True, self._writer
            self._changed.notify_all()
        if writer is not None:
            writer.join(timeout if saved else _RETRY_SECONDS)
        return saved

    # The rest of the interface is for the library.

    def unsaved(self) -> dict[str, Unsaved]:
        """The files that are still to be written, by key."""
        with self._changed:
            return {key: write.new for key, write in self._writes.items()}

    def take_touched(self) -> set[str]:
        """The keys that have been given new content since the last call."""
        with self._changed:
            touched, self._touched = self._touched, set()
            return touched

    def key_of(self, match: Match) -> str:
        with self._changed:
            return self._origins.get(match, _Origin(match.id)).key

    def track(self, match: Match, key: str, stored: bytes) -> None:
        """Note that this match was read from `stored`, the content of that key's file."""
        # This also encodes the earlier rounds now, and not in the middle of play.
        origin = _Origin(key, stored, encode_match(match), _position_of(match))
        with self._changed:
            self._origins[match] = origin

    def store(self, key: str, old: bytes | None, new: bytes, **labels: str) -> None:
        """Write a file that differs from `old` only in `labels`, which open matches take on."""
        with self._changed:
            self._relabel(key, old, key, new, **labels)
            self._queue(key, old, new)

    def _note_the_deck(self, match: Match, before: _PointReached | None) -> None:
        played, sighting = match.round, sighting_of(match, match.round)
        self.seen.add([sighting])
        if match.imported or self.seen.times_seen(sighting.deck) < 2:
            return
        if before is None or before.round != played.id:
            played.repeated = True
        elif not (before.people_done or played.repeated):
            played.note_help(before.cursor)

    def _note_a_second_table(self, ours: bytes | None, theirs: bytes) -> None:
        """If another copy of the game has played on, each copy can show the other the cards."""
        if ours is not None and (deck := deck_played_on(ours, theirs)) is not None:
            self.seen.add([Sighting(deck_name(deck))])

    def _queue(self, key: str, old: bytes | None, new: bytes) -> _Write:
        latest = Unsaved(new, time.time())
        write = self._writes.setdefault(key, _Write(old, latest))
        write.new = latest
        self._touched.add(key)
        self._start_writer()
        self._changed.notify_all()
        return write

    def _start_writer(self) -> None:
        self._closing = False
        if self._writer is None:
            # A daemon, so that a drive that hangs cannot keep the game from closing.
            self._writer = threading.Thread(target=self._run, name="autosave", daemon=True)
            self._writer.start()

    def _run(self) -> None:
        tidied = False
        while self._await_work():
            error = self._write_all()
            if not tidied:
                tidied = True
                _tidy(self._folders)
            with self._changed:
                self._problem = None if error is None else _in_words(error)
                self._passes_done = self._passes_begun
                self._changed.notify_all()

    def _await_work(self) -> bool:
        with self._changed:
            if self._problem:
                self._changed.wait_for(lambda: self._hurry or self._closing, _RETRY_SECONDS)
            self._changed.wait_for(lambda: self._writes or self._closing)
            if self._closing:
                self._writer = None
                return False
            self._hurry = False
            self._passes_begun += 1
            return True

    def _write_all(self) -> OSError | None:
        """One file that cannot be written does not hold up the others."""
        failure = None
        for key in self.unsaved():
            try:
                while not self._write(key):
                    key = self._fork(key)
            except OSError as error:
                failure = error
        return failure

    def _write(self, key: str) -> bool:
        with self._changed:
            write = self._writes[key]
            old, new, results = write.old, write.new, write.results[:]
        keep_results(self._folders.results, results)
        note_written(self._folders, [key])
        if not replace_match(self._folders, key, old, new.data):
            return False
        with self._changed:
            write.old = new.data
            del write.results[: len(results)]
            if write.new is new:
                del self._writes[key]
            if not self._writes:
                self._problem = None
        return True

    def _fork(self, key: str) -> str:
        with suppress(MatchFileError):
            theirs = read_match_bytes(match_path(self._folders.matches, key))
            self._note_a_second_table(self._writes[key].old, theirs)
        with self._changed:
            write, new_key = self._writes.pop(key), new_id()
            data = relabelled(write.new.data, id=new_key)
            self._relabel(key, write.new.data, new_key, data, id=new_key)
            self._writes[new_key] = _Write(None, Unsaved(data, write.new.since), write.results)
            self._touched |= {key, new_key}
        return new_key

    def _relabel(
        self, key: str, old: bytes | None, new_key: str, new: bytes, **labels: str
    ) -> None:
        for match, origin in self._origins.items():
            if (origin.key, origin.stored) == (key, old) and origin.encoded is not None:
                origin.key, origin.stored = new_key, new
                origin.encoded = relabelled(origin.encoded, **labels)
                for name, value in labels.items():
                    setattr(match, name, value)


def _tidy(folders: Folders) -> None:
    saved_games = (folders.matches, folders.backups, folders.results, folders.index)
    for folder in (*saved_games, folders.config, folders.house_rules):
        remove_stale_drafts(folder)


def _position_of(match: Match) -> _PointReached:
    played = match.round
    people_done = played.over or set(match.people) <= set(played.state.out)
    return _PointReached(played.id, played.cursor, played.over, people_done)


def _undone_results(origin: _Origin, match: Match) -> list[RoundResult]:
    """Undoing past a round's end takes its result out of the match file, but it still stands."""
    before, played = origin.position, match.round
    if origin.encoded and before and before.round == played.id and before.over and not played.over:
        results = summarise(origin.key, origin.encoded).results
        return [each for each in results if each.round == played.id]
    return []


def _in_words(error: OSError) -> str:
    read_only = error.errno in (errno.EROFS, errno.EACCES, errno.EPERM)
    return say("saving.failing", cause=say("saving.read_only") if read_only else cause_of(error))
