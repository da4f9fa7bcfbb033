"""Work that may be slow runs on a thread, behind a bar and a Cancel button."""

from collections.abc import Callable
from typing import Any, TypeVar

from shithead._job import Job
from shithead.text import say

from ...toolkit import Navigator, Screen
from ...toolkit.labels import progress, sheet
from ...toolkit.layout import Box, Centred
from ...toolkit.widgets import Button

_T = TypeVar("_T")
_AT_ONCE = 0.025
"""Most files open within this many seconds, and then no bar flickers up."""


def load(navigator: Navigator, work: Callable[[], _T], then: Callable[[Job[_T]], object]) -> None:
    """`then` is given the finished job, unless the player gives up on it."""
    if (job := Job(work)).done(_AT_ONCE):
        then(job)
    else:
        navigator.open(LoadingScreen(job, then))


class LoadingScreen(Screen):
    overlay, veil = True, 0.45
    first_focus = "cancel"

    def __init__(self, job: Job[Any], then: Callable[[Job[Any]], object]) -> None:
        self._job, self._then = job, then
        self._wanted = False
        self._percent = 0

    def layout(self) -> Box:
        stop = Button("cancel", say("common.cancel"), self.back).sized(180)
        return Centred(
            sheet(progress(say("open.loading"), self._job.progress, stop)).sized(600, 200)
        )

    def update(self, seconds: float) -> bool:
        if self._job.done():
            self._wanted = True
            self.back()
            self._then(self._job)
            return True
        before, self._percent = self._percent, round(100 * self._job.progress)
        return before != self._percent

    def closed(self) -> None:
        if not self._wanted:
            self._job.cancel()
