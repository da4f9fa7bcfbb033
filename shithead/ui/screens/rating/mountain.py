"""The ranks as heights on a mountain, with the regulars on its slopes and the player's climb."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from math import tanh

from pygame import FRect

from shithead.ai import regulars
from shithead.match import RANKS, Rating, bots_rating
from shithead.text import rank_name, regulars_name, say

from ...art import Portrait, draw_medal
from ...toolkit import Canvas, shapes, theme
from ...toolkit.layout import Box, Layers
from ...toolkit.widgets import Look, Tile
from ..shared import portrait_of

SIZE = (780, 628)
_FOOT, _RANK_HEIGHT = 596, 70
"""Where the first rank's stretch of the mountain begins, and how high each one is."""
_SQUEEZED_INTO_A_RANK = 250
_CLIMB_FROM, _CLIMB_TO = 186, 436
_MOST_POINTS = 40
"""A longer climb is drawn through this many of its ratings, evenly spaced."""
_CAMP = (96, 42)
_CAMP_COLUMNS = (616, 518, 714)
_BROWN = (90, 64, 40)
_ROUTE = (190, 52, 40)


def _height_of(rating: float) -> float:
    """How far down the picture a rating lies. The open-ended ranks are squeezed to fit."""
    _, second, third, *_, last = RANKS.values()
    between = min(max(rating, second), last)
    beyond = tanh((rating - between) / _SQUEEZED_INTO_A_RANK)
    ranks_up = 1 + (between - second) / (third - second) + beyond
    return _FOOT - _RANK_HEIGHT * ranks_up


def _camps() -> dict[str, FRect]:
    """Each regular is as near to their own height as there is room for."""
    camps: dict[str, FRect] = {}
    for name in sorted(regulars(), key=bots_rating, reverse=True):
        height = min(_height_of(bots_rating(name)), _FOOT - 4)
        nudges = sorted(range(-90, 91, 3), key=abs)
        spots = (
            FRect((0, 0), _CAMP).move_to(center=(x, height + nudge))
            for nudge, x in product(nudges, _CAMP_COLUMNS)
            if height + nudge < _FOOT
        )
        camps[name] = next(spot for spot in spots if spot.collidelist([*camps.values()]) < 0)
    return camps


class _Camp(Tile):
    rounded = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        fill = theme.GOLD if self.chosen else theme.GOLD_LIT if look.pointer else theme.PAPER
        canvas.box(self.rect.inflate(-2, -2), fill, 20, _BROWN, 1.4)
        self._paint(canvas, self.rect)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(6, 6), theme.CLEAR, 24, theme.INK, 3)


class Mountain(Box):
    """`ratings` are the player's, oldest first. `choose` is given the regular who is pressed."""

    def __init__(
        self,
        ratings: Sequence[Rating],
        player: Portrait,
        chosen: str,
        choose: Callable[[str], None],
    ) -> None:
        self._ratings = [each.value for each in ratings]
        self._player, self._chosen, self._choose = player, chosen, choose

    def place(self, canvas: Canvas, rect: FRect) -> list[Box]:
        camps = ((spot.move(rect.topleft), self._camp(name)) for name, spot in _camps().items())
        return super().place(canvas, rect) + Layers(*camps).place(canvas, rect)

    def paint(self, canvas: Canvas) -> None:
        canvas.artwork("mountain", shapes("rating/mountain"), SIZE, self.rect)
        canvas.artwork("climb", "".join(self._lines()), SIZE, self.rect)
        for index, (rank, least) in enumerate(RANKS.items()):
            x, y = self.rect.x + 44, self.rect.y + _FOOT - _RANK_HEIGHT * (index + 0.5)
            reached = bool(self._ratings) and self._ratings[-1] >= least
            draw_medal(canvas, rank, (x, y), 46, earned=reached)
            name = FRect(x + 28, y - 20, _CLIMB_FROM - 78, 22)
            canvas.text(rank_name(rank), name, theme.LABEL, theme.INK)
            if least:
                from_ = say("rating.from", rating=least)
                canvas.text(from_, name.move(0, 19), theme.TINY, _BROWN)
        self._draw_player(canvas)

    def _lines(self) -> Iterator[str]:
        """The line between each rank and the next, and the route that the rating has taken."""
        for index in range(1, len(RANKS)):
            yield (
                f'<path d="M14 {_FOOT - _RANK_HEIGHT * index}H{SIZE[0] - 14}" stroke-width="1" '
                f'stroke="{theme.hex_of(_BROWN)}" stroke-opacity=".4" stroke-dasharray="2 5"/>'
            )
        points = self._route()
        if len(points) > 1:
            path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
            for colour, width in ((theme.PAPER, 7), (_ROUTE, 3)):
                yield (
                    f'<path d="{path}" fill="none" stroke="{theme.hex_of(colour)}" '
                    f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"/>'
                )
            for x, y in points:
                yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{theme.hex_of(_ROUTE)}"/>'

    def _route(self) -> list[theme.Point]:
        """The points of the whole climb, newest first."""
        ratings = self._ratings
        if len(ratings) > _MOST_POINTS:
            apart = (len(ratings) - 1) / (_MOST_POINTS - 1)
            ratings = [ratings[round(index * apart)] for index in range(_MOST_POINTS)]
        step = (_CLIMB_TO - _CLIMB_FROM) / max(len(ratings) - 1, 6)
        newest_first = enumerate(reversed(ratings))
        return [(_CLIMB_TO - step * back, _height_of(rating)) for back, rating in newest_first]

    def _draw_player(self, canvas: Canvas) -> None:
        x, y = self._route()[0] if self._ratings else (292, _FOOT - 14)
        ring = FRect(0, 0, 58, 58).move_to(center=(self.rect.x + x, self.rect.y + y))
        canvas.box(ring, _ROUTE, 29, theme.PAPER, 2.5)
        self._player.draw(canvas, ring.center, 47)
        if count := len(self._ratings[1:]):
            then, now = self._ratings[0], self._ratings[-1]
            canvas.describe(say("rating.climb", count=count, then=then, now=now), ring)

    def _camp(self, name: str) -> Tile:
        def paint(canvas: Canvas, cell: FRect) -> None:
            portrait_of(name).draw(canvas, (cell.x + 21, cell.centery), 35)
            line = FRect(cell.x + 42, cell.y + 4, cell.width - 47, 18)
            canvas.text(regulars_name(name), line, theme.TAG, theme.INK)
            canvas.text(str(bots_rating(name)), line.move(0, 16), theme.TINY, _BROWN)

        choose = partial(self._choose, name)
        return _Camp(f"regular {name}", paint, choose, chosen=name == self._chosen)
