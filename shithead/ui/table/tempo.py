"""How fast the table runs: the opponents' pauses, the clock of a race, and hurrying."""

from shithead.engine import Phase
from shithead.match import Pace, Session
from shithead.storage import Settings

from ..toolkit import Navigator

_PACES = {"relaxed": (1.1, 2.0, 0.85), "steady": (0.5, 1.5, 1.0), "brisk": (0.15, 1.2, 1.6)}
"""An opponent's pause and the length of a race, in seconds, and the speed of the beats."""
_LONG_PRESS_SECONDS = 0.25
_HURRY = 4.0
"""How many times as fast everything goes while the player hurries it."""
_CARD_SPEED_PRESSING_ON = 1.2
_A_CROWD = 5
"""With this many players still in, the wait for one's turn would drag at the usual pace."""
_REACTION_SECONDS = 0.6
"""For this long after a race is lost, the player's hand may still be on its way to the pile."""
_OVERDUE_SECONDS = 0.5
"""An opponent who takes this much longer than the usual pause is named as the one to play."""


class Tempo:
    def __init__(self, session: Session, settings: Settings, navigator: Navigator) -> None:
        self._session, self._settings, self._navigator = session, settings, navigator
        self.waited = 0.0
        """The seconds that the table has lain still since the last move."""
        self.hurrying = False
        self.just_beaten_by: int | None = None
        """The seat whose move has only just ended a race that the player was in."""
        self._pressed_for = self._since_beaten = 0.0

    @property
    def pace(self) -> Pace:
        pause, race, _ = _PACES[self._settings.pace]
        if self._navigator.reader.in_use:
            return Pace(pause, race, waits=True)
        if self._presses_on:
            pause /= 2
        # One opponent following another's plain play needs less watching than anything else.
        match = self._session.match
        last = match.round.state.last
        routine = last is not None and last.seat not in match.people
        return Pace(pause / 2 if routine else pause, race, self._settings.wait_for_me)

    @property
    def speed(self) -> float:
        """How fast the cards move."""
        speed = _PACES[self._settings.pace][2]
        if self._presses_on:
            speed *= _CARD_SPEED_PRESSING_ON
        return speed * _HURRY if self.hurrying else speed

    @property
    def _presses_on(self) -> bool:
        """Whether play is quicker, which it never is for a player who has asked for time.

        While the stock lasts most moves make themselves, and in a crowd there are many to wait for.
        """
        state = self._session.match.round.state
        wants_time = self._settings.pace == "relaxed" or self._navigator.reader.in_use
        crowded = len(state.seats) - len(state.out) >= _A_CROWD
        return state.phase is Phase.PLAY and (bool(state.stock) or crowded) and not wants_time

    @property
    def race_left(self) -> float | None:
        """The share of its time that the race has left. None if no clock is running."""
        session, pace = self._session, self.pace
        if not session.race.people or session.waits_for_people(pace):
            return None
        return max(0.0, 1 - self.waited / session.race_seconds(pace))

    @property
    def overdue(self) -> bool:
        """Whether the table has lain still for clearly longer than an opponent's usual pause."""
        return self.waited > self.pace.pause + _OVERDUE_SECONDS

    def lose_race_to(self, seat: int) -> None:
        self.just_beaten_by, self._since_beaten = seat, 0.0

    def update(self, seconds: float, *, still: bool, may_hurry: bool, frozen: bool) -> None:
        """The wait begins once the table is `still`, and stands while it is `frozen`."""
        canvas, racing = self._navigator.canvas, bool(self._session.race.people)
        self._pressed_for = self._pressed_for + seconds if canvas.pressed and may_hurry else 0.0
        self.hurrying = self._pressed_for > _LONG_PRESS_SECONDS and not racing
        self._since_beaten += seconds
        if self._since_beaten > _REACTION_SECONDS:
            self.just_beaten_by = None
        if not still:
            self.waited = 0.0
        # Behind another window, the player could not reach their cards in time.
        elif not frozen and (canvas.in_front or not racing):
            self.waited += seconds * (_HURRY if self.hurrying else 1)
        if self._session.run_race(self.waited, self.pace):
            self.waited = 0.0
