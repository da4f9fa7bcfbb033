"""The regulars, each on a card with their style and the player's record against them."""

from collections.abc import Callable

from shithead.ai import regulars
from shithead.match import bots_rating, strength_in_words
from shithead.storage import Rivalry
from shithead.text import regulars_name, say

from ...art import PAPER_INK, SEAT_COLOURS, Portrait
from ...toolkit import theme
from ...toolkit.labels import Label, Picture, aside, two_lines
from ...toolkit.layout import Box, Column, Grid, Padded, Row, space


def portrait_of(name: str) -> Portrait:
    return Portrait(name, SEAT_COLOURS[list(regulars()).index(name) % len(SEAT_COLOURS)])


def face_of(name: str, size: float) -> Box:
    portrait = portrait_of(name)
    return Picture(lambda canvas, cell: portrait.draw(canvas, cell.center, size)).sized(size, size)


def introduction(name: str, size: float) -> Box:
    """A face, a name and a style, in a row, to be written on paper."""
    who = say("regulars.at_level", name=regulars_name(name), level=strength_in_words(name))
    style = aside(say(f"regular.{name}"), PAPER_INK)
    words = Column(space(), Label(who, theme.LABEL, theme.INK), style, space(), gap=0)
    return Row(face_of(name, size), words.growing())


def regular_card(name: str, rivalry: Rivalry) -> Box:
    met, ahead, behind = rivalry
    record = say("regulars.record", ahead=ahead, behind=behind) if met else say("regulars.unmet")
    colour = theme.MINT if ahead > behind else theme.SALMON if behind > ahead else theme.SOFT
    who = two_lines(Label(regulars_name(name), theme.LARGE), strength_in_words(name))
    body = Column(
        Row(face_of(name, 68), who.sized(height=54).growing()),
        aside(say(f"regular.{name}"), theme.TEXT).growing(),
        Label(record, theme.TAG, colour),
        gap=2,
    )
    return Padded(body, 12, 9)


def all_regulars(card: Callable[[str], Box]) -> Box:
    weakest_first = sorted(regulars(), key=bots_rating)
    return Grid([card(name) for name in weakest_first], 4, gap=10).growing()
