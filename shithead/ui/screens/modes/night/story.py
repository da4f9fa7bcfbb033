"""The end of a night, chalked up round by round."""

from itertools import zip_longest

from pygame import FRect

from shithead.match import PLAYER, Night, NightRound, Nights, RatingHistory
from shithead.text import regulars_name, say

from ....art import Mood
from ....toolkit import Canvas, theme
from ....toolkit.labels import Label, Paragraph, Picture
from ....toolkit.layout import Box, Column, Grid, Row
from ...shared import portrait_of
from . import chalk
from .words import ending, tale, what_it_earned

_ROWS = 5
"""Two columns of these hold the longest night there can be."""


def story(night: Night, nights: Nights, ratings: RatingHistory) -> Box:
    lines = [_line(number, each) for number, each in enumerate(night.rounds, 1)]
    lines += [Box() for _ in range(2 * _ROWS - len(lines))]
    across = [line for pair in zip_longest(lines[:_ROWS], lines[_ROWS:]) for line in pair]
    headline = Label(ending(night), chalk.HEADLINE, chalk.YELLOW if night.won else chalk.WHITE)
    earned = Label(what_it_earned(night, nights), chalk.HEADING, chalk.YELLOW, "right")
    return Column(
        Row(headline, earned.growing(), gap=24).sized(height=44),
        Paragraph(tale(night, nights, ratings), theme.BODY, chalk.GREY).sized(height=50),
        Grid(across, 2, gap=4).growing(),
        gap=4,
    )


def story_aloud(night: Night, nights: Nights, ratings: RatingHistory) -> list[str]:
    rounds = (
        say("night.aloud_round", number=number, rule=_rule_of(each), outcome=_outcome_of(each))
        for number, each in enumerate(night.rounds, 1)
    )
    summary = ending(night), tale(night, nights, ratings), what_it_earned(night, nights)
    return [*filter(None, summary), *rounds]


def _rule_of(played: NightRound) -> str:
    rule = chalk.rule_name(played.rule)
    if played.picker == PLAYER:
        return rule
    return say(
        "night.their_rule", rule=rule, name=regulars_name(played.opponents[played.picker - 1])
    )


def _outcome_of(played: NightRound) -> str:
    if played.sent_home is None:
        return say("night.you_were_crowned")
    return say("night.went_home", name=regulars_name(played.sent_home))


def _line(number: int, played: NightRound) -> Box:
    def paint_face(canvas: Canvas, cell: FRect) -> None:
        assert played.sent_home is not None
        portrait_of(played.sent_home).draw(canvas, cell.center, cell.width, Mood.GLUM)

    crowned = played.sent_home is None
    return Row(
        Label(str(number), chalk.SMALL_HEADING, chalk.GREY, "right").sized(22),
        chalk.crown_picture(32) if crowned else Picture(paint_face).sized(32, 32),
        Label(_outcome_of(played), theme.LABEL, chalk.PINK if crowned else chalk.WHITE).sized(160),
        chalk.rule_chip(played.rule),
        Label(_rule_of(played), theme.SMALL, chalk.GREY).growing(),
        gap=8,
    )
