"""Looking through the pile, all of which was played face up."""

import math

from pygame import FRect

from shithead.engine import View
from shithead.text import say, words

from ...art import CARD_HEIGHT, Cut, Pack, index_of
from ...table import draw_name
from ...toolkit import Canvas, Scene, Screen, theme
from ...toolkit.input import Input, Release
from ...toolkit.labels import Label, Picture, sheet, two_lines
from ...toolkit.layout import Box, Centred, Column
from ...toolkit.widgets import Button, Kind


class PileScreen(Screen):
    overlay, veil = True, 0.45
    first_focus = "close"

    def __init__(self, view: View, pack: Pack) -> None:
        self._cards, self._pack = view.pile[::-1], pack
        self._names = {len(view.pile) - 1 - mark.pile_index: mark.name for mark in view.marks}
        self._across = min(len(self._cards), 12 if len(self._cards) <= 48 else 18)
        self._pitch = min(88.0, 1100 / self._across)

    def layout(self) -> Box:
        count, pitch = len(self._cards), self._pitch
        size = max(420, self._across * pitch), math.ceil(count / self._across) * pitch * CARD_HEIGHT
        heading = Label(say("pile.heading"), theme.HEADING, align="centre")
        body = Column(
            two_lines(heading, say("pile.text", count=count)),
            Picture(self._paint_cards).sized(*size),
            Button("close", say("common.close"), self.back, Kind.MAIN).sized(180),
        )
        return Centred(sheet(body))

    def scene(self) -> Scene:
        scene = super().scene()
        ranks = words([card.rank for card in self._cards], "comma")
        return scene.saying(scene.title, say("pile.text", count=len(self._cards)), ranks)

    def pointer(self, event: Input) -> None:
        if isinstance(event, Release):
            self.back()

    def _paint_cards(self, canvas: Canvas, room: FRect) -> None:
        pitch = self._pitch
        left = room.centerx - (self._across - 1) * pitch / 2
        for number, card in enumerate(self._cards):
            row, column = divmod(number, self._across)
            centre = (left + column * pitch, room.y + (row + 0.5) * pitch * CARD_HEIGHT)
            self._pack.draw(canvas, card, centre, pitch * 0.88, Cut.SIMPLE)
            if name := self._names.get(number):
                draw_name(canvas, (centre[0], centre[1] - pitch * 0.28), index_of(name))
