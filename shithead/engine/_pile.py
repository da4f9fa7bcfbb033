"""Reading the pile, which is given bottom card first, with the marks of its state or view."""

from functools import lru_cache

from shithead._message import Message

from ._cards import Card, Cards, Rank, Suit
from ._powers import Asks, Traits, mirroring
from ._rules import Rules
from ._table import PileMarks


def as_named(pile: Cards, marks: PileMarks) -> Cards:
    """Return the pile with each named joker as the rank that it stands for."""
    if not marks:
        return pile
    names = {mark.pile_index: Card(mark.name, Suit.NONE) for mark in marks if mark.name}
    return tuple(names.get(index, card) for index, card in enumerate(pile))


def index_to_beat(rules: Rules, pile: Cards, marks: PileMarks) -> int | None:
    """Where the card that sets the demand is, looking through transparent ones."""
    named = as_named(pile, marks)
    for index in reversed(range(len(named))):
        if named[index].rank not in rules.transparent:
            return index
    return None


def rank_to_beat(rules: Rules, pile: Cards, marks: PileMarks = ()) -> Rank | None:
    """The top rank, looking through transparent cards. None if there is no such card."""
    for card in reversed(as_named(pile, marks)):
        if card.rank not in rules.transparent:
            return card.rank
    return None


def called_lower(rules: Rules, pile: Cards, marks: PileMarks) -> bool:
    index = index_to_beat(rules, pile, marks)
    return any(mark.lower and mark.pile_index == index for mark in marks)


def fitting_ranks(rules: Rules, pile: Cards, marks: PileMarks = ()) -> frozenset[Rank]:
    fitting = fitting_beneath(rules, pile, marks)
    if rules.follows and pile and (top := top_rank(pile, marks)) in rules.transparent:
        return rules.may_follow_through(top, fitting)
    return fitting


def fitting_beneath(rules: Rules, pile: Cards, marks: PileMarks) -> frozenset[Rank]:
    """The ranks that fit the card to beat, whatever a transparent card on top of it allows."""
    lower = bool(marks) and called_lower(rules, pile, marks)
    return rules.may_follow(rank_to_beat(rules, pile, marks), lower)


def rank_in_the_way(rules: Rules, pile: Cards, marks: PileMarks, refused: Rank) -> Rank | None:
    """What a rank that does not fit cannot go on: the card to beat, or a transparent top card."""
    if refused in fitting_beneath(rules, pile, marks):
        return top_rank(pile, marks)
    return rank_to_beat(rules, pile, marks)


def run_of(rules: Rules, rank: Rank, pile: Cards, marks: PileMarks) -> int:
    """How many cards on top of the pile would count with one more of this rank."""
    count = 0
    for card in reversed(as_named(pile, marks)):
        if card.rank is rank:
            count += 1
        elif not (rules.four_through_transparent and card.rank in rules.transparent):
            break
    return count


def top_rank(pile: Cards, marks: PileMarks) -> Rank:
    return as_named(pile, marks)[-1].rank


def equal_on_top(rules: Rules, pile: Cards, marks: PileMarks = ()) -> int:
    """How many cards of the top rank count towards four of a kind."""
    return run_of(rules, top_rank(pile, marks), pile, marks) if pile else 0


def traits_on_top(rules: Rules, pile: Cards, marks: PileMarks) -> Traits:
    """What the top card does where it lies: a joker as it was named, a mirror as what it shows."""
    traits = rules.traits(rank := top_rank(pile, marks))
    if traits.mirrors and (shown := rank_to_beat(rules, pile, marks)) is not None:
        return mirroring(rules.power(rank), rules.power(shown))
    return traits


@lru_cache(maxsize=16)
def demand(rules: Rules, pile: Cards, marks: PileMarks = ()) -> Message:
    """What the pile asks for. It is read off the ranks that fit, so it is true under any rules."""
    fitting = fitting_ranks(rules, pile, marks)
    if len(fitting) == len(rules.ranks):
        return Message("demand.anything")
    top = rank_to_beat(rules, pile, marks) or top_rank(pile, marks)
    if not fitting:
        return Message("demand.nothing")
    if fitting == {top} and rules.traits(top).asks is Asks.SAME:
        return Message("demand.another", rank=top)
    in_order = {rank for rank in fitting if not rules.power(rank).wild}
    numbered = [rank for rank in rules.ranks if rank is not Rank.JOKER]
    for edge in sorted(numbered, key=lambda rank: abs(rank - top)):
        for way, code in ((1, "demand.higher"), (-1, "demand.lower")):
            span = {rank for rank in numbered if (rank - edge) * way >= 0}
            if len(span) > 1 and edge in in_order | {top} and in_order <= span <= fitting:
                return Message(code, rank=edge)
    barred = [rank for rank in rules.ranks if rank not in fitting]
    if len(barred) < len(fitting):
        return Message("demand.anything_but", ranks=barred)
    return Message("demand.one_of", ranks=sorted(fitting, key=lambda rank: (rank != top, rank)))


def is_a_range(asked: Message) -> bool:
    """Whether a demand is "or higher" or "or lower", which leaves the wild cards unsaid."""
    return asked.code in ("demand.higher", "demand.lower")
