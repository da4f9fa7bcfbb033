"""The "what plays on what" grid: a row for each card on the pile, and what may follow it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.engine import Rank, Rules
from shithead.text import say, words

from ...art import badge, badges_of, index_of
from ...toolkit import Canvas, Commands, Item, Text, theme
from ...toolkit.labels import Picture, aside, caption
from ...toolkit.layout import Box, Column, space
from ...toolkit.widgets import Look, Widget
from .draft import Draft

_SIDE = 440.0


def rule_grid(rules: Rules, *below: Box) -> Column:
    return beside(Picture(partial(_paint_and_describe, rules)), say("grid.how"), *below)


def beside(grid: Box, how: str, *below: Box) -> Column:
    """The right-hand side of a page."""
    heading = caption(say("grid.heading"))
    return Column(heading, aside(how), grid.sized(height=_SIDE), space(), *below, gap=4).sized(
        _SIDE
    )


class EditableGrid(Widget):
    """A cell that a power decides cannot be set here, so it leads to that rank with `show`."""

    def __init__(self, draft: Draft, show: Callable[[Rank], None]) -> None:
        super().__init__("grid")
        self._draft, self._show = draft, show
        self._column = self._row = 1

    def cell(self, column: int, row: int) -> FRect:
        return _cell(self._draft.rules, self.rect, column, row)

    def draw(self, canvas: Canvas, look: Look) -> None:
        _paint(self._draft.rules, canvas, self.rect)
        if look.pointer:
            canvas.box(self.cell(*self._place(look.pointer)), theme.WASH_LIT, 5, theme.GOLD, 2)

    def draw_focus(self, canvas: Canvas) -> None:
        self._move(0, 0)
        canvas.box(
            self.cell(self._column, self._row).inflate(6, 6), theme.CLEAR, 8, theme.TEXT, 2.5
        )

    def click(self, at: theme.Point) -> None:
        self._column, self._row = self._place(at)
        self._press()

    def commands(self) -> Commands:
        sideways, upright = partial(self._move, down=0), partial(self._move, 0)
        return {"sideways": sideways, "upright": upright, "press": self._press}

    def at_edge(self, axis: int, way: int) -> bool:
        return not 0 <= (self._column, self._row)[axis] + way <= len(self._draft.rules.ranks)

    def described(self, texts: list[Text], caption: str) -> Item:
        rules = self._draft.rules
        top, card = (rules.ranks[min(n, len(rules.ranks)) - 1] for n in (self._row, self._column))
        cell = words(top if self._row else card)
        if self._row and self._column:
            cell = say(
                "aloud.goes_on" if card in rules.may_follow(top) else "aloud.does_not_go_on",
                card=card,
                top=top,
            )
        return Item(self.name, "button", f"{cell}. {say('grid.heading')}", self.rect)

    def _place(self, at: theme.Point) -> tuple[int, int]:
        last = len(self._draft.rules.ranks)
        column, row = (int((at[n] - self.rect[n]) / _SIDE * (last + 1)) for n in (0, 1))
        return min(column, last), min(row, last)

    def _move(self, across: int, down: int) -> None:
        last = len(self._draft.rules.ranks)
        self._column = max(0, min(last, self._column + across))
        self._row = max(0, min(last, self._row + down))

    def _press(self) -> None:
        draft, ranks = self._draft, self._draft.rules.ranks
        self._move(0, 0)
        top, card = ranks[self._row - 1], ranks[self._column - 1]
        if self._row and self._column and draft.is_editable(top, card):
            draft.toggle_follows(top, card)
        elif self._row or self._column:
            by_column = not self._row or (self._column and draft.rules.traits(card).named)
            self._show(card if by_column else top)


def _cell(rules: Rules, room: FRect, column: int, row: int) -> FRect:
    step = _SIDE / (len(rules.ranks) + 1)
    return FRect(room.x + column * step, room.y + row * step, step - 3, step - 3)


def _paint_and_describe(rules: Rules, canvas: Canvas, room: FRect) -> None:
    """Paint the grid. A screen reader cannot see its ticks, and gets a sentence for each row."""
    with canvas.undescribed():
        _paint(rules, canvas, room)
    for number, rank in enumerate(rules.ranks, 1):
        row = _cell(rules, room, 0, number).move_to(width=room.width)
        canvas.describe(_row_in_words(rules, rank), row)


def _row_in_words(rules: Rules, top: Rank) -> str:
    if not rules.traits(top).open_to_follows:
        return f"{words(top)}: {say(f'grid.{rules.power(top).pile.value}')}."
    ticked = [words(rank) for rank in rules.ranks if rank in rules.may_follow(top)]
    if len(ticked) == len(rules.ranks):
        return say("aloud.grid_any", top=top)
    return say("aloud.grid_row" if ticked else "aloud.grid_none", top=top, ranks=ticked)


def _paint(rules: Rules, canvas: Canvas, room: FRect) -> None:
    cell = partial(_cell, rules, room)
    for number, rank in enumerate(rules.ranks, 1):
        canvas.text(index_of(rank), cell(number, 0), theme.TAG, theme.GOLD, "centre")
        badges = badges_of(rules, rank)
        canvas.box(cell(0, number), badges[0].colour if badges else theme.PAPER, 5)
        ink = theme.TEXT if badges else theme.INK
        canvas.text(index_of(rank), cell(0, number), theme.TAG, ink, "centre")
        traits, effect = rules.traits(rank), rules.power(rank).pile.value
        if not traits.open_to_follows or (traits.transparent and rank not in dict(rules.follows)):
            # Such a card has no one answer: it is gone, or what counts lies elsewhere.
            band = cell(1, number).union(cell(len(rules.ranks), number))
            canvas.box(band, theme.faded(badge(effect).colour, 110), 5)
            canvas.text(say(f"grid.{effect}"), band, theme.SMALL, align="centre")
            continue
        # A transparent card's ticks keep its colour, since the card under it has a say as well.
        tick = theme.faded(badge(effect).colour, 160) if traits.transparent else theme.GREEN
        for column, other in enumerate(rules.ranks, 1):
            fits = other in rules.may_follow(rank)
            canvas.box(cell(column, number), tick if fits else theme.WASH, 5)
            if fits:
                canvas.icon("yes", cell(column, number).center, 14, theme.TEXT)
