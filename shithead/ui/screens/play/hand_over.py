"""With several people at one screen, shows a hand only for as long as its owner must decide."""

from functools import partial

from ...table import LiveTable
from ...toolkit import Navigator
from .curtain import CurtainScreen

_LAST_LOOK_SECONDS = 0.8
"""A hand stays in view this long after its move, so that a drawn card can be read."""


class HandOver:
    def __init__(self, navigator: Navigator, live: LiveTable) -> None:
        self._navigator, self._live = navigator, live
        self._looked = 0.0

    def update(self, seconds: float) -> None:
        live, match, display = self._live, self._live.match, self._live.display
        seat = live.session.deciding()
        if len(match.people) < 2 or match.round.over or (seat == live.seat and not display.covered):
            self._looked = 0.0
            return
        if not display.covered:
            self._looked += seconds * display.caught_up
            moved_last = match.round.cursor and match.round.actions[-1].seat == live.seat
            has_cards_to_read = live.view.turn is not None and live.view.hand
            wait = _LAST_LOOK_SECONDS if has_cards_to_read else 0
            if moved_last and (self._looked < wait or not display.caught_up):
                return
            live.cover()
        if seat is not None and display.caught_up:
            if match.round.view(seat).hand or match.rules.failed_blind_private:
                lifted = partial(live.uncover, seat)
                self._navigator.open(CurtainScreen(live, seat, lifted, live.undo))
            else:
                live.uncover(seat)
