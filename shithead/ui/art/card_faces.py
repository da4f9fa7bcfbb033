"""Draws one side of one card, in a box of 100 by 140."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from shithead.engine import Card, Rank, Suit
from shithead.text import words

from ..toolkit import font_for, halo, placed, render, rounded_box, shapes, theme
from .badges import Badge, on_ribbon
from .card_backs import ASH, back_shapes

CARD_HEIGHT = 1.4
"""A card's height, in widths."""
MARGIN = 0.09
"""Room for the shadow on each side, in widths."""


class Cut(IntEnum):
    FULL = auto()
    SIMPLE = auto()
    """A small card shows only its rank, over its suit."""
    CORNER = auto()
    """Small cards that overlap have the rank and suit at their left edge."""


class Face(NamedTuple):
    card: Card
    cut: Cut = Cut.FULL
    badges: tuple[Badge, ...] = ()
    four_colours: bool = False


class Back(NamedTuple):
    design: str


Side = Face | Back


NAMED_EDGE = (24, 200, 120)
_NAMED_DASHES = "#08321f"


class Tint(IntEnum):
    NONE = auto()
    DIMMED = auto()
    LIT = auto()
    """The card is edged in gold."""
    NAMED = auto()
    """The card is edged in green dashes, because the coach speaks of it."""


DIMMING = (190, 197, 197)
_CHARRED = (43, 38, 38)
_RED = (178, 26, 44)
_TWO_COLOURS = {Suit.DIAMONDS: _RED, Suit.HEARTS: _RED, Suit.NONE: theme.PURPLE}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.DIAMONDS: (22, 82, 180), Suit.CLUBS: (10, 104, 54)}
_HAIR = ("#6d4426", "#d98f2b", "#9c4a24", "#3a3040", "#6d4426")

_LEFT, _MID, _RIGHT = 36.5, 50.0, 63.5
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (26.0, 114.0)]
_SIX = [*_CORNERS, (_LEFT, 70.0), (_RIGHT, 70.0)]
_EIGHT = _CORNERS + [(x, y) for x in (_LEFT, _RIGHT) for y in (55.3, 84.7)]
_PIPS = {
    2: [(_MID, 30.0), (_MID, 110.0)],
    3: [(_MID, 28.0), (_MID, 70.0), (_MID, 112.0)],
    4: _CORNERS,
    5: [*_CORNERS, (_MID, 70.0)],
    6: _SIX,
    7: [*_SIX, (_MID, 48.0)],
    8: [*_SIX, (_MID, 48.0), (_MID, 92.0)],
    9: [*_EIGHT, (_MID, 70.0)],
    10: [*_EIGHT, (_MID, 40.6), (_MID, 99.4)],
}


def suit_colour(suit: Suit, four_colours: bool) -> theme.Colour:
    return (_FOUR_COLOURS if four_colours else _TWO_COLOURS).get(suit, theme.INK)


def picture_size(width: int) -> tuple[int, int]:
    """Return the size of the picture that `draw_side` gives for a card of this width."""
    margin = round(width * MARGIN)
    return width + 2 * margin, round(width * CARD_HEIGHT) + 2 * margin


def draw_side(side: Side, width: int) -> Surface:
    """The card with its shadow around it, centred in the picture."""
    picture = _blank(width, _CHARRED if side == Back(ASH) else theme.PAPER).copy()
    margin = round(width * MARGIN)
    card = picture.subsurface(margin, margin, width, round(width * CARD_HEIGHT))
    if isinstance(side, Back):
        card.blit(render(back_shapes(side.design), (100, 140), card.size))
    elif side.cut is Cut.FULL:
        _draw_full(card, side)
    else:
        _draw_small(card, side)
    return picture


def tinted(picture: Surface, width: int, tint: Tint) -> Surface:
    """Return a tinted copy of the picture that `draw_side` gave for this width."""
    picture = picture.copy()
    if tint is Tint.DIMMED:
        picture.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)
    elif tint is not Tint.NONE:
        ink = theme.GOLD if tint is Tint.LIT else NAMED_EDGE
        out = max(2, round(width * 0.035))
        size = (width + 2 * out, round(width * CARD_HEIGHT) + 2 * out)
        radius = round(width * 0.08) + out
        edge = rounded_box(size, radius, theme.CLEAR, ink, out + 1)
        rect = edge.get_rect(center=picture.get_rect().center)
        picture.blit(edge, rect)
        if tint is Tint.NAMED:
            _draw_dashes(picture, rect, radius, out + 1)
    return picture


def _draw_dashes(picture: Surface, edge: pygame.Rect, radius: int, thickness: int) -> None:
    """To a colour-blind player, a plain green edge looks like the gold one, or like none.

    SDL's loader draws a stray line across a dashed SVG outline at some sizes, so these are boxes.
    """
    dash = round(1.5 * thickness)

    def starts(first: int, last: int) -> list[int]:
        span = last - first - 2 * radius - dash
        gaps = max(1, round(span / (4 * thickness)))
        return [first + radius + round(span * index / gaps) for index in range(gaps + 1)]

    for x in starts(edge.left, edge.right):
        for y in (edge.top, edge.bottom - thickness):
            picture.fill(_NAMED_DASHES, (x, y, dash, thickness))
    for y in starts(edge.top, edge.bottom):
        for x in (edge.left, edge.right - thickness):
            picture.fill(_NAMED_DASHES, (x, y, thickness, dash))


@lru_cache(maxsize=8)
def _blank(width: int, stock: theme.Colour) -> Surface:
    margin, height = round(width * MARGIN), round(width * CARD_HEIGHT)
    picture = Surface(picture_size(width), pygame.SRCALPHA)
    drop = max(1, margin // 3)
    size = (picture.width, picture.height - drop)
    picture.blit(halo(size, round(margin * 1.7), (0, 0, 0, 165)), (0, drop))
    edge = (110, 102, 88, 130)
    paper = rounded_box((width, height), round(width * 0.08), stock, edge, 1)
    picture.blit(paper, (margin, margin))
    return picture


def _draw_full(card: Surface, face: Face) -> None:
    rank, suit = face.card
    colour = suit_colour(suit, face.four_colours)
    pip = shapes(f"cards/{suit.name.lower()}", colour)
    body = placed(pip, 14, 41.5, 16) + placed(pip, 86, 98.5, 16, turn=180)
    if rank is Rank.ACE:
        ring = 'cx="50" cy="70" fill="none" stroke="#d9b562"'
        body += f'<circle r="25" {ring}/><circle r="22.5" stroke-width=".4" {ring}/>'
        body += placed(pip, 50, 69.5, 32)
    elif rank in _PIPS:
        size = 25 if rank <= 3 else 20 if rank <= 8 else 17
        body += "".join(placed(pip, x, y, size, turn=180 if y > 70 else 0) for x, y in _PIPS[rank])
    else:
        body += _court(face.card, colour, pip)
    card.blit(render(body + _badge_shapes(face.badges), (100, 140), card.size))

    unit = card.width / 100
    index = _lettering(index_of(rank), "SourceSerifPro-Bold", 29 * unit, colour, 21 * unit)
    _put(card, index, 14, 17)
    _put(card, pygame.transform.flip(index, True, True), 86, 123)
    if spelt := on_ribbon(face.badges):
        room = _ribbon_end(face.badges) - 81
        label = _lettering(
            spelt.word.upper(), "SourceSansPro-Bold", 12.5 * unit, theme.TEXT, room * unit
        )
        _put(card, pygame.transform.rotate(label, -90), 14, 75.5 + room / 2)


def _court(card: Card, colour: theme.Colour, pip: str) -> str:
    second = "#2c5f9e" if colour == _RED else "#c4473d"
    half = shapes(f"cards/{card.rank.name.lower()}", colour)
    half = half.replace("var(--second)", second).replace("var(--hair)", _HAIR[card.suit])
    return (
        '<rect x="26" y="11" width="48" height="118" rx="4" fill="#f3e6c6"/>'
        f'<g transform="translate(50 70) scale(.923) translate(-26 -61)">{half}'
        f'<g transform="rotate(180 26 61)">{half}</g></g>'
        '<rect x="26" y="11" width="48" height="118" rx="4" fill="none" stroke="#d9b562"/>'
        '<path d="M26 70H74" stroke="#f2bd45" stroke-width="2"/>'
        '<circle cx="50" cy="70" r="7.5" fill="#fffdf6" stroke="#f2bd45" stroke-width="1.6"/>'
    ) + placed(pip, 50, 70, 9.5)


def _badge_shapes(badges: tuple[Badge, ...]) -> str:
    """The badges go down the left edge, which shows however tightly the hand is fanned."""
    if on_ribbon(badges) is None:
        step = 23 if len(badges) < 4 else 21
        return "".join(_disc(each, 14, 64 + step * n, 10) for n, each in enumerate(badges))
    fill, height = theme.hex_of(badges[0].colour), _ribbon_end(badges) - 54
    ribbon = f'<rect x="4.5" y="54" width="19" height="{height}" rx="9.5" fill="{fill}"/>'
    below = "".join(_disc(each, 14, 127, 8.5) for each in badges[1:])
    return ribbon + _disc(badges[0], 14, 65, 9.5) + below


def _ribbon_end(badges: tuple[Badge, ...]) -> float:
    return 117 if badges[1:] else 132


def _disc(badge: Badge, x: float, y: float, radius: float) -> str:
    icon = placed(shapes(f"icons/{badge.icon}", theme.TEXT), x, y, radius * 1.4, box=24)
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{theme.hex_of(badge.colour)}"/>{icon}'


def _draw_small(card: Surface, face: Face) -> None:
    rank, suit = face.card
    colour = suit_colour(suit, face.four_colours)
    pip = shapes(f"cards/{suit.name.lower()}", colour)
    unit = card.width / 100
    if face.cut is Cut.CORNER:
        x, y, size, widest, body = 23, 28, 54, 38, placed(pip, 23, 68, 32)
    else:
        x, y, size, widest = 50, 38, 70, 80
        body = placed(pip, 34 if face.badges else 50, 101, 44 if face.badges else 50)
        rows = (101,) if len(face.badges) == 1 else (84, 118)
        body += "".join(_disc(b, 77, row, 17) for b, row in zip(face.badges, rows, strict=False))
    card.blit(render(body, (100, 140), card.size))
    index = _lettering(index_of(rank), "SourceSerifPro-Bold", size * unit, colour, widest * unit)
    _put(card, index, x, y)


def index_of(rank: Rank) -> str:
    return words(rank, "index")


def _lettering(text: str, name: str, size: float, colour: theme.Colour, widest: float) -> Surface:
    """The text is centred on a capital's height, so that Q's tail does not push it out of line."""
    font, text = font_for(text, name, round(size))
    line = font.render(text, True, colour)
    ink = line.get_bounding_rect()
    middle = font.get_ascent() - round(size * 0.33)
    reach = max(middle - ink.top, ink.bottom - middle)
    letters = Surface((ink.width, 2 * reach), pygame.SRCALPHA)
    letters.fill(theme.faded(colour, 0))
    letters.blit(line, (-ink.left, reach - middle))
    if letters.width > widest:
        return pygame.transform.smoothscale(letters, (max(1, round(widest)), letters.height))
    return letters


def _put(card: Surface, picture: Surface, x: float, y: float) -> None:
    unit = card.width / 100
    card.blit(picture, (round(x * unit - picture.width / 2), round(y * unit - picture.height / 2)))
