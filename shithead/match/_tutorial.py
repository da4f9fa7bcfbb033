"""A first round, on the real table and engine, in which the player does each thing once."""

from typing import NamedTuple

from shithead.engine import Action, Play

from ._match import Match, Player
from ._mode import Mode
from ._round import Round

_OPENING = ("swap", "ready", "beat", "set", "two", "pick_up")
"""The lessons for the player's first moves."""
_SKIP = "skip"
"""The lesson that jumps over the middle of the round."""
_ENDING = ("ten", "face_up", "blind", "blind", "blind")
"""The lessons for the player's last moves."""
_STEPS = tuple(dict.fromkeys((*_OPENING, _SKIP, *_ENDING)))


class TutorialStep(NamedTuple):
    name: str
    action: Action | None
    """The move that the step asks for. With none, the player can only `skip_ahead`."""


class Tutorial(Mode):
    """`you` take the first seat of the recorded match, and the opponent repeats its moves."""

    kept = helps = False

    def __init__(self, recorded: Match, you: Player) -> None:
        super().__init__(Match([you, *recorded.players[1:]], Round(recorded.round.deal)))
        self._script = recorded.round.actions
        turns = [n for n, action in enumerate(self._script) if action.seat == 0]
        self._resume_at = turns[-len(_ENDING)]
        lessons = (*_OPENING, *[_SKIP] * (len(turns) - len(_OPENING) - len(_ENDING)), *_ENDING)
        self._lessons = dict(zip(turns, lessons, strict=True))

    def progress(self) -> tuple[int, int]:
        """The number of the latest step that has been reached, and how many steps there are."""
        cursor = self.match.round.cursor
        reached = {name for at, name in self._lessons.items() if at <= cursor}
        return max(1, len(reached)), len(_STEPS)

    def allows(self, action: Action) -> bool:
        wanted = step.action if (step := self.step()) else None
        return wanted is not None and (action == wanted or _same_cards(action, wanted))

    def scripted_move(self) -> Action:
        return self._script[self.match.round.cursor]

    def step(self) -> TutorialStep | None:
        cursor = self.match.round.cursor
        if (name := self._lessons.get(cursor)) is None:
            return None
        return TutorialStep(name, None if name == _SKIP else self._script[cursor])

    def skip_ahead(self) -> None:
        self.match.round.extend(self._script[self.match.round.cursor : self._resume_at])


def _same_cards(one: Action, other: Action) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and set(one.cards) == set(other.cards)
