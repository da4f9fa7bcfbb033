"""The list of keys, which F1 shows anywhere."""

from shithead.text import say

from ...toolkit import TYPING, Keymap, Page, theme
from ...toolkit.labels import Paragraph, aside, caption, panel
from ...toolkit.layout import Box, Column, Row, even_row
from ...toolkit.widgets import ListBox

_ROWS, _ROW = 14, 42


class KeysScreen(Page):
    first_focus = "back"

    def __init__(self, keymap: Keymap) -> None:
        groups = dict.fromkeys(each.group for each in keymap.bindings if each.group != TYPING)
        rows = {
            g: [_row(*each.help()) for each in keymap.bindings if each.group == g] for g in groups
        }
        columns = {group: [_listed(group, group, rows[group][:_ROWS])] for group in groups}
        # What is too much for one column goes on under the shortest.
        for group in (group for group in groups if rows[group][_ROWS:]):
            more = _listed(f"more {group}", group, rows[group][_ROWS:])
            columns[min(groups, key=lambda each: len(rows[each]))].append(more)
        self._lists = [Column(*parts) for parts in columns.values()]

    def heading(self) -> str:
        return say("keys.heading")

    def contents(self) -> Box:
        return even_row(*self._lists, gap=20)


def _listed(name: str, group: str, rows: list[Box]) -> Box:
    listed = ListBox(name, _ROW, rows.__getitem__, plain=True).showing(len(rows))
    return Column(caption(say(f"keys.{group}")), listed.sized(height=_ROW * len(rows)))


def _row(keys: str, meaning: str) -> Box:
    cap = panel(Paragraph(keys, theme.TAG, align="centre"), 4, 0, theme.WASH, 8)
    return Row(cap.sized(132), aside(meaning, theme.TEXT).growing(), gap=10)
