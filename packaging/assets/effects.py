"""The short sounds of cards, tunes and buttons. make_sounds.py writes them to assets/sounds."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from synth import (
    Curve,
    Signal,
    band,
    between,
    glide,
    in_a_room,
    mastered,
    mix,
    noise,
    ring,
    shaped,
    smoothed,
    swell,
    tone,
)


def note(semitones_above_middle_c: float) -> float:
    return 440 * math.pow(2, (semitones_above_middle_c - 9) / 12)


def brush(rng: Random, seconds: float, centre: Curve, peak: float) -> Signal:
    """Card on card. The slow second noise is the grain that makes it paper and not steam."""
    hiss = smoothed(band(noise(rng, seconds), centre, 1.1), 5000)
    grain = mix((0, 0.6, smoothed(noise(rng, seconds), 140)))
    return shaped(hiss * (1 + grain), swell(peak))


def snap(rng: Random, centre: float, seconds: float = 0.022) -> Signal:
    """The edge of a card let go, or a spark."""
    burst = smoothed(band(noise(rng, seconds), glide(centre, centre * 0.7), 1.6), 6000)
    return shaped(burst, swell(0.08, 4))


def pat(rng: Random) -> Signal:
    """A card landing on felt."""
    body = band(noise(rng, 0.07), glide(between(rng, 420, 560), 240), 1.4)
    return mix((0, 1, shaped(body, swell(0.06, 4))), (0, 0.45, ring(0.06, between(rng, 150, 190))))


def mallet(pitch: float, seconds: float) -> Signal:
    """A wooden bar, whose overtones die long before its note does."""
    return mix(
        (0, 1, ring(seconds, pitch)),
        (0, 0.14, ring(seconds / 2, pitch * 2)),
        (0, 0.09, ring(seconds / 5, pitch * 3.98)),
    )


def horn(seconds: float, pitch: Curve, mute: Curve) -> Signal:
    """A toy trumpet. `mute` is the frequency that its plunger lets through."""
    buzz = tone(seconds, pitch, [1 / n**1.2 for n in range(1, 13)])
    voice = mix((0, 1, band(buzz, mute, 2)), (0, 0.5, smoothed(buzz, 600)))
    return shaped(voice, lambda at: min(1, at * seconds / 0.018, (1 - at) / 0.3))


def deal(rng: Random) -> Signal:
    centre = between(rng, 2300, 3300)
    return mix(
        (0, 0.6, snap(rng, centre)),
        (0.004, 0.6, brush(rng, between(rng, 0.07, 0.1), glide(centre, 1400), 0.25)),
        (between(rng, 0.04, 0.055), 0.6, pat(rng)),
    )


def slide(rng: Random) -> Signal:
    seconds = between(rng, 0.15, 0.2)
    return mix(
        (0, 0.6, brush(rng, seconds, glide(between(rng, 2000, 2900), 1000), 0.4)),
        (seconds * 0.5, 0.9, pat(rng)),
        (seconds * 0.5, 0.35, snap(rng, between(rng, 1500, 2100))),
    )


def slam(rng: Random) -> Signal:
    """Cards slapped down, and the table under them."""
    return mix(
        (0, 0.35, brush(rng, 0.05, glide(1200, 3000), 0.8)),
        (0.04, 1, snap(rng, between(rng, 1300, 1700), 0.04)),
        (0.04, 1, pat(rng)),
        (0.045, 0.9, ring(0.2, between(rng, 88, 104))),
    )


def flip(rng: Random) -> Signal:
    lands = between(rng, 0.075, 0.1)
    return mix(
        (0, 0.35, brush(rng, lands + 0.02, glide(900, between(rng, 2600, 3400)), 0.7)),
        (lands, 1, snap(rng, between(rng, 2000, 2900), 0.03)),
        (lands + 0.008, 0.5, pat(rng)),
    )


def pickup(rng: Random) -> Signal:
    seconds = between(rng, 0.42, 0.5)
    # The edges come faster and faster as the pile gathers; then it is knocked square.
    edges = [
        (
            seconds * 0.8 * math.pow((index + rng.random() / 2) / 11, 0.75),
            between(rng, 0.25, 0.55),
            snap(rng, between(rng, 1600, 3200)),
        )
        for index in range(1, 11)
    ]
    sweep = brush(rng, seconds, glide(900, between(rng, 2000, 2600)), 0.6)
    return mix((0, 0.65, sweep), *edges, (seconds * 0.88, 0.8, pat(rng)))


def haul(rng: Random) -> Signal:
    """A big pile dragged in, and dropped."""
    drag = brush(rng, 0.8, glide(420, 1100), 0.7)
    return mix(
        (0, 0.8, drag), (0.1, 0.7, pickup(rng)), (0.36, 0.7, pickup(rng)), (0.76, 1, ring(0.3, 74))
    )


def shuffle(rng: Random) -> Signal:
    riffle = [
        (0.1 + 0.014 * n, between(rng, 0.4, 0.8), snap(rng, 1800 + 45 * n)) for n in range(24)
    ]
    return mix((0, 0.4, brush(rng, 0.1, glide(1500, 2400), 0.5)), *riffle, (0.48, 0.9, pat(rng)))


def burn(rng: Random) -> Signal:
    def flare(at: float) -> float:
        return 220 + 1300 * swell(0.2, 2.5)(at)

    whoosh = shaped(smoothed(band(noise(rng, 1.0), flare, 0.9), 2600), swell(0.17, 2.2))
    roar = shaped(band(noise(rng, 1.05), glide(190, 110), 1.2), swell(0.14, 1.8))
    moments = [between(rng, 0.14, 1.05) for _ in range(34)]
    sparks = [
        (at, between(rng, 0.15, 0.6) * (1.2 - at), snap(rng, between(rng, 1500, 4800), 0.009))
        for at in moments
    ]
    return mix((0, 1, whoosh), (0, 0.55, roar), *sparks)


def reverse(rng: Random) -> Signal:
    def swish(start: float, end: float) -> Signal:
        return shaped(smoothed(band(noise(rng, 0.24), glide(start, end), 3.5), 3000), swell(0.55))

    return mix((0, 0.8, swish(500, 2200)), (0.16, 1, swish(2200, 450)))


def turn(_: Random) -> Signal:
    return in_a_room(mix((0, 0.75, mallet(note(7), 0.4)), (0.11, 1, mallet(note(12), 0.6))))


def out(_: Random) -> Signal:
    run = [(0.07 * n, 0.65, mallet(note(step), 0.3)) for n, step in enumerate((7, 12, 16, 19))]
    chord = [
        (0.33 + 0.012 * n, 0.5, mallet(note(step), 0.7)) for n, step in enumerate((12, 16, 24))
    ]
    return in_a_room(mix(*run, *chord))


def crown(_: Random) -> Signal:
    """A proud call that reaches for its top note and deflates."""

    def toot(step: int, seconds: float) -> Signal:
        return horn(seconds, lambda _: note(step), glide(900, 1500))

    def sagging(at: float) -> float:
        return note(6 - 5 * at**2 + 0.6 * at * math.sin(math.tau * 5 * at))

    def wah(at: float) -> float:
        return (1000 - 450 * math.cos(math.tau * 3 * at)) * (1 - 0.4 * at)

    calls = [(0, -5, 0.1), (0.12, -5, 0.1), (0.24, -5, 0.1), (0.36, 0, 0.22), (0.6, 4, 0.22)]
    return in_a_room(
        mix(
            *((start, 0.85, toot(step, seconds)) for start, step, seconds in calls),
            (0.85, 1, horn(0.75, sagging, wah)),
            (1.6, 0.7, mallet(note(-12), 0.2)),
        )
    )


def yes(_: Random) -> Signal:
    return in_a_room(mix((0, 0.7, mallet(note(16), 0.18)), (0.07, 1, mallet(note(21), 0.36))))


def no(_: Random) -> Signal:
    def hum(start: float, end: float, seconds: float) -> Signal:
        voice = tone(seconds, glide(note(start), note(end)), (1, 0.5, 0.22, 0.08))
        return shaped(voice, swell(0.1, 1.4))

    return mix((0, 0.85, hum(-1, -1.4, 0.11)), (0.11, 1, hum(-5, -6, 0.2)))


def click(rng: Random) -> Signal:
    return mix((0, 1, ring(0.04, between(rng, 820, 900))), (0, 0.4, snap(rng, 2200, 0.012)))


class Recipe(NamedTuple):
    make: Callable[[Random], Signal]
    variants: int
    peak: float
    """What is heard most often is quietest, and a few sounds at once still leave headroom."""


RECIPES = (
    Recipe(deal, 4, 0.24),
    Recipe(slide, 4, 0.36),
    Recipe(flip, 3, 0.38),
    Recipe(pickup, 3, 0.38),
    Recipe(burn, 2, 0.5),
    Recipe(reverse, 2, 0.28),
    Recipe(turn, 1, 0.17),
    Recipe(out, 1, 0.3),
    Recipe(crown, 1, 0.28),
    Recipe(yes, 1, 0.22),
    Recipe(no, 1, 0.2),
    Recipe(click, 2, 0.13),
    Recipe(slam, 2, 0.55),
    Recipe(haul, 1, 0.5),
    Recipe(shuffle, 1, 0.3),
)


def all_effects() -> Iterator[tuple[str, Signal]]:
    """Each variant's name, and its 16-bit samples."""
    for make, variants, peak in RECIPES:
        for variant in range(1, variants + 1):
            name = f"{make.__name__}-{variant}"
            yield name, mastered(make(Random(name)), peak)
