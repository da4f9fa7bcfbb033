"""List the presets, or print a preset or a house-rule file in plain words."""

import argparse
import textwrap
from collections.abc import Iterator

from shithead.engine import PRESETS, Rules, effects_of
from shithead.storage import HouseRulesError, UnknownRulesError, find_rules
from shithead.text import rulebook, rules_name, say

from ._terminal import BadCall, Parser, refuse

_WIDTH = 79


def add_arguments(parser: Parser) -> None:
    parser.add("rules", "help.rules", nargs="?", metavar="ID_OR_FILE")


def run(options: argparse.Namespace) -> int:
    if options.rules is None:
        print(*_presets(), sep="\n")
        return 0
    try:
        rules = find_rules(options.rules)
    except UnknownRulesError as error:
        raise BadCall(str(error)) from None
    except HouseRulesError as error:
        return refuse(error)
    print(*_in_words(rules), *_advice(rules), sep="\n")
    return 0


def _presets() -> Iterator[str]:
    width = max(len(rules_name(rules.name)) for rules in PRESETS.values()) + 2
    for preset, rules in PRESETS.items():
        code = "print_rules.first_out" if rules.first_out_wins else "print_rules.last_left"
        summary = say(code, ranks=[power.rank for power in rules.powers])
        yield f"{preset:<13}{rules_name(rules.name):<{width}}{summary}"
    yield "\n" + say("print_rules.more", command="shithead rules ID_OR_FILE")


def _in_words(rules: Rules) -> Iterator[str]:
    yield rules_name(rules.name)
    for section in rulebook(rules):
        yield f"\n{section.heading}"
        for sentence in section.sentences:
            yield textwrap.fill(
                sentence,
                _WIDTH,
                initial_indent="  - ",
                subsequent_indent="    ",
                break_on_hyphens=False,
            )


def _advice(rules: Rules) -> Iterator[str]:
    """`3 = "invisible"` leaves a 3 playing in order, which is seldom what its writer meant."""
    if powers := [p for p in rules.powers if p.rank in rules.transparent and not p.wild]:
        yield "\n" + textwrap.fill(say("print_rules.transparent_in_order"), _WIDTH)
        for power in powers:
            effects = "".join(f', "{effect.value}"' for effect in effects_of(power))
            yield f'  {power.rank.word} = ["on-anything"{effects}]'
