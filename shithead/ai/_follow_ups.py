"""The clauses that finish a reason's first sentence, by saying what the player does next.

Each function gives a clause if it is true of the outlook, and None if it is not.
"""

from collections import Counter

from shithead._message import Message
from shithead.engine.for_bots import (
    Cards,
    Rank,
    View,
    set_of,
    sets_in,
)

from ._facts import goes_on
from ._futures import (
    Laying,
    later_stop,
    laying_in,
    laying_soon,
    own_take_of_this_pile,
    replier,
    stopper,
    usual_reply,
)
from ._holdings import (
    BIG_PILE,
    cards_of,
    is_hard_to_follow,
    is_strong,
    kept_after,
    own_cards,
    prize_in,
)
from ._outlook import LIKELY, Future, Outlook, Witness
from ._wording import Clause, Who, named

_SOON_GONE = 4
"""A rival will be through this many cards in a few turns, and on to those beneath."""
_OFTEN = 0.4
"""A use for a card is worth naming if it comes up in this share of the guesses."""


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
    kept, laid = _whole_set(outlook, kept), cards_of(outlook.move)
    cards, words = named(view.seat, kept), set_of(rank, len(kept))
    if found := stopper(outlook, rank):
        message = Message("then.keep_to_stop", cards=words, name=Who(found[1]))
        return Clause(message, cards, later_stop(*found))
    answers = laying_soon(rank, leading=False)
    spent_a_better_answer = bool(laid) and goes_on(view, laid[0].rank) > goes_on(view, rank)
    if spent_a_better_answer or outlook.share(answers) < _OFTEN:
        return None

    def threat(future: Future) -> tuple[int, Rank | None] | None:
        before = future.steps[answers(future) - 1]
        return (before.seat, before.rank) if answers(future) and before.laid else None

    seat, theirs = outlook.usual(threat, _OFTEN) or (view.seat, None)
    rival = view.seats[seat]
    seen = [card for card in rival.known + sum(rival.up, ()) if card.rank is theirs]
    if seat == view.seat or theirs is None or not seen or not _is_needed_for(view, rank, theirs):
        return Clause(Message("then.keep_answer", cards=words), cards, answers)
    return Clause(
        Message("then.keep_for", cards=words, name=Who(seat), theirs=theirs),
        cards + named(seat, seen[:1]),
        lambda future: answers(future) if threat(future) == (seat, theirs) else 0,
    )


def _is_needed_for(view: View, answer: Rank, theirs: Rank) -> bool:
    """Nobody keeps a card for a rank that nearly anything follows."""
    followers = view.rules.may_follow(theirs)
    return answer in followers and 3 * len(followers) <= 2 * len(view.rules.ranks)


def _whole_set(outlook: Outlook, kept: Cards) -> Cards:
    """The whole set is named, since "you keep an Ace" is also true of spending one Ace of two."""
    same_rank = (card for card in kept_after(outlook) if card.rank is kept[0].rank)
    return max(kept, tuple(card for card in same_rank if card in outlook.view.hand), key=len)


def keeps(outlook: Outlook, kept: Cards, code: str = "then.keep") -> Clause:
    """The player keeps these cards of one rank. The code chooses what is said of them."""
    kept = _whole_set(outlook, kept)
    message = Message(code, cards=set_of(kept[0].rank, len(kept)), count=len(kept))
    return Clause(message, named(outlook.view.seat, kept))


def worth_of(outlook: Outlook, kept: Cards) -> Clause | None:
    """What the kept cards can do that the cards laid cannot."""
    view, rank, laid = outlook.view, kept[0].rank, cards_of(outlook.move)
    if not laid:
        return None
    rules, spent = view.rules, laid[0].rank
    if table := for_the_table_cards(outlook, kept):
        return table
    if is_hard_to_follow(view, rank) and len(rules.may_follow(rank)) < len(rules.may_follow(spent)):
        return keeps(outlook, kept, "then.keep_hard")
    if rules.traits(rank).burns and not rules.traits(spent).burns:
        return keeps(outlook, kept, "then.keep_burner")
    if rules.power(rank).wild and not rules.power(spent).wild:
        return keeps(outlook, kept, "then.keep_wild")
    return None


def for_the_table_cards(outlook: Outlook, kept: Cards) -> Clause | None:
    """The kept cards will stop the next rival's face-up cards, or most of their blind ones."""
    view, seat, kept = outlook.view, replier(outlook), _whole_set(outlook, kept)
    if seat is None or view.stock or not is_hard_to_follow(view, kept[0].rank):
        return None
    rival, laid = view.seats[seat], cards_of(outlook.move)

    def stops(theirs: Cards, most: int) -> bool:
        """Whether `most` or fewer of `theirs` follow the kept rank, and the laid is no harder."""
        kept_fits, *laid_fits = (
            sum(card.rank in view.rules.may_follow(own.rank) for card in theirs)
            for own in (kept[0], *laid)
        )
        return bool(theirs) and kept_fits <= min([most, *laid_fits])

    face_up, unseen = sum(rival.up, ()), view.unseen_cards()
    said, cards = {"cards": sets_in(kept)[0], "name": Who(seat)}, named(view.seat, kept)
    if 0 < rival.hand_count <= _SOON_GONE and stops(face_up, 0):
        message = Message("then.keep_for_face_up", theirs=sets_in(face_up), **said)
        return Clause(message, cards + named(seat, face_up))
    nearly_blind = any(rival.down) and 0 < rival.hand_count + len(face_up) <= _SOON_GONE
    if nearly_blind and stops(unseen, len(unseen) // 2):
        return Clause(Message("then.keep_for_blind", **said), cards)
    return None


def big_pile(outlook: Outlook) -> Clause | None:
    """The move leaves a pile that is worth making a rival take."""
    laid = cards_of(outlook.move)
    size = len(outlook.view.pile) + len(laid)
    return Clause(Message("then.big_pile", count=size)) if laid and size >= BIG_PILE else None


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


def makes_a_set(view: View) -> Clause | None:
    """Picking up completes a set of the player's, which will burn a pile when it is laid."""
    rules, held = view.rules, Counter(card.rank for card in view.hand)
    for rank, size in Counter(card.rank for card in view.pile).items():
        needed, lasts = rules.cards_to_burn(rank), not rules.power(rank).vanishes
        if rules.four_burns and lasts and held[rank] < needed <= held[rank] + size:
            cards = named(None, (card for card in view.pile if card.rank is rank))
            return Clause(Message("then.makes_set", cards=set_of(rank, needed)), cards)
    return None


def bigger_set(view: View, rank: Rank) -> Clause | None:
    """Picking up adds cards of that rank to the player's own."""
    own, won = ([card for card in cards if card.rank is rank] for cards in (view.hand, view.pile))
    if not own or not won or view.rules.power(rank).vanishes:
        return None
    message = Message("then.bigger_set", cards=set_of(rank, len(own) + len(won)))
    return Clause(message, named(view.seat, own) + named(None, won))


def wins_the_reply(outlook: Outlook) -> Clause | None:
    """The next rival lays a strong card, which the player gains by picking up at their turn."""
    view, reply = outlook.view, usual_reply(outlook, LIKELY)
    if reply is None or not prize_in(view, tuple(each.card for each in reply.cards)):
        return None

    def witness(future: Future) -> int:
        index = own_take_of_this_pile(future)
        return index if reply.witness(future) and future.turns(view.seat)[:1] == [index] else 0

    if outlook.share(witness) < LIKELY:
        return None
    return Clause(Message("then.win_it", rank=reply.laying.rank), reply.cards, witness)


def hand_left(outlook: Outlook) -> Clause | None:
    """The move leaves a hand that can go in one more turn, and the stock is gone."""
    view = outlook.view
    left = list((Counter(view.hand) - Counter(cards_of(outlook.move))).elements())
    if view.stock or len(sets_in(left)) != 1:
        return None
    return Clause(Message("then.hand_left", cards=sets_in(left)[0]), named(view.seat, left))
