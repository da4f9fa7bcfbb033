"""Who leads once everyone is ready."""

from typing import assert_never

from ._cards import Rank
from ._rules import Starter
from ._state import State

_FROM_THREE = (*(rank for rank in Rank if Rank.THREE <= rank <= Rank.ACE), Rank.TWO)


def starter(state: State) -> int:
    deal = state.deal
    if deal.later and deal.rules.shithead_starts:
        return deal.dealer
    match deal.rules.starter:
        case Starter.LOWEST_CARD:
            return _holder_of_lowest_card(state)
        case Starter.FIRST_THREE:
            return _holder_of_first_three(state)
        case Starter.DEALERS_LEFT:
            return deal.order[0]
        case _:
            assert_never(deal.rules.starter)


def _holder_of_lowest_card(state: State) -> int:
    place = state.deal.rules.lowest_first.index
    # `min` keeps the first of equals, which is the seat nearest the dealer's left.
    return min(
        state.deal.order,
        key=lambda seat: min((place(card.rank), card.suit) for card in state.seats[seat].hand),
    )


def _holder_of_first_three(state: State) -> int:
    deal = state.deal
    slots = range(deal.rules.table_slots)
    dealt_up = [(deal.up(seat)[slot].rank, seat) for slot in slots for seat in deal.order]
    in_hand = [(card.rank, seat) for seat in deal.order for card in state.seats[seat].hand]
    return next(
        seat for wanted in _FROM_THREE for rank, seat in dealt_up + in_hand if rank is wanted
    )
