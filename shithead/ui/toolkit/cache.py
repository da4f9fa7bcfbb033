"""A store of surfaces whose size is limited."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_SPARED_FROM = object()
"""This key holds a place in the order of use. Nothing after it is forgotten."""


class SurfaceCache:
    """The least recently used surface is forgotten first. `limit` is in pixels."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.pixels = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def spare_from_now(self) -> None:
        """Keep all that is used from now until the next call, even if it passes the limit.

        Otherwise a screen that needs more than the limit would be made anew in every frame.
        """
        self._surfaces.setdefault(_SPARED_FROM, Surface((0, 0)))
        self._surfaces.move_to_end(_SPARED_FROM)

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.find(key)
        return self.put(key, make()) if surface is None else surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        if (replaced := self._surfaces.pop(key, None)) is not None:
            self.pixels -= replaced.width * replaced.height
        self._surfaces[key] = surface
        self.pixels += surface.width * surface.height
        while self.pixels > self.limit and next(iter(self._surfaces)) not in (key, _SPARED_FROM):
            _, oldest = self._surfaces.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self.pixels = 0
