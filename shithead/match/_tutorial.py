"""A first round, on the real table and engine, in which the player does each thing once."""

from typing import NamedTuple

from shithead.engine import Action, Play

from ._match import Match, Player
from ._mode import Mode
from ._round import Round

_FROM_THE_START = {
    1: "swap",
    2: "stack",
    3: "ready",
    4: "open",
    6: "beat",
    8: "set",
    10: "two",
    12: "ten",
    13: "again",
    15: "four",
    16: "anything",
    18: "chance",
    20: "pick_up",
}
_TO_READ = {1: "goal", 3: "blind_cards"}
"""Steps that are only read. Each comes before the step that asks for the move at its cursor."""
_FROM_THE_END = (
    "face_up",
    "face_up_more",
    "face_up_last",
    "blind",
    "blind_more",
    "forbidden",
    "recover",
    "finish",
)
"""The steps for the player's last turns. The middle of the round is skipped."""


class TutorialStep(NamedTuple):
    name: str
    action: Action | None
    """The move that the step asks for. With none, the player can only `skip_ahead`."""
    skips_moves: bool = False
    """Whether going on from the step jumps over a stretch of the round."""


class Tutorial(Mode):
    """`you` take the first seat of the recorded match, and the opponent repeats its moves."""

    kept = helps = False

    def __init__(self, recorded: Match, you: Player) -> None:
        super().__init__(Match([you, *recorded.players[1:]], Round(recorded.round.deal)))
        self._script = recorded.round.actions
        turns = [n for n, action in enumerate(self._script) if action.seat == 0]
        last_turns = turns[-len(_FROM_THE_END) :]
        self._lessons = _FROM_THE_START | dict(zip(last_turns, _FROM_THE_END, strict=True))
        self._resume_at, self._unread = last_turns[0], dict(_TO_READ)

    def progress(self) -> tuple[int, int]:
        """The number of the current step, and how many steps there are."""
        starts = [*self._lessons, max(_FROM_THE_START) + 1]
        done = sum(cursor <= self.match.round.cursor for cursor in starts)
        done += len(_TO_READ) - len(self._unread)
        return max(1, done), len(starts) + len(_TO_READ)

    def allows(self, action: Action) -> bool:
        wanted = step.action if (step := self.step()) else None
        return wanted is not None and (action == wanted or _same_cards(action, wanted))

    def scripted_move(self) -> Action:
        return self._script[self.match.round.cursor]

    def step(self) -> TutorialStep | None:
        cursor = self.match.round.cursor
        if name := self._unread.get(cursor):
            return TutorialStep(name, None)
        if name := self._lessons.get(cursor):
            return TutorialStep(name, self._script[cursor])
        if cursor > max(_FROM_THE_START) and self.match.person_to_move() is not None:
            return TutorialStep("skip", None, skips_moves=True)
        return None

    def skip_ahead(self) -> None:
        if not self._unread.pop(cursor := self.match.round.cursor, None):
            self.match.round.extend(self._script[cursor : self._resume_at])


def _same_cards(one: Action, other: Action) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and set(one.cards) == set(other.cards)
