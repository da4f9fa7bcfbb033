"""A hint before a move, and a verdict after it. Both read the one analysis, and so agree."""

from typing import NamedTuple

from shithead.engine.for_bots import Action, Concede, Phase, PickUp, Play, View

from ._analysis import NEGLIGIBLE, Analysis, analysis_of, normals_move
from ._holdings import cards_of
from ._ideas import Idea
from ._lowest import spending_order
from ._reasons import Plan, idea_of, plan_for
from ._stakes import NOTABLE, stakes_of


class Advice(NamedTuple):
    analysis: Analysis
    plan: Plan
    """In a hint, it sets the best move against the one that a player would most likely make."""


class Verdict(NamedTuple):
    chance: float
    """The chance of being the shithead after the best move."""
    cost: float
    mattered: bool
    """A move matters if it avoided a trap that the lowest cards fall into, or is a mistake."""
    at_stake: float
    """What there was to lose in that position."""
    saved: float
    """How much a right move gained over the obvious move. It is 0 for a wrong move."""
    better: Action | None
    """The move played if it was right, and otherwise the best move."""
    worse: Action | None
    """The move played if it was wrong, and otherwise the likeliest other move."""
    idea: Idea | None
    """What makes `better` the better move. It is None where nothing was at stake."""


def compare(view: View, better: Action | None, worse: Action | None) -> Advice:
    """The analysis, with the case for one given move against another."""
    return Advice(analysis_of(view), plan_for(view, better, worse))


def advise(view: View) -> Advice:
    analysis = analysis_of(view)
    return Advice(analysis, against_the_rest(view, analysis.best))


def against_the_rest(view: View, action: Action | None) -> Plan:
    """The case for a move, against the one that a player would most likely make instead."""
    return plan_for(view, action, _rival_move(view, action))


def judge(view: View, played: Action) -> Verdict:
    cost, at_stake, mattered = stakes_of(view, played)
    if isinstance(played, Concede):
        return Verdict(1 - cost, cost, mattered, at_stake, 0.0, None, played, None)
    analysis = analysis_of(view)
    saved = analysis.cost(view, _obvious(view)) - cost if cost <= NEGLIGIBLE else 0.0
    right = cost == 0 or saved >= NOTABLE
    better, worse = (played, _rival_move(view, played)) if right else (analysis.best, played)
    idea = idea_of(view, better, worse) if cost or analysis.matters else None
    return Verdict(analysis.chance, cost, mattered, at_stake, saved, better, worse, idea)


def _rival_move(view: View, action: Action | None) -> Action | None:
    """The move that a player would most likely make in place of `action`.

    That is the obvious move, or else all the cards of the next cheapest rank. Hardly anybody thinks
    of picking up by choice, so that comes last.
    """
    analysis = analysis_of(view)
    own, obvious = analysis.listed(view, action), analysis.listed(view, _obvious(view))
    if obvious != own:
        return obvious
    if not view.to_move and own is not None:
        return None
    others = [each for each in analysis.chances if each != own]
    laid, order = {card.rank for card in cards_of(own)}, spending_order(view.rules)
    plays = [each for each in others if isinstance(each, Play) and each.cards[0].rank not in laid]
    if plays:
        return min(plays, key=lambda play: (order[play.cards[0].rank], -len(play.cards)))
    others = [each for each in others if not isinstance(each, PickUp)] or others
    return min(others, key=analysis.chances.__getitem__, default=action)


def _obvious(view: View) -> Action | None:
    """Normal's move, without the variations that Normal tries when a position repeats."""
    if view.phase is Phase.SETUP:
        return analysis_of(view).best
    return normals_move(view._replace(idle=0, repeats=1))
