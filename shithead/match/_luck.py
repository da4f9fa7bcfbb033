"""How much the deal, the draws and the blind cards gave each player, or took.

Each card is set against all that were then in the stock or face down, so luck averages zero.
"""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from shithead.ai import chance_as_dealt, luck_of_drawing, luck_of_turning
from shithead.engine import (
    Action,
    BlindFailed,
    BlindPlayed,
    ChanceTurned,
    Deal,
    Drew,
    Rules,
    first_view,
)

from ._round import Round

_USUAL_DEALS = 100


class Luck(NamedTuple):
    """How much each kind of luck lowered a seat's chance of being the shithead."""

    deal: float
    draws: float
    """The luck of the cards drawn from the stock, chance cards included."""
    blind: float


def luck_of(deal: Deal, actions: tuple[Action, ...]) -> tuple[Luck, ...]:
    """Return each seat's luck. It tells of hidden cards, so it is only for a finished round."""
    played, seats = Round(deal), range(deal.players)
    draws, blind = [0.0] * deal.players, [0.0] * deal.players
    for action in actions:
        state, seat = played.state, action.seat
        view = played.view(seat)
        pool = (*state.stock, *(card for each in state.seats for card in each.down if card))
        for event in played.act(action):
            match event:
                case Drew():
                    draws[seat] += luck_of_drawing(view, action, event.cards, pool)
                case ChanceTurned():
                    draws[seat] += luck_of_turning(view, event.card, pool)
                case BlindPlayed() | BlindFailed() if event.card:
                    blind[seat] += luck_of_turning(view, event.card, pool)
    usual = _usual_chance(deal.rules, deal.players)
    return tuple(
        Luck(usual - chance_as_dealt(first_view(deal, n)), draws[n], blind[n]) for n in seats
    )


@lru_cache(maxsize=8)
def _usual_chance(rules: Rules, players: int) -> float:
    deals = (Deal.shuffled(rules, players, 0, seed) for seed in range(_USUAL_DEALS // players))
    return fmean(chance_as_dealt(first_view(deal, n)) for deal in deals for n in range(players))
