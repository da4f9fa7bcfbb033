"""The clauses that open a reason, by saying what the better move does at once.

Each function gives a clause if it is true of the outlook, and None if it is not. A clause that does
not say "probably" is certain from what the player can see.
"""

from shithead._message import Message
from shithead.engine.for_bots import (
    Add,
    Play,
    Snap,
    sets_in,
)

from ._futures import replier, seen_answers, stuck_reply, sure_demand
from ._holdings import MOST_RANKS_LISTED, kept_after, seen_reach
from ._outlook import LIKELY, Outlook
from ._wording import Clause, Who, named


def goes_again(outlook: Outlook) -> Clause | None:
    """The move keeps the turn, by burning the pile or by the power of its cards."""
    view, move = outlook.view, outlook.move
    if not isinstance(move, Play | Add | Snap):
        return None
    then = view.preview(move)
    if then.next_seat != view.seat or then.asks or then.fails:
        return None
    return Clause(Message("plan.burns" if then.burns and view.pile else "plan.again"))


def leaves(outlook: Outlook) -> Clause:
    """What the player has left after the move. The stock must be gone."""
    view, kept = outlook.view, kept_after(outlook)
    if not kept:
        return Clause(Message("plan.leaves_blind"))
    code = "plan.leaves" if any(view.own.down) else "plan.leaves_only"
    return Clause(Message(code, cards=sets_in(kept)), named(view.seat, kept))


def likely_to_pick_up(outlook: Outlook) -> Clause | None:
    seat = replier(outlook)
    if seat is None or outlook.share(stuck_reply) < LIKELY:
        return None
    return Clause(Message("plan.stuck_probably", name=Who(seat)), (), stuck_reply)


def sure_to_pick_up(outlook: Outlook) -> Clause | None:
    """The player has seen all that the next rival can reach, and none of it follows the move."""
    view, seat, needed = outlook.view, replier(outlook), sure_demand(outlook)
    if seat is None or needed is None or outlook.share(stuck_reply) < 1:
        return None
    rival, reach, name = view.seats[seat], seen_reach(view, seat), Who(seat)
    if not reach or rival.unknown or any(card.rank in needed for card in reach):
        return None
    if view.stock and view.rules.chance_card:
        return None
    held = sets_in(reach)
    if len(held) > MOST_RANKS_LISTED:
        message = Message("plan.stuck", name=name)
    elif rival.hand_count:
        message = Message("plan.stuck_holding", name=name, cards=held)
    else:
        message = Message("plan.stuck_showing", name=name, cards=held)
    return Clause(message, named(seat, reach), stuck_reply)


def only_answers(outlook: Outlook) -> Clause | None:
    """The next rival's cards are all known, and only a few ranks of them follow the move."""
    answers = seen_answers(outlook)
    if answers is None or outlook.view.seats[answers.seat].unknown:
        return None
    ranks = list(dict.fromkeys(card.rank for card in answers.cards))
    if not 1 <= len(ranks) <= MOST_RANKS_LISTED:
        return None
    return Clause(
        Message("plan.only_answers", name=Who(answers.seat), ranks=ranks), named(*answers)
    )
