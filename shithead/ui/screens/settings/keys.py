"""The list of keys, which F1 shows anywhere."""

from shithead.text import say

from ...toolkit import LETTERS, TYPING, Navigator, Page, theme
from ...toolkit.labels import Paragraph, aside, caption, panel
from ...toolkit.layout import Box, Column, Row, even_row
from ...toolkit.widgets import ListBox, Stepper

_ROW = 42


class KeysScreen(Page):
    first_focus = "back"

    def __init__(self, navigator: Navigator) -> None:
        self._keymap, self._pad = navigator.keymap, navigator.by_pad
        self._lists = self._columns()

    def _columns(self) -> list[Box]:
        rows: dict[str, list[Box]] = {}
        for each in self._keymap.bindings:
            if each.group not in (TYPING, LETTERS) and (each.pad if self._pad else each.keys):
                rows.setdefault(each.group, []).append(_row(*each.help(pad=self._pad)))
        return [_listed(group, listed) for group, listed in rows.items()]

    def corner(self) -> Box:
        devices = [(False, say("keys.heading")), (True, say("keys.pad"))]
        return panel(
            Stepper("device", devices, self._pad, self._show), 0, 0, theme.GLASS, 22
        ).sized(height=44)

    def _show(self, pad: bool) -> None:
        self._pad = pad
        self._lists = self._columns()

    def heading(self) -> str:
        return say("keys.heading")

    def contents(self) -> Box:
        return even_row(*self._lists, gap=20)


def _listed(group: str, rows: list[Box]) -> Box:
    listed = ListBox(group, _ROW, rows.__getitem__, plain=True).showing(len(rows))
    return Column(caption(say(f"keys.{group}")), listed)


def _row(keys: str, meaning: str) -> Box:
    cap = panel(Paragraph(keys, theme.TAG, align="centre"), 4, 0, theme.WASH, 8)
    return Row(cap.sized(132), aside(meaning, theme.TEXT).growing(), gap=10)
