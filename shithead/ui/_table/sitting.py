"""A match being played: every change is saved, and the bots are asked for their moves."""

from collections.abc import Callable

from shithead.ai import LEVELS, choose
from shithead.ai._levels import QUICK
from shithead.ai._thinker import Thinker
from shithead.engine import Action, Ready
from shithead.match import Match

_LONGEST_THINK = 2.5
"""Seconds. It only ever bites on a slow machine."""
_ADVISER = LEVELS[-1]


class Sitting:
    def __init__(self, match: Match, thinker: Thinker, save: Callable[[Match], None]) -> None:
        self.match = match
        self.hint_wanted = False
        self._thinker, self._save = thinker, save
        self._asked = False
        self._answer: Action | None = None

    def save(self) -> None:
        self._save(self.match)

    def act(self, action: Action) -> None:
        """Raises Refusal."""
        self.match.act(action)
        self._changed()

    def undo(self) -> bool:
        return self.match.undo() and self._changed()

    def redo(self) -> bool:
        return self.match.redo() and self._changed()

    def bot_move(self) -> Action | None:
        """The waiting bot's move, once it has one. It thinks while the last move is animating."""
        seat = self.match.bot_to_move()
        if seat is None or self.hint_wanted:
            return None
        if not self._asked:
            self._ask(seat, None, _LONGEST_THINK)
        self._answer = self._answer or self._thinker.answer()
        return self._answer

    def want_hint(self, seat: int) -> None:
        self.stop_thinking()
        self.match.round.assisted = self.hint_wanted = True
        self.save()
        self._ask(seat, _ADVISER, None)

    def hint(self) -> Action | None:
        """The hint, given once, when it is in."""
        if not self.hint_wanted or (action := self._thinker.answer()) is None:
            return None
        self.stop_thinking()
        return action

    def arranging(self, seat: int) -> Action | None:
        """The next step of "Arrange for me", which stops short of saying ready."""
        action = choose(*self.match._question(seat, QUICK))
        return None if isinstance(action, Ready) else action

    def skip_to_result(self) -> None:
        """The quick bot stands in for those that search, or skipping would take a minute."""
        while (seat := self.match.bot_to_move()) is not None:
            question = self.match._question(seat)
            level = min(question.level, QUICK, key=LEVELS.index)
            self.match.act(choose(*question._replace(level=level)))
        self._changed()

    def stop_thinking(self) -> None:
        self._thinker.forget()
        self._asked, self._answer, self.hint_wanted = False, None, False

    def _ask(self, seat: int, level: str | None, ceiling: float | None) -> None:
        self._thinker.ask(self.match._question(seat, level)._replace(ceiling=ceiling))
        self._asked = True

    def _changed(self) -> bool:
        self.stop_thinking()
        self.save()
        return True
