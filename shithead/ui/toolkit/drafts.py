"""Pictures that are slow to draw. After a resize the old ones stand in, and give way in turn."""

from collections.abc import Callable, Hashable

from pygame import Surface, transform

_A_FRAME = 2
_MOST_KEPT = 110
_NEAR_ENOUGH = 0.06


class Drafts:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Surface]] = {}
        self._left, self._resized = 0, False
        self.owing = 0
        """How many stood in during this frame."""

    def hold_back(self) -> None:
        """The coming frame has work enough."""
        self._resized = True

    def begin_frame(self) -> None:
        self._left, self._resized, self.owing = 0 if self._resized else _A_FRAME, False, 0

    def get(
        self, name: Hashable, look: object, size: tuple[int, int], make: Callable[[], Surface]
    ) -> Surface:
        """`name` says what it is a picture of, and `look` how exactly."""
        drawn, picture = self._kept.pop(name, (None, None))
        if picture is None or (drawn != (look, size) and self._left > 0):
            self._left -= picture is not None
            drawn, picture = (look, size), make()
        elif drawn != (look, size):
            self.owing += 1
            if abs(picture.width / max(1, size[0]) - 1) > _NEAR_ENOUGH:
                drawn, picture = None, transform.scale(picture, size)
        self._kept[name] = drawn, picture
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return picture
