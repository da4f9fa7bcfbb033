"""The plate in Home's corner, which shows the player's rank, and the menu that drops from it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.match import RANKS, Rating
from shithead.text import rank_name, say

from ...art import draw_medal
from ...services import Services
from ...toolkit import Canvas, Screen, theme
from ...toolkit.input import Input, Press
from ...toolkit.labels import caption, sheet
from ...toolkit.layout import Box, Column, Padded, Row, even_row, space
from ...toolkit.widgets import Button, Kind, Look, Tile
from . import pages

_WIDTH, _PLATE_HEIGHT = 350, 56
_MENU_WIDTH = 122
_RANK_SPAN = 100
"""Points. The lowest rank has no floor, so its bar starts this far below the next."""
CORNER = (16, 8)
"""How far the plate is from the window's side and top."""


class Plate(Tile):
    """Until the rating is `known`, its part of the plate is left empty."""

    rounded = True

    def __init__(self, rating: Rating | None, action: Callable[[], object], *, known: bool) -> None:
        super().__init__("menu", self._write, action)
        self._rating, self._known = rating, known
        self.sized(_WIDTH, _PLATE_HEIGHT)

    def draw(self, canvas: Canvas, look: Look) -> None:
        fill, lit, _ = Kind.ON_FELT.value
        canvas.box(self.rect, lit if look.pointer else fill, self.radius, theme.HAIRLINE, 1)
        self._write(canvas, self.rect)

    def _write(self, canvas: Canvas, rect: FRect) -> None:
        divide = rect.right - _MENU_WIDTH
        canvas.box(FRect(divide, rect.y + 12, 1.5, rect.height - 24), theme.HAIRLINE, 0)
        canvas.icon("menu", (divide + 24, rect.centery), 18, theme.TEXT)
        label = FRect(divide + 42, rect.y, _MENU_WIDTH - 52, rect.height)
        canvas.text(say("tool.menu"), label, theme.LABEL)
        if not self._known:
            return
        rating, room = self._rating, FRect(rect.x + 60, rect.y, divide - rect.x - 72, rect.height)
        rank = rating.rank if rating else next(iter(RANKS))
        draw_medal(canvas, rank, (rect.x + 29, rect.centery), 48, earned=rating is not None)
        if rating is None:
            canvas.text(say("rating.unrated"), room, theme.LABEL, theme.SOFT)
            return
        canvas.text(rank_name(rank), room.move_to(y=room.y + 4, height=26), theme.LABEL)
        canvas.text(str(rating.value), FRect(room.x, room.y + 30, 44, 20), theme.TAG, theme.GOLD)
        if rating.provisional:
            beside = FRect(room.x + 46, room.y + 30, room.width - 46, 20)
            canvas.text(say("rating.provisional_tag"), beside, theme.SMALL, theme.SOFT)
            return
        bar = FRect(room.x + 46, room.y + 37, room.width - 46, 7)
        canvas.box(bar, theme.WASH_LIT, 4)
        canvas.box(bar.move_to(width=max(7, bar.width * _way_to_next(rating))), theme.GOLD, 4)


def _way_to_next(rating: Rating) -> float:
    if rating.next_rank is None:
        return 1.0
    goal = RANKS[rating.next_rank]
    floor = RANKS[rating.rank] or goal - _RANK_SPAN
    return max(0.0, (rating.value - floor) / (goal - floor))


class HomeMenuScreen(Screen):
    overlay, veil, first_focus = True, 0.6, "rating"

    def __init__(self, services: Services) -> None:
        self._services = services

    def layout(self) -> Box:
        items = Column(
            caption(say("home.your_games")),
            self._link("rating", pages.rating),
            self._link("statistics", pages.statistics),
            self._link("library", pages.library),
            space(4),
            caption(say("home.the_game")),
            self._link("how_to_play", pages.how_to_play),
            self._link("house_rules", pages.house_rules),
            self._link("settings", pages.settings),
            space(12),
            even_row(self._link("credits", pages.credits), self._link("quit", _quit), gap=8),
            gap=8,
        )
        self._sheet = sheet(items, 20, 18).sized(_WIDTH)
        dropped = Column(space(_PLATE_HEIGHT + 8), self._sheet, gap=0)
        return Padded(Row(space(), dropped), *CORNER)

    def paint(self, canvas: Canvas) -> None:
        canvas.describe(say("tool.menu"), self._sheet.rect.move_to(height=1))

    def pointer(self, event: Input) -> None:
        if isinstance(event, Press) and not self._sheet.rect.collidepoint(event.at):
            self.back()

    def _link(self, name: str, page: Callable[[Services], None]) -> Button:
        return Button(name, say(f"home.{name}"), partial(self._leave_for, page))

    def _leave_for(self, page: Callable[[Services], None]) -> None:
        """The menu closes first, so that Back on the page leads Home."""
        self.back()
        page(self._services)


def _quit(services: Services) -> None:
    services.quit_game()
