"""The house rules that a night offers, and how they come to stand and fall."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType

from shithead.engine import PRESETS, Dice, PileEffect, Plays, Power, Rank, Rules, TurnEffect

MOST_STANDING = 4
OFFERS = 3
_OFFERS_FOR_HELD_RANKS = 2
"""With only one offer for a card that the picker holds, there would be nothing to weigh up."""

# A night's code must give the same offers in every release, so this list never changes.
# Each rule only says how one rank plays, which is why picking one cannot alter the deal.
NIGHT_RULES: Mapping[str, Power] = MappingProxyType(
    {
        "two_again": Power(Rank.TWO, Plays.ON_ANYTHING, PileEffect.RESET, TurnEffect.AGAIN),
        "two_not_last": Power(Rank.TWO, Plays.ON_ANYTHING, PileEffect.RESET),
        "three_invisible": Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.TRANSPARENT),
        "three_bastard": Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.BASTARD),
        "four_wild": Power(Rank.FOUR, Plays.ON_ANYTHING),
        "four_again": Power(Rank.FOUR, turn=TurnEffect.AGAIN),
        "five_lower": Power(Rank.FIVE, pile=PileEffect.LOWER),
        "five_burns": Power(Rank.FIVE, pile=PileEffect.BURN),
        "six_skips": Power(Rank.SIX, turn=TurnEffect.SKIP),
        "seven_lower": Power(Rank.SEVEN, pile=PileEffect.LOWER),
        "seven_calls": Power(Rank.SEVEN, pile=PileEffect.CALL),
        "eight_skips": Power(Rank.EIGHT, turn=TurnEffect.SKIP),
        "eight_invisible": Power(Rank.EIGHT, Plays.ON_ANYTHING, PileEffect.TRANSPARENT),
        "nine_lower": Power(Rank.NINE, pile=PileEffect.LOWER),
        "nine_burns": Power(Rank.NINE, pile=PileEffect.BURN),
        "ten_in_order": Power(Rank.TEN, pile=PileEffect.BURN),
        "jack_reverses": Power(Rank.JACK, turn=TurnEffect.REVERSE),
        "queen_calls": Power(Rank.QUEEN, pile=PileEffect.CALL),
        "king_resets": Power(Rank.KING, pile=PileEffect.RESET),
        "ace_aims": Power(Rank.ACE, turn=TurnEffect.AIM),
    }
)

_NO_FINISH = ("two_again", "two_not_last")
"""Nobody may go out on the rank of one of these rules, which catches out a player with no plan."""
_IDLE_HEADS_UP = (TurnEffect.REVERSE, TurnEffect.AIM)
"""Between two players these effects do nothing, so they are not offered for the last table."""


def standing_after(standing: Iterable[str], rule: str) -> tuple[str, ...]:
    """The standing rules, oldest first, once `rule` has taken its rank or pushed the oldest out."""
    rank = NIGHT_RULES[rule].rank
    kept = [each for each in standing if NIGHT_RULES[each].rank is not rank]
    return (*kept, rule)[-MOST_STANDING:]


@lru_cache(maxsize=32)
def rules_with(standing: tuple[str, ...]) -> Rules:
    """Classic, with the standing rules in place of whatever it has for their ranks."""
    classic = PRESETS["classic"]
    powers = [*classic.powers, *(NIGHT_RULES[each] for each in standing)]
    by_rank = {power.rank: power for power in powers}
    barred = frozenset(NIGHT_RULES[each].rank for each in standing if each in _NO_FINISH)
    return replace(
        classic, name=Rules.name, powers=tuple(by_rank.values()), forbidden_finish=barred
    )


def draw_offers(
    dice: Dice, standing: Collection[str], held: Collection[Rank], *, heads_up: bool
) -> tuple[str, ...]:
    """Draw three new rules for three ranks, rising. Two are for `held` ranks, if they can be."""
    fresh = [
        name
        for name in dice.shuffled(NIGHT_RULES)
        if name not in standing and not (heads_up and NIGHT_RULES[name].turn in _IDLE_HEADS_UP)
    ]
    by_rank: dict[Rank, str] = {}
    for name in fresh:
        by_rank.setdefault(NIGHT_RULES[name].rank, name)
    for_held = [rank for rank in by_rank if rank in held][:_OFFERS_FOR_HELD_RANKS]
    others = [rank for rank in by_rank if rank not in for_held]
    return tuple(by_rank[rank] for rank in sorted((for_held + others)[:OFFERS]))
