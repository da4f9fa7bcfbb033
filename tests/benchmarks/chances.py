"""Whether the chances that the window shows come true, for a player of Normal's strength.

    uv run python -m tests.benchmarks.chances ROUNDS [FIRST]

Normal sits at tables of two to four, under every preset. The rounds are numbered from FIRST.
They check the adjustment in `match/_shown_chance.py`, and the one that fits them best is printed.
That one must then be checked on other rounds.
"""

import sys
from collections import defaultdict
from math import log
from statistics import fmean
from typing import NamedTuple

from shithead.ai import OPPONENTS, analysis_of, regulars
from shithead.engine import PRESETS, Dice, Phase, View
from shithead.match import Match, Player, bots_rating, chance_at_table
from shithead.match._shown_chance import FITTED

SEED = 2033
TURNS_A_MOMENT = 10
SLOWEST = ("master", "ama")
RIVALS = (*[bot for bot in (*OPPONENTS, *regulars()) if bot not in SLOWEST] * 2, *SLOWEST)
"""Master and Ama are seated half as often as the others, because their rounds take so long."""


class Moment(NamedTuple):
    round_number: int
    view: View
    bots: tuple[str, ...]
    chance: float
    lost: bool


def play(number):
    """Half of the tables have one bot all round, and the rest a mixture."""
    dice = Dice(SEED, number)
    rivals = [dice.pick(RIVALS) for _ in range(dice.pick((1, 1, 2, 2, 3)))]
    bots = ("normal", *(rivals if dice.chance(0.5) else rivals[:1] * len(rivals)))
    players = [Player(f"{bot.title()} {seat + 1}", bot) for seat, bot in enumerate(bots)]
    match = Match.new(players, dice.pick(list(PRESETS.values())), seed=dice.bits())
    match.play_out(instead=lambda level: level)
    return match


def moments_of(number, match):
    played, bots = match.round, tuple(player.bot for player in match.players)
    views = [played.view(0, cursor) for cursor in range(played.cursor)]
    turns = [view for view in views if view.phase is Phase.PLAY and view.to_move]
    lost = played.state.shithead == 0
    # Taking every so many turns gives each turn of each round the same weight.
    return [
        Moment(number, view, bots, analysis_of(view).chance, lost)
        for view in turns[number // 2 % TURNS_A_MOMENT :: TURNS_A_MOMENT]
    ]


def shown(moment, adjustment=FITTED):
    return chance_at_table(moment.chance, moment.view, moment.bots, adjustment)


def fit(moments):
    """The likeliest adjustment, by nudging one number at a time in smaller and smaller steps."""

    def surprise(adjustment):
        chances = ((shown(each, adjustment), each.lost) for each in moments if 0 < each.chance < 1)
        return -sum(log(chance if lost else 1 - chance) for chance, lost in chances)

    def nudged(best, step):
        for name, value in best._asdict().items():
            yield best._replace(**{name: round(value + step, 2)})

    best = FITTED
    for step in (0.2, 0.1, 0.05):
        while (found := min(best, *nudged(best, step), *nudged(best, -step), key=surprise)) != best:
            best = found
    return best


def report(name, moments, chance_of):
    """The moments of one round share its result, so the interval is worked out by rounds."""
    fifths = defaultdict(list)
    for moment in moments:
        fifths[min(4, int(5 * chance_of(moment)))].append(moment)
    cells = []
    for _, found in sorted(fifths.items()):
        said, happened = fmean(map(chance_of, found)), fmean(each.lost for each in found)
        errors = defaultdict(float)
        for each in found:
            errors[each.round_number] += each.lost - happened
        interval = 196 * sum(error * error for error in errors.values()) ** 0.5 / len(found)
        cells.append(f"{100 * said:.0f} → {100 * happened:.0f} ± {interval:.0f}")
    print(f"| {name} | {len({each.round_number for each in moments})} | {' | '.join(cells)} |")


def check(moments):
    print("| Table | Rounds | Said → happened, in each fifth of the scale |")
    report("All, unadjusted", moments, lambda moment: moment.chance)
    report("All", moments, shown)
    weak, strong = [], []
    for each in moments:
        weakest = min(map(bots_rating, each.bots[1:]))
        (strong if weakest > bots_rating("normal") else weak).append(each)
    report("Some no stronger than Normal", weak, shown)
    report("All stronger than Normal", strong, shown)


def main(rounds, first="0"):
    numbers = range(int(first), int(first) + int(rounds))
    moments = [each for number in numbers for each in moments_of(number, play(number))]
    check(moments)
    print(fit(moments))


if __name__ == "__main__":
    main(*sys.argv[1:])
