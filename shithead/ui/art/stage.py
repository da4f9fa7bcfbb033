"""How a place's picture lies in a window: where the table's far edge and its middle are."""

from pygame import FRect

from ..toolkit.theme import MIN_HEIGHT, MIN_WIDTH, Point
from .figures import Sitting

SCENE = (2000, 1300)
"""Every place is drawn in this box, with the table's edge along `M0 670 Q1000 -10 2000 670`."""
_APEX, _CURVE = 330, 0.00034

_WIDEST, _TALLEST = 1640, 1000


class Stage:
    def __init__(self, size: Point) -> None:
        self.area = area = FRect(0, 0, min(size[0], _WIDEST), min(size[1], _TALLEST))
        """The part of the window that is played in."""
        area.center = (size[0] / 2, size[1] / 2)
        self.spare = area.height - MIN_HEIGHT
        self.apex = area.top + 190 + self.spare * 0.4
        self.mat = FRect(0, 0, min(790, 720 + (area.width - MIN_WIDTH) * 0.45), 182)
        self.mat.center = area.centerx, self.apex + 252 + self.spare * 0.2
        below = (size[1] - self.apex) / (SCENE[1] - _APEX)
        self.zoom = max(1.0, size[0] / SCENE[0], self.apex / _APEX, below)
        self.corner: Point = area.centerx - self.zoom * SCENE[0] / 2, self.apex - self.zoom * _APEX

    def edge(self, x: float) -> float:
        return self.apex + _CURVE / self.zoom * (x - self.area.centerx) ** 2

    def slope(self, x: float) -> float:
        return 2 * _CURVE / self.zoom * (x - self.area.centerx)

    def chair_at(self, x: float, scale: float) -> Sitting:
        return Sitting(x, self.edge(x), round(self.slope(x), 2), scale)
