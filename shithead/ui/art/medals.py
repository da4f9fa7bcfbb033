"""The medal of each rank."""

from pygame import FRect

from ..toolkit import Canvas, shapes, theme


def draw_medal(
    canvas: Canvas, rank: str, centre: theme.Point, size: float, *, earned: bool = True
) -> None:
    rect = FRect(0, 0, size, size).move_to(center=centre)
    canvas.vector(shapes(f"rating/{rank}"), (100, 100), rect, 255 if earned else 120)
