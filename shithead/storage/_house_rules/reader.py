"""The text of a house-rule file to Rules. Nothing in the file is ever ignored."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from enum import Enum
from typing import Any, TypeVar

from shithead.engine import OPTIONS, POWER_OPTIONS, Option, Plays, Power, Rank, Rules, RulesError
from shithead.match import MAX_NAME
from shithead.text import plain

from .._files import UnreadableError, fault
from .spelling import (
    OTHER_SPELLINGS,
    folded,
    look_up,
    preset_called,
    refuse_ambiguous_power,
    spelt,
    value_spelt,
)

RICH_TEXT = "{\\rtf"

_T = TypeVar("_T")

# tomllib takes time and memory by the square of a dotted key's length.
_LONGEST_LINE = 1_000
_KEYS = {key: key for key in ("based_on", *(each.name for each in fields(Rules)))}
_PARTS = {option.field: option for option in POWER_OPTIONS}
_RANKS = {rank.word: rank for rank in Rank}
_RANK_SPELLINGS = {
    spelling: rank
    for rank in Rank
    for spelling in (rank.code, rank.name, f"{rank.word}s", f"{rank.name}s")
} | {"sixes": Rank.SIX}
_ANY_RANK = _RANKS | _RANK_SPELLINGS
# TOML has no null, so people reach for one of these.
_NO_WORDS = ("none", "null", "false", "no", "off")
_SPAN = re.compile(r"\s*(?:[-\u2010-\u2015]|\.\.|\bto\b)\s*", re.IGNORECASE)
# tomllib tells its errors apart only by their text.
_SYNTAX_FAULTS = {
    "Cannot overwrite": "toml.twice",
    "Cannot declare": "toml.twice",
    "Invalid value": "toml.no_value",
    "Expected '='": "toml.no_equals",
}
_CODE_FENCE = re.compile(r"\s*```\w*\s*")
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
    if text.startswith(RICH_TEXT):
        raise fault("rule_file.rich_text")
    entries = _keyed(_parse_toml(text), _KEYS, "option")
    if "based_on" not in entries:
        raise fault("rule_file.no_preset")
    with _at("based_on"):
        base = preset_called(_word(entries["based_on"]))
    changes: dict[str, Any] = {"name": plain(unnamed)[:MAX_NAME].strip() or Rules.name}
    readers = {option.field: option for option in OPTIONS}
    for key, value in entries.items():
        with _at(key):
            if key in readers:
                changes[key] = _choice(readers[key], value)
            elif key == "name":
                changes[key] = clean_name(_name(value, text))
            elif key in ("forbidden_finish", "joker_names"):
                changes[key] = _ranks(value)
            elif key == "follows":
                changes[key] = dict(base.follows) | _rows(value)
            elif key == "powers":
                changes[key] = _powers(base, value)
    try:
        rules = replace(base, **changes)
    except RulesError as error:
        raise fault("rule_file.unplayable", cause=error) from None
    if "jokers" not in entries and mentions_absent_jokers(rules):
        raise fault("rule_file.no_jokers")
    return rules


def _name(value: object, text: str) -> str:
    """TOML reads 3.10 and 1_000 as numbers, which forget how they were typed."""
    typed = re.search(r"""(?i)(?:^|[\r\n])\s*["']?name["']?\s*=([^#\r\n]*)""", text)
    return typed[1] if typed and not isinstance(value, str | list | dict) else _word(value)


def clean_name(name: str) -> str:
    """A name that is safe to show and fits a match file. Raises UnreadableError."""
    if not (name := plain(name)):
        raise fault("rule_file.empty_name")
    if len(name) > MAX_NAME:
        raise fault("too_many.in_name", count=len(name), limit=MAX_NAME)
    return name


def mentions_absent_jokers(rules: Rules) -> bool:
    mentioned = rules.power(Rank.JOKER).special or Rank.JOKER in rules.forbidden_finish
    return (mentioned or Rank.JOKER in dict(rules.follows)) and not rules.jokers


def power_before_changes(base: Rules, rank: Rank) -> Power:
    return _playable(base.power(rank))


def _playable(power: Power) -> Power:
    """A joker can only play on anything, so a file need not say so."""
    return replace(power, plays=Plays.ON_ANYTHING) if power.rank is Rank.JOKER else power


def _parse_toml(text: str) -> dict[str, Any]:
    # A fence's lines are emptied, not dropped, so that a fault is still given its right line.
    lines = ["" if _CODE_FENCE.fullmatch(line) else line for line in re.split(r"\r*\n|\r", text)]
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise fault("rule_file.long_line", line=number, count=_LONGEST_LINE)
    try:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError:
            return tomllib.loads("\n".join(map(_mended, lines)) + "\n")
    except tomllib.TOMLDecodeError as error:
        raise _syntax_fault(str(error), lines) from None
    except RecursionError:
        raise fault("rule_file.nested") from None


def _mended(line: str) -> str:
    """Straighten a word processor's quotes, join a key's words, and quote bare ones like `skip`."""
    with suppress(tomllib.TOMLDecodeError):
        tomllib.loads(line)
        return line
    line = line.translate(_WORD_PROCESSED)
    if line.lstrip().startswith("["):
        return line
    line = re.sub(r"^[\w\s-]+(?==)", lambda key: "_".join(key[0].split()), line)
    return _BARE_WORD.sub(lambda found: found["keep"] or f'"{found["word"]}"', line)


def _syntax_fault(message: str, lines: list[str]) -> UnreadableError:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message, re.DOTALL)
    if found is None or int(found[2]) > len(lines):
        return fault("toml.unclosed")
    code = _SYNTAX_FAULTS.get(" ".join(found[1].split()[:2]), "toml.mistake")
    line = lines[int(found[2]) - 1].strip()
    if code != "toml.twice" and re.fullmatch(r"[^=]+=[^\[{#]+,[^\[{]*", re.sub('".*?"', "x", line)):
        code = "toml.no_brackets"
    return fault(code, line=found[2], text=line)


@contextmanager
def _at(location: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise fault("file.at", location=location, cause=error) from None


def _keyed(
    table: object, known: Mapping[str, _T], kind: str, also: Mapping[str, _T] | None = None
) -> dict[_T, object]:
    """Return a TOML table's values, each under the option or rank that its key names."""
    if not isinstance(table, dict):
        raise fault("rule_file.not_a_table")
    entries: dict[_T, object] = {}
    for key, value in table.items():
        if misplaced := _misplaced(key, value, known):
            raise fault(misplaced, text=key)
        meaning = look_up(key, known, kind, also)
        if meaning in entries:
            raise fault("rule_file.twice", text=key)
        entries[meaning] = value
    return entries


def _misplaced(key: str, value: object, known: Mapping[str, object]) -> str | None:
    """The fault, if a key belongs under another heading."""

    def among(names: Iterable[str]) -> bool:
        return folded(key) in map(folded, names)

    if known is _KEYS:
        return "rule_file.above_powers" if among(_ANY_RANK) and not among(_KEYS) else None
    # `jokers` is a rank as well as an option, and only the option takes a number.
    if known is _RANKS and among(_ANY_RANK) and not isinstance(value, int):
        return None
    if known is _RANKS and among(_KEYS.keys() & _PARTS.keys()):
        return "rule_file.whose_count"
    if among(["follows"]):
        return "rule_file.own_heading"
    return "rule_file.below_powers" if among(_KEYS.keys() - known.keys()) else None


def _word(value: object) -> str:
    if isinstance(value, list | dict):
        raise fault("rule_file.one_value")
    return spelt(value).strip()


def _words(value: object) -> list[str]:
    """A list, or its words in one string with commas between."""
    words = map(_word, value) if isinstance(value, list) else _word(value).split(",")
    return [word.strip() for word in words if word.strip()]


def _ranks(value: object) -> frozenset[Rank]:
    """Read a list of ranks, which may also be written as `"2 3 4"`, `"2-6"` or `none`."""
    words = [part for word in _words(value) for part in _SPAN.sub("-", word).split()]
    if list(map(folded, words)) in (["none"], ["nothing"]):
        return frozenset()
    return frozenset(rank for word in words for rank in _span(word))


def _span(word: str) -> list[Rank]:
    ends = word.split("-") if re.fullmatch(r"[^-]+-[^-]+", word) else [word, word]
    low, high = (look_up(end, _RANKS, "rank", _RANK_SPELLINGS) for end in ends)
    if low > high:
        raise fault("rule_file.backwards", text=word)
    return [rank for rank in Rank if low <= rank <= high]


def _rows(table: object) -> dict[Rank, frozenset[Rank]]:
    if not isinstance(table, dict):
        raise fault("rule_file.not_rows")
    rows = {}
    for top, value in _keyed(table, _RANKS, "rank", _RANK_SPELLINGS).items():
        with _at(top.word):
            rows[top] = _ranks(value)
    return rows


def _choice(option: Option, value: object) -> Any:
    known = {value_spelt(option.field, choice): choice for choice in option.values}
    also = {word: known[meant] for word, meant in OTHER_SPELLINGS.items() if meant in known}
    for off in known.keys() & {"never", "none", "nothing"}:
        also |= dict.fromkeys((*_NO_WORDS, "never"), known[off])
    if "usual" in known:
        # Not `never` or `off`: a rank with no count of its own still burns.
        also |= {"null": None, "none": None}
    return look_up(_word(value), known, "value", also)


def _powers(base: Rules, table: object) -> tuple[Power, ...]:
    powers = {power.rank: power for power in base.powers}
    for rank, value in _keyed(table, _RANKS, "rank", _RANK_SPELLINGS).items():
        with _at(rank.word):
            power = power_before_changes(base, rank)
            by_key = isinstance(value, dict)
            powers[rank] = (
                replace(power, **_parts_by_key(value)) if by_key else _by_word(power, value)
            )
    return tuple(powers.values())


def _parts_by_key(table: object) -> dict[str, Any]:
    """Read a power that is written as `{ plays = "on-anything", pile = "transparent" }`."""
    parts = {}
    for option, value in _keyed(table, _PARTS, "part").items():
        with _at(option.field):
            if option.field in ("plays", "pile"):
                refuse_ambiguous_power(_word(value))
            parts[option.field] = _choice(option, value)
    return parts


def _by_word(power: Power, value: object) -> Power:
    """`["on-anything", "transparent"]`. `ordinary` clears every part that is not named."""
    known: dict[str, tuple[str, object] | None] = {"ordinary": None, "vanishes": ("vanishes", True)}
    for field, _, values in POWER_OPTIONS:
        known |= {spelt(each): (field, each) for each in values if isinstance(each, Enum)}
    # It could mean either the pile or the turn.
    del known["nothing"]
    if not (words := _words(value)) or {"nothing", "none"} & set(map(folded, words)):
        raise fault("rule_file.no_power")
    also = {word: known[meant] for word, meant in OTHER_SPELLINGS.items() if meant in known}
    for word in words:
        refuse_ambiguous_power(word)
    meanings = [look_up(word, known, "power", also) for word in words]
    parts: dict[str, Any] = {}
    for field, choice in filter(None, meanings):
        if parts.setdefault(field, choice) is not choice:
            raise fault("rule_file.both", first=spelt(parts[field]), second=spelt(choice))
    return replace(_playable(Power(power.rank)) if None in meanings else power, **parts)
