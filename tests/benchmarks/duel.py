"""Whether a change has made a bot stronger: this checkout's bot against another checkout's.

    git worktree add ../before HEAD
    uv run python -m tests.benchmarks.duel ../before master 200 backpacker pub

Each deal is played from both seats. The luck of the draws and the blind cards, which averages
zero, is taken out of each result to narrow the interval.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean, stdev

from shithead.ai import choose
from shithead.engine import PRESETS, Dice, Ending, format_action, parse_action
from shithead.match import Match, Player
from shithead.match._luck import luck_of
from shithead.storage import SUFFIX, save_match

DEALS_A_REPORT = 10

# This uses only the public API, so that it runs in any checkout.
OTHER_SIDE = """
import json, sys
from shithead.ai import choose
from shithead.engine import PRESETS, format_action, parse_action
from shithead.match import Match, Player
for line in sys.stdin:
    new_deal, actions, level, seat, seed = json.loads(line)
    if new_deal:
        match = Match.new([Player("A"), Player("B")], PRESETS[new_deal[0]], seed=new_deal[1])
    for action in actions:
        match.act(parse_action(action))
    print(format_action(choose(level, match.round.view(seat), seed)), flush=True)
"""


def play(other, level, preset, seed, own_seat):
    players = [Player("This" if seat == own_seat else "Other", level) for seat in (0, 1)]
    match = Match.new(players, PRESETS[preset], seed=seed)
    new_deal, told = (preset, seed), 0
    while (seat := match.bot_to_move()) is not None:
        question = match.question_for(seat)
        if seat == own_seat:
            match.act(choose(*question))
            continue
        news = list(map(format_action, match.round.actions[told:]))
        print(
            json.dumps([new_deal, news, level, seat, question.seed]), file=other.stdin, flush=True
        )
        new_deal, told = None, match.round.cursor
        match.act(parse_action(other.stdout.readline().strip()))
    return match


def result_of(played, seat):
    """Whether the seat lost, the same with the luck taken out, and whether it was a stalemate."""
    luck = [each.draws + each.blind for each in luck_of(played.deal, played.actions)]
    lost = played.state.shithead == seat
    return lost, lost + luck[seat] - luck[1 - seat], played.state.ending is Ending.STALEMATE


def report(name, deals):
    def share(column):
        means = [fmean(result[column] for result in both_seats) for both_seats in deals]
        return f"{fmean(means):.1%} ± {196 * stdev(means) / len(means) ** 0.5:.1f}"

    stalemates = sum(result[2] for both_seats in deals for result in both_seats)
    print(
        f"{name}: the shithead in {share(0)} of {2 * len(deals)} rounds,"
        f" or {share(1)} with luck taken out; {stalemates} stalemates",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("level")
    parser.add_argument("rounds", type=int, help="for each preset")
    taking_turns = [name for name, rules in PRESETS.items() if not rules.add_drawn]
    parser.add_argument("presets", nargs="+", choices=taking_turns)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--save", type=Path, help="a folder for the rounds")
    options = parser.parse_args()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    by_preset = {preset: [] for preset in options.presets}
    with subprocess.Popen(
        [sys.executable, "-c", OTHER_SIDE], cwd=options.checkout, **pipes
    ) as other:
        for number in range(options.rounds // 2):
            for preset, deals in by_preset.items():
                seed = Dice(options.seed, number, *preset.encode()).bits()
                matches = [play(other, options.level, preset, seed, seat) for seat in (0, 1)]
                deals.append([result_of(match.round, seat) for seat, match in enumerate(matches)])
                for seat, match in enumerate(matches if options.save else ()):
                    save_match(match, options.save / f"{preset}-{number:03}-{seat}{SUFFIX}")
            if (number + 1) % DEALS_A_REPORT == 0 or number + 1 == options.rounds // 2:
                for preset, deals in by_preset.items():
                    report(preset, deals)
                report("in all", [deal for deals in by_preset.values() for deal in deals])


if __name__ == "__main__":
    main()
