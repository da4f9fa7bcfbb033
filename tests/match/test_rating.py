"""The rating's arithmetic, and what goes into it."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from shithead.ai import LEVELS, OPPONENTS, analysis_of, choose, judge, regulars
from shithead.engine import Concede
from shithead.match import (
    CONCEDING,
    RANKS,
    FirstTry,
    Match,
    Player,
    Rating,
    RatingHistory,
    bots_rating,
    chance_against,
    fitting_company,
    strength_in_brief,
    strength_in_words,
)
from shithead.match._rating import scale
from shithead.text import rank_name, regulars_name
from tests.support.game import match_where
from tests.support.rating import judged
from tests.support.tables import CLASSIC, giving


def history(*ratings):
    return RatingHistory(judged(number, rating) for number, rating in enumerate(ratings))


def test_every_bot_has_a_rating_and_the_levels_rise():
    assert set(scale().bots) == {*LEVELS, *regulars()}
    ratings = list(map(bots_rating, OPPONENTS))
    assert ratings == sorted(set(ratings))
    assert bots_rating("from a later release") == bots_rating("normal") == 1000


@pytest.mark.parametrize("name", regulars())
def test_a_regular_has_the_rank_that_a_player_with_their_rating_would(name):
    rating = bots_rating(name)
    rank = rank_name(Rating(rating, rounds=10).rank)
    assert strength_in_words(name) == f"{rank} · {rating}"
    assert strength_in_brief(name) == str(rating)
    manual = (Path(__file__).parents[2] / "docs/opponents.md").read_text("utf-8")
    assert f"| {regulars_name(name)} | {rank} | {rating} |" in manual


def test_a_level_goes_by_its_own_name():
    assert (strength_in_words("normal"), strength_in_brief("normal")) == ("Normal · 1000", "Normal")


def test_two_hundred_points_mean_two_escapes_in_three():
    assert chance_against(1200, 1000) == pytest.approx(2 / 3)


def test_a_cost_counts_for_less_under_a_preset_where_everybody_loses_more():
    on = replace(scale(), by_preset={"pub": 2.0})

    def rating(preset):
        rounds = (replace(judged(number, 1000), preset=preset) for number in range(10))
        return RatingHistory(rounds, on).rating.value

    assert rating("") == rating("classic") == 1000
    assert rating("pub") == round(on.rating_for(on.share_for(1000) / 2))


def test_a_judged_round_names_its_preset():
    def preset_of(rules):
        match = Match.new([Player("Sam"), Player("", "normal")], rules, seed=1)
        return FirstTry.of(match, 0, 0).summed_up([]).preset

    assert (preset_of(CLASSIC), preset_of(giving(CLASSIC, hand_size=4))) == ("classic", "")


def test_every_rank_can_be_reached():
    assert scale().rating_for(0) > RANKS["master"] > RANKS["apprentice"] > scale().rating_for(1)
    assert [Rating(RANKS["master"] + by, 10).rank for by in (-1, 0)] == ["card_shark", "master"]
    assert [Rating(RANKS["master"] + by, 10).next_rank for by in (-1, 0)] == ["master", None]


def test_steady_play_gets_its_own_rating_once_that_is_no_longer_provisional():
    ratings = history(*[1300] * 10).ratings
    assert ratings[0].value < ratings[2].value < ratings[-1].value == 1300
    assert [each.provisional for each in ratings] == [True] * 9 + [False]


def test_ten_rounds_take_it_half_way_to_a_new_standard():
    assert history(*[1100] * 200, *[1200] * 10).rating.value == pytest.approx(1150, abs=10)


def test_rounds_with_little_at_stake_cannot_pad_it():
    real = [judged(number, 1000) for number in range(20)]
    trivial = [judged(number, 2000, usual_rounds=0.005) for number in range(20, 50)]
    assert 1000 < RatingHistory(real + trivial).rating.value < 1015
    assert RatingHistory(trivial).rating.value < 1000


def test_it_goes_by_date_and_leaves_out_a_round_with_no_choice():
    rounds = [judged(2, 1400), judged(1, 900), judged(3, 900, usual_rounds=0)]
    found = RatingHistory(rounds)
    first, second, third = (found.step_for(judged(n, 0).round) for n in (1, 2, 3))
    assert (first.change, third, found.rating.rounds) == (None, None, 2)
    assert second.change == second.after.value - first.after.value > 0


def test_weaknesses_say_what_each_idea_costs_and_which_way_it_is_going():
    early, late = {"stop": 0.6, "keep": 0.1, "shed": 0.3}, {"stop": 0.2, "keep": 0.5, "shed": 0.3}
    rounds = [judged(n, 1100, ideas=early if n < 10 else late) for n in range(20)]
    found = RatingHistory(rounds).weaknesses()
    assert [(each.idea, each.trend) for each in found] == [("keep", -1), ("stop", 1), ("shed", 0)]
    only = history(*[1100] * 8).weaknesses()
    assert only == [("stop", round(scale().rating_for(0)) - 1100, None)]


def summed_up(match):
    first_try = FirstTry.of(match, 0, 0)
    return first_try.summed_up(judge(*move) for move in first_try.moves())


def test_an_undone_blunder_still_costs_and_later_moves_do_not():
    match = match_where(CLASSIC, 2, lambda view: view.pile and len(view.legal_actions()) > 1)
    view = match.round.view(0)
    analysis = analysis_of(view)
    worst = max(analysis.chances, key=analysis.chances.get)
    before = summed_up(match)
    match.act(worst)
    match.undo()
    match.act(Concede(0))
    assert summed_up(match).cost - before.cost == pytest.approx(
        analysis.cost(view, worst), abs=2e-4
    )
    assert analysis.cost(view, worst) > 0.001


@pytest.mark.parametrize("own_turn", [True, False])
def test_conceding_costs_the_chance_that_it_gives_up(own_turn):
    match = match_where(CLASSIC, 2, lambda view: view.pile)
    chance = 1 - analysis_of(match.round.view(0)).chance
    while not own_turn and match.round.view(0).to_move:
        match.act(choose("normal", match.round.view(0), 0))
    match.act(Concede(0))
    given_up = summed_up(match).by_idea[CONCEDING]
    assert given_up == pytest.approx(chance, abs=1e-4 if own_turn else 0.15)


@pytest.mark.parametrize("own", range(700, 1701, 50))
def test_company_is_near_the_rating_and_changes_from_game_to_game(own):
    gaps = {name: abs(bots_rating(name) - own) for name in regulars()}
    furthest, last = max(150, sorted(gaps.values())[2]), []
    for _ in range(20):
        company = fitting_company(Rating(own, 10), 2, [], last)
        assert len(set(company)) == 2 and set(company) != set(last)
        assert max(gaps[name] for name in company) <= furthest
        last = company


def test_where_many_are_near_nobody_stays_from_last_time_or_sits_twice():
    last = []
    for _ in range(20):
        company = fitting_company(Rating(bots_rating("moira"), 10), 2, ["moira"], last)
        assert len(set(company) - {"moira", *last}) == 2
        last = company


def test_the_same_loss_rates_higher_at_a_table_of_two_than_at_a_large_one():
    def rating_at(players):
        return RatingHistory(replace(judged(n, 1000), players=players) for n in range(10)).rating

    assert rating_at(2) > rating_at(3) > rating_at(4) == rating_at(8)
