"""A first round, on the real table and engine, in which the player does each thing once."""

from shithead.engine import Action, Play
from shithead.text import say

from ._match import Match, Player
from ._mode import Lesson, Mode, Notice
from ._round import Round

_FROM_THE_START = {
    1: "swap",
    2: "ready",
    3: "open",
    5: "beat",
    7: "set",
    9: "two",
    11: "ten",
    12: "again",
    14: "four",
    15: "anything",
    17: "chance",
    19: "pick_up",
}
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
"""For the player's last turns. The stretch between the two lists is skipped."""


class Tutorial(Mode):
    """`you` take the first seat of the recorded match, and the opponent repeats its moves."""

    kept = helps = False

    def __init__(self, recorded: Match, you: Player) -> None:
        super().__init__(Match([you, *recorded.players[1:]], Round(recorded.round.deal)))
        self._script = recorded.round.actions
        turns = [n for n, action in enumerate(self._script) if action.seat == 0]
        last_turns = turns[-len(_FROM_THE_END) :]
        self._lessons = _FROM_THE_START | dict(zip(last_turns, _FROM_THE_END, strict=True))
        self._resume_at = last_turns[0]

    def title(self) -> tuple[str, str]:
        done = sum(cursor <= self.match.round.cursor for cursor in self._lessons)
        step = say("tutorial.step", number=max(1, done), of=len(self._lessons))
        return say("rules.tutorial"), step

    def objection(self, action: Action) -> str | None:
        if (lesson := self.lesson()) is None:
            return say("refusal.not_your_turn")
        if lesson.action is None:
            return say("tutorial.skip_first")
        if action == lesson.action or _same_cards(action, lesson.action):
            return None
        return say("tutorial.not_yet", task=lesson.task)

    def scripted_move(self) -> Action:
        return self._script[self.match.round.cursor]

    def lesson(self) -> Lesson | None:
        cursor, action = self.match.round.cursor, None
        if name := self._lessons.get(cursor):
            action = self._script[cursor]
        elif cursor > max(_FROM_THE_START) and self.match.person_to_move() is not None:
            name = "skip"
        else:
            return None
        code = f"lesson.{name}"
        return Lesson(say(code), say(f"{code}.text"), say(f"{code}.task"), action)

    def skip_ahead(self) -> None:
        self.match.round.extend(self._script[self.match.round.cursor : self._resume_at])

    def leaving(self) -> Notice:
        return Notice(say("tutorial.leave"), say("tutorial.leave_text"), say("tool.leave"))

    def ending(self) -> Notice:
        return Notice(say("tutorial.done"), say("tutorial.done_text"), say("tutorial.play"))


def _same_cards(one: Action, other: Action) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and set(one.cards) == set(other.cards)
