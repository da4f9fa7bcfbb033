"""The stamps of the passport, inked or still to be earned."""

import zlib
from functools import partial

from pygame import FRect

from shithead.match import THROUGH, trail
from shithead.text import say

from ...toolkit import Canvas, placed, shapes, theme
from ...toolkit.labels import Picture
from ...toolkit.layout import Box

_INKS = ((176, 44, 52), (30, 84, 156), (22, 110, 78), (108, 60, 150))
_BLANK = (150, 140, 120)
_ICONS = {
    "biggest_burn": "burn",
    "burns": "burn",
    "fours": "burn",
    "chances": "wild",
    "biggest_fed": "aim",
    "blind_run": "transparent",
    "skips": "skip",
    "snaps": "snap",
    "adds": "plus",
    "biggest_pick_up": "hand",
    "pick_ups": "finish",
}
_RINGS = (
    '<circle cx="50" cy="50" r="42" fill="none" stroke="{0}" stroke-width="4"/>'
    '<circle cx="50" cy="50" r="34" fill="none" stroke="{0}" stroke-width="2" '
    'stroke-dasharray="2 5" stroke-linecap="round"/>'
)


def stamps_at(place: str) -> list[str]:
    return [THROUGH, *trail().stops[place].feats]


def stamp_words(place: str, stamp: str) -> tuple[str, str]:
    """Return the stamp's name, and what it takes to earn it."""
    stop = trail().stops[place]
    if stamp == THROUGH:
        return say("trail.get_through"), stop.goal_in_words()
    return say(f"feat.{stamp}"), stop.feat_in_words(stamp)


def draw_stamp(place: str, stamp: str, earned: bool, canvas: Canvas, rect: FRect) -> None:
    """Draw a stamp in inks that suit paper. No two are struck at quite the same angle."""
    scatter = zlib.crc32(f"{place} {stamp}".encode())
    ink = _INKS[scatter % len(_INKS)] if earned else _BLANK
    if stamp == THROUGH:
        body = shapes(f"trail/stamps/{place}", ink)
    else:
        icon = _ICONS.get(trail().stops[place].feats[stamp].deed, "star")
        body = _RINGS.format(theme.hex_of(ink)) + placed(
            shapes(f"icons/{icon}", ink), 50, 50, 42, box=24
        )
    side, turn = min(rect.size), scatter // 7 % 25 - 12 if earned else 0
    square = FRect(0, 0, side, side).move_to(center=rect.center)
    canvas.vector(placed(body, 55, 55, 100, turn=turn), (110, 110), square, 240 if earned else 110)
    canvas.describe(say("aloud.stamp" if earned else "aloud.no_stamp"), square)


def stamp_picture(place: str, stamp: str, earned: bool) -> Box:
    return Picture(partial(draw_stamp, place, stamp, earned))
