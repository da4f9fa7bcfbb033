"""Slow work off the window's thread. The work reports to whichever job is running it."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Generic, TypeVar

_T = TypeVar("_T")
# Each time the window gives up the interpreter, it waits this long to get it back from a job.
_SWITCH_SECONDS = 0.0003
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()
_TOO_MANY_TO_WALK = 100_000

_running: set[object] = set()
_running_lock = threading.Lock()


class CancelledError(Exception):
    pass


@dataclass
class _Notes:
    """What a job and the work that it runs tell each other."""

    progress: float = 0.0
    base: float = 0.0
    share: float = 0.0
    cancelled: bool = False
    quiet: bool = False
    changes: list[Callable[[], object]] = field(default_factory=list)


_current: ContextVar[_Notes | None] = ContextVar("job", default=None)


class Job(Generic[_T]):
    """Starts `work(*arguments)` on a thread. Whatever it would save waits for `result`."""

    def __init__(self, work: Callable[..., _T], *arguments: object) -> None:
        self._notes = _Notes()
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work, *arguments), daemon=True)
        _begin(self)
        self._thread.start()

    @property
    def progress(self) -> float:
        """The share of the work that is done, from 0 to 1. It never falls."""
        return self._notes.progress

    def done(self, wait: float = 0.0) -> bool:
        self._thread.join(wait)
        return not self._thread.is_alive()

    def cancel(self) -> None:
        """Returns at once. Unless `result` has been taken, nothing will have changed."""
        self._notes.cancelled = True

    def result(self) -> _T:
        """Waits for the work, makes its changes, and returns or raises what it did."""
        self._thread.join()
        if self._notes.cancelled:
            raise CancelledError
        if self._error is not None:
            raise self._error
        while self._notes.changes:
            self._notes.changes.pop(0)()
        return self._value

    def _run(self, work: Callable[..., _T], *arguments: object) -> None:
        _current.set(self._notes)
        try:
            self._value = work(*arguments)
        except Exception as error:
            self._error = error
        self._notes.progress = 1.0
        _end(self)


def _begin(job: object) -> None:
    """Turn the collector off, since it stops every thread while it walks a long round's states."""
    with _running_lock:
        _running.add(job)
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.disable()


def _end(job: object) -> None:
    with _running_lock:
        _running.discard(job)
        if not _running:
            sys.setswitchinterval(_USUAL_SWITCH_SECONDS)
            # A match has no cycles, so it is still freed when the last reference goes.
            if gc.get_count()[0] > _TOO_MANY_TO_WALK:
                gc.freeze()
            gc.enable()


def report(share: float) -> None:
    """A cancelled job stops here. `share` is the part done of one pass over a file or a folder."""
    if (job := _current.get()) is None:
        return
    if job.cancelled:
        raise CancelledError
    if not job.quiet:
        # Nobody knows how many passes there will be, so each leaves room for another.
        if share < job.share:
            job.base = job.progress
        job.share = share
        job.progress = job.base + (1 - job.base) * 0.9 * share


@contextmanager
def quietly() -> Iterator[None]:
    """For one step of a pass: the passes inside it can be cancelled, but add no progress."""
    if (job := _current.get()) is not None:
        job.quiet = True
    try:
        yield
    finally:
        if job is not None:
            job.quiet = False


def when_accepted(change: Callable[[], object]) -> None:
    """Make a change when the running job's result is taken, or now if this is no job."""
    if (job := _current.get()) is None:
        change()
    else:
        job.changes.append(change)
