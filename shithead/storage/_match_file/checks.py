"""The cheap checks on a match file: syntax, format, shape and limits. No action is replayed."""

import json
import re
from typing import Any

import msgspec

from shithead.engine import MAX_PLAYERS, MIN_PLAYERS
from shithead.match import MAX_ACTIONS, MAX_NAME, MAX_ROUNDS

from .._files import UnreadableError, fault
from .schema import NEWEST_FORMAT, FormatEntry, MatchEntry, PlayerEntry, RoundEntry
from .shape_errors import shape_error

_LONGEST_ACTION = 200
_LARGEST_PACK = 108
_FENCE = re.compile(r"(\s*+)```\w*")


class _Outline(msgspec.Struct):
    """Counts the players and rounds without building them, so a vast file is refused at once."""

    players: list[msgspec.Raw]
    rounds: list[msgspec.Raw]


def parse_match_json(text: str) -> MatchEntry[RoundEntry, PlayerEntry]:
    """Raises UnreadableError."""
    text = without_fence(text)
    if not text.strip():
        raise fault("match_file.empty")
    try:
        # Not strict, because other programs write 1 as 1.0 or "1".
        _check_format(msgspec.json.decode(text, type=FormatEntry, strict=False).format)
        _check_counts(msgspec.json.decode(text, type=_Outline))
        entry: MatchEntry[Any, PlayerEntry] = msgspec.json.decode(
            text, type=MatchEntry[msgspec.Raw, PlayerEntry], strict=False
        )
        entry.rounds = [_round(index, raw) for index, raw in enumerate(entry.rounds)]
    except msgspec.ValidationError as error:
        raise shape_error(error) from None
    except RecursionError:
        raise fault("match_file.nested") from None
    except (msgspec.DecodeError, UnicodeEncodeError) as error:
        raise _syntax_fault(text, error) from None
    _check_limits(entry)
    return entry


def parse_any_json(text: str) -> object:
    """The hook changes nothing, but lets the window's thread run during a long parse."""
    return json.loads(text, object_hook=lambda found: found)


def _round(index: int, raw: msgspec.Raw) -> RoundEntry:
    """Rounds are decoded one at a time, since no other thread can run while msgspec does."""
    try:
        return msgspec.json.decode(raw, type=RoundEntry, strict=False)
    except msgspec.ValidationError as error:
        raise shape_error(error, f".rounds[{index}]") from None


def is_bloated(text: str) -> bool:
    """Whether it has far more lists and objects than any match, and so is slow to pick through."""
    return text.count("[") + text.count("{") > 20 * MAX_ROUNDS


def without_fence(text: str) -> str:
    """A match copied from a chat comes in a code fence. Lines keep their numbers."""
    if fence := _FENCE.match(text):
        return fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    return text


def _check_format(number: int) -> None:
    if number > NEWEST_FORMAT:
        raise fault("match_file.newer", format=number, newest=NEWEST_FORMAT)
    if number < 1:
        raise fault("match_file.no_format", format=number)


def _check_counts(entry: _Outline) -> None:
    if not MIN_PLAYERS <= (players := len(entry.players)) <= MAX_PLAYERS:
        raise fault("match_file.players", low=MIN_PLAYERS, high=MAX_PLAYERS, players=players)
    if not entry.rounds:
        raise fault("match_file.no_rounds")
    _at_most(MAX_ROUNDS, len(entry.rounds), "too_many.rounds")


def _check_limits(entry: MatchEntry[RoundEntry, PlayerEntry]) -> None:
    for seat, player in enumerate(entry.players):
        _at_most(MAX_NAME, len(player.name), "too_many.in_seat_name", seat=seat)
        _at_most(MAX_NAME, len(player.bot or ""), "too_many.in_level", seat=seat)
    for number, played in enumerate(entry.rounds, 1):
        actions = played.actions + played.undone
        _at_most(MAX_ACTIONS, len(actions), "too_many.actions", round=number)
        before_help = played.before_help or []
        _at_most(MAX_ACTIONS, len(before_help), "too_many.actions", round=number)
        _at_most(_LARGEST_PACK, len(played.deck), "too_many.cards", round=number)
        longest = max(map(len, actions + before_help + played.deck), default=0)
        _at_most(_LONGEST_ACTION, longest, "too_many.in_action", round=number)


def _at_most(limit: int, count: int, code: str, **values: int) -> None:
    if count > limit:
        raise fault(code, count=count, limit=limit, **values)


def _syntax_fault(text: str, error: Exception) -> UnreadableError:
    """The standard parser is slower, but says on which line, and that is what a typist needs."""
    if "truncated" in str(error):
        return fault("json.cut_short", line=text.rstrip().count("\n") + 1)
    try:
        if not is_bloated(text):
            parse_any_json(text)
    except json.JSONDecodeError as found:
        code = "json.missing_comma" if "','" in found.msg else "json.mistake"
        code = "json.extra_comma" if "trailing comma" in str(error) else code
        return fault(code, line=found.lineno, column=found.colno)
    except (RecursionError, ValueError):
        pass
    return fault("json.invalid")
