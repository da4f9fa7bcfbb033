"""A plan as the table shows it: its words, the cards that it names, and the numbers behind it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shithead._message import Message
from shithead.ai import Analysis, Plan, is_strange
from shithead.engine import Action, Phase, View, sets_in
from shithead.match import Match, chance_at_table, idea_name
from shithead.text import move_in_words, say, sentences

from ..art import Tint
from ..toolkit import Canvas, Dialog, theme
from ..toolkit.labels import Label, Picture
from ..toolkit.layout import Box, Column, Row
from ..toolkit.widgets import percent
from .display import Area, Note, Sprite, TableDisplay

_MOST_MOVES_LISTED = 8
_MOST_UNSEEN_LISTED = 9
_BAR_WIDTH = 190


def plan_note(view: View, plan: Plan, names: Sequence[str]) -> Note:
    text = sentences(plan.reason(names))
    if is_strange(view.rules):
        text += " " + say("why.less_sure")
    return Note(idea_name(plan.idea) if plan.idea else say("hint.why"), text, theme.MINT)


def few_unseen(view: View) -> list[Message]:
    """The sets of cards that nobody has shown yet, if they are few enough to reckon with."""
    unseen = view.unseen_cards()
    return sets_in(unseen) if len(unseen) <= _MOST_UNSEEN_LISTED else []


def named_sprites(display: TableDisplay, plan: Plan) -> list[Sprite]:
    """The cards on show that the plan's reason speaks of."""
    areas = Area.HAND, Area.UP, Area.PILE
    unnamed = [sprite for sprite in display.cards.sprites if sprite.spot.zone.area in areas]
    found = []
    for seat, card in plan.cards:
        for sprite in reversed(unnamed):
            if (sprite.spot.zone.seat, sprite.spot.card) == (seat, card):
                found.append(sprite)
                unnamed.remove(sprite)
                break
    return found


def light_named_cards(display: TableDisplay, plan: Plan | None) -> None:
    """Lights the cards that the plan names, apart from any that are lit as the move to make."""
    for sprite in named_sprites(display, plan) if plan else ():
        if sprite.emphasis.tint is not Tint.LIT:
            sprite.emphasis = sprite.emphasis._replace(tint=Tint.NAMED)


class NumbersDialog(Dialog):
    """The chance of being the shithead after each of the likeliest moves, against these rivals."""

    def __init__(self, view: View, analysis: Analysis, match: Match) -> None:
        super().__init__(say("numbers.heading"), say("numbers.text"))
        others = sorted(analysis.chances, key=analysis.chances.__getitem__)
        moves = [analysis.best] if view.phase is Phase.SETUP else [analysis.best, *others]

        def shown(move: Action | None) -> float:
            chance = max(analysis.chance, analysis.chances[analysis.listed(view, move)])
            return chance_at_table(chance, view, match.bots)

        self._rows = [
            (move_in_words(move, match.names), shown(move))
            for move in list(dict.fromkeys(moves))[:_MOST_MOVES_LISTED]
        ]

    def middle(self) -> Box:
        def row(index: int, move: str, chance: float) -> Box:
            colour = theme.TEXT if index else theme.MINT
            figure = Label(percent(chance), theme.LABEL, colour, "right").sized(70)
            bar = Picture(partial(_draw_bar, chance, theme.GOLD if index else theme.MINT))
            return Row(Label(move, theme.LABEL, colour).growing(), bar.sized(_BAR_WIDTH), figure)

        return Column(*(row(index, *each) for index, each in enumerate(self._rows)), gap=6)


def _draw_bar(share: float, colour: theme.Colour, canvas: Canvas, cell: FRect) -> None:
    bar = FRect(0, 0, cell.width, 10).move_to(center=cell.center)
    canvas.box(bar, theme.WASH, 5)
    with canvas.clipped(bar.move_to(width=bar.width * share)):
        canvas.box(bar, colour, 5)
