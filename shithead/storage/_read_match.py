"""Bytes to a match, by replaying every action. It never shuffles and never runs a bot."""

import os
import re
from datetime import UTC, datetime
from pathlib import Path

from shithead.ai._levels import QUICK
from shithead.engine import (
    PRESETS,
    Deal,
    DealCode,
    DealCodeError,
    NotationError,
    Refusal,
    Rules,
    RulesError,
    parse_action,
    parse_card,
)
from shithead.engine._notation import quoted
from shithead.match import Match, Player, Round
from shithead.match._text import plain

from ._files import UnreadableError, read_text
from ._match_json import parse_match_json
from ._schema import MAX_BYTES, MatchEntry, PlayerEntry, RoundEntry, RulesEntry
from ._table_fields import digest

# Ids become file names, so one that the game could not have written is replaced.
_ID = re.compile(r"[0-9a-f]{16}")


class MatchFileError(ValueError):
    """A match cannot be loaded. `prefix` is the match up to the fault, if there is any of it."""

    def __init__(self, source: str, cause: str, prefix: Match | None = None) -> None:
        super().__init__(f"{plain(source)}: {cause}")
        self.cause = cause
        self.prefix = prefix


class _Fault(Exception):
    """What is wrong and where, before the file's name is put in front."""


def load_match(path: str | os.PathLike[str]) -> Match:
    """Read and check a match file. Raises MatchFileError."""
    try:
        text = read_text(Path(path), MAX_BYTES)
    except UnreadableError as error:
        raise MatchFileError(os.fspath(path), str(error)) from error
    return parse_match(text, os.fspath(path))


def parse_match(text: str, source: str) -> Match:
    """`source` names where the text came from, for messages. Raises MatchFileError."""
    match: Match | None = None
    try:
        entry = parse_match_json(text)
        rules, players = read_rules(entry.rules), read_players(entry.players)
        for number, round_entry in enumerate(entry.rounds, 1):
            previous = None if match is None else match.round
            played = _deal_round(round_entry, number, rules, len(players), previous)
            if match is None:
                match = _begin_match(entry, players, played)
            else:
                match._add(played)
            _replay(round_entry, number, played)
    except (_Fault, UnreadableError) as fault:
        raise MatchFileError(source, str(fault), match) from None
    assert match is not None, "parse_match_json lets no match through without a round"
    return match


def read_rules(entry: str | RulesEntry) -> Rules:
    if isinstance(entry, RulesEntry):
        try:
            return entry.rules()
        except (RulesError, NotationError) as error:
            raise _Fault(f"rules: {error}") from None
    if (preset := PRESETS.get(entry.strip().lower())) is None:
        raise _Fault(f"rules: {quoted(entry)} is not a preset; they are {', '.join(PRESETS)}")
    return preset


def read_players(entries: list[PlayerEntry]) -> list[Player]:
    people = [seat for seat, entry in enumerate(entries) if entry.person]
    people = people or [seat for seat, entry in enumerate(entries) if not entry.bot][:1]
    return [
        Player(entry.name, None if seat in people else (entry.bot or QUICK).strip().lower())
        for seat, entry in enumerate(entries)
    ]


def _begin_match(entry: MatchEntry[RoundEntry], players: list[Player], first: Round) -> Match:
    planned = entry.planned_rounds
    match = Match(players, first, planned_rounds=planned)
    if planned is not None and planned < len(entry.rounds):
        match.planned_rounds = None
    if entry.id is not None and _ID.fullmatch(entry.id):
        match.id = entry.id
    match.title = entry.title
    match.imported = entry.imported
    match.created = _aware(entry.created) or match.created
    match.updated = _aware(entry.updated) or match.created
    # A typed file has no secret, and its bots should still answer the same every time.
    match.bot_seed = entry.bot_seed or 0
    return match


def _deal_round(
    entry: RoundEntry, number: int, rules: Rules, players: int, previous: Round | None
) -> Round:
    if previous is not None and not previous.over:
        raise _Fault(f"round {number}: it cannot start, because round {number - 1} is not over")
    if previous is not None and entry.dealer != previous.state.shithead:
        raise _Fault(
            f"round {number}: the dealer must be the last shithead, "
            f"seat {previous.state.shithead}, not seat {entry.dealer}"
        )
    try:
        deck = tuple(map(parse_card, entry.deck))
        deal = Deal(rules, players, entry.dealer, deck, entry.later or previous is not None)
    except NotationError as error:
        raise _Fault(f"round {number}, deck: {error}") from None
    except RulesError as error:
        raise _Fault(f"round {number}: {error}") from None
    played = Round(deal, code=_code_for(deal, entry.code))
    if entry.id is not None and _ID.fullmatch(entry.id):
        played.id = entry.id
    played.assisted, played.repeated = entry.assisted, entry.repeated
    played.ended = _aware(entry.ended)
    return played


def _code_for(deal: Deal, text: str | None) -> DealCode | None:
    """The deck is the truth. A code left over from before it was edited is not this round's."""
    try:
        code = None if text is None else DealCode.parse(text)
    except DealCodeError:
        return None
    return code if code is not None and code.deal() == deal else None


def _replay(entry: RoundEntry, number: int, played: Round) -> None:
    _act(played, entry.actions, f"round {number}, action")
    if entry.digest is not None and entry.digest.lower() != digest(played.state):
        raise _Fault(
            f"round {number}: its actions do not lead to the position it was saved in; "
            'if you changed them on purpose, remove the round\'s "digest"'
        )
    if entry.undone:
        try:
            _act(played, entry.undone, f"round {number}, undone action")
        finally:
            played.seek(len(entry.actions))


def _act(played: Round, texts: list[str], where: str) -> None:
    for number, text in enumerate(texts, 1):
        try:
            played.act(parse_action(text))
        except (NotationError, Refusal) as error:
            raise _Fault(f"{where} {number} ({quoted(text)}): {error}") from None


def _aware(moment: datetime | None) -> datetime | None:
    if moment is None or not 1971 <= moment.year <= 3000:
        return None  # Outside these years, some systems cannot turn it into local time.
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
