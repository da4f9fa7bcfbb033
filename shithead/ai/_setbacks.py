"""The sentences that say what goes wrong after the worse of two moves.

Each function gives a sentence if it is true of the outlooks, and None if it is not.
"""

from shithead._message import Message
from shithead.engine.for_bots import Chance, PickUp, Rank, sets_in

from . import _clauses as clauses
from . import _futures as futures
from ._holdings import cards_of, is_hard_to_follow, own_cards, prize_in
from ._outlook import LIKELY, TELLING, Future, Outlook, Witness
from ._packing import count
from ._wording import Clause, NamedCard, Who, always, move_as_cause


def after(
    worse: Outlook,
    code: str,
    witness: Witness = always,
    named: tuple[NamedCard, ...] = (),
    /,
    **values: object,
) -> Clause:
    """A sentence that begins by naming the worse move."""
    return Clause(Message(code, move=move_as_cause(worse.move), **values), named, witness)


def setback(better: Outlook, worse: Outlook) -> Clause | None:
    """The worst thing that follows the worse move more often than the better."""
    view = worse.view
    if isinstance(worse.move, PickUp) and not isinstance(better.move, PickUp):
        lasting = [card for card in view.pile if not view.rules.power(card.rank).vanishes]
        return Clause(Message("instead.pile", count=len(lasting))) if lasting else None
    if isinstance(worse.move, Chance):
        unseen, fitting = view.unseen_cards(), view.fitting_ranks()
        misses = sum(card.rank not in fitting for card in unseen)
        return (
            Clause(Message("instead.chance", count=misses, unseen=len(unseen))) if misses else None
        )
    if _lets_out(worse) and not _lets_out(better):
        return answer_to(worse)
    return _own_pick_up(better, worse) or _rival_out(better, worse)


def _lets_out(outlook: Outlook) -> bool:
    reply = futures.usual_reply(outlook)
    return reply is not None and reply.laying.goes_out


def _own_pick_up(better: Outlook, worse: Outlook) -> Clause | None:
    """Where the better move is itself a pick-up, only a bigger pile is any worse."""
    if isinstance(better.move, PickUp):
        return bigger_pile(worse)
    if more_pick_ups(better, worse) < TELLING:
        return None
    if worse.share(futures.own_pick_up) < LIKELY:
        return after(worse, "instead.pick_up_likelier", futures.own_pick_up)
    return stopped_by(worse) or after(worse, "instead.pick_up", futures.own_pick_up)


def _rival_out(better: Outlook, worse: Outlook) -> Clause | None:
    for seat in range(len(worse.view.seats)):
        out = futures.going_out(seat)
        if seat != worse.view.seat and worse.share(out) - better.share(out) >= TELLING:
            probably = worse.share(out) >= LIKELY > better.share(out)
            code = "instead.rival_out_probably" if probably else "instead.rival_out"
            return after(worse, code, out, name=Who(seat))
    return None


def more_pick_ups(better: Outlook, worse: Outlook) -> float:
    """How much likelier the player is to pick up soon after the worse move."""
    return worse.share(futures.own_pick_up) - better.share(futures.own_pick_up)


def answer_to(worse: Outlook) -> Clause | None:
    """The next rival can follow the move with cards that the player has seen."""
    if (reply := futures.usual_reply(worse)) is None:
        return None
    laying, cards, witness = reply
    code = "instead.burns" if laying.burns else "instead.plays"
    code = "instead.goes_out" if laying.goes_out else code
    return after(worse, code, witness, cards, name=Who(laying.seat), cards=laying.words)


def answers_more(better: Outlook, worse: Outlook) -> Clause | None:
    """The next rival follows the worse move more often than the better."""
    seat, follows = futures.replier(worse), futures.following_reply
    if seat is None or worse.share(follows) - better.share(follows) < TELLING:
        return None
    return after(worse, "instead.answers", follows, name=Who(seat))


def completed_set(worse: Outlook) -> Clause | None:
    """The next rival can burn the pile by adding to the very cards that were laid."""
    reply, laid = futures.usual_reply(worse), cards_of(worse.move)
    completes = reply and laid and reply.laying.burns and reply.laying.rank is laid[0].rank
    return answer_to(worse) if completes else None


def burned_first(better: Outlook, worse: Outlook) -> Clause | None:
    """The worse move burns a pile that the better one may make a rival take."""
    burns = clauses.goes_again(worse)
    if burns is None or burns.message.code != "plan.burns" or clauses.goes_again(better):
        return None
    return after(worse, "instead.burned") if better.share(futures.stuck_reply) >= TELLING else None


def stopped_by(worse: Outlook) -> Clause | None:
    """The next rival lays cards that the player has seen, and the player then picks up."""
    if (reply := futures.usual_reply(worse)) is None:
        return None
    laying, cards, replies = reply

    def witness(future: Future) -> int:
        return 2 if replies(future) and futures.own_pick_up(future) == 2 else 0

    if worse.share(witness) < LIKELY:
        return None
    return after(
        worse, "instead.stops_you", witness, cards, name=Who(laying.seat), cards=laying.words
    )


def bigger_pile(worse: Outlook) -> Clause | None:
    """The player soon picks up all the same, and takes more than the pile holds now."""

    def witness(future: Future) -> int:
        index = futures.own_pick_up(future)
        return index if index and count(future.steps[index].pile) > len(worse.view.pile) else 0

    if (share := worse.share(witness)) < 2 * TELLING:
        return None
    return after(worse, "instead.bigger" if share >= LIKELY else "instead.bigger_maybe", witness)


def gift(better: Outlook, worse: Outlook) -> Clause | None:
    """The next rival picks up a pile of which a third or more is good cards."""
    view, seat, laid = worse.view, futures.replier(worse), cards_of(worse.move)

    def takes(future: Future) -> int:
        index = futures.reply(future)
        return index if index and future.steps[index].picks_up else 0

    pile = view.pile + laid
    prize = prize_in(view, pile)
    if laid and not prize and is_hard_to_follow(view, laid[0].rank):
        prize = laid
    if seat is None or not laid or 3 * len(prize) < len(pile):
        return None
    if worse.share(takes) < max(LIKELY, better.share(takes) + TELLING):
        return None
    cards = tuple(NamedCard(view.seat if card in laid else None, card) for card in prize)
    return after(worse, "instead.gift", takes, cards, name=Who(seat), cards=sets_in(prize))


def bigger_gift(better: Outlook, worse: Outlook) -> Clause | None:
    """One rival takes the pile after either move, and the worse move puts more strong cards in."""
    view, seat = worse.view, futures.taker(worse)
    if seat is None or seat != futures.taker(better):
        return None
    if len(prize_in(view, cards_of(worse.move))) <= len(prize_in(view, cards_of(better.move))):
        return None

    def witness(future: Future) -> int:
        index = futures.rival_takes_this_pile(future)
        return index if future.steps[index].seat == seat else 0

    return after(worse, "instead.bigger_gift", witness, name=Who(seat))


def lead_given_away(better: Outlook, worse: Outlook) -> Clause | None:
    """The next rival picks up, and so a more dangerous rival gets to lead."""
    view, seat = worse.view, futures.replier(worse)

    def leader(future: Future) -> int | None:
        leads = futures.stuck_reply(future) == 1 and 2 in future.turns()
        return future.steps[2].seat if leads else None

    other = worse.usual(leader)
    if seat is None or other is None or other in (seat, view.seat):
        return None
    if view.seats[other].card_count > view.own.card_count and not setback(better, worse):
        return None

    def witness(future: Future) -> int:
        return 2 if leader(future) == other else 0

    return after(worse, "instead.gives_lead", witness, name=Who(seat), other=Who(other))


def shut_out(worse: Outlook, rank: Rank) -> Clause | None:
    """A rank that the player keeps does not fit at their next turn."""

    def witness(future: Future) -> int:
        turns = future.turns(worse.view.seat)
        fits = turns and future.steps[turns[0]].fits & future.guess.packing.one[rank]
        return turns[0] if turns and not fits else 0

    if worse.share(witness) < LIKELY or not own_cards(worse, rank):
        return None
    return after(worse, "instead.shut_out", witness, rank=rank)
