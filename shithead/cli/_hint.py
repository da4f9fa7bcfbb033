"""Say what a bot would do for the seat to move, at the end of a match file."""

import argparse
import json

from shithead.ai import LEVELS, against_the_rest, analysis_of, choose, is_strange
from shithead.engine import format_action, must_act
from shithead.storage import MatchFileError, load_match
from shithead.text import say, sentences

from ._matches import note_looked_into, seen_decks
from ._plans import plan_fields
from ._terminal import Parser, refuse


def add_arguments(parser: Parser) -> None:
    parser.add("file", "help.match", metavar="FILE")
    parser.add("--bot", "help.bot", LEVELS, type=str.lower, choices=LEVELS, metavar="LEVEL")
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
    note_looked_into(seen_decks(), match, match.round)
    view = match.round.view(must_act(match.round.state)[0])
    analysis = analysis_of(view)
    action = choose(options.bot, view, options.seed) if options.bot else analysis.best
    assert action is not None
    plan = against_the_rest(view, action)
    why = sentences(plan.reason(match.names))
    if is_strange(view.rules):
        why += " " + say("why.less_sure")
    if options.json:
        moves = sorted(
            (chance, format_action(each)) for each, chance in analysis.chances.items() if each
        )
        chances = {move: round(chance, 3) for chance, move in moves}
        fields = {"action": format_action(action), "reason": why, "chances": chances}
        print(json.dumps(fields | plan_fields(view, plan)))
    else:
        said = say("print_hint.reason", name=match.names[view.seat], reason=why)
        said += " " + say("print_hint.chance", share=analysis.chance + analysis.cost(view, action))
        print(format_action(action), said, sep="\n")
    return 0
