"""How often Normal gets through each stop of the Trail, and does each feat on the way.

    python -m tests.benchmarks.trail [TRIES] [STOP...]

The minutes allow 3 seconds for the player's moves and 1.2 for the others', until they are out.
"""

import sys
from collections import Counter
from statistics import median, quantiles

from shithead.cli._simulate import _interval
from shithead.match import Player, TrailMode, placing_of, trail
from shithead.match._deeds import deeds_of

SEED = 2029


def one_try(place, seed):
    mode = TrailMode.at(place, Player("", "normal"), seed)
    match, feats, seconds = mode.match, set(), 0.0
    while True:
        match.play_out(instead=lambda level: level)
        played, state = match.round, match.round.state
        came = placing_of(state, 0)
        feats.update(mode.stop.feats_in(deeds_of(played, 0, played.cursor), came))
        own = [n for n, action in enumerate(played.actions) if action.seat == 0]
        seconds += 3 * len(own) + 1.2 * (own[-1] + 1 - len(own))
        if mode.verdict is not None:
            return mode.verdict, feats, seconds / 60
        match.next_round(seed + len(match.rounds))


def main(tries="300", *places):
    for place in places or trail().stops:
        results = [one_try(place, SEED + 10 * n) for n in range(int(tries))]
        through, minutes = sum(each[0] for each in results), [each[2] for each in results]
        feats = Counter(feat for each in results for feat in each[1])
        low, high = _interval(through, len(results))
        done = (f"{name} {feats[name] / len(results):.0%}" for name in trail().stops[place].feats)
        print(
            f"{place}: through {through / len(results):.0%} ({low:.0%} to {high:.0%});",
            f"{', '.join(done)};",
            f"{median(minutes):.1f} minutes, p90 {quantiles(minutes, n=10)[-1]:.1f}",
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
