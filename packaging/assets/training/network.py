"""The evaluator in floating point, for many positions at once. The game has its own form of it."""

import gzip
from typing import NamedTuple

import numpy as np

from shithead.ai.for_training import (
    LANES,
    POSITION,
    SIGNAL_UNIT,
    WEIGHT_UNIT,
    WEIGHT_ZERO,
    Packing,
    rank_inputs,
    rule_inputs,
)

from .kernels import sums_in_turn

LOUDEST = 255 / SIGNAL_UNIT


class Tables(NamedTuple):
    """The inputs that come from the rules, with a row for each table."""

    ranks: np.ndarray
    switches: np.ndarray

    @classmethod
    def of(cls, packings: list[Packing]) -> "Tables":
        ranks = [[rank_inputs(each.rules, rank) for rank in each.ranks] for each in packings]
        for lanes in ranks:
            lanes += [[False] * len(lanes[0])] * (LANES - len(lanes))
        switches = [rule_inputs(each.rules) for each in packings]
        return cls(np.array(ranks, np.float32), np.array(switches, np.float32))


def as_array(positions: list[bytes]) -> np.ndarray:
    return np.frombuffer(b"".join(positions), np.uint8).reshape(-1, POSITION.size)


class Network(NamedTuple):
    layers: list[np.ndarray]
    """Each has a row of weights for each input, and then a row of biases."""

    def chances(self, positions: np.ndarray, table_of: np.ndarray, tables: Tables) -> np.ndarray:
        return self.signals(sums_in_turn(positions, table_of, *tables, self.layers[0][:-1]))[-1]

    def signals(self, first_sums: np.ndarray) -> list[np.ndarray]:
        """What comes out of each layer. From the last, that is the chances."""
        first, second, last = self.layers
        one = np.clip(first_sums + first[-1], 0, LOUDEST)
        two = np.clip(one @ second[:-1] + second[-1], 0, LOUDEST)
        return [one, two, 0.5 + 0.5 * np.tanh((two @ last[:-1] + last[-1]).ravel() / 2)]

    def stored(self) -> bytes:
        whole = [np.round(layer * WEIGHT_UNIT) for layer in self.layers]
        whole[1] = np.round(self.layers[1] * 256) * (WEIGHT_UNIT // 256)
        weights = np.concatenate([layer.ravel() for layer in whole])
        if np.abs(weights).max() >= WEIGHT_ZERO:
            raise OverflowError("a weight is too large to store")
        return gzip.compress((weights + WEIGHT_ZERO).astype("<u2").tobytes(), mtime=0)
