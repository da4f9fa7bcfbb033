"""Easy plays like someone who learnt the rules today: sensibly, and with no plan."""

from shithead.engine.for_bots import Action, Dice, Phase, View

from ._declaring import declare
from ._habits import best_cards_up, going_in_circles, or_chance, sound_plays, way_out, when_stuck
from ._lowest import spending_order

_OVERLOOKS = 0.2
"""How often it misses its lowest card and lays the next one up."""


def easy(view: View, dice: Dice) -> Action:
    if view.phase is Phase.SETUP:
        return best_cards_up(view, margin=3)
    if view.declaring is not None:
        return declare(view)
    if not (plays := sound_plays(view)):
        return when_stuck(view, dice)
    if going_in_circles(view):
        return way_out(view, plays, dice)
    # Plays come smallest first, so each rank keeps its whole set, even a pair of 2s.
    sets = {play.cards[0].rank: play for play in plays}
    lowest, *higher = sorted(sets, key=spending_order(view.rules).__getitem__)
    # Throwing away a wild card for nothing would look like a fault, not like a beginner.
    if higher and not view.rules.power(higher[0]).wild and dice.chance(_OVERLOOKS):
        return sets[higher[0]]
    return or_chance(view, sets[lowest], risk=0.0)
