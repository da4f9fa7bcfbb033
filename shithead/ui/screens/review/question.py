"""One graded move of a review. It asks "What would you play?" before it shows the answer."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from shithead.ai import NEAR_ENOUGH, Advice, Analysis, Plan, compare
from shithead.engine import Action, Phase, Stack, Swap, View, format_action, sets_in
from shithead.match import Decision, Grade, Match
from shithead.text import as_sentence, move_in_words, say, words

from ...services import Services
from ...table import DemonstrationScreen, Note, NumbersDialog, few_unseen, plan_note
from ...toolkit import theme
from ...toolkit.labels import Label, Paragraph, Picture, aside
from ...toolkit.layout import Box, Column, Row, even_row, space
from ...toolkit.widgets import Button, Kind
from ..school import SchoolScreen
from .moments import grade_heading
from .timeline import draw_grade

_MOST_OPTIONS = 4
_BUTTON_HEIGHT = 34
_PILE_CARDS_ON_SHOW = 3


def options_for(view: View, analysis: Analysis, played: Action | None) -> list[Action | None]:
    """The best move, the move played, and some wrong ones, in an order that gives nothing away."""
    by_chance = sorted(analysis.chances, key=analysis.chances.__getitem__)
    wrong = (move for move in by_chance if not is_right(view, analysis, move))
    wanted: dict[object, Action | None] = {}
    for move in (analysis.best, analysis.listed(view, played), *wrong, *by_chance):
        if not (isinstance(move, Swap) and move.hand_card.rank is move.up_card.rank):
            wanted.setdefault(_apart_from_suits(move), move)
    chosen = list(wanted.values())[:_MOST_OPTIONS]
    return [move for move in analysis.chances if move in chosen]


def is_right(view: View, analysis: Analysis, move: Action | None) -> bool:
    """A swap costs nothing, since it can be undone, so it is right if it nears the best layout."""
    if not isinstance(move, Swap):
        return analysis.cost(view, move) <= NEAR_ENOUGH
    wanted, up = Counter(analysis.face_up), Counter(card.rank for card in sum(view.own.up, ()))
    return move.hand_card.rank in wanted - up and move.up_card.rank in up - wanted


def _apart_from_suits(move: Action | None) -> object:
    """The analysis lists a step of set-up once for each suit, and any other move only once."""
    if isinstance(move, Swap):
        return move.hand_card.rank, move.up_card.rank
    return (move.hand_card.rank, "on", move.other) if isinstance(move, Stack) else move


class ReviewQuestion:
    """A good move leaves nothing to find, and so is explained at once."""

    def __init__(
        self,
        services: Services,
        match: Match,
        view: View,
        decision: Decision,
        onward: Callable[[], None],
    ) -> None:
        self._services, self._match, self._view, self._onward = services, match, view, onward
        self.decision, self._better = decision, decision.better
        self._answer: Advice | None = None
        self._tried: list[Action | None] = []
        self._remark = ""
        self.asking = decision.grade is not Grade.GOOD

    @property
    def plan(self) -> Plan | None:
        """The answer's plan, once it may be shown."""
        return self._answer.plan if self._answer and not self.asking else None

    def update(self) -> bool:
        """Returns True once each time that an answer comes in."""
        if self._answer is not None:
            return False
        moves = self._better, self.decision.worse
        self._answer = self._services.coach.result(compare, self._view, *moves)
        return self._answer is not None

    def buttons(self) -> list[Button]:
        """The buttons from the top down. The focus starts on the first."""
        if self._answer is None:
            return []
        return self._options(self._answer.analysis) if self.asking else self._steps(self._answer)

    def cards_note(self) -> Note | None:
        """Lists the cards that the question turns on but the table does not show."""
        pile, unseen = self._view.pile, few_unseen(self._view)
        if len(pile) > _PILE_CARDS_ON_SHOW:
            said = [as_sentence(words(sets_in(pile), "and"))]
            said += [say("coach.unseen", cards=unseen)] if unseen else []
            return Note(say("review.pile"), " ".join(said))
        if unseen:
            return Note(say("coach.unseen_heading"), as_sentence(words(unseen, "and")))
        return None

    def spoken(self) -> str:
        return f"{grade_heading(self.decision)}. {' '.join(self._words())}"

    def box(self) -> Box:
        grade, buttons = self.decision.grade, self.buttons()
        icon = Picture(lambda canvas, cell: draw_grade(canvas, grade, cell.center, 20)).sized(22)
        heading = Row(icon, Label(grade_heading(self.decision), theme.LABEL).growing(), gap=6)
        for button in buttons:
            button.sized(height=_BUTTON_HEIGHT)
        if self.plan is None:
            style = theme.SMALL if self._remark else theme.LABEL
            ask = Paragraph(self._words()[0], style, theme.GOLD_LIT)
            return Column(heading, ask.growing(), *buttons, gap=5)
        verdict, idea, reason = self._words()
        return Column(
            heading,
            aside(verdict),
            Label(idea, theme.TAG, theme.MINT),
            aside(reason, theme.TEXT).growing(),
            space(2),
            *(
                even_row(*buttons[first : first + 2], gap=5).sized(height=_BUTTON_HEIGHT)
                for first in range(0, len(buttons), 2)
            ),
            gap=5,
        )

    def _words(self) -> list[str]:
        names, decision = self._match.names, self.decision
        if self._answer is None:
            return [say("prompt.thinking")]
        if self.asking:
            setting_up = self._view.phase is Phase.SETUP
            return [self._remark or say("question.ask_set_up" if setting_up else "question.ask")]
        better, worse = (move_in_words(move, names) for move in (self._better, decision.worse))
        verdict = say("review.comparison", better=better, worse=worse)
        if decision.grade is Grade.GOOD:
            verdict = say("review.found", better=better, worse=worse)
        note = plan_note(self._view, self._answer.plan, names)
        return [f"{self._remark} {verdict}".strip(), note.heading, note.text]

    def _options(self, analysis: Analysis) -> list[Button]:
        options = [
            Button(
                f"option {format_action(move) if move else ''}",
                move_in_words(move, self._match.names),
                partial(self._choose, analysis, move),
                enabled=move not in self._tried,
            )
            for move in options_for(self._view, analysis, self.decision.worse)
        ]
        return [*options, Button("reveal", say("question.reveal"), self._reveal, Kind.ON_FELT)]

    def _choose(self, analysis: Analysis, move: Action | None) -> None:
        if not is_right(self._view, analysis, move):
            self._tried.append(move)
            was_played = move == analysis.listed(self._view, self.decision.worse)
            self._remark = say("question.played" if was_played else "question.wrong")
            self._services.sounds.play("no")
            return
        self.asking, self._remark = False, say("question.right")
        if move != self._better:
            self._better, self._answer = move, None

    def _reveal(self) -> None:
        self.asking, self._remark = False, ""

    def _steps(self, answer: Advice) -> list[Button]:
        services, view, link = self._services, self._view, self._services.navigator.link
        numbers = link(NumbersDialog, view, answer.analysis, self._match)
        steps = [
            Button("numbers", say("numbers.heading"), numbers),
            Button("next_moment", say("question.next"), self._onward, Kind.MAIN),
        ]
        if answer.plan.idea is not None:
            school = link(SchoolScreen, services, answer.plan.idea)
            steps.insert(1, Button("practise", say("school.practise"), school))
        if view.phase is Phase.PLAY:
            show = link(DemonstrationScreen, services, self._match, view, answer.plan)
            steps.insert(0, Button("show_me", say("show.me"), show))
        return steps
