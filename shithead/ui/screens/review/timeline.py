"""A replay's slider. Once the round is reviewed, it is a graph of the chance of losing."""

from collections.abc import Callable

from pygame import FRect

from shithead.match import Grade, Review
from shithead.text import say

from ...toolkit import Canvas, Item, Text, theme
from ...toolkit.widgets import Look, Slider, percent

_INK = theme.hex_of(theme.SHEET)
GRADE_SHAPES = {
    Grade.INACCURACY: '<circle cx="12" cy="12" r="7.5"/>',
    Grade.MISTAKE: '<path d="M12 2L23 21H1Z"/>',
    Grade.BLUNDER: '<path d="M6 1L12 7L18 1L23 6L17 12L23 18L18 23L12 17L6 23L1 18L7 12L1 6Z"/>',
    Grade.GOOD: '<path d="M1 13L5.5 8.5L9.5 12.5L18.5 3L23 7.5L9.5 21.5Z"/>',
}
"""Each grade has a shape of its own, so that nobody needs to tell the colours apart."""
GRADE_COLOURS = {
    Grade.INACCURACY: (132, 190, 255),
    Grade.MISTAKE: (255, 170, 70),
    Grade.BLUNDER: (255, 104, 104),
    Grade.GOOD: theme.MINT,
}
_MARK = 17
_REACH = 9
"""A click this near a mark opens it."""


def draw_grade(canvas: Canvas, grade: Grade, at: theme.Point, size: float) -> None:
    paint = f'fill="{theme.hex_of(GRADE_COLOURS[grade])}" stroke="{_INK}" stroke-width="2"'
    body = f'<g {paint} stroke-linejoin="round">{GRADE_SHAPES[grade]}</g>'
    canvas.vector(body, (24, 24), FRect(0, 0, size, size).move_to(center=at))


class Timeline(Slider):
    """`open_mark` is given the cursor of a graded move that was clicked."""

    height = 50

    def __init__(
        self,
        cursor: int,
        length: int,
        review: Review | None,
        seek: Callable[[int], object],
        open_mark: Callable[[int], object],
    ) -> None:
        super().__init__("timeline", cursor, length, seek)
        self._review, self._open_mark = review, open_mark

    @property
    def _chance(self) -> float | None:
        """The player's chance when they last had a move, or else at their first."""
        chances = self._review.chances if self._review else ()
        so_far = [chance for cursor, chance in chances if cursor <= self.value]
        return so_far[-1] if so_far else chances[0][1] if chances else None

    def _marks(self) -> list[tuple[int, Grade, theme.Point]]:
        """The marks in drawing order, so that the worst mistakes lie on top."""
        if self._review is None:
            return []
        chances, graded = dict(self._review.chances), self._review.mistakes + self._review.praised
        return [
            (each.cursor, each.grade, self._point(each.cursor, chances[each.cursor]))
            for each in reversed(graded)
        ]

    def _point(self, cursor: int, chance: float) -> theme.Point:
        plot = self.rect.inflate(0, -_MARK + 3)
        return self.x_of(cursor), plot.bottom - plot.height * chance

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self._review is None or (chance := self._chance) is None:
            super().draw(canvas, look)
            return
        rect = self.rect
        canvas.box(rect, theme.WASH, 8)
        canvas.still("chances", (rect, self._review), lambda: self._draw_graph(canvas))
        x = self.x_of(self.value)
        canvas.box(FRect(x - 1.5, rect.top, 3, rect.height), theme.PAPER, 1.5)
        for _, grade, at in self._marks():
            draw_grade(canvas, grade, at, _MARK)
        if look.pointer or look.focused:
            text = say("review.reading", share=chance)
            label = FRect(0, 0, canvas.width_of(text, theme.TAG) + 20, 26)
            label = label.move_to(midbottom=(x, rect.top - 6)).clamp(canvas.rect)
            canvas.box(label, theme.PAPER, 13)
            canvas.text(text, label, theme.TAG, theme.INK, "centre")

    def _draw_graph(self, canvas: Canvas) -> None:
        assert self._review is not None
        rect, ink = self.rect, theme.hex_of(theme.GOLD)
        points = [self._point(*each) for each in self._review.chances]
        line = "M" + "L".join(f"{x - rect.x:.1f} {y - rect.y:.1f}" for x, y in points)
        floor = f"V{self._point(0, 0)[1] - rect.y:.1f}H{points[0][0] - rect.x:.1f}Z"
        body = (
            f'<path d="{line}{floor}" fill="{ink}" fill-opacity=".25"/>'
            f'<path d="{line}" fill="none" stroke="{ink}" stroke-width="2"/>'
        )
        canvas.vector(body, rect.size, rect)

    def click(self, at: theme.Point) -> None:
        for cursor, _, (x, y) in reversed(self._marks()):
            if abs(at[0] - x) <= _REACH >= abs(at[1] - y):
                self._open_mark(cursor)
                return

    def described(self, texts: list[Text], caption: str) -> Item:
        if (chance := self._chance) is not None:
            caption += ": " + say("aloud.danger", move=self.value, share=percent(chance))
        return super().described(texts, caption)
