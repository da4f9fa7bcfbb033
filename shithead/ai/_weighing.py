"""Tries the likeliest options in the same guessed worlds, until one stands out."""

from collections.abc import Callable, Mapping
from math import sqrt
from typing import TypeVar

from ._network import CERTAIN
from ._world import World

_T = TypeVar("_T")

_MOST_TRIED = 5
_WORTH_TRYING = 0.12 * CERTAIN
_GLANCE_ERROR = 0.025 * CERTAIN
"""How far the network tends to be out, on the gap between two moves."""
_USUAL_NOISE = 0.1 * CERTAIN
_FEWEST_WORLDS, _WORLDS_A_HEAT, _MOST_WORLDS = 8, 4, 200
_SURE = 1.7
"""An option is given up once it is this many standard errors behind."""


def weigh(
    glances: Mapping[_T, int],
    sample: Callable[[], World],
    trial: Callable[[World, _T], int],
    enough: Callable[[], bool],
) -> dict[_T, int]:
    """A chance for each option: the network's glance, corrected by as many trials as there were."""
    ranked = sorted(glances, key=glances.__getitem__)
    leader = ranked[0]
    running = [o for o in ranked[:_MOST_TRIED] if glances[o] <= glances[leader] + _WORTH_TRYING]
    results: dict[_T, list[int]] = {option: [] for option in glances}

    def gap(option: _T) -> tuple[float, float]:
        """How far behind the leader an option is, and the standard error of that."""
        gaps = [one - other for one, other in zip(results[option], results[leader], strict=False)]
        return _blend(glances[option] - glances[leader], gaps)

    while len(running) > 1 and len(results[leader]) < _MOST_WORLDS and not enough():
        for _ in range(_WORLDS_A_HEAT):
            world = sample()
            for option in running:
                results[option].append(trial(world.copy(), option))
        leader = min(running, key=lambda option: gap(option)[0])
        if len(results[leader]) >= _FEWEST_WORLDS:
            gaps = {option: gap(option) for option in running}
            running = [o for o, (by, error) in gaps.items() if by <= _SURE * error]
    least, _ = _blend(glances[leader], results[leader])
    # What was given up, or never tried, cannot come back on a glance alone.
    behind = {o: max(gap(o)[0], 0 if o == leader else 1) for o in glances}
    return {option: min(CERTAIN, round(least + by)) for option, by in behind.items()}


def _blend(glance: int, results: list[int]) -> tuple[float, float]:
    """An estimate and its standard error. The noisier the results, the more the glance counts."""
    count, total = len(results), sum(results)
    if not count:
        return glance, _GLANCE_ERROR
    squares = sum([each * each for each in results]) - total * total / count
    # A few results that agree may do so by luck, so the usual noise counts as one more.
    noise = (squares + _USUAL_NOISE * _USUAL_NOISE) / count
    weight = noise / (_GLANCE_ERROR * _GLANCE_ERROR)
    return (weight * glance + total) / (weight + count), sqrt(noise / (weight + count))
