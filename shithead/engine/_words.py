"""Cards and the pile's demand, as a player would say them."""

from collections.abc import Sequence

from ._cards import Card, Cards, Rank
from ._pile import rank_to_beat
from ._rules import PileEffect, Rules

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def some(rank: Rank, count: int = 1) -> str:
    """`a 9`, `an Ace`, `three Queens`."""
    if count == 1:
        return f"{'an' if rank in (Rank.EIGHT, Rank.ACE) else 'a'} {rank.word}"
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {rank.word}s"


def card_name(card: Card) -> str:
    if card.rank is Rank.JOKER:
        return "the Joker"
    return f"the {card.rank.word} of {card.suit.name.lower()}"


def counted(count: int, noun: str = "card") -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], joint: str = "or") -> str:
    """`a`, `a or b`, `a, b or c`."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def demand(rules: Rules, pile: Cards) -> str:
    """What the pile asks for: `anything`, `a 9 or higher`, `a 7 or lower`, `another 3`."""
    top = rank_to_beat(rules, pile)
    if top is None or len(rules.may_follow(top)) == len(rules.ranks):
        return "anything"
    effect = rules.power(top).pile
    if effect is PileEffect.BASTARD:
        return f"another {top.word}"
    if effect is PileEffect.LOWER:
        return f"{some(top)} or lower"
    if top is Rank.ACE:
        return listed([some(rank) for rank in (top, *sorted(rules.may_follow(top) - {top}))])
    return f"{some(top)} or higher"
