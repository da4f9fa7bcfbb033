"""The things that the coach can say about what follows a move.

Each function gives a clause if it is true of the outlook, and None if it is not. A clause that does
not say "probably" is certain from what the player can see, given the clause before it.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from shithead._message import Message
from shithead.engine.for_bots import (
    Action,
    Add,
    Aim,
    Call,
    Card,
    Cards,
    Chance,
    Name,
    PickUp,
    Play,
    Rank,
    Snap,
    Snapping,
    View,
)

from ._lowest import spending_order
from ._outlook import LIKELY, Future, GuessedMove, Outlook, Witness
from ._packing import packing_of

_MOST_RANKS_LISTED = 3
_SOON = 2
"""A thing happens soon if it does within this many of the player's turns."""
_OFTEN = 0.4
"""A card is worth keeping as an answer if it is needed in this share of the guesses."""


class Who(NamedTuple):
    """Stands in a message for a player's name, which the bots do not know."""

    seat: int


class NamedCard(NamedTuple):
    """A card that a reason speaks of, and the seat that has it. The pile's seat is None."""

    seat: int | None
    card: Card


def always(future: Future) -> int:
    return 1


class Clause(NamedTuple):
    message: Message
    cards: tuple[NamedCard, ...] = ()
    witness: Witness = always


class Laying(NamedTuple):
    """Some cards of one rank, as a seat lays them in a future."""

    seat: int
    rank: Rank
    size: int
    burns: bool
    goes_out: bool

    @property
    def words(self) -> Message:
        return set_of(self.rank, self.size)


class RivalsReply(NamedTuple):
    """What the next rival usually lays, from cards that the player has seen."""

    laying: Laying
    cards: tuple[NamedCard, ...]
    witness: Witness


class Answers(NamedTuple):
    seat: int
    cards: Cards


class BlindOdds(NamedTuple):
    seat: int
    fit: int
    """How many of the unseen cards would go on the pile."""


def set_of(rank: Rank, size: int) -> Message:
    return Message("cards", rank=rank, count=size)


def sets_in(cards: Iterable[Card]) -> list[Message]:
    return [set_of(rank, size) for rank, size in Counter(card.rank for card in cards).items()]


def named(seat: int | None, cards: Iterable[Card]) -> tuple[NamedCard, ...]:
    return tuple(NamedCard(seat, card) for card in cards)


def move_as_cause(move: Action | None) -> Message:
    """A move in the words that follow "after", such as `two 8s` or `picking up`."""
    match move:
        case Play() | Add() | Snap():
            return set_of(move.cards[0].rank, len(move.cards))
        case PickUp(up_card=None):
            return Message("after.pick_up")
        case PickUp():
            return Message("after.pick_up_with", rank=move.taken[0].rank, count=len(move.taken))
        case Name():
            return Message("after.name", rank=move.rank)
        case Call():
            return Message("after.call_lower" if move.lower else "after.call_higher")
        case Aim():
            return Message("after.aim", name=Who(move.target))
        case Chance():
            return Message("after.chance")
    return Message("after.let_go" if move is None else "after.blind")


def cards_of(move: Action | None) -> Cards:
    return move.cards if isinstance(move, Play | Add | Snap) else ()


def is_strong(view: View, rank: Rank) -> bool:
    """Whether a rank goes on anything, burns, or is one of the top two."""
    rules = view.rules
    ordinary = [
        r for r in spending_order(rules) if not (rules.power(r).wild or rules.traits(r).burns)
    ]
    return rank not in ordinary[:-2]


def prize_in(view: View, pile: Cards) -> Cards:
    """The strong cards that come with a pile: the best first, and three ranks at most."""
    order = spending_order(view.rules)
    lasting = (card for card in pile if not view.rules.power(card.rank).vanishes)
    strong = [card for card in lasting if is_strong(view, card.rank)]
    strong.sort(key=lambda card: -order[card.rank])
    best_ranks = list(dict.fromkeys(card.rank for card in strong))[:_MOST_RANKS_LISTED]
    return tuple(card for card in strong if card.rank in best_ranks)


def kept_after(outlook: Outlook) -> Cards:
    """The cards that the player can see and still has after the move, face-up ones included."""
    view = outlook.view
    kept = [*view.hand, *sum(view.own.up, ())]
    for card in cards_of(outlook.move):
        kept.remove(card)
    if isinstance(outlook.move, PickUp):
        kept += [card for card in view.pile if not view.rules.power(card.rank).vanishes]
    return tuple(kept)


def own_cards(outlook: Outlook, rank: Rank, most: int | None = None) -> tuple[NamedCard, ...]:
    view = outlook.view
    cards = [card for card in kept_after(outlook) if card.rank is rank][:most]
    in_pile = view.pile if isinstance(outlook.move, PickUp) else ()
    return tuple(NamedCard(None if card in in_pile else view.seat, card) for card in cards)


def seen_reach(view: View, seat: int) -> Cards:
    """The cards that the player knows a rival to have within reach."""
    rival = view.seats[seat]
    return rival.known if rival.hand_count else sum(rival.up, ())


def reply(future: Future) -> int:
    """The index of a rival's turn that follows the move, unless a rival's snap comes between."""
    me = future.steps[0].seat
    index = next((n for n, step in enumerate(future.steps) if step.seat != me), 0)
    return index if future.turns()[:1] == [index] else 0


def following_reply(future: Future) -> int:
    index = reply(future)
    return index if index and not future.steps[index].picks_up else 0


def stuck_reply(future: Future) -> int:
    index = reply(future)
    return index if index and future.steps[index].stuck else 0


def replier(outlook: Outlook) -> int | None:
    """The rival who usually has to follow the move."""
    return outlook.usual(lambda future: future.steps[n].seat if (n := reply(future)) else None)


def _sure_demand(outlook: Outlook) -> frozenset[Rank] | None:
    """The ranks that the next rival is certain to need, if nothing can come between."""
    view, rules = outlook.view, outlook.view.rules
    if rules.snap is not Snapping.NEVER or (rules.add_drawn and view.stock):
        return None
    first = outlook.futures[0].steps[0]
    if first.is_gamble or any(reply(future) != 1 for future in outlook.futures):
        return None
    fits, one = outlook.futures[0].steps[1].fits, packing_of(rules).one
    return frozenset(rank for rank in rules.ranks if one[rank] & fits)


def goes_again(outlook: Outlook) -> Clause | None:
    """The move keeps the turn, by burning the pile or by the power of its cards."""
    view, move = outlook.view, outlook.move
    if not isinstance(move, Play | Add | Snap):
        return None
    then = view.preview(move)
    if then.next_seat != view.seat or then.asks or then.fails:
        return None
    return Clause(Message("plan.burns" if then.burns and view.pile else "plan.again"))


def leaves(outlook: Outlook) -> Clause:
    """What the player has left after the move. The stock must be gone."""
    view, kept = outlook.view, kept_after(outlook)
    if not kept:
        return Clause(Message("plan.leaves_blind"))
    code = "plan.leaves" if any(view.own.down) else "plan.leaves_only"
    return Clause(Message(code, cards=sets_in(kept)), named(view.seat, kept))


def likely_to_pick_up(outlook: Outlook) -> Clause | None:
    seat = replier(outlook)
    if seat is None or outlook.share(stuck_reply) < LIKELY:
        return None
    return Clause(Message("plan.stuck_probably", name=Who(seat)), (), stuck_reply)


def sure_to_pick_up(outlook: Outlook) -> Clause | None:
    """The player has seen all that the next rival can reach, and none of it follows the move."""
    view, seat, needed = outlook.view, replier(outlook), _sure_demand(outlook)
    if seat is None or needed is None or outlook.share(stuck_reply) < 1:
        return None
    rival, reach, name = view.seats[seat], seen_reach(view, seat), Who(seat)
    if not reach or rival.unknown or any(card.rank in needed for card in reach):
        return None
    if view.stock and view.rules.chance_card:
        return None
    held = sets_in(reach)
    if len(held) > _MOST_RANKS_LISTED:
        message = Message("plan.stuck", name=name)
    elif rival.hand_count:
        message = Message("plan.stuck_holding", name=name, cards=held)
    else:
        message = Message("plan.stuck_showing", name=name, cards=held)
    return Clause(message, named(seat, reach), stuck_reply)


def blind_odds(outlook: Outlook) -> BlindOdds | None:
    """The next rival's odds, if they have to play blind."""
    view, seat = outlook.view, replier(outlook)
    if seat is None or view.stock or view.seats[seat].card_count != sum(view.seats[seat].down):
        return None
    fits = outlook.usual(lambda future: future.steps[1].fits if reply(future) == 1 else None)
    if fits is None:
        return None
    one = packing_of(view.rules).one
    return BlindOdds(seat, sum(bool(one[card.rank] & fits) for card in view.unseen_cards()))


def seen_answers(outlook: Outlook) -> Answers | None:
    """The next rival's seen cards that are sure to fit after the move, the cheapest first."""
    view, seat, needed = outlook.view, replier(outlook), _sure_demand(outlook)
    if seat is None or needed is None or view.rules.set_on_anything:
        return None
    order = spending_order(view.rules)
    fitting = (card for card in seen_reach(view, seat) if card.rank in needed)
    return Answers(seat, tuple(sorted(fitting, key=lambda card: order[card.rank])))


def only_answers(outlook: Outlook) -> Clause | None:
    """The next rival's cards are all known, and only a few ranks of them follow the move."""
    answers = seen_answers(outlook)
    if answers is None or outlook.view.seats[answers.seat].unknown:
        return None
    ranks = list(dict.fromkeys(card.rank for card in answers.cards))
    if not 1 <= len(ranks) <= _MOST_RANKS_LISTED:
        return None
    return Clause(
        Message("plan.only_answers", name=Who(answers.seat), ranks=ranks), named(*answers)
    )


def _laying(step: GuessedMove) -> Laying | None:
    if step.rank is None or step.is_gamble or not step.laid:
        return None
    return Laying(step.seat, step.rank, step.laid, step.burns, step.goes_out)


def usual_reply(outlook: Outlook, least: float = 0.5) -> RivalsReply | None:
    """What the next rival usually lays at once, if the player has seen those cards."""

    def laid(future: Future) -> Laying | None:
        return _laying(future.steps[1]) if reply(future) == 1 else None

    if outlook.futures[0].steps[0].is_gamble or (usual := outlook.usual(laid, least)) is None:
        return None
    seen = [card for card in seen_reach(outlook.view, usual.seat) if card.rank is usual.rank]
    if len(seen) < usual.size:
        return None
    cards = named(usual.seat, seen[: usual.size])
    return RivalsReply(usual, cards, lambda future: int(laid(future) == usual))


def follow_up(outlook: Outlook, after: Witness) -> Clause | None:
    """What the player lays straight after the step that `after` finds, where that happens."""
    me = outlook.view.seat

    def next_step(future: Future) -> int:
        index = after(future) + 1
        return index if index in future.turns(me) else 0

    def laid(future: Future) -> tuple[Laying | None, bool] | None:
        step = future.steps[next_step(future)]
        return (_laying(step), not step.pile) if next_step(future) else None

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


def own_pick_up(future: Future) -> int:
    """The index of a pick-up that the player soon has to make."""
    soon = future.turns(future.steps[0].seat)[:_SOON]
    return next((index for index in soon if future.steps[index].picks_up), 0)


def going_out(seat: int) -> Witness:
    def witness(future: Future) -> int:
        found = (n for n, step in enumerate(future.steps) if step.seat == seat and step.goes_out)
        return next(found, 0)

    return witness


def later_stop(rank: Rank | None = None, seat: int | None = None) -> Witness:
    """Finds a rival's forced pick-up on a later card of the player's. None matches any."""

    def witness(future: Future) -> int:
        steps = future.steps
        for index in future.turns(steps[0].seat)[:_SOON]:
            if steps[index].picks_up or index + 1 == len(steps):
                break
            own, answer = steps[index], steps[index + 1]
            stopped = answer.stuck and answer.seat != own.seat and not own.is_gamble
            if stopped and rank in (None, own.rank) and seat in (None, answer.seat):
                return index + 1
        return 0

    return witness


def stopper(outlook: Outlook, rank: Rank | None = None) -> tuple[Rank, int] | None:
    """A rank that the player keeps and probably stops a rival with later, and that rival."""

    def found(future: Future) -> tuple[Rank | None, int] | None:
        index = later_stop(rank)(future)
        return (future.steps[index - 1].rank, future.steps[index].seat) if index else None

    usual = outlook.usual(found)
    if usual is None or usual[0] is None or not own_cards(outlook, usual[0]):
        return None
    return usual[0], usual[1]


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
    answers = _laying_soon(rank, leading=False)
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
    witness, cards = _laying_soon(rank, leading=True), own_cards(outlook, rank)
    if outlook.share(witness) < LIKELY or not cards:
        return None
    return Clause(Message("then.lead_later", rank=rank, count=len(cards)), cards, witness)


def next_shed(outlook: Outlook) -> Clause | None:
    """The player probably lays a weak card that they hold now at their very next turn."""
    view = outlook.view

    def rank_laid(future: Future) -> Rank | None:
        turns = future.turns(view.seat)
        laying = _laying(future.steps[turns[0]]) if turns else None
        return laying.rank if laying else None

    rank = outlook.usual(rank_laid)
    if rank is None or is_strong(view, rank) or not (cards := own_cards(outlook, rank)):
        return None
    return Clause(
        Message("then.shed_next", rank=rank, count=len(cards)),
        cards,
        lambda future: future.turns(view.seat)[0] if rank_laid(future) is rank else 0,
    )


def _laying_soon(rank: Rank, *, leading: bool) -> Witness:
    """Finds the player laying that rank before any pick-up: on an empty pile, or else on cards."""

    def witness(future: Future) -> int:
        for index in future.turns(future.steps[0].seat)[:_SOON]:
            step = future.steps[index]
            if step.picks_up:
                break
            if step.rank is rank and not step.is_gamble and leading == (not step.pile):
                return index
        return 0

    return witness
