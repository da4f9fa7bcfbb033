"""The end of a round: the verdict, the order of finishing, and the moments that made it."""

from functools import partial

from pygame import FRect

from shithead.engine import Ending
from shithead.match import Match, Moment, moments_of, turning_point
from shithead.text import say

from ...keys import TABLE
from ...services import Services
from ...table import Confetti, LiveTable, tool, top_bar
from ...toolkit import Answer, Canvas, Commands, Screen, theme
from ...toolkit.labels import Label, Paragraph, caption, sheet
from ...toolkit.layout import Box, Centred, Column, Layers, Padded, Row, even_row, space
from ...toolkit.widgets import Button, Kind, Tile
from ..files.saving import name_match
from ..review.replay import ReplayScreen, review_screen
from ..rules.rules import RulesScreen
from ..shared import Marking, branch, next_round
from .crowning import verdict
from .pause import PauseScreen
from .tally import finishing_order, podium

_MOMENTS = 3
_ICONS = {
    "pick_up": "hand",
    "burn": "burn",
    "blind": "transparent",
    "better": "higher",
    "worse": "lower",
}


class ResultScreen(Screen):
    overlay, has_bar, key_group = True, True, TABLE
    first_focus, veil = "next", 0.62

    def __init__(self, services: Services, live: LiveTable) -> None:
        self._services, self._presenter, coach = services, live.presenter, services.coach
        self._live, self._match, self._mode = live, live.match, live.session.mode
        self.moments = moments_of(live.match.round)[:_MOMENTS]
        self._marking = None
        if coach.apart and live.seat in live.match.people:
            self._marking = Marking(
                coach, services.autosave if self._mode.kept else None, live.match, seat=live.seat
            )
        self._confetti = Confetti((0, 0), 70, 2.0)
        self._confetti.age = (
            0 if self._final and not services.settings.reduced_motion else Confetti.duration
        )

    @property
    def _here(self) -> tuple[Services, Match, int, int]:
        return self._services, self._match, len(self._match.rounds) - 1, self._live.seat

    def _buttons(self) -> Box:
        link, here = self.navigator.link, self._here
        again = Answer("again", say("result.again"), partial(branch, *here, 0))
        label = say("result.rematch" if self._match.complete else "result.next")
        onward = Answer("next", label, partial(next_round, self._services, self._mode))
        answers = (
            Answer("home", say("result.home"), self.back),
            Answer("replay", say("result.replay"), link(ReplayScreen, *here)),
            Answer("review", say("result.review"), link(review_screen, *here)),
            self._presenter.another_go() or again,
            (self._presenter.onward() or onward)._replace(kind=Kind.MAIN),
        )
        return even_row(*(Button(*answer) for answer in answers), gap=8)

    def layout(self) -> Box:
        live, match, link = self._live, self._match, self.navigator.link
        safe = len(match.people) == 1 and match.round.state.shithead not in match.people
        tone = (theme.LABEL, theme.MINT) if safe and not self._final else (theme.BODY, theme.SOFT)
        standing = self._presenter.standing()
        people = podium if self._final else finishing_order
        tiles = [self._tile(number, moment) for number, moment in enumerate(self.moments)]
        body = Column(
            Label(
                self.headline(),
                theme.HEADING,
                theme.GOLD_LIT if self._final else theme.TEXT,
                "centre",
            ),
            Paragraph(self._how(), *tone, "centre"),
            Label(standing, theme.LARGE, theme.GOLD_LIT, "centre") if standing else None,
            space(6),
            people(match, live.display.portraits),
            caption(say("result.moments")) if tiles else None,
            even_row(*tiles, gap=8).sized(height=72) if tiles else None,
            space(6),
            self._buttons(),
            gap=6,
        )
        tools = [
            tool("undo", self._undo, enabled=self._mode.can_undo),
            tool("rules", link(RulesScreen, self._services, match.rules)),
            tool("menu", link(PauseScreen, self._services, live)),
        ]
        table = live.display.table
        return Layers(
            Centred(
                sheet(body, 22, 18).sized(756),
                on=(
                    table.pile[0],
                    table.hand.bottom - (270 if self._final else 256 if standing else 232),
                ),
            ),
            top_bar(table, self._presenter.title(), (), tools),
        )

    def _tile(self, number: int, moment: Moment) -> Box:
        def paint(canvas: Canvas, cell: FRect) -> None:
            canvas.icon(_ICONS[moment.kind], (cell.x + 28, cell.centery), 26, theme.GOLD)
            canvas.icon("play", (cell.right - 18, cell.centery), 13, theme.SOFT)
            words = Paragraph(text, theme.SMALL)
            Padded(Row(Box().sized(34), words.growing(), Box().sized(12), gap=6), 12, 3).show(
                canvas, cell
            )

        who = "own" if self._match.people == (moment.seat,) else "rival"
        name = self._match.names[moment.seat]
        text = say(
            f"moment.{who}_{moment.kind}", name=name, count=moment.size, before=moment.before
        )
        watch = self.navigator.link(ReplayScreen, *self._here, cursor=moment.cursor)
        return Tile(f"moment {number}", paint, watch)

    def commands(self) -> Commands:
        save = partial(name_match, self._services, self._match)
        return {"undo": self._undo, **({"save": save} if self._mode.kept else {})}

    def update(self, seconds: float) -> bool:
        busy = self._live.display.update(seconds) or self._confetti.age < Confetti.duration
        self._confetti.age += seconds
        if self._marking and self._marking.update() and (review := self._marking.review):
            busy = True
            seat, bots = self._live.seat, [player.bot for player in self._match.players]
            if turn := turning_point(review.at_table(self._match.round, seat, bots), seat):
                self.moments = sorted([*self.moments[: _MOMENTS - 1], turn])
        return busy

    def paint_over(self, canvas: Canvas) -> None:
        if self._confetti.age < Confetti.duration:
            self._confetti.at = self._live.display.table.pile
            self._confetti.draw(canvas)

    def back(self) -> None:
        self.navigator.go_home()

    @property
    def _final(self) -> bool:
        """A match of one round has no standings but that round's result."""
        return self._match.complete and len(self._match.rounds) > 1 and not self._mode.finished

    def headline(self) -> str:
        match = self._match
        if not self._final:
            return verdict(match)
        best = [each.seat for each in match.standings() if each.placing == 1]
        if tuple(best) == match.people[:1] == match.people:
            return say("result.you_win")
        code = "result.winners" if len(best) < 3 else "result.final_tied"
        return say(code, best=[match.names[seat] for seat in best])

    def _how(self) -> str:
        state, people = self._match.round.state, self._match.people
        if self._final:
            return say("result.last_round", verdict=verdict(self._match))
        if state.ending is Ending.LAST_LEFT and len(people) == 1 and people[0] in state.out:
            return say("result.your_place", place=state.out.index(people[0]) + 1)
        assert state.ending is not None
        first = self._match.names[state.out[0]] if state.out else ""
        return say(f"result.{state.ending.value}", first=first)

    def _undo(self) -> None:
        if self._match.can_undo:
            self._live.undo()
            self.navigator.close(self)
