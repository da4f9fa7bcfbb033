"""Spreads the making of new pictures over several frames, so that no frame is late."""

from collections.abc import Callable

from pygame import Surface


class Allowance:
    """Once a frame has made its share of pictures, it leaves whatever can wait to the next."""

    def __init__(self) -> None:
        self._left, self._frames_behind, self._held_back = 0, 0, False
        self.owing = 0
        """How many things this frame has put off. While there are any, another frame is drawn."""

    def hold_back(self) -> None:
        """The coming frame has work enough, so it is to put off all that can wait."""
        self._held_back = True

    def begin_frame(self, pictures: int) -> None:
        """The share grows by one for each frame that was behind, so that nothing waits for long."""
        self._frames_behind = self._frames_behind + 1 if self.owing and not self._held_back else 0
        self._left = 0 if self._held_back else pictures + self._frames_behind
        self._held_back, self.owing = False, 0

    def put_off(self) -> bool:
        """Return whether something that can wait must do so. If it must, it is counted as owed."""
        if self._left > 0:
            return False
        self.owing += 1
        return True

    def spend_on(self, make: Callable[[], Surface]) -> Surface:
        self._left -= 1
        return make()
