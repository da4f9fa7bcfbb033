"""The sentences that say what goes wrong after the worse of two moves.

Each function gives a sentence if it is true of the outlooks, and None if it is not.
"""

from shithead._message import Message
from shithead.engine.for_bots import Chance, Name, PickUp, Play, Rank, sets_in

from . import _clauses as clauses
from . import _futures as futures
from ._holdings import (
    BIG_PILE,
    cards_of,
    good_cards_in,
    is_hard_to_follow,
    kept_after,
    own_cards,
    prize_in,
)
from ._lowest import spending_order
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
        if isinstance(better.move, PickUp) and misses <= (1 - LIKELY) * len(unseen):
            return Clause(Message("instead.chance_fits"))
        return (
            Clause(Message("instead.chance", count=misses, unseen=len(unseen))) if misses else None
        )
    if _lets_out(worse) and not _lets_out(better):
        return answer_to(worse)
    if not clauses.needs_a_last_card(better) and (stranded := no_last_card(worse)):
        return stranded
    return _own_pick_up(better, worse) or rival_out(better, worse)


def _lets_out(outlook: Outlook) -> bool:
    reply = futures.usual_reply(outlook)
    return reply is not None and reply.laying.goes_out


def _own_pick_up(better: Outlook, worse: Outlook) -> Clause | None:
    """Where the better move is itself a pick-up, only a bigger pile is any worse."""
    if isinstance(better.move, PickUp):
        return bigger_pile(worse)
    if more_pick_ups(better, worse) < TELLING:
        return None
    if blind := _blind_card_fails(better, worse):
        return blind
    if worse.share(futures.forced_pick_up) < LIKELY:
        return after(worse, "instead.pick_up_likelier", futures.forced_pick_up)
    return stopped_by(worse) or after(worse, "instead.pick_up", futures.forced_pick_up)


def _blind_card_fails(better: Outlook, worse: Outlook) -> Clause | None:
    """The pile that the player takes comes of a blind card that had a card to beat."""

    def fails(future: Future) -> int:
        index = futures.forced_pick_up(future)
        step, before = future.steps[index], future.steps[index - 1]
        return (
            index
            if step.is_gamble and before.laid and before.seat != step.seat and step.pile
            else 0
        )

    if worse.view.stock or worse.share(fails) - better.share(fails) < TELLING:
        return None
    return after(worse, "instead.blind_fails", fails)


def rival_out(better: Outlook, worse: Outlook) -> Clause | None:
    for seat in range(len(worse.view.seats)):
        out = futures.going_out(seat)
        if seat != worse.view.seat and worse.share(out) - better.share(out) >= TELLING:
            probably = worse.share(out) >= LIKELY > better.share(out)
            code = "instead.rival_out_probably" if probably else "instead.rival_out"
            return after(worse, code, out, name=Who(seat))
    return None


def more_pick_ups(better: Outlook, worse: Outlook) -> float:
    """How much likelier the player is to be stuck with the pile soon after the worse move."""
    return worse.share(futures.forced_pick_up) - better.share(futures.own_pick_up)


def answer_to(worse: Outlook) -> Clause | None:
    """The next rival can follow the move with cards that the player has seen."""
    if (reply := futures.usual_reply(worse)) is None:
        return None
    laying, cards, witness = reply
    code = "instead.burns" if laying.burns else "instead.plays"
    code = "instead.goes_out" if laying.goes_out else code
    return after(worse, code, witness, cards, name=Who(laying.seat), cards=laying.words)


def gets_by(worse: Outlook) -> Clause | None:
    """The next rival's seen answer, told as the cheap way out that the better move denies them."""
    said = answer_to(worse)
    if said is None or said.message.code != "instead.plays":
        return said
    return said._replace(message=Message("instead.gets_by", **said.message.values))


def wasted(worse: Outlook) -> Clause | None:
    """The move spends a card that is hard to follow, on a rival who is seen to hold an answer."""
    laid, reply = cards_of(worse.move), futures.usual_reply(worse, LIKELY)
    if reply is None or not laid or not is_hard_to_follow(worse.view, laid[0].rank):
        return None
    laying, cards, witness = reply
    return after(worse, "instead.wasted", witness, cards, name=Who(laying.seat), cards=laying.words)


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


def burned_by_the_reply(worse: Outlook) -> Clause | None:
    reply = futures.usual_reply(worse)
    return answer_to(worse) if reply and reply.laying.burns else None


def burned_first(better: Outlook, worse: Outlook) -> Clause | None:
    """The worse move burns a pile that the better one may make a rival take."""
    if not clauses.burns_the_pile(worse) or clauses.goes_again(better):
        return None
    return after(worse, "instead.burned") if better.share(futures.stuck_reply) >= TELLING else None


def stopped_by(worse: Outlook) -> Clause | None:
    """The next rival lays cards that the player has seen, and the player then picks up."""
    if (reply := futures.usual_reply(worse)) is None:
        return None
    laying, cards, replies = reply

    def witness(future: Future) -> int:
        return 2 if replies(future) and futures.forced_pick_up(future) == 2 else 0

    if worse.share(witness) < LIKELY:
        return None
    return after(
        worse, "instead.stops_you", witness, cards, name=Who(laying.seat), cards=laying.words
    )


def bigger_pile(worse: Outlook) -> Clause | None:
    """The player soon picks up all the same, and takes more than the pile holds now."""

    def witness(future: Future) -> int:
        index = futures.forced_pick_up(future)
        return index if index and count(future.steps[index].pile) > len(worse.view.pile) else 0

    if (share := worse.share(witness)) < 2 * TELLING:
        return None
    return after(worse, "instead.bigger" if share >= LIKELY else "instead.bigger_maybe", witness)


def gift(better: Outlook, worse: Outlook, least: float = 1 / 3) -> Clause | None:
    """The next rival picks up a pile with good cards in it. They make up `least` of it or more."""
    view, seat, laid = worse.view, futures.replier(worse), cards_of(worse.move)
    pile, takes = view.pile + laid, futures.picking_up_reply
    prize = good_cards_in(view, pile)
    if laid and not prize and is_hard_to_follow(view, laid[0].rank):
        prize = laid
    if seat is None or not laid or not prize or len(prize) < least * len(pile):
        return None
    if worse.share(takes) < max(LIKELY, better.share(takes) + TELLING):
        return None
    by_choice = worse.share(takes) - worse.share(futures.stuck_reply)
    if by_choice + futures.chance_to_stop(worse) < LIKELY:
        return None
    cards = tuple(NamedCard(view.seat if card in laid else None, card) for card in prize)
    code = "instead.gift" if futures.is_sure_to_stop(worse) else "instead.gift_probably"
    code = "instead.gift_taken" if by_choice >= 2 * TELLING else code
    return after(worse, code, takes, cards, name=Who(seat), cards=sets_in(prize))


def bigger_gift(better: Outlook, worse: Outlook) -> Clause | None:
    """One rival often takes the pile after either move, and the worse puts better cards in."""
    view, takes = worse.view, futures.rival_takes_this_pile
    own, given = cards_of(better.move), cards_of(worse.move)
    seat = worse.usual_seat(takes, 2 * TELLING)
    if seat is None or seat != better.usual_seat(takes, 2 * TELLING) or not (own and given):
        return None
    witness = futures.made_by(seat, takes)
    rank, order = given[0].rank, spending_order(view.rules)
    more_stoppers = rank is own[0].rank and len(given) > len(own) and is_hard_to_follow(view, rank)
    more_good = more_stoppers or len(prize_in(view, given)) > len(prize_in(view, own))
    if more_good and futures.is_sure_to_stop(worse):
        return after(worse, "instead.bigger_gift", witness, name=Who(seat))
    is_overstated = seat == futures.replier(worse) and not futures.is_likely_to_stop(worse)
    if more_good and worse.share(witness) >= LIKELY and not is_overstated:
        return after(worse, "instead.bigger_gift_probably", witness, name=Who(seat))
    if more_good or (prize_in(view, given) and order[rank] > order[own[0].rank]):
        return after(worse, "instead.arms", witness, name=Who(seat), count=len(given))
    return None


def lead_given_away(
    better: Outlook, worse: Outlook, *, to_last_card: bool = False
) -> Clause | None:
    """The next rival picks up, and so a more dangerous rival gets to lead."""
    view, seat = worse.view, futures.replier(worse)

    def leader(future: Future) -> int | None:
        leads = futures.stuck_reply(future) == 1 and 2 in future.turns()
        return future.steps[2].seat if leads else None

    other = worse.usual(leader)
    if seat is None or other is None or other in (seat, view.seat):
        return None
    if to_last_card and view.seats[other].card_count > 1:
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


def no_last_card(worse: Outlook) -> Clause | None:
    """The move tries to finish on a forbidden rank, or leaves nothing else to finish on."""
    view, laid = worse.view, cards_of(worse.move)
    if view.stock or worse.move is None or not laid:
        return None
    if view.is_forbidden_finish(worse.move):
        return after(worse, "instead.forbidden", rank=laid[0].rank)
    if (left := clauses.needs_a_last_card(worse)) is None:
        return None
    return after(worse, "instead.no_last", always, left.cards, cards=sets_in(kept_after(worse)))


def only_blind_left(better: Outlook, worse: Outlook) -> Clause | None:
    """The worse move lays the player's last seen cards, and a rival may well follow them."""
    view = worse.view
    if view.stock or not any(view.own.down) or kept_after(worse) or not kept_after(better):
        return None
    if worse.share(futures.following_reply) < 2 * TELLING:
        return None
    return after(worse, "instead.only_blind", futures.following_reply)


def turn_ends(worse: Outlook) -> Clause | None:
    """The move passes the turn to a rival who will probably follow it."""
    view, move = worse.view, worse.move
    if not isinstance(move, Play | Name) or (then := view.preview(move)).asks or then.fails:
        return None
    if worse.share(futures.picking_up_reply) >= LIKELY:
        return None
    return after(worse, "instead.turn_ends") if then.next_seat != view.seat else None


def sheds_fewer(worse: Outlook) -> Clause:
    return after(worse, "instead.fewer", count=len(cards_of(worse.move)))


def big_pile_comes_back(better: Outlook, worse: Outlook) -> Clause | None:
    """The better move burns a big pile, which the player may have to take after the worse."""
    size, takes = len(worse.view.pile), futures.own_take_of_this_pile
    if not clauses.burns_the_pile(better) or size < BIG_PILE:
        return None
    return after(worse, "instead.comes_back", takes, count=size) if worse.share(takes) else None


def prize_burned(worse: Outlook) -> Clause | None:
    """The move burns a pile that has strong cards in it."""
    if not clauses.burns_the_pile(worse) or not prize_in(worse.view, worse.view.pile):
        return None
    return after(worse, "instead.prize_burned")


def prize_left(worse: Outlook) -> Clause | None:
    """The move leaves a pile with strong cards in it, and the next rival may well take that."""
    view, seat, takes = worse.view, futures.replier(worse), futures.picking_up_reply
    if seat is None or not prize_in(view, view.pile) or worse.share(takes) < TELLING:
        return None
    return after(worse, "instead.prize_left", takes, name=Who(seat))


def more_fit(worse: Outlook) -> Clause | None:
    """How many of the unseen cards would follow the move, to set against the better move's odds."""
    if (needed := futures.sure_demand(worse)) is None:
        return None
    return unseen_that_fit(worse, sum(card.rank in needed for card in worse.view.unseen_cards()))


def unseen_that_fit(worse: Outlook, fit: int) -> Clause:
    code = "instead.fit" if fit < len(worse.view.unseen_cards()) else "instead.all_fit"
    return after(worse, code, futures.following_reply, count=fit)


def must_follow(better: Outlook, worse: Outlook) -> Clause | None:
    """The rival answers both moves alike, but the worse leaves a card that has to go on that."""
    one, other = futures.usual_reply(better), futures.usual_reply(worse)
    if one is None or other is None or one.laying != other.laying:
        return None
    view, replies = worse.view, other.witness

    def witness(future: Future) -> int:
        follows = replies(future) and future.turns(view.seat)[:1] == [2] and future.steps[2].laid
        return 2 if follows else 0

    if view.rules.pick_up_by_choice or worse.share(witness) < LIKELY:
        return None
    return after(worse, "instead.must_follow", witness, rank=other.laying.rank)
