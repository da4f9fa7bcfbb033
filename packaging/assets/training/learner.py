"""Moves the network towards the targets of self-play, by Adam on cross-entropy."""

import math
from collections import deque
from pathlib import Path

import numpy as np

from shithead.ai.for_training import LAYERS

from .kernels import adam, inputs_of, product
from .network import LOUDEST, Network, Tables
from .self_play import Batch

_STEP_SIZE = 512
_FASTEST, _SLOWEST = 5e-4, 5e-6
_WARM_UP = 200
_DECAY = 0.02
_BATCHES_KEPT = 24
"""The positions of one round share its luck, so each step draws on thousands of rounds."""
_USES = 2
_LEAST_SPREAD = 0.5


class Learner:
    """It learns as if each input had mean 0 and a like spread, which is far quicker."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self._arrays = arrays
        self._recent: deque[Batch] = deque(maxlen=_BATCHES_KEPT)

    @classmethod
    def new(cls, seed: int) -> "Learner":
        random = np.random.default_rng(seed)
        arrays = {name: np.array(0) for name in ("rounds", "steps")}
        for number, (inputs, width) in enumerate(LAYERS):
            layer = random.normal(0, inputs**-0.5, (inputs + 1, width)).astype(np.float32)
            arrays[f"layer{number}"] = layer
            arrays[f"mean{number}"], arrays[f"square{number}"] = 0 * layer, 0 * layer
        arrays["middle"] = np.zeros(LAYERS[0][0], np.float32)
        arrays["spread"] = np.ones(LAYERS[0][0], np.float32)
        return cls(arrays)

    @classmethod
    def load(cls, path: Path) -> "Learner":
        with np.load(path) as file:
            return cls(dict(file))

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, **self._arrays)
        partial.replace(path)

    @property
    def rounds(self) -> int:
        return int(self._arrays["rounds"])

    def network(self) -> Network:
        first, *rest = (self._arrays[f"layer{number}"].copy() for number in range(len(LAYERS)))
        first[:-1] /= self._arrays["spread"][:, None]
        first[-1] -= self._arrays["middle"] @ first[:-1]
        return Network([first, *rest])

    def learn(self, batch: Batch, all_rounds: int) -> float:
        """Returns the mean loss."""
        if not self.rounds:
            inputs = inputs_of(batch.positions, batch.table_of, *batch.tables)
            self._arrays["middle"] = inputs.mean(axis=0)
            self._arrays["spread"] = np.maximum(inputs.std(axis=0), _LEAST_SPREAD)
        self._recent.append(batch)
        pool, random = _joined(self._recent), np.random.default_rng(self.rounds)
        rate = _SLOWEST + (_FASTEST - _SLOWEST) * (1 - self.rounds / all_rounds) ** 2
        losses = []
        for _ in range(math.ceil(_USES * len(batch.targets) / _STEP_SIZE)):
            drawn = random.integers(len(pool.targets), size=_STEP_SIZE)
            inputs = inputs_of(pool.positions[drawn], pool.table_of[drawn], *pool.tables)
            losses.append(self._step(inputs, pool.targets[drawn], rate))
        self._arrays["rounds"] += batch.rounds
        return float(np.mean(losses))

    def _step(self, inputs: np.ndarray, targets: np.ndarray, rate: float) -> float:
        arrays, network = self._arrays, self.network()
        arrays["steps"] += 1
        rate *= min(1, int(arrays["steps"]) / _WARM_UP)
        *signals, chances = network.signals(product(inputs, network.layers[0][:-1]))
        blame = (chances - targets)[:, None] / len(targets)
        for number in reversed(range(len(LAYERS))):
            bias = blame.sum(axis=0)
            if number:
                signal = signals[number - 1]
                slope = signal.T @ blame
                blame = blame @ network.layers[number][:-1].T * ((signal > 0) & (signal < LOUDEST))
            else:
                slope = product(np.ascontiguousarray(inputs.T), blame)
                slope -= np.outer(arrays["middle"], bias)
                slope /= arrays["spread"][:, None]
            state = (arrays[f"{name}{number}"] for name in ("layer", "mean", "square"))
            adam(*state, np.vstack((slope, bias)), np.float32(rate), np.float32(1 - rate * _DECAY))
        chances = chances.clip(1e-6, 1 - 1e-6)
        return float(-np.mean(targets * np.log(chances) + (1 - targets) * np.log(1 - chances)))


def _joined(batches: deque[Batch]) -> Batch:
    firsts = np.cumsum([0, *(len(each.tables.ranks) for each in batches)])
    return Batch(
        sum(each.rounds for each in batches),
        Tables(*map(np.concatenate, zip(*(each.tables for each in batches), strict=True))),
        np.concatenate([each.positions for each in batches]),
        np.concatenate([each.table_of + firsts[n] for n, each in enumerate(batches)]),
        np.concatenate([each.targets for each in batches]),
    )
