"""Where the window goes on the desktop, in points."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from .sdl import MAXIMISED

SMALLEST = (960, 600)
"""The window is never smaller than this, unless the display is."""
_TITLE_BAR = 38
_SETTLING = 0.5
"""A window may grow for this many seconds before the system says that it is maximised."""


class Placement(NamedTuple):
    """The size and position are those that it has when it is not maximised."""

    size: tuple[int, int] | None = None
    position: tuple[int, int] | None = None
    maximised: bool = False


def least_size(areas: Sequence[Rect]) -> tuple[int, int]:
    rooms = [Rect((0, 0), SMALLEST), *map(_room, areas)]
    return min(room.width for room in rooms), min(room.height for room in rooms)


def fitted(wanted: Placement, areas: Sequence[Rect]) -> Rect:
    """Put the window wholly on the display that would show most of it, or else on the first."""
    old = Rect(wanted.position, wanted.size or SMALLEST) if wanted.position else Rect()
    area = max(areas, key=lambda each: math.prod(each.clip(old).size))
    room, least, height = _room(area), least_size([area]), round(area.height * 0.8)
    size = wanted.size or (min(round(area.width * 0.9), round(height * 1.65)), height)
    rect = Rect(old.topleft, [min(max(size[n], least[n]), room.size[n]) for n in (0, 1)])
    return rect.clamp(room) if area.colliderect(old) else rect.move_to(center=room.center)


def _room(area: Rect) -> Rect:
    return Rect(area.x, area.y + _TITLE_BAR, max(1, area.w), max(1, area.h - _TITLE_BAR))


class PlacementWatch:
    """Follows the window, and knows the placement that it should come back in."""

    def __init__(self, placement: Placement) -> None:
        self.placement = self._settled = placement
        self._changed_at = -math.inf

    def see(self, rect: Rect, state: int, now: float) -> None:
        if now - self._changed_at > _SETTLING:
            self._settled = self.placement
        if state:
            # Minimised or full screen, it goes back to whichever it was before.
            maximised = state == MAXIMISED or self._settled.maximised
            self.placement = self._settled = self._settled._replace(maximised=maximised)
        elif (seen := Placement(rect.size, rect.topleft)) != self.placement:
            self.placement, self._changed_at = seen, now
