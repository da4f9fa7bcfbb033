"""Works out hints and reviews in a process of its own, a little ahead of their being wanted."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, Protocol

from shithead.ai import Advice, Child, advise, judge
from shithead.engine import View

from ._luck import luck_of
from ._review import Review, judged_moves, review_of
from ._round import Round

_log = logging.getLogger(__name__)

_RESULTS_KEPT = 1_000
_PATIENCE = 15.0
"""Seconds without an answer after which the process counts as hung."""
_MOST_FAILURES = 3
"""After this many failures in a row, the process is not started again."""


class Reviews(Protocol):
    """Where finished reviews are kept."""

    def get(self, played: Round, seat: int) -> Review | None: ...

    def keep(self, played: Round, seat: int, review: Review) -> None: ...


class _Task(NamedTuple):
    work: Callable[..., Any]
    arguments: tuple[Any, ...]

    def do(self) -> Any:
        return self.work(*self.arguments)


class _Study:
    """The tasks that one seat's review is made of, as the round stood."""

    def __init__(self, played: Round, seat: int) -> None:
        self.played, self.seat, self.actions = played, seat, played.actions
        self.review: Review | None = None
        self.judging = {
            cursor: _Task(judge, (played.view(seat, cursor), self.actions[cursor]))
            for cursor in judged_moves(played, seat)
        }
        self.luck = _Task(luck_of, (played.deal, self.actions)) if played.over else None
        self.to_do = [*self.judging.values(), *([self.luck] if self.luck else [])]
        self.size = len(self.to_do)
        self.results: dict[int, Any] = {}
        """Results are kept by the task's id, since a View is slow to hash."""


class Coach:
    """Hands slow work to another process, so that the window never waits for it.

    If `apart` is false there is no such process, and work is done in place when it is asked for.
    """

    def __init__(self, reviews: Reviews, *, apart: bool = True) -> None:
        self._reviews, self.apart = reviews, apart
        self._child: Child | None = None
        self._sent: _Task | None = None
        self._sent_at, self._failures = 0.0, 0
        self._results: dict[_Task, Any] = {}
        self._urgent: _Task | None = None
        self._studies: list[_Study] = []
        self._idle: _Task | None = None

    def follow(self, played: Round, seats: Sequence[int]) -> None:
        """Call after every change to a round that these seats are playing."""
        if self.apart:
            if not any(study.played is played for study in self._studies):
                self._results.clear()
            self._studies = [self._study(played, seat) for seat in seats]
            views = (played.view(seat) for seat in seats)
            self._urgent = next((_Task(advise, (view,)) for view in views if view.to_move), None)

    def advice(self, view: View, *, wait: bool = False) -> Advice | None:
        """Return the hint for a position, or None if it is not ready yet."""
        advice: Advice | None = self.result(advise, view, wait=wait)
        return advice

    def result(self, work: Callable[..., Any], *arguments: object, wait: bool = False) -> Any:
        """Return the result of slow work, or None if it is not ready. It jumps the queue.

        The other process imports the module of `work`, so that must not be one of the window's.
        """
        task = self._urgent = _Task(work, arguments)
        if task not in self._results and (wait or not self.apart):
            self._keep(task, task.do())
        self.work()
        return self._results.get(task)

    def when_idle(self, work: Callable[..., Any], *arguments: object) -> Any:
        """Return the result of slow work, or None. It is done once nothing else is waiting."""
        self._idle = _Task(work, arguments)
        return self._results.get(self._idle)

    def review(self, played: Round, seat: int) -> Review | float:
        """Return the review, or the share of it that is done so far."""
        study = self._study(played, seat)
        self._studies = [
            study,
            *(each for each in self._studies if each.played is played and each is not study),
        ]
        if not self.apart and (task := next(self._undone(study), None)):
            self._keep(task, task.do())
        self.work()
        return study.review or 1 - len(study.to_do) / study.size

    def kept(self, played: Round, seat: int) -> Review | None:
        return self._reviews.get(played, seat)

    def work(self) -> None:
        """Collect an answer and send the next task. Call this every frame.

        If the process has died or hung, the most urgent task is done here instead.
        """
        try:
            self._exchange()
        except (OSError, EOFError):
            _log.exception("The coach's process failed")
            self.close()
            self._failures += 1
            self.apart = self._failures < _MOST_FAILURES
            if self._urgent is not None and self._urgent not in self._results:
                self._keep(self._urgent, self._urgent.do())

    def _exchange(self) -> None:
        if self._child is not None and self._sent is not None:
            if self._child.pipe.poll():
                self._keep(self._sent, self._child.pipe.recv())
                self._sent, self._failures = None, 0
            elif time.monotonic() - self._sent_at > _PATIENCE:
                raise TimeoutError("no answer")
        if self._sent is None and (task := next(self._tasks(), None)) and self.apart:
            self._child = self._child or Child("coach", _serve)
            self._child.pipe.send(task)
            self._sent, self._sent_at = task, time.monotonic()

    @property
    def busy(self) -> bool:
        return self._sent is not None

    def close(self) -> None:
        if self._child is not None:
            self._child.close()
        self._child = self._sent = None

    def _study(self, played: Round, seat: int) -> _Study:
        for study in self._studies:
            if study.played is played and study.seat == seat and study.actions == played.actions:
                return study
        study = _Study(played, seat)
        if played.over and (kept := self._reviews.get(played, seat)):
            study.review, study.to_do = kept, []
        return study

    def _tasks(self) -> Iterator[_Task]:
        if self._urgent is not None and self._urgent not in self._results:
            yield self._urgent
        self._urgent = None
        for study in self._studies:
            yield from self._undone(study)
        if self._idle is not None and self._idle not in self._results:
            yield self._idle
        self._idle = None

    def _undone(self, study: _Study) -> Iterator[_Task]:
        while study.to_do and (result := self._results.get(study.to_do[0])) is not None:
            study.results[id(study.to_do.pop(0))] = result
        if study.to_do:
            yield study.to_do[0]
        elif study.review is None and study.luck and study.actions == study.played.actions:
            verdicts = {cursor: study.results[id(task)] for cursor, task in study.judging.items()}
            luck = study.results[id(study.luck)]
            study.review = review_of(study.played, study.seat, verdicts, luck)
            self._reviews.keep(study.played, study.seat, study.review)

    def _keep(self, task: _Task, result: Any) -> None:
        self._results[task] = result
        if len(self._results) > _RESULTS_KEPT:
            del self._results[next(iter(self._results))]


def _serve(pipe: Connection) -> None:
    while True:
        pipe.send(pipe.recv().do())
