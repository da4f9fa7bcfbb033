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

from ._hint import refuse
from ._terminal import BadCall, at_least_one

_BAR = "{percentage:3.0f}%|{bar}| {remaining}"
_GRAPH_WIDTH = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE")
    add("--round", type=at_least_one, metavar="N", help="from 1; default the last finished round")
    add("--seat", type=int, metavar="N", help="from 0; default the first person's seat")
    add("--seed", type=int, default=0, metavar="S", help="fixes the review; default 0")
    add("--json", action="store_true", help="print the review as JSON")


def run(options: argparse.Namespace) -> int:
    try:
        match = load_match(options.file)
    except MatchFileError as error:
        return refuse(str(error), as_json=options.json)
    number = options.round or max(1, sum(played.over for played in match.rounds))
    seat = next(iter(match.people), 0) if options.seat is None else options.seat
    if number > len(match.rounds):
        raise BadCall(f"--round: the last round of {options.file} is round {len(match.rounds)}")
    if not 0 <= seat < len(match.players):
        raise BadCall(f"--seat: the seats of {options.file} are 0 to {len(match.players) - 1}")
    played = match.rounds[number - 1]
    with tqdm(total=1.0, bar_format=_BAR, leave=False, disable=None) as bar:
        result = review(played, seat, options.seed, report=lambda share: bar.update(share - bar.n))
    if options.json:
        print(json.dumps({"round": number, "seat": seat} | _fields(result)))
    else:
        print(f"Round {number}, as {match.names[seat]} saw it.")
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
        yield "\nChance of being the shithead, before each action:"
    grades = {decision.cursor: decision.grade.value for decision in result.decisions}
    for cursor, chance in result.chances:
        when = "end" if cursor == played.cursor else cursor + 1
        graph = "#" * round(chance * _GRAPH_WIDTH)
        yield f"{when:>5} {chance:>5.0%} {graph:<{_GRAPH_WIDTH}} {grades.get(cursor, '')}".rstrip()
    yield "\nCostliest decisions:" if result.decisions else "\nNo decision was clearly costly."
    for cursor, action, better, cost, grade in result.decisions:
        yield f"{cursor + 1:>5}. {format_action(action)}: {grade.value}, {cost * 100:.0f} points."
        why = reason(played.view(action.seat, cursor), better)
        yield f"       Better: {format_action(better)}. {why}"
