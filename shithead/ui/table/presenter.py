"""What the window says and offers around a mode's table."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from shithead.engine import Action
from shithead.match import Mode
from shithead.text import rules_name, say

from ..services import Services
from ..toolkit import Answer, Dialog
from ..toolkit.layout import Box
from .display import Note

_Mode_co = TypeVar("_Mode_co", bound=Mode, covariant=True)


class Lesson(NamedTuple):
    heading: str
    text: str
    task: Callable[[bool], str]
    """Words the task for the pointer, or if it is given True, for the keys that are in use."""
    action: Action | None
    """The move that the lesson asks for. With none, the player can only skip ahead."""
    button: str
    """The label of the button that skips ahead."""
    skip_ahead: Callable[[], None]


class Goals(NamedTuple):
    card: Box
    cheers: Sequence[str] = ()
    """A cheer for each goal that has been reached. The table gives each one once."""


class Presenter(Generic[_Mode_co]):
    """The presenter of free play. A subclass overrides only what its mode changes."""

    teaches = False
    """Whether lessons take the place of the table's usual notes and buttons."""

    def __init__(self, services: Services, mode: _Mode_co) -> None:
        self.services, self.mode = services, mode

    def title(self) -> tuple[str, str]:
        """A heading for the table, and a detail beside it."""
        match = self.mode.match
        code = "table.round" if match.planned_rounds is None else "table.round_of"
        heading = say(code, number=len(match.rounds), of=match.planned_rounds)
        return heading, rules_name(match.rules.name)

    def greeting(self) -> Dialog | None:
        """What to say before the deal."""
        return None

    def aims(self) -> str:
        """What the player is playing for, beyond not losing."""
        return ""

    def cost_of_losing(self) -> str:
        """A warning for someone who is about to concede, if more than the round is at stake."""
        return ""

    def goals(self, cursor: int) -> Goals | None:
        """What stays in sight at the side of the table, as it stood after `cursor` actions."""
        return None

    def account(self) -> Box | None:
        """What came of the goals. The result shows it in place of the round's moments."""
        return None

    def cost_of_help(self) -> str:
        """What a hint or an undo gives up, beyond being counted apart."""
        return ""

    def objection(self, action: Action, *, by_keys: bool) -> str | None:
        """What to say of a move that the rules allow and the mode does not."""
        return self.mode.objection(action)

    def lesson(self) -> Lesson | None:
        return None

    def task(self) -> Note | None:
        """What the player is to find, for a screen reader."""
        return None

    def leaving(self) -> Dialog | None:
        """A question to ask instead of showing the pause menu."""
        return None

    def instead_of_crowning(
        self, go_on: Callable[[], None], leave: Callable[[], None]
    ) -> Dialog | None:
        """What to show over the table at the round's end. `go_on` shows the mode's next deal."""
        return None

    def instead_of_result(self) -> Dialog | None:
        """What to show over Home after the crowning."""
        return None

    def standing(self) -> str:
        """What a finished round means for the player, beyond its result."""
        return ""

    def next_steps(self) -> list[Answer]:
        """The result's buttons, with the obvious one last. With none, it offers the next round."""
        return []
