"""One round: a deal, a log of actions, and a cursor into that log."""

import secrets
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple, Self

from shithead.engine import (
    Action,
    Deal,
    DealCode,
    Event,
    Phase,
    State,
    Step,
    View,
    first_view,
    observe,
    start,
    step,
)


def new_id() -> str:
    return secrets.token_hex(8)


@lru_cache(maxsize=2048)
def _shared(action: Action) -> Action:
    """Return one object for all equal actions, since a long match repeats a few hundred."""
    return action


class Accuracy(NamedTuple):
    """How many of the moves that mattered were found."""

    found: int
    mattered: int

    @property
    def share(self) -> float | None:
        """The share that were found, or None for a round with no real choice."""
        return self.found / self.mattered if self.mattered else None


class ReviewSummary(NamedTuple):
    """What is saved of the person's review."""

    accuracy: Accuracy | None
    """The accuracy, or None if it was measured by a release that did so in another way."""
    mistakes: tuple[int, ...]
    """The cursors of the mistakes that are worth a puzzle."""
    old_accuracy: float | None = None
    """The accuracy as an older release reckoned it. It stays in the file, and is never shown."""


class Round:
    """The log is the truth. States and views are derived from it, and only cached."""

    def __init__(self, deal: Deal, *, code: DealCode | None = None) -> None:
        self.deal = deal
        self.code = code
        self.id = new_id()
        self.before_help: tuple[Action, ...] | None = None
        """The actions that stood when help first came, or None if none has. Undo leaves them."""
        self.repeated = False
        """Whether the player had seen this deck before it was dealt."""
        self.arranged: frozenset[int] = frozenset()
        """The seats whose set-up was done by "Arrange for me", and so is not theirs to judge."""
        self.ended: datetime | None = None
        self.review_summary: ReviewSummary | None = None
        self.has_old_placings = False
        """Whether its ending was saved by a release that gave a stalemate better placings."""
        self.deeds: dict[str, int] | None = None
        """The person's deeds, which are kept once the match has moved on to another round."""
        self.unknown_keys: dict[str, bytes] = {}
        """Whatever else its file said of this round, as JSON, to be written back unchanged."""
        self._log: list[Action] = []
        self._cursor = 0
        self._state = start(deal)
        self._steps: list[Step] = []
        self._views: dict[int, list[View]] = {}

    @classmethod
    def from_code(cls, code: DealCode) -> Self:
        return cls(code.deal(), code=code)

    @property
    def state(self) -> State:
        return self._state

    @property
    def over(self) -> bool:
        return self._state.phase is Phase.OVER

    @property
    def cursor(self) -> int:
        """How many actions of the log are in effect."""
        return self._cursor

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(self._log[: self._cursor])

    @property
    def undone(self) -> tuple[Action, ...]:
        """The actions past the cursor, next first."""
        return tuple(self._log[self._cursor :])

    @property
    def assisted(self) -> bool:
        return self.before_help is not None

    @property
    def first_try(self) -> tuple[Action, ...]:
        """The actions that were made with no help and no knowledge of the deck, undone or not."""
        if self.repeated:
            return ()
        return self.actions if self.before_help is None else self.before_help

    def note_help(self, cursor: int | None = None) -> None:
        """End the first try here, or at an earlier `cursor`. Only the first help is recorded."""
        if self.before_help is None:
            self.before_help = self.actions[:cursor]

    def note_arranged(self, seat: int) -> None:
        """After help it is too late, or undoing a bad set-up and arranging anew would hide it."""
        if not self.assisted:
            self.arranged |= {seat}

    def act(self, action: Action) -> tuple[Event, ...]:
        """Add an action, dropping any undone ones. Raises Refusal, and then changes nothing."""
        result = step(self._state, action)
        cursor = self._cursor
        if cursor < len(self._log):
            del self._log[cursor:], self._steps[cursor:]
            self.review_summary, self.has_old_placings = None, False
            for views in self._views.values():
                del views[cursor + 1 :]
        if len(self._steps) == cursor:
            self._steps.append(result)
        self._log.append(action)
        self._cursor += 1
        self._state = result.state
        return result.events

    def extend(self, actions: Iterable[Action]) -> None:
        for action in actions:
            self.act(action)

    def seek(self, cursor: int) -> None:
        """Move the cursor. The log itself does not change."""
        self._state = self.state_at(cursor)
        self._cursor = cursor

    def state_at(self, cursor: int) -> State:
        """The state after the log's first `cursor` actions."""
        self._derive(cursor)
        return self._steps[cursor - 1].state if cursor else start(self.deal)

    def events_of(self, index: int) -> tuple[Event, ...]:
        """The unredacted events of the log's action number `index`, from 0."""
        self._derive(index + 1)
        return self._steps[index].events

    def view(self, seat: int, cursor: int | None = None) -> View:
        """What `seat` knows now, or knew after `cursor` actions."""
        cursor = self._cursor if cursor is None else cursor
        self._derive(cursor)
        views = self._views.get(seat) or self._views.setdefault(seat, [first_view(self.deal, seat)])
        for index in range(len(views) - 1, cursor):
            view = views[-1]
            for event in self._steps[index].events:
                view = observe(view, event)
            views.append(view)
        return views[cursor]

    def drop_caches(self) -> None:
        """Forget the derived states, so that a long match does not grow by one for every action."""
        self._steps, self._views = [], {}
        self._log = list(map(_shared, self._log))

    def redeal(self, deal: Deal) -> None:
        """Keep the actions and change the deal, on which they must be legal."""
        self.deal = deal
        self.drop_caches()
        self.seek(self.cursor)

    def _derive(self, cursor: int) -> None:
        if not 0 <= cursor <= len(self._log):
            raise IndexError(f"the log has {len(self._log)} actions, not {cursor}")
        for action in self._log[len(self._steps) : cursor]:
            before = self._steps[-1].state if self._steps else start(self.deal)
            self._steps.append(step(before, action))
