"""What the library and the statistics need to know about a match file."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from shithead.match import counts_in_statistics
from shithead.text import plain, shown_name

from .._files import UnreadableError, decode_text
from .._match_file.checks import parse_match_json
from .._match_file.reader import MatchFileError, decode_match, own_id, read_match_bytes
from .._match_file.recovery import best_recovery, good_prefix
from .._match_file.schema import (
    MAX_BYTES,
    NEWEST_FORMAT,
    SUFFIX,
    PlayerEntry,
    ResultEntry,
    ReviewEntry,
)
from .._match_file.writer import encode_match, is_untouched
from .first_tries import TryNote
from .results import RoundResult
from .seen import Sighting, deck_name

_QUICK_BYTES = 8 << 10
"""A file of this size holds a few rounds, which can be replayed between two frames."""


class Entry(Struct, frozen=True, kw_only=True):
    """One row of the library. Its text is safe to show.

    For a damaged file the fields describe what can be recovered. If nothing can, `names` is empty
    and `title` is the file's name.
    """

    key: str
    """The library's methods take this key. It is never shown to the player."""
    title: str
    """The title is empty until the player gives one."""
    updated: datetime
    """When the match was last played, or else when it was opened, in UTC."""
    names: tuple[str, ...] = ()
    people: tuple[int, ...] = ()
    """The seats that are not bots."""
    rules: str = ""
    rounds: int = 0
    """The number of rounds, counting an unfinished one."""
    planned_rounds: int | None = None
    losses: tuple[int, ...] = ()
    """How often each seat was the shithead."""
    finished: bool = False
    """Whether the match's last round is over."""
    imported: bool = False
    mode: str = ""
    repeated: bool = False
    """Whether the match began on a deck that the player had seen before."""
    played: bool = True
    """False for someone's file that has only been opened."""
    problem: str | None = None
    """Why the file does not load, and where: `round 2, action 7 ('0 play 9C'): ...`."""

    @property
    def complete(self) -> bool:
        """Whether all of the match's planned rounds have been played."""
        return self.finished and self.rounds == self.planned_rounds


class Summary(NamedTuple):
    entry: Entry
    results: Sequence[RoundResult] = ()
    decks: Sequence[tuple[str, msgspec.Raw]] = ()
    """The id and the encoded deck of each round, unless the match is imported."""
    tries: Sequence[TryNote] = ()

    def sightings(self) -> list[Sighting]:
        return [Sighting(deck_name(msgspec.json.decode(deck)), id_) for id_, deck in self.decks]


class _RoundOutline(Struct):
    id: str
    digest: str
    deck: msgspec.Raw
    actions: msgspec.Raw
    assisted: bool = False
    helped_at: int = 0
    repeated: bool = False
    ended: datetime | None = None
    result: ResultEntry | None = None
    deeds: dict[str, int] = {}
    marks: ReviewEntry | None = None


class _RulesOutline(Struct):
    name: str


class _MatchOutline(Struct):
    """A file exactly as the game writes it, less the actions."""

    format: int
    updated: datetime
    rules: _RulesOutline
    players: list[PlayerEntry]
    rounds: list[_RoundOutline]
    title: str = ""
    received: datetime | None = None
    imported: bool = False
    mode: str = ""
    planned_rounds: int | None = None


_decode = msgspec.json.Decoder(_MatchOutline).decode


def summarise_file(key: str, data: bytes, backup: Path, undated: datetime) -> Summary:
    """Never fails: a file that does not load gives an entry with a problem."""
    if is_untouched(data):
        with suppress(ValueError, LookupError, RecursionError):
            found = summarise(key, data)
            # A file of 0.1.0 has no deeds, so it is played through for them.
            if not found.results or b'"deeds":{' in data:
                return found
    try:
        return summarise(key, encode_match(decode_match(data, key, undated)))
    except MatchFileError as error:
        return summarise_damaged(key, data, backup, undated, error.cause)


def glance(key: str, data: bytes, backup: Path, undated: datetime) -> Entry:
    """Always quick. Of a long file that was edited or damaged, it checks only the shape."""
    with suppress(ValueError, LookupError, RecursionError):
        if is_untouched(data):
            return summarise(key, data).entry
    copy, problem = b"", None
    with suppress(MatchFileError):
        copy = read_match_bytes(backup)
    if max(len(data), len(copy)) <= _QUICK_BYTES:
        return summarise_file(key, data, backup, undated).entry
    try:
        parse_match_json(text := decode_text(data, MAX_BYTES))
        copy = text.encode()
    except UnreadableError as error:
        problem = str(error)
    with suppress(ValueError, LookupError, RecursionError):
        return msgspec.structs.replace(summarise(key, copy).entry, problem=problem)
    if (start := good_prefix(data[:_QUICK_BYTES], undated)) is None:
        return _unknown(key, undated, problem)
    entry, rounds = summarise(key, encode_match(start)).entry, data.count(b'"dealer"')
    return msgspec.structs.replace(entry, rounds=max(rounds, entry.rounds), problem=problem)


def _unknown(key: str, undated: datetime, problem: str | None) -> Entry:
    title, played = plain(key + SUFFIX), own_id(key) is not None
    return Entry(key=key, title=title, updated=undated, played=played, problem=problem)


def summarise_damaged(
    key: str, data: bytes, backup: Path, undated: datetime, problem: str
) -> Summary:
    if (recovery := best_recovery(data, backup, undated)) is None:
        return Summary(_unknown(key, undated, problem))
    entry, results, decks, _ = summarise(key, encode_match(recovery.match))
    return Summary(msgspec.structs.replace(entry, problem=problem), results, decks)


def summarise(key: str, data: bytes) -> Summary:
    """Takes what `encode_match` gave on trust. Raises ValueError for another format."""
    match = _decode(data)
    if match.format > NEWEST_FORMAT:
        raise ValueError(f"format {match.format} has to be read in full")
    seats = range(len(match.players))
    losers = [each.result.shithead for each in match.rounds if each.result]
    entry = Entry(
        key=key,
        title=plain(match.title),
        updated=match.received or match.updated,
        names=tuple(shown_name(match.players[seat].name, seat) for seat in seats),
        people=tuple(seat for seat in seats if match.players[seat].person),
        rules=plain(match.rules.name),
        rounds=len(match.rounds),
        planned_rounds=match.planned_rounds,
        losses=tuple(map(losers.count, seats)),
        finished=match.rounds[-1].result is not None,
        imported=match.imported,
        mode=match.mode,
        repeated=match.rounds[0].repeated,
        played=match.received is None,
    )
    decks = [] if match.imported else [(each.id, each.deck) for each in match.rounds]
    counts = counts_in_statistics(len(entry.people), imported=match.imported)
    if not counts:
        return Summary(entry, (), decks)
    return Summary(entry, _results(match, entry.people[0], entry.rules), decks, _tries(match))


def _tries(match: _MatchOutline) -> list[TryNote]:
    notes = []
    for number, each in enumerate(match.rounds, 1):
        # Counting quotation marks is much quicker than decoding the actions.
        actions = each.helped_at if each.assisted else bytes(each.actions).count(b'"') // 2
        if actions and not each.repeated:
            notes.append(TryNote(each.ended or match.updated, number, each.id, actions))
    return notes


def deck_played_on(before: bytes, after: bytes) -> list[str] | None:
    """The deck of the last round in one save of a match, if a later save has moves made in it."""
    with suppress(ValueError, LookupError, RecursionError):
        rounds = _decode(before).rounds
        if (
            is_untouched(after)
            and _decode(after).rounds[len(rounds) - 1].digest != rounds[-1].digest
        ):
            return msgspec.json.decode(rounds[-1].deck, type=list[str])
    return None


def _results(match: _MatchOutline, person: int, rules: str) -> list[RoundResult]:
    opponents = tuple(plain(player.bot) for player in match.players if player.bot)
    others = [seat for seat, player in enumerate(match.players) if player.bot]

    def placing(seat: int, result: ResultEntry) -> int:
        if result.placings:
            return result.placings[seat]
        if seat == result.shithead:
            return len(match.players)
        return 1 + (result.out.index(seat) if seat in result.out else len(result.out))

    return [
        RoundResult(
            round=each.id,
            number=number,
            ended=each.ended,
            digest=each.digest,
            rules=rules,
            opponents=opponents,
            placing=placing(person, each.result),
            apart=each.assisted or each.repeated,
            match=match.rounds[0].id,
            mode=match.mode,
            placings=tuple(placing(seat, each.result) for seat in others),
            unaided=not (each.assisted or each.repeated),
            repeated=each.repeated,
            deeds=each.deeds,
            marks=each.marks,
        )
        for number, each in enumerate(match.rounds, 1)
        # A branch taken from a round's very end is over, but nobody played it to that end.
        if each.result and each.ended
    ]
