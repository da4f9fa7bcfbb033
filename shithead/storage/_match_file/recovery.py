"""Getting as much as possible out of a damaged match file. Nothing here writes."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from shithead.match import MAX_ROUNDS, Match
from shithead.text import say

from .._files import UnreadableError, decode_text
from .checks import is_bloated, parse_any_json
from .reader import MatchFileError, decode_match, parse_match, read_match_bytes
from .schema import MAX_BYTES, RoundEntry

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}"]', re.DOTALL)
_CLOSERS = {"{": "}", "[": "]"}
_AFTER_A_ROUND, _AFTER_AN_ACTION = "]}", "]}]}"


class Recovery(NamedTuple):
    match: Match
    words: str
    """A sentence that tells the player what they would get."""


def best_recovery(data: bytes, backup: Path, undated: datetime | None = None) -> Recovery | None:
    """The further on of a damaged file's good prefix and its last good copy."""
    offers = []
    with suppress(MatchFileError):
        offers.append((decode_match(read_match_bytes(backup), "", undated), "backup_goes"))
    if (prefix := good_prefix(data, undated)) is not None:
        offers.append((prefix, "prefix_goes"))
    if not offers:
        return None
    match, source = max(offers, key=lambda offer: _progress(offer[0]))
    return Recovery(match, _how_far(source, match))


def what_is_left(prefix: Match) -> str:
    """A sentence on the good part of a damaged file."""
    return _how_far("good_up_to", prefix)


def _how_far(group: str, match: Match) -> str:
    number, moves = _progress(match)
    reach = "end" if match.round.over else "move" if moves else "deal"
    return say(f"{group}.{reach}", count=moves, round=number)


def good_prefix(data: bytes, undated: datetime | None = None) -> Match | None:
    """The match up to the first fault, even if the file is cut short or garbled from there on."""
    if len(data) > MAX_BYTES:
        return None
    for text in _mended(_readable_part(data)):
        try:
            return parse_match(text, "", undated)
        except MatchFileError as error:
            if error.prefix is not None:
                return error.prefix
    return None


def _progress(match: Match) -> tuple[int, int]:
    return len(match.rounds), match.round.cursor


def _readable_part(data: bytes) -> str:
    try:
        return decode_text(data, MAX_BYTES)
    except UnreadableError as error:
        fault = error.__cause__
        assert isinstance(fault, UnicodeDecodeError), "the size has been checked"
        # The codec counts from after any byte order mark that it took off.
        return _readable_part(data[: len(data) - len(fault.object) + fault.start])


def _mended(text: str) -> Iterator[str]:
    """Yield the text, and then shorter versions of it that may load where it does not."""
    yield text
    if is_bloated(text):
        return
    try:
        yield from _before_malformed_round(parse_any_json(text))
    except json.JSONDecodeError as fault:
        yield from _closed(text[: fault.pos])
    except (RecursionError, ValueError):
        return


def _before_malformed_round(file: object) -> Iterator[str]:
    if isinstance(file, dict) and isinstance(rounds := file.get("rounds"), list):
        for count, entry in enumerate(rounds[:MAX_ROUNDS]):
            try:
                msgspec.convert(entry, RoundEntry, strict=False)
            except msgspec.ValidationError:
                # Unlike `dumps`, this lets other threads run.
                yield "".join(json.JSONEncoder().iterencode(file | {"rounds": rounds[:count]}))
                return


def _closed(text: str) -> Iterator[str]:
    """The start of a file, closed after its last whole action, and after its last whole round."""
    closers = ""
    cuts: dict[str, int] = {}
    for token in _TOKEN.finditer(text):
        if token[0] == '"':
            break
        if token[0] in _CLOSERS:
            closers = _CLOSERS[token[0]] + closers
        elif token[0] in "]}":
            closers = closers[1:]
        if closers in (_AFTER_A_ROUND, _AFTER_AN_ACTION):
            cuts[closers] = token.end()
    for closers in sorted(cuts, key=cuts.__getitem__, reverse=True):
        yield text[: cuts[closers]] + closers
