"""Turns the analysis's chance into one that is true for an ordinary player at this table.

The analysis supposes that everybody plays like Master. Only what is shown is adjusted: hints, costs
and stored figures stay as the analysis gave them.
"""

from collections.abc import Mapping, Sequence
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from shithead.engine.for_bots import View

from ._levels import strength_of

_A_PERSON = "normal"


class Adjustment(NamedTuple):
    """These work on the log of the odds. `tests/benchmarks/chances.py` fits them."""

    trust: float
    """How much of a lead, or of a bad position, is still there at the end of the round."""
    long_round: float
    """With this many cards still to get through, the rivals' strength counts in full."""
    strengths: Mapping[str, float]
    """How much each level of rival adds to the danger of a player of Normal's strength."""


FITTED = Adjustment(
    trust=0.75,
    long_round=2,
    strengths={"easy": -0.45, "normal": -0.15, "hard": 0.4, "expert": 1.1, "master": 1.55},
)


def chance_at_table(
    chance: float, view: View, bots: Sequence[str | None], adjustment: Adjustment = FITTED
) -> float:
    """The view's chance of being the shithead, for showing. What is certain stays certain.

    `bots` has each seat's level or regular, or None for a person.
    """
    rivals = [seat for seat in range(len(bots)) if seat != view.seat and seat not in view.out]
    if not 0 < chance < 1 or not rivals:
        return chance
    strengths = adjustment.strengths
    levels = [strength_of(bots[seat] or _A_PERSON) for seat in rivals]
    # Somebody else has to lose, so the weakest rivals count for the most.
    strength = -log(fmean(exp(-strengths.get(level, strengths[_A_PERSON])) for level in levels))
    held = min(view.own.card_count, max(view.seats[seat].card_count for seat in rivals))
    still_to_play = min(1.0, (view.stock + held) / adjustment.long_round)
    even = -log(len(rivals))
    lead = log(chance / (1 - chance)) - even
    return 1 / (1 + exp(-(even + adjustment.trust * lead + still_to_play * strength)))
