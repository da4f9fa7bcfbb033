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


def _knock(rng: Random, seconds: float, pitch: float) -> Signal:
    return shaped(band(noise(rng, seconds), glide(pitch, pitch * 0.7), 2.5), swell(0.06, 4))


def _rumble(rng: Random, cutoff: float) -> Signal:
    return smoothed(smoothed(noise(rng, _SECONDS), cutoff), cutoff * 1.5)


def _chirp(seconds: float, start: float, end: float) -> Signal:
    return shaped(tone(seconds, glide(start, end), (1, 0.1)), swell(0.3, 1.5))


def _bell(seconds: float, pitch: float) -> Signal:
    return mix((0, 1, ring(seconds, pitch)), (0, 0.3, ring(seconds / 2, pitch * 2.76)))


def rails(rng: Random) -> Signal:
    """Wheels over the joints, in a rhythm that fits the loop, and a whistle far ahead."""
    clacks = [
        (1.25 * bar + at, level * between(rng, 0.85, 1), smoothed(_knock(rng, 0.14, pitch), 900))
        for bar in range(9)
        for at, level, pitch in ((0, 0.7, 260), (0.14, 0.9, 200), (0.46, 0.5, 240), (0.6, 0.7, 180))
    ]
    whistle = [(5.2, 0.04, _chirp(1.8, pitch, pitch * 0.98)) for pitch in (392, 466, 587)]
    rush = band(noise(rng, _SECONDS), lambda _: 700, 0.6)
    return mix((0, 0.6, _rumble(rng, 130)), (0, 0.08, rush), *clacks, *whistle)


def hearth(rng: Random) -> Signal:
    """A log fire, rain on the window, and two glasses that meet."""
    rain = smoothed(band(noise(rng, _SECONDS), lambda _: 2400, 0.5), 3000)
    crackles = [
        (
            between(rng, 0, 10.9),
            between(rng, 0.35, 0.9) ** 3,
            _knock(rng, between(rng, 0.006, 0.03), between(rng, 900, 3200)),
        )
        for _ in range(110)
    ]
    glasses = [(at, 0.1, in_a_room(_bell(0.4, pitch))) for at, pitch in ((6.3, 1900), (6.32, 2230))]
    return mix((0, 0.6, _rumble(rng, 170)), (0, 0.14, rain), *crackles, *glasses)


def lake(rng: Random) -> Signal:
    """Water under the jetty, birch leaves, a warbler and a distant cuckoo."""

    def lap() -> Signal:
        water = band(noise(rng, between(rng, 0.5, 0.9)), glide(300, between(rng, 500, 900)), 2.5)
        return shaped(smoothed(water, 1200), swell(0.35))

    leaves = band(noise(rng, _SECONDS), lambda _: 2800, 0.7)
    laps = [(0.7 * n + between(rng, 0, 0.4), between(rng, 0.35, 0.9), lap()) for n in range(15)]
    song = [(2.2 + 0.15 * n, 0.12, _chirp(0.09, 3600 - 110 * n, 3000 - 90 * n)) for n in range(9)]
    cuckoo = [
        (start + at, 0.13, in_a_room(_chirp(0.24, pitch, pitch * 0.98)))
        for start in (6.4, 7.6)
        for at, pitch in ((0, 690), (0.34, 560))
    ]
    return mix((0, 0.3, _rumble(rng, 260)), (0, 0.06, leaves), *laps, *song, *cuckoo)


def rooftop(rng: Random) -> Signal:
    """The city far below, a dove, swifts, and chimes in the warm air."""
    city = band(_rumble(rng, 900), lambda at: 420 + 90 * math.sin(at * 14), 0.8)
    dove = [
        (1.6 + at, 0.26, in_a_room(_chirp(seconds, 500, 440)))
        for at, seconds in ((0, 0.22), (0.3, 0.5), (0.95, 0.25))
    ]
    swifts = [(8.3 + at, 0.06, _chirp(0.2, 4300, 3700)) for at in (0, 0.27, 0.46)]
    chimes = [
        (4.3 + 0.4 * n + between(rng, 0, 0.25), between(rng, 0.12, 0.26), _bell(2, pitch))
        for n, pitch in enumerate((1175, 880, 1319, 988, 1480, 1175))
    ]
    return mix((0, 0.55, city), *dove, *swifts, *chimes)


def wind(rng: Random) -> Signal:
    """Gusts over the ridge, flags that flap in them, and a singing bowl."""

    def gust(at: float) -> float:
        turn = math.tau * at * _SECONDS / (_SECONDS - _OVERLAP)
        return 0.6 - 0.25 * math.cos(2 * turn) + 0.15 * math.sin(3 * turn)

    air = shaped(band(_rumble(rng, 1100), lambda at: 220 + 480 * gust(at), 2.2), gust)
    flaps = [
        (
            start + 0.11 * n + between(rng, 0, 0.04),
            0.2 * swell(0.4, 1)(n / 14),
            _knock(rng, 0.07, between(rng, 600, 1000)),
        )
        for start in (1.8, 6.9)
        for n in range(1, 14)
    ]
    bowl = [(4.2, 0.07, _bell(5, pitch)) for pitch in (330, 332)]
    return mix((0, 1, air), (0, 0.3, _rumble(rng, 150)), *flaps, *bowl)


def looped(signal: Signal, peak: float) -> list[int]:
    """The last second is faded over the first."""
    seam, end = samples(_OVERLAP), samples(_SECONDS - _OVERLAP)
    turns = [math.pi / 2 * n / seam for n in range(seam)]
    joined = [math.sin(t) * signal[n] + math.cos(t) * signal[end + n] for n, t in enumerate(turns)]
    joined += signal[seam:end]
    gain = peak * 32767 / max(map(abs, joined))
    return [round(value * gain) for value in joined]


AMBIENCES = {
    waves: 0.3,
    kitchen: 0.16,
    office: 0.18,
    rails: 0.22,
    hearth: 0.2,
    lake: 0.18,
    rooftop: 0.15,
    wind: 0.22,
}
"""With their peaks."""
