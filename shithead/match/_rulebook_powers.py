"""What a special rank does, in one sentence."""

from shithead._wording import say
from shithead.engine import PileEffect, Plays, Power, Rank, Rules, TurnEffect
from shithead.engine._words import listed, rank_name, sentence, some


def power_in_words(rules: Rules, rank: Rank) -> str | None:
    """`A 10 goes on anything and burns the pile.` None for an ordinary rank."""
    power = rules.power(rank)
    if not power.special:
        return None
    effects = [e.value for e in (power.pile, felt_turn_effect(power)) if e.value != "nothing"]
    deeds = [say(f"power.{name}", a_card=some(rank), rank=rank_name(rank)) for name in effects]
    return sentence(f"{some(rank)} {listed([_goes_on(rules, power), *deeds], 'and')}")


def felt_turn_effect(power: Power) -> TurnEffect:
    """A burn overrides skip and again, so a rank that burns is not said to do either."""
    overridden = power.pile is PileEffect.BURN and power.turn is not TurnEffect.REVERSE
    return TurnEffect.NOTHING if overridden else power.turn


def _goes_on(rules: Rules, power: Power) -> str:
    if power.plays is Plays.IN_ORDER:
        return say("power.in_order")
    refusing = [
        some(top)
        for top in rules.ranks
        if power.rank in rules.ranks and power.rank not in rules.may_follow(top)
    ]
    return say("power.on_anything_but" if refusing else "power.on_anything", ranks=listed(refusing))
