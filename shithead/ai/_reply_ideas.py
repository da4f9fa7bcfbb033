"""Finds the ideas that are about a rival's reply: making it dear, and giving it nothing."""

from shithead._message import Message
from shithead.engine.for_bots import PickUp, set_of, sets_in

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _futures as futures
from . import _setbacks as setbacks
from ._futures import following_reply
from ._holdings import MOST_RANKS_LISTED, cards_of, is_strong, possible_reach, spared_by
from ._ideas import Finding, Idea
from ._lowest import spending_order
from ._outlook import LIKELY, TELLING, Future, Outlook
from ._setbacks import more_pick_ups
from ._stop_ideas import stop_later
from ._wording import Clause, Who, named


def _draw_out(better: Outlook, worse: Outlook) -> Finding | None:
    """The rival has to answer the better move with a card that they would rather keep."""
    dear, cheap, view = futures.usual_reply(better), futures.usual_reply(worse), better.view
    if dear is None or cheap is None or dear.laying.goes_out or isinstance(worse.move, PickUp):
        return None
    if cheap.laying.rank in (futures.usual_demand(better) or ()):
        return None
    spent, saved, order = dear.laying, cheap.laying, spending_order(view.rules)
    if order[spent.rank] <= order[saved.rank] or view.rules.power(saved.rank).wild:
        return None
    first, weight = clauses.only_answers(better), 2.5
    if first is None or saved.rank in (each.card.rank for each in first.cards):
        if better.share(dear.witness) < LIKELY or spent.seat != saved.seat:
            return None
        first, weight = _spends(dear), 2.5 if is_strong(view, spent.rank) else 1.0
    then = stop_later(better, worse)
    weight += is_strong(view, spent.rank) + saved.size - spent.size
    weight += 3 * bool(then) + 8 * saved.goes_out
    instead = setbacks.stopped_by(worse) if more_pick_ups(better, worse) >= TELLING else None
    first = first._replace(witness=dear.witness)
    return Finding(weight, Idea.DRAW_OUT, first, then, instead or setbacks.gets_by(worse))


def _spends(reply: futures.RivalsReply) -> Clause:
    message = Message("plan.spends", name=Who(reply.laying.seat), cards=reply.laying.words)
    return Clause(message, reply.cards, reply.witness)


def _win_their_card(better: Outlook, worse: Outlook) -> Finding | None:
    """The rival must answer with a strong card, which the player then picks up with the pile."""
    dear, then = futures.usual_reply(better, LIKELY), follow_ups.wins_the_reply(better)
    if dear is None or then is None or follow_ups.wins_the_reply(worse):
        return None
    first, cheap = clauses.only_answers(better), futures.usual_reply(worse)
    is_cheap = cheap and not is_strong(better.view, cheap.laying.rank)
    instead = setbacks.gets_by(worse) if is_cheap else setbacks.must_follow(better, worse)
    return Finding(5 if first else 2, Idea.DRAW_OUT, first or _spends(dear), then, instead)


def _gain(better: Outlook, worse: Outlook) -> Clause | None:
    """What comes of drawing a card out: a stop later on, or a big pile burned by the rival."""
    if stop := stop_later(better, worse):
        return stop
    reply = futures.usual_reply(better, LIKELY)
    if reply is None or not reply.laying.burns or not follow_ups.big_pile(better):
        return None
    message = Message("then.reply_burns", name=Who(reply.laying.seat), cards=reply.laying.words)
    return Clause(message, reply.cards, reply.witness)


def _shut_out(better: Outlook, worse: Outlook) -> Finding | None:
    """Weak cards that the rival was seen to hold can go after the worse move only."""
    view, few, many = better.view, futures.seen_answers(better), futures.seen_answers(worse)
    if few is None or many is None or few.seat != many.seat or not many.cards:
        return None
    seat, cheapest = many.seat, many.cards[0].rank
    if many.cards[0] in few.cards or view.rules.power(cheapest).wild or not cards_of(worse.move):
        return None
    cards = tuple(card for card in many.cards if card.rank is cheapest)
    cards = cards if view.seats[seat].hand_count or view.rules.face_up_sets else cards[:1]
    words, lit = set_of(cheapest, len(cards)), named(seat, cards)
    instead = setbacks.after(
        worse, "instead.plays", following_reply, lit, name=Who(seat), cards=words
    )
    if first := clauses.only_answers(better):
        weight, usual = 2.5 + is_strong(view, few.cards[0].rank), futures.usual_reply(worse)
        if usual and usual.cards[0].card in few.cards:
            return None  # The rival spends the dear card either way.
        instead = setbacks.gets_by(worse) or instead
        return Finding(weight, Idea.DRAW_OUT, first, _gain(better, worse), instead)
    barred = tuple(card for card in many.cards if card not in few.cards)
    message = Message("plan.shuts_out", name=Who(seat), cards=sets_in(barred))
    if len(sets_in(barred)) > MOST_RANKS_LISTED:
        message = Message("plan.shuts_out_many", name=Who(seat), count=len(barred))
    return Finding(1.6, Idea.DRAW_OUT, Clause(message, named(seat, barred)), None, instead)


def _shut_out_unseen(better: Outlook, worse: Outlook) -> Finding | None:
    """Ordinary cards that the rival may well hold can go after the worse move only."""
    view, seat = better.view, futures.replier(better)
    few, many = futures.usual_demand(better), futures.usual_demand(worse)
    if seat is None or few is None or many is None or seat != futures.replier(worse):
        return None
    if view.rules.set_on_anything or not cards_of(worse.move) or len(few) >= len(many):
        return None
    barred = (many - few) & {card.rank for card in possible_reach(view, seat)}
    laid = sorted(rank for rank in barred if worse.share(futures.replying_with([rank])))
    ranks = laid[:MOST_RANKS_LISTED]
    replies = futures.replying_with(ranks)
    if (share := worse.share(replies)) < TELLING / 2:
        return None
    if share >= TELLING and (dear := clauses.only_answers(better)):
        seen = futures.usual_reply(worse)
        instead = setbacks.gets_by(worse) if seen and seen.laying.rank in ranks else None
        instead = instead or setbacks.after(worse, "instead.cheaper", replies, name=Who(seat))
        return Finding(2.5, Idea.DRAW_OUT, dear, _gain(better, worse), instead)
    first = Clause(Message("plan.shuts_out_any", name=Who(seat), ranks=ranks))
    instead = setbacks.after(worse, "instead.sheds_one", replies, name=Who(seat))
    return Finding(1.55 if share >= TELLING else 0.4, Idea.DRAW_OUT, first, None, instead)


def _no_gifts(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move hands a rival something: good cards, the fourth of a kind, or the lead."""
    seat, spent = futures.replier(better), cards_of(worse.move)
    if seat is None or not cards_of(better.move) or not spent:
        return None
    reply = futures.usual_reply(better)
    if (instead := setbacks.completed_set(worse)) and not (reply and reply.laying.burns):
        first = Clause(Message("plan.no_set", rank=spent[0].rank, count=len(spent)))
        return Finding(7, Idea.NO_GIFTS, first, None, instead)
    instead = (
        setbacks.lead_given_away(better, worse, to_last_card=True)
        or setbacks.gift(better, worse)
        or setbacks.lead_given_away(better, worse)
    )
    if instead is None or seat != futures.replier(worse) or better.share(following_reply) < LIKELY:
        return None
    if better.view.seats[seat].card_count == 1:
        return None
    first = Clause(Message("plan.lets_play", name=Who(seat)), (), following_reply)
    then, kept = stop_later(better, worse), spared_by(better, worse)
    if then is None and kept:
        then = follow_ups.use_for(better, kept) or follow_ups.worth_of(better, kept)
    return Finding(5, Idea.NO_GIFTS, first, then, instead)


def _let_one_out(better: Outlook, worse: Outlook) -> Finding | None:
    """A rival's last card may as well go, since the player need only beat the other rival."""
    view, odds, other = better.view, futures.blind_odds(better), futures.blind_odds(worse)
    if odds is None or other is None or odds.seat != other.seat or odds.fit <= other.fit:
        return None
    rest = [n for n in range(len(view.seats)) if n not in (view.seat, odds.seat, *view.out)]
    if view.rules.first_out_wins or view.seats[odds.seat].card_count > 1 or len(rest) != 1:
        return None
    if not better.share(out := futures.going_out(odds.seat)):
        return None
    first = Clause(Message("plan.lets_out", name=Who(odds.seat)), (), out)
    then = Clause(Message("then.only_rival", name=Who(rest[0])))
    return Finding(5, Idea.NO_GIFTS, first, then, setbacks.lead_given_away(better, worse))


def _no_set_to_complete(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move leaves a set that the next rival may have the hidden cards to burn."""
    seat, laid, spent = futures.replier(worse), cards_of(better.move), cards_of(worse.move)
    if seat is None or not laid or not spent:
        return None
    replies = futures.replying_with([spent[0].rank])

    def completes(future: Future) -> int:
        return int(replies(future) and future.steps[1].burns)

    if worse.share(completes) - better.share(completes) < TELLING / 2:
        return None
    rank = spent[0].rank
    first = Clause(Message("plan.no_set", rank=rank, count=len(spent)))
    if laid[0].rank is rank:
        first = Clause(Message("plan.short_of_a_set", rank=rank))
    instead = setbacks.after(worse, "instead.may_burn", completes, name=Who(seat))
    return Finding(1.7, Idea.NO_GIFTS, first, None, instead)


FINDERS = (
    _draw_out,
    _win_their_card,
    _shut_out,
    _shut_out_unseen,
    _no_gifts,
    _let_one_out,
    _no_set_to_complete,
)
