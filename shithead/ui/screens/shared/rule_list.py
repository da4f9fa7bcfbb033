"""The list of presets and house rules, which two pages show."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.engine import PRESETS, Rank, Rules
from shithead.storage import HouseRulesFolder
from shithead.text import rules_name, say

from ...art import Badge, badges_of, index_of
from ...toolkit import Canvas, theme
from ...toolkit.labels import Label, Picture
from ...toolkit.layout import Box, Column, Padded, Row
from ...toolkit.widgets import ListBox
from .choices import rule_sets

_MOST_BADGES = 6


class RuleList(ListBox):
    def __init__(
        self,
        house_rules: HouseRulesFolder,
        choose: Callable[[int], object] | None = None,
        open_row: Callable[[], object] | None = None,
    ) -> None:
        super().__init__("rules", 66, self._row_for, choose, open_row)
        self._house_rules = house_rules
        self._sets: list[tuple[str, Rules]] = []

    @property
    def key(self) -> str:
        """The chosen preset's id, or the chosen house rules' `house_key`."""
        return self._sets[self.chosen][0]

    @property
    def rules(self) -> Rules:
        return self._sets[self.chosen][1]

    def reload(self, key: str) -> None:
        self._sets = list(rule_sets(self._house_rules).items())
        indexes = (n for n, (each, _) in enumerate(self._sets) if each in (key, key.lower()))
        self.showing(len(self._sets)).turn_to(next(indexes, 0))

    def _row_for(self, index: int) -> Box:
        key, rules = self._sets[index]
        special = [(r, b[0]) for r in rules.ranks if (b := badges_of(rules, r))]
        chips = [Picture(partial(_paint_chip, *each)).sized(46, 22) for each in special]
        name = Row(
            Label(rules_name(rules.name), theme.LARGE).growing(), *chips[:_MOST_BADGES], gap=4
        )
        blurb = Label(say(f"preset.{key if key in PRESETS else 'yours'}"), theme.SMALL, theme.SOFT)
        more = say("preset.more", count=len(chips) - _MOST_BADGES) if chips[_MOST_BADGES:] else ""
        about = Row(blurb.growing(), Label(more, theme.SMALL, theme.SOFT), gap=0)
        return Padded(Column(name.sized(height=27), about, gap=0), 14, 6)


def _paint_chip(rank: Rank, badge: Badge, canvas: Canvas, chip: FRect) -> None:
    canvas.box(chip, badge.colour, 11)
    canvas.text(index_of(rank), FRect(chip.x + 4, chip.y, 22, 22), theme.TAG, align="centre")
    canvas.icon(badge.icon, (chip.right - 13, chip.centery), 13, theme.TEXT)
