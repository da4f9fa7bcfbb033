"""The coach at the table: a hint when asked, and the tutor's "Sure?" before a blunder."""

from collections.abc import Callable

from pygame import FRect

from shithead.ai import Advice, is_strange, plan_for
from shithead.engine import Action, Phase, View
from shithead.match import BLUNDER, Match, idea_name
from shithead.text import move_in_words, say, words

from ..services import Services
from ..toolkit import Answer, Commands, Dialog
from ..toolkit.layout import Box, Row
from ..toolkit.widgets import Button, Kind
from .demonstration import WORSE, DemonstrationScreen
from .plans import NumbersDialog, plan_note

_BUTTONS_HEIGHT, _GAP = 36, 6


class Hint:
    """A hint that is on show, and what the player can ask of it."""

    def __init__(self, services: Services, match: Match, view: View, advice: Advice) -> None:
        self._services, self._match, self._view = services, match, view
        self._analysis, self.plan = advice
        self.prompt = say("hint.advice", move=move_in_words(self._analysis.best, match.names))
        self.note = plan_note(view, self.plan, match.names)

    @property
    def names_held_cards(self) -> bool:
        """Whether it speaks of a card that the player saw go into a rival's hand."""
        seats, own = self._view.seats, self._view.seat
        rivals = ((seat, card) for seat, card in self.plan.cards if seat not in (None, own))
        return any(seat is not None and card in seats[seat].known for seat, card in rivals)

    def commands(self) -> Commands:
        """Nothing follows a step of set-up, so there is nothing to show then."""
        link, view = self._services.navigator.link, self._view
        commands: Commands = {"numbers": link(NumbersDialog, view, self._analysis, self._match)}
        if view.phase is Phase.PLAY:
            show = link(DemonstrationScreen, self._services, self._match, view, self.plan)
            commands = {"show_me": show, **commands}
        return commands

    def buttons(self, room: FRect) -> tuple[FRect, Box]:
        """The hint's buttons, and their place along the bottom of the room for the note."""
        labels = {"show_me": say("show.me"), "numbers": say("numbers.heading")}
        buttons = (
            Button(name, labels[name], action, Kind.ON_FELT).sized(height=_BUTTONS_HEIGHT).growing()
            for name, action in self.commands().items()
        )
        return room.move_to(height=_BUTTONS_HEIGHT, bottom=room.bottom), Row(*buttons, gap=_GAP)

    @staticmethod
    def above_buttons(room: FRect) -> FRect:
        return room.move_to(height=room.height - _BUTTONS_HEIGHT - _GAP)


def tutors_question(
    services: Services,
    match: Match,
    view: View,
    advice: Advice,
    action: Action,
    anyway: Callable[[], None],
) -> Dialog | None:
    """The dialog for a blunder, if this is one. It names the idea, but not the better move."""
    analysis = advice.analysis
    if analysis.cost(view, action) < BLUNDER:
        return None
    plan = plan_for(view, analysis.best, action, analysis)
    said = [say("tutor.text", move=move_in_words(action, match.names))]
    if setback := plan.setback(match.names):
        said.append(words(setback))
    if plan.idea:
        said.append(say("tutor.idea", idea=idea_name(plan.idea)))
    if is_strange(view.rules):
        said.append(say("why.less_sure"))
    answers = [Answer("anyway", say("tutor.anyway"), anyway, Kind.DANGER)]
    if view.phase is Phase.PLAY:
        show = services.navigator.link(DemonstrationScreen, services, match, view, plan, WORSE)
        answers.append(Answer("show_me", say("show.me"), show))
    keep = Answer("keep", say("finish.keep"), kind=Kind.MAIN)
    return Dialog(say("tutor.heading"), " ".join(said), *answers, keep)
