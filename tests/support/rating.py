"""A player with a rating, and the screens that show it."""

from datetime import timedelta
from random import Random

from shithead.match import EARLIEST, JudgedRound, Rating
from shithead.match._rating import scale
from shithead.ui.screens.menus import pages
from shithead.ui.screens.rating.new_rank import NewRankScreen


def judged(number, rating, usual_rounds=1.0, ideas=None):
    """A round that was played as well as that rating stands for. `ideas` share out its cost."""
    at_stake = usual_rounds * scale().usual_stake
    cost = max(0.0, scale().share_for(rating)) * at_stake / scale().evened_out(1, 3, "")
    return JudgedRound(
        round=f"{number:016x}",
        when=EARLIEST + timedelta(days=number),
        number=1,
        actions=50,
        players=3,
        cost=cost,
        at_stake=at_stake,
        by_idea={idea: share * cost for idea, share in (ideas or {"stop": 1}).items()},
    )


def with_a_rating(game, ratings):
    for number, rating in enumerate(ratings):
        late = number / len(ratings)
        ideas = {"stop": 0.6 - 0.55 * late, "draw_out": 0.25, "split": 0.4 * late**2}
        game.app.library.keep_judged(judged(number, rating, ideas=ideas))
    game.app.rater._history = None  # Home may have asked for it already.


def open_rating(game):
    game.go(pages.rating)
    game.wait_until(lambda: not game.app.rater.busy)


def _climbing(game):
    dice = Random(3)
    with_a_rating(game, [dice.gauss(880 + 11 * number, 150) for number in range(36)])
    game.app.settings.rank_seen = "master"
    open_rating(game)


def _new_rank(game):
    game.app.navigator.open(NewRankScreen(game.app.services, Rating(1312, 40), first=False))
    game.wait(3)


RATING = {"rating_at_first": open_rating, "rating": _climbing, "new_rank": _new_rank}
