"""Decides when each frame begins: evenly, at the display's own rate, and seldom while at rest."""

import time
from collections.abc import Callable

_USUAL_RATE = 60
_ROUNDED_DOWN = (59, 119, 143, 239)
"""Windows reports these rates for displays that run at 59.94 Hz and its like."""
_RESTING_STEP, _ASLEEP_STEP = 1 / 30, 1 / 10
"""Seconds between frames in which nothing happens. Timers and the bots' answers need some."""
_ASLEEP_AFTER = 3.0
_BLINK_FRAMES = 2
"""A face's blink keeps this many frames in a row busy. It takes more to wake a sleeping game."""
_LONGEST_STEP = 0.12
"""No frame lets more seconds pass, so that after a stall play picks up where it was."""


def period_of(rate: int) -> float:
    """Seconds from one refresh to the next. SDL gives a rate of 0 where it cannot tell."""
    return 1.001 / (rate + 1) if rate in _ROUNDED_DOWN else 1 / (rate or _USUAL_RATE)


class Pacer:
    """Frames begin on a beat that never drifts, so oversleeping once does not slow the rate.

    `pygame.Clock` counts in whole milliseconds, which turns 60 frames a second into 62.5.
    """

    def __init__(
        self,
        has_input: Callable[[], bool],
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._has_input, self._clock, self._sleep = has_input, clock, sleep
        self._beat = self._last_awake = clock()
        self._busy_frames = 0

    def wait(self, period: float, *, busy: bool) -> float:
        """Sleep until the next frame is due. Returns the seconds that it should let pass."""
        began = self._beat
        asleep = began - self._last_awake > _ASLEEP_AFTER
        self._busy_frames = self._busy_frames + 1 if busy else 0
        if self._busy_frames > (_BLINK_FRAMES if asleep else 0):
            self._last_awake = began
        self._await_beat(period)
        rest = 0 if busy else _ASLEEP_STEP if asleep else _RESTING_STEP
        # Looking at every beat costs far less than `pygame.event.wait`, which polls at 1 kHz.
        while self._beat - began < rest - period / 2 and not self._has_input():
            self._await_beat(period)
        if asleep and self._has_input():
            # Whatever the input sets moving must not begin with a jump across the time slept.
            self._last_awake = self._beat
            return period
        return min(self._beat - began, _LONGEST_STEP)

    def _await_beat(self, period: float) -> None:
        """A late frame is followed at once, and the beats that it overran are skipped."""
        self._beat += period
        if (early := self._beat - self._clock()) > 0:
            self._sleep(early)
        else:
            self._beat += -early // period * period
