"""Matches going out to other people, and coming in from them."""

import hashlib
import os
from copy import copy
from itertools import count
from pathlib import Path
from urllib.parse import unquote, urlsplit

import msgspec

from shithead.engine import format_action
from shithead.match import MAX_NAME, Match
from shithead.text import say

from .._files import write_atomically
from .._match_file.rules import rules_entry
from .._match_file.schema import SUFFIX
from .._match_file.writer import encode_match, fits

_LONGEST_PATH = 4096


def for_export(match: Match) -> Match:
    """A copy that counts in nobody's statistics, even if its file is put into a library."""
    outgoing = copy(match)
    outgoing.imported = True
    return outgoing


def export_match(match: Match, folder: Path) -> Path:
    """Never replaces a file, and never writes the same one twice. Raises OSError."""
    outgoing = for_export(match)
    data, stem = encode_match(outgoing), export_stem(match)
    if not fits(outgoing, data):
        raise OSError(say("saving.too_long"))
    path, numbers = folder / f"{stem}{SUFFIX}", count(2)
    while os.path.lexists(path):
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return path
        path = folder / f"{stem} ({next(numbers)}){SUFFIX}"
    write_atomically(path, data)
    return path


def fingerprint(match: Match) -> str:
    """Return a hash of the players, rules and play, however and whenever they were written down."""
    rounds = [
        (
            (each.deal.dealer, each.deal.later, each.cursor),
            list(map(str, each.deal.deck)),
            list(map(format_action, each.actions + each.undone)),
        )
        for each in match.rounds
    ]
    content = msgspec.json.encode((match.players, rules_entry(match.rules), rounds))
    return hashlib.sha256(content).hexdigest()


def carries_on(later: Match, match: Match) -> bool:
    """Whether `later`, a copy of the match, is the same, or still in play further along its way."""
    if fingerprint(later) == fingerprint(match):
        return True
    if match.round.over or later.round.over or len(later.rounds) < len(match.rounds):
        return False
    actions = match.round.actions
    return later.rounds[len(match.rounds) - 1].actions[: len(actions)] == actions


def file_named_by(text: str) -> Path | None:
    """Copying a file in a file manager puts its path or `file:` address on the clipboard."""
    name = text.strip().strip('"')
    if len(name) > _LONGEST_PATH:
        return None
    try:
        if name.startswith("file:///"):
            name = unquote(urlsplit(name).path)
            name = name.removeprefix("/") if os.name == "nt" else name
        path = Path(name)
        return path if path.is_absolute() and path.is_file() else None
    except (OSError, ValueError):
        return None


def export_stem(match: Match) -> str:
    """The date comes first, so no name can make a hidden file, or a device such as `CON`."""
    label = match.title or " ".join(match.names)
    words = "".join(char if char.isalnum() or char in "-_" else " " for char in label).split()
    return f"{match.updated.astimezone():%Y-%m-%d} {' '.join(words)[:MAX_NAME].strip() or 'match'}"
