"""Turns the analysis's chance into one that is true for an ordinary player at this table.

The analysis supposes that everybody plays like Master. Only what is shown is adjusted: hints, costs
and stored figures stay as the analysis gave them.
"""

from collections.abc import Sequence
from math import asinh, exp, log
from statistics import fmean
from typing import NamedTuple

from shithead.engine import View

from ._rating import TWO_TO_ONE, bots_rating

_A_PERSON = "normal"


class Adjustment(NamedTuple):
    """These work on the log of the odds. `tests/benchmarks/chances.py` fits them."""

    big_lead: float
    """A lead, or a deficit, counts for less and less beyond this, since one blunder undoes it."""
    against_equals: float
    """What is added to the danger among rivals who are as strong as the player."""
    strength: float
    """What is added for each TWO_TO_ONE points by which the rivals are rated higher."""


FITTED = Adjustment(big_lead=1.25, against_equals=0.25, strength=0.5)


def chance_at_table(
    chance: float, view: View, bots: Sequence[str | None], adjustment: Adjustment = FITTED
) -> float:
    """The view's chance of being the shithead, for showing. What is certain stays certain.

    `bots` has each seat's level or regular, or None for a person.
    """
    rivals = [seat for seat in range(len(bots)) if seat != view.seat and seat not in view.out]
    if not 0 < chance < 1 or not rivals:
        return chance
    held = min(view.own.card_count, max(view.seats[seat].card_count for seat in rivals))
    if view.stock + held <= 1:
        return chance  # A last card leaves no room for skill.
    gaps = [bots_rating(bots[seat] or _A_PERSON) - bots_rating(_A_PERSON) for seat in rivals]
    # Somebody else has to lose, so the weakest rivals count for the most.
    danger = -log(fmean(exp(-adjustment.strength * gap / TWO_TO_ONE) for gap in gaps))
    even = -log(len(rivals))
    behind_by, big = log(chance / (1 - chance)) - even, adjustment.big_lead
    log_odds = even + big * asinh(behind_by / big) + adjustment.against_equals + danger
    return 1 / (1 + exp(-log_odds))
