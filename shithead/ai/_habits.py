"""What the quick bots have in common: setting up, being stuck, and getting out of a loop."""

from shithead.engine.for_bots import (
    Action,
    Blind,
    Chance,
    Dice,
    PickUp,
    Play,
    Rank,
    Ready,
    Rules,
    Stack,
    Swap,
    View,
)

from ._lowest import spending_order

_RESTLESS_AFTER = 24
"""Actions without progress after which a round counts as going in circles."""
MOST_IDLE = 60
MOST_REPEATS = 3
"""From either of these on, a stalemate is close."""
_SMALL_PILE = 2
_WHIM = 0.2
_WHIM_ON_A_REPEAT = 0.6


def best_cards_up(view: View, *, margin: int = 0) -> Action:
    """Swap until the best cards lie face up, stack what matches them, and say ready.

    A swap that gains `margin` places or fewer in the spending order is not worth the bother.
    """
    order = spending_order(view.rules)
    legal = view.legal_actions()

    def gain(swap: Swap) -> int:
        return order[swap.hand_card.rank] - order[swap.up_card.rank]

    swap = max((action for action in legal if isinstance(action, Swap)), key=gain, default=None)
    if swap is not None and gain(swap) > margin:
        return swap
    stacks = (action for action in legal if isinstance(action, Stack))
    return next((stack for stack in stacks if _is_worth_stacking(view, stack)), Ready(view.seat))


def _is_worth_stacking(view: View, stack: Stack) -> bool:
    """Another player gets only poor cards, for which the stock is likely to give a better one."""
    order = spending_order(view.rules)
    return stack.other is None or order[stack.hand_card.rank] < len(order) // 2


def when_stuck(view: View, dice: Dice) -> Action:
    """The move of a seat that has no card that fits."""
    if not view.in_reach:
        return Blind(view.seat, dice.pick([n for n, there in enumerate(view.own.down) if there]))
    if optional := [move for move in view.choices().optional() if not view.preview(move).fails]:
        return max(optional, key=lambda move: len(move.cards))
    if view.is_legal(Chance(view.seat)):
        return Chance(view.seat)
    if view.must_take_face_up:
        order = spending_order(view.rules)
        rank = min((card.rank for card in view.in_reach), key=order.__getitem__)
        first, *more = (card for card in view.in_reach if card.rank is rank)
        # Poor cards are easier to be rid of from the hand, and a set goes in one turn.
        together = view.rules.pick_up_takes_set and not is_precious(view.rules, rank)
        return PickUp(view.seat, first, tuple(more) if together else ())
    return PickUp(view.seat)


def sound_plays(view: View) -> list[Play]:
    """The legal plays, less a forbidden finish when there is any other."""
    plays = [action for action in view.legal_actions() if isinstance(action, Play)]
    sound = [play for play in plays if not view.is_forbidden_finish(play)]
    return sound or (plays if view.playable else [])


def or_chance(view: View, play: Play, risk: float) -> Action:
    """The chance card in place of a precious one, if it should cost `risk` cards at most."""
    rules = view.rules
    if not (is_precious(rules, play.cards[0].rank) and view.is_legal(Chance(view.seat))):
        return play
    cost = (1 - len(view.fitting_ranks()) / len(rules.ranks)) * (len(view.pile) + 1)
    return play if cost > risk or view.preview(play).four_of_a_kind else Chance(view.seat)


def going_in_circles(view: View) -> bool:
    return view.repeats > 1 or view.idle >= _RESTLESS_AFTER


def way_out(view: View, plays: list[Play], dice: Dice) -> Action:
    """A move for a round that is going in circles.

    Whole sets, lowest first, let the pile grow and gather fours to burn. Playing wholly at random
    would end a short loop too, but it wanders for ever with big hands.
    """
    if burning := [play for play in plays if view.preview(play).burns]:
        return burning[0]
    if _takes_the_bait(view, plays, dice):
        return PickUp(view.seat)
    if dice.chance(_WHIM_ON_A_REPEAT if view.repeats > 1 else _WHIM):
        return dice.pick(plays)
    order = spending_order(view.rules)
    return min(plays, key=lambda play: (order[play.cards[0].rank], -len(play.cards)))


def _takes_the_bait(view: View, plays: list[Play], dice: Dice) -> bool:
    """Whether to pick up a small pile that it could cover.

    A rival can lead a card, have it covered, and take both back to stop the next lead with, for
    ever. No choice of play gets out of that, but keeping their card does.
    """
    if len(view.pile) > _SMALL_PILE or not view.is_legal(PickUp(view.seat)):
        return False
    if not view.hand or any(len(play.cards) >= len(view.hand) for play in plays):
        return False
    ranks = {play.cards[0].rank for play in plays}
    if all(is_precious(view.rules, rank) for rank in ranks | {card.rank for card in view.pile}):
        return True
    if len(ranks) > 1:
        return False
    return view.repeats >= MOST_REPEATS or (view.idle >= MOST_IDLE and dice.chance(_WHIM))


def is_precious(rules: Rules, rank: Rank) -> bool:
    """Whether cards of this rank are best spent one at a time, each on its own emergency."""
    return rules.power(rank).wild or rank >= Rank.QUEEN
