"""The news of the rating that a result screen waits for, and then passes on."""

from shithead.match import Mode

from ...services import Services
from .new_rank import announce_new_rank
from .wording import rating_line

_TIME_TO_READ = 1.5
"""Seconds between the line and the occasion of a new rank, if there is one."""


class RatingNews:
    """`line` says how the round moved the rating. It is None until then, or if it cannot count."""

    def __init__(self, services: Services, mode: Mode) -> None:
        self._services, self._round, self._counts = services, mode.match.round, mode.counts
        self.line: str | None = None
        self._shown_for = 0.0
        if self._counts:
            services.rater.refresh()

    def update(self, seconds: float) -> bool:
        """Returns True once, when the line comes in."""
        rater = self._services.rater
        if self.line is not None:
            self._shown_for += seconds
            if self._shown_for > _TIME_TO_READ and rater.settled:
                announce_new_rank(self._services)
        elif self._counts and (line := rating_line(rater, self._round)):
            self.line = line
            self._services.navigator.reader.announce(line)
            return True
        return False
