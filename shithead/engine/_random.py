"""Random numbers that are the same on every machine and in every Python version.

The standard library does not promise that of `shuffle` or `choice`. This is SplitMix64.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

_T = TypeVar("_T")
_SPAN = 1 << 64
_MASK = _SPAN - 1


class Dice:
    """A seeded generator. Several numbers may be given, and each one changes the stream."""

    def __init__(self, seed: int, *more: int) -> None:
        self._state = seed & _MASK
        for part in more:
            self._state = self.bits() ^ (part & _MASK)

    def bits(self) -> int:
        """The next 64 random bits."""
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        """0 to `limit - 1`, each equally likely."""
        even = _SPAN - _SPAN % limit
        while (value := self.bits()) >= even:
            pass
        return value % limit

    def chance(self, probability: float) -> bool:
        return self.bits() < probability * _SPAN

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_T]) -> tuple[_T, ...]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return tuple(result)
