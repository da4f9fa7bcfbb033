"""A match to bytes."""

import os
import zlib
from datetime import datetime
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from shithead.engine import State, format_action
from shithead.match import MAX_ACTIONS, MAX_NAME, MAX_ROUNDS, Match, Round, placing_of

from .._files import decode_text, write_atomically
from .checks import parse_match_json
from .rules import format_for, rules_entry
from .schema import MAX_BYTES, MatchEntry, PlayerEntry, ResultEntry, ReviewEntry, RoundEntry
from .table import digest
from .unknown_keys import Unknown, encode_with, unknown_keys

_LARGEST_ROUND = 2 * 40 * MAX_ACTIONS
"""Bytes. The longest action lays eight cards, and a first try that was overwritten is kept too."""
_LARGEST_ACTION = 600
"""Bytes, with the date, the result and the deeds that the last one adds."""

# Earlier rounds never change, and autosave would otherwise encode them all after every action.
_earlier: WeakKeyDictionary[Round, msgspec.Raw] = WeakKeyDictionary()


def save_match(match: Match, path: str | os.PathLike[str]) -> None:
    """Write a match file atomically.

    Raises OSError, or ValueError for a match past the format's limits, and then writes nothing.
    """
    data = encode_match(match)
    parse_match_json(decode_text(data, MAX_BYTES))
    write_atomically(Path(path), data)


def encode_match(match: Match, received: datetime | None = None) -> bytes:
    """`received` marks a copy of someone's file that nobody has played on yet."""
    entry = MatchEntry(
        format=_format_of(match),
        id=match.id,
        title=_storable(match.title),
        created=match.created,
        updated=match.updated,
        received=received,
        imported=match.imported,
        mode=match.mode,
        planned_rounds=match.planned_rounds,
        bot_seed=match.bot_seed,
        rules=rules_entry(match.rules) | {"name": _storable(match.rules.name)},
        players=[_encode_player(match, seat) for seat in range(len(match.players))],
        rounds=_encode_rounds(match),
    )
    return _with_checksum(entry, match.unknown_keys)


def relabelled(data: bytes, **labels: str) -> bytes:
    """What `encode_match` would give with another `id` or `title`."""
    entry = msgspec.json.decode(data, type=MatchEntry[msgspec.Raw, msgspec.Raw])
    entry.rounds = [_on_its_own_line(bytes(played)) for played in entry.rounds]
    labels = {field: _storable(text) for field, text in labels.items()}
    return _with_checksum(msgspec.structs.replace(entry, **labels), unknown_keys(data)[0])


def is_untouched(data: bytes) -> bool:
    """Whether it is byte for byte what the game wrote, and so can be listed without a replay."""
    return data.endswith(_ending(data[: -len(_ending(b""))]))


def _format_of(match: Match) -> int:
    """The lowest whose readers lose nothing that cannot be worked out again when they save it.

    An imported match or an export earns nobody anything, so it opens wherever it can be played.
    """
    irreplaceable = (
        match.mode
        or match.unknown_keys
        or any(match.unknown_player_keys.values())
        or any(played.before_help or played.unknown_keys for played in match.rounds)
    )
    return max(format_for(match.rules), 3 if irreplaceable and not match.imported else 1)


def _with_checksum(entry: MatchEntry[Any, Any], unknown: Unknown) -> bytes:
    body = encode_with(entry, unknown).removesuffix(b"}")
    return body + _ending(body)


def _ending(body: bytes) -> bytes:
    return b',\n"checksum":"%08x"}\n' % zlib.crc32(body)


def is_full(match: Match) -> bool:
    """Whether play must go on in a sequel, or the file would pass its limits."""
    if match.round.over:
        size = len(encode_match(match))
        return len(match.rounds) >= MAX_ROUNDS or size + _LARGEST_ROUND > MAX_BYTES
    if match.round.cursor >= MAX_ACTIONS:
        return True
    # Only someone else's file comes so near the limit that the round has to be measured.
    unknown = [match.unknown_keys, match.round.unknown_keys, *match.unknown_player_keys.values()]
    near = any(unknown) or sum(map(len, _encode_earlier(match))) + _LARGEST_ROUND > MAX_BYTES
    return near and len(encode_match(match)) + _LARGEST_ACTION > MAX_BYTES


def fits(match: Match, data: bytes) -> bool:
    """Whether `data`, the encoded match, is within the limits that loading checks."""
    actions = match.round.cursor + len(match.round.undone)
    return len(data) <= MAX_BYTES and len(match.rounds) <= MAX_ROUNDS and actions <= MAX_ACTIONS


def _encode_player(match: Match, seat: int) -> msgspec.Raw:
    player = match.players[seat]
    entry = PlayerEntry(_storable(player.name), player.bot is None, player.bot)
    return msgspec.Raw(encode_with(entry, match.unknown_player_keys.get(seat, {})))


def _encode_rounds(match: Match) -> list[msgspec.Raw]:
    return [*_encode_earlier(match), _encode_round(match, match.round, match.round.cursor)]


def _encode_earlier(match: Match) -> list[msgspec.Raw]:
    earlier = match.rounds[:-1]
    for each in earlier:
        if each not in _earlier:
            # To its end, wherever a caller may have left its cursor.
            _earlier[each] = _encode_round(match, each, each.cursor + len(each.undone))
    return [_earlier[each] for each in earlier]


def _encode_round(match: Match, played: Round, cursor: int) -> msgspec.Raw:
    state = played.state if cursor == played.cursor else played.state_at(cursor)
    log = [format_action(action) for action in played.actions + played.undone]
    before_help = [format_action(action) for action in played.before_help or ()]
    marks = played.review_summary
    entry = RoundEntry(
        id=played.id,
        dealer=played.deal.dealer,
        later=played.deal.later,
        code=None if played.code is None else str(played.code),
        assisted=played.assisted,
        helped_at=len(before_help),
        repeated=played.repeated,
        arranged=tuple(sorted(played.arranged)),
        ended=None if state.shithead is None else played.ended,
        result=_result_of(played, state),
        deeds=None if state.shithead is None else match.own_deeds(played, cursor),
        marks=None if state.shithead is None or marks is None else ReviewEntry.of(marks),
        digest=digest(state),
        deck=[str(card) for card in played.deal.deck],
        actions=log[:cursor],
        undone=log[cursor:],
        before_help=None if before_help == log[: len(before_help)] else before_help,
    )
    return _on_its_own_line(encode_with(entry, played.unknown_keys))


def _result_of(played: Round, state: State) -> ResultEntry | None:
    if state.shithead is None:
        return None
    seats = () if played.has_old_placings else range(len(state.seats))
    return ResultEntry(state.shithead, state.out, tuple(placing_of(state, each) for each in seats))


def _on_its_own_line(encoded: bytes) -> msgspec.Raw:
    return msgspec.Raw(b"\n" + encoded)


def _storable(name: str) -> str:
    """A name that is too long, or holds half an emoji, must not cost the player the match."""
    return name[:MAX_NAME].encode(errors="replace").decode()
