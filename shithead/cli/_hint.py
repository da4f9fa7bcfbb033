"""Say what a bot would do for the seat to move, at the end of a match file."""

import argparse
import json

from shithead.ai import LEVELS, choose
from shithead.ai.internal import reason
from shithead.engine import format_action
from shithead.engine.internal import must_act
from shithead.storage import MatchFileError, load_match
from shithead.text import say

from ._terminal import Parser, refuse


def add_arguments(parser: Parser) -> None:
    parser.add("file", "help.match", metavar="FILE")
    parser.add(
        "--bot",
        "help.bot",
        LEVELS,
        type=str.lower,
        choices=LEVELS,
        default="expert",
        metavar="LEVEL",
    )
    parser.add("--seed", "help.hint_seed", type=int, default=0, metavar="S")
    parser.add("--json", "help.hint_json", action="store_true")


def run(options: argparse.Namespace) -> int:
    try:
        match = load_match(options.file)
    except MatchFileError as error:
        return refuse(error, as_json=options.json)
    if match.round.over:
        message = say("print_hint.over", file=options.file, round=len(match.rounds))
        return refuse(message, as_json=options.json)
    view = match.round.view(must_act(match.round.state)[0])
    action = choose(options.bot, view, options.seed)
    text, why = format_action(action), str(reason(view, action))
    if options.json:
        print(json.dumps({"action": text, "reason": why}))
    else:
        print(text, say("print_hint.reason", name=match.names[view.seat], reason=why), sep="\n")
    return 0
