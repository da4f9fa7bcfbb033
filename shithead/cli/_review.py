"""Find one player's costliest decisions in a round, judged on what they could know then."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from tqdm import tqdm

from shithead.ai.internal import reason
from shithead.engine import format_action
from shithead.match import Round
from shithead.match.internal import Review, review
from shithead.storage import MatchFileError, load_match
from shithead.text import say

from ._terminal import BadCall, Parser, at_least_one, refuse

_BAR = "{percentage:3.0f}%|{bar}| {remaining}"
_GRAPH_WIDTH = 40


def add_arguments(parser: Parser) -> None:
    parser.add("file", "help.match", metavar="FILE")
    parser.add("--round", "help.round", type=at_least_one, metavar="N")
    parser.add("--seat", "help.seat", type=int, metavar="N")
    parser.add("--seed", "help.review_seed", type=int, default=0, metavar="S")
    parser.add("--json", "help.review_json", action="store_true")


def run(options: argparse.Namespace) -> int:
    try:
        match = load_match(options.file)
    except MatchFileError as error:
        return refuse(error, as_json=options.json)
    number = options.round or max(1, sum(played.over for played in match.rounds))
    seat = next(iter(match.people), 0) if options.seat is None else options.seat
    if number > len(match.rounds):
        raise BadCall(say("call.no_round", file=options.file, last=len(match.rounds)))
    if not 0 <= seat < len(match.players):
        raise BadCall(say("call.no_seat", file=options.file, last=len(match.players) - 1))
    played = match.rounds[number - 1]
    with tqdm(total=1.0, bar_format=_BAR, leave=False, disable=None) as bar:
        result = review(played, seat, options.seed, report=lambda share: bar.update(share - bar.n))
    if options.json:
        print(json.dumps({"round": number, "seat": seat} | _fields(result)))
    else:
        print(say("print_review.heading", round=number, name=match.names[seat]))
        print(*_in_words(played, result), sep="\n")
    return 0


def _fields(result: Review) -> dict[str, Any]:
    return {
        "chances": [[cursor, round(chance, 3)] for cursor, chance in result.chances],
        "decisions": [
            {
                "cursor": decision.cursor,
                "played": format_action(decision.played),
                "better": format_action(decision.better),
                "cost": round(decision.cost, 3),
                "grade": decision.grade.value,
            }
            for decision in result.decisions
        ],
    }


def _in_words(played: Round, result: Review) -> Iterator[str]:
    """Actions are numbered from 1, as `replay` numbers them."""
    if result.chances:
        yield "\n" + say("print_review.chances")
    grades = {each.cursor: say(f"print_grade.{each.grade.value}") for each in result.decisions}
    for cursor, chance in result.chances:
        when = say("print_review.end") if cursor == played.cursor else cursor + 1
        graph = "#" * round(chance * _GRAPH_WIDTH)
        yield f"{when:>5} {chance:>5.0%} {graph:<{_GRAPH_WIDTH}} {grades.get(cursor, '')}".rstrip()
    yield "\n" + say("print_review.costliest" if result.decisions else "print_review.clean")
    for cursor, action, better, cost, _ in result.decisions:
        move, points = format_action(action), round(cost * 100)
        verdict = say("print_review.cost", action=move, grade=grades[cursor], count=points)
        yield f"{cursor + 1:>5}. {verdict}"
        why = reason(played.view(action.seat, cursor), better)
        yield " " * 7 + say("print_review.better", action=format_action(better), reason=why)
