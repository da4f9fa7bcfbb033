"""A reason to show beside a hinted move.

The search knows only that a move lost least often. So a reason is the most telling thing that is
certainly true of the move, worked out from the View, and never a guess at hidden cards.
"""

from collections import Counter
from typing import assert_never

from shithead._wording import say
from shithead.engine import (
    Action,
    Blind,
    Cards,
    Chance,
    Concede,
    PickUp,
    PileEffect,
    Play,
    Rank,
    Ready,
    Stack,
    Swap,
    View,
    fitting_ranks,
    rank_to_beat,
)
from shithead.engine._words import (
    asks_for_a_range,
    counted,
    demand,
    listed,
    plural,
    rank_name,
    some,
)

from ._lowest import spending_order
from ._outlook import burns, cards_left, goes_out, next_seat, unseen_cards


def reason(view: View, action: Action) -> str:
    """A short, true sentence in favour of a legal action."""
    match action:
        case Play():
            return (
                _for_the_finish(view, action)
                or _for_the_turn(view, action)
                or _for_the_hand(view, action)
            )
        case PickUp():
            return _for_picking_up(view, action)
        case Chance():
            unseen, fitting = unseen_cards(view), fitting_ranks(view.rules, view.pile)
            lucky = sum(card.rank in fitting for card in unseen)
            cards = counted(len(unseen), "unseen")
            return say("hint.chance", lucky=lucky, cards=cards)
        case Blind() if view.own.card_count == 1:
            return say("hint.last_blind")
        case Blind():
            return say("hint.blind")
        case Swap():
            return _for_swapping(view, action.hand_card.rank, action.up_card.rank)
        case Stack():
            return say("hint.stack", card=some(action.hand_card.rank))
        case Ready():
            return _for_being_ready(view)
        case Concede():
            return say("hint.concede")
        case _:
            assert_never(action)


def _for_the_finish(view: View, play: Play) -> str | None:
    rank, forbidden = play.cards[0].rank, view.rules.forbidden_finish
    if goes_out(view, play):
        return say("hint.go_out")
    if view.is_forbidden_finish(play):
        return say("hint.forbidden", card=some(rank))
    left = cards_left(view, play)
    if left and rank in forbidden and not any(card.rank in forbidden for card in left):
        return say("hint.legal_last", card=some(rank))
    return None


def _for_the_turn(view: View, play: Play) -> str | None:
    pile = view.pile + play.cards
    if burns(view, play):
        by_power = view.rules.power(play.cards[0].rank).pile is PileEffect.BURN
        return say("hint.burn") if by_power else say("hint.four")
    seat = next_seat(view, play)
    if seat == view.seat:
        return say("hint.again")
    rival, fitting = view.seats[seat], fitting_ranks(view.rules, pile)
    reach = rival.known if rival.hand_count else sum(rival.up, ())
    if not reach or rival.unknown or any(card.rank in fitting for card in reach):
        return None
    if rival.hand_count:
        return say("hint.hand_blocked")
    return say("hint.face_up_blocked")


def _for_the_hand(view: View, play: Play) -> str:
    rank, count = play.cards[0].rank, len(play.cards)
    playable = Counter(card.rank for card in view.playable)
    if (spare := playable[rank] - count) and (view.hand or view.rules.face_up_sets):
        return say("hint.keeps_some", laid=some(rank, count), kept=some(rank, spare))
    if len(playable) == 1:
        return say("hint.only_rank")
    if rank is min(playable, key=spending_order(view.rules).__getitem__):
        return say("hint.cheapest")
    if count > 1:
        return say("hint.many", cards=counted(count))
    if needed := _needed_on(view, view.pile + play.cards):
        return say("hint.next_needs", needed=needed)
    kept = next(other for other in playable if other is not rank)
    return say("hint.keeps", rank=rank_name(kept))


def _needed_on(view: View, pile: Cards) -> str | None:
    """What must follow, or None if anything may."""
    rules, fitting = view.rules, fitting_ranks(view.rules, pile)
    if len(fitting) == len(rules.ranks):
        return None
    # A demand for a range of ranks does not mention the wild ones.
    top, asked = rank_to_beat(rules, pile), demand(rules, pile)
    assert top is not None
    left_out = asks_for_a_range(rules, top) and any(rules.power(rank).wild for rank in fitting)
    return say("hint.or_special", asked=asked) if left_out else asked


def _for_picking_up(view: View, action: PickUp) -> str:
    if view.playable:
        wild = Counter(card.rank for card in view.pile if view.rules.power(card.rank).wild)
        if 0 < len(wild) <= 3:
            prize = listed([some(rank, count) for rank, count in wild.items()], "and")
            return say("hint.prize", prize=prize)
        return say("hint.spends_none", cards=counted(len(view.pile)))
    if view.why_not(Chance(view.seat)) is None:
        return say("hint.no_risk")
    if action.up_card is not None:
        return say("hint.takes_face_up", rank=rank_name(action.up_card.rank))
    return say("hint.must_pick_up")


def _for_swapping(view: View, laid: Rank, taken: Rank) -> str:
    if _goes_on(view, laid) > _goes_on(view, taken):
        return say("hint.goes_on_more", laid=rank_name(laid), taken=rank_name(taken))
    if laid is taken:
        return say("hint.equal_swap")
    if view.rules.face_up_sets and any(slot[0].rank is laid for slot in view.own.up):
        return say("hint.face_up_set", ranks=plural(laid))
    if any(card.rank is taken for card in view.hand):
        return say("hint.hand_set", ranks=plural(taken))
    return say("hint.swap", taken=rank_name(taken), laid=rank_name(laid))


def _for_being_ready(view: View) -> str:
    swaps = [action for action in view.legal_actions() if isinstance(action, Swap)]
    if not swaps:
        return say("hint.nothing_to_swap")
    if any(_goes_on(view, s.hand_card.rank) > _goes_on(view, s.up_card.rank) for s in swaps):
        return say("hint.strong_hand")
    return say("hint.no_better_swap")


def _goes_on(view: View, rank: Rank) -> int:
    return sum(rank in view.rules.may_follow(top) for top in view.rules.ranks)
