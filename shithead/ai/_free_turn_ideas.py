"""Finds the ideas that are about a free turn: what it is for, or why to save it for later."""

from collections import Counter

from shithead._message import Message
from shithead.engine.for_bots import Cards, Play, Snapping, sets_in

from . import _clauses as clauses
from . import _follow_ups as follow_ups
from . import _futures as futures
from . import _setbacks as setbacks
from ._holdings import (
    MOST_RANKS_LISTED,
    cannot_follow,
    cards_of,
    is_hard_to_follow,
    is_strong,
    kept_after,
    possible_reach,
    prize_in,
    seen_reach,
    spared_by,
)
from ._ideas import DECISIVE, Finding, Idea
from ._outlook import LIKELY, TELLING, Future, Outlook, Witness
from ._packing import packing_of
from ._setbacks import setback
from ._stop_ideas import WORTH_TAKING
from ._wording import Clause, Who, named

_OFTEN = 0.4
"""A hard card to follow is worth naming if it stops a rival in this share of the guesses."""
_POSSIBLE = 0.3
"""The rest of a turn is the player's own choice, so it need not be the same in most guesses."""
_THREATS = ("then.stop_next", "then.stop_next_probably", "then.may_stop_next", "then.draws_out")


def _rest_of_the_turn(outlook: Outlook, least: float) -> tuple[tuple[Cards, ...], Witness]:
    """The plays that usually follow the move in the same turn, from cards that are held now."""
    view = outlook.view
    held = tuple(card for card in kept_after(outlook) if card in view.hand or not view.stock)

    def plays(future: Future) -> tuple[Cards, ...] | None:
        steps = future.steps[1 : 1 + MOST_RANKS_LISTED]
        own = next((n for n, step in enumerate(steps) if step.seat != view.seat), len(steps))
        return futures.plays_from(held, steps[:own]) or None

    usual = outlook.usual(plays, least) or ()
    return usual, lambda future: len(usual) if plays(future) == usual else 0


def _threat(outlook: Outlook, plays: tuple[Cards, ...], witness: Witness) -> Clause | None:
    """The last play of the turn often stops the next rival, or leaves them only strong answers."""
    view, rank, index = outlook.view, plays[-1][0].rank, len(plays) + 1
    outlook, (cards,) = outlook.where(witness), sets_in(plays[-1])

    def demand(future: Future) -> tuple[int, int] | None:
        follows = witness(future) and index in future.turns()
        return (future.steps[index].seat, future.steps[index].fits) if follows else None

    if (usual := outlook.usual(demand)) is None or usual[0] == view.seat:
        return None
    (seat, fits), lit = usual, named(view.seat, sum(plays, ()))

    def replies(future: Future) -> int:
        return index if demand(future) == usual else 0

    def stuck(future: Future) -> int:
        return index if replies(future) and future.steps[index].stuck else 0

    one = packing_of(view.rules).one
    fitting = [each for each in view.rules.ranks if one[each] & fits]
    if view.rules.snap is Snapping.NEVER and cannot_follow(view, seat, fitting):
        return Clause(Message("then.stop_next", name=Who(seat), cards=cards), lit, stuck)
    if (share := outlook.share(stuck)) >= (_OFTEN if is_hard_to_follow(view, rank) else LIKELY):
        code = "then.stop_next_probably" if share >= LIKELY else "then.may_stop_next"
        return Clause(Message(code, name=Who(seat), cards=cards), lit, stuck)
    held = {card.rank for card in possible_reach(view, seat)}
    ranks = sorted(held.intersection(fitting))
    if view.stock or view.rules.set_on_anything or not 0 < len(ranks) < len(held):
        return None
    if len(ranks) >= MOST_RANKS_LISTED or not all(is_strong(view, each) for each in ranks):
        return None
    answers = named(seat, (card for card in seen_reach(view, seat) if card.rank in ranks))
    message = Message("then.draws_out", name=Who(seat), ranks=ranks, cards=cards)
    return Clause(message, lit + answers, replies)


def _use_of_the_turn(better: Outlook, worse: Outlook) -> Clause | None:
    """What the free turn is for: a threat, a card that would not fit, or more cards gone."""
    view, spent = better.view, cards_of(worse.move)
    plays, witness = _rest_of_the_turn(better, _POSSIBLE)
    lead = follow_ups.follow_up(better, lambda future: 0)
    draws = view.stock and len(view.hand) - len(cards_of(better.move)) < view.rules.hand_size
    drawing = Clause(Message("then.draw_first")) if draws else None
    if not plays or (lead and lead.message.code == "then.go_out"):
        return lead or drawing
    also_after_worse = bool(spent) and spent[0].rank is plays[-1][0].rank
    if not also_after_worse and (threat := _threat(better, plays, witness)):
        return threat
    cards, code = sum(plays, ()), "then.as_well"
    hand = Counter(view.hand) - Counter(cards_of(better.move))
    if len(plays) == 1 and cards[0].rank not in view.fitting_ranks():
        code = "then.would_not_fit"
    elif hand == Counter(cards) and any(view.own.up) and not view.stock:
        code = "then.empty_hand"
    elif view.stock and all(is_strong(view, card.rank) for card in cards):
        return drawing  # It is no gain to be rid of good cards so early.
    return Clause(Message(code, cards=sets_in(cards)), named(view.seat, cards), witness)


def _turn_to_take_the_pile(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move keeps the turn, and the player uses that to take a pile of strong cards."""
    view, first = better.view, clauses.goes_again(better)

    def takes(future: Future) -> int:
        return int(future.turns(view.seat)[:1] == [1] and future.steps[1].picks_up)

    prize = prize_in(view, view.pile)
    if first is None or not prize or better.share(takes) < LIKELY or clauses.goes_again(worse):
        return None
    then = Clause(Message("then.take_pile", cards=sets_in(prize)), named(None, prize), takes)
    instead = setbacks.gift(better, worse) or setbacks.bigger_pile(worse) or setback(better, worse)
    return Finding(DECISIVE, Idea.TAKE_PILE, first, then, instead)


def _burn(better: Outlook, worse: Outlook) -> Finding | None:
    """The better move keeps the turn, by burning the pile or otherwise, and the worse does not."""
    first = clauses.goes_again(better)
    if first is None or clauses.goes_again(worse):
        return None
    then = _use_of_the_turn(better, worse)
    if then is None and first.message.code == "plan.again":
        first, then = clauses.gets_rid(better), Clause(Message("then.again"))
    instead = (
        setbacks.completed_set(worse)
        or setback(better, worse)
        or setbacks.gift(better, worse)
        or setbacks.big_pile_comes_back(better, worse)
    )
    use = then.message.code if then else None
    also_laid = then and any(each.card in cards_of(worse.move) for each in then.cards)
    if instead is None and use in _THREATS:
        instead = setbacks.answer_to(worse)
    elif instead is None and not also_laid:
        instead = setbacks.wasted(worse)
    if instead is None and use in ("then.as_well", "then.empty_hand"):
        instead = setbacks.turn_ends(worse)
    return Finding(DECISIVE / 2, Idea.BURN, first, then, instead)


def _save_the_turn(better: Outlook, worse: Outlook) -> Finding | None:
    """The worse move uses up a free turn that would be just as free on a later pile."""
    view, laid, kept = better.view, cards_of(better.move), spared_by(better, worse)
    if not (kept and laid and isinstance(worse.move, Play) and clauses.goes_again(worse)):
        return None
    if view._replace(pile=(), marks=()).preview(worse.move).next_seat != view.seat:
        return None
    then = follow_ups.keeps(better, kept, "then.keep_turn")
    instead = setbacks.bigger_gift(better, worse) or setback(better, worse)
    first, (plays, witness) = clauses.why_spend(better, worse), _rest_of_the_turn(worse, LIKELY)
    if clauses.goes_again(better) or not plays or sets_in(plays[0]) != sets_in(laid):
        return Finding(2.3, Idea.KEEP, first, then, instead)
    # The next rival faces the same cards either way, so only the pile under them can differ.
    anyway = setbacks.after(worse, "instead.then_anyway", witness, cards=sets_in(laid)[0])
    pile_matters = len(view.pile) >= WORTH_TAKING and better.share(futures.stuck_reply) >= TELLING
    return Finding(2.3 if pile_matters else DECISIVE / 2, Idea.KEEP, first, then, anyway)


FINDERS = (_turn_to_take_the_pile, _burn, _save_the_turn)
