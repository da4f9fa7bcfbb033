"""Moves cards as an event says. It holds no rules and checks nothing."""

from collections.abc import Callable
from typing import Any, get_args

from . import _events as e
from ._cards import adding, without
from ._declared import PileEvent, changes_of
from ._state import Position, Seat, State
from ._table import Laid, Phase, laid_on, lifting, put


def evolve(state: State, event: e.Event) -> State:
    """The state after one event. The event must not be redacted."""
    return _HANDLERS[type(event)](state, event)


def _swapped(state: State, event: e.Swapped) -> State:
    seat = state.seats[event.seat]
    hand = adding(without(seat.hand, (event.laid,)), (event.taken,))
    seat = seat._replace(hand=hand, up=put(seat.up, event.slot, (event.laid,)))
    return state._replace(seats=put(state.seats, event.seat, seat))


def _stacked(state: State, event: e.Stacked) -> State:
    seat = state.seats[event.seat]
    seats = put(state.seats, event.seat, seat._replace(hand=without(seat.hand, (event.card,))))
    owner = seats[event.owner]
    up = put(owner.up, event.slot, (*owner.up[event.slot], event.card))
    return state._replace(seats=put(seats, event.owner, owner._replace(up=up)))


def _readied(state: State, event: e.Readied) -> State:
    seat = state.seats[event.seat]._replace(ready=True)
    return state._replace(seats=put(state.seats, event.seat, seat))


def _started(state: State, event: e.Started) -> State:
    first = (_position(state, event.seat),)
    return state._replace(phase=Phase.PLAY, turn=event.seat, opening=True, since_progress=first)


def _drew(state: State, event: e.Drew) -> State:
    seat = state.seats[event.seat]
    seat = Seat(adding(seat.hand, event.cards), seat.up, seat.down, seat.ready)
    last = state.last and Laid(*state.last[:3], event.cards)
    return state._replace(
        seats=put(state.seats, event.seat, seat), stock=state.stock[event.count :], last=last
    )


def _played(state: State, event: e.Played) -> State:
    seat = state.seats[event.seat]
    if event.slots:
        face_up = event.cards[-len(event.slots) :]
        seat = seat._replace(hand=(), up=lifting(seat.up, face_up, event.slots))
    else:
        seat = Seat(without(seat.hand, event.cards), seat.up, seat.down, seat.ready)
    return state._replace(
        seats=put(state.seats, event.seat, seat),
        pile=state.pile + event.cards,
        opening=False,
        last=laid_on(state.last, event.seat, len(event.cards)),
    )


def _chance_turned(state: State, event: e.ChanceTurned) -> State:
    if event.fits:
        last = laid_on(state.last, event.seat, 1)
        return state._replace(stock=state.stock[1:], pile=(*state.pile, event.card), last=last)
    return _drew(state, e.Drew(event.seat, 1, (event.card,)))


def _blind_played(state: State, event: e.BlindPlayed) -> State:
    seat = state.seats[event.seat]
    seat = seat._replace(down=put(seat.down, event.slot, None))
    return state._replace(
        seats=put(state.seats, event.seat, seat),
        pile=(*state.pile, event.card),
        last=laid_on(state.last, event.seat, 1),
    )


def _blind_failed(state: State, event: e.BlindFailed) -> State:
    assert event.card is not None, "a redacted event cannot move the true cards"
    seat = state.seats[event.seat]
    hand = adding(seat.hand, (event.card,))
    seat = seat._replace(hand=hand, down=put(seat.down, event.slot, None))
    return state._replace(seats=put(state.seats, event.seat, seat))


def _took_face_up(state: State, event: e.TookFaceUp) -> State:
    seat = state.seats[event.seat]
    up = lifting(seat.up, (event.card,), (event.slot,))
    seat = seat._replace(hand=adding(seat.hand, (event.card,)), up=up)
    return state._replace(seats=put(state.seats, event.seat, seat))


def _face_up_to_hand(state: State, event: e.FaceUpToHand) -> State:
    seat = state.seats[event.seat]
    seat = seat._replace(hand=adding(seat.hand, event.cards), up=((),) * len(seat.up))
    return state._replace(seats=put(state.seats, event.seat, seat))


def _picked_up(state: State, event: e.PickedUp) -> State:
    seat = state.seats[event.seat]
    seat = Seat(adding(seat.hand, state.pile), seat.up, seat.down, seat.ready)
    return state._replace(seats=put(state.seats, event.seat, seat), pile=(), marks=(), last=None)


def _burned(state: State, event: e.Burned) -> State:
    return state._replace(burned=state.burned + state.pile, pile=(), marks=(), last=None)


def _reversed(state: State, event: e.Reversed) -> State:
    return state._replace(direction=event.direction)


def _went_out(state: State, event: e.WentOut) -> State:
    return state._replace(out=(*state.out, event.seat))


def _turn_passed(state: State, event: e.TurnPassed) -> State:
    earlier = () if event.progress else state.since_progress
    return state._replace(turn=event.seat, since_progress=(*earlier, _position(state, event.seat)))


def _round_ended(state: State, event: e.RoundEnded) -> State:
    return state._replace(
        phase=Phase.OVER, turn=None, shithead=event.shithead, ending=event.ending, since_progress=()
    )


def _turned_up(state: State, event: e.TurnedUp) -> State:
    return state._replace(stock=state.stock[1:], pile=(*state.pile, event.card))


def _on_the_pile(state: State, event: PileEvent) -> State:
    if isinstance(event, e.Added):
        seat = state.seats[event.seat]
        seat = seat._replace(hand=without(seat.hand, event.cards))
        state = state._replace(seats=put(state.seats, event.seat, seat))
    return state._replace(**changes_of(state, event))


def _unchanged(state: State, event: e.Event) -> State:
    return state


def _position(state: State, turn: int) -> Position:
    hands = [tuple([card.rank for card in seat.hand]) for seat in state.seats]
    return (
        turn,
        state.direction,
        tuple([card.rank for card in state.pile]),
        tuple(hands),
        state.marks,
    )


# A table, because `match` tries its cases one by one and this is the replay's inner loop.
_HANDLERS: dict[type[e.Event], Callable[[State, Any], State]] = {
    e.Swapped: _swapped,
    e.Stacked: _stacked,
    e.Readied: _readied,
    e.Started: _started,
    e.Drew: _drew,
    e.Played: _played,
    e.ChanceTurned: _chance_turned,
    e.BlindPlayed: _blind_played,
    e.BlindFailed: _blind_failed,
    e.FinishFailed: _unchanged,
    e.TookFaceUp: _took_face_up,
    e.FaceUpToHand: _face_up_to_hand,
    e.PickedUp: _picked_up,
    e.Burned: _burned,
    e.Reversed: _reversed,
    e.Skipped: _unchanged,
    e.WentOut: _went_out,
    e.TurnPassed: _turn_passed,
    e.Repeated: _unchanged,
    e.RoundEnded: _round_ended,
    e.TurnedUp: _turned_up,
    **dict.fromkeys(get_args(PileEvent), _on_the_pile),
}
