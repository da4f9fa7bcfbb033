"""Check every action of each match file, and print the match in plain words."""

import argparse
import json
from collections.abc import Iterator, Sequence

from shithead.engine import Phase
from shithead.match import Match, Round
from shithead.storage import MatchFileError, load_match, table_fields
from shithead.text import NOBODY, Narrator, Story, plain, rules_name, say

from ._matches import note_looked_into, seen_decks
from ._terminal import Parser, refuse


def add_arguments(parser: Parser) -> None:
    parser.add("files", "help.match", nargs="+", metavar="FILE")
    parser.add("--json", "help.replay_json", action="store_true")


def run(options: argparse.Namespace) -> int:
    status, seen = 0, seen_decks()
    for name in options.files:
        try:
            match = load_match(name)
        except MatchFileError as error:
            status = refuse(error, as_json=options.json)
            continue
        if options.json:
            note_looked_into(seen, match, match.round)
            print(json.dumps(table_fields(match.round.state)))
        else:
            seen.note_shown(match, match.rounds)
            heading = [f"== {plain(name)}"] if len(options.files) > 1 else []
            print(*heading, *_match_in_words(match), sep="\n")
    return status


def _match_in_words(match: Match) -> Iterator[str]:
    names = match.names
    yield say("print_replay.players", names=names, rules=rules_name(match.rules.name))
    for number, played in enumerate(match.rounds, 1):
        code = "print_replay.deals" if played.code is None else "print_replay.deals_code"
        yield "\n" + say(code, round=number, name=names[played.deal.dealer], code=played.code)
        yield from _round_in_words(match, played, names)
        played.drop_caches()
    if len(match.rounds) > 1:
        yield "\n" + say("print_replay.tally")
        for seat, _, losses in match.standings():
            yield "  " + say("print_replay.losses", name=names[seat], count=losses)


def _round_in_words(match: Match, played: Round, names: Sequence[str]) -> Iterator[str]:
    # People may be about to play on, and must not be told what they did not see.
    seat = match.people[0] if len(match.people) == 1 else NOBODY
    story = Story(
        played.events_of, seat, Narrator(names), all_cards=played.over or not match.people
    )
    for number, sentences in enumerate(map(story.of, range(played.cursor)), 1):
        yield f"{number:>4}. {' '.join(sentences)}"
    if played.state.phase is Phase.SETUP:
        yield say("print_replay.setting_up")
    elif played.state.turn is not None:
        due = played.state.declaring
        code = "print_replay.to_play" if due is None else f"print_replay.to_{due.kind.value}"
        yield say(code, name=names[played.state.turn])
