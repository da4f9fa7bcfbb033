"""How often each bot wins a night of Last Orders, and whether its mixes of rules play well.

    python -m tests.benchmarks.night balance BOT NIGHTS
    python -m tests.benchmarks.night mixes ROUNDS

`balance` has the bot play first nights, and pick its rules at random. The harder nights differ only
in their crowns, so the same sample serves for them. Minutes allow 3 seconds for the player's moves
and 1.2 for the others'.

`mixes` has the Normal bot play so many rounds of every mix that can stand. Any mix that had a
stalemate is then played again on fresh deals.
"""

import sys
from collections import Counter
from itertools import combinations
from random import Random
from statistics import median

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
NIGHTS_A_REPORT = 20
ROUNDS_AGAIN = 500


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
    """The finished night, its minutes, and its stalemates."""
    night, rng = Night(NightCode(1, seed)), Random(seed)
    seconds = stalemates = 0
    while not night.over:
        pick, played = play_round(night, bot, rng)
        seconds += seconds_in(played)
        stalemates += played.state.ending is Ending.STALEMATE
        night = night.after(pick, played.state.shithead)
    return night, seconds / 60, stalemates


def report(bot, samples):
    nights, minutes, stalemates = zip(*samples, strict=True)
    rounds = sum(len(night.rounds) for night in nights)
    print(f"{bot}: {len(nights)} nights, {rounds} rounds, {sum(stalemates)} stalemates")
    for difficulty, most_crowns in MOST_CROWNS.items():
        won = sum(night.won and night.crowns < most_crowns for night in nights)
        low, high = _interval(won, len(nights))
        print(f"  night {difficulty}: won {won / len(nights):.1%} ({low:.1%} to {high:.1%})")
    outlasted = Counter(night.outlasted for night in nights)
    print("  nights by regulars outlasted:", *(outlasted[n] for n in range(HOUSE_SIZE + 1)))
    print(f"  median {median(minutes):.0f} minutes", flush=True)


def balance(bot, nights):
    samples = []
    for number in range(1, int(nights) + 1):
        samples.append(play_night(bot, SEED + number))
        if number % NIGHTS_A_REPORT == 0 or number == int(nights):
            report(bot, samples)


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
