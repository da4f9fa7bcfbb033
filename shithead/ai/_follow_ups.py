"""The clauses that finish a reason's first sentence, by saying what the player does next.

Each function gives a clause if it is true of the outlook, and None if it is not.
"""

from shithead._message import Message
from shithead.engine.for_bots import (
    Cards,
    Rank,
    View,
    set_of,
)

from ._futures import Laying, later_stop, laying_in, laying_soon, stopper
from ._holdings import is_strong, kept_after, own_cards
from ._outlook import LIKELY, Future, Outlook, Witness
from ._wording import Clause, Who, named

_OFTEN = 0.4
"""A card is worth keeping as an answer if it is needed in this share of the guesses."""


def follow_up(outlook: Outlook, after: Witness) -> Clause | None:
    """What the player lays straight after the step that `after` finds, where that happens."""
    me = outlook.view.seat

    def next_step(future: Future) -> int:
        index = after(future) + 1
        return index if index in future.turns(me) else 0

    def laid(future: Future) -> tuple[Laying | None, bool] | None:
        step = future.steps[next_step(future)]
        return (laying_in(step), not step.pile) if next_step(future) else None

    usual = outlook.where(after).usual(laid, 0.8)
    if usual is None:
        return None
    laying, leads = usual

    def witness(future: Future) -> int:
        return next_step(future) if laid(future) == usual else 0

    if laying is None:
        blind = outlook.share(lambda future: future.steps[witness(future)].is_gamble)
        free = leads and blind and not outlook.view.stock and not kept_after(outlook)
        return Clause(Message("then.blind_lead"), (), witness) if free else None
    cards = own_cards(outlook, laying.rank, laying.size)
    if len(cards) < laying.size:
        return None
    if laying.goes_out:
        return Clause(Message("then.go_out", cards=laying.words), cards, witness)
    return Clause(
        Message("then.lead" if leads else "then.play", cards=laying.words), cards, witness
    )


def use_for(outlook: Outlook, kept: Cards) -> Clause | None:
    """What the player soon does with kept cards of one rank: stop a rival, or answer one."""
    view, rank = outlook.view, kept[0].rank
    # The whole set is named, since "you keep an Ace" is also true of spending one Ace of two.
    in_hand = tuple(card for card in kept_after(outlook) if card.rank is rank and card in view.hand)
    kept = max(kept, in_hand, key=len)
    cards, words = named(view.seat, kept), set_of(rank, len(kept))
    if found := stopper(outlook, rank):
        message = Message("then.keep_to_stop", cards=words, name=Who(found[1]))
        return Clause(message, cards, later_stop(*found))
    answers = laying_soon(rank, leading=False)
    if outlook.share(answers) < _OFTEN:
        return None

    def threat(future: Future) -> tuple[int, Rank | None] | None:
        before = future.steps[answers(future) - 1]
        return (before.seat, before.rank) if answers(future) and before.laid else None

    seat, theirs = outlook.usual(threat, _OFTEN) or (view.seat, None)
    rival = view.seats[seat]
    seen = [card for card in rival.known + sum(rival.up, ()) if card.rank is theirs]
    if seat == view.seat or theirs is None or not seen or rank not in view.rules.may_follow(theirs):
        return Clause(Message("then.keep_answer", cards=words), cards, answers)
    return Clause(
        Message("then.keep_for", cards=words, name=Who(seat), theirs=theirs),
        cards + named(seat, seen[:1]),
        lambda future: answers(future) if threat(future) == (seat, theirs) else 0,
    )


def keeps_for_later(view: View, kept: Cards) -> Clause:
    message = Message("then.keep", cards=set_of(kept[0].rank, len(kept)))
    return Clause(message, named(view.seat, kept))


def led_later(outlook: Outlook, rank: Rank) -> Clause | None:
    """The player probably gets the lead soon, and can lay that rank then."""
    witness, cards = laying_soon(rank, leading=True), own_cards(outlook, rank)
    if outlook.share(witness) < LIKELY or not cards:
        return None
    return Clause(Message("then.lead_later", rank=rank, count=len(cards)), cards, witness)


def next_shed(outlook: Outlook) -> Clause | None:
    """The player probably lays a weak card that they hold now at their very next turn."""
    view = outlook.view

    def rank_laid(future: Future) -> Rank | None:
        turns = future.turns(view.seat)
        laying = laying_in(future.steps[turns[0]]) if turns else None
        return laying.rank if laying else None

    rank = outlook.usual(rank_laid)
    if rank is None or is_strong(view, rank) or not (cards := own_cards(outlook, rank)):
        return None
    return Clause(
        Message("then.shed_next", rank=rank, count=len(cards)),
        cards,
        lambda future: future.turns(view.seat)[0] if rank_laid(future) is rank else 0,
    )
