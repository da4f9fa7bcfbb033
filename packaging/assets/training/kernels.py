"""The first layer's arithmetic. Most inputs are off, so plain loops beat a matrix library."""

import zlib
from pathlib import Path

import numba
import numpy as np

from shithead.ai.for_training import HEAPS, LANES, LAYERS, NUMBERS, RANK_INPUTS

_INPUTS, _WIDTH = LAYERS[0]
_HEAP_OF, _NUMBER_OF = (
    np.array([place for place, steps in enumerate(fields.values()) for _ in steps])
    for fields in (HEAPS, NUMBERS)
)
_HEAP_STEPS, _NUMBER_STEPS = (np.array(sum(each.values(), ())) for each in (HEAPS, NUMBERS))
_NUMBERS_AT = 8 * len(HEAPS)

# Compiling takes seconds in every process, so the results are kept. numba notices a change to this
# file but not to the constants that it imports, so each layout of the inputs gets its own folder.
_LAYOUT = zlib.crc32(repr((HEAPS, LANES, LAYERS, NUMBERS, RANK_INPUTS)).encode())
numba.config.CACHE_DIR = str(Path(__file__).parent / "__pycache__" / f"layout-{_LAYOUT}")
_compiled = numba.njit(cache=True, fastmath=True, error_model="numpy")


@_compiled
def _read(
    position: np.ndarray, ranks: np.ndarray, switches: np.ndarray, inputs: np.ndarray
) -> None:
    inputs[:] = 0
    for step in range(len(_HEAP_OF)):
        own = inputs[step * RANK_INPUTS :]
        for lane in range(LANES):
            if position[8 * _HEAP_OF[step] + lane // 2] >> lane % 2 * 4 & 15 >= _HEAP_STEPS[step]:
                for each in range(RANK_INPUTS):
                    own[each] += ranks[lane, each]
    rest = inputs[len(_HEAP_OF) * RANK_INPUTS :]
    for step in range(len(_NUMBER_OF)):
        rest[step] = position[_NUMBERS_AT + _NUMBER_OF[step]] >= _NUMBER_STEPS[step]
    for each in range(len(switches)):
        rest[len(_NUMBER_OF) + each] = switches[each]


@_compiled
def inputs_of(
    positions: np.ndarray, table_of: np.ndarray, ranks: np.ndarray, switches: np.ndarray
) -> np.ndarray:
    inputs = np.empty((len(positions), _INPUTS), np.float32)
    for row, table in enumerate(table_of):
        _read(positions[row], ranks[table], switches[table], inputs[row])
    return inputs


@_compiled
def _add_rows(total: np.ndarray, times: np.ndarray, rows: np.ndarray, used: np.ndarray) -> None:
    """`total += times @ rows`, passing over the zeros, four rows at a time."""
    count = 0
    for row in range(len(times)):
        used[count] = row
        count += times[row] != 0
    for at in range(0, count - 3, 4):
        a, b, c, d = used[at], used[at + 1], used[at + 2], used[at + 3]
        ta, tb, tc, td = times[a], times[b], times[c], times[d]
        for n in range(_WIDTH):
            total[n] += ta * rows[a, n] + tb * rows[b, n] + tc * rows[c, n] + td * rows[d, n]
    for row in used[count - count % 4 : count]:
        for n in range(_WIDTH):
            total[n] += times[row] * rows[row, n]


@_compiled
def product(inputs: np.ndarray, rows: np.ndarray) -> np.ndarray:
    totals, used = np.zeros((len(inputs), _WIDTH), np.float32), np.empty(len(rows), np.uint32)
    for row in range(len(inputs)):
        _add_rows(totals[row], inputs[row], rows, used)
    return totals


@_compiled
def sums_in_turn(
    positions: np.ndarray,
    table_of: np.ndarray,
    ranks: np.ndarray,
    switches: np.ndarray,
    rows: np.ndarray,
) -> np.ndarray:
    """The `product` for positions that are each much like the one before."""
    totals, used = np.empty((len(positions), _WIDTH), np.float32), np.empty(_INPUTS, np.uint32)
    total = np.zeros(_WIDTH, np.float32)
    inputs, change = np.zeros(_INPUTS, np.float32), np.empty(_INPUTS, np.float32)
    for row, table in enumerate(table_of):
        inputs, change = change, inputs
        _read(positions[row], ranks[table], switches[table], inputs)
        for n in range(_INPUTS):
            change[n] = inputs[n] - change[n]
        _add_rows(total, change, rows, used)
        for n in range(_WIDTH):
            totals[row, n] = total[n]
    return totals


@_compiled
def adam(
    layer: np.ndarray,
    mean: np.ndarray,
    square: np.ndarray,
    slope: np.ndarray,
    rate: np.float32,
    kept: np.float32,
) -> None:
    for row in range(len(layer)):
        for n in range(layer.shape[1]):
            # The small additions keep idle weights' numbers out of the range that is slow.
            each = slope[row, n] + np.float32(1e-12)
            mean[row, n] += np.float32(0.1) * (each - mean[row, n])
            square[row, n] += np.float32(0.005) * (each * each + np.float32(1e-14) - square[row, n])
            layer[row, n] = kept * layer[row, n] - rate * mean[row, n] / np.sqrt(square[row, n])
