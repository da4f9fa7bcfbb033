"""Cards and the pile's demand, as a player would say them."""

from collections.abc import Sequence

from shithead._wording import items, say

from ._cards import Card, Cards, Rank
from ._pile import rank_to_beat
from ._rules import PileEffect, Rules


def rank_name(rank: Rank) -> str:
    return items("card.ranks")[rank - Rank.TWO]


def plural(rank: Rank) -> str:
    return items("card.plurals")[rank - Rank.TWO]


def some(rank: Rank, count: int = 1) -> str:
    """`a 9`, `an Ace`, `three Queens`."""
    if count == 1:
        return items("card.singles")[rank - Rank.TWO]
    numbers = items("card.numbers")
    return say(
        "card.several", number=numbers[count] if count < len(numbers) else count, ranks=plural(rank)
    )


def card_name(card: Card) -> str:
    if card.rank is Rank.JOKER:
        return say("card.joker")
    return say("card.name", rank=rank_name(card.rank), suit=items("card.suits")[card.suit])


def counted(count: int, noun: str = "card") -> str:
    return items(f"count.{noun}", count=count)[count != 1]


def listed(words: Sequence[str], joint: str = "or") -> str:
    """`a`, `a or b`, `a, b or c`."""
    if len(words) < 2:
        return "".join(words)
    return say(f"list.{joint}", most=", ".join(words[:-1]), last=words[-1])


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?")) else ".")


def demand(rules: Rules, pile: Cards) -> str:
    """What the pile asks for: `anything`, `a 9 or higher`, `a 7 or lower`, `another 3`."""
    top = rank_to_beat(rules, pile)
    if top is None or len(rules.may_follow(top)) == len(rules.ranks):
        return say("demand.anything")
    effect = rules.power(top).pile
    if asks_for_a_range(rules, top):
        return say(
            "demand.lower" if effect is PileEffect.LOWER else "demand.higher", card=some(top)
        )
    if effect is PileEffect.BASTARD:
        return say("demand.another", rank=rank_name(top))
    return listed([some(rank) for rank in (top, *sorted(rules.may_follow(top) - {top}))])


def asks_for_a_range(rules: Rules, top: Rank) -> bool:
    """Otherwise so little fits that `demand` names all of it."""
    effect = rules.power(top).pile
    return effect is PileEffect.LOWER or (effect is not PileEffect.BASTARD and top is not Rank.ACE)
