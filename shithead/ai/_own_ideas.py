"""Finds the ideas that are about the player's own cards: what to shed, keep and take."""

from shithead._message import Message
from shithead.engine.for_bots import Cards, PickUp, Play, View, set_of

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _futures as futures
from . import _setbacks as setbacks
from ._facts import goes_on
from ._futures import stuck_reply
from ._holdings import cards_of, is_hard_to_follow, is_strong, spared_by, stops_nobody
from ._ideas import DECISIVE, Finding, Idea
from ._lowest import spending_order
from ._outlook import LIKELY, TELLING, Outlook
from ._setbacks import more_pick_ups, setback
from ._stop_ideas import passes_to, passing, stop_later
from ._wording import Clause, Who, named


def _split(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move lays only part of a set that the worse move lays more of."""
    laid, kept = cards_of(better.move), spared_by(better, worse)
    if not laid or not kept or laid[0].rank is not kept[0].rank:
        return None
    view, first = better.view, _enough(better, worse)
    use = follow_ups.use_for(better.where(first.witness), kept)
    if use is None and not better.share(stuck_reply):
        use = follow_ups.for_the_table_cards(better, kept)
    instead = (
        setbacks.completed_set(worse)
        or setbacks.burned_first(better, worse)
        or setbacks.only_blind_left(better, worse)
        or setback(better, worse)
        or setbacks.bigger_gift(better, worse)
    )
    if first.message.code == "plan.no_burn":
        instead = setbacks.after(worse, "instead.burned")
    does_a_job = first.message.code.startswith(("plan.enough_", "plan.as_hard"))
    then = _rest_of_the_set(better, kept, use, does_a_job=does_a_job)
    worth_keeping = is_strong(view, kept[0].rank) or is_hard_to_follow(view, kept[0].rank)
    is_plain = does_a_job or worth_keeping or use or instead
    return Finding(DECISIVE if is_plain else 0.5, Idea.SPLIT, first, then, instead)


def _rest_of_the_set(
    better: Outlook, kept: Cards, use: Clause | None, *, does_a_job: bool
) -> Clause:
    """What becomes of the cards that are held back. `use` is one that was seen in the futures."""
    view = better.view
    # A rival who picks up part of a set can follow the rest of it, so that works only once.
    stops_once = better.share(stuck_reply) >= 2 * TELLING
    must_go_next = not view.stock and len(view.hand) == len(cards_of(better.move)) + len(kept)
    if stops_once and must_go_next and (lead := follow_ups.follow_up(better, stuck_reply)):
        return lead
    if clauses.goes_again(better):
        return follow_ups.keeps(better, kept, "then.keep_to_repeat")
    if use:
        return use
    if does_a_job and not stops_once:
        return follow_ups.keeps(better, kept, "then.keep_to_retry")
    is_wild = view.rules.power(kept[0].rank).wild
    return follow_ups.keeps(better, kept, "then.keep_wild" if is_wild else "then.keep")


def _enough(better: Outlook, worse: Outlook) -> Clause:
    """What part of a set does at least as well as more of it."""
    view, laid = better.view, cards_of(better.move)
    part = {"rank": laid[0].rank, "count": len(laid)}
    if clauses.goes_again(better):
        burns = clauses.burns_the_pile(better)
        return Clause(Message("plan.enough_to_burn" if burns else "plan.enough_for_a_turn", **part))
    if seats := passes_to(better, worse):
        return passing(seats)
    if clauses.likely_to_pick_up(better) and (seat := futures.replier(better)) is not None:
        is_sure, seen = futures.is_sure_to_stop(better), clauses.sure_to_pick_up(better)
        code = "plan.enough_to_stop" if is_sure else "plan.enough_to_stop_probably"
        return Clause(
            Message(code, name=Who(seat), **part), seen.cards if seen else (), stuck_reply
        )
    if isinstance(better.move, Play) and isinstance(worse.move, Play):
        few, many = view.preview(better.move), view.preview(worse.move)
        alike = not (few.asks or many.burns or many.goes_out or many.fails)
        if alike and few.next_seat == many.next_seat != view.seat:
            is_hard = is_hard_to_follow(view, laid[0].rank) or better.share(stuck_reply) >= TELLING
            code = "plan.as_hard" if is_hard else "plan.as_good"
            return Clause(Message(code, more=len(worse.move.cards), **part))
        if many.burns and (dear := clauses.only_answers(better)):
            return dear
        if many.burns and better.share(stuck_reply) >= TELLING and not few.asks:
            return clauses.hard_to_follow(better, few.next_seat)
        if (
            many.burns
            and follow_ups.big_pile(better)
            and not (few.asks or few.goes_out or few.fails)
        ):
            return Clause(Message("plan.no_burn", name=Who(few.next_seat), count=len(few.pile)))
    return clauses.gets_rid(better)


def _keep(better: Outlook, worse: Outlook) -> Finding | None:
    """Cards that the worse move would spend are wanted later."""
    view, laid, kept = better.view, cards_of(better.move), spared_by(better, worse)
    if not kept or (then := follow_ups.use_for(better, kept)) is None:
        return None
    order, rank = spending_order(view.rules), kept[0].rank
    stronger = not laid or order[rank] > order[laid[0].rank]
    stops = better.share(futures.later_stop(rank)) - worse.share(futures.later_stop())
    gain = 8 * max(0, more_pick_ups(better, worse)) + 5 * max(0, stops)
    weight = gain + 2 if stronger else gain / 2 + 0.5
    if stronger and is_strong(view, rank):
        weight += 0.5
    instead = (
        setback(better, worse)
        or setbacks.bigger_gift(better, worse)
        or setbacks.gift(better, worse, least=0)
    )
    return Finding(weight, Idea.KEEP, clauses.why_spend(better, worse), then, instead)


def _save_for_later(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move uses up more useful cards, and gains nothing by it."""
    view, laid, kept = better.view, cards_of(better.move), spared_by(better, worse)
    if not kept or not laid:
        return None
    first = clauses.why_spend(better, worse)
    instead = (
        setbacks.bigger_gift(better, worse)
        or setback(better, worse)
        or setbacks.gift(better, worse, least=0)
    )
    if worth := follow_ups.worth_of(better, kept):
        if first.message.code != "plan.replies_anyway":
            instead = instead or setbacks.wasted(worse)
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


def _take_pile(better: Outlook, worse: Outlook) -> Finding | None:
    """Picking up wins good cards, or saves the player's own from a pile that would come anyway."""
    view, spent = better.view, cards_of(worse.move)
    if not isinstance(better.move, PickUp) or isinstance(worse.move, PickUp):
        return None
    instead = (
        setbacks.rival_out(better, worse)
        or setbacks.gift(better, worse, least=0)
        or setback(better, worse)
        or setbacks.prize_burned(worse)
    )
    first, full_set = clauses.what_the_pile_holds(view), follow_ups.makes_a_set(view)
    worth_saving = bool(spent) and (
        is_strong(view, spent[0].rank) or is_hard_to_follow(view, spent[0].rank)
    )
    if first is None:
        if not (instead or full_set or worth_saving):
            return None
        first = _saving(view, "plan.saves", spent) if spent else clauses.gets_rid(better)
        return Finding(DECISIVE, Idea.TAKE_PILE, first, full_set, instead)
    won, then = {each.card.rank for each in first.cards}, stop_later(better, worse)
    if then is None or then.cards[0].card.rank not in won:
        then = None if worth_saving and first.message.code != "plan.prize" else full_set
    if then is None and worth_saving:
        then = follow_ups.for_the_table_cards(better, spent)
    if then is None and worth_saving:
        code = "then.save_for_the_end" if view.stock else "then.save"
        then = _saving(view, "then.save_own" if won == {spent[0].rank} else code, spent)
    if then is None and spent:
        then = follow_ups.bigger_set(view, spent[0].rank)
    instead = instead or setbacks.prize_left(worse) or setbacks.burned_by_the_reply(worse)
    return Finding(DECISIVE, Idea.TAKE_PILE, first, then, instead)


def _saving(view: View, code: str, cards: Cards) -> Clause:
    return Clause(Message(code, rank=cards[0].rank, count=len(cards)), named(view.seat, cards))


def _make_room(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move keeps the pile low enough, or clears it, for a weak card to go next."""
    then = follow_ups.next_shed(better)
    if (
        then is None
        or not (laid := cards_of(better.move))
        or then.cards[0].card.rank is laid[0].rank
        or (is_strong(better.view, laid[0].rank) and not stops_nobody(better.view, laid[0].rank))
    ):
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
    whole_set = clauses.in_one_turn(laid)
    if not spent:
        if is_strong(view, rank):
            first = Clause(Message("plan.worth_it", cards=words))
        return Finding(3, Idea.SHED, first, None, instead)
    other, lays_more = spent[0].rank, len(laid) > len(spent)
    left = follow_ups.hand_left(better)
    if other is rank:
        instead = instead or setbacks.after(worse, "instead.left_over")
        return Finding(3, Idea.SHED, whole_set, left, instead) if lays_more else None
    same = clauses.same_either_way(better, worse)
    if goes_on(view, other) > goes_on(view, rank):
        if view.rules.power(rank).wild:
            first = clauses.gets_rid(better)
        elif same and (futures.blind_odds(better) or better.share(stuck_reply) >= LIKELY):
            first = same
        instead = instead or setbacks.bigger_gift(better, worse)
        message = Message("then.keep_easier", rank=other, count=len(spent))
        weight = 1.3 if is_strong(view, rank) else 2.2
        return Finding(weight, Idea.SHED, first, Clause(message, named(view.seat, spent)), instead)
    if is_strong(view, rank):
        if not (lays_more and same) or better.share(futures.own_take_of_this_pile) >= LIKELY:
            return None
        more = Clause(Message("then.sheds_more", cards=words))
        return Finding(1.25, Idea.SHED, same, more, instead)
    if lead := follow_ups.led_later(better, other):
        return Finding(1.5, Idea.SHED, whole_set if lays_more else same or first, lead, instead)
    if not lays_more:
        return None
    return Finding(1, Idea.SHED, whole_set, left, instead or setbacks.sheds_fewer(worse))


def _keep_together(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move breaks up a set, which then takes two turns to lay."""
    laid, spent = cards_of(better.move), cards_of(worse.move)
    if not laid or not spent or laid[0].rank is spent[0].rank:
        return None
    if sum(card.rank is spent[0].rank for card in better.view.hand) <= len(spent):
        return None
    then = follow_ups.keeps(better, spent, "then.keep_together")
    return Finding(1.1, Idea.SHED, clauses.why_spend(better, worse), then, setback(better, worse))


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
    _take_pile,
    _split,
    _keep,
    _save_for_later,
    _ready_for_the_reply,
    _make_room,
    _shed,
    _keep_together,
    _take_the_weaker,
)
