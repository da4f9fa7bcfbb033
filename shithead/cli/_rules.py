"""List the presets, or print a preset or a house-rule file in plain words."""

import argparse
import textwrap
from collections.abc import Iterator

from shithead.engine import PRESETS, Rules
from shithead.storage._house_rules import HouseRulesError, UnknownRulesError, find_rules
from shithead.text import rulebook, words

from ._terminal import BAD_FILE, BadCall, complain

_WIDTH = 79


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rules", nargs="?", metavar="ID_OR_FILE", help="a preset's id, or a .toml file"
    )


def run(options: argparse.Namespace) -> int:
    if options.rules is None:
        print(*_presets(), sep="\n")
        return 0
    try:
        rules = find_rules(options.rules)
    except UnknownRulesError as error:
        raise BadCall(str(error)) from None
    except HouseRulesError as error:
        complain(str(error))
        return BAD_FILE
    print(*_in_words(rules), sep="\n")
    return 0


def _presets() -> Iterator[str]:
    for preset, rules in PRESETS.items():
        special = words([power.rank for power in rules.powers], "and")
        ending = "first one out wins" if rules.first_out_wins else "last one left loses"
        yield f"{preset:<13}{rules.name:<13}special cards {special}; {ending}"
    yield "\nFor any of them in full, or for a house-rule file: shithead rules ID_OR_FILE"


def _in_words(rules: Rules) -> Iterator[str]:
    yield rules.name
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
