"""The coach's page: the player's chances through a round, their luck, and the moves that told."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shithead.ai import is_strange, plan_for
from shithead.engine import Action, Add, Cards, PickUp, Play, Snap, Stack, Swap
from shithead.match import Decision, Grade, Match, Review, TryAgain, retriable
from shithead.text import move_in_words, say, sentences

from ...art import Cut, Pack
from ...services import Services
from ...table import Note
from ...toolkit import Canvas, Page, theme
from ...toolkit.labels import Label, Picture, aside, caption, progress, two_lines
from ...toolkit.layout import Box, Column, Padded, Row
from ...toolkit.widgets import Button, Kind, ListBox, Stepper
from ..shared import branch
from .luck_table import luck_table, skill
from .review_graph import Graph, draw_number

_CARD, _HEAP, _ROW = 44, 76, 94
_NO_CARDS = {"PickUp": "hand", "Chance": "wild", "Ready": "yes", "Aim": "aim", "Call": "call"}


class Finding(NamedTuple):
    note: Note
    better: Action | None
    """The move whose cards are lifted."""


Watcher = Callable[[int, int, Finding | None], None]
"""Shows the round from a seat, at a cursor."""


class ReviewScreen(Page):
    first_focus = "cancel"

    def __init__(
        self, services: Services, match: Match, round_index: int, seat: int, watch: Watcher
    ) -> None:
        self._services, self._watch = services, watch
        self._coach, self._match, self._index, self._seat = services.coach, match, round_index, seat
        self._names, self._round = match.names, match.rounds[round_index]
        self._pack = Pack(match.rules, services.settings, services.pictures)
        self.review: Review | None = None
        self.progress = 0.0
        self._decisions: tuple[Decision, ...] = ()
        self._retriable: list[Decision] = []
        self._picked = 0
        self._reasons: dict[Decision, str] = {}
        self._list = ListBox(
            "decisions", _ROW, self._row, self._show_position, choose_by_arrows=False
        )

    def heading(self) -> str:
        return say("review.heading", round=self._index + 1, name=self._names[self._seat])

    def shown(self) -> None:
        self.update(0)

    def update(self, seconds: float) -> bool:
        if self.review is not None:
            return False
        found = self._coach.review(self._round, self._seat)
        if isinstance(found, Review):
            self.review, self._decisions = found, found.mistakes + found.praised
            self._retriable = retriable(self._match, self._index, self._seat, found)
            self.controls.focus = "decisions" if self._decisions else "graph"
        else:
            self.progress = found
        return True

    def corner(self) -> Box:
        return Stepper("seat", list(enumerate(self._names)), self._seat, self._turn_to)

    def _turn_to(self, seat: int) -> None:
        self.back()
        self.navigator.open(
            ReviewScreen(self._services, self._match, self._index, seat, self._watch)
        )

    def contents(self) -> Box:
        if (review := self.review) is None:
            stop = Button("cancel", say("common.cancel"), self.back).sized(180)
            return progress(say("review.working"), self.progress, stop)
        pick = partial(setattr, self, "_picked")
        graph = Graph(review, self._round.actions, self._names, self._picked, pick, self._show_move)
        top = Row(
            Column(caption(say("review.graph")), graph.growing(), gap=4).growing(),
            skill(review).sized(150),
            luck_table(review.luck, self._names, self._seat).sized(370),
            gap=24,
        )
        fair = aside(say("review.less_sure" if is_strange(self._match.rules) else "review.fair"))
        if not self._decisions:
            clean = Label(say("review.clean"), theme.LARGE, theme.MINT, "centre")
            return Column(top.growing(), clean.sized(height=160), Row(fair.growing()))
        show = Button("show", say("review.show"), lambda: self._show_position(self._list.chosen))
        branch = Button("branch", say("replay.branch"), self._branch)
        again = Button("again", say("again.heading"), self._try_again, Kind.MAIN)
        buttons = (each.sized(190) for each in (show, branch, again)[: 3 if self._retriable else 2])
        return Column(
            top.growing(),
            caption(say("review.costliest" if review.mistakes else "review.clean")),
            self._list.showing(len(self._decisions)).growing(1.1),
            Row(fair.growing(), *buttons).sized(height=52),
            gap=8,
        )

    def _row(self, index: int) -> Box:
        decision = self._decisions[index]
        good = decision.grade is Grade.GOOD
        grade = Label(say(f"review.{decision.grade.value}"), theme.LARGE)
        points = {"move": decision.cursor + 1, "count": round(100 * decision.gap)}
        cost = say("review.saved" if good else "review.cost", **points)
        number = None if good else index + 1
        disc = Picture(
            lambda canvas, cell: draw_number(canvas, cell.center, number, decision.grade)
        )
        words = Column(
            Label(self._comparison(decision), theme.LABEL).sized(height=26),
            aside(self._why(decision)).growing(),
            gap=0,
        )
        cards = Picture(partial(self._paint_cards, decision)).sized(3 * _HEAP + 10)
        row = Row(disc.sized(32), two_lines(grade, cost).sized(190, 50), cards, words.growing())
        return Padded(row, 12, 3)

    def _paint_cards(self, decision: Decision, canvas: Canvas, room: FRect) -> None:
        """The top of the pile, then the worse move, then the better."""
        pile = self._round.view(self._seat, decision.cursor).pile
        better, worse = decision.better, decision.worse
        left = FRect(room.x, room.y, _HEAP, room.height)
        self._paint_heap(canvas, left, pile[-1:], None)
        label = say("review.pile", count=len(pile)) if pile else say("review.no_pile")
        tag = FRect(0, 0, _HEAP - 6, 19).move_to(midbottom=left.midbottom)
        canvas.box(tag, theme.SLATE, 9)
        canvas.text(label, tag, theme.TINY, align="centre")
        for index, move, icon, colour in (
            (1, worse, "no", theme.RED),
            (2, better, "yes", theme.GREEN),
        ):
            cell = left.move(index * (_HEAP + 5), 0)
            self._paint_heap(canvas, cell, _cards_of(move), move)
            mark = FRect(0, 0, 22, 22).move_to(midbottom=cell.midbottom)
            canvas.box(mark, colour, 11, theme.PAPER, 1.5)
            canvas.icon(icon, mark.center, 13, theme.PAPER)

    def _paint_heap(self, canvas: Canvas, cell: FRect, cards: Cards, move: Action | None) -> None:
        x, y = cell.centerx, cell.centery - 4
        if not cards:
            canvas.box(FRect(0, 0, _CARD, 61).move_to(center=(x, y)), theme.WASH, 5, theme.HAIRLINE)
            if icon := _NO_CARDS.get(type(move).__name__):
                canvas.icon(icon, (x, y - 4), 24, theme.SOFT)
        kinds = list({card.rank: card for card in cards}.values())
        for index, card in enumerate(kinds):
            centre = x + (_HEAP - _CARD) * (index - (len(kinds) - 1) / 2), y
            self._pack.draw(canvas, card, centre, _CARD, Cut.SIMPLE)
        if len(cards) > len(kinds):
            tab = FRect(0, 0, 28, 20).move_to(center=(x + _CARD / 2 + 4, y - 18))
            canvas.box(tab, theme.GOLD, 10)
            canvas.text(f"×{len(cards)}", tab, theme.TAG, theme.INK, "centre")

    def _show_position(self, index: int) -> None:
        decision = self._decisions[index]
        accent = theme.MINT if decision.grade is Grade.GOOD else theme.SALMON
        text = f"{self._comparison(decision)} {self._why(decision)}"
        note = Note(say(f"review.{decision.grade.value}"), text, accent)
        self._show_move(decision.cursor, Finding(note, decision.better))

    def _show_move(self, cursor: int, finding: Finding | None = None) -> None:
        self._watch(self._seat, cursor, finding)

    def _branch(self) -> None:
        cursor = self._decisions[self._list.chosen].cursor
        branch(self._services, self._match, self._index, self._seat, cursor)

    def _try_again(self) -> None:
        mode = TryAgain(self._match, self._index, self._seat, self._retriable)
        self._services.open_table(mode)

    def _comparison(self, decision: Decision) -> str:
        if isinstance(decision.better, Swap):
            return say("review.set_up")
        better, worse = (
            move_in_words(move, self._names) for move in (decision.better, decision.worse)
        )
        code = "review.found" if decision.grade is Grade.GOOD else "review.comparison"
        return say(code, better=better, worse=worse)

    def _why(self, decision: Decision) -> str:
        if decision not in self._reasons:
            view = self._round.view(self._seat, decision.cursor)
            plan = plan_for(view, decision.better, decision.worse)
            self._reasons[decision] = sentences(plan.reason(self._names))
        return self._reasons[decision]


def _cards_of(move: Action | None) -> Cards:
    match move:
        case Play() | Add() | Snap():
            return move.cards
        case Swap() | Stack():
            return move.up_card, move.hand_card
        case PickUp():
            return move.taken
    return ()
