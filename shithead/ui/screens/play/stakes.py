"""What the player is playing for, kept in sight at the side of the table."""

from collections.abc import Sequence

from ...table import Goals, LiveTable
from ...toolkit import Canvas


class ShownStakes:
    """The goals follow the table on screen, so that they never tell of a card before it is seen."""

    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._goals: Goals | None = None
        self._seen: object = None
        self._cursor = 0
        self.update()

    def update(self) -> bool:
        live, display = self._live, self._live.display
        now = display.round, display.shown.told, display.round.assisted
        if now == self._seen or not display.shown.settled:
            return False
        self._seen, before = now, self._cheers
        self._cursor = display.shown.told
        self.reword()
        display.has_goals = self._goals is not None
        for cheer in self._cheers:
            if live.just_played and cheer not in before:
                display.cheer(cheer)
        return True

    def reword(self) -> None:
        """Put the goals into words again, with no cheer. The language may have changed."""
        self._goals = self._live.presenter.goals(self._cursor)

    @property
    def _cheers(self) -> Sequence[str]:
        return self._goals.cheers if self._goals else ()

    def draw(self, canvas: Canvas) -> None:
        goals, display = self._goals, self._live.display
        if goals is not None and display.crowning is None:
            room = display.table.goals
            canvas.still("goals", (goals, room), lambda: goals.card.show(canvas, room))
