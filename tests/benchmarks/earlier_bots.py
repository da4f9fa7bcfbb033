"""Today's bots against those of an earlier commit, which play in a process of their own.

    uv run python -m tests.benchmarks.earlier_bots 1dc2746 master,hard 400 backpacker classic

The first bot is today's. Rounds are dealt and rotated as `shithead simulate` does it.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from shithead.ai import choose, interject
from shithead.cli._simulate import _interval
from shithead.engine import Dice, Ending, format_action, parse_action
from shithead.match import Match, Player
from shithead.storage import find_rules, save_match

ROOT = Path(__file__).resolve().parents[2]
EARLIER = """
import json, sys
from shithead.ai import choose
from shithead.engine import format_action, parse_action
from shithead.storage import load_match
for line in sys.stdin:
    file, actions, level, seat, seed, racing = json.loads(line)
    match = load_match(file) if file else match
    match.round.extend(map(parse_action, actions))
    view = match.round.view(seat)
    if racing:
        from shithead import engine
        from shithead.ai import interject
        move = interject(level, view, seed, getattr(engine, racing))
    else:
        move = choose(level, view, seed)
    print(format_action(move) if move else "", flush=True)
"""


class Earlier:
    def __init__(self, commit, folder):
        archive = subprocess.check_output(
            ["git", "archive", commit, "shithead", "assets"], cwd=ROOT
        )
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        self._file = Path(folder) / "round.shithead"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(
            [sys.executable, "-c", EARLIER], cwd=folder, text=True, **pipes
        )

    def sit_down(self, match):
        save_match(match, self._file)
        self._match, self._told, self._new = match, 0, str(self._file)

    def move(self, seat, racing=None):
        level, _, seed, _ = self._match.question_for(seat)
        news = list(map(format_action, self._match.round.actions[self._told :]))
        question = json.dumps([self._new, news, level, seat, seed, racing])
        print(question, file=self._process.stdin, flush=True)
        self._told, self._new = self._match.round.cursor, None
        answer = self._process.stdout.readline().strip()
        return parse_action(answer) if answer else None


def play(earlier, rules, bots, seed, number):
    deal, rotation = divmod(number, len(bots))
    entries = [(seat + rotation) % len(bots) for seat in range(len(bots))]
    players = [Player(str(entry), bots[entry]) for entry in entries]
    match, own = Match.new(players, rules, seed=Dice(seed, deal).bits()), entries.index(0)
    earlier.sit_down(match)

    def race(level, view, seed, kind):
        if view.seat == own:
            return interject(level, view, seed, kind)
        return earlier.move(view.seat, kind.__name__)

    while (seat := match.bot_to_move()) is not None:
        move = next(match.interjections(race), None)
        match.act(
            move or (choose(*match.question_for(seat)) if seat == own else earlier.move(seat))
        )
    return match.round.state.shithead == own, match.round.state.ending is Ending.STALEMATE


def report(name, results):
    lost, stalled = map(sum, zip(*results, strict=True))
    low, high = _interval(lost, len(results))
    share = f"{lost / len(results):.1%} ({low:.1%} to {high:.1%})"
    print(f"{name}: {share} of {len(results)} rounds, {stalled} stalemates", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("bots")
    parser.add_argument("rounds", type=int, help="for each set of rules")
    parser.add_argument("rules", nargs="+")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        earlier, everything = Earlier(options.commit, folder), []
        for name in options.rules:
            table = earlier, find_rules(name), options.bots.split(","), options.seed
            results = [play(*table, number) for number in range(options.rounds)]
            report(name, results)
            everything += results
        report("in all", everything)
    print(f"Today's side took {time.process_time() / len(everything):.2f} s of CPU a round.")


if __name__ == "__main__":
    main()
