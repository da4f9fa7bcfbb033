"""The "what plays on what" grid."""

from pygame import FRect

from shithead._wording import say
from shithead.engine import PileEffect, Rules

from .. import _theme as theme
from .._art.badges import badge, badges_of
from .._art.card_faces import index_of
from .._canvas import Canvas
from .page import draw_caption

SIDE = 440.0
HEIGHT = SIDE + 76


def draw_rule_grid(canvas: Canvas, rules: Rules, x: float, y: float) -> None:
    """A row for each card on the pile, and a tick under each rank that may follow it."""
    draw_caption(canvas, say("grid.heading"), x, y, SIDE)
    canvas.paragraph(say("grid.how"), FRect(x, y + 26, SIDE, 46), theme.SMALL, theme.SOFT)
    step, top = SIDE / (len(rules.ranks) + 1), y + HEIGHT - SIDE

    def cell(column: int, row: int) -> FRect:
        return FRect(x + column * step, top + row * step, step - 3, step - 3)

    for number, rank in enumerate(rules.ranks, 1):
        canvas.text(index_of(rank), cell(number, 0), theme.TAG, theme.GOLD, "centre")
        badges = badges_of(rules, rank)
        canvas.box(cell(0, number), badges[0].colour if badges else theme.PAPER, 5)
        ink = theme.TEXT if badges else theme.INK
        canvas.text(index_of(rank), cell(0, number), theme.TAG, ink, "centre")
        effect = rules.power(rank).pile
        if effect in (PileEffect.BURN, PileEffect.TRANSPARENT):
            # Such a card is never the one to beat.
            band = cell(1, number).union(cell(len(rules.ranks), number))
            canvas.box(band, theme.faded(badge(effect.value).colour, 110), 5)
            canvas.text(say(f"grid.{effect.value}"), band, theme.SMALL, align="centre")
            continue
        for column, other in enumerate(rules.ranks, 1):
            fits = other in rules.may_follow(rank)
            canvas.box(cell(column, number), theme.GREEN if fits else theme.WASH, 5)
            if fits:
                canvas.icon("yes", cell(column, number).center, 14, theme.TEXT)
