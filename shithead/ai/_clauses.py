"""The clauses that open a reason, by saying what the better move does at once.

Each function gives a clause if it is true of the outlook, and None if it is not. A clause that does
not say "probably" is certain from what the player can see.
"""

from shithead._message import Message
from shithead.engine.for_bots import (
    Add,
    Cards,
    Name,
    Play,
    Snap,
    View,
    set_of,
    sets_in,
)

from ._futures import (
    blind_odds,
    is_likely_to_stop,
    is_sure_to_stop,
    own_take_of_this_pile,
    replier,
    seen_answers,
    stuck_reply,
    sure_demand,
    usual_reply,
)
from ._holdings import (
    MOST_RANKS_LISTED,
    cards_of,
    good_cards_in,
    is_hard_to_follow,
    is_strong,
    kept_after,
    possible_reach,
    prize_in,
    seen_reach,
    spared_by,
    stops_nobody,
)
from ._lowest import spending_order
from ._outlook import LIKELY, Outlook
from ._wording import Clause, Who, named


def goes_again(outlook: Outlook) -> Clause | None:
    """The move keeps the turn, by burning the pile or by the power of its cards."""
    view, move = outlook.view, outlook.move
    if not isinstance(move, Play | Add | Snap | Name):
        return None
    then = view.preview(move)
    if then.next_seat != view.seat or then.asks or then.fails:
        return None
    return Clause(Message("plan.burns" if then.burns and view.pile else "plan.again"))


def burns_the_pile(outlook: Outlook) -> bool:
    """Whether the move keeps the turn by burning a pile that had cards in it."""
    again = goes_again(outlook)
    return again is not None and again.message.code == "plan.burns"


def leaves(outlook: Outlook) -> Clause:
    """What the player has left after the move. The stock must be gone."""
    view, kept = outlook.view, kept_after(outlook)
    if not kept:
        return Clause(Message("plan.leaves_blind"))
    code = "plan.leaves" if any(view.own.down) else "plan.leaves_only"
    return Clause(Message(code, cards=sets_in(kept)), named(view.seat, kept))


def needs_a_last_card(outlook: Outlook) -> Clause | None:
    """The move leaves only cards that may not be the last. The stock must be gone."""
    view, kept = outlook.view, kept_after(outlook)
    ranks = {card.rank for card in kept}
    if any(view.own.down) or not ranks or not ranks <= view.rules.forbidden_finish:
        return None
    return Clause(Message("plan.needs_last", ranks=sorted(ranks)), named(view.seat, kept))


def likely_to_pick_up(outlook: Outlook) -> Clause | None:
    seat = replier(outlook)
    if seat is None or not is_likely_to_stop(outlook):
        return None
    return Clause(Message("plan.stuck_probably", name=Who(seat)), (), stuck_reply)


def sure_to_pick_up(outlook: Outlook) -> Clause | None:
    """Nothing that the next rival can have in hand or face up follows the move."""
    view, seat = outlook.view, replier(outlook)
    if seat is None or not is_sure_to_stop(outlook) or not possible_reach(view, seat):
        return None
    rival, reach, name = view.seats[seat], seen_reach(view, seat), Who(seat)
    held = sets_in(reach)
    if rival.unknown:
        message = Message("plan.stuck_unseen", name=name)
    elif len(held) > MOST_RANKS_LISTED:
        message = Message("plan.stuck", name=name)
    elif rival.hand_count:
        message = Message("plan.stuck_holding", name=name, cards=held)
    else:
        message = Message("plan.stuck_showing", name=name, cards=held)
    return Clause(message, named(seat, reach), stuck_reply)


def only_answers(outlook: Outlook) -> Clause | None:
    """The next rival is seen to hold an answer, and only a few ranks could be one.

    Where some of their cards are unknown, or all of them fit, those ranks must be strong ones.
    """
    view, answers, needed = outlook.view, seen_answers(outlook), sure_demand(outlook)
    if answers is None or needed is None or not answers.cards:
        return None
    order, reach = spending_order(view.rules), possible_reach(view, answers.seat)
    ranks = sorted(needed & {card.rank for card in reach}, key=order.__getitem__)
    must_be_strong = view.seats[answers.seat].unknown or len(answers.cards) == len(reach)
    if len(ranks) > MOST_RANKS_LISTED or (
        must_be_strong and not all(is_strong(view, r) for r in ranks)
    ):
        return None
    if view.stock and view.rules.chance_card:
        return None
    message = Message("plan.only_answers", name=Who(answers.seat), ranks=ranks)
    return Clause(message, named(*answers))


def hard_to_follow(outlook: Outlook, seat: int) -> Clause:
    """That rival may be stuck. Where it can, the clause names or counts the cards that fit."""
    view, needed = outlook.view, sure_demand(outlook)
    no_way_round = not (view.rules.set_on_anything or (view.stock and view.rules.chance_card))
    if needed is not None and no_way_round:
        ranks = sorted(needed & {card.rank for card in possible_reach(view, seat)})
        if 1 <= len(ranks) <= MOST_RANKS_LISTED:
            return Clause(Message("plan.needs", name=Who(seat), ranks=ranks), (), stuck_reply)
        unseen = view.unseen_cards()
        fit = sum(card.rank in needed for card in unseen)
        if (view.seats[seat].unknown or blind_odds(outlook)) and 0 < fit < len(unseen):
            message = Message("plan.harder_odds", name=Who(seat), count=fit, unseen=len(unseen))
            return Clause(message, (), stuck_reply)
    return Clause(Message("plan.harder", name=Who(seat)), (), stuck_reply)


def gets_rid(outlook: Outlook) -> Clause:
    """The plainest thing that can be said of any move."""
    if laid := cards_of(outlook.move):
        return Clause(Message("plan.gets_rid", cards=set_of(laid[0].rank, len(laid))))
    return Clause(Message("plan.spends_none"))


def in_one_turn(laid: Cards) -> Clause:
    return Clause(Message("plan.sheds_set", cards=set_of(laid[0].rank, len(laid))))


def same_either_way(better: Outlook, worse: Outlook) -> Clause | None:
    """The next rival does the same after both moves, so the better one gives nothing up."""
    seat = replier(better)
    if seat is None or seat != replier(worse):
        return None
    if is_likely_to_stop(better) and is_likely_to_stop(worse):
        is_sure = is_sure_to_stop(better) and is_sure_to_stop(worse)
        code = "plan.stuck_anyway" if is_sure else "plan.stuck_enough"
        return Clause(Message(code, name=Who(seat)), (), stuck_reply)
    if (odds := blind_odds(better)) and odds == blind_odds(worse):
        return Clause(Message("plan.blind_anyway", name=Who(seat)))
    one, other = usual_reply(better, LIKELY), usual_reply(worse, LIKELY)
    if one is None or other is None or one.laying != other.laying:
        return None
    message = Message("plan.replies_anyway", name=Who(seat), cards=one.laying.words)
    return Clause(message, one.cards, one.witness)


def pile_to_take(better: Outlook, worse: Outlook) -> Clause | None:
    """The worse move burns strong cards that the player probably picks up after the better."""
    view, takes_it = better.view, own_take_of_this_pile
    if not burns_the_pile(worse) or better.share(takes_it) < LIKELY:
        return None
    if not (prize := prize_in(view, view.pile)):
        return None
    return Clause(Message("plan.pile_to_take", cards=sets_in(prize)), named(None, prize), takes_it)


def why_spend(better: Outlook, worse: Outlook) -> Clause:
    """Why the player can do without the cards that the better move lays."""
    view, laid, kept = better.view, cards_of(better.move), spared_by(better, worse)
    if said := pile_to_take(better, worse) or same_either_way(better, worse):
        return said
    if (again := goes_again(better)) and goes_again(worse):
        both_burn = burns_the_pile(better) and burns_the_pile(worse)
        return Clause(Message("plan.burns_too")) if both_burn else again
    if not laid or not kept or again:
        return gets_rid(better)
    if stops_nobody(view, laid[0].rank) and is_hard_to_follow(view, kept[0].rank):
        return Clause(Message("plan.stops_nobody", rank=laid[0].rank))
    if len(laid) > len(kept):
        return in_one_turn(laid)
    return Clause(Message("plan.will_do", rank=laid[0].rank, count=len(laid)))


def blind_chances(outlook: Outlook) -> Clause | None:
    """The next rival plays blind, and the clause counts the unseen cards that would fit."""
    if (odds := blind_odds(outlook)) is None:
        return None
    hidden = outlook.view.unseen_cards()
    unseen = len(hidden)
    if unseen == 1 and not odds.fit:
        message = Message("plan.blind_known", name=Who(odds.seat), rank=hidden[0].rank)
        return Clause(message, (), stuck_reply)
    if not odds.fit:
        code = "plan.blind_none"
    else:
        code = "plan.blind_few" if 2 * odds.fit <= unseen else "plan.blind"
    message = Message(code, name=Who(odds.seat), count=odds.fit, unseen=unseen)
    return Clause(message, (), stuck_reply)


def what_the_pile_holds(view: View) -> Clause | None:
    """Why the pile is no burden: it has strong cards, few ranks, or only ranks already held."""
    if prize := good_cards_in(view, view.pile):
        return Clause(Message("plan.prize", cards=sets_in(prize)), named(None, prize))
    pile, held = named(None, view.pile), {card.rank for card in view.hand}
    if len(sets_in(view.pile)) <= MOST_RANKS_LISTED:
        return Clause(Message("plan.small_pile", cards=sets_in(view.pile)), pile)
    if all(card.rank in held for card in view.pile):
        return Clause(Message("plan.joins"), pile)
    return None
