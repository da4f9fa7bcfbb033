"""Luck and skill, side by side."""

from collections.abc import Sequence

from shithead.match import Luck, Review
from shithead.text import say, words

from ...toolkit import theme
from ...toolkit.labels import Label, aside, caption
from ...toolkit.layout import Box, Column, Row, space
from ...toolkit.widgets import percent

_CELL = 58
_ROOMY = 5


def skill(review: Review) -> Box:
    figure = say("review.no_figure") if review.accuracy is None else percent(review.accuracy)
    return Column(
        caption(say("review.accuracy")),
        Label(figure, theme.PROCLAMATION).sized(height=70),
        aside(say("review.lost", count=round(100 * review.lost))),
        space(),
        gap=2,
    )


def luck_table(luck: Sequence[Luck], names: Sequence[str], own: int) -> Box:
    def row(seat: int) -> Box:
        parts = [round(100 * part) for part in luck[seat]]
        name = Label(names[seat], theme.LABEL, theme.GOLD_LIT if seat == own else theme.TEXT)
        cells = (*(_points(part, theme.SMALL) for part in parts), _points(sum(parts), theme.LABEL))
        return Row(name.growing(), *cells, gap=2).sized(height=28 if len(luck) <= _ROOMY else 23)

    heads = (
        Label(say(f"luck.{name}"), theme.TINY, theme.SOFT, "right").sized(_CELL)
        for name in (*Luck._fields, "total")
    )
    return Column(
        Row(caption(say("review.luck")).growing(), *heads, gap=2).sized(height=22),
        *map(row, range(len(luck))),
        space(6),
        aside(say("luck.about")) if len(luck) <= _ROOMY else None,
        space(),
        gap=0,
    )


def _points(points: int, style: theme.Style) -> Box:
    colour = theme.MINT if points > 0 else theme.SALMON if points < 0 else theme.SOFT
    text = words(points, "+d").replace("-", "−") if points else "0"
    return Label(text, style, colour, "right").sized(_CELL)
