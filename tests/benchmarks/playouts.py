"""Playout moves a second of CPU time, from the start of play. Run with `python -m`."""

import time

from shithead.ai import choose
from shithead.ai._playout import play_on
from shithead.ai._sampling import Sampler
from shithead.engine import PRESETS, Phase
from shithead.engine._random import Dice
from tests.ai.playing import preset_round, turns

PLAYOUTS = 5_000


def opening_view(rules, players):
    played = preset_round(rules, players, seed=1)
    while (view := next(turns(played))).phase is Phase.SETUP:
        played.act(choose("normal", view, 0))
    return view


def moves_a_second(view):
    """Guessing each world's hidden cards is counted in."""
    sampler = Sampler(view, Dice(1))
    began = time.process_time()
    moves = sum(play_on(sampler.sample(), view.seat, 400, None) for _ in range(PLAYOUTS))
    return moves / (time.process_time() - began)


def main():
    for name, rules in PRESETS.items():
        two, four = (moves_a_second(opening_view(rules, players)) for players in (2, 4))
        print(f"{name:<12} {two:>10,.0f} moves/s with two players, {four:>10,.0f} with four")


if __name__ == "__main__":
    main()
