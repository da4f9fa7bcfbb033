"""Finds the ideas that are about the rivals: stopping them, and giving them nothing."""

from shithead._message import Message
from shithead.engine.for_bots import PickUp, Play, set_of

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _futures as futures
from . import _setbacks as setbacks
from ._futures import following_reply, stuck_reply
from ._holdings import cards_of, is_strong, own_cards
from ._ideas import Finding, Idea
from ._lowest import spending_order
from ._outlook import LIKELY, TELLING, Future, Outlook
from ._setbacks import more_pick_ups, setback
from ._wording import Clause, Who, named


def _stakes(outlook: Outlook, seat: int) -> float:
    """What it is worth to make that seat pick up: more for a big pile, or a seat nearly out."""
    view = outlook.view
    pile = len(view.pile) + len(cards_of(outlook.move))
    return 4 + min(pile, 12) / 2 + max(0, 7 - view.seats[seat].card_count)


def _stop(better: Outlook, worse: Outlook) -> Finding | None:
    seat = futures.replier(better)
    if seat is None or futures.blind_odds(better):
        return None
    same_rival = futures.replier(worse) == seat
    gain = better.share(stuck_reply) - (worse.share(stuck_reply) if same_rival else 0)
    if gain < TELLING:
        return None
    first = clauses.sure_to_pick_up(better) or clauses.likely_to_pick_up(better)
    then = first and follow_ups.follow_up(better, stuck_reply)
    instead = setbacks.answer_to(worse) if same_rival else setbacks.burned_first(worse)
    answers_more = worse.share(following_reply) - better.share(following_reply) >= TELLING
    if first and same_rival and answers_more and not instead:
        instead = setbacks.after(worse, "instead.answers", following_reply, name=Who(seat))
    if not (first or same_rival):
        return None
    first = first or Clause(Message("plan.harder", name=Who(seat)), (), stuck_reply)
    weight = gain * _stakes(better, seat) + 1
    return Finding(weight, Idea.STOP, first, then, instead or setback(better, worse))


def _stop_further_round(better: Outlook, worse: Outlook) -> Finding | None:
    """The rival after next has to pick up, and the player then has the lead."""
    me = better.view.seat

    def stopped(future: Future) -> int:
        own = future.turns(me)[:1]
        before = own[0] - 1 if own else 0
        return before if before > futures.reply(future) > 0 and future.steps[before].stuck else 0

    seat = better.usual(lambda future: future.steps[n].seat if (n := stopped(future)) else None)
    gain = better.share(stopped) - worse.share(stopped)
    if seat is None or gain < 2 * TELLING:
        return None

    def witness(future: Future) -> int:
        return index if (index := stopped(future)) and future.steps[index].seat == seat else 0

    first = Clause(Message("plan.stuck_further", name=Who(seat)), (), witness)
    then = follow_ups.follow_up(better, witness)
    return Finding(4 * gain, Idea.STOP, first, then, setback(better, worse))


def passes_to(better: Outlook, worse: Outlook) -> tuple[int, int] | None:
    """The rivals who play next after each move, if they are not the same."""
    view = better.view
    if not (isinstance(better.move, Play) and isinstance(worse.move, Play)):
        return None
    one, other = view.preview(better.move), view.preview(worse.move)
    if one.asks or other.asks or len({view.seat, one.next_seat, other.next_seat}) < 3:
        return None
    return one.next_seat, other.next_seat


def passing(seats: tuple[int, int]) -> Clause:
    return Clause(Message("plan.passes_to", name=Who(seats[0]), other=Who(seats[1])))


def _pass_by(better: Outlook, worse: Outlook) -> Finding | None:
    """A skip or a reverse keeps the turn from the rival who is nearer to going out."""
    if (seats := passes_to(better, worse)) is None:
        return None
    plays, waits = (better.view.seats[seat].card_count for seat in seats)
    finding = Finding(2.3, Idea.STOP, passing(seats), None, setback(better, worse))
    return finding if waits < plays else None


def _before_blind_cards(better: Outlook, worse: Outlook) -> Finding | None:
    odds, other = futures.blind_odds(better), futures.blind_odds(worse)
    if odds is None or other is None or odds.seat != other.seat or odds.fit >= other.fit:
        return None
    unseen = len(better.view.unseen_cards())
    code = "plan.blind_few" if 2 * odds.fit <= unseen else "plan.blind"
    code = code if odds.fit else "plan.blind_none"
    first = Clause(
        Message(code, name=Who(odds.seat), count=odds.fit, unseen=unseen), (), stuck_reply
    )
    code = "instead.blind" if other.fit < unseen else "instead.blind_all"
    instead = setbacks.after(worse, code, following_reply, count=other.fit)
    weight = (other.fit - odds.fit) / unseen * _stakes(better, odds.seat) + 2
    return Finding(weight, Idea.BLIND, first, None, instead)


def _draw_out(better: Outlook, worse: Outlook) -> Finding | None:
    """The rival has to answer the better move with a card that they would rather keep."""
    dear, cheap, view = futures.usual_reply(better), futures.usual_reply(worse), better.view
    if dear is None or cheap is None or dear.laying.goes_out or isinstance(worse.move, PickUp):
        return None
    spent, saved, order = dear.laying, cheap.laying, spending_order(view.rules)
    if order[spent.rank] <= order[saved.rank] or view.rules.power(saved.rank).wild:
        return None
    first = clauses.only_answers(better)
    if first is None or saved.rank in (each.card.rank for each in first.cards):
        if better.share(dear.witness) < LIKELY or spent.seat != saved.seat:
            return None
        first = Clause(Message("plan.spends", name=Who(spent.seat), cards=spent.words), dear.cards)
    then = stop_later(better, worse)
    weight = 2.5 + is_strong(view, spent.rank) + saved.size - spent.size
    weight += 3 * bool(then) + 8 * saved.goes_out
    instead = setbacks.stopped_by(worse) if more_pick_ups(better, worse) >= TELLING else None
    first = first._replace(witness=dear.witness)
    return Finding(weight, Idea.DRAW_OUT, first, then, instead or setbacks.answer_to(worse))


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
    if first := clauses.only_answers(better):
        instead = setbacks.after(
            worse, "instead.plays", following_reply, lit, name=Who(seat), cards=words
        )
        weight = 2.5 + is_strong(view, few.cards[0].rank)
        return Finding(weight, Idea.DRAW_OUT, first, stop_later(better, worse), instead)
    first = Clause(Message("plan.shuts_out", name=Who(seat), cards=words), lit)
    instead = setbacks.after(worse, "instead.lets_in", following_reply)
    return Finding(1.6, Idea.DRAW_OUT, first, None, instead)


def stop_later(better: Outlook, worse: Outlook) -> Clause | None:
    """The player goes on to stop a rival, as they would less often after the worse move."""
    if (found := futures.stopper(better)) is None:
        return None
    rank, seat = found
    stops = futures.later_stop(seat=seat)
    if better.share(stops) - worse.share(stops) < TELLING:
        return None
    message = Message("then.stop", name=Who(seat), rank=rank)
    return Clause(message, own_cards(better, rank, 1), futures.later_stop(rank, seat))


def _no_gifts(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move hands a rival something: good cards, the fourth of a kind, or the lead."""
    seat, spent = futures.replier(better), cards_of(worse.move)
    if seat is None or not cards_of(better.move) or not spent:
        return None
    reply = futures.usual_reply(better)
    if (instead := setbacks.completed_set(worse)) and not (reply and reply.laying.burns):
        first = Clause(Message("plan.no_set", rank=spent[0].rank))
        return Finding(7, Idea.NO_GIFTS, first, None, instead)
    instead = setbacks.gift(better, worse) or setbacks.lead_given_away(better, worse)
    if instead is None or seat != futures.replier(worse) or better.share(following_reply) < LIKELY:
        return None
    if better.view.seats[seat].card_count == 1:
        return None
    first = Clause(Message("plan.lets_play", name=Who(seat)), (), following_reply)
    return Finding(5, Idea.NO_GIFTS, first, stop_later(better, worse), instead)


FINDERS = (
    _stop,
    _stop_further_round,
    _pass_by,
    _before_blind_cards,
    _draw_out,
    _shut_out,
    _no_gifts,
)
