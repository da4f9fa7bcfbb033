"""Plays out a line of the coach's with the real rules, so that it can be shown or written down."""

from shithead.ai import Line, action_for
from shithead.engine import Blind, Deal, Seat, State, View, legal_in

from ._round import Round


class ImaginedRound(Round):
    """A round that begins at one seat's View, with a guess in place of each hidden card.

    It is made from the View alone, so it cannot give a real hidden card away.
    """

    def __init__(self, view: View, line: Line) -> None:
        super().__init__(Deal.shuffled(view.rules, len(view.seats), view.dealer, seed=0))
        self._start = self._state = _guessed_state(view, line, self.deal)
        self._views = {view.seat: [view]}

    def state_at(self, cursor: int) -> State:
        return super().state_at(cursor) if cursor else self._start


def play_line(view: View, line: Line) -> Round:
    """The line as a short round of its own. Only the view of the seat that it is for holds good."""
    played = ImaginedRound(view, line)
    if line.first is not None:
        played.act(line.first)
    for seat, move in line.then:
        action = None if played.over else action_for(view, move, legal_in(played.state, seat))
        if action is None:
            break
        played.act(action)
    return played


def _guessed_state(view: View, line: Line, deal: Deal) -> State:
    seats = []
    for seat, (player, unknown, guessed) in enumerate(
        zip(view.seats, *line.guess[:2], strict=True)
    ):
        slots = [slot for slot, there in enumerate(player.down) if there]
        if isinstance(line.first, Blind) and seat == view.seat:
            # The guess lists the cards in the order in which they are turned.
            slots.remove(line.first.slot)
            slots.insert(0, line.first.slot)
        down = tuple(map(dict(zip(slots, guessed, strict=True)).get, range(len(player.down))))
        seats.append(Seat(tuple(sorted(player.known + unknown)), player.up, down, player.ready))
    public = (set(State._fields) & set(View._fields)) - {"seats", "stock"}
    return State(
        deal, tuple(seats), line.guess.stock, **{field: getattr(view, field) for field in public}
    )
