"""The learned evaluator: a seat's chance of being the shithead, in whole numbers throughout.

A layer's sums lie side by side in one big integer, 24 bits each, so a row of weights is added at
one stroke. That is exact on every machine, and needs no library.
"""

import gzip
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, compress, repeat
from operator import getitem, mul
from struct import unpack

from shithead._assets import ASSETS
from shithead._message import Message, MessageError
from shithead.engine.for_bots import Rules

from ._inputs import (
    HEAP_STEPS,
    HEAPS,
    INPUTS,
    NUMBER_STEPS,
    NUMBERS,
    RANK_INPUTS,
    rank_inputs,
    rule_inputs,
)
from ._packing import packing_of

WEIGHTS = ASSETS / "evaluator.gz"
LAYERS = ((INPUTS, 160), (160, 32), (32, 1))
"""The file is a row of each layer's weights for each input, and then a row of biases."""
WEIGHT_UNIT = 1024
"""A weight is stored as 16 bits, low byte first, in these parts of one and above `WEIGHT_ZERO`."""
WEIGHT_ZERO = 1 << 15
SIGNAL_UNIT = 64
"""What passes between layers is a byte, in these parts of one."""

CERTAIN = 100_000
"""Chances are whole numbers up to this."""

_SIZES = [2 * (inputs + 1) * width for inputs, width in LAYERS]
_SUM_UNIT = SIGNAL_UNIT * 256
_ODDS_STEPS, _ODDS_RANGE = 128, 8 * 128
_ODDS = list(accumulate(repeat(1.007843097206448, _ODDS_RANGE), mul, initial=1.0))
"""Powers of e, by multiplying, since `exp` may differ between machines."""
_ABOVE_EVEN = [int(CERTAIN * odds / (1 + odds)) for odds in _ODDS]
_CHANCES = [CERTAIN - chance for chance in _ABOVE_EVEN[:0:-1]] + _ABOVE_EVEN


class WeightsError(MessageError, RuntimeError):
    """The evaluator's file is missing or damaged."""


class _Layer:
    def __init__(self, rows: list[int], width: int) -> None:
        *self.rows, bias = rows
        self._size = 3 * width
        self._ones = ones = int.from_bytes(b"\1\0\0" * width, "little")
        self._overflow = 0x7F0000 * ones
        # Half way up, a sum's top bit says whether it is above zero.
        self.start = bias * (_SUM_UNIT // WEIGHT_UNIT) + (0x800000 + 0x80) * ones

    def signals(self, sums: int) -> bytes:
        """Each sum, held between 0 and 255 parts of `SIGNAL_UNIT`."""
        ones, overflow = self._ones, self._overflow
        too_high = ((sums & overflow) + overflow) >> 23 & ones
        held = (sums | too_high * 0xFF00) & (sums >> 23 & ones) * 0xFF00
        return held.to_bytes(self._size, "little")[1::3]


class Network:
    def __init__(self, stored: bytes) -> None:
        first, _, last = _SIZES
        self.first = _Layer(_rows(stored[:first], LAYERS[0][1]), LAYERS[0][1])
        self._second = _Layer(_rows(stored[first:-last], LAYERS[1][1]), LAYERS[1][1])
        *self._last, bias = (w - WEIGHT_ZERO for w in unpack(f"<{last // 2}H", stored[-last:]))
        self._last_bias = bias * SIGNAL_UNIT
        # The trainer keeps these weights to whole 256ths, so that this is exact.
        self._second.rows = [row * 256 // WEIGHT_UNIT for row in self._second.rows]

    def chance(self, first_sums: int) -> int:
        second, signals = self._second, self.first.signals(first_sums)
        sums = sum(map(mul, compress(second.rows, signals), filter(None, signals)), second.start)
        return chance_for(sum(map(mul, self._last, second.signals(sums)), self._last_bias))


def chance_for(log_odds: int) -> int:
    """The chance that the last layer's sum stands for."""
    step = log_odds // (WEIGHT_UNIT * SIGNAL_UNIT // _ODDS_STEPS)
    return _CHANCES[min(max(step, -_ODDS_RANGE), _ODDS_RANGE) + _ODDS_RANGE]


def _rows(stored: bytes, width: int) -> list[int]:
    spread, size = bytearray(len(stored) // 2 * 3), 3 * width
    spread[::3], spread[1::3] = stored[::2], stored[1::2]
    zero = WEIGHT_ZERO * int.from_bytes(b"\1\0\0" * width, "little")
    starts = range(0, len(spread), size)
    return [int.from_bytes(spread[at : at + size], "little") - zero for at in starts]


class Evaluator:
    """The network under one set of rules, with a first-layer sum for each byte of a position."""

    def __init__(self, network: Network, rules: Rules) -> None:
        rows = [row * (_SUM_UNIT // WEIGHT_UNIT) for row in network.first.rows]
        ranks = [rank_inputs(rules, rank) for rank in packing_of(rules).ranks]
        by_step = (rows[at * RANK_INPUTS : (at + 1) * RANK_INPUTS] for at in range(HEAP_STEPS))
        self._tables: list[Sequence[int] | _TwoLanes] = []
        for steps in HEAPS.values():
            own = [next(by_step) for _ in steps]
            lanes = [_by_count(steps, [sum(compress(r, rank)) for r in own]) for rank in ranks]
            lanes += [[0]] * (16 - len(lanes))
            self._tables += map(_TwoLanes, lanes[::2], lanes[1::2])
        rest = iter(rows[HEAP_STEPS * RANK_INPUTS :][:NUMBER_STEPS])
        self._tables += [_by_count(each, [next(rest) for _ in each]) for each in NUMBERS.values()]
        switches = rows[HEAP_STEPS * RANK_INPUTS + NUMBER_STEPS :]
        self._start = sum(compress(switches, rule_inputs(rules)), network.first.start)
        self._chance = network.chance

    def __call__(self, position: bytes) -> int:
        rows = map(getitem, compress(self._tables, position), filter(None, position))
        return self._chance(sum(rows, self._start))


def _by_count(steps: Sequence[int], rows: list[int]) -> list[int]:
    """For each value of a byte, the sum of the rows of the steps that it reaches."""
    table: list[int] = []
    for end, total in zip((*steps, 256), accumulate(rows, initial=0), strict=True):
        table += [total] * (end - len(table))
    return table


class _TwoLanes(dict[int, int]):
    def __init__(self, low: list[int], high: list[int]) -> None:
        self._low, self._high = low[:16], high[:16]

    def __missing__(self, byte: int) -> int:
        row = self[byte] = self._low[byte & 15] + self._high[byte >> 4]
        return row


@cache
def weights() -> bytes:
    """The stored weights. Raises WeightsError if they are missing, or fail gzip's checksum."""
    try:
        stored = gzip.decompress(WEIGHTS.read_bytes())
    except FileNotFoundError:
        raise WeightsError(Message("weights.missing", path=str(WEIGHTS))) from None
    except (OSError, EOFError, zlib.error):
        stored = b""
    if len(stored) != sum(_SIZES):
        raise WeightsError(Message("weights.damaged", path=str(WEIGHTS)))
    return stored


@cache
def _network() -> Network:
    return Network(weights())


@lru_cache(maxsize=2)
def evaluator_for(rules: Rules) -> Evaluator:
    return Evaluator(_network(), rules)
