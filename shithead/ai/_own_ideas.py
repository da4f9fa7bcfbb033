"""Finds the ideas that are about the player's own cards: what to shed, keep and take."""

from shithead._message import Message
from shithead.engine.for_bots import Cards, PickUp, Play, set_of, sets_in

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _futures as futures
from . import _setbacks as setbacks
from ._facts import goes_on
from ._futures import stuck_reply
from ._holdings import cards_of, is_strong, kept_after, prize_in
from ._ideas import Finding, Idea
from ._lowest import spending_order
from ._outlook import LIKELY, TELLING, Outlook
from ._rival_ideas import passes_to, passing, stop_later
from ._setbacks import more_pick_ups, setback
from ._wording import Clause, Who, named

_SMALL_PILE = 3
_FEW_SETS = 3
_DECISIVE = 100.0
"""The weight of an idea that is plain from the two moves themselves."""


def certain_escape(better: Outlook, worse: Outlook) -> Finding:
    """How to tell a move that has been proved to get out."""
    view, kept = better.view, kept_after(better)
    first = clauses.goes_again(better) or clauses.sure_to_pick_up(better)
    then = Clause(Message("then.sure"))
    if first and not any(view.own.down) and len(sets_in(kept)) <= _FEW_SETS:
        message = Message("then.sure_with", cards=sets_in(kept))
        then = Clause(message, named(view.seat, kept))
    instead = setback(better, worse) or setbacks.after(worse, "instead.not_sure")
    return Finding(_DECISIVE, Idea.WAY_OUT, first or clauses.leaves(better), then, instead)


def _way_out(better: Outlook, worse: Outlook) -> Finding | None:
    out, kept = futures.going_out(better.view.seat), kept_after(better)
    gain = better.share(out) - worse.share(out)
    if gain < TELLING or better.view.stock or not 0 < len(sets_in(kept)) <= _FEW_SETS:
        return None
    code = "then.out_probably" if better.share(out) >= LIKELY else "then.out_likelier"
    then = Clause(Message(code), (), out)
    return Finding(10 * gain, Idea.WAY_OUT, clauses.leaves(better), then, setback(better, worse))


def _legal_last_card(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move leaves only cards that the player may not finish on."""
    view, laid = better.view, cards_of(better.move)
    forbidden, left = view.rules.forbidden_finish, kept_after(worse)
    if view.stock or any(view.own.down) or not laid or laid[0].rank not in forbidden:
        return None
    kept = [card for card in kept_after(better) if card.rank not in forbidden]
    if not kept or any(card.rank not in forbidden for card in left):
        return None
    message = Message("plan.not_last", rank=laid[0].rank, cards=sets_in(kept))
    return Finding(_DECISIVE, Idea.WAY_OUT, Clause(message, named(view.seat, kept)))


def _spared(better: Outlook, worse: Outlook) -> Cards:
    """The cards that the worse move spends and the better keeps, suits apart."""
    laid, spent = cards_of(better.move), cards_of(worse.move)
    if laid and spent and laid[0].rank is spent[0].rank:
        return tuple(card for card in kept_after(better) if card.rank is laid[0].rank)[
            : max(0, len(spent) - len(laid))
        ]
    return spent


def _split(better: Outlook, worse: Outlook) -> Finding | None:
    view, laid, kept = better.view, cards_of(better.move), _spared(better, worse)
    if not laid or not kept or laid[0].rank is not kept[0].rank:
        return None
    first = clauses.goes_again(better) or _gets_rid(better)
    if isinstance(better.move, Play) and isinstance(worse.move, Play):
        few, many = view.preview(better.move), view.preview(worse.move)
        alike = not (few.asks or many.burns or many.goes_out or many.fails)
        if alike and few.next_seat == many.next_seat != view.seat:
            sizes = {"count": len(laid), "more": len(worse.move.cards)}
            first = Clause(Message("plan.as_hard", rank=laid[0].rank, **sizes))
    if seats := passes_to(better, worse):
        first = passing(seats)
    then = follow_ups.use_for(better, kept) or follow_ups.keeps_for_later(view, kept)
    instead = setbacks.completed_set(worse) or setback(better, worse)
    if (stuck := clauses.likely_to_pick_up(better)) and (burned := setbacks.burned_first(worse)):
        first, then, instead = stuck, follow_ups.keeps_for_later(view, kept), burned
    return Finding(_DECISIVE, Idea.SPLIT, first, then, instead)


def _gets_rid(outlook: Outlook) -> Clause:
    if laid := cards_of(outlook.move):
        return Clause(Message("plan.gets_rid", cards=set_of(laid[0].rank, len(laid))))
    return Clause(Message("plan.spends_none"))


def _same_either_way(better: Outlook, worse: Outlook) -> Clause | None:
    """The next rival does the same after both moves, so the better one costs nothing."""
    seat = futures.replier(better)
    if seat is None or seat != futures.replier(worse):
        return None
    if min(better.share(stuck_reply), worse.share(stuck_reply)) >= LIKELY:
        return Clause(Message("plan.stuck_anyway", name=Who(seat)), (), stuck_reply)
    one, other = futures.usual_reply(better, LIKELY), futures.usual_reply(worse, LIKELY)
    if one is None or other is None or one.laying != other.laying:
        return None
    message = Message("plan.replies_anyway", name=Who(seat), cards=one.laying.words)
    return Clause(message, one.cards, one.witness)


def _keep(better: Outlook, worse: Outlook) -> Finding | None:
    """Cards that the worse move would spend are wanted later."""
    view, laid, kept = better.view, cards_of(better.move), _spared(better, worse)
    if not kept or (then := follow_ups.use_for(better, kept)) is None:
        return None
    order, rank = spending_order(view.rules), kept[0].rank
    stronger = not laid or order[rank] > order[laid[0].rank]
    stops = better.share(futures.later_stop(rank)) - worse.share(futures.later_stop())
    gain = 8 * max(0, more_pick_ups(better, worse)) + 5 * max(0, stops)
    weight = gain + 2 if stronger else gain / 2 + 0.5
    if stronger and is_strong(view, rank):
        weight += 0.5
    first = _same_either_way(better, worse) or _gets_rid(better)
    return Finding(weight, Idea.KEEP, first, then, setback(better, worse))


def _save_for_later(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move uses up a free turn, or more strong cards, and gains nothing by it."""
    view, laid, kept = better.view, cards_of(better.move), _spared(better, worse)
    if not kept or not laid:
        return None
    same, instead = _same_either_way(better, worse), setback(better, worse)
    first, words = same or _gets_rid(better), set_of(kept[0].rank, len(kept))
    on_any_pile = (
        isinstance(worse.move, Play)
        and view._replace(pile=(), marks=()).preview(worse.move).next_seat == view.seat
    )
    if on_any_pile and clauses.goes_again(worse) and not clauses.goes_again(better):
        then = Clause(Message("then.keep_turn", cards=words), named(view.seat, kept))
        return Finding(2.3, Idea.KEEP, first, then, instead)
    soon_stuck = more_pick_ups(better, worse) >= TELLING
    if is_strong(view, kept[0].rank) and (same or soon_stuck or len(kept) > len(laid)):
        return Finding(1.2, Idea.KEEP, first, follow_ups.keeps_for_later(view, kept), instead)
    return None


def _ready_for_the_reply(better: Outlook, worse: Outlook) -> Finding | None:
    """The player can answer what the rival does after the better move, but not after the worse."""
    gain, reply = more_pick_ups(better, worse), futures.usual_reply(better, LIKELY)
    if gain < TELLING or reply is None or not (then := follow_ups.follow_up(better, reply.witness)):
        return None
    message = Message("plan.replies", name=Who(reply.laying.seat), cards=reply.laying.words)
    first = Clause(message, reply.cards, reply.witness)
    return Finding(4 * gain, Idea.KEEP, first, then, setback(better, worse))


def _burn(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move keeps the turn, by burning the pile or otherwise, and the worse does not."""
    first = clauses.goes_again(better)
    if first is None or clauses.goes_again(worse):
        return None
    then = follow_ups.follow_up(better, lambda future: 0)
    spent = cards_of(worse.move)
    if then and spent and then.message.values.get("cards") == set_of(spent[0].rank, len(spent)):
        then = then._replace(message=Message("then.still", **then.message.values))
    instead = setback(better, worse) or setbacks.gift(better, worse)
    return Finding(_DECISIVE / 2, Idea.BURN, first, then, instead)


def _take_pile(better: Outlook, worse: Outlook) -> Finding | None:
    view, spent = better.view, cards_of(worse.move)
    if not isinstance(better.move, PickUp) or isinstance(worse.move, PickUp):
        return None
    held = {card.rank for card in view.hand}
    vanishing = any(view.rules.power(card.rank).vanishes for card in view.pile)
    if prize := prize_in(view, view.pile):
        first = Clause(Message("plan.prize", cards=sets_in(prize)), named(None, prize))
    elif all(card.rank in held for card in view.pile):
        first = Clause(Message("plan.joins"), named(None, view.pile))
    elif len(view.pile) <= _SMALL_PILE:
        first = Clause(Message("plan.small_pile", count=len(view.pile)), named(None, view.pile))
    elif len(sets_in(view.pile)) <= _FEW_SETS and not vanishing:
        first = Clause(Message("plan.prize", cards=sets_in(view.pile)), named(None, view.pile))
    else:
        first = Clause(Message("plan.spends_none"))
    then = stop_later(better, worse)
    if then and then.cards[0].card.rank not in (card.rank for card in prize):
        then = None
    if then is None and first.cards and spent and is_strong(view, spent[0].rank):
        words = set_of(spent[0].rank, len(spent))
        then = Clause(Message("then.not_spend", cards=words), named(view.seat, spent))
    instead = setbacks.bigger_pile(worse) or setbacks.gift(better, worse) or setback(better, worse)
    if not (prize or instead or first.cards):
        return None
    return Finding(_DECISIVE, Idea.TAKE_PILE, first, then, instead)


def _make_room(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move keeps the pile low enough, or clears it, for a weak card to go next."""
    then = follow_ups.next_shed(better)
    if then is None or not cards_of(better.move):
        return None
    if (instead := setbacks.shut_out(worse, then.cards[0].card.rank)) is None:
        return None
    return Finding(2.4, Idea.SHED, _gets_rid(better), then, instead)


def _shed(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move gets rid of cards that would be harder to get rid of later."""
    view, laid, spent = better.view, cards_of(better.move), cards_of(worse.move)
    if not laid:
        return None
    rank, words = laid[0].rank, set_of(laid[0].rank, len(laid))
    first, instead = Clause(Message("plan.sheds", cards=words)), setback(better, worse)
    if view.rules.power(rank).wild:
        first = _gets_rid(better)
    whole_set = Clause(Message("plan.sheds_set", cards=words))
    if not spent:
        return Finding(3, Idea.SHED, first, None, instead)
    other = spent[0].rank
    if other is rank:
        instead = instead or setbacks.after(worse, "instead.left_over")
        return Finding(3, Idea.SHED, whole_set, None, instead) if len(laid) > len(spent) else None
    if goes_on(view, other) > goes_on(view, rank):
        message = Message("then.keep_easier", rank=other, count=len(spent))
        return Finding(2.2, Idea.SHED, first, Clause(message, named(view.seat, spent)), instead)
    if not is_strong(view, rank) and (lead := follow_ups.led_later(better, other)):
        return Finding(1.5, Idea.SHED, _same_either_way(better, worse) or first, lead, instead)
    if len(laid) > len(spent) and not is_strong(view, rank):
        return Finding(1, Idea.SHED, whole_set, None, instead)
    return None


FINDERS = (
    _legal_last_card,
    _take_pile,
    _split,
    _burn,
    _way_out,
    _keep,
    _save_for_later,
    _ready_for_the_reply,
    _make_room,
    _shed,
)
