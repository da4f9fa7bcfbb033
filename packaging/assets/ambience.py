"""Each place's own quiet sound. make_sounds.py writes them to assets/ambience.

It is a single event coming round again that gives a loop away, so events come at irregular times
and vary in pitch, length and level.
"""

from collections.abc import Callable

import numpy as np
from loop import MOMENTS, SECONDS, Loop, around, below
from synth import (
    Signal,
    band,
    glide,
    in_a_room,
    mix,
    noise,
    ring,
    shaped,
    smoothed,
    swell,
    tone,
)


def _knock(loop: Loop, seconds: float, pitch: float) -> Signal:
    return shaped(band(noise(loop.rng, seconds), glide(pitch, pitch * 0.7), 2.5), swell(0.06, 4))


def _chirp(seconds: float, start: float, end: float) -> Signal:
    return shaped(tone(seconds, glide(start, end), (1, 0.1)), swell(0.3, 1.5))


def _bell(seconds: float, pitch: float) -> Signal:
    return mix((0, 1, ring(seconds, pitch)), (0, 0.3, ring(seconds / 2, pitch * 2.76)))


def _surge(start: float, seconds: float, peak: float) -> np.ndarray:
    """A level for each of MOMENTS that rises to 1, this far through its time, and dies away."""
    times = start + seconds * np.array([0, peak, 1])
    return sum(np.interp(MOMENTS, times + lap, (0, 1, 0)) for lap in (-SECONDS, 0, SECONDS)) ** 2


def waves(loop: Loop) -> None:
    """The sea, and waves that roll in and foam."""
    roll, foam = np.zeros_like(MOMENTS), np.zeros_like(MOMENTS)
    for at in loop.now_and_then(4, 7.5):
        seconds, size = loop.between(6, 8.5), loop.between(0.55, 1)
        roll += size * _surge(at, seconds, 0.4)
        foam += size * loop.between(0.6, 1) * _surge(at + 0.3 * seconds, 0.7 * seconds, 0.2)
    loop.add_noise(below(220, 300), loop.drift(0.3, 0.4, 9))
    loop.add_noise(below(420, 700), roll)
    loop.add_noise(around(2200, 0.6), 0.3 * foam)


def kitchen(loop: Loop) -> None:
    """A fridge, a pan on the simmer, and a tap that drips."""

    def drop(low: float, high: float) -> Signal:
        pitch = loop.between(low, high)
        return shaped(tone(0.045, glide(pitch, pitch * 1.6)), swell(0.1, 3))

    hum = tone(0.01, lambda _: 100, (1, 0.5, 0.15, 0.1))
    loop.add(0, 0.22, np.tile(np.float32(hum), 100 * SECONDS))
    loop.add_noise(around(900, 0.7), loop.drift(0.18, 0.28, 3))
    bubble, drip = (
        loop.takes(24, lambda: drop(350, 800)),
        loop.takes(6, lambda: in_a_room(drop(950, 1150))),
    )
    for at in loop.now_and_then(0.01, 0.25):
        loop.add(at, loop.between(0.1, 0.3), bubble())
    for at in loop.now_and_then(3, 9):
        loop.add(at, loop.between(0.4, 0.6), drip())


def office(loop: Loop) -> None:
    """The air conditioning, the clock, and someone typing through their lunch."""
    loop.add_noise(below(300, 900), loop.drift(0.62, 0.7, 12))
    for second in range(SECONDS):
        loop.add(second, 0.16, ring(0.03, 1300 if second % 2 else 1500))
    key = loop.takes(16, lambda: _knock(loop, 0.03, loop.between(1100, 1900)))
    for at in loop.now_and_then(3, 10):
        for letter in range(round(loop.between(3, 20))):
            loop.add(at + 0.13 * letter + loop.between(0, 0.06), loop.between(0.2, 0.5), key())


def rails(loop: Loop) -> None:
    """Wheels over the joints, at a pace that slowly changes, and a whistle far ahead."""
    loop.add_noise(below(130, 195), loop.drift(0.5, 0.65, 6))
    loop.add_noise(around(700, 0.6), loop.drift(0.05, 0.11, 10))
    rails_passed = np.arange(96) / 96
    joints = SECONDS * rails_passed + 0.8 * np.sin(4 * np.pi * rails_passed)
    for delay, level, pitch in ((0, 0.7, 260), (0.14, 0.9, 200), (0.46, 0.5, 240), (0.6, 0.7, 180)):
        clack = loop.takes(4, lambda pitch=pitch: smoothed(_knock(loop, 0.14, pitch), 900))
        for at in joints:
            loop.add(at + delay, level * loop.between(0.75, 1), clack())
    for at in loop.now_and_then(45, 70):
        seconds, level = loop.between(0.9, 1.8), loop.between(0.02, 0.04)
        for pitch in (392, 466, 587):
            loop.add(at, level, _chirp(seconds, pitch, pitch * 0.98))


def hearth(loop: Loop) -> None:
    """A log fire, rain on the window, and glasses that meet."""
    loop.add_noise(below(170, 255), loop.drift(0.45, 0.65, 4))
    loop.add_noise(around(2400, 0.5) * below(3000), loop.drift(0.08, 0.17, 11))
    crackle = loop.takes(
        40, lambda: _knock(loop, loop.between(0.006, 0.03), loop.between(900, 3200))
    )
    for at in loop.now_and_then(0.005, 0.22):
        loop.add(at, loop.between(0.35, 0.9) ** 3, crackle())
    for at in loop.now_and_then(20, 45):
        for delay in (0, 0.02):
            loop.add(at + delay, loop.between(0.05, 0.1), _bell(0.4, loop.between(1700, 2400)))


def lake(loop: Loop) -> None:
    """Water under the jetty, birch leaves, a warbler and a distant cuckoo."""

    def water() -> Signal:
        rising = glide(300, loop.between(500, 900))
        lapping = band(noise(loop.rng, loop.between(0.5, 0.9)), rising, 2.5)
        return shaped(smoothed(lapping, 1200), swell(0.35))

    loop.add_noise(below(260, 390), 0.3)
    loop.add_noise(around(2800, 0.7), loop.drift(0.02, 0.09, 7))
    lap = loop.takes(8, water)
    for at in loop.now_and_then(0.4, 1.1):
        loop.add(at, loop.between(0.35, 0.9), lap())
    for at in loop.now_and_then(12, 30):
        top, level = loop.between(3300, 3900), loop.between(0.05, 0.12)
        for note in range(round(loop.between(5, 11))):
            pitch = top - 110 * note
            loop.add(at + 0.15 * note, level, _chirp(0.09, pitch, pitch * 0.83))
    cuck, oo = (in_a_room(_chirp(0.24, pitch, pitch * 0.98)) for pitch in (690, 560))
    for at in loop.now_and_then(35, 60):
        level = loop.between(0.07, 0.13)
        for call in range(round(loop.between(2, 5))):
            loop.add(at + 1.2 * call, level, cuck)
            loop.add(at + 1.2 * call + 0.34, level, oo)


def rooftop(loop: Loop) -> None:
    """The city far below, a dove, swifts, and chimes in the warm air."""
    for centre in (340, 510):
        loop.add_noise(below(900, 1350) * around(centre, 0.8), loop.drift(0.28, 0.46, 5))
    for at in loop.now_and_then(22, 45):
        pitch, level = loop.between(470, 530), loop.between(0.14, 0.26)
        for delay, seconds in ((0, 0.22), (0.3, 0.5), (0.95, 0.25)):
            loop.add(at + delay, level, in_a_room(_chirp(seconds, pitch, pitch * 0.88)))
    swift = loop.takes(4, lambda: _chirp(0.2, loop.between(4000, 4600), 3700))
    for at in loop.now_and_then(15, 35):
        for cry in range(round(loop.between(2, 5))):
            loop.add(at + 0.24 * cry + loop.between(0, 0.08), loop.between(0.03, 0.06), swift())
    chimes = [_bell(2, pitch) for pitch in (880, 988, 1175, 1319, 1480)]
    for at in loop.now_and_then(9, 24):
        for stroke in range(round(loop.between(2, 8))):
            chime = chimes[int(loop.between(0, len(chimes)))]
            loop.add(at + 0.4 * stroke + loop.between(0, 0.3), loop.between(0.1, 0.26), chime)


def wind(loop: Loop) -> None:
    """Gusts over the ridge, flags that flap in them, and a singing bowl."""
    gust = loop.drift(0.2, 0.6, 3)
    flap = loop.takes(10, lambda: _knock(loop, 0.07, loop.between(600, 1000)))
    for at in loop.now_and_then(6, 16):
        flaps = round(loop.between(9, 22))
        gust += loop.between(0.2, 0.45) * _surge(at - 2, 6, 0.45)
        for count in range(1, flaps):
            level = 0.2 * swell(0.4, 1)(count / flaps)
            loop.add(at + 0.11 * count + loop.between(0, 0.04), level, flap())
    # A stronger gust whistles higher, so each band of noise is loudest at one strength of wind.
    for strength in (0.2, 0.6, 1):
        share = np.sqrt(np.maximum(0, 1 - np.abs(gust - strength) / 0.4))
        loop.add_noise(below(1100, 1650) * around(220 + 480 * strength, 2.2), gust * share)
    loop.add_noise(below(150, 225), 0.3)
    for at in loop.now_and_then(40, 65):
        level = loop.between(0.04, 0.07)
        for pitch in (330, 332):
            loop.add(at, level, _bell(5, pitch))


AMBIENCES: dict[str, tuple[Callable[[Loop], None], float]] = {
    "waves": (waves, -26.5),
    "kitchen": (kitchen, -30),
    "office": (office, -29),
    "rails": (rails, -29),
    "hearth": (hearth, -30.5),
    "lake": (lake, -32),
    "rooftop": (rooftop, -29.5),
    "wind": (wind, -28.5),
}
"""Each name's recipe, and its average loudness in decibels below full scale."""


def loop_of(name: str) -> Signal:
    """The samples of a place's sound, from -1 to 1."""
    fill, decibels = AMBIENCES[name]
    fill(loop := Loop(name))
    return loop.samples * (10 ** (decibels / 20) / loop.samples.std())
