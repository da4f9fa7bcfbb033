"""The opponents' faces, and the crown."""

from enum import Enum

from pygame import FRect

from .. import _theme as theme
from .._canvas import Canvas
from .svg import shapes

CAST = ("Mira", "Otto", "Juno", "Baz", "Priya", "Finn", "Zola")


class Mood(Enum):
    CALM = "calm"
    GLAD = "glad"
    GLUM = "glum"


def draw_portrait(
    canvas: Canvas,
    centre: theme.Point,
    size: float,
    name: str,
    *,
    seat: int,
    bot: bool,
    mood: Mood = Mood.CALM,
) -> None:
    """Every person has the same plain face, on their seat's colour."""
    who = "person" if not bot else name if name in CAST else CAST[(seat - 1) % len(CAST)]
    body = shapes(f"faces/{who.lower()}", theme.SEAT_COLOURS[seat])
    rect = FRect(0, 0, size, size).move_to(center=centre)
    canvas.vector(body + shapes(f"faces/mood-{mood.value}"), (100, 100), rect)


def draw_crown(canvas: Canvas, head: theme.Point, head_size: float, raised: float = 0) -> None:
    """The shithead's crown, askew on a portrait, or `raised` above it."""
    size = head_size * 0.95
    centre = (head[0] - head_size * 0.13, head[1] - head_size * 0.56 - raised)
    body = f'<g transform="translate(10 20) rotate(-14 50 40)">{shapes("faces/crown")}</g>'
    canvas.vector(body, (120, 120), FRect(0, 0, size, size).move_to(center=centre))
