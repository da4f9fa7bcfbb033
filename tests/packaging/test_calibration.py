"""The fit that turns the bots' results into ratings."""

import pytest
from calibration.fitting import from_results
from calibration.games import BOTS, Game, Played


def test_losing_one_duel_in_three_to_normal_is_two_hundred_points_above_it():
    rounds = [
        Played(Game((bot, "normal"), "classic", 0, judged=False), loser, [])
        for bot in BOTS
        for loser in {"hard": (0, 1, 1), "easy": (0, 0, 0, 0, 1)}.get(bot, (0, 1))
    ]
    found = from_results(rounds)
    ratings = [found[bot].rating for bot in ("easy", "normal", "kai", "hard")]
    assert ratings == pytest.approx([600, 1000, 1000, 1200])
