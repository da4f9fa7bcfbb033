"""A long sound that goes round with no seam, built up from steady noise and single events."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from random import Random

import numpy as np
from synth import RATE, Signal, between, samples, with_peak

SECONDS = 120
LENGTH = samples(SECONDS)
_NOISE_REPEATS = 3
"""Plain noise is made for a third of the loop, since nobody can recognise 40 seconds of it."""
_LOWEST_HEARD = 20
_STEP = 32
"""The number of samples for which a changing level stays the same, which is a millisecond."""
MOMENTS = np.arange(0, LENGTH, _STEP) / RATE
"""The times, in seconds, at which a changing level is given."""

Spectrum = np.ndarray
"""A strength for each of the frequencies in `_HERTZ`. Multiply two to apply both filters."""
_HERTZ = np.fft.rfftfreq(LENGTH // _NOISE_REPEATS, 1 / RATE).astype(np.float32)


def below(*cutoffs: float) -> Spectrum:
    """Gentle low-pass filters, one after another."""
    return math.prod(1 / np.sqrt(1 + (_HERTZ / cutoff) ** 2) for cutoff in cutoffs)


def around(centre: float, sharpness: float) -> Spectrum:
    """A band-pass filter."""
    ratio = _HERTZ / centre
    return ratio / np.sqrt(ratio**2 + (sharpness * (1 - ratio**2)) ** 2)


@cache
def _white_noise() -> np.ndarray:
    """Every frequency at the same strength, with a random phase."""
    # Unlike numpy's newer generators, RandomState is promised never to change.
    turns = np.random.RandomState(0).random_sample(len(_HERTZ))
    return np.exp(2j * np.pi * turns).astype(np.complex64)


class Loop:
    """Whatever runs past the end of the loop carries on at its start."""

    def __init__(self, seed: str) -> None:
        self.rng = Random(seed)
        self.samples = np.zeros(LENGTH, np.float32)

    def between(self, low: float, high: float) -> float:
        return between(self.rng, low, high)

    def now_and_then(self, shortest_gap: float, longest_gap: float) -> Iterator[float]:
        """Irregular times all round the loop."""
        at = first = self.between(0, longest_gap)
        while at <= first + SECONDS - shortest_gap:
            yield at
            at += self.between(shortest_gap, longest_gap)

    def drift(self, low: float, high: float, seconds: float) -> np.ndarray:
        """A level for each of MOMENTS, which wanders to a new value about this often."""
        count = round(SECONDS / seconds)
        targets = np.array([self.between(low, high) for _ in range(count)])
        fraction, whole = np.modf(MOMENTS * count / SECONDS)
        before, after = (targets[(whole.astype(int) + ahead) % count] for ahead in (0, 1))
        return before + (after - before) * np.sin(fraction * np.pi / 2) ** 2

    def add_noise(self, spectrum: Spectrum, level: float | np.ndarray) -> None:
        """The level is that of the noise's peaks: one number, or one for each of MOMENTS."""
        phases = np.roll(_white_noise(), round(self.between(0, len(_HERTZ))))
        noise = with_peak(np.fft.irfft(spectrum * phases * (_HERTZ > _LOWEST_HEARD)), 1)
        levels = np.broadcast_to(np.float32(level), MOMENTS.shape).reshape(_NOISE_REPEATS, -1, 1)
        self.samples += (levels * noise.reshape(-1, _STEP)).ravel()

    def add(self, at: float, level: float, sound: Signal) -> None:
        """Adds a sound at a time in seconds, with its peak at this level."""
        scaled, start = with_peak(sound, level), samples(at) % LENGTH
        head, tail = scaled[: LENGTH - start], scaled[LENGTH - start :]
        self.samples[start : start + len(head)] += head
        self.samples[: len(tail)] += tail

    def takes(self, count: int, make: Callable[[], Signal]) -> Callable[[], Signal]:
        """Makes a few versions of a sound that is heard often, and gives a way to pick one."""
        made = [make() for _ in range(count)]
        return lambda: made[int(self.between(0, count))]
