"""Finds the ideas that are about the player's own cards: what to shed, keep and take."""

from shithead._message import Message
from shithead.engine.for_bots import Cards, PickUp, Play, View, set_of, sets_in

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _futures as futures
from . import _setbacks as setbacks
from ._facts import goes_on
from ._futures import stuck_reply
from ._holdings import cards_of, is_hard_to_follow, is_strong, kept_after, stops_nobody
from ._ideas import Finding, Idea
from ._lowest import spending_order
from ._outlook import LIKELY, TELLING, Outlook
from ._rival_ideas import passes_to, passing, stop_later
from ._setbacks import more_pick_ups, setback
from ._wording import Clause, Who, named

_FEW_SETS = 3
_DECISIVE = 100.0
"""The weight of an idea that is plain from the two moves themselves."""


def certain_escape(better: Outlook, worse: Outlook) -> Finding:
    """How to tell a move that has been proved to get out."""
    view, kept = better.view, kept_after(better)
    few_left, odds = len(sets_in(kept)) <= _FEW_SETS, futures.blind_odds(better)
    first = clauses.goes_again(better) or clauses.sure_to_pick_up(better)
    if odds and not odds.fit:
        first = clauses.blind_chances(better)
    first = first or clauses.only_answers(better)
    then = Clause(Message("then.sure"))
    if needs_last := clauses.needs_a_last_card(better):
        first = needs_last
    elif first and few_left and not any(view.own.down):
        then = Clause(Message("then.sure_with", cards=sets_in(kept)), named(view.seat, kept))
    if first is None and (legal_last := _must_go_before_the_end(better)):
        first = legal_last
    if first is None and few_left:
        first = clauses.leaves(better)
    first = first or clauses.gets_rid(better)
    instead = setback(better, worse) or setbacks.after(worse, "instead.not_sure")
    return Finding(_DECISIVE, Idea.WAY_OUT, first, then, instead)


def _way_out(better: Outlook, worse: Outlook) -> Finding | None:
    out, kept = futures.going_out(better.view.seat), kept_after(better)
    gain = better.share(out) - worse.share(out)
    if gain < TELLING or better.view.stock or not 0 < len(sets_in(kept)) <= _FEW_SETS:
        return None
    code = "then.out_probably" if better.share(out) >= LIKELY else "then.out_likelier"
    is_a_set = len(kept) > 1 == len(sets_in(kept)) and set(kept) <= set(better.view.hand)
    needs_last = clauses.needs_a_last_card(better)
    then = Clause(Message("then.one_turn" if is_a_set and not needs_last else code), (), out)
    first = needs_last or clauses.leaves(better)
    return Finding(10 * gain, Idea.WAY_OUT, first, then, setback(better, worse))


def _must_go_before_the_end(outlook: Outlook) -> Clause | None:
    """The move lays a rank that may not be the last card, and keeps some that may."""
    view, laid, forbidden = (
        outlook.view,
        cards_of(outlook.move),
        outlook.view.rules.forbidden_finish,
    )
    if view.stock or any(view.own.down) or not laid or laid[0].rank not in forbidden:
        return None
    kept = [card for card in kept_after(outlook) if card.rank not in forbidden]
    if not kept:
        return None
    if len(sets_in(kept)) >= _FEW_SETS:
        return Clause(Message("plan.not_last_early", rank=laid[0].rank))
    message = Message("plan.not_last", rank=laid[0].rank, cards=sets_in(kept))
    return Clause(message, named(view.seat, kept))


def _legal_last_card(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move leaves only cards that the player may not finish on."""
    forbidden, first = better.view.rules.forbidden_finish, _must_go_before_the_end(better)
    if first is None or any(card.rank not in forbidden for card in kept_after(worse)):
        return None
    return Finding(_DECISIVE, Idea.WAY_OUT, first)


def _spared(better: Outlook, worse: Outlook) -> Cards:
    """The cards that the worse move spends and the better keeps, suits apart."""
    laid, spent = cards_of(better.move), cards_of(worse.move)
    if laid and spent and laid[0].rank is spent[0].rank:
        return tuple(card for card in kept_after(better) if card.rank is laid[0].rank)[
            : max(0, len(spent) - len(laid))
        ]
    return spent


def _split(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move lays only part of a set that the worse move lays more of."""
    laid, kept = cards_of(better.move), _spared(better, worse)
    if not laid or not kept or laid[0].rank is not kept[0].rank:
        return None
    view, use = better.view, follow_ups.use_for(better, kept)
    then = use or follow_ups.keeps(better, kept)
    instead = (
        setbacks.completed_set(worse)
        or setbacks.burned_first(better, worse)
        or setback(better, worse)
        or setbacks.bigger_gift(better, worse)
    )
    first = _enough(better, worse)
    if first.message.code in ("plan.enough_to_burn", "plan.enough_for_a_turn"):
        then = follow_ups.keeps(better, kept, "then.keep_to_repeat")
    worth_keeping = is_strong(view, kept[0].rank) or is_hard_to_follow(view, kept[0].rank)
    if first.message.code in ("plan.as_hard", "plan.as_good", "plan.gets_rid") and not (
        worth_keeping or use or instead
    ):
        return None
    return Finding(_DECISIVE, Idea.SPLIT, first, then, instead)


def _enough(better: Outlook, worse: Outlook) -> Clause:
    """What part of a set does at least as well as more of it."""
    view, laid = better.view, cards_of(better.move)
    part = {"rank": laid[0].rank, "count": len(laid)}
    if again := clauses.goes_again(better):
        burns = again.message.code == "plan.burns"
        return Clause(Message("plan.enough_to_burn" if burns else "plan.enough_for_a_turn", **part))
    if seats := passes_to(better, worse):
        return passing(seats)
    if clauses.likely_to_pick_up(better) and (seat := futures.replier(better)) is not None:
        sure = clauses.sure_to_pick_up(better)
        code = "plan.enough_to_stop" if sure else "plan.enough_to_stop_probably"
        return Clause(
            Message(code, name=Who(seat), **part), sure.cards if sure else (), stuck_reply
        )
    if isinstance(better.move, Play) and isinstance(worse.move, Play):
        few, many = view.preview(better.move), view.preview(worse.move)
        alike = not (few.asks or many.burns or many.goes_out or many.fails)
        if alike and few.next_seat == many.next_seat != view.seat:
            code = "plan.as_good" if stops_nobody(view, laid[0].rank) else "plan.as_hard"
            return Clause(Message(code, more=len(worse.move.cards), **part))
        if many.burns and (dear := clauses.only_answers(better)):
            return dear
        if (
            many.burns
            and follow_ups.big_pile(better)
            and not (few.asks or few.goes_out or few.fails)
        ):
            return Clause(Message("plan.no_burn", name=Who(few.next_seat), count=len(few.pile)))
    return clauses.gets_rid(better)


def _why_spend(better: Outlook, worse: Outlook) -> Clause:
    """Why the player can do without the cards that the better move lays."""
    laid = cards_of(better.move)
    if said := clauses.pile_to_take(better, worse) or clauses.same_either_way(better, worse):
        return said
    if laid and stops_nobody(better.view, laid[0].rank) and not clauses.goes_again(better):
        kept = _spared(better, worse)
        if is_hard_to_follow(better.view, kept[0].rank):
            return Clause(Message("plan.stops_nobody", rank=laid[0].rank))
    return clauses.gets_rid(better)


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
    instead = setback(better, worse) or setbacks.bigger_gift(better, worse)
    return Finding(weight, Idea.KEEP, _why_spend(better, worse), then, instead)


def _save_for_later(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move uses up a free turn, or more useful cards, and gains nothing by it."""
    view, laid, kept = better.view, cards_of(better.move), _spared(better, worse)
    if not kept or not laid:
        return None
    first = _why_spend(better, worse)
    instead = setbacks.bigger_gift(better, worse) or setback(better, worse)
    on_any_pile = (
        isinstance(worse.move, Play)
        and view._replace(pile=(), marks=()).preview(worse.move).next_seat == view.seat
    )
    if isinstance(worse.move, Play) and on_any_pile and clauses.goes_again(worse):
        then, again = follow_ups.keeps(better, kept, "then.keep_turn"), clauses.goes_again(better)
        if again is None or (again.message.code == "plan.again" and view.preview(worse.move).burns):
            return Finding(2.3, Idea.KEEP, again or first, then, instead)
    if worth := follow_ups.worth_of(better, kept):
        return Finding(1.4, Idea.KEEP, first, worth, instead)
    if is_strong(view, kept[0].rank) and (instead or len(kept) > len(laid)):
        return Finding(1.2, Idea.KEEP, first, follow_ups.keeps(better, kept), instead)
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
    elif then:
        sharper = follow_ups.stops_next(better, then) or follow_ups.draws_out_next(better, then)
        then = sharper or then
    if then is None and first.message.code == "plan.again":
        first = clauses.gets_rid(better)
        then = (
            follow_ups.takes_pile_next(better)
            or follow_ups.draws_first(better)
            or Clause(Message("then.again"))
        )
    then = then or follow_ups.draws_first(better)
    instead = setbacks.completed_set(worse) or setback(better, worse)
    return Finding(_DECISIVE / 2, Idea.BURN, first, then, instead or setbacks.gift(better, worse))


def _take_pile(better: Outlook, worse: Outlook) -> Finding | None:
    """Picking up wins good cards, or saves the player's own from a pile that would come anyway."""
    view, spent = better.view, cards_of(worse.move)
    if not isinstance(better.move, PickUp) or isinstance(worse.move, PickUp):
        return None
    instead = setbacks.gift(better, worse) or setback(better, worse)
    first, full_set = clauses.what_the_pile_holds(view), follow_ups.makes_a_set(view)
    if first is None:
        if not (instead or full_set or (spent and is_strong(view, spent[0].rank))):
            return None
        first = _saving(view, "plan.saves", spent) if spent else clauses.gets_rid(better)
        return Finding(_DECISIVE, Idea.TAKE_PILE, first, full_set, instead)
    won, then = {each.card.rank for each in first.cards}, stop_later(better, worse)
    if then is None or then.cards[0].card.rank not in won:
        then = full_set
    if then is None and spent and (is_strong(view, spent[0].rank) or instead is None):
        then = _saving(view, "then.save_own" if won == {spent[0].rank} else "then.save", spent)
    return Finding(_DECISIVE, Idea.TAKE_PILE, first, then, instead)


def _saving(view: View, code: str, cards: Cards) -> Clause:
    return Clause(Message(code, rank=cards[0].rank, count=len(cards)), named(view.seat, cards))


def _make_room(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move keeps the pile low enough, or clears it, for a weak card to go next."""
    then = follow_ups.next_shed(better)
    if then is None or not cards_of(better.move):
        return None
    if (instead := setbacks.shut_out(worse, then.cards[0].card.rank)) is None:
        return None
    return Finding(2.4, Idea.SHED, clauses.gets_rid(better), then, instead)


def _shed(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move gets rid of cards that would be harder to get rid of later."""
    view, laid, spent = better.view, cards_of(better.move), cards_of(worse.move)
    if not laid:
        return None
    rank, words, instead = laid[0].rank, set_of(laid[0].rank, len(laid)), setback(better, worse)
    first = Clause(Message("plan.sheds", cards=words))
    whole_set = Clause(Message("plan.sheds_set", cards=words))
    if not spent:
        if is_strong(view, rank):
            first = Clause(Message("plan.worth_it", cards=words))
        return Finding(3, Idea.SHED, first, None, instead)
    other, lays_more = spent[0].rank, len(laid) > len(spent)
    if other is rank:
        instead = instead or setbacks.after(worse, "instead.left_over")
        return Finding(3, Idea.SHED, whole_set, None, instead) if lays_more else None
    same = clauses.same_either_way(better, worse)
    if goes_on(view, other) > goes_on(view, rank):
        if view.rules.power(rank).wild:
            first = clauses.gets_rid(better)
        elif same and futures.blind_odds(better):
            first = same
        message = Message("then.keep_easier", rank=other, count=len(spent))
        weight = 1.3 if is_strong(view, rank) else 2.2
        return Finding(weight, Idea.SHED, first, Clause(message, named(view.seat, spent)), instead)
    if is_strong(view, rank):
        return None
    if lead := follow_ups.led_later(better, other):
        return Finding(1.5, Idea.SHED, whole_set if lays_more else same or first, lead, instead)
    return Finding(1, Idea.SHED, whole_set, None, instead) if lays_more else None


def _keep_together(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move breaks up a set, which then takes two turns to lay."""
    laid, spent = cards_of(better.move), cards_of(worse.move)
    if not laid or not spent or laid[0].rank is spent[0].rank:
        return None
    if sum(card.rank is spent[0].rank for card in better.view.hand) <= len(spent):
        return None
    then = follow_ups.keeps(better, spent, "then.keep_together")
    return Finding(1.1, Idea.SHED, _why_spend(better, worse), then, setback(better, worse))


def _take_the_weaker(better: Outlook, worse: Outlook) -> Finding | None:
    """A face-up card must come with the pile, and the one left behind should go on more."""
    if not (isinstance(better.move, PickUp) and isinstance(worse.move, PickUp)):
        return None
    view, taken, left = better.view, better.move.taken, worse.move.taken
    if not taken or not left or goes_on(view, taken[0].rank) >= goes_on(view, left[0].rank):
        return None
    first, then = (
        Clause(Message(code, rank=cards[0].rank, count=len(cards)), named(view.seat, cards))
        for code, cards in (("plan.takes_weaker", taken), ("then.leave_easier", left))
    )
    return Finding(3, Idea.FACE_UP, first, then)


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
    _keep_together,
    _take_the_weaker,
)
