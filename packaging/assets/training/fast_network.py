"""The game's network, compiled by numba for long simulations. Its answers are exactly the same."""

import itertools
from collections.abc import Callable
from functools import lru_cache

import numba
import numpy as np
from numpy.typing import NDArray

from shithead.ai._inputs import HEAPS, NUMBERS, rank_inputs, rule_inputs
from shithead.ai._network import (
    LAYERS,
    SIGNAL_UNIT,
    WEIGHT_UNIT,
    WEIGHT_ZERO,
    Evaluator,
    Network,
    chance_for,
    weights,
)
from shithead.ai._packing import packing_of
from shithead.engine import Rules

_CHECK_EVERY = 200
_HEAP_BYTES = 8 * len(HEAPS)
_COUNTS_FROM = 2 * _HEAP_BYTES * 16
"""The table has 16 rows for each half byte of the heaps, and then 256 for each number."""
_FIRST_STEP = WEIGHT_UNIT // SIGNAL_UNIT
_Rows = NDArray[np.int32]


@lru_cache(maxsize=2)
def evaluator_for(rules: Rules) -> Callable[[bytes], int]:
    """Now and then the game's own evaluator is asked too, and the two must agree."""
    first, second, last = _layers()
    table, own, calls = _table(first, rules), Evaluator(_network(), rules), itertools.count()

    def evaluate(position: bytes) -> int:
        chance = chance_for(_log_odds(position, table, second, last))
        assert next(calls) % _CHECK_EVERY or chance == own(position)
        return chance

    return evaluate


@lru_cache
def _network() -> Network:
    return Network(weights())


@lru_cache
def _layers() -> list[_Rows]:
    """Each layer's rows of weights, with the biases last."""
    stored = np.frombuffer(weights(), "<u2").astype(np.int32) - WEIGHT_ZERO
    ends = np.cumsum([(inputs + 1) * width for inputs, width in LAYERS])
    parts = zip(np.split(stored, ends[:-1]), LAYERS, strict=True)
    return [part.reshape(-1, width) for part, (_, width) in parts]


def _table(first: _Rows, rules: Rules) -> _Rows:
    """What each value in a position adds to the first layer. The last row is always added."""
    ranks = np.array([rank_inputs(rules, rank) for rank in packing_of(rules).ranks], np.int32)
    rows, width = iter(first), first.shape[1]
    heaps = np.zeros((len(HEAPS), 16, 16, width), np.int32)
    for heap, steps in zip(heaps, HEAPS.values(), strict=True):
        for step in steps:
            heap[: len(ranks), step:] += (ranks @ [next(rows) for _ in ranks[0]])[:, None]
    numbers = np.zeros((len(NUMBERS), 256, width), np.int32)
    for number, steps in zip(numbers, NUMBERS.values(), strict=True):
        for step in steps:
            number[step:] += next(rows)
    always = np.array([[*rule_inputs(rules), True]], np.int32) @ list(rows)
    return np.concatenate([heaps.reshape(-1, width), numbers.reshape(-1, width), always])


@numba.njit
def _log_odds(position: bytes, table: _Rows, second: _Rows, last: _Rows) -> int:
    sums = table[-1].copy()
    for index in range(len(position)):
        byte = position[index]
        if byte and index < _HEAP_BYTES:
            _add(sums, table[32 * index + (byte & 15)], 1)
            _add(sums, table[32 * index + 16 + (byte >> 4)], 1)
        elif byte:
            _add(sums, table[_COUNTS_FROM + 256 * (index - _HEAP_BYTES) + byte], 1)
    hidden = np.zeros_like(second[-1])
    _add(hidden, second[-1], SIGNAL_UNIT)
    for index in range(len(sums)):
        signal = _signal(sums[index], _FIRST_STEP)
        if signal:
            _add(hidden, second[index], signal)
    log_odds = last[-1, 0] * SIGNAL_UNIT
    for index in range(len(hidden)):
        log_odds += last[index, 0] * _signal(hidden[index], WEIGHT_UNIT)
    return log_odds


@numba.njit
def _add(sums: _Rows, row: _Rows, times: int) -> None:
    for index in range(len(sums)):
        sums[index] += row[index] * np.int32(times)


@numba.njit
def _signal(total: int, step: int) -> int:
    return min(max((total + step // 2) // step, 0), 255)
