"""With several people at one screen, turns the table to whoever is next."""

from functools import partial

from ...table import LiveTable
from ...toolkit import Navigator

_LAST_LOOK_SECONDS = 1.2
"""For reading the card that was just drawn."""


class HandOver:
    def __init__(self, navigator: Navigator, live: LiveTable) -> None:
        self._navigator, self._live = navigator, live
        self._seated: int | None = None
        self._looked = 0.0

    def update(self, seconds: float) -> None:
        live, match = self._live, self._live.match
        seat = live.session.deciding()
        if seat is None and self._seated is None and not match.round.over:
            seat = live.seat  # Resumed on a bot's turn, with somebody's hand about to show.
        if len(match.people) < 2 or seat is None or seat == self._seated:
            self._looked = 0.0
            return
        if self._seated is not None:
            self._looked += seconds * live.display.caught_up
            moved_last = match.round.cursor and match.round.actions[-1].seat == self._seated
            wait = _LAST_LOOK_SECONDS if moved_last and live.view.turn is not None else 0.0
            if not live.display.caught_up or self._looked < wait:
                return
        if match.round.view(seat).hand or match.rules.failed_blind_private:
            lifted = partial(self._sit, seat)
            self._navigator.go(
                "curtain", mode=live.session.mode, seat=seat, lifted=lifted, undo=self._undo
            )
        else:
            self._sit(seat)

    def _sit(self, seat: int) -> None:
        dealing, self._seated, self._looked = self._live.display.dealing, seat, 0.0
        self._live.resync(seat)
        if dealing:
            self._live.display.deal()

    def _undo(self) -> None:
        self._seated = None  # Whoever pressed it may not be the one whose hand comes next.
        self._live.undo()
