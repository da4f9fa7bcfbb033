"""Finds the ideas that are about making a rival pick up."""

from shithead._message import Message
from shithead.engine.for_bots import PickUp, Play

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _futures as futures
from . import _setbacks as setbacks
from ._futures import stuck_reply
from ._holdings import cards_of, own_cards
from ._ideas import Finding, Idea
from ._outlook import LIKELY, TELLING, Future, Outlook, Witness
from ._setbacks import setback
from ._wording import Clause, Who, named

WORTH_TAKING = 3
"""A smaller pile than this is not worth saving for a rival to pick up."""
_WELL_AHEAD = 4
"""While there is a stock, a smaller lead in cards says little about who will go out first."""


def _stakes(outlook: Outlook, seat: int) -> float:
    """What it is worth to make that seat pick up: more for a big pile, or a seat nearly out."""
    view = outlook.view
    pile = len(view.pile) + len(cards_of(outlook.move))
    return 4 + min(pile, 12) / 2 + max(0, 7 - view.seats[seat].card_count)


def _stop(better: Outlook, worse: Outlook) -> Finding | None:
    """The next rival has to pick up more often after the better move than after the worse."""
    seat = futures.replier(better)
    if seat is None or futures.blind_odds(better):
        return None
    same_rival = futures.replier(worse) == seat
    gain = better.share(stuck_reply) - (worse.share(stuck_reply) if same_rival else 0)
    if gain < TELLING:
        return None
    first = clauses.sure_to_pick_up(better) or clauses.likely_to_pick_up(better)
    then = (first and follow_ups.follow_up(better, stuck_reply)) or follow_ups.big_pile(better)
    odds = clauses.hard_to_follow(better, seat)
    if isinstance(worse.move, PickUp):
        instead = None
    elif same_rival and not first and odds.message.code == "plan.harder_odds":
        instead = setbacks.more_fit(worse)
    elif same_rival:
        instead = setbacks.answer_to(worse) or setbacks.answers_more(better, worse)
    else:
        instead = setbacks.burned_first(better, worse)
    if not (first or same_rival or instead):
        return None
    if instead is None and (seats := passes_to(better, worse)):
        instead = setbacks.after(worse, "instead.plays_next", name=Who(seats[1]))
    first = first or odds
    weight = gain * _stakes(better, seat) + 1
    return Finding(weight, Idea.STOP, first, then, instead or setback(better, worse))


def _stop_further_round(better: Outlook, worse: Outlook) -> Finding | None:
    """The rival after next has to pick up, and the player then has the lead."""
    me = better.view.seat

    def stopped(future: Future) -> int:
        own = future.turns(me)[:1]
        before = own[0] - 1 if own else 0
        return before if before > futures.reply(future) > 0 and future.steps[before].stuck else 0

    seat = better.usual_seat(stopped)
    gain = better.share(stopped) - worse.share(stopped)
    if seat is None or gain < 1.5 * TELLING:
        return None
    witness, seats = futures.made_by(seat, stopped), passes_to(better, worse)
    instead = setback(better, worse) or (setbacks.answer_to(worse) if seats else None)
    first = _stopped_by_the_reply(better, seat, witness)
    if first is None and seats:
        ending = Clause(Message("then.stuck_further", name=Who(seat)), (), witness)
        return Finding(4 * gain, Idea.STOP, passing(seats), ending, instead)
    first = first or Clause(Message("plan.stuck_further", name=Who(seat)), (), witness)
    return Finding(4 * gain, Idea.STOP, first, follow_ups.follow_up(better, first.witness), instead)


def _stopped_by_the_reply(outlook: Outlook, seat: int, stopped: Witness) -> Clause | None:
    """That seat picks up straight after the next rival's reply, whose cards have been seen."""
    if (reply := futures.usual_reply(outlook, LIKELY)) is None:
        return None
    laying, cards, replies = reply

    def witness(future: Future) -> int:
        return 2 if replies(future) and stopped(future) == 2 else 0

    if outlook.share(witness) < LIKELY:
        return None
    said = {"name": Who(laying.seat), "cards": laying.words, "other": Who(seat)}
    if (laid := cards_of(outlook.move)) and laying.rank in outlook.view.rules.transparent:
        return Clause(Message("plan.shows_through", rank=laid[0].rank, **said), cards, witness)
    return Clause(Message("plan.stuck_on_reply", **said), cards, witness)


def _stop_through_a_rival(better: Outlook, worse: Outlook) -> Finding | None:
    """The next rival picks up the card that was laid, and later stops another rival with it."""
    laid, seat = cards_of(better.move), futures.replier(better)
    first = clauses.same_either_way(better, worse)
    if not laid or first is None or seat is None:
        return None

    def stopped(future: Future) -> int:
        taken, steps = stuck_reply(future), future.steps
        for index in future.turns(seat)[1:2] if taken else ():
            uses_it = steps[index].rank is laid[0].rank and index + 1 in future.turns()
            if uses_it and steps[index + 1].stuck and steps[index + 1].seat != steps[0].seat:
                return index + 1
        return 0

    other = better.usual_seat(stopped)
    if other is None or other == seat or better.share(stopped) - worse.share(stopped) < TELLING:
        return None
    message = Message("then.stops_other", name=Who(seat), other=Who(other), rank=laid[0].rank)
    return Finding(2, Idea.STOP, first, Clause(message, named(better.view.seat, laid), stopped))


def _let_the_pile_grow(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move burns a pile that a rival could be made to take a little later."""
    taken = better.share(futures.rival_takes_this_pile)
    if not clauses.burns_the_pile(worse) or not cards_of(better.move):
        return None
    if len(better.view.pile) < WORTH_TAKING or taken < TELLING:
        return None
    first = Clause(Message("plan.pile_grows"), (), futures.rival_takes_this_pile)
    instead = setbacks.after(worse, "instead.burned")
    if taken < LIKELY or (found := futures.stopper(better)) is None:
        return Finding(1, Idea.STOP, first, None, instead)
    rank, seat = found
    message = Message("then.stop", name=Who(seat), rank=rank)
    then = Clause(message, own_cards(better, rank, 1), futures.later_stop(rank, seat))
    return Finding(2.4, Idea.STOP, first, then, instead)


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
    """A skip or a reverse keeps the turn from a rival who is nearer to going out, or a threat."""
    if (seats := passes_to(better, worse)) is None:
        return None
    plays, waits = (better.view.seats[seat].card_count for seat in seats)
    instead = setback(better, worse) or setbacks.answer_to(worse)
    if waits + (_WELL_AHEAD if better.view.stock else 1) <= plays:
        first = Clause(Message("plan.passes_by", name=Who(seats[1]), count=waits))
        return Finding(2.6 if instead else 2.3, Idea.STOP, first, None, instead)
    return Finding(0.8, Idea.STOP, passing(seats), None, instead) if instead else None


def _before_blind_cards(better: Outlook, worse: Outlook) -> Finding | None:
    """The next rival plays blind, and fewer of the unseen cards fit after the better move."""
    odds, first = futures.blind_odds(better), clauses.blind_chances(better)
    if odds is None or first is None:
        return None
    other, unseen = futures.blind_odds(worse), len(better.view.unseen_cards())
    if other is None or other.seat != odds.seat:
        # There are no odds to compare, so this counts only if the worse move lets that rival off.
        burned = setbacks.burned_first(better, worse)
        seats = passes_to(better, worse)
        if 2 * odds.fit > unseen or not (burned or seats):
            return None
        if seats is None:
            return Finding(2.4, Idea.BLIND, first, None, burned)
        message = Message("then.blind_odds", name=Who(odds.seat), count=odds.fit, unseen=unseen)
        then = Clause(message, (), stuck_reply)
        instead = setback(better, worse) or setbacks.answer_to(worse)
        return Finding(2.4, Idea.BLIND, passing(seats), then, instead)
    if odds.fit >= other.fit:
        return None
    instead = setbacks.unseen_that_fit(worse, other.fit)
    weight = (other.fit - odds.fit) / unseen * _stakes(better, odds.seat) + 2
    return Finding(weight, Idea.BLIND, first, None, instead)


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


FINDERS = (
    _stop,
    _stop_further_round,
    _stop_through_a_rival,
    _let_the_pile_grow,
    _pass_by,
    _before_blind_cards,
)
