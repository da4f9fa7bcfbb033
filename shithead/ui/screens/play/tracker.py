"""What has been burned, and what is still unseen. It has only the player's View to go on."""

from collections import Counter
from functools import partial

from pygame import FRect

from shithead.engine import Rank, View
from shithead.text import say

from ...art import Cut, Pack, sample_of
from ...toolkit import Canvas, Scene, Screen, theme
from ...toolkit.input import Input, Release
from ...toolkit.labels import Label, Paragraph, Picture, aside, sheet, two_lines
from ...toolkit.layout import Box, Centred, Column, Row
from ...toolkit.widgets import Button, Kind

_WIDTH, _CARD_ROW, _ROW = 68, 92, 62


class TrackerScreen(Screen):
    overlay, veil = True, 0.45
    first_focus = "close"

    def __init__(self, view: View, pack: Pack) -> None:
        self._ranks, self._pack = view.rules.lowest_first, pack
        self.burned = Counter(card.rank for card in view.burned)
        self.unseen = Counter(card.rank for card in view.unseen_cards())

    def layout(self) -> Box:
        rows = (("burned", self.burned, theme.SALMON), ("unseen", self.unseen, theme.MINT))
        heading = Label(say("tracker.heading"), theme.HEADING, align="centre")
        cards = (Picture(partial(self._paint_card, rank)).sized(_WIDTH) for rank in self._ranks)
        body = Column(
            two_lines(
                heading,
                say("tracker.totals", burned=self.burned.total(), unseen=self.unseen.total()),
            ),
            Row(Box().sized(120), *cards, gap=4).sized(height=_CARD_ROW),
            *(
                Row(
                    Paragraph(say(f"tracker.{name}"), theme.LARGE, colour).sized(120),
                    *(
                        Picture(partial(_paint_count, counts[r], colour)).sized(_WIDTH)
                        for r in self._ranks
                    ),
                    gap=4,
                ).sized(height=_ROW)
                for name, counts, colour in rows
            ),
            aside(say("tracker.about"), align="centre"),
            Button("close", say("common.close"), self.back, Kind.MAIN).sized(180),
        )
        return Centred(sheet(body))

    def scene(self) -> Scene:
        scene = super().scene()
        lines = (
            say("aloud.tracked", rank=r, burned=self.burned[r], unseen=self.unseen[r])
            for r in self._ranks
        )
        return scene.saying(scene.title, *lines)

    def pointer(self, event: Input) -> None:
        if isinstance(event, Release):
            self.back()

    def _paint_card(self, rank: Rank, canvas: Canvas, cell: FRect) -> None:
        self._pack.draw(canvas, sample_of(rank), cell.center, 58, Cut.SIMPLE)


def _paint_count(count: int, colour: theme.Colour, canvas: Canvas, cell: FRect) -> None:
    canvas.box(cell, theme.WASH if count else theme.WELL, 10)
    canvas.text(
        str(count), cell.move(0, -9), theme.LARGE, colour if count else theme.FAINT, "centre"
    )
    step = min(12, 56 / max(1, count))
    for pip in range(count):
        at = cell.centerx + (pip - (count - 1) / 2) * step, cell.bottom - 14
        canvas.box(FRect(0, 0, step - 3, 11).move_to(center=at), colour, 2)
