"""The editor's first tab: rules as people say them, to be searched and ticked."""

from functools import partial

from pygame import FRect

from shithead.text import say

from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture, aside, two_lines
from ...toolkit.layout import Box, Column, Padded, Row
from ...toolkit.widgets import ListBox, TextField
from .draft import Draft, Saying, sayings


class SayingList:
    def __init__(self, draft: Draft) -> None:
        self.found = sayings()
        self._draft = draft
        self._list = ListBox("sayings", 58, self._row, self._toggle, choose_by_arrows=False)
        self._search = TextField("search", hint=say("editor.search"), change=self._filter)

    def layout(self) -> Box:
        nothing = aside(say("editor.no_saying"), align="centre").growing()
        return Column(self._search, self._list.showing(len(self.found)) if self.found else nothing)

    def _filter(self, query: str) -> None:
        """People word a rule in many ways, so most of the words are enough. The best come first."""
        wanted = query.casefold().split()
        scored = [(sum(word in _text(each) for word in wanted), each) for each in sayings()]
        scored.sort(key=lambda pair: -pair[0])
        self.found = [each for score, each in scored if 3 * score >= 2 * len(wanted)]
        self._list.turn_to(0)

    def _toggle(self, index: int) -> None:
        self._draft.toggle(self.found[index])

    def _row(self, index: int) -> Box:
        saying = self.found[index]
        on = self._draft.says(saying)
        name = Label(say(f"saying.{saying.name}"), theme.LABEL, theme.GOLD if on else theme.TEXT)
        text = two_lines(name, say(f"saying.{saying.name}.about"))
        return Padded(Row(Picture(partial(_paint_tick, on)).sized(28, 28), text.growing()), 12, 4)


def _text(saying: Saying) -> str:
    """With the other words that people use for it, which are searched but not shown."""
    return " ".join(
        say(f"saying.{saying.name}{part}") for part in ("", ".about", ".also")
    ).casefold()


def _paint_tick(on: bool, canvas: Canvas, box: FRect) -> None:
    canvas.box(box, theme.GOLD if on else theme.WELL, 7, None if on else theme.SOFT, 1.5)
    canvas.describe(say("common.on" if on else "common.off"), box)
    if on:
        canvas.icon("yes", box.center, 17, theme.INK)
