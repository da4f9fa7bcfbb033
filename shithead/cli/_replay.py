"""Check every action of each match file, and print the match in plain words."""

import argparse
import json
from collections.abc import Iterator, Sequence

from shithead.engine import Phase
from shithead.match import Match, Round
from shithead.match.internal import drop_caches
from shithead.storage import MatchFileError, load_match, table_fields
from shithead.text import NOBODY, Narrator, Story, plain, words

from ._terminal import BAD_FILE, complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument(
        "--json", action="store_true", help="print one line a file: its last table, or its error"
    )


def run(options: argparse.Namespace) -> int:
    status = 0
    for name in options.files:
        try:
            match = load_match(name)
        except MatchFileError as error:
            status = BAD_FILE
            if options.json:
                print(json.dumps({"error": str(error)}))
            else:
                complain(str(error))
            continue
        if options.json:
            print(json.dumps(table_fields(match.round.state)))
        else:
            heading = [f"== {plain(name)}"] if len(options.files) > 1 else []
            print(*heading, *_match_in_words(match), sep="\n")
    return status


def _match_in_words(match: Match) -> Iterator[str]:
    names = match.names
    yield f"{words(names, 'and')} play by the rules of {plain(match.rules.name)}."
    for number, played in enumerate(match.rounds, 1):
        code = "" if played.code is None else f" (deal {played.code})"
        yield f"\nRound {number}: {names[played.deal.dealer]} deals{code}."
        yield from _round_in_words(match, played, names)
        drop_caches(played)
    if len(match.rounds) > 1:
        yield "\nTimes the shithead:"
        for standing in match.standings():
            yield f"  {names[standing.seat]}: {standing.losses} time{'s' * (standing.losses != 1)}"


def _round_in_words(match: Match, played: Round, names: Sequence[str]) -> Iterator[str]:
    # People may be about to play on, and must not be told what they did not see.
    seat = match.people[0] if len(match.people) == 1 else NOBODY
    story = Story(
        played.events_of, seat, Narrator(names), all_cards=played.over or not match.people
    )
    for number, sentences in enumerate(story.up_to(played.cursor), 1):
        yield f"{number:>4}. {' '.join(sentences)}"
    if played.state.phase is Phase.SETUP:
        yield "The round is unfinished: players are still setting up."
    elif played.state.turn is not None:
        yield f"The round is unfinished: {names[played.state.turn]} is to play."
