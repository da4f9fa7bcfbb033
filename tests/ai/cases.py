"""A plan's moves made at the real table, and the questions that its claims ask of them."""

from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from shithead._message import Message
from shithead.ai import Plan
from shithead.engine import (
    Blind,
    Burned,
    Chance,
    PickedUp,
    PickUp,
    Play,
    Snap,
    State,
    View,
    legal_in,
    step,
)
from shithead.engine._pile import fitting_ranks
from shithead.match import Round, play_line


class Case(NamedTuple):
    """One of a plan's two moves, at the real table."""

    state: State
    view: View
    move: object
    other: object
    line: Round

    @property
    def me(self):
        return self.view.seat

    @property
    def after(self):
        return self.state if self.move is None else step(self.state, self.move).state

    def swapped(self):
        """The other move at the real table. It has no line."""
        return self._replace(move=self.other, other=self.move, line=None)

    def own_cards(self):
        seat = self.after.seats[self.me]
        return seat.hand + sum(seat.up, ())

    def later(self):
        """Each later action of the line, with the state before it and its events."""
        line, first = self.line, self.move is not None
        return [
            (line.actions[n], line.state_at(n), line.events_of(n))
            for n in range(first, line.cursor)
        ]


def clauses_of(plan: Plan):
    """Each clause, and whether it is about the worse move."""
    for sentence in plan.sentences:
        if sentence.code in ("plan.alone", "plan.and_then"):
            yield from ((clause, False) for clause in sentence.values.values())
        else:
            yield sentence, sentence.code.startswith("instead.")


def cases_of(state, view, plan):
    moves = (plan.better, plan.worse), (plan.worse, plan.better)
    return [
        Case(state, view, *pair, play_line(view, line))
        for pair, line in zip(moves, plan.lines, strict=True)
    ]


def counted(cards):
    """The ranks in some cards, or in a message or messages that name sets of cards."""
    if isinstance(cards, Message):
        return Counter({cards.values["rank"]: cards.values["count"]})
    return sum(
        (counted(c) if isinstance(c, Message) else Counter([c.rank]) for c in cards), Counter()
    )


def fitting(state):
    return fitting_ranks(state.deal.rules, state.pile, state.marks)


def reach(state, seat):
    return state.seats[seat].hand or sum(state.seats[seat].up, ())


def has(events, kind, seat=None):
    return any(isinstance(e, kind) and seat in (None, e.seat) for e in events)


def laid(action):
    return counted(getattr(action, "cards", ()))


def must_pick_up(case, name, **_):
    """Whatever that rival does at the real table, they end up with the pile."""
    after = case.after
    return after.turn == name.seat and all(
        isinstance(move, PickUp | Blind) and has(step(after, move).events, PickedUp, name.seat)
        for move in legal_in(after)
    )


def reply_with(case, name, cards, **_):
    """The events of that rival's laying those cards at the real table, or None if they cannot."""
    moves = (m for m in legal_in(case.after, name.seat) if isinstance(m, Play | Snap))
    return next((step(case.after, m).events for m in moves if laid(m) == counted(cards)), None)


def picks_up(case, seat):
    return any(has(events, PickedUp, seat) for *_, events in case.later())


def has_to_pick_up(case):
    """The player picks up later in the line, and does not pass over a play that would have done."""
    return any(
        has(events, PickedUp, case.me)
        and not (isinstance(action, PickUp) and any(isinstance(m, Play) for m in legal_in(before)))
        for action, before, events in case.later()
    )


def first_turn(case, seat):
    turns = (each for each in case.later() if isinstance(each[0], Play | PickUp | Blind | Chance))
    return next(each for each in turns if each[0].seat == seat)


def is_stuck(case, name, **_):
    return has(first_turn(case, name.seat)[2], PickedUp, name.seat)


def replies(case, name, cards, **_):
    return reply_with(case, name, cards) and laid(first_turn(case, name.seat)[0]) == counted(cards)


def keeps(case, cards, **_):
    return counted(cards) <= counted(case.own_cards())


def lays_later(case, rank, leading=None):
    return any(
        action.seat == case.me and rank in laid(action) and leading in (None, not before.pile)
        for action, before, _ in case.later()
    )


def lays_next(case, cards, leading=None):
    action, before, _ = first_turn(case, case.me)
    return (
        keeps(case, cards) and laid(action) == counted(cards) and leading in (None, not before.pile)
    )


def lays_in_the_same_turn(case, cards):
    own = takewhile(lambda action: action.seat == case.me, (each[0] for each in case.later()))
    return keeps(case, cards) and counted(cards) <= sum(map(laid, own), Counter())


def goes_on_with(case, cards):
    """The player's next plays in the line are these sets, in this order."""
    plays = [laid(action) for action, *_ in case.later() if action.seat == case.me]
    return keeps(case, cards) and plays[: len(cards)] == list(map(counted, cards))


def stops(case, name, rank, by=None):
    steps, seat = case.later(), case.me if by is None else by
    return any(
        action.seat == seat and rank in laid(action) and has(events, PickedUp, name.seat)
        for (action, *_), (*_, events) in pairwise(steps)
    )


def stops_in_the_same_turn(case, name, cards):
    return lays_in_the_same_turn(case, cards) and stops(case, name, rank_of(cards))


def blind_odds(case, count, name=None, unseen=None, **_):
    after, cards = case.after, case.view.unseen_cards()
    blind = all(isinstance(move, Blind) for move in legal_in(after))
    right = name is None or (name.seat, unseen) == (after.turn, len(cards))
    return blind and right and count == sum(card.rank in fitting(after) for card in cards)


def goes_on(rules, rank):
    return sum(rank in rules.may_follow(top) for top in rules.ranks)


def as_hard(case, rank, count, more):
    one, other = case.after, step(case.state, case.other).state
    sizes = laid(case.move)[rank], laid(case.other)[rank]
    return sizes == (count, more) and (fitting(one), one.turn) == (fitting(other), other.turn)


def only_answers(case, name, ranks):
    moves = (m for m in legal_in(case.after) if not isinstance(m, PickUp))
    laying = {rank for move in moves for rank in laid(move)}
    known = not case.view.seats[name.seat].unknown
    return case.after.turn == name.seat and (
        laying == set(ranks) if known else set() < laying <= set(ranks)
    )


def gets_rid(case, cards):
    return laid(case.move) == counted(cards)


def leaves(case, cards=()):
    return not case.state.stock and counted(case.own_cards()) == counted(cards)


def has_blind_cards(case):
    return any(case.after.seats[case.me].down)


def gets_out(case, **_):
    return case.me in case.line.state.out


def rank_of(cards):
    return cards.values["rank"]


def rank_laid(move):
    return next(iter(laid(move)), None)


def burns(case):
    return has(step(case.state, case.move).events, Burned) and case.after.turn == case.me


def goes_again(case):
    return case.after.turn == case.me and not case.after.declaring


def lays_part(case, rank, count):
    return laid(case.move)[rank] == count < laid(case.other)[rank]


def saves(case, rank, count):
    return laid(case.other) == {rank: count} and counted(case.own_cards())[rank] >= count


def shut_out(case):
    """The ranks that fit after the other move, and not after this one."""
    return fitting(step(case.state, case.other).state) - fitting(case.after)


def unseen_that_fit(case, state):
    return sum(card.rank in fitting(state) for card in case.view.unseen_cards())


def picks_up_more(case):
    return any(
        has(events, PickedUp, case.me) and len(before.pile) > len(case.state.pile)
        for _, before, events in case.later()
    )


def rival_gets_out(case, name):
    return name.seat in case.line.state.out[len(case.state.out) :]
