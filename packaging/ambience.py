"""Each place's own quiet sound, as a loop with no seam. make_sounds.py writes them."""

import math
from random import Random

from synth import (
    Signal,
    band,
    between,
    glide,
    in_a_room,
    mix,
    noise,
    ring,
    samples,
    shaped,
    smoothed,
    swell,
    tone,
)

_SECONDS, _OVERLAP = 11.0, 1.0


def waves(rng: Random) -> Signal:
    def wave(seconds: float) -> Signal:
        roll = shaped(smoothed(smoothed(noise(rng, seconds), 420), 700), swell(0.4, 1.6))
        foam = shaped(band(noise(rng, seconds * 0.7), glide(1500, 3200), 0.6), swell(0.2, 2.2))
        return mix((0, 1, roll), (seconds * 0.3, 0.3, foam))

    sea = smoothed(smoothed(noise(rng, _SECONDS), 220), 300)
    return mix((0, 0.4, sea), (0.2, 1, wave(6.0)), (4.9, 0.8, wave(6.0)))


def kitchen(rng: Random) -> Signal:
    """A fridge, a pan on the simmer, and a tap that drips."""
    fridge = tone(_SECONDS, lambda _: 100, (1, 0.5, 0.15, 0.1))
    simmer = band(noise(rng, _SECONDS), lambda at: 900 + 150 * math.sin(at * 19), 0.7)

    def drop(low: float, high: float) -> Signal:
        pitch = between(rng, low, high)
        return shaped(tone(0.045, glide(pitch, pitch * 1.6)), swell(0.1, 3))

    bubbles = [(between(rng, 0, 10.8), between(rng, 0.1, 0.3), drop(350, 800)) for _ in range(90)]
    drips = [(at, 0.6, in_a_room(drop(950, 1150))) for at in (2.1, 5.6, 8.7)]
    return mix((0, 0.22, fridge), (0, 0.25, simmer), *bubbles, *drips)


def office(rng: Random) -> Signal:
    """The air conditioning, the clock, and someone typing through their lunch."""

    def tap(pitch: float) -> Signal:
        return shaped(band(noise(rng, 0.03), glide(pitch, pitch * 0.6), 2), swell(0.08, 4))

    air = smoothed(smoothed(noise(rng, _SECONDS), 300), 900)
    ticks = [(n + 0.5, 0.16, ring(0.03, 1500 - 200 * (n % 2))) for n in range(1, 11)]
    keys = [
        (
            start + 0.13 * n + between(rng, 0, 0.06),
            between(rng, 0.2, 0.5),
            tap(between(rng, 1100, 1900)),
        )
        for start, count in ((1.6, 9), (3.4, 5), (7.0, 13))
        for n in range(count)
    ]
    return mix((0, 0.7, air), *ticks, *keys)


def looped(signal: Signal, peak: float) -> list[int]:
    """The last second is faded over the first."""
    seam, end = samples(_OVERLAP), samples(_SECONDS - _OVERLAP)
    turns = [math.pi / 2 * n / seam for n in range(seam)]
    joined = [math.sin(t) * signal[n] + math.cos(t) * signal[end + n] for n, t in enumerate(turns)]
    joined += signal[seam:end]
    gain = peak * 32767 / max(map(abs, joined))
    return [round(value * gain) for value in joined]


AMBIENCES = {waves: 0.3, kitchen: 0.16, office: 0.18}
"""With their peaks."""
