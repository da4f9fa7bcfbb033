"""Say what a bot would do for the seat to move, at the end of a match file."""

import argparse
import json

from shithead.ai import LEVELS, choose
from shithead.ai.internal import reason
from shithead.engine import format_action
from shithead.engine.internal import must_act
from shithead.storage import MatchFileError, load_match

from ._terminal import BAD_FILE, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE")
    add(
        "--bot",
        type=str.lower,
        choices=LEVELS,
        default="expert",
        metavar="LEVEL",
        help=f"{', '.join(LEVELS)}; default expert",
    )
    add("--seed", type=int, default=0, metavar="S", help="fixes the answer; default 0")
    add("--json", action="store_true", help="print the action and the reason as JSON")


def run(options: argparse.Namespace) -> int:
    try:
        match = load_match(options.file)
    except MatchFileError as error:
        return refuse(str(error), as_json=options.json)
    if match.round.over:
        message = f"{options.file}: round {len(match.rounds)} is over, so nobody is to move"
        return refuse(message, as_json=options.json)
    view = match.round.view(must_act(match.round.state)[0])
    action = choose(options.bot, view, options.seed)
    text, why = format_action(action), str(reason(view, action))
    if options.json:
        print(json.dumps({"action": text, "reason": why}))
    else:
        print(text, f"{match.names[view.seat]}: {why}", sep="\n")
    return 0


def refuse(message: str, *, as_json: bool) -> int:
    """Report a file that cannot be used, as `replay` does."""
    if as_json:
        print(json.dumps({"error": message}))
    else:
        complain(message)
    return BAD_FILE
