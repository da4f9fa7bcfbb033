"""Turns the analysis's chance into one that is true for an ordinary player at this table.

The analysis supposes that everybody plays like Master. Only what is shown is adjusted: hints, costs
and stored figures stay as the analysis gave them.
"""

from collections.abc import Sequence
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from shithead.engine import View

from ._rating import TWO_TO_ONE, bots_rating

_A_PERSON = "normal"


class Adjustment(NamedTuple):
    """These work on the log of the odds. `tests/benchmarks/chances.py` fits them."""

    trust_ahead: float
    """How much of a lead is still there at the end of the round."""
    trust_behind: float
    """How much of a bad position is still there at the end of the round."""
    against_equals: float
    """What is added to the danger among rivals who are as strong as the player."""
    strength: float
    """What is added for each TWO_TO_ONE points by which the rivals are rated higher."""


FITTED = Adjustment(trust_ahead=0.75, trust_behind=0.75, against_equals=-0.05, strength=0.55)


def chance_at_table(
    chance: float, view: View, bots: Sequence[str | None], adjustment: Adjustment = FITTED
) -> float:
    """The view's chance of being the shithead, for showing. What is certain stays certain.

    `bots` has each seat's level or regular, or None for a person.
    """
    rivals = [seat for seat in range(len(bots)) if seat != view.seat and seat not in view.out]
    if not 0 < chance < 1 or not rivals:
        return chance
    gaps = [bots_rating(bots[seat] or _A_PERSON) - bots_rating(_A_PERSON) for seat in rivals]
    # Somebody else has to lose, so the weakest rivals count for the most.
    danger = -log(fmean(exp(-adjustment.strength * gap / TWO_TO_ONE) for gap in gaps))
    held = min(view.own.card_count, max(view.seats[seat].card_count for seat in rivals))
    if view.stock + held <= 1:
        return chance  # A last card leaves no room for skill.
    even = -log(len(rivals))
    behind_by = log(chance / (1 - chance)) - even
    trust = adjustment.trust_behind if behind_by > 0 else adjustment.trust_ahead
    return 1 / (1 + exp(-(even + trust * behind_by + adjustment.against_equals + danger)))
