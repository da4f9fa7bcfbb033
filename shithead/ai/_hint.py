"""A reason to show beside a hinted move.

The search knows only that a move lost least often. So a reason is the most telling thing that is
certainly true of the move, worked out from the View, and never a guess at hidden cards.
"""

from collections import Counter
from typing import assert_never

from shithead._message import Message
from shithead.engine.for_bots import (
    Action,
    Blind,
    Chance,
    Concede,
    PickUp,
    Play,
    Rank,
    Ready,
    Stack,
    Swap,
    View,
    cards_left,
    choices_of,
    demand,
    fitting_ranks,
    is_a_range,
    is_legal,
    preview,
    unseen_cards,
)

from ._lowest import spending_order


def reason(view: View, action: Action) -> Message:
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
            return Message("hint.chance", lucky=lucky, count=len(unseen))
        case Blind() if view.own.card_count == 1:
            return Message("hint.last_blind")
        case Blind():
            return Message("hint.blind")
        case Swap():
            return _for_swapping(view, action.hand_card.rank, action.up_card.rank)
        case Stack():
            return Message("hint.stack", rank=action.hand_card.rank)
        case Ready():
            return _for_being_ready(view)
        case Concede():
            return Message("hint.concede")
        case _:
            assert_never(action)


def _for_the_finish(view: View, play: Play) -> Message | None:
    rank, forbidden = play.cards[0].rank, view.rules.forbidden_finish
    if preview(view, play).goes_out:
        return Message("hint.go_out")
    if view.is_forbidden_finish(play):
        return Message("hint.forbidden", rank=rank)
    left = cards_left(view, play)
    if left and rank in forbidden and not any(card.rank in forbidden for card in left):
        return Message("hint.legal_last", rank=rank)
    return None


def _for_the_turn(view: View, play: Play) -> Message | None:
    pile, then = view.pile + play.cards, preview(view, play)
    if then.burns:
        return Message("hint.four" if then.four_of_a_kind else "hint.burn")
    seat = then.next_seat
    if seat == view.seat:
        return Message("hint.again")
    rival, fitting = view.seats[seat], fitting_ranks(view.rules, pile)
    reach = rival.known if rival.hand_count else sum(rival.up, ())
    if not reach or rival.unknown or any(card.rank in fitting for card in reach):
        return None
    if rival.hand_count:
        return Message("hint.hand_blocked")
    return Message("hint.face_up_blocked")


def _for_the_hand(view: View, play: Play) -> Message:
    rank, count = play.cards[0].rank, len(play.cards)
    playable = Counter(card.rank for card in view.playable)
    if (spare := playable[rank] - count) and choices_of(view).lays_sets:
        return Message("hint.keeps_some", laid=_set_of(rank, count), kept=_set_of(rank, spare))
    if len(playable) == 1:
        return Message("hint.only_rank")
    if rank is min(playable, key=spending_order(view.rules).__getitem__):
        return Message("hint.cheapest")
    if count > 1:
        return Message("hint.many", count=count)
    pile, rules = view.pile + play.cards, view.rules
    if len(fitting := fitting_ranks(rules, pile)) < len(rules.ranks):
        need = demand(rules, pile)
        special = is_a_range(need) and any(rules.power(each).wild for each in fitting)
        return Message("hint.next_needs_special" if special else "hint.next_needs", need=need)
    kept = next(other for other in playable if other is not rank)
    return Message("hint.keeps", rank=kept)


def _for_picking_up(view: View, action: PickUp) -> Message:
    if view.playable:
        wild = Counter(card.rank for card in view.pile if view.rules.power(card.rank).wild)
        if 0 < len(wild) <= 3:
            prize = [_set_of(rank, count) for rank, count in wild.items()]
            return Message("hint.prize", prize=prize)
        return Message("hint.spends_none", count=len(view.pile))
    if is_legal(view, Chance(view.seat)):
        return Message("hint.no_risk")
    if action.up_card is not None:
        return Message("hint.takes_face_up", rank=action.up_card.rank)
    return Message("hint.must_pick_up")


def _for_swapping(view: View, laid: Rank, taken: Rank) -> Message:
    if _goes_on(view, laid) > _goes_on(view, taken):
        return Message("hint.goes_on_more", laid=laid, taken=taken)
    if laid is taken:
        return Message("hint.equal_swap")
    if view.rules.face_up_sets and any(slot[0].rank is laid for slot in view.own.up):
        return Message("hint.face_up_set", rank=laid)
    if any(card.rank is taken for card in view.hand):
        return Message("hint.hand_set", rank=taken)
    return Message("hint.swap", taken=taken, laid=laid)


def _for_being_ready(view: View) -> Message:
    swaps = [action for action in view.legal_actions() if isinstance(action, Swap)]
    if not swaps:
        return Message("hint.nothing_to_swap")
    if any(_goes_on(view, s.hand_card.rank) > _goes_on(view, s.up_card.rank) for s in swaps):
        return Message("hint.strong_hand")
    return Message("hint.no_better_swap")


def _set_of(rank: Rank, count: int) -> Message:
    return Message("cards", rank=rank, count=count)


def _goes_on(view: View, rank: Rank) -> int:
    return sum(rank in view.rules.may_follow(top) for top in view.rules.ranks)
