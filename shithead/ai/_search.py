"""Monte Carlo search: try each option in the same guessed worlds, and drop the worse half."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from shithead.engine.for_bots import Dice, View

from ._packing import packing_of
from ._sampling import Sampler
from ._tree import Tree
from ._world import Move, World

_T = TypeVar("_T")

Stop = Callable[[], bool]
"""Asked between samples whether to settle for the best so far."""

# Effort is counted in playout moves, so that a budget takes about as long in any position.
_EFFORT_A_PLAYOUT = 16
_EFFORT_A_CHOICE = 6
_EFFORT_A_FULL_MOVE = 2
"""Under rules that are not plain, the model is slower."""

_MOVES_A_SEAT = 100
"""A playout longer than this is going in circles. That counts as lost, so none is sought."""

_COST_A_MOVE = 0.002
"""As a share of a loss. Of two lines that are equally safe, the shorter is better company."""


def never() -> bool:
    return False


class Playout(NamedTuple):
    lost: bool
    score: float
    """Low is good."""


class Search:
    """One seat's thinking about one position. It has nothing to go on but the View.

    `impatience` is added to the cost of a move for each action since the round last made progress.
    """

    def __init__(self, view: View, dice: Dice, impatience: float = 0.0) -> None:
        self._me = view.seat
        self._limit = _MOVES_A_SEAT * len(view.seats)
        self._cost_a_move = _COST_A_MOVE + impatience * view.idle
        self._effort_a_move = 1 if packing_of(view.rules).plain else _EFFORT_A_FULL_MOVE
        self._tree = Tree(view.seat)
        self.sample = Sampler(view, dice).sample
        self.effort = 0

    def best_move(self, moves: Sequence[Move], budget: int, stop: Stop = never) -> Move:
        return self.best(moves, lambda world, move: self.play(world.copy(), move), budget, stop)

    def best(
        self,
        options: Sequence[_T],
        trial: Callable[[World, _T], Playout],
        budget: int,
        stop: Stop,
        head_start: float = 1.0,
    ) -> _T:
        """The option with the lowest score.

        The first is the habitual one. So that noise alone does not unseat it, it has a head start,
        in units of about two standard errors.
        """
        running = list(range(len(options)))
        totals = [0.0] * len(options)
        heats, samples = (len(options) - 1).bit_length(), 0
        for _ in range(heats):
            end = self.effort + budget // heats
            while self.effort < end and not stop():
                world = self.sample()
                samples += 1
                for index in running:
                    totals[index] += trial(world, options[index]).score
            scores = [totals[0] - head_start * sqrt(samples), *totals[1:]]
            running = sorted(running, key=scores.__getitem__)[: (len(running) + 1) // 2]
        return options[running[0]]

    def play(self, world: World, move: Move | None) -> Playout:
        """Play the world to its end, starting with `move`."""
        made, line = self._tree.play_out(world, self._limit, move)
        self.effort += self._effort_a_move * made + _EFFORT_A_PLAYOUT + _EFFORT_A_CHOICE * len(line)
        lost = world.loser == self._me or not world.is_over_for(self._me)
        score = lost + self._cost_a_move * made
        for choice, index in line:
            choice.learn(index, score)
        return Playout(lost, score)
