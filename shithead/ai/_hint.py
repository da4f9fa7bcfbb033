"""A reason to show beside a hinted move.

The search knows only that a move lost least often. So a reason is the most telling thing that is
certainly true of the move, worked out from the View, and never a guess at hidden cards.
"""

from collections import Counter
from typing import assert_never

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
)
from shithead.engine._words import counted, demand, listed, some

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
            cards = counted(len(unseen), "unseen card")
            return f"Nothing of yours fits, and {lucky} of the {cards} would."
        case Blind() if view.own.card_count == 1:
            return "It is your last card, so turn it over."
        case Blind():
            return "Only face-down cards are left, and each has the same chance."
        case Swap():
            return _for_swapping(view, action.hand_card.rank, action.up_card.rank)
        case Stack():
            return f"Stacking gets {some(action.hand_card.rank)} out of your hand for a new card."
        case Ready():
            return _for_being_ready(view)
        case Concede():
            return "This gives up the round."
        case _:
            assert_never(action)


def _for_the_finish(view: View, play: Play) -> str | None:
    rank, forbidden = play.cards[0].rank, view.rules.forbidden_finish
    if goes_out(view, play):
        return "That is all you have left, so you go out."
    if view.is_forbidden_finish(play):
        return f"You may not finish on {some(rank)}, so it comes back with the pile."
    left = cards_left(view, play)
    if left and rank in forbidden and not any(card.rank in forbidden for card in left):
        return f"You may not finish on {some(rank)}, and this leaves you a legal last card."
    return None


def _for_the_turn(view: View, play: Play) -> str | None:
    pile = view.pile + play.cards
    if burns(view, play):
        by_power = view.rules.power(play.cards[0].rank).pile is PileEffect.BURN
        return f"{'This' if by_power else 'Four of a kind'} burns the pile, and you go again."
    seat = next_seat(view, play)
    if seat == view.seat:
        return "This gives you the next turn as well."
    rival, fitting = view.seats[seat], fitting_ranks(view.rules, pile)
    reach = rival.known if rival.hand_count else sum(rival.up, ())
    if not reach or rival.unknown or any(card.rank in fitting for card in reach):
        return None
    if rival.hand_count:
        return "You have seen the next player's whole hand, and none of it fits on this."
    return "None of the next player's face-up cards fits on this."


def _for_the_hand(view: View, play: Play) -> str:
    rank, count = play.cards[0].rank, len(play.cards)
    playable = Counter(card.rank for card in view.playable)
    if (spare := playable[rank] - count) and (view.hand or view.rules.face_up_sets):
        return f"Laying only {some(rank, count)} keeps {some(rank, spare)} for later."
    if len(playable) == 1:
        return "It is the only rank that you can play."
    if rank is min(playable, key=spending_order(view.rules).__getitem__):
        return "It is the cheapest rank that fits, and saves your better cards."
    if count > 1:
        return f"This gets rid of {counted(count)} at once."
    if needed := _needed_on(view, view.pile + play.cards):
        return f"The next player will need {needed}."
    kept = next(other for other in playable if other is not rank)
    return f"This keeps your {kept.word} for a later turn."


def _needed_on(view: View, pile: Cards) -> str | None:
    """What must follow, or None if anything may."""
    rules, fitting = view.rules, fitting_ranks(view.rules, pile)
    if len(fitting) == len(rules.ranks):
        return None
    asked = demand(rules, pile).removeprefix("only ")
    # A range of ranks does not mention the wild ones.
    left_out = asked.endswith(("higher", "lower")) and any(rules.power(r).wild for r in fitting)
    return f"{asked}, or a special card" if left_out else asked


def _for_picking_up(view: View, action: PickUp) -> str:
    if view.playable:
        wild = Counter(card.rank for card in view.pile if view.rules.power(card.rank).wild)
        if 0 < len(wild) <= 3:
            prize = listed([some(rank, count) for rank, count in wild.items()], "and")
            return f"The pile holds {prize}, and taking it spends none of your cards."
        return f"Taking the pile of {counted(len(view.pile))} spends none of your own."
    if view.why_not(Chance(view.seat)) is None:
        return "Nothing of yours fits, and this way you risk no extra card."
    if action.up_card is not None:
        return f"Nothing fits, and this gets your {action.up_card.rank.word} off the table."
    return "Nothing of yours fits, so you must pick up."


def _for_swapping(view: View, laid: Rank, taken: Rank) -> str:
    if _goes_on(view, laid) > _goes_on(view, taken):
        return f"The {laid.word} goes on more cards than the {taken.word}, so save it for the end."
    if laid is taken:
        return "Cards of one rank play alike, so this swap costs nothing."
    if view.rules.face_up_sets and any(slot[0].rank is laid for slot in view.own.up):
        return f"Your face-up {laid.word}s can then be played together."
    if any(card.rank is taken for card in view.hand):
        return f"The {taken.word}s in your hand can then be played together."
    return f"This gives you the {taken.word} now, and leaves the {laid.word} for the end."


def _for_being_ready(view: View) -> str:
    swaps = [action for action in view.legal_actions() if isinstance(action, Swap)]
    if not swaps:
        return "You have nothing to swap."
    if any(_goes_on(view, s.hand_card.rank) > _goes_on(view, s.up_card.rank) for s in swaps):
        return "This keeps a strong card in your hand for the start of the round."
    return "No swap would put a more playable card face up."


def _goes_on(view: View, rank: Rank) -> int:
    return sum(rank in view.rules.may_follow(top) for top in view.rules.ranks)
