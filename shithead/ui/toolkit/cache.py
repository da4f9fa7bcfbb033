"""A store of surfaces that cannot outgrow its limit."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    """Forgets the least recently used first. `limit` is in pixels."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.pixels = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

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
        while self.pixels > self.limit and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self.pixels = 0
