"""A match being played: every change is saved, and the bots are asked for their moves."""

from typing import Protocol

from shithead.ai import LEVELS, choose
from shithead.ai.internal import QUICK, Thinker
from shithead.engine import Action, Ready

from ._match import Match, question_for, sequel_of
from ._mode import Mode

_LONGEST_THINK = 2.5
"""Seconds. It only ever bites on a slow machine."""
_ADVISER = LEVELS[-1]


class Store(Protocol):
    def save(self, match: Match) -> None: ...

    def is_full(self, match: Match) -> bool:
        """Whether play must go on in a new match, or the file would pass its limits."""


class Session:
    def __init__(self, mode: Mode, thinker: Thinker, store: Store) -> None:
        self.mode = mode
        self.hint_wanted = False
        self._thinker, self._store = thinker, store
        self._asked = False
        self._answer: Action | None = None

    @property
    def match(self) -> Match:
        return self.mode.match

    def save(self) -> None:
        if self.mode.kept:
            self._store.save(self.match)

    def act(self, action: Action) -> None:
        """A round that grows too long to save starts again in a new `match`. Raises Refusal."""
        self.match.act(action)
        self._changed()
        if not self.match.round.over and self._store.is_full(self.match):
            self.mode.match = sequel_of(self.match)
            self.save()

    def undo(self) -> bool:
        return self.mode.helps and self.match.undo() and self._changed()

    def redo(self) -> bool:
        return self.mode.helps and self.match.redo() and self._changed()

    def bot_move(self) -> Action | None:
        """The waiting bot's move, once it has one. It thinks while the last move is animating."""
        seat = self.match.bot_to_move()
        if seat is None or self.hint_wanted:
            return None
        if (scripted := self.mode.scripted_move()) is not None:
            return scripted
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
        action = choose(*question_for(self.match, seat, QUICK))
        return None if isinstance(action, Ready) else action

    def skip_to_result(self) -> None:
        """The quick bot stands in for those that search, or skipping would take a minute."""
        while (seat := self.match.bot_to_move()) is not None:
            question = question_for(self.match, seat)
            level = min(question.level, QUICK, key=LEVELS.index)
            self.match.act(choose(*question._replace(level=level)))
        self._changed()

    def skip_ahead(self) -> None:
        self.mode.skip_ahead()
        self._changed()

    def leave(self) -> None:
        """Only finished rounds count, and walking away from an escape must not lose it."""
        self.stop_thinking()
        if self.match.people and set(self.match.people) <= set(self.match.round.state.out):
            self.skip_to_result()

    def stop_thinking(self) -> None:
        self._thinker.forget()
        self._asked, self._answer, self.hint_wanted = False, None, False

    def _ask(self, seat: int, level: str | None, ceiling: float | None) -> None:
        self._thinker.ask(question_for(self.match, seat, level)._replace(ceiling=ceiling))
        self._asked = True

    def _changed(self) -> bool:
        self.stop_thinking()
        self.save()
        return True
