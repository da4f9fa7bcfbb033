"""Finds things that happen in guessed futures, such as a rival's reply or a pick-up.

A function that takes a Future is a Witness: it gives the index of a step, or 0 if there is none.
"""

from collections.abc import Collection, Iterable
from math import comb
from typing import NamedTuple

from shithead._message import Message
from shithead.engine.for_bots import (
    Cards,
    Rank,
    Snapping,
    set_of,
)

from ._holdings import cannot_follow, own_cards, seen_reach
from ._lowest import spending_order
from ._outlook import LIKELY, Future, GuessedMove, Outlook, Witness
from ._packing import packing_of
from ._wording import NamedCard, named

_SOON = 2
"""A thing happens soon if it does within this many of the player's turns."""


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


def reply(future: Future) -> int:
    """The index of a rival's turn that follows the move, unless a rival's snap comes between."""
    me = future.steps[0].seat
    index = next((n for n, step in enumerate(future.steps) if step.seat != me), 0)
    return index if future.turns()[:1] == [index] else 0


def following_reply(future: Future) -> int:
    index = reply(future)
    return index if index and not future.steps[index].picks_up else 0


def picking_up_reply(future: Future) -> int:
    index = reply(future)
    return index if index and future.steps[index].picks_up else 0


def stuck_reply(future: Future) -> int:
    index = reply(future)
    return index if index and future.steps[index].stuck else 0


def replier(outlook: Outlook) -> int | None:
    """The rival who usually has to follow the move."""
    return outlook.usual_seat(reply)


def sure_demand(outlook: Outlook) -> frozenset[Rank] | None:
    """The ranks that the next rival is certain to need, if nothing can come between."""
    view, rules = outlook.view, outlook.view.rules
    if rules.snap is not Snapping.NEVER or (rules.add_drawn and view.stock):
        return None
    first = outlook.futures[0].steps[0]
    if first.is_gamble or any(reply(future) != 1 for future in outlook.futures):
        return None
    fits, one = outlook.futures[0].steps[1].fits, packing_of(rules).one
    return frozenset(rank for rank in rules.ranks if one[rank] & fits)


def is_sure_to_stop(outlook: Outlook) -> bool:
    """Whether the next rival must pick up, whichever of the unseen cards they hold or turn."""
    view, seat, needed = outlook.view, replier(outlook), sure_demand(outlook)
    if seat is None or needed is None or outlook.share(stuck_reply) < 1:
        return False
    return cannot_follow(view, seat, needed)


def blind_odds(outlook: Outlook) -> BlindOdds | None:
    """The next rival's odds, if they have to play blind."""
    view, seat = outlook.view, replier(outlook)
    if seat is None or view.stock or view.seats[seat].card_count != sum(view.seats[seat].down):
        return None
    if (needed := usual_demand(outlook)) is None:
        return None
    return BlindOdds(seat, sum(card.rank in needed for card in view.unseen_cards()))


def chance_to_stop(outlook: Outlook) -> float:
    """The chance that the next rival has to pick up.

    A small sample of futures can overstate it, so it is capped by the odds on the unseen cards.
    """
    view, seat, needed = outlook.view, replier(outlook), usual_demand(outlook)
    guessed, unseen = outlook.share(stuck_reply), view.unseen_cards()
    if seat is None or needed is None:
        return guessed
    hidden = 1 if blind_odds(outlook) else view.seats[seat].unknown
    misses = sum(card.rank not in needed for card in unseen)
    return min(guessed, comb(misses, hidden) / comb(len(unseen), hidden))


def is_likely_to_stop(outlook: Outlook) -> bool:
    return chance_to_stop(outlook) >= LIKELY


def seen_answers(outlook: Outlook) -> Answers | None:
    """The next rival's seen cards that are sure to fit after the move, the cheapest first."""
    view, seat, needed = outlook.view, replier(outlook), sure_demand(outlook)
    if seat is None or needed is None or view.rules.set_on_anything:
        return None
    order = spending_order(view.rules)
    fitting = (card for card in seen_reach(view, seat) if card.rank in needed)
    return Answers(seat, tuple(sorted(fitting, key=lambda card: order[card.rank])))


def laying_in(step: GuessedMove) -> Laying | None:
    if step.rank is None or step.is_gamble or not step.laid:
        return None
    return Laying(step.seat, step.rank, step.laid, step.burns, step.goes_out)


def plays_from(held: Cards, steps: Iterable[GuessedMove]) -> tuple[Cards, ...]:
    """The cards that each step lays, up to the first step that cannot be made from those held."""
    plays: list[Cards] = []
    for step in steps:
        cards = tuple(card for card in held if card.rank is step.rank)[: step.laid]
        if not (step.is_turn and laying_in(step)) or len(cards) < step.laid:
            break
        plays.append(cards)
        left = list(held)
        for card in cards:
            left.remove(card)
        held = tuple(left)
    return tuple(plays)


def usual_reply(outlook: Outlook, least: float = 0.5) -> RivalsReply | None:
    """What the next rival usually lays at once, if the player has seen those cards."""

    def laid(future: Future) -> Laying | None:
        return laying_in(future.steps[1]) if reply(future) == 1 else None

    if outlook.futures[0].steps[0].is_gamble or (usual := outlook.usual(laid, least)) is None:
        return None
    seen = [card for card in seen_reach(outlook.view, usual.seat) if card.rank is usual.rank]
    if len(seen) < usual.size:
        return None
    cards = named(usual.seat, seen[: usual.size])
    return RivalsReply(usual, cards, lambda future: int(laid(future) == usual))


def own_pick_up(future: Future) -> int:
    """The index of a pick-up that the player soon makes, by choice or not."""
    soon = future.turns(future.steps[0].seat)[:_SOON]
    return next((index for index in soon if future.steps[index].picks_up), 0)


def forced_pick_up(future: Future) -> int:
    """The index of the player's next pick-up, if it comes soon and is not by choice."""
    index = own_pick_up(future)
    return index if future.steps[index].stuck else 0


def going_out(seat: int) -> Witness:
    def witness(future: Future) -> int:
        found = (n for n, step in enumerate(future.steps) if step.seat == seat and step.goes_out)
        return next(found, 0)

    return witness


def later_stop(rank: Rank | None = None, seat: int | None = None) -> Witness:
    """Finds a rival being stuck on a later card of the player's. None means any rank or seat."""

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


def laying_soon(rank: Rank, *, leading: bool) -> Witness:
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


def usual_demand(outlook: Outlook) -> frozenset[Rank] | None:
    """The ranks that fit after the move, if a rival usually has to follow it at once."""
    fits = outlook.usual(lambda future: future.steps[1].fits if reply(future) == 1 else None)
    if fits is None:
        return None
    one = packing_of(outlook.view.rules).one
    return frozenset(rank for rank in outlook.view.rules.ranks if one[rank] & fits)


def replying_with(ranks: Collection[Rank]) -> Witness:
    """Finds the next rival following the move at once with one of these ranks."""

    def witness(future: Future) -> int:
        laying = laying_in(future.steps[1]) if reply(future) == 1 else None
        return int(laying is not None and laying.rank in ranks)

    return witness


def rival_takes_this_pile(future: Future) -> int:
    """The index at which a rival is stuck with the pile that the player's move went on."""
    for index, step in enumerate(future.steps):
        if step.burns or step.picks_up:
            return index if step.stuck and step.seat != future.steps[0].seat else 0
    return 0


def own_take_of_this_pile(future: Future) -> int:
    """The index at which the player soon picks up the pile that their move went on."""
    gone = next((n for n, step in enumerate(future.steps) if step.burns or step.picks_up), 0)
    return gone if gone == own_pick_up(future) else 0


def made_by(seat: int, happens: Witness) -> Witness:
    """Finds the same step as `happens`, but only where that seat makes it."""

    def witness(future: Future) -> int:
        index = happens(future)
        return index if future.steps[index].seat == seat else 0

    return witness
