"""Bytes to a match, by replaying every action. It never shuffles and never runs a bot."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from shithead._job import report
from shithead.ai import QUICK
from shithead.engine import (
    Action,
    Deal,
    DealCode,
    DealCodeError,
    Ending,
    NotationError,
    Refusal,
    Rules,
    RulesError,
    parse_action,
    parse_card,
)
from shithead.match import (
    EARLIEST,
    LATEST,
    MAX_NAME,
    MAX_ROUNDS,
    Match,
    Player,
    Round,
)
from shithead.text import plain, say

from .._files import UnreadableError, decode_text, fault, read_bytes
from .checks import parse_match_json, without_fence
from .rules import read_rules
from .schema import MAX_BYTES, MatchEntry, PlayerEntry, ReviewEntry, RoundEntry
from .table import digest
from .unknown_keys import unknown_keys

_ID = re.compile(r"[0-9a-f]{16}")


class MatchFileError(ValueError):
    """A match cannot be loaded. `prefix` is the match up to the fault, if there is any of it."""

    def __init__(self, source: str, cause: str, prefix: Match | None = None) -> None:
        super().__init__(say("file.at", location=plain(source), cause=cause))
        self.cause = cause
        self.prefix = prefix


def load_match(path: str | os.PathLike[str]) -> Match:
    """Read and check a match file. Raises MatchFileError."""
    return decode_match(read_match_bytes(path), os.fspath(path))


def read_match_bytes(path: str | os.PathLike[str]) -> bytes:
    """Raises MatchFileError."""
    try:
        return read_bytes(Path(path), MAX_BYTES)
    except UnreadableError as error:
        raise MatchFileError(os.fspath(path), str(error)) from error


def decode_match(data: bytes, source: str, undated: datetime | None = None) -> Match:
    """Parse a match from bytes, in any encoding that `decode_text` knows."""
    try:
        text = decode_text(data, MAX_BYTES)
    except UnreadableError as error:
        raise MatchFileError(source, str(error)) from error
    return parse_match(text, source, undated)


def decode_round(data: bytes, source: str, index: int) -> Match:
    """Make a match of one of a file's rounds, without replaying the others.

    Raises MatchFileError, or IndexError if the file has no such round.
    """
    try:
        entry = parse_match_json(decode_text(data, MAX_BYTES))
        rules, players = read_rules(entry.rules, entry.format), read_players(entry.players)
        played = _deal_round(entry.rounds[index], index + 1, rules, len(players))
        match = _begin_match(entry, players, played, None)
        _replay(entry.rounds[index], index + 1, played)
    except UnreadableError as error:
        raise MatchFileError(source, str(error)) from None
    return match


def parse_match(text: str, source: str, undated: datetime | None = None) -> Match:
    """Raises MatchFileError, which names `source` as the place the text came from.

    A match that gives no dates is dated `undated`, or else now.
    """
    match: Match | None = None
    try:
        entry = parse_match_json(text)
        rules, players = read_rules(entry.rules, entry.format), read_players(entry.players)
        of_match, of_players, of_rounds = unknown_keys(without_fence(text))
        for number, round_entry in enumerate(entry.rounds, 1):
            report((number - 1) / len(entry.rounds))
            if match is not None:
                _check_order(match.round, round_entry, number)
            played = _deal_round(round_entry, number, rules, len(players))
            played.unknown_keys = of_rounds[number - 1]
            if match is None:
                match = _begin_match(entry, players, played, undated)
                match.unknown_keys = of_match
                match.unknown_player_keys = dict(enumerate(of_players))
            else:
                match.add_round(played)
            _replay(round_entry, number, played)
    except UnreadableError as error:
        raise MatchFileError(source, str(error), match) from None
    assert match is not None, "parse_match_json lets no match through without a round"
    return match


def read_players(entries: list[PlayerEntry]) -> list[Player]:
    levels = [(entry.bot or "").strip().lower()[:MAX_NAME] for entry in entries]
    people = [seat for seat, entry in enumerate(entries) if entry.person]
    people = people or [seat for seat, level in enumerate(levels) if not level][:1]
    return [
        Player(entry.name, None if seat in people else levels[seat] or QUICK)
        for seat, entry in enumerate(entries)
    ]


def _begin_match(
    entry: MatchEntry[RoundEntry, PlayerEntry],
    players: list[Player],
    first: Round,
    undated: datetime | None,
) -> Match:
    planned = entry.planned_rounds
    match = Match(players, first, planned_rounds=planned)
    if planned is not None and not len(entry.rounds) <= planned <= MAX_ROUNDS:
        match.planned_rounds = None
    match.id = own_id(entry.id) or match.id
    match.title = entry.title[:MAX_NAME] if isinstance(entry.title, str) else ""
    match.mode = entry.mode[:MAX_NAME] if isinstance(entry.mode, str) else ""
    match.imported = entry.imported or own_id(entry.id) is None
    match.created = read_date(entry.created) or undated or match.created
    match.updated = read_date(entry.updated) or match.created
    # A typed file has no secret, and its bots should still answer the same every time.
    match.bot_seed = entry.bot_seed or 0
    return match


def _check_order(previous: Round, entry: RoundEntry, number: int) -> None:
    """A round may only follow one that is over, and that round's shithead deals it."""
    if not previous.over:
        raise fault("match_file.not_over", round=number, previous=number - 1)
    if entry.dealer != (loser := previous.state.shithead):
        raise fault("match_file.dealer", round=number, wanted=loser, found=entry.dealer)


def _deal_round(entry: RoundEntry, number: int, rules: Rules, players: int) -> Round:
    try:
        deck = tuple(map(parse_card, entry.deck))
        deal = Deal(rules, players, entry.dealer, deck, entry.later or number > 1)
    except NotationError as error:
        raise fault("match_file.in_deck", round=number, cause=error) from None
    except RulesError as error:
        raise fault("match_file.in_round", round=number, cause=error) from None
    played = Round(deal, code=_code_for(deal, entry.code))
    played.id = own_id(entry.id) or played.id
    played.repeated, played.arranged = entry.repeated, frozenset(entry.arranged)
    # If the actions turn out to be damaged, the part that can be recovered has still had help.
    played.before_help = () if entry.assisted else None
    played.ended = read_date(entry.ended)
    with suppress(msgspec.ValidationError):
        played.review_summary = msgspec.convert(entry.marks, ReviewEntry).summary
    return played


def _code_for(deal: Deal, text: str | None) -> DealCode | None:
    """The deck is the truth. A code left over from before it was edited is not this round's."""
    try:
        code = None if text is None else DealCode.parse(text)
    except DealCodeError:
        return None
    return code if code is not None and code.deal() == deal else None


def _replay(entry: RoundEntry, number: int, played: Round) -> None:
    _act(played, entry.actions, "match_file.in_action", number)
    if entry.digest is not None and entry.digest.lower() != digest(played.state):
        if played.over:
            # It cannot be told which action is wrong, and that ending must not be counted.
            played.seek(0)
            played.note_help()
        raise fault("match_file.digest", round=number)
    if played.state.ending is Ending.STALEMATE and isinstance(entry.result, dict):
        played.has_old_placings = "places" not in entry.result
    if entry.undone:
        try:
            _act(played, entry.undone, "match_file.in_undone", number)
        finally:
            played.seek(len(entry.actions))
    if entry.assisted:
        played.before_help = _before_help(entry, number, played)


def _before_help(entry: RoundEntry, number: int, played: Round) -> tuple[Action, ...]:
    if entry.before_help is None:
        return (played.actions + played.undone)[: entry.helped_at]
    first_try = Round(played.deal)
    _act(first_try, entry.before_help, "match_file.in_undone", number)
    return first_try.actions


def _act(played: Round, texts: list[str], code: str, number: int) -> None:
    for action, text in enumerate(texts, 1):
        try:
            played.act(parse_action(text))
        except (NotationError, Refusal) as error:
            raise fault(code, round=number, action=action, text=text, cause=error) from None


def own_id(value: object) -> str | None:
    """Ids become file names, so only one that the game could have written is accepted."""
    return value if isinstance(value, str) and _ID.fullmatch(value) else None


def read_date(value: object) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(value if isinstance(value, str) else "")
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
        if EARLIEST <= moment <= LATEST:
            return moment
    return None
