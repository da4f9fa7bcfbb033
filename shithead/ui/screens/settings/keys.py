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
        self._pad_kind = navigator.canvas.pad_kind
        self._lists = self._columns()

    def _groups(self) -> dict[str, list[tuple[str, str]]]:
        """Each group's keys or buttons, with what they do."""
        groups: dict[str, list[tuple[str, str]]] = {}
        pad = self._pad_kind if self._pad else None
        for each in self._keymap.bindings:
            if each.group not in (TYPING, LETTERS) and (each.pad if self._pad else each.keys):
                groups.setdefault(each.group, []).append(each.help(pad))
        return groups

    def _columns(self) -> list[Box]:
        return [
            _listed(group, [_row(*row) for row in rows]) for group, rows in self._groups().items()
        ]

    def prose(self) -> str:
        """Every key is read, including those that are scrolled out of sight."""
        lines = []
        for group, rows in self._groups().items():
            lines += [say(f"keys.{group}"), *(f"{keys}: {meaning}" for keys, meaning in rows)]
        return "\n".join(lines)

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
