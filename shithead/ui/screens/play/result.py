"""The end of a round, written on a score pad that leaves everyone at the table in view."""

from functools import partial

from pygame import FRect

from shithead.match import moments_of, turning_point
from shithead.text import accuracy_in_words, say

from ...art import PAPER_INK, crown_shapes, draw_paper
from ...keys import TABLE
from ...services import Services
from ...table import Confetti, LiveTable, tool, top_bar
from ...toolkit import Answer, Canvas, Commands, Screen, theme
from ...toolkit.labels import Label, Paragraph, Picture
from ...toolkit.layout import Box, Centred, Column, Layers, Padded, Row, space
from ...toolkit.widgets import Button, Kind
from ..files.saving import name_match
from ..rating.after_a_round import RatingNews
from ..review.moments import MOMENT_ICONS, Telling
from ..review.replay import review_screen
from ..shared import PendingReview, next_round, who_lost
from .pause import PauseScreen
from .score_pad import final_standings, finishing_order

_ORDER_WIDTH, _BODY_HEIGHT = 270, 224
_USUAL_HEIGHT = 410
_MOMENTS = 3
_ROSETTE = (
    '<path d="M30 55L18 98L36 90L46 100L50 60ZM70 55L82 98L64 90L54 100L50 60Z" fill="#1a7a4c"/>'
    '<circle cx="50" cy="40" r="35" fill="#e9ad35" stroke="#e9ad35" stroke-width="9" '
    'stroke-dasharray="0.1 12.1" stroke-linecap="round"/>'
    '<circle cx="50" cy="40" r="28" fill="#ffd878" stroke="#b9831c" stroke-width="1.5"/>'
)


class ResultScreen(Screen):
    overlay, has_bar, key_group = True, True, TABLE

    def __init__(self, services: Services, live: LiveTable) -> None:
        self._services, self._presenter = services, live.presenter
        self.navigator = services.navigator
        self._live, self._match, self._mode = live, live.match, live.session.mode
        live.display.crown_the_loser(at_once=True)
        self.moments = moments_of(live.match.round)[:_MOMENTS]
        self._account = self._presenter.account()
        self.first_focus = self._answers()[-1].name
        self._pending = None
        if services.coach.apart and live.seat in live.match.people:
            autosave = services.autosave if self._mode.kept else None
            self._pending = PendingReview(services.coach, autosave, live.match, seat=live.seat)
        self._rating = RatingNews(services, self._mode)
        self._confetti = Confetti((0, 0), 70, 2.0)
        if services.settings.reduced_motion or not self._final:
            self._confetti.age = Confetti.duration

    @property
    def _final(self) -> bool:
        """A match of one round has no standings but that round's result."""
        return self._match.complete and len(self._match.rounds) > 1 and not self._mode.finished

    @property
    def _own_placing(self) -> int | None:
        """Where the one person came, if they got rid of all their cards and so escaped."""
        out, people = self._match.round.state.out, self._match.people
        escaped = len(people) == 1 and people[0] in out and not self._final
        return out.index(people[0]) + 1 if escaped else None

    def _answers(self) -> list[Answer]:
        """The obvious next step comes last."""
        match, services = self._match, self._services
        review = self.navigator.link(
            review_screen, services, match, len(match.rounds) - 1, self._live.seat
        )
        label = say("result.rematch" if match.complete else "result.next")
        play_on = Answer("next", label, partial(next_round, services, self._mode))
        steps = self._presenter.next_steps() or [play_on]
        others = [Answer("review", say("result.review"), review), *steps[:-1]]
        return [
            *(each._replace(kind=Kind.ON_FELT) for each in others),
            steps[-1]._replace(kind=Kind.MAIN),
        ]

    def layout(self) -> Box:
        table, match = self._live.display.table, self._match
        order = final_standings if self._final else finishing_order
        *others, main = answers = self._answers()
        buttons = Row(
            *(Button(*answer) for answer in others),
            Button(*main).sized(height=54).growing(),
            gap=10,
        )
        people = Column(order(match, self._live.display.portraits), space(), gap=0)
        body = Row(
            people.sized(_ORDER_WIDTH),
            self._story().growing(),
            Box().sized(height=_BODY_HEIGHT),
            gap=22,
        )
        pad = Padded(Column(self._heading(), body, buttons, gap=10), 26, 18, _draw_pad)
        mat = table.ring.inflate(32, 32)
        middle = mat.centerx, mat.top + _USUAL_HEIGHT / 2
        # Where there is a choice of steps, one of them leads away from the table.
        menu = tool("menu", self._open_menu, shown=len(answers) < 3)
        return Layers(Centred(pad.sized(mat.width), on=middle), top_bar(table, None, (), [menu]))

    def _open_menu(self) -> None:
        self.navigator.open(PauseScreen(self._services, self._live))

    def _heading(self) -> Box:
        lost = self._match.people == (self._match.round.state.shithead,) and not self._final
        ink = theme.RED if lost else theme.GREEN if self._own_placing else theme.INK
        words = Column(
            Label(self.headline(), theme.HEADING, ink),
            Paragraph(self._how(), theme.BODY, PAPER_INK),
            gap=-2,
        )
        return Row(Picture(self._paint_emblem).sized(76, 76), words.growing(), gap=16)

    def _paint_emblem(self, canvas: Canvas, cell: FRect) -> None:
        if self._final:
            canvas.icon("cup", cell.center, 70, (200, 142, 28))
        elif self._own_placing:
            canvas.vector(_ROSETTE, (100, 100), cell)
            canvas.icon("yes", (cell.centerx, cell.top + 31), 26, theme.GREEN)
        else:
            canvas.vector(crown_shapes(), (100, 80), cell.scale_by(1, 0.8))

    def _story(self) -> Box:
        """What the round means for the player, and what decided it."""
        standing, people = self._presenter.standing(), self._match.people
        telling = Telling(self._match.names, people[0] if len(people) == 1 else None)
        progress = self._progress()
        moments = [] if self._account else self.moments[: 4 - len(progress) - bool(standing)]
        return Column(
            Paragraph(standing, theme.LABEL, theme.BLUE) if standing else None,
            self._account,
            *(_line(MOMENT_ICONS[each.kind], telling.in_words(each)) for each in moments),
            *(_line(icon, text) for icon, text in progress),
            space(),
            gap=7,
        )

    def _progress(self) -> list[tuple[str, str]]:
        """Up to two lines about the player's own play, each with the name of its icon."""
        lines = ("hint", self._accuracy_line()), ("star", self._rating.line)
        return [(icon, text) for icon, text in lines if text]

    def _accuracy_line(self) -> str:
        """The line is empty until the review is in, and if no move of the round mattered."""
        pending = self._pending
        if pending and (accuracy := pending.accuracy) and accuracy.mattered:
            return accuracy_in_words(*accuracy, pending.conceded_a_chance)
        return ""

    def commands(self) -> Commands:
        save = partial(name_match, self._services, self._match)
        return {"undo": self._undo, **({"save": save} if self._mode.kept else {})}

    def update(self, seconds: float) -> bool:
        busy = self._live.display.update(seconds) or self._confetti.age < Confetti.duration
        self._confetti.age += seconds
        busy |= self._rating.update(seconds)
        if self._pending and self._pending.update() and (review := self._pending.review):
            busy = True
            self.navigator.reader.announce(self._accuracy_line())
            played, seat, bots = self._match.round, self._live.seat, self._match.bots
            if turn := turning_point(played, review.at_table(played, seat, bots), seat):
                self.moments = [turn, *self.moments[: _MOMENTS - 1]]
        return busy

    def paint_over(self, canvas: Canvas) -> None:
        if self._confetti.age < Confetti.duration:
            self._confetti.at = self._live.display.table.pile
            self._confetti.draw(canvas)

    def back(self) -> None:
        self.navigator.go_home()

    def headline(self) -> str:
        match = self._match
        if placing := self._own_placing:
            return say("result.you_escaped", placing=placing)
        if not self._final:
            return who_lost(match)
        best = [each.seat for each in match.standings() if each.placing == 1]
        if tuple(best) == match.people[:1] == match.people:
            return say("result.you_win")
        code = "result.winners" if len(best) < 3 else "result.final_tied"
        return say(code, best=[match.names[seat] for seat in best])

    def _how(self) -> str:
        match, state = self._match, self._match.round.state
        if self._final:
            return say("result.last_round", verdict=who_lost(match))
        assert state.ending is not None
        if self._own_placing:
            return who_lost(match)
        first = match.names[state.out[0]] if state.out else ""
        return say(f"result.{state.ending.value}", first=first)

    def _undo(self) -> None:
        if self._mode.can_undo:
            self._live.undo()
            self.navigator.close(self)


def _line(icon: str, text: str) -> Box:
    picture = Picture(lambda canvas, cell: canvas.icon(icon, cell.center, 22, theme.ORANGE))
    return Row(picture.sized(28, 30), Paragraph(text, theme.BODY, PAPER_INK).growing(), gap=8)


def _draw_pad(canvas: Canvas, rect: FRect) -> None:
    """The sheets are held by a wire along their top edge."""
    draw_paper(canvas, rect)
    for x in range(round(rect.left) + 30, round(rect.right) - 20, 26):
        canvas.box(FRect(x - 4, rect.top + 6, 8, 8), (70, 52, 36), 4)
        canvas.box(FRect(x - 2, rect.top - 6, 4, 17), (206, 210, 216), 2, theme.SLATE, 1)
