"""With several people at one screen, turns the table to whoever is next."""

from collections.abc import Callable
from functools import partial

from .._app import App
from .._table.play import LivePlay
from .curtain import Curtain

_LAST_LOOK_SECONDS = 1.2
"""For reading the card that was just drawn."""


class HandOver:
    def __init__(self, app: App, play: LivePlay, title: Callable[[], tuple[str, str]]) -> None:
        self._app, self._play, self._title = app, play, title
        self._seated: int | None = None
        self._looked = 0.0

    def update(self, seconds: float) -> None:
        play, match = self._play, self._play.match
        seat = match.person_to_move()
        if seat is None and self._seated is None and not match.round.over:
            seat = play.seat  # Resumed on a bot's turn, with somebody's hand about to show.
        if len(match.people) < 2 or seat is None or seat == self._seated:
            self._looked = 0.0
            return
        if self._seated is not None:
            self._looked += seconds * play.stage.caught_up
            moved_last = match.round.cursor and match.round.actions[-1].seat == self._seated
            wait = _LAST_LOOK_SECONDS if moved_last and play.view.turn is not None else 0.0
            if not play.stage.caught_up or self._looked < wait:
                return
        if match.round.view(seat).hand or match.rules.failed_blind_private:
            lifted = partial(self._sit, seat)
            self._app.open_scene(Curtain(self._app, play, seat, self._title(), lifted, self._undo))
        else:
            self._sit(seat)

    def _sit(self, seat: int) -> None:
        dealing, self._seated, self._looked = self._play.stage.dealing, seat, 0.0
        self._play.resync(seat)
        if dealing:
            self._play.stage.deal()

    def _undo(self) -> None:
        self._seated = None  # Whoever pressed it may not be the one whose hand comes next.
        self._play.undo()
