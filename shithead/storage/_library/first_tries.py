"""The first tries that the rating is worked out from, and the coach's sums for them."""

import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from shithead.match import FirstTry, JudgedRound

from .._match_file.reader import decode_match
from .._match_file.schema import MatchEntry, PlayerEntry, RoundEntry
from .journal import Journal


class TryNote(Struct, frozen=True, array_like=True):
    """As much of a first try as tells whether it is still to be judged."""

    when: Annotated[datetime, Meta(tz=True)]
    number: Annotated[int, Meta(ge=1, le=1 << 31)]
    round: str
    actions: Annotated[int, Meta(ge=0, le=1 << 31)]


class KeptTry(Struct):
    note: TryNote
    match: Raw
    """A match file with no names, whose one round has the first try's actions."""

    def load(self) -> FirstTry:
        """Raises MatchFileError."""
        match, note = decode_match(bytes(self.match), ""), self.note
        return FirstTry(note.round, note.when, note.number, match.round, min(match.people or (0,)))


def cut_out_tries(data: bytes, notes: Iterable[TryNote]) -> list[KeptTry]:
    """`data` is what `encode_match` gave, and the notes are from its summary."""
    whole = msgspec.json.decode(data, type=MatchEntry[Raw, PlayerEntry])
    players = [PlayerEntry("", each.person, each.bot) for each in whole.players]
    found = []
    for note in notes:
        played = msgspec.json.decode(whole.rounds[note.number - 1], type=RoundEntry)
        actions = played.before_help or (played.actions + played.undone)[: note.actions]
        only = RoundEntry(
            dealer=played.dealer,
            later=played.later,
            arranged=played.arranged,
            deck=played.deck,
            actions=actions,
        )
        match: MatchEntry[Any, Any] = MatchEntry(
            format=whole.format, rules=whole.rules, players=players, rounds=[only]
        )
        found.append(KeptTry(note, Raw(msgspec.json.encode(match))))
    return found


class JudgedRounds:
    """A line of JSON for each time that a round was judged. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self._journal = Journal(path)
        self._lock = threading.Lock()
        self._rounds: dict[str, JudgedRound] = {}

    def by_round(self) -> Mapping[str, JudgedRound]:
        """The longest try that was judged of each. A change gives a new object."""
        with self._lock:
            self._journal.add(())
            self._take_in(self._journal.new_lines())
            return self._rounds

    def keep(self, judged: JudgedRound) -> None:
        with self._lock:
            self._journal.add([line := msgspec.json.encode(judged)])
            self._take_in([line])

    def _take_in(self, lines: list[bytes]) -> None:
        news: dict[str, JudgedRound] = {}
        for line in filter(None, lines):
            with suppress(ValueError, RecursionError):
                judged = msgspec.json.decode(line, type=JudgedRound, strict=False)
                known = news.get(judged.round) or self._rounds.get(judged.round)
                if known is None or known.actions < judged.actions:
                    news[judged.round] = judged
        if news:
            self._rounds = self._rounds | news
