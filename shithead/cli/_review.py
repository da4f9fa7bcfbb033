"""Find one player's costliest decisions in a round, judged on what they could know then."""

import argparse
import json
from collections.abc import Iterator, Sequence
from typing import Any

from tqdm import tqdm

from shithead.ai import Plan, is_strange, plan_for
from shithead.engine import Action, View, format_action
from shithead.match import Decision, Review, Round, chance_conceded, idea_name, review, sum_up
from shithead.storage import MatchFileError, load_match
from shithead.text import say, sentences

from ._matches import note_looked_into, seat_in, seen_decks
from ._plans import plan_fields
from ._terminal import BadCall, Parser, at_least_one, refuse

_BAR = "{percentage:3.0f}%|{bar}| {remaining}"
_GRAPH_WIDTH = 40


def add_arguments(parser: Parser) -> None:
    parser.add("file", "help.match", metavar="FILE")
    parser.add("--round", "help.round", type=at_least_one, metavar="N")
    parser.add("--seat", "help.seat", type=int, metavar="N")
    parser.add("--json", "help.review_json", action="store_true")


def run(options: argparse.Namespace) -> int:
    try:
        match = load_match(options.file)
    except MatchFileError as error:
        return refuse(error, as_json=options.json)
    number = options.round or max(1, sum(played.over for played in match.rounds))
    if number > len(match.rounds):
        raise BadCall(say("call.no_round", file=options.file, last=len(match.rounds)))
    seat, played = seat_in(match, options.file, options.seat), match.rounds[number - 1]
    note_looked_into(seen_decks(), match, played)
    with tqdm(total=1.0, bar_format=_BAR, leave=False, disable=None) as bar:
        result = review(played, seat, report=lambda share: bar.update(share - bar.n))
    if options.json:
        print(json.dumps({"round": number, "seat": seat} | _fields(played, match.names, result)))
    else:
        print(say("print_review.heading", round=number, name=match.names[seat]))
        print(sum_up(played, seat, result))
        print(*_in_words(played, match.names, result), sep="\n")
    return 0


def _fields(played: Round, names: Sequence[str], result: Review) -> dict[str, Any]:
    def marked(decision: Decision, own: str, other: str, gap: str) -> dict[str, Any]:
        view, plan = _explained(played, decision)
        return {
            "cursor": decision.cursor,
            own: _written(decision.better),
            other: _written(decision.worse),
            gap: round(decision.gap, 3),
            "grade": decision.grade.value,
            "reason": sentences(plan.reason(names)),
            **plan_fields(view, plan),
        }

    return {
        "chances": [[cursor, round(chance, 3)] for cursor, chance in result.chances],
        "decisions": [marked(each, "better", "played", "cost") for each in result.mistakes],
        "praised": [marked(each, "played", "obvious", "saved") for each in result.praised],
        "accuracy": None if result.accuracy is None else round(result.accuracy, 3),
        "found": result.found.found,
        "mattered": result.found.mattered,
        "luck": [
            {name: round(part, 3) for name, part in each._asdict().items()} for each in result.luck
        ],
        "sure": not is_strange(played.deal.rules),
        "moves": [
            {"cursor": cursor, "cost": round(cost, 3), "idea": idea and idea.value}
            for cursor, cost, _, idea in result.moves
        ],
    }


def _written(move: Action | None) -> str | None:
    return None if move is None else format_action(move)


def _explained(played: Round, decision: Decision) -> tuple[View, Plan]:
    view = played.view(played.actions[decision.cursor].seat, decision.cursor)
    return view, plan_for(view, decision.better, decision.worse)


def _in_words(played: Round, names: Sequence[str], result: Review) -> Iterator[str]:
    """Actions are numbered from 1, as `replay` numbers them."""
    if result.chances:
        yield "\n" + say("print_review.chances")
    marked = result.mistakes + result.praised
    grades = {each.cursor: say(f"print_grade.{each.grade.value}") for each in marked}
    for cursor, chance in result.chances:
        when = say("print_review.end") if cursor == played.cursor else cursor + 1
        graph = "#" * round(chance * _GRAPH_WIDTH)
        yield f"{when:>5} {chance:>5.0%} {graph:<{_GRAPH_WIDTH}} {grades.get(cursor, '')}".rstrip()
    if result.mistakes or not chance_conceded(played, result):
        yield "\n" + say("print_review.costliest" if result.mistakes else "print_review.clean")
    for each in marked:
        better, worse = (_written(move) or say("move.let_go") for move in (each.better, each.worse))
        good, points = each in result.praised, round(100 * each.gap)
        if result.praised and each is result.praised[0]:
            yield "\n" + say("print_review.praised")
        move, other = (better, worse) if good else (worse, better)
        verdict = say("print_review.cost", action=move, grade=grades[each.cursor], count=points)
        idea = f" {idea_name(each.idea)}." if each.idea else ""
        yield f"{each.cursor + 1:>5}. {verdict}{idea}"
        code = "print_review.obvious" if good else "print_review.better"
        reason = sentences(_explained(played, each)[1].reason(names))
        yield " " * 7 + say(code, action=other, reason=reason)
    if result.accuracy is not None:
        yield "\n" + say("print_review.accuracy", share=result.accuracy, **result.found._asdict())
