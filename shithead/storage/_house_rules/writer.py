"""Rules to the text of a house-rule file: the nearest preset, and only what differs from it."""

import json
from collections.abc import Iterable

from shithead.engine import OPTIONS, POWER_OPTIONS, PRESETS, Rank, Rules
from shithead.text import power_in_words, say

from .reader import mentions_absent_jokers, power_before_changes
from .spelling import spelt, value_spelt


def house_rules_text(rules: Rules) -> str:
    """Each difference comes with a comment that explains it to whoever is sent the file."""
    differences = {name: _differences(rules, preset) for name, preset in PRESETS.items()}
    nearest = min(differences, key=lambda name: len(differences[name]))
    head = (
        f"# {say('rule_comment.heading')}\nname = {_toml(rules.name)}\nbased_on = {_toml(nearest)}"
    )
    return "\n\n".join([head, *differences[nearest]]) + "\n"


def _differences(rules: Rules, base: Rules) -> list[str]:
    blocks = []
    for option in OPTIONS:
        value = getattr(rules, option.field)
        # The reader takes a rule for jokers with no word on their number for a slip.
        needed = option.field == "jokers" and mentions_absent_jokers(rules)
        if needed or value != getattr(base, option.field):
            about = say(f"option.{option.field}.about")
            comment = say("rule_comment.off", about=about) if value is False else about
            blocks.append(f"# {comment}\n{_setting(option.field, value)}")
    for key in ("forbidden_finish", "joker_names"):
        if (ranks := getattr(rules, key)) != getattr(base, key):
            blocks.append(f"# {say(f'rule_comment.{key}')}\n{key} = {_ranks(ranks)}")
    changed = [rank for rank in Rank if rules.power(rank) != base.power(rank)]
    blocks += [_power_block(rules, base, rank) for rank in changed]
    if rows := [f"{top.word} = {_ranks(row)}" for top, row in dict(rules.follows).items()]:
        blocks.append("\n".join([f"# {say('rule_comment.follows')}", "[follows]", *rows]))
    return blocks


def _ranks(ranks: Iterable[Rank]) -> str:
    return _toml([rank.word for rank in sorted(ranks)])


def _power_block(rules: Rules, base: Rules, rank: Rank) -> str:
    power, before = rules.power(rank), power_before_changes(base, rank)
    lines = [
        f"# {power_in_words(rules, rank) or say('rule_comment.ordinary')}",
        f"[powers.{rank.word}]",
    ]
    for option in POWER_OPTIONS:
        if (value := getattr(power, option.field)) is not getattr(before, option.field):
            lines.append(_setting(option.field, value))
    return "\n".join(lines)


def _setting(option: str, value: object) -> str:
    return f"{option} = {_toml(value_spelt(option, value) if value is None else value)}"


def _toml(value: object) -> str:
    """JSON's strings, numbers, booleans and lists are valid TOML."""
    return json.dumps(value, ensure_ascii=False, default=spelt)
