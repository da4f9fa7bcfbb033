"""SVG to surfaces. The loader draws paths and gradients, but no text, clips or reuse."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from shithead._assets import asset_text

from .theme import Colour, hex_of


def render(body: str, box: tuple[float, float], size: tuple[int, int]) -> Surface:
    """Draw `body`, whose coordinates span `box`, at exactly `size` pixels."""
    width, height = max(1, size[0]), max(1, size[1])
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / box[0]:.5f} {height / box[1]:.5f})">{body}</g></svg>'
    )
    # Blitting an unconverted surface is ten times slower.
    return pygame.image.load(io.BytesIO(markup.encode()), "art.svg").convert_alpha()


@lru_cache(maxsize=128)
def shapes(name: str, colour: Colour = (0, 0, 0)) -> str:
    """What is inside an asset's `<svg>` element, with `currentColor` filled in."""
    text = asset_text(f"{name}.svg")
    return text[text.index(">") + 1 : text.rindex("<")].replace("currentColor", hex_of(colour))


def filled(body: str, **colours: str) -> str:
    """Replace each `var(--name)` with its colour, which SDL's loader does not do."""
    for name, colour in colours.items():
        body = body.replace(f"var(--{name})", colour)
    return body


def placed(body: str, x: float, y: float, size: float, *, box: float = 100, turn: int = 0) -> str:
    """`body`, drawn in a square of side `box`, scaled to `size` and centred on a point."""
    return (
        f'<g transform="translate({x:g} {y:g}) rotate({turn}) scale({size / box:g}) '
        f'translate({-box / 2:g} {-box / 2:g})">{body}</g>'
    )


def paint(attribute: str, colour: Colour) -> str:
    """`fill` or `stroke` attributes for a colour that may be see-through."""
    alpha = colour[3] / 255 if len(colour) == 4 else 1
    return f'{attribute}="{hex_of(colour)}" {attribute}-opacity="{alpha:.3f}"'
