"""Weighs one decision against the best there was, on what the player could know at the time."""

from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from shithead.engine.for_bots import Action, Dice, View

from ._sampling import move_of
from ._search import Search
from ._searcher import options
from ._world import Move

_STANDARD_ERRORS = 2.5
"""A smaller difference between two moves is put down to sampling noise."""
_LEAST_SAMPLES = 30


class Verdict(NamedTuple):
    chance: float
    """Of being the shithead, with the best move."""
    best: Action
    cost: float
    """How much the move played added to that chance, or 0 if that cannot be told from noise."""


def judge(view: View, played: Action, dice: Dice, budget: int) -> Verdict:
    """`played` is a legal action of the playing phase, other than conceding.

    Out of turn it is weighed against the other adds and snaps, since waiting is not an action.
    """
    actions, move = options(view, dice), move_of(view, played)
    actions = actions or {move: played}
    best = Search(view, dice).best_move(list(actions), budget // 3)
    if best == move:
        (losses,) = _losses(view, [move], dice, budget // 3)
        return Verdict(fmean(losses), played, 0.0)
    with_best, with_played = _losses(view, [best, move], dice, budget * 2 // 3)
    gaps = [one - other for one, other in zip(with_played, with_best, strict=True)]
    cost = fmean(gaps)
    if cost <= _STANDARD_ERRORS * sqrt(variance(gaps) / len(gaps)):
        return Verdict(min(fmean(with_best), fmean(with_played)), played, 0.0)
    return Verdict(fmean(with_best), actions[best], cost)


def _losses(view: View, moves: list[Move], dice: Dice, budget: int) -> list[list[bool]]:
    """For each move, whether it lost in each of the same worlds.

    The search is a new one, because the old one's winner was partly just lucky in its worlds, and
    has had more practice at its follow-ups.
    """
    search = Search(view, dice)
    losses: list[list[bool]] = [[] for _ in moves]
    while len(losses[0]) < _LEAST_SAMPLES or search.effort < budget:
        world = search.sample()
        for move, results in zip(moves, losses, strict=True):
            results.append(search.play(world.copy(), move).lost)
    # In the first worlds the follow-ups were still being learnt.
    return [results[len(results) // 4 :] for results in losses]
