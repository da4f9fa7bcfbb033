"""Finds the ideas that are about going out: the order of the last cards, and a sure escape."""

from shithead._message import Message
from shithead.engine.for_bots import PickUp, sets_in

from . import _clauses as clauses
from . import _futures as futures
from . import _setbacks as setbacks
from ._holdings import cards_of, kept_after
from ._ideas import DECISIVE, Finding, Idea
from ._outlook import LIKELY, TELLING, Future, Outlook
from ._setbacks import setback
from ._wording import Clause, Who, named

_FEW_SETS = 3


def certain_escape(better: Outlook, worse: Outlook, proof: Future) -> Finding:
    """How to tell a move that has been proved to get out. `proof` is one way that it can go."""
    then = Clause(Message("then.sure"))
    first = clauses.needs_a_last_card(better)
    if first is None:
        first = _first_step(better, worse)
        if first.message.code != "plan.not_last":
            then = _rest_of_the_way(better, proof) or then
    stranded = setbacks.no_last_card(worse)
    if stranded and first.message.code == "plan.not_last":
        return Finding(DECISIVE, Idea.WAY_OUT, first, then)  # The warning would only repeat it.
    instead = (
        stranded
        or setbacks.only_blind_left(better, worse)
        or setback(better, worse)
        or setbacks.after(worse, "instead.not_sure")
    )
    return Finding(DECISIVE, Idea.WAY_OUT, first, then, instead)


def _first_step(outlook: Outlook, worse: Outlook) -> Clause:
    """What the first move of a sure escape does, which the worse move does not."""
    if isinstance(outlook.move, PickUp):
        return clauses.what_the_pile_holds(outlook.view) or clauses.gets_rid(outlook)
    laid, spent = cards_of(outlook.move), cards_of(worse.move)
    if spent and len(laid) > len(spent) and laid[0].rank is spent[0].rank:
        return clauses.goes_again(outlook) or clauses.in_one_turn(laid)
    odds = futures.blind_odds(outlook)
    return (
        (clauses.blind_chances(outlook) if odds and not odds.fit else None)
        or clauses.goes_again(outlook)
        or clauses.sure_to_pick_up(outlook)
        or clauses.only_answers(outlook)
        or _must_go_before_the_end(outlook)
        or (clauses.gets_rid(outlook) if kept_after(outlook) else clauses.leaves(outlook))
    )


def _rest_of_the_way(outlook: Outlook, proof: Future) -> Clause | None:
    """The player's next few moves in the proof, as far as they are made with cards held now."""
    view, steps = outlook.view, proof.steps
    turns = proof.turns(view.seat)
    if turns and steps[turns[0]].picks_up and not steps[turns[0]].is_gamble:
        return Clause(Message("then.sure_taking"))
    plays = futures.plays_from(kept_after(outlook), [steps[n] for n in turns[:_FEW_SETS]])
    if not plays:
        return None
    while len({cards[0].rank for cards in plays}) < len(plays):
        plays = plays[:-1]  # "A King and a King" would be hard to read.
    words = [sets_in(cards)[0] for cards in plays]
    lit = named(view.seat, sum(plays, ()))
    if len(plays) == 1 and steps[turns[0]].goes_out:
        return Clause(Message("then.sure_with", cards=words), lit)
    answers = [step for n in turns[: len(plays)] for step in steps[n + 1 : n + 2]]
    rivals = {step.seat for step in answers} - {view.seat}
    if len(answers) == len(plays) and len(rivals) == 1 and all(step.stuck for step in answers):
        return Clause(Message("then.sure_stopping", name=Who(*rivals), cards=words), lit)
    return Clause(Message("then.sure_next", cards=words), lit)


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
    view, laid = outlook.view, cards_of(outlook.move)
    forbidden = view.rules.forbidden_finish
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
    """The worse move leaves only cards that the player may not finish on, or tries to finish so."""
    view, forbidden = better.view, better.view.rules.forbidden_finish
    if worse.move and view.is_forbidden_finish(worse.move) and not view.stock:
        first = clauses.sure_to_pick_up(better) or clauses.gets_rid(better)
        return Finding(DECISIVE, Idea.WAY_OUT, first, None, setbacks.no_last_card(worse))
    first_out = _must_go_before_the_end(better)
    if first_out is None or any(card.rank not in forbidden for card in kept_after(worse)):
        return None
    return Finding(DECISIVE, Idea.WAY_OUT, first_out)


FINDERS = (_legal_last_card, _way_out)
