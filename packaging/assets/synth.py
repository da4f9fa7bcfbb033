"""A very small synthesiser: noise, filters, tones and envelopes."""

import math
from collections.abc import Callable, Sequence
from random import Random

import numpy as np

RATE = 32_000

Signal = np.ndarray
Curve = Callable[[float], float]
"""A value for each moment of a sound, from 0 at its start to 1 at its end."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def between(rng: Random, low: float, high: float) -> float:
    # Of all the generator's methods, only `random` is promised never to change.
    return low + (high - low) * rng.random()


def noise(rng: Random, seconds: float) -> Signal:
    return 2 * np.array([rng.random() for _ in range(samples(seconds))]) - 1


def glide(start: float, end: float) -> Curve:
    """From one frequency to another, evenly in pitch."""
    return lambda at: start * math.pow(end / start, at)


def swell(peak: float, steepness: float = 2) -> Curve:
    """Rises smoothly from nothing to 1 at `peak`, and dies away to nothing."""

    def level(at: float) -> float:
        if at < peak:
            return math.sin(at / peak * math.pi / 2) ** 2
        return math.pow((1 - at) / (1 - peak), steepness)

    return level


def _along(curve: Curve, count: int) -> np.ndarray:
    """A curve's value at each of this many samples, worked out about once a millisecond."""
    points = np.linspace(0, 1, 50 + count // 32)
    return np.interp(np.arange(count) / count, points, [curve(at) for at in points.tolist()])


def shaped(signal: Signal, curve: Curve) -> Signal:
    return signal * _along(curve, len(signal))


def band(signal: Signal, centre: Curve, sharpness: float) -> Signal:
    """A band-pass filter whose centre may move: a state-variable one, which stays stable then."""
    gains = np.tan(np.pi * _along(centre, len(signal)) / RATE)
    divisors = 1 + gains * (gains + 1 / sharpness)
    result, first, second = [], 0.0, 0.0
    for value, gain, divisor in zip(
        signal.tolist(), gains.tolist(), divisors.tolist(), strict=True
    ):
        middle = (first + gain * (value - second)) / divisor
        first, second = 2 * middle - first, second + 2 * gain * middle
        result.append(middle)
    return np.array(result)


def smoothed(signal: Signal, cutoff: float) -> Signal:
    """A gentle low-pass filter."""
    pull, level = 1 - math.exp(-math.tau * cutoff / RATE), 0.0
    return np.array([level := level + pull * (value - level) for value in signal.tolist()])


def tone(seconds: float, pitch: Curve, harmonics: Sequence[float] = (1,)) -> Signal:
    """A note with these strengths for its first, second, third... harmonics."""
    steps = math.tau * _along(pitch, samples(seconds)) / RATE
    phase = np.cumsum(steps) - steps
    return sum(level * np.sin(n * phase) for n, level in enumerate(harmonics, 1))


def ring(seconds: float, frequency: float) -> Signal:
    """Something struck: a pure tone that starts within milliseconds and dies away."""
    index = np.arange(samples(seconds))
    attack, through = np.minimum(1, index / samples(0.004)), index / len(index)
    fading = np.exp(-4 * through) * (1 - through)
    return np.sin(math.tau * frequency * index / RATE) * attack * fading


def with_peak(signal: Signal, peak: float) -> Signal:
    return signal * (peak / np.abs(signal).max())


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds up parts, each given as (start in seconds, peak level, signal)."""
    result = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, level, signal in parts:
        result[samples(start) : samples(start) + len(signal)] += with_peak(signal, level)
    return result


def in_a_room(signal: Signal) -> Signal:
    """A few dull, early echoes, so that a note does not sound as if made inside the ear."""
    echo = smoothed(signal, 1800)
    return mix((0, 1, signal), (0.037, 0.16, echo), (0.071, 0.11, echo), (0.113, 0.06, echo))


def mastered(signal: Signal, peak: float) -> np.ndarray:
    """16-bit samples with no rumble or offset, ends that cannot click, and exactly this peak."""
    clean, index = signal - smoothed(signal, 45), np.arange(len(signal))
    ends = np.minimum(index / samples(0.002), index[::-1] / samples(0.012))
    return np.rint(with_peak(clean * np.minimum(1, ends), peak * 32767)).astype(np.int16)
