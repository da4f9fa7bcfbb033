"""Large pictures that are slow to draw, and so are never all drawn in one frame.

Those of a screen that has yet to fade in are painted on a thread. After a resize the old ones
stand in, and give way a few at a time.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface, transform

from .allowance import Allowance
from .theme import Size

_MOST_KEPT = 110
_NEAR_ENOUGH = 0.06
"""A picture this close to the right size stands in without being stretched."""


class Drafts:
    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._kept: dict[Hashable, tuple[object, Surface]] = {}
        self._painter = ThreadPoolExecutor(1, "drafts")
        self._painting: dict[Hashable, tuple[object, Future[Surface]]] = {}
        self._unseen = False

    def begin_frame(self, *, unseen: bool) -> None:
        """In an `unseen` frame nothing new shows yet, so a picture may be left out of it."""
        self._unseen = unseen
        for name, (drawn, painting) in list(self._painting.items()):
            if painting.done() or not unseen:
                del self._painting[name]
                self._keep(name, drawn, painting.result())

    def get(self, name: Hashable, look: object, size: Size, make: Callable[[], Surface]) -> Surface:
        """`name` says what is pictured, and `look` says exactly how it is drawn."""
        wanted = look, size
        drawn, picture = self._kept.get(name, (None, None))
        if drawn != wanted and self._unseen:
            if name not in self._painting:
                self._painting[name] = wanted, self._painter.submit(make)
            self._allowance.owing += 1
            return Surface((0, 0))
        if picture is None or (drawn != wanted and not self._allowance.put_off()):
            drawn, picture = wanted, self._allowance.spend_on(make)
        elif drawn != wanted and abs(picture.width / max(1, size[0]) - 1) > _NEAR_ENOUGH:
            drawn, picture = None, transform.scale(picture, size)
        self._keep(name, drawn, picture)
        return picture

    def close(self) -> None:
        self._painter.shutdown(cancel_futures=True)

    def _keep(self, name: Hashable, drawn: object, picture: Surface) -> None:
        """The picture that was used longest ago is forgotten first."""
        self._kept.pop(name, None)
        self._kept[name] = drawn, picture
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
