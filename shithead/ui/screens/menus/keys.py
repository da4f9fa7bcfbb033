"""The list of keys, which F1 shows anywhere."""

from shithead.text import say

from ...toolkit import TYPING, Keymap, Page, theme
from ...toolkit.labels import Paragraph, aside, caption, panel
from ...toolkit.layout import Box, Column, Row, even_row
from ...toolkit.widgets import ListBox


class KeysScreen(Page):
    first_focus = "back"

    def __init__(self, keymap: Keymap) -> None:
        self._lists = []
        groups = dict.fromkeys(each.group for each in keymap.bindings if each.group != TYPING)
        for group in groups:
            rows = [_row(*each.help()) for each in keymap.bindings if each.group == group]
            listed = ListBox(group, 42, rows.__getitem__, plain=True).showing(len(rows))
            self._lists.append(Column(caption(say(f"keys.{group}")), listed))

    def heading(self) -> str:
        return say("keys.heading")

    def contents(self) -> Box:
        return even_row(*self._lists, gap=20)


def _row(keys: str, meaning: str) -> Box:
    cap = panel(Paragraph(keys, theme.TAG, align="centre"), 4, 0, theme.WASH, 8)
    return Row(cap.sized(132), aside(meaning, theme.TEXT).growing(), gap=10)
