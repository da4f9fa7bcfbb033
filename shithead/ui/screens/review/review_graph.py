"""The review's graph. Any of the player's turns can be read off it, and opened."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from shithead.engine import Action
from shithead.match import Grade, Review
from shithead.text import move_in_words, say

from ...toolkit import Canvas, Commands, Item, Text, theme
from ...toolkit.widgets import Chart, Look, Widget, percent

GRADE_COLOURS = {
    Grade.INACCURACY: theme.BLUE,
    Grade.MISTAKE: theme.ORANGE,
    Grade.BLUNDER: theme.RED,
    Grade.GOOD: theme.GREEN,
}
_MOST_LABELS = 5
_STEPS = (5, 10, 20, 50, 100, 200, 500, 1000, 2000)


class Graph(Widget):
    """`picked` is the point that the keyboard is on. `show` is given a cursor."""

    takes_bursts = False

    def __init__(
        self,
        review: Review,
        actions: Sequence[Action],
        names: Sequence[str],
        picked: int,
        pick: Callable[[int], None],
        show: Callable[[int], None],
    ) -> None:
        super().__init__("graph")
        self._review, self._picked, self._pick, self._show = review, picked, pick, show
        self._actions, self._names = actions, names
        self._first, self._last = review.chances[0][0], review.chances[-1][0]

    @property
    def _chart(self) -> Chart:
        return Chart(self.rect.move_to(height=self.rect.height - 18))

    def draw(self, canvas: Canvas, look: Look) -> None:
        chart, chances = self._chart, dict(self._review.chances)
        chart.draw_axes(canvas)
        self._draw_move_numbers(canvas)
        line = [(self._along(cursor), chance) for cursor, chance in chances.items()]
        chart.draw_line(canvas, line, theme.GOLD)
        for each in self._review.praised:
            draw_number(canvas, self._place(each.cursor, chances[each.cursor]), None, each.grade)
        for number, each in reversed(list(enumerate(self._review.mistakes, 1))):
            draw_number(canvas, self._place(each.cursor, chances[each.cursor]), number, each.grade)
        if look.pointer:
            self._draw_reading(canvas, self._nearest(look.pointer))

    def draw_focus(self, canvas: Canvas) -> None:
        super().draw_focus(canvas)
        self._draw_reading(canvas, self._picked)

    def click(self, at: theme.Point) -> None:
        self._show(self._review.chances[self._nearest(at)][0])

    def commands(self) -> Commands:
        last = len(self._review.chances) - 1
        return {
            "sideways": lambda step: self._pick(max(0, min(last, self._picked + step))),
            "press": partial(self._show, self._review.chances[self._picked][0]),
        }

    def at_edge(self, axis: int, way: int) -> bool:
        return not 0 <= self._picked + way < len(self._review.chances)

    def described(self, texts: list[Text], caption: str) -> Item:
        cursor, chance = self._review.chances[self._picked]
        reading = say("aloud.danger", move=cursor + 1, share=percent(chance))
        return Item(self.name, "button", f"{say('review.graph')}: {reading}", self.rect)

    def _along(self, cursor: int) -> float:
        return (cursor - self._first) / max(1, self._last - self._first)

    def _place(self, cursor: int, chance: float) -> theme.Point:
        return self._chart.at((self._along(cursor), chance))

    def _nearest(self, at: theme.Point) -> int:
        gaps = [abs(self._place(*point)[0] - at[0]) for point in self._review.chances]
        return gaps.index(min(gaps))

    def _draw_move_numbers(self, canvas: Canvas) -> None:
        step = next(each for each in _STEPS if self._last - self._first <= each * _MOST_LABELS)
        for move in range((self._first // step + 1) * step, self._last + 1, step):
            label = FRect(0, 0, 104, 20).move_to(midtop=self._place(move - 1, 0)).move(0, 4)
            text = say("review.move", move=move)
            canvas.text(text, label.clamp(self.rect), theme.TINY, theme.SOFT, "centre")

    def _draw_reading(self, canvas: Canvas, index: int) -> None:
        cursor, chance = self._review.chances[index]
        (x, y), plot = self._place(cursor, chance), self._chart.plot
        canvas.box(FRect(x - 0.7, plot.top, 1.4, plot.height), theme.HAIRLINE, 0)
        canvas.box(FRect(x - 6, y - 6, 12, 12), theme.PAPER, 6)
        text = say("review.at_the_end", chance=round(100 * chance))
        # The graph ends with the player's going out, or the round's result, or both.
        if cursor < self._last and self._actions[cursor].seat == self._actions[self._first].seat:
            played = move_in_words(self._actions[cursor], self._names)
            text = say("review.reading", move=cursor + 1, chance=round(100 * chance), played=played)
        label = FRect(0, 0, canvas.width_of(text, theme.LABEL) + 24, 30)
        label = label.move_to(center=(x, y + (34 if chance > 0.7 else -34))).clamp(self.rect)
        canvas.box(label, theme.PAPER, 15)
        canvas.text(text, label, theme.LABEL, theme.INK, "centre")


def draw_number(canvas: Canvas, at: theme.Point, number: int | None, grade: Grade) -> None:
    disc = FRect(0, 0, 28, 28).move_to(center=at)
    canvas.box(disc, GRADE_COLOURS[grade], 14, theme.PAPER, 2)
    if number is None:
        canvas.icon("yes", at, 15, theme.PAPER)
    else:
        canvas.text(str(number), disc, theme.TAG, align="centre")
