"""The house rules that a night offers, and how they come to stand and fall."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from shithead.engine import PRESETS, Dice, PileEffect, Plays, Power, Rank, Rules, TurnEffect

MOST_STANDING = 4
OFFERS = 3
_OFFERS_FOR_HELD_RANKS = 2
"""With only one offer for a card that the picker holds, there would be nothing to weigh up."""

_CLASSIC = PRESETS["classic"]
_CLASSIC_TWO = _CLASSIC.power(Rank.TWO)


class NightRule(NamedTuple):
    """How one rank plays. A rule says nothing else, so picking one cannot alter the deal."""

    power: Power
    may_finish: bool = True

    @property
    def rank(self) -> Rank:
        return self.power.rank


# A night's code must give the same offers in every release, so this list never changes.
NIGHT_RULES: Mapping[str, NightRule] = MappingProxyType(
    {
        "two_again": NightRule(replace(_CLASSIC_TWO, turn=TurnEffect.AGAIN), may_finish=False),
        "two_not_last": NightRule(_CLASSIC_TWO, may_finish=False),
        "three_invisible": NightRule(Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.TRANSPARENT)),
        "three_bastard": NightRule(Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.BASTARD)),
        "four_wild": NightRule(Power(Rank.FOUR, Plays.ON_ANYTHING)),
        "five_lower": NightRule(Power(Rank.FIVE, pile=PileEffect.LOWER)),
        "five_burns": NightRule(Power(Rank.FIVE, pile=PileEffect.BURN)),
        "six_lower": NightRule(Power(Rank.SIX, pile=PileEffect.LOWER)),
        "six_again": NightRule(Power(Rank.SIX, turn=TurnEffect.AGAIN)),
        "seven_lower": NightRule(Power(Rank.SEVEN, pile=PileEffect.LOWER)),
        "seven_calls": NightRule(Power(Rank.SEVEN, pile=PileEffect.CALL)),
        "eight_skips": NightRule(Power(Rank.EIGHT, turn=TurnEffect.SKIP)),
        "eight_invisible": NightRule(Power(Rank.EIGHT, Plays.ON_ANYTHING, PileEffect.TRANSPARENT)),
        "nine_lower": NightRule(Power(Rank.NINE, pile=PileEffect.LOWER)),
        "nine_burns": NightRule(Power(Rank.NINE, pile=PileEffect.BURN)),
        "ten_in_order": NightRule(Power(Rank.TEN, pile=PileEffect.BURN)),
        "jack_reverses": NightRule(Power(Rank.JACK, turn=TurnEffect.REVERSE)),
        "queen_calls": NightRule(Power(Rank.QUEEN, pile=PileEffect.CALL)),
        "king_resets": NightRule(Power(Rank.KING, pile=PileEffect.RESET)),
        "ace_aims": NightRule(Power(Rank.ACE, turn=TurnEffect.AIM)),
    }
)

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
    rules = [NIGHT_RULES[each] for each in standing]
    by_rank = {power.rank: power for power in (*_CLASSIC.powers, *(rule.power for rule in rules))}
    barred = frozenset(rule.rank for rule in rules if not rule.may_finish)
    return replace(
        _CLASSIC, name=Rules.name, powers=tuple(by_rank.values()), forbidden_finish=barred
    )


def draw_offers(
    dice: Dice, standing: Collection[str], held: Collection[Rank], *, heads_up: bool
) -> tuple[str, ...]:
    """Draw three new rules for three ranks, rising. Two are for `held` ranks, if they can be."""
    by_rank: dict[Rank, str] = {}
    for name in dice.shuffled(NIGHT_RULES):
        power = NIGHT_RULES[name].power
        if name not in standing and not (heads_up and power.turn in _IDLE_HEADS_UP):
            by_rank.setdefault(power.rank, name)
    for_held = [rank for rank in by_rank if rank in held][:_OFFERS_FOR_HELD_RANKS]
    others = [rank for rank in by_rank if rank not in for_held]
    return tuple(by_rank[rank] for rank in sorted((for_held + others)[:OFFERS]))
