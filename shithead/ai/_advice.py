"""A hint before a move, and a verdict after it. Both read the one analysis, and so agree."""

from typing import NamedTuple

from shithead.engine.for_bots import Action, Phase, View

from ._analysis import NEGLIGIBLE, Analysis, analysis_of, normals_move
from ._reasons import Comparison, compare

NOTABLE = 0.05
"""A smaller difference between two moves is not remarked on."""


class Advice(NamedTuple):
    analysis: Analysis
    comparison: Comparison
    """Of the best move with the one that a player would most likely make instead."""


class Verdict(NamedTuple):
    chance: float
    """Of being the shithead, with the best move."""
    cost: float
    mattered: bool
    """Whether there was a move that would have cost anything."""
    saved: float
    """How much better than the obvious move it was, if it was right."""
    comparison: Comparison | None
    """Where the cost or the saving is notable."""


def advise(view: View) -> Advice:
    analysis = analysis_of(view)
    return Advice(analysis, against_the_rest(view, analysis.best))


def against_the_rest(view: View, action: Action | None) -> Comparison:
    analysis = analysis_of(view)
    own, obvious = analysis.listed(view, action), analysis.listed(view, _obvious(view))
    others = [each for each in analysis.chances if each != own] or [action]
    obvious = None if obvious == own and not view.to_move else obvious
    other = obvious if obvious != own else min(others, key=analysis.chances.__getitem__)
    return compare(view, action, other)


def judge(view: View, played: Action) -> Verdict:
    """`played` is any legal action but conceding."""
    analysis, obvious = analysis_of(view), _obvious(view)
    cost, comparison = analysis.cost(view, played), None
    saved = analysis.cost(view, obvious) - cost if cost <= NEGLIGIBLE else 0.0
    if round(cost, 2) >= NOTABLE:
        comparison = compare(view, analysis.best, played)
    elif saved >= NOTABLE:
        comparison = compare(view, played, obvious)
    return Verdict(analysis.chance, cost, analysis.matters, saved, comparison)


def _obvious(view: View) -> Action | None:
    """Normal's move, leaving aside the whims that it has when a round goes in circles."""
    if view.phase is Phase.SETUP:
        return analysis_of(view).best
    return normals_move(view._replace(idle=0, repeats=1))
