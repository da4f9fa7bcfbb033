"""What the player is playing for, kept in sight at the side of the table."""

from ...table import LiveTable
from ...toolkit import Canvas
from ...toolkit.layout import Box


class ShownStakes:
    """The goals follow the table on screen, so that they never tell of a card before it is seen."""

    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._goals: Box | None = None
        self._achieved: list[str] = []
        self._seen: object = None
        self._cursor = 0
        self.update()

    def update(self) -> bool:
        live, display = self._live, self._live.display
        now = display.round, display.shown.told, display.round.assisted
        if now == self._seen or not display.shown.settled:
            return False
        self._seen, before = now, self._achieved
        self._cursor = display.shown.told
        self.reword()
        display.has_goals = self._goals is not None
        for cheer in self._achieved:
            if live.just_played and cheer not in before:
                display.cheer(cheer)
        return True

    def reword(self) -> None:
        """Put the goals into words again, with no cheer. The language may have changed."""
        presenter = self._live.presenter
        self._goals, self._achieved = (
            presenter.goals(self._cursor),
            presenter.achieved(self._cursor),
        )

    def draw(self, canvas: Canvas) -> None:
        goals, display = self._goals, self._live.display
        if goals is not None and display.crowning is None:
            room = display.table.goals
            canvas.still("goals", (goals, room), lambda: goals.show(canvas, room))
