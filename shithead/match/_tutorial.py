"""A first round, on the real table and engine, in which the player does each thing once."""

from shithead.engine import Action, Play
from shithead.text import for_keys, say

from ._match import Match, Player
from ._mode import Lesson, Mode, Notice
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
"""These come before the lesson of their move, and ask for none."""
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
        self._resume_at, self._unread = last_turns[0], dict(_TO_READ)

    def title(self) -> tuple[str, str]:
        starts = [*self._lessons, max(_FROM_THE_START) + 1]
        done = sum(cursor <= self.match.round.cursor for cursor in starts)
        done += len(_TO_READ) - len(self._unread)
        step = say("tutorial.step", number=max(1, done), of=len(starts) + len(_TO_READ))
        return say("rules.tutorial"), step

    def objection(self, action: Action) -> str | None:
        if (lesson := self.lesson()) is None:
            return say("refusal.not_your_turn")
        if lesson.action is None:
            return say("tutorial.skip_first", button=lesson.button)
        if action == lesson.action or _same_cards(action, lesson.action):
            return None
        return say("tutorial.not_yet", task=lesson.task)

    def scripted_move(self) -> Action:
        return self._script[self.match.round.cursor]

    def lesson(self) -> Lesson | None:
        cursor, action = self.match.round.cursor, None
        button = "tutorial.ahead"
        if name := self._unread.get(cursor):
            button = "tutorial.next"
        elif name := self._lessons.get(cursor):
            action = self._script[cursor]
        elif cursor > max(_FROM_THE_START) and self.match.person_to_move() is not None:
            name = "skip"
        else:
            return None
        code = f"lesson.{name}"
        task, by_keys = (say(for_keys(f"{code}.task", keys)) for keys in (False, True))
        return Lesson(say(code), say(f"{code}.text"), task, action, say(button), by_keys)

    def skip_ahead(self) -> None:
        if not self._unread.pop(cursor := self.match.round.cursor, None):
            self.match.round.extend(self._script[cursor : self._resume_at])

    def leaving(self) -> Notice:
        return Notice(say("tutorial.leave"), say("tutorial.leave_text"), say("tool.leave"))

    def ending(self) -> Notice:
        return Notice(say("tutorial.done"), say("tutorial.done_text"), say("tutorial.play"))


def _same_cards(one: Action, other: Action) -> bool:
    return isinstance(one, Play) and isinstance(other, Play) and set(one.cards) == set(other.cards)
