"""What a special rank does, in one sentence."""

from shithead.engine import PileEffect, Plays, Power, Rank, Rules, TurnEffect
from shithead.engine._words import listed, some

_TO_THE_PILE = {
    PileEffect.RESET: "lets anything follow it",
    PileEffect.BURN: "burns the pile",
    PileEffect.LOWER: "must be followed by {a_card} or lower",
    PileEffect.TRANSPARENT: "is transparent (the card under it still counts)",
    PileEffect.BASTARD: "can only be followed by another {rank}",
}
_TO_THE_TURN = {
    TurnEffect.REVERSE: "reverses the direction of play",
    TurnEffect.SKIP: "skips the next player",
    TurnEffect.AGAIN: "gives you another turn",
}


def power_in_words(rules: Rules, rank: Rank) -> str | None:
    """`A 10 goes on anything and burns the pile.` None for an ordinary rank."""
    power = rules.power(rank)
    if not power.special:
        return None
    deeds = [_goes_on(rules, power)]
    if power.pile in _TO_THE_PILE:
        deeds.append(_TO_THE_PILE[power.pile].format(a_card=some(rank), rank=rank.word))
    if (turn := felt_turn_effect(power)) in _TO_THE_TURN:
        deeds.append(_TO_THE_TURN[turn])
    return f"A{some(rank)[1:]} {listed(deeds, 'and')}."


def felt_turn_effect(power: Power) -> TurnEffect:
    """A burn overrides skip and again, so a rank that burns is not said to do either."""
    overridden = power.pile is PileEffect.BURN and power.turn is not TurnEffect.REVERSE
    return TurnEffect.NOTHING if overridden else power.turn


def _goes_on(rules: Rules, power: Power) -> str:
    if power.plays is Plays.IN_ORDER:
        return "is played in order"
    refusing = [
        some(top)
        for top in rules.ranks
        if power.rank in rules.ranks and power.rank not in rules.may_follow(top)
    ]
    return f"goes on anything but {listed(refusing)}" if refusing else "goes on anything"
