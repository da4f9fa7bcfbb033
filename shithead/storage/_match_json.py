"""The cheap checks on a match file: syntax, format, shape and limits. No action is replayed."""

import json
import re

import msgspec

from shithead.engine.internal import MAX_PLAYERS, MIN_PLAYERS
from shithead.match.internal import MAX_ACTIONS, MAX_NAME, MAX_ROUNDS
from shithead.text import plain

from ._files import UnreadableError
from ._schema import FORMAT, FormatEntry, MatchEntry, RoundEntry

_LONGEST_ACTION = 200
_LARGEST_PACK = 108
_FENCE = re.compile(r"(\s*+)```\w*")
_PLACES = {"rounds": "round", "actions": "action", "undone": "undone action", "deck": "deck card"}


class _Outline(msgspec.Struct):
    """Counts the players and rounds without building them, so a vast file is refused at once."""

    players: list[msgspec.Raw]
    rounds: list[msgspec.Raw]


def parse_match_json(text: str) -> MatchEntry[RoundEntry]:
    """Raises UnreadableError."""
    text = _without_fence(text)
    if not text.strip():
        raise UnreadableError("it is empty")
    try:
        # Not strict, because other programs write 1 as 1.0 or "1".
        _check_format(msgspec.json.decode(text, type=FormatEntry, strict=False).format)
        _check_counts(msgspec.json.decode(text, type=_Outline))
        entry = msgspec.json.decode(text, type=MatchEntry[RoundEntry], strict=False)
    except msgspec.ValidationError as error:
        raise UnreadableError(_in_words(str(error))) from None
    except RecursionError:
        raise UnreadableError("it is nested too deeply to be a match") from None
    except (msgspec.DecodeError, UnicodeEncodeError) as error:
        raise UnreadableError(f"it is not valid JSON: {_syntax_fault(text, error)}") from None
    _check_limits(entry)
    return entry


def is_bloated(text: str) -> bool:
    """Whether it has far more lists and objects than any match, and so is slow to pick through."""
    return text.count("[") + text.count("{") > 20 * MAX_ROUNDS


def _without_fence(text: str) -> str:
    """A match copied from a chat comes in a code fence. Lines keep their numbers."""
    if fence := _FENCE.match(text):
        return fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    return text


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise UnreadableError(
            f"it is in format {number}, and this version reads up to format {FORMAT}; "
            "update the game to open it"
        )
    if number < 1:
        raise UnreadableError(f"there is no format {number}")


def _check_counts(entry: _Outline) -> None:
    if not MIN_PLAYERS <= len(entry.players) <= MAX_PLAYERS:
        raise UnreadableError(
            f"a match has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(entry.players)}"
        )
    if not entry.rounds:
        raise UnreadableError("it has no rounds")
    _at_most(MAX_ROUNDS, len(entry.rounds), "it", "rounds")


def _check_limits(entry: MatchEntry[RoundEntry]) -> None:
    for seat, player in enumerate(entry.players):
        _at_most(MAX_NAME, len(player.name), f"the name of seat {seat}", "characters")
        _at_most(MAX_NAME, len(player.bot or ""), f"the bot level of seat {seat}", "characters")
    for number, played in enumerate(entry.rounds, 1):
        actions = played.actions + played.undone
        _at_most(MAX_ACTIONS, len(actions), f"round {number}", "actions")
        _at_most(_LARGEST_PACK, len(played.deck), f"the deck of round {number}", "cards")
        longest = max(map(len, actions + played.deck), default=0)
        _at_most(_LONGEST_ACTION, longest, f"an action or card in round {number}", "characters")


def _at_most(limit: int, count: int, what: str, units: str) -> None:
    if count > limit:
        raise UnreadableError(f"{what} has {count:,} {units}; the limit is {limit:,}")


def _in_words(message: str) -> str:
    """Turn `$.rounds[0].actions[3]` into `round 1, action 4`."""
    problem, _, path = (
        message.rpartition(" - at `$") if " - at `$" in message else (message, "", "")
    )
    places = []
    for key, index in re.findall(r"\.(\w+)(?:\[(\d+)\])?", path):
        if index and key in _PLACES:
            places.append(f"{_PLACES[key]} {int(index) + 1}")
        else:
            places.append(f"seat {index}" if index and key == "players" else key)
    problem = problem.replace("Object missing required field", "there is no").replace("`", '"')
    problem = plain(problem[0].lower() + problem[1:200])
    return f"{', '.join(places) or 'this is not a match'}: {problem}"


def _syntax_fault(text: str, error: Exception) -> str:
    """The standard parser is slower, but says on which line, and that is what a typist needs."""
    if "truncated" in str(error):
        last_line = text.rstrip().count("\n") + 1
        return f"the file is cut short at line {last_line}"
    try:
        if not is_bloated(text):
            json.loads(text)
    except json.JSONDecodeError as fault:
        what = fault.msg.removesuffix(" at").lower()
        if "trailing comma" in str(error):
            what = "there is a comma too many"
        return f"{what} at line {fault.lineno}, column {fault.colno}"
    except (RecursionError, ValueError):
        pass
    return plain(str(error))
