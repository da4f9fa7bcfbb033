"""A match file's `rules`, and the format that they need. Both follow from the engine's options."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

import msgspec

from shithead.engine import (
    OPTIONS,
    POWER_OPTIONS,
    PRESETS,
    NotationError,
    Power,
    Rank,
    Rules,
    RulesError,
    parse_rank,
    rules_as_first,
)
from shithead.match import MAX_NAME

from .._files import UnreadableError, fault
from .shape_errors import shape_error

# Format 1 has this many fields of the rules, and of a power. Later ones come after them.
_FIRST_RULES, _FIRST_POWER = 20, 4
_LATER = {each.name for each in fields(Rules)[_FIRST_RULES:] + fields(Power)[_FIRST_POWER:]}
# And of these options' values, it has this many.
_FIRST_VALUES = {"hand_size": 3, "table_slots": 2, "starter": 3, "pile": 6, "turn": 4}

_PART_TYPES = {part.name: part.type for part in fields(Power)[1:]}
_TYPES = {option.name: option.type for option in fields(Rules)} | {
    "forbidden_finish": list[str],
    "powers": dict[str, dict[str, Any]],
    "joker_names": list[str],
    "follows": dict[str, list[str]],
}


def format_for(rules: Rules) -> int:
    """The lowest that can say them, so that older releases open whatever they can play."""
    return 2 if rules_as_first(rules) is None else 1


def rules_entry(rules: Rules) -> dict[str, Any]:
    """A later option is written only if it is used. Fingerprints depend on the order."""
    used = _used(rules)
    spelt = {
        "forbidden_finish": _codes(rules.forbidden_finish),
        "powers": {power.rank.code: _used(power) for power in rules.powers},
        "joker_names": _codes(rules.joker_names),
        "follows": {top.code: _codes(row) for top, row in dict(rules.follows).items()},
    }
    keys = (key for key in _TYPES if key in used or key not in _LATER)
    return {key: spelt.get(key, getattr(rules, key)) for key in keys}


def _codes(ranks: Iterable[Rank]) -> list[str]:
    return [rank.code for rank in sorted(ranks)]


def _used(owner: Rules | Power) -> dict[str, Any]:
    values = ((each, getattr(owner, each.name)) for each in fields(owner)[1:])
    return {each.name: value for each, value in values if value != each.default}


def read_rules(entry: str | dict[str, Any], file_format: int) -> Rules:
    """Raises UnreadableError."""
    try:
        rules = _preset(entry) if isinstance(entry, str) else _in_full(entry, file_format)
        if format_for(rules) > file_format:
            raise fault(
                "match_file.later_value", text=entry if isinstance(entry, str) else _later(rules)
            )
    except (RulesError, NotationError, UnreadableError) as error:
        raise fault("file.at", location="rules", cause=error) from None
    return rules


def _later(rules: Rules) -> str:
    """The first of their values that format 1 lacks, as in `table_slots: 5`."""
    owners = [(rules, OPTIONS), *((power, POWER_OPTIONS) for power in rules.powers)]
    return next(
        f"{name}: {getattr(value, 'value', value)}"
        for owner, options in owners
        for name, _, values in options
        if values.index(value := getattr(owner, name)) >= _FIRST_VALUES.get(name, len(values))
    )


def _preset(name: str) -> Rules:
    if (preset := PRESETS.get(name.strip().lower())) is None:
        raise fault("match_file.no_preset", text=name, presets=list(PRESETS))
    return preset


def _in_full(entry: dict[str, Any], file_format: int) -> Rules:
    options = _converted({"name": ""} | entry, _TYPES, file_format)
    # Format 1 ignores unknown keys, so this is how a misspelt option is noticed there.
    if missing := [key for key in _TYPES if key not in options and key not in _LATER]:
        raise fault("match_file.missing", key=missing[0])
    if len(name := options["name"]) > MAX_NAME:
        raise fault("too_many.in_name", count=len(name), limit=MAX_NAME)
    options["name"] = name.strip() or Rules.name
    for key in options.keys() & {"forbidden_finish", "joker_names"}:
        options[key] = frozenset(map(parse_rank, options[key]))
    options["follows"] = _rows(options.get("follows", {}))
    options["powers"] = tuple(
        Power(parse_rank(rank), **_converted(parts, _PART_TYPES, file_format))
        for rank, parts in options["powers"].items()
    )
    return Rules(**options)


def _rows(entry: dict[str, list[str]]) -> dict[Rank, list[Rank]]:
    rows: dict[Rank, list[Rank]] = {}
    for text, row in entry.items():
        if (top := parse_rank(text)) in rows:
            raise fault("file.at", location="follows", cause=fault("rule_file.twice", text=text))
        rows[top] = list(map(parse_rank, row))
    return rows


def _converted(entry: dict[str, Any], types: Mapping[str, Any], file_format: int) -> dict[str, Any]:
    found = {}
    for key, value in entry.items():
        if file_format == 1 and key in _LATER:
            raise fault("match_file.later_option", key=key)
        if key in types:
            try:
                found[key] = msgspec.convert(value, types[key], strict=False)
            except msgspec.ValidationError as error:
                raise shape_error(error, f".{key}") from None
        elif file_format > 1:
            raise fault("match_file.unknown_option", key=key)
    return found
