"""Rate the moves that one seat made in some match files."""

import argparse
import json

from tqdm import tqdm

from shithead.ai import judge
from shithead.match import FirstTry, RatingHistory
from shithead.storage import MatchFileError, load_match
from shithead.text import rank_name, say

from ._matches import seat_in
from ._terminal import Parser, refuse


def add_arguments(parser: Parser) -> None:
    parser.add("files", "help.rate_files", nargs="+", metavar="FILE")
    parser.add("--seat", "help.seat", type=int, metavar="N")
    parser.add("--json", "help.rate_json", action="store_true")


def run(options: argparse.Namespace) -> int:
    try:
        tries = _first_tries(options.files, options.seat)
    except MatchFileError as error:
        return refuse(error, as_json=options.json)
    rating = RatingHistory(
        each.summed_up(judge(*move) for move in each.moves())
        for each in tqdm(tries, unit="round", leave=False, disable=None)
    ).rating
    if options.json:
        fields = {
            "rating": rating.value if rating else None,
            "rounds": rating.rounds if rating else 0,
            "rank": rating.rank if rating else None,
            "provisional": rating.provisional if rating else True,
        }
        print(json.dumps(fields))
    elif rating is None:
        print(say("print_rate.none"))
    else:
        code = "print_rate.provisional" if rating.provisional else "print_rate.rating"
        print(say(code, rating=rating.value, rank=rank_name(rating.rank), count=rating.rounds))
    return 0


def _first_tries(files: list[str], chosen_seat: int | None) -> list[FirstTry]:
    """A round that several of the files hold is taken once, from the one that goes furthest."""
    found: dict[str, FirstTry] = {}
    for file in files:
        match = load_match(file)
        seat = seat_in(match, file, chosen_seat)
        for index in range(len(match.rounds)):
            each = FirstTry.of(match, index, seat)
            if found.setdefault(each.round, each).played.cursor < each.played.cursor:
                found[each.round] = each
    # Rounds that ended in the same second are then in one order, however the files were listed.
    return sorted(found.values(), key=lambda each: each.played.deal.deck)
