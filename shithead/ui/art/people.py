"""The players' faces, and the crown."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from pygame import FRect

from shithead.match import Player
from shithead.storage.internal import Settings
from shithead.text import in_family_mode

from ..toolkit import Canvas, shapes, theme
from ..toolkit.theme import Colour

SEAT_COLOURS: tuple[Colour, ...] = (
    (172, 190, 240),
    (244, 165, 143),
    (156, 203, 240),
    (210, 183, 242),
    (245, 211, 122),
    (159, 220, 192),
    (143, 213, 224),
    (243, 179, 205),
)
CAST = ("Mira", "Otto", "Juno", "Baz", "Priya", "Finn", "Zola")
ANIMALS = ("fox", "panda", "cat", "frog", "bear", "rabbit", "pig", "koala")
"""People choose one of these, and so are never mistaken for an opponent."""


class Mood(Enum):
    CALM = "calm"
    GLAD = "glad"
    GLUM = "glum"


class Portrait(NamedTuple):
    face: str
    ground: theme.Colour

    def draw(
        self, canvas: Canvas, centre: theme.Point, size: float, mood: Mood = Mood.CALM
    ) -> None:
        body = shapes(f"faces/{self.face}", self.ground) + shapes(f"faces/mood-{mood.value}")
        canvas.vector(body, (100, 100), FRect(0, 0, size, size).move_to(center=centre))


def portraits_of(players: Sequence[Player], settings: Settings) -> list[Portrait]:
    def face(player: Player, seat: int) -> str:
        if player.bot is None:
            return animal_of(seat, settings)
        return (player.name if player.name in CAST else CAST[(seat - 1) % len(CAST)]).lower()

    return [Portrait(face(each, seat), SEAT_COLOURS[seat]) for seat, each in enumerate(players)]


def animal_of(seat: int, settings: Settings) -> str:
    chosen = settings.faces.get(seat)
    return chosen if chosen in ANIMALS else ANIMALS[seat]


def crown_shapes() -> str:
    return shapes("faces/crown-polite" if in_family_mode() else "faces/crown")


def draw_crown(canvas: Canvas, head: theme.Point, head_size: float, raised: float = 0) -> None:
    """The shithead's crown, askew on a portrait, or `raised` above it."""
    size = head_size * 0.95
    centre = (head[0] - head_size * 0.13, head[1] - head_size * 0.56 - raised)
    body = f'<g transform="translate(10 20) rotate(-14 50 40)">{crown_shapes()}</g>'
    canvas.vector(body, (120, 120), FRect(0, 0, size, size).move_to(center=centre))
