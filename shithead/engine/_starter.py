"""Who leads once everyone is ready."""

from collections.abc import Callable
from typing import assert_never

from ._cards import Cards, Rank
from ._options import Starter
from ._state import Seat, State

_FROM_THREE = (*(rank for rank in Rank if Rank.THREE <= rank <= Rank.ACE), Rank.TWO)


def starter(state: State) -> int:
    deal = state.deal
    if deal.later and deal.rules.shithead_starts:
        return deal.dealer
    match deal.rules.starter:
        case Starter.LOWEST_CARD:
            return _holder_of_lowest_card(state, lambda seat: seat.hand)
        case Starter.LOWEST_FACE_UP:
            return _holder_of_lowest_card(state, lambda seat: sum(seat.up, ()))
        case Starter.LOWEST_ANYWHERE:
            return _holder_of_lowest_card(state, lambda seat: sum(seat.up, seat.hand))
        case Starter.FIRST_THREE:
            return _holder_of_first_three(state)
        case Starter.DEALERS_LEFT:
            return deal.order[0]
        case _:
            assert_never(deal.rules.starter)


def _holder_of_lowest_card(state: State, among: Callable[[Seat], Cards]) -> int:
    order = state.deal.rules.lowest_first.index
    # `min` keeps the first of equals, which is the seat nearest the dealer's left.
    return min(
        state.deal.order,
        key=lambda seat: min((order(card.rank), card.suit) for card in among(state.seats[seat])),
    )


def _holder_of_first_three(state: State) -> int:
    deal = state.deal
    slots = range(len(deal.up(0)))
    dealt_up = [(deal.up(seat)[slot].rank, seat) for slot in slots for seat in deal.order]
    in_hand = [(card.rank, seat) for seat in deal.order for card in state.seats[seat].hand]
    return next(
        seat for wanted in _FROM_THREE for rank, seat in dealt_up + in_hand if rank is wanted
    )
