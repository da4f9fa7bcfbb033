"""A match to bytes."""

import os
from pathlib import Path
from weakref import WeakKeyDictionary

import msgspec

from shithead.engine import format_action
from shithead.match import Match, Round
from shithead.match._match import MAX_ACTIONS, MAX_ROUNDS

from ._files import write_atomically
from ._schema import FORMAT, MAX_BYTES, MatchEntry, PlayerEntry, RoundEntry, RulesEntry
from ._table_fields import digest

_LARGEST_ROUND = 40 * MAX_ACTIONS
"""Bytes. The longest action lays eight cards."""

# Earlier rounds never change, and autosave would otherwise encode them all after every action.
_earlier: WeakKeyDictionary[Round, msgspec.Raw] = WeakKeyDictionary()


def save_match(match: Match, path: str | os.PathLike[str]) -> None:
    """Write a match file atomically. Raises OSError."""
    write_atomically(Path(path), encode_match(match))


def encode_match(match: Match) -> bytes:
    entry = MatchEntry(
        format=FORMAT,
        id=match.id,
        title=match.title,
        created=match.created,
        updated=match.updated,
        imported=match.imported,
        planned_rounds=match.planned_rounds,
        bot_seed=match.bot_seed,
        rules=RulesEntry.of(match.rules),
        players=[PlayerEntry(p.name, p.bot is None, p.bot) for p in match.players],
        rounds=_encode_rounds(match),
    )
    return msgspec.json.encode(entry) + b"\n"


def is_full(match: Match) -> bool:
    """Whether play must go on in `match.sequel()`, or the file would pass its limits."""
    if not match.round.over:
        return match.round.cursor >= MAX_ACTIONS
    size = sum(map(len, _encode_rounds(match)))
    return len(match.rounds) >= MAX_ROUNDS or size + _LARGEST_ROUND > MAX_BYTES


def _encode_rounds(match: Match) -> list[msgspec.Raw]:
    *earlier, current = match.rounds
    for each in earlier:
        if each not in _earlier:
            _earlier[each] = _encode_round(each)
    return [*(_earlier[each] for each in earlier), _encode_round(current)]


def _encode_round(played: Round) -> msgspec.Raw:
    entry = RoundEntry(
        id=played.id,
        dealer=played.deal.dealer,
        later=played.deal.later,
        code=None if played.code is None else str(played.code),
        assisted=played.assisted,
        repeated=played.repeated,
        ended=played.ended if played.over else None,
        digest=digest(played.state),
        deck=[str(card) for card in played.deal.deck],
        actions=[format_action(action) for action in played.actions],
        undone=[format_action(action) for action in played.undone],
    )
    return msgspec.Raw(b"\n" + msgspec.json.encode(entry))
