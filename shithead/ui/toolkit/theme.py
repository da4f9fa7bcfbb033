"""The one palette and the one type scale. Lengths are in units: a window is 1280 by 800 or more."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Point = tuple[float, float]
Size = tuple[int, int]
"""A width and a height in pixels."""

MIN_WIDTH, MIN_HEIGHT = 1280, 800

PAPER: Colour = (252, 248, 238)
INK: Colour = (27, 33, 48)
TEXT: Colour = (250, 247, 238)
SOFT: Colour = (208, 226, 221)
FAINT: Colour = (140, 160, 160)
"""This colour is only for what is switched off."""
GOLD: Colour = (245, 196, 81)
GOLD_LIT: Colour = (255, 216, 120)
RED: Colour = (180, 44, 52)
RED_LIT: Colour = (198, 56, 62)
GREEN: Colour = (26, 122, 76)
BLUE: Colour = (35, 99, 170)
ORANGE: Colour = (186, 72, 18)
PURPLE: Colour = (112, 66, 168)
SLATE: Colour = (70, 82, 104)
TEAL: Colour = (14, 116, 124)
SALMON: Colour = (255, 160, 146)
MINT: Colour = (140, 226, 178)

SHEET: Colour = (16, 30, 36)
GLASS: Colour = (10, 16, 24, 205)
WELL: Colour = (0, 0, 0, 70)
WASH: Colour = (255, 255, 255, 22)
WASH_LIT: Colour = (255, 255, 255, 44)
HAIRLINE: Colour = (255, 255, 255, 46)
CLEAR: Colour = (0, 0, 0, 0)


class Style(NamedTuple):
    font: str
    size: float


TITLE = Style("SourceSerifPro-Black", 88)
PROCLAMATION = Style("SourceSerifPro-Black", 60)
HEADING = Style("SourceSerifPro-Bold", 34)
CHALK = Style("SourceSerifPro-BoldIt", 36)
LARGE = Style("SourceSansPro-Bold", 22)
LABEL = Style("SourceSansPro-Semibold", 18)
BODY = Style("SourceSansPro-Regular", 18)
SMALL = Style("SourceSansPro-Regular", 16)
TAG = Style("SourceSansPro-Bold", 15)
TINY = Style("SourceSansPro-Semibold", 14)


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
