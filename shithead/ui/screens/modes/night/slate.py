"""The small chalkboard that keeps the crowns and the standing rules in sight."""

from collections.abc import Sequence

from shithead.match import MOST_STANDING, Night
from shithead.text import say

from ....toolkit import theme
from ....toolkit.labels import Label
from ....toolkit.layout import Box, Column, Row, space
from . import chalk

SLATE_SIZE = (250, 136)


def slate(night: Night, standing: Sequence[str]) -> Box:
    """The newest rule is at the bottom, so the one at the top is the next to be pushed out."""
    heading = Label(say("night.house_rules"), chalk.SMALL_HEADING, chalk.YELLOW)
    lines = [chalk.rule_line(rule, theme.SMALL) for rule in standing]
    lines = lines or [Label(say("night.just_classic"), theme.SMALL, chalk.GREY)]
    lines += [Box() for _ in range(MOST_STANDING - len(lines))]
    top = Row(heading.growing(), chalk.crown_row(night, 26), gap=6).sized(height=26)
    return chalk.small_board(
        Column(top, *(line.sized(height=23) for line in lines), space(), gap=0)
    )
