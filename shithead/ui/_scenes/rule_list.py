"""The list of presets and house rules, which two pages show."""

from collections.abc import Callable

from pygame import FRect

from shithead._wording import say
from shithead.engine import PRESETS, Rules

from .. import _theme as theme
from .._app import App
from .._art.badges import badges_of
from .._art.card_faces import index_of
from .._canvas import Canvas
from .._widgets import Rows
from .starting import rule_sets

_MOST_BADGES = 6


class RuleList:
    def __init__(
        self,
        app: App,
        choose: Callable[[int], object] | None = None,
        open_row: Callable[[], object] | None = None,
    ) -> None:
        self._app = app
        self._sets: list[tuple[str, Rules]] = []
        self._rows = Rows("rules", 66, self._paint, choose, open_row)
        self._reveal = False

    @property
    def key(self) -> str:
        """The chosen preset's id, or the chosen house rules' `house_key`."""
        return self._sets[self._rows.chosen][0]

    @property
    def rules(self) -> Rules:
        return self._sets[self._rows.chosen][1]

    def reload(self, key: str) -> None:
        self._sets = list(rule_sets(self._app).items())
        self._rows.chosen = next(
            (n for n, (k, _) in enumerate(self._sets) if k in (key, key.lower())), 0
        )
        self._reveal = True

    def place(self, rect: FRect) -> Rows:
        self._rows.place(rect, len(self._sets))
        if self._reveal:
            self._reveal = False
            self._rows.show(self._rows.chosen)
        return self._rows

    def _paint(self, canvas: Canvas, row: FRect, index: int) -> None:
        key, rules = self._sets[index]
        special = [(r, b[0]) for r in rules.ranks if (b := badges_of(rules, r))]
        more = len(special) - _MOST_BADGES
        special = special[:_MOST_BADGES]
        name = FRect(row.x + 16, row.y + 7, row.width - 32 - 50 * len(special), 26)
        canvas.text(rules.name, name, theme.LARGE)
        blurb = say(f"preset.{key}") if key in PRESETS else say("preset.yours")
        canvas.text(blurb, FRect(name.x, name.bottom, row.width - 32, 22), theme.SMALL, theme.SOFT)
        if more > 0:
            corner = FRect(row.right - 216, name.bottom, 200, 22)
            canvas.text(say("preset.more", count=more), corner, theme.SMALL, theme.SOFT, "right")
        for number, (rank, badge) in enumerate(special):
            chip = FRect(name.right + 6 + 50 * number, name.y + 1, 46, 22)
            canvas.box(chip, badge.colour, 11)
            canvas.text(
                index_of(rank), FRect(chip.x + 4, chip.y, 22, 22), theme.TAG, align="centre"
            )
            canvas.icon(badge.icon, (chip.right - 13, chip.centery), 13, theme.TEXT)
