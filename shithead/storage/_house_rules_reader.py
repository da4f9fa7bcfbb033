"""The text of a house-rule file to Rules. Nothing in the file is ever ignored."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar

from shithead.engine import Plays, Power, Rank, Rules, RulesError
from shithead.engine.internal import OPTIONS, POWER_OPTIONS, Option
from shithead.match.internal import MAX_NAME
from shithead.text import plain
from shithead.text import words as worded

from ._files import UnreadableError
from ._house_rules_spelling import folded, look_up, preset_called, spelt

_T = TypeVar("_T")

# tomllib takes time and memory by the square of a dotted key's length.
_LONGEST_LINE = 1_000
_KEYS = {
    key: key
    for key in ("name", "based_on", *(o.field for o in OPTIONS), "forbidden_finish", "powers")
}
_PARTS = {option.field: option for option in POWER_OPTIONS}
_RANKS = {rank.word: rank for rank in Rank}
_RANK_SPELLINGS = {
    spelling: rank for rank in Rank for spelling in (rank.code, rank.name.title(), f"{rank.word}s")
}
_OTHER_SPELLINGS = {
    "yes": "true",
    "on": "true",
    "no": "false",
    "off": "false",
    "first-3": "first-three",
}
_IN_PLAIN_WORDS = {
    "Cannot overwrite": "this is given twice",
    "Cannot declare": "this is given twice",
    "Invalid value": 'a value is missing, or is text that needs "quotes"',
    "Expected '='": "write an option, then =, then its value",
}
_WORD_PROCESSED = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_BARE_WORD = re.compile(
    r"""
    (?P<keep> "(?:\\.|[^"\\])*" | '[^']*' | \#.* )
    | (?<=[=\[,]) \s* (?P<word> [^\W\d][\w-]* ) (?= \s* (?:[,\]}\#]|$) )
    """,
    re.VERBOSE,
)


def parse_house_rules(text: str, unnamed: str) -> Rules:
    """`unnamed` is the name for rules that give none. Raises UnreadableError."""
    entries = _keyed(_parse_toml(text), _KEYS, "an option")
    if "based_on" not in entries:
        raise UnreadableError('it names no preset; add a line such as based_on = "classic"')
    with _at("based_on"):
        base = preset_called(_word(entries["based_on"]))
    changes: dict[str, Any] = {"name": plain(unnamed)[:MAX_NAME].strip() or Rules.name}
    readers = {option.field: option for option in OPTIONS}
    for key, value in entries.items():
        with _at(key):
            if key in readers:
                changes[key] = _choice(readers[key], value)
            elif key == "name":
                changes[key] = clean_name(_word(value))
            elif key == "forbidden_finish":
                changes[key] = frozenset(map(_rank, _words(value)))
            elif key == "powers":
                changes[key] = _powers(base, value)
    try:
        rules = replace(base, **changes)
    except RulesError as error:
        raise UnreadableError(f"these rules cannot be played: {error}") from None
    if "jokers" not in entries and mentions_absent_jokers(rules):
        raise UnreadableError("it has a rule for jokers, but no jokers; add a line: jokers = 2")
    return rules


def clean_name(name: str) -> str:
    """A name that is safe to show and fits a match file. Raises UnreadableError."""
    if not (name := plain(name)):
        raise UnreadableError("the name is empty")
    if len(name) > MAX_NAME:
        raise UnreadableError(f"the name has {len(name)} characters; the limit is {MAX_NAME}")
    return name


def mentions_absent_jokers(rules: Rules) -> bool:
    mentioned = rules.power(Rank.JOKER).special or Rank.JOKER in rules.forbidden_finish
    return mentioned and not rules.jokers


def power_before_changes(base: Rules, rank: Rank) -> Power:
    return _playable(base.power(rank))


def _playable(power: Power) -> Power:
    """A joker can only play on anything, so a file need not say so."""
    return replace(power, plays=Plays.ON_ANYTHING) if power.rank is Rank.JOKER else power


def _parse_toml(text: str) -> dict[str, Any]:
    lines = re.split(r"\r*\n|\r", text)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise UnreadableError(f"line {number} is longer than {_LONGEST_LINE:,} characters")
    try:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError:
            return tomllib.loads("\n".join(map(_mended, lines)) + "\n")
    except tomllib.TOMLDecodeError as error:
        raise UnreadableError(_syntax_fault(str(error), lines)) from None
    except RecursionError:
        raise UnreadableError("it is nested too deeply to be house rules") from None


def _mended(line: str) -> str:
    """Straighten a word processor's quotes, and quote bare words such as `True` and `skip`."""
    with suppress(tomllib.TOMLDecodeError):
        tomllib.loads(line)
        return line
    line = line.translate(_WORD_PROCESSED)
    if line.lstrip().startswith("["):
        return line
    return _BARE_WORD.sub(lambda found: found["keep"] or f'"{found["word"]}"', line)


def _syntax_fault(message: str, lines: list[str]) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message, re.DOTALL)
    if found is None or int(found[2]) > len(lines):
        return f"it is not valid TOML: {plain(message.lower())}"
    line = worded(lines[int(found[2]) - 1].strip(), "quoted")
    problem = _IN_PLAIN_WORDS.get(" ".join(found[1].split()[:2]), plain(found[1].lower()))
    return f"line {found[2]}, {line}, is not valid TOML: {problem}"


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(f"{place}: {error}") from None


def _keyed(
    table: object, known: Mapping[str, _T], what: str, also: Mapping[str, _T] | None = None
) -> dict[_T, object]:
    """A TOML table, by what its keys mean."""
    if not isinstance(table, dict):
        raise UnreadableError('this must be a table, such as [powers] and then 8 = "skip"')
    entries: dict[_T, object] = {}
    for key, value in table.items():
        if known is not _KEYS and folded(key) in map(folded, _KEYS):
            raise UnreadableError(
                f"{worded(key, 'quoted')} must come above the first [powers] heading"
            )
        meaning = look_up(key, known, what, also)
        if meaning in entries:
            raise UnreadableError(f"{worded(key, 'quoted')} is given twice, in different spellings")
        entries[meaning] = value
    return entries


def _word(value: object) -> str:
    if isinstance(value, list | dict):
        raise UnreadableError("this takes one value, not a list or a table")
    return spelt(value).strip()


def _words(value: object) -> list[str]:
    """A list, or its words in one string with commas between."""
    words = map(_word, value) if isinstance(value, list) else _word(value).split(",")
    return [word.strip() for word in words if word.strip()]


def _rank(word: str) -> Rank:
    return look_up(word, _RANKS, "a rank", _RANK_SPELLINGS)


def _choice(option: Option, value: object) -> Any:
    known = {spelt(choice): choice for choice in option.values}
    also = {word: known[meant] for word, meant in _OTHER_SPELLINGS.items() if meant in known}
    return look_up(_word(value), known, "one of its values", also)


def _powers(base: Rules, table: object) -> tuple[Power, ...]:
    powers = {power.rank: power for power in base.powers}
    for rank, value in _keyed(table, _RANKS, "a rank", _RANK_SPELLINGS).items():
        with _at(rank.word):
            power = power_before_changes(base, rank)
            by_key = isinstance(value, dict)
            powers[rank] = (
                replace(power, **_parts_by_key(value)) if by_key else _by_word(power, value)
            )
    return tuple(powers.values())


def _parts_by_key(table: object) -> dict[str, Any]:
    """`{ plays = "on-anything", pile = "transparent" }`"""
    parts = {}
    for option, value in _keyed(table, _PARTS, "a part of a power").items():
        with _at(option.field):
            parts[option.field] = _choice(option, value)
    return parts


def _by_word(power: Power, value: object) -> Power:
    """`["on-anything", "transparent"]`. `ordinary` clears every part that is not named."""
    known: dict[str, tuple[str, object] | None] = {"ordinary": None}
    for option in POWER_OPTIONS:
        known |= {spelt(choice): (option.field, choice) for choice in option.values}
    # It could mean either the pile or the turn.
    del known["nothing"]
    if not (words := _words(value)) or {"nothing", "none"} & set(map(folded, words)):
        raise UnreadableError('no power is named; for none, write "ordinary"')
    meanings = [look_up(word, known, "a power") for word in words]
    parts: dict[str, Any] = {}
    for field, choice in filter(None, meanings):
        if parts.setdefault(field, choice) is not choice:
            both = f"{spelt(parts[field])} and {spelt(choice)}"
            raise UnreadableError(f"a rank cannot be both {both}")
    return replace(_playable(Power(power.rank)) if None in meanings else power, **parts)
