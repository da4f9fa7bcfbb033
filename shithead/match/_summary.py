"""A reviewed round in a sentence or two: how the luck fell, and the habit that cost most."""

from statistics import fmean

from shithead.ai import NEAR_ENOUGH, Idea, is_strange
from shithead.text import say

from ._review import Review, chance_conceded
from ._round import Round

_NOTABLE_LUCK = 0.15


def idea_name(idea: Idea) -> str:
    return say(f"idea.name.{idea.value}")


def sum_up(played: Round, seat: int, review: Review) -> str:
    """Luck is left out until the round is over, since it tells of hidden cards."""
    said = [_luck(played, seat, review)] if played.over else []
    said.append(_costs(played, review))
    if is_strange(played.deal.rules):
        said.append(say("why.less_sure"))
    return " ".join(said)


def _luck(played: Round, seat: int, review: Review) -> str:
    """Luck is set against the table's, since cards that are bad for everybody harm nobody."""
    totals = [sum(luck) for luck in review.luck]
    luck = totals[seat] - fmean(totals)
    kind = "lucky" if luck >= _NOTABLE_LUCK else "unlucky" if luck <= -_NOTABLE_LUCK else "even"
    outcome = "lost" if played.state.shithead == seat else "escaped"
    return say(f"summary.{outcome}_{kind}")


def costliest_habit(review: Review) -> Idea | None:
    """The idea to work on, if missing it cost enough to speak of."""
    costs = review.cost_by_idea()
    return next((idea for idea, cost in costs.items() if cost >= NEAR_ENOUGH), None)


def _costs(played: Round, review: Review) -> str:
    """A concession is told apart, since it is neither a habit nor a small slip."""
    if not (given_up := chance_conceded(played, review)):
        return _habit(review)
    conceding = say("rating.why.conceded", share=given_up)
    before = review._replace(moves=review.moves[:-1])
    return f"{_habit(before)} {conceding}" if costliest_habit(before) else conceding


def _habit(review: Review) -> str:
    lost = round(100 * review.lost)
    if review.lost < NEAR_ENOUGH:
        return say("summary.clean")
    if (idea := costliest_habit(review)) is None:
        return _explained(say("summary.slips", count=lost))
    cost = review.cost_by_idea()[idea]
    moves = sum(move.idea is idea and move.cost > 0 for move in review.moves)
    code = "summary.habit" if round(100 * cost) < lost else "summary.only_habit"
    habit = say(code, idea=idea_name(idea), count=moves, cost=round(100 * cost), lost=lost)
    return _explained(habit)


def _explained(about_points: str) -> str:
    return f"{about_points} {say('summary.point')}"
