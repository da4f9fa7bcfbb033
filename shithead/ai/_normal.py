"""Normal plays by rules of thumb. It looks at the table, but counts no cards."""

from shithead.engine.for_bots import Action, Add, Dice, Phase, Play, Rank, View

from ._declaring import declare, next_demands, next_seats
from ._habits import (
    best_cards_up,
    going_in_circles,
    is_precious,
    or_chance,
    sound_plays,
    way_out,
    when_stuck,
)
from ._lowest import spending_order
from ._racing import by_habit

# Each of these is worth so many ranks in the spending order.
_BAD_LAST_CARD = 30.0
_BLOCK = 16.0
_FOUR_OF_A_KIND = 2.0
_EXTRA_CARD = 0.5

_RISK = 0.6
"""Normal tries the chance card to save a precious one, if that should cost this many at most."""


def normal(view: View, dice: Dice) -> Action:
    if view.phase is Phase.SETUP:
        return best_cards_up(view)
    if view.declaring is not None:
        return declare(view)
    if added := by_habit("normal", view, 0, Add):
        return added
    if not (plays := sound_plays(view)):
        return when_stuck(view, dice)
    if going_in_circles(view):
        return way_out(view, plays, dice)
    return or_chance(view, min(plays, key=lambda play: _cost(view, play)), _RISK)


def _cost(view: View, play: Play) -> float:
    rules, rank = view.rules, play.cards[0].rank
    cost = float(spending_order(rules)[rank])
    left = view.cards_left(play)
    in_sight = len(view.hand) + sum(map(len, view.own.up))
    emptying = not view.stock and len(play.cards) in (len(view.in_reach), in_sight)
    hoard = is_precious(rules, rank) and not emptying
    cost += (len(play.cards) - 1) * (_EXTRA_CARD if hoard else -_EXTRA_CARD)
    if left and all(card.rank in rules.forbidden_finish for card in left):
        cost += _BAD_LAST_CARD
    if not (then := view.preview(play)).burns:
        cost -= _BLOCK * max(
            _blocks(view, seat, fitting)
            for seat in next_seats(view, then)
            for fitting in next_demands(view, then)
        )
    elif then.four_of_a_kind:
        cost -= _FOUR_OF_A_KIND
    return cost


def _blocks(view: View, seat: int, fitting: frozenset[Rank]) -> float:
    """How likely that demand is to stop a next player who is down to their table cards."""
    player = view.seats[seat]
    if seat == view.seat or player.hand_count:
        return 0.0
    if any(player.up):
        return float(not any(card.rank in fitting for slot in player.up for card in slot))
    # Against earlier blind cards, a high card is better kept.
    return 1 - len(fitting) / len(view.rules.ranks) if player.card_count == 1 else 0.0
