"""A very small synthesiser: noise, filters, tones and envelopes, on plain lists of samples."""

import math
from collections.abc import Callable, Sequence
from random import Random

RATE = 32_000

Signal = list[float]
Curve = Callable[[float], float]
"""A value for each moment of a sound, from 0 at its start to 1 at its end."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def between(rng: Random, low: float, high: float) -> float:
    # Of all the generator's methods, only `random` is promised never to change.
    return low + (high - low) * rng.random()


def noise(rng: Random, seconds: float) -> Signal:
    return [2 * rng.random() - 1 for _ in range(samples(seconds))]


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


def shaped(signal: Signal, curve: Curve) -> Signal:
    return [value * curve(index / len(signal)) for index, value in enumerate(signal)]


def band(signal: Signal, centre: Curve, sharpness: float) -> Signal:
    """A band-pass filter whose centre may move: a state-variable one, which stays stable then."""
    result, first, second = [], 0.0, 0.0
    for index, value in enumerate(signal):
        gain = math.tan(math.pi * centre(index / len(signal)) / RATE)
        middle = (first + gain * (value - second)) / (1 + gain * (gain + 1 / sharpness))
        first, second = 2 * middle - first, second + 2 * gain * middle
        result.append(middle)
    return result


def smoothed(signal: Signal, cutoff: float) -> Signal:
    """A gentle low-pass filter."""
    pull, level = 1 - math.exp(-math.tau * cutoff / RATE), 0.0
    return [level := level + pull * (value - level) for value in signal]


def tone(seconds: float, pitch: Curve, harmonics: Sequence[float] = (1,)) -> Signal:
    """A note with these strengths for its first, second, third... harmonics."""
    size = 2048
    cycle = [
        sum(level * math.sin(math.tau * n * step / size) for n, level in enumerate(harmonics, 1))
        for step in range(size + 1)
    ]
    result, phase, count = [], 0.0, samples(seconds)
    for index in range(count):
        step, fraction = int(phase), phase % 1
        result.append(cycle[step] + fraction * (cycle[step + 1] - cycle[step]))
        phase = (phase + size * pitch(index / count) / RATE) % size
    return result


def ring(seconds: float, frequency: float) -> Signal:
    """Something struck: a pure tone that starts within milliseconds and dies away."""
    count, attack = samples(seconds), samples(0.004)
    return [
        math.sin(math.tau * frequency * index / RATE)
        * min(1, index / attack)
        * math.exp(-4 * index / count)
        * (1 - index / count)
        for index in range(count)
    ]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds up parts, each given as (start in seconds, peak level, signal)."""
    result = [0.0] * max(samples(start) + len(signal) for start, _, signal in parts)
    for start, level, signal in parts:
        gain = level / max(map(abs, signal))
        for index, value in enumerate(signal, samples(start)):
            result[index] += gain * value
    return result


def in_a_room(signal: Signal) -> Signal:
    """A few dull, early echoes, so that a note does not sound as if made inside the ear."""
    echo = smoothed(signal, 1800)
    return mix((0, 1, signal), (0.037, 0.16, echo), (0.071, 0.11, echo), (0.113, 0.06, echo))


def mastered(signal: Signal, peak: float) -> list[int]:
    """16-bit samples with no rumble or offset, ends that cannot click, and exactly this peak."""
    clean = [value - low for value, low in zip(signal, smoothed(signal, 45), strict=True)]
    rise, fall = samples(0.002), samples(0.012)
    faded = [
        value * min(1, index / rise, (len(clean) - 1 - index) / fall)
        for index, value in enumerate(clean)
    ]
    gain = peak * 32767 / max(map(abs, faded))
    return [round(value * gain) for value in faded]
