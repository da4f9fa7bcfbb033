"""Waits for the coach's review of a finished round, and saves a summary with the match."""

from shithead.match import Accuracy, Coach, Match, Review, chance_conceded, mark
from shithead.storage import Autosave
from shithead.text import say


class PendingReview:
    """With no `autosave`, the match is left as it is."""

    def __init__(
        self,
        coach: Coach,
        autosave: Autosave | None,
        match: Match,
        index: int = -1,
        seat: int | None = None,
    ) -> None:
        self._coach, self._autosave, self._match = coach, autosave, match
        self._round, self._seat = match.rounds[index], match.people[0] if seat is None else seat
        self.review: Review | None = None

    @property
    def done(self) -> bool:
        return self.review is not None or not self._round.over

    @property
    def accuracy(self) -> Accuracy | None:
        return self.review.found if self.review else None

    @property
    def conceded_a_chance(self) -> bool:
        return self.review is not None and chance_conceded(self._round, self.review) > 0

    def update(self) -> bool:
        """Returns True once, when the review comes in."""
        found = None if self.done else self._coach.review(self._round, self._seat)
        if not isinstance(found, Review):
            return False
        self.review = found
        if self._autosave and self._match.people == (self._seat,):
            mark(self._round, self._seat, found)
            self._autosave.save(self._match)
        return True


def accuracy_figure(accuracy: Accuracy) -> str:
    """The accuracy in its shortest form, such as "3 of 5"."""
    found, mattered = accuracy
    return say("accuracy.figure", found=found, of=mattered) if mattered else "–"
