"""Reading the pile, which is always given bottom card first."""

from typing import assert_never

from shithead._message import Message

from ._cards import Cards, Rank
from ._powers import Asks
from ._rules import Rules, traits_of


def rank_to_beat(rules: Rules, pile: Cards) -> Rank | None:
    """The top rank, looking through transparent cards. None if there is no such card."""
    for card in reversed(pile):
        if card.rank not in rules.transparent:
            return card.rank
    return None


def fitting_ranks(rules: Rules, pile: Cards) -> frozenset[Rank]:
    return rules.may_follow(rank_to_beat(rules, pile))


def equal_on_top(rules: Rules, pile: Cards) -> int:
    """How many cards of the top rank count towards four of a kind."""
    count = 0
    for card in reversed(pile):
        if card.rank is pile[-1].rank:
            count += 1
        elif not (rules.four_through_transparent and card.rank in rules.transparent):
            break
    return count


def demand(rules: Rules, pile: Cards) -> Message:
    """What the pile asks for: anything, a 9 or higher, a 7 or lower, another 3."""
    top, fitting = rank_to_beat(rules, pile), fitting_ranks(rules, pile)
    if top is None or len(fitting) == len(rules.ranks):
        return Message("demand.anything")
    match asks := traits_of(rules, top).asks:
        case Asks.HIGHER if top is not Rank.ACE:
            return Message("demand.higher", rank=top)
        case Asks.LOWER:
            return Message("demand.lower", rank=top)
        case Asks.SAME:
            return Message("demand.another", rank=top)
        case Asks.HIGHER | Asks.ANYTHING:
            return Message("demand.one_of", ranks=[top, *sorted(fitting - {top})])
        case _:
            assert_never(asks)


def is_a_range(asked: Message) -> bool:
    """Such a demand does not mention the wild cards that fit as well."""
    return asked.code in ("demand.higher", "demand.lower")
