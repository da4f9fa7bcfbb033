"""How often each bot wins a night of Last Orders, and whether its mixes of rules play well.

    python -m tests.benchmarks.night balance BOT NIGHTS
    python -m tests.benchmarks.night mixes ROUNDS

`balance` picks the player's rules at random. Each night is played on past its last crown until all
eight are outlasted, so that the late tables are sampled as well as the early ones, and one sample
serves all three difficulties, which differ only in their crowns. The estimate multiplies out the
chance of a crown at each of the eight tables. Its interval comes from resampling the nights.
Minutes allow 3 seconds for the player's moves and 1.2 for the others'.

`mixes` has the Normal bot play so many rounds of every mix that can stand. Any mix that had a
stalemate is then played again on fresh deals.
"""

import sys
from collections import Counter
from itertools import combinations
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from shithead.cli._simulate import _interval
from shithead.engine import Ending
from shithead.match import (
    HOUSE_SIZE,
    MOST_CROWNS,
    MOST_STANDING,
    NIGHT_RULES,
    PLAYER,
    Match,
    Night,
    NightCode,
    Player,
    Round,
    opponents_pick,
    regular,
    rules_with,
)

SEED = 2031
RESAMPLES = 1000
ROUNDS_AGAIN = 500


class EndlessNight(Night):
    most_crowns = 1000


class Sample(NamedTuple):
    crowns: Counter
    """By the number of regulars who had gone home."""
    minutes: float
    """Of the first night as a player would have it, which ends at the third crown."""
    stalemates: int


def play_round(night, bot, rng):
    pick = rng.randrange(len(night.offers)) if night.picker == PLAYER else opponents_pick(night)
    match = Match([Player("", bot), *map(regular, night.opponents)], Round(night.deal(pick)))
    match.bot_seed = rng.getrandbits(52)
    match.play_out(instead=lambda level: level)
    return pick, match.round


def seconds_in(played):
    own = [index for index, action in enumerate(played.actions) if action.seat == PLAYER]
    return 3 * len(own) + 1.2 * (own[-1] + 1 - len(own))


def play_night(bot, seed):
    night, rng = EndlessNight(NightCode(1, seed)), Random(seed)
    crowns, seconds, stalemates = Counter(), 0, 0
    while not night.won:
        pick, played = play_round(night, bot, rng)
        if night.crowns < MOST_CROWNS[1]:
            seconds += seconds_in(played)
        stalemates += played.state.ending is Ending.STALEMATE
        crowns[night.outlasted] += played.state.shithead == PLAYER
        night = night.after(pick, played.state.shithead)
    return Sample(crowns, seconds / 60, stalemates)


def crown_rates(samples):
    """Every night passes each table once, after however many crowns it took there."""
    taken = [sum(each.crowns[table] for each in samples) for table in range(HOUSE_SIZE)]
    return [crowns / (crowns + len(samples)) for crowns in taken]


def chance_of_winning(rates, most_crowns):
    by_crowns = [1.0] + [0.0] * (most_crowns - 1)
    for rate in rates:
        by_crowns = [
            sum(by_crowns[had] * rate ** (has - had) for had in range(has + 1)) * (1 - rate)
            for has in range(most_crowns)
        ]
    return sum(by_crowns)


def balance(bot, nights):
    rng = Random(SEED)
    samples = [play_night(bot, SEED + n) for n in range(int(nights))]
    rounds = sum(HOUSE_SIZE + each.crowns.total() for each in samples)
    print(f"{bot}: {nights} nights, {rounds} rounds,", end=" ")
    print(f"{sum(each.stalemates for each in samples)} stalemates")
    print("  crowned at each table:", *(f"{rate:.0%}" for rate in crown_rates(samples)))
    resampled = [crown_rates(rng.choices(samples, k=len(samples))) for _ in range(RESAMPLES)]
    for difficulty, most_crowns in MOST_CROWNS.items():
        won = sum(each.crowns.total() < most_crowns for each in samples)
        estimate = chance_of_winning(crown_rates(samples), most_crowns)
        low, *_, high = quantiles([chance_of_winning(r, most_crowns) for r in resampled], n=40)
        print(f"  night {difficulty}: won {won}; estimate {estimate:.1%} ({low:.1%} to {high:.1%})")
    print(f"  median {median(each.minutes for each in samples):.0f} minutes")


def every_mix():
    for size in range(1, MOST_STANDING + 1):
        for mix in combinations(NIGHT_RULES, size):
            if len({NIGHT_RULES[rule].rank for rule in mix}) == size:
                yield mix


def stalemates_in(mix, rounds, rng):
    """One round in four is heads-up."""
    found = 0
    for _ in range(rounds):
        players = [Player("", "normal")] * rng.choice((2, 3, 3, 3))
        match = Match.new(players, rules_with(mix), seed=rng.getrandbits(64))
        match.play_out()
        found += match.round.state.ending is Ending.STALEMATE
    return found


def mixes(rounds):
    rng = Random(SEED)
    found = {mix: stalemates_in(mix, int(rounds), rng) for mix in every_mix()}
    print(
        f"{len(found)} mixes, {len(found) * int(rounds)} rounds:", sum(found.values()), "stalemates"
    )
    for mix in filter(found.get, found):
        again = stalemates_in(mix, ROUNDS_AGAIN, rng)
        print(f"  {' '.join(mix)}: {again} in {ROUNDS_AGAIN} more,", end=" ")
        print(f"at most {_interval(again, ROUNDS_AGAIN)[1]:.1%}")


if __name__ == "__main__":
    {"balance": balance, "mixes": mixes}[sys.argv[1]](*sys.argv[2:])
