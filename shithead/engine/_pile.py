"""Reading the pile, which is always given bottom card first."""

from ._cards import Cards, Rank
from ._rules import Rules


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
