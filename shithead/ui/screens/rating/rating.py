"""The player's rating: where they stand, how they got there, and what is holding them back."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shithead.ai import Idea, regulars
from shithead.match import (
    PROVISIONAL_ROUNDS,
    RANKS,
    Rating,
    Weakness,
    bots_rating,
    chance_against,
    rating_to_match,
)
from shithead.text import rank_name, regulars_name, say

from ...art import SEAT_COLOURS, Portrait, animal_of, draw_medal
from ...services import Services
from ...toolkit import Canvas, Dialog, Page, Scene, theme
from ...toolkit.labels import Label, Paragraph, Picture, aside, panel
from ...toolkit.layout import Box, Column, Padded, Row, space
from ...toolkit.widgets import Button, Kind, Look, Tile
from ..school import SchoolScreen
from ..shared import challenge, face_of
from .mountain import SIZE, Mountain
from .new_rank import announce_new_rank
from .wording import stored_idea_name

_MOST_WEAKNESSES = 3
_IDEAS = {idea.value: idea for idea in Idea}
_PAPER_SHADE = (226, 216, 194)
_TRENDS = {
    1: ("better", "higher", theme.GREEN),
    0: ("steady", "right", theme.SLATE),
    -1: ("worse", "lower", theme.RED),
}
"""Each trend's message, icon and ink."""


class RatingScreen(Page):
    first_focus = "challenge"

    def __init__(self, services: Services) -> None:
        self._services, self._rater = services, services.rater
        self._chosen: str | None = None

    def heading(self) -> str:
        return say("rating.heading")

    def shown(self) -> None:
        self._rater.refresh()

    def update(self, seconds: float) -> bool:
        changed = self._rater.work(urgently=not self._rater.settled)
        if self._rater.settled:
            announce_new_rank(self._services)
        return changed

    @property
    def rival(self) -> str:
        """The regular who was pressed, or else the next one up the mountain."""
        own, ladder = rating_to_match(self._rater.rating), sorted(regulars(), key=bots_rating)
        return self._chosen or next((n for n in ladder if bots_rating(n) > own), ladder[-1])

    def _choose(self, regular: str) -> None:
        self._chosen = regular
        self.navigator.reader.announce(_about(self._rater.rating, regular))

    def scene(self) -> Scene:
        """A screen reader begins with where the player stands, and not with the list of ranks."""
        rating = self._rater.rating
        standing = [rank_name(rating.rank), str(rating.value)] if rating else []
        lines = self.heading(), *standing, self._status(rating), _next_goal(rating)
        return super().scene()._replace(title="\n".join(lines))

    def corner(self) -> Box:
        about = self.navigator.link(Dialog, say("rating.how"), say("rating.how_text"))
        return Button("how", say("rating.how"), about, Kind.ON_FELT)

    def contents(self) -> Box:
        rating, rival = self._rater.rating, self.rival
        face = Portrait(animal_of(0, self._services.settings), SEAT_COLOURS[0])
        mountain = Mountain(self._rater.history.ratings, face, rival, self._choose)
        play = partial(challenge, self._services, rival)
        label = say("rating.challenge", name=regulars_name(rival))
        about = aside(_about(rating, rival), theme.TEXT)
        side = Column(
            self._standing(rating).sized(height=116),
            aside(self._status(rating), align="centre").sized(height=44),
            panel(self._notebook(rating), 16, 12, theme.PAPER, 14).growing(),
            Row(face_of(rival, 56), about.growing()).sized(height=68),
            Button("challenge", label, play, Kind.MAIN).sized(height=54),
            gap=8,
        )
        return Row(mountain.sized(*SIZE), side.growing(), gap=24)

    def _standing(self, rating: Rating | None) -> Box:
        def paint(canvas: Canvas, cell: FRect) -> None:
            rank = rating.rank if rating else next(iter(RANKS))
            draw_medal(canvas, rank, cell.center, 104, earned=rating is not None)

        name = rank_name(rating.rank) if rating else say("rating.unrated")
        words = Column(
            space(),
            Label(name, theme.HEADING) if rating else Paragraph(name, theme.HEADING),
            Label(str(rating.value), theme.HEADING, theme.GOLD) if rating else None,
            space(),
            gap=-6,
        )
        return Row(Picture(paint).sized(104), words.growing(), gap=14)

    def _status(self, rating: Rating | None) -> str:
        if not self._rater.settled:
            return say("rating.catching_up")
        if rating is None:
            return say("rating.unrated_text")
        if rating.provisional:
            return say("rating.provisional", count=PROVISIONAL_ROUNDS - rating.rounds)
        return say("rating.settled", count=rating.rounds)

    def _notebook(self, rating: Rating | None) -> Box:
        """What stands between the player and the next rank."""
        weaknesses = self._rater.history.weaknesses()[:_MOST_WEAKNESSES] if rating else []
        lead = "costs" if weaknesses else "no_costs" if rating else "first_text"
        return Column(
            Label(_next_goal(rating), theme.LARGE, theme.INK),
            Paragraph(
                say(f"rating.{lead}"), theme.SMALL if weaknesses else theme.BODY, theme.SLATE
            ),
            *(self._entry(each, weaknesses[0].points).sized(height=60) for each in weaknesses),
            space(),
            gap=7,
        )

    def _entry(self, weakness: Weakness, most: int) -> Box:
        """An idea leads to its puzzles. Conceding has none, nor has an idea of a newer version."""
        lines = Padded(_weakness(weakness, most), 8, 5)
        if (idea := _IDEAS.get(weakness.idea)) is None:
            return lines
        practise = self.navigator.link(SchoolScreen, self._services, idea)
        return _Practice(f"practise {idea.value}", lines, practise)


class _Practice(Tile):
    def __init__(self, name: str, lines: Box, action: Callable[[], object]) -> None:
        super().__init__(name, lines.show, action, note=say("school.practise"))

    def draw(self, canvas: Canvas, look: Look) -> None:
        fill = theme.GOLD_LIT if look.pointer else theme.CLEAR
        canvas.box(self.rect, fill, self.radius, _PAPER_SHADE, 1.5)
        self._paint(canvas, self.rect)


def _next_goal(rating: Rating | None) -> str:
    if rating is None:
        return say("rating.first_heading")
    if (rank := rating.next_rank) is None:
        return say("rating.at_the_top")
    return say("rating.to_go", count=RANKS[rank] - rating.value, rank=rank_name(rank))


def _weakness(weakness: Weakness, most: int) -> Box:
    def paint_bar(canvas: Canvas, cell: FRect) -> None:
        bar = FRect(cell.x, cell.centery - 4, cell.width, 8)
        canvas.box(bar, _PAPER_SHADE, 4)
        canvas.box(bar.move_to(width=max(8, bar.width * weakness.points / most)), theme.ORANGE, 4)

    trend = None
    if weakness.trend is not None:
        code, icon, ink = _TRENDS[weakness.trend]
        arrow = Picture(lambda canvas, cell: canvas.icon(icon, cell.center, 14, ink))
        words = Label(say(f"rating.{code}"), theme.TINY, ink)
        trend = Row(arrow.sized(16), words.growing(), gap=4).sized(168)
    lost = Label(say("rating.lost", count=weakness.points), theme.SMALL, theme.SLATE)
    return Column(
        space(),
        Row(Label(stored_idea_name(weakness.idea), theme.LABEL, theme.INK).growing(), lost, gap=6),
        Row(Picture(paint_bar).growing(), trend, gap=10).sized(height=22),
        gap=0,
    )


def _about(rating: Rating | None, regular: str) -> str:
    """The player's chances against a regular, or without a rating, the regular's habit."""
    if rating is None:
        return say(f"regular.{regular}")
    escapes = round(100 * chance_against(rating.value, bots_rating(regular)))
    return say("rating.odds", name=regulars_name(regular), count=escapes)
