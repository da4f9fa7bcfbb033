"""The players' faces, and the crown."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from pygame import FRect

from shithead._assets import asset_text
from shithead.ai import regulars
from shithead.match import Player
from shithead.storage import Settings
from shithead.text import in_family_mode

from ..toolkit import Canvas, shapes, svg, theme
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
    BLINKING = "blinking"
    THINKING = "thinking"
    GLAD = "glad"
    GLOATING = "gloating"
    GLUM = "glum"
    WINCING = "wincing"
    SHOCKED = "shocked"
    RELAXED = "relaxed"


@cache
def parts_of(face: str) -> dict[str, str]:
    """Return the `data-` colours of a face's file, and the shapes in each of its groups."""
    text = asset_text(f"faces/{face}.svg")
    groups = re.findall(r'<g id="(\w+)">(.*?)\n  </g>', text, re.DOTALL)
    return dict(re.findall(r'data-(\w+)="(.*?)"', text) + groups)


@cache
def part_of(face: str, name: str) -> str:
    """Return a person's own version of a part, or else the common body's in their colours."""
    own = parts_of(face)
    part = own.get(name) or parts_of("body").get(name, "")
    return svg.filled(part, skin=own["skin"], shirt=own["shirt"])


class Portrait(NamedTuple):
    face: str
    ground: theme.Colour

    def draw(
        self,
        canvas: Canvas,
        centre: theme.Point,
        size: float,
        mood: Mood = Mood.CALM,
        alpha: int = 255,
    ) -> None:
        body = f'<circle cx="50" cy="50" r="50" fill="{theme.hex_of(self.ground)}"/>'
        body += "".join(
            part_of(self.face, name) for name in ("behind", "bust", "neck", "face", "hair")
        )
        rect = FRect(0, 0, size, size).move_to(center=centre)
        canvas.vector(body + self.features(mood), (100, 100), rect, alpha)

    def features(self, mood: Mood, look: int = 0) -> str:
        """The eyes and mouth, and whatever is worn over them."""
        own = parts_of(self.face)
        values = {"brow": own["brow"], "lid": own.get("lid", own["skin"]), "look": str(1.6 * look)}
        return svg.filled(parts_of("moods")[mood.value], **values) + own.get("over", "")


def portraits_of(players: Sequence[Player], settings: Settings) -> list[Portrait]:
    def face(player: Player, seat: int) -> str:
        if player.bot is None:
            return animal_of(seat if sum(each.bot is None for each in players) > 1 else 0, settings)
        if player.bot in regulars():
            return player.bot
        return (player.name if player.name in CAST else CAST[(seat - 1) % len(CAST)]).lower()

    return [Portrait(face(each, seat), SEAT_COLOURS[seat]) for seat, each in enumerate(players)]


def animal_of(seat: int, settings: Settings) -> str:
    chosen = settings.faces.get(seat)
    return chosen if chosen in ANIMALS else ANIMALS[seat]


def crown_shapes() -> str:
    return shapes("faces/crown-polite" if in_family_mode() else "faces/crown")


def draw_crown(canvas: Canvas, head: theme.Point, head_size: float, raised: float = 0) -> None:
    """Draw the shithead's crown askew on a portrait, or `raised` above it."""
    size = head_size * 0.95
    centre = (head[0] - head_size * 0.13, head[1] - head_size * 0.56 - raised)
    body = f'<g transform="translate(10 20) rotate(-14 50 40)">{crown_shapes()}</g>'
    canvas.vector(body, (120, 120), FRect(0, 0, size, size).move_to(center=centre))
