from dataclasses import replace
from statistics import fmean, stdev

import pytest

from shithead.ai import Verdict, analysis_of, choose
from shithead.engine import (
    Add,
    Aim,
    Blind,
    Call,
    Concede,
    Name,
    PileEffect,
    Power,
    Rank,
    Snap,
    Snapping,
    Swap,
    TurnEffect,
    parse_action,
)
from shithead.engine._random import Dice
from shithead.match import Round
from shithead.match._luck import luck_of
from shithead.match._review import Grade, grade_of, review, review_of
from tests.ai.playing import (
    NAMING,
    any_action,
    interjection,
    preset_round,
    turns,
    with_unseen_shuffled,
)
from tests.support.tables import CLASSIC, LUNCH_BREAK, dealt, giving


def careless_round(rules, players, seed, limit=None):
    """Seat 0 often plays anything legal."""
    played, dice = preset_round(rules, players, seed), Dice(seed)
    for view in turns(played, limit):
        played.act(choose("normal", view, 0) if view.seat else any_action(view, dice))
    return played


@pytest.mark.parametrize(
    ("cost", "grade"),
    [(0.044, None), (0.05, Grade.INACCURACY), (0.10, Grade.MISTAKE), (0.15, Grade.BLUNDER)],
)
def test_five_ten_and_fifteen_points_are_the_grades(cost, grade):
    assert grade_of(cost) is grade


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr("shithead.ai._analysis._COACHS_EFFORT", 0)
    monkeypatch.setattr("shithead.ai._outlook._WORLDS", 2)
    analysis_of.cache_clear()
    yield
    analysis_of.cache_clear()


def test_a_review_follows_the_seat_through_the_round_and_ranks_its_mistakes(hasty):
    played, shares = careless_round(CLASSIC, 2, seed=7), []
    result = review(played, 0, report=shares.append)
    own = [n for n, a in enumerate(played.actions) if a.seat == 0 and not isinstance(a, Swap)]
    assert [cursor for cursor, _ in result.chances] == [*own, played.cursor]
    assert result.chances[-1][1] == (played.state.shithead == 0)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    costs = [decision.gap for decision in result.mistakes]
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)
    assert result.lost > sum(costs)
    assert [move.cursor for move in result.moves] == own
    assert any(0 < move.cost < 0.04 and move.idea for move in result.moves)
    assert result.lost >= sum(result.cost_by_idea().values()) > result.lost / 2
    for cursor, better, worse, cost, grade, _ in result.mistakes:
        assert worse == played.actions[cursor] != better
        assert played.view(0, cursor).why_not(better) is None
        assert grade is grade_of(cost)


def test_following_the_coach_is_wholly_accurate_and_careless_play_is_not(hasty):
    followed = preset_round(CLASSIC, 2, seed=7)
    for view in turns(followed):
        followed.act(choose("normal", view, 0) if view.seat else analysis_of(view).best)
    result = review(followed, 0)
    assert (result.accuracy, result.lost, result.mistakes) == (1, 0, ())
    assert review(careless_round(CLASSIC, 2, seed=7), 0).accuracy < 0.5


@pytest.mark.parametrize("mattered", [True, False])
def test_a_good_move_is_always_one_of_the_key_moves_found(mattered):
    played = careless_round(CLASSIC, 2, seed=7, limit=5)
    verdict = Verdict(0.5, 0.0, mattered, 0.1, 0.2, played.actions[0], None, None)
    result = review_of(played, 0, {0: verdict}, ())
    assert len(result.praised) == result.found.found == mattered


def test_the_chance_is_nil_from_the_moment_a_player_is_out(hasty):
    played = careless_round(CLASSIC, 3, seed=1)
    seat = played.state.out[0]
    went_out = max(n for n, action in enumerate(played.actions) if action.seat == seat) + 1
    assert review(played, seat).chances[-2:] == ((went_out, 0), (played.cursor, 0))


def test_shuffling_unseen_cards_never_changes_a_review():
    played = careless_round(LUNCH_BREAK, 2, seed=3, limit=30)
    result = review(played, 0)
    analysis_of.cache_clear()
    assert review(with_unseen_shuffled(played, 0, Dice(1)), 0) == result
    assert (len(result.chances) > 5, result.luck) == (True, ())


def test_a_round_conceded_in_set_up_has_only_that_move_and_the_luck_of_the_deal():
    played = Round(dealt(CLASSIC, "2 2 T / T A A", "3 3 4 / 4 5 6").deal)
    played.act(Concede(0))
    result = review(played, 0)
    (lucky, unlucky), ((_, given_up), end) = result.luck, result.chances
    assert (end, result.mistakes, result.found) == ((1, 1.0), (), (0, 1))
    assert result.lost == pytest.approx(1 - given_up)
    assert lucky.deal > 0.1 > -0.1 > unlucky.deal
    assert lucky[1:] == unlucky[1:] == (0, 0)


def test_drawing_a_ten_is_luckier_than_drawing_a_three():
    def luck(stock):
        deal = dealt(CLASSIC, "4 6 7 / 9 9 Q", "5 6 7 / 8 J Q", stock=stock).deal
        played = Round(deal)
        played.extend(map(parse_action, ("0 ready", "1 ready")))
        played.act(played.view(0).legal_actions()[0])
        return luck_of(deal, played.actions)[0].draws

    assert luck("T") > 0 > luck("3")


def test_a_last_blind_card_that_goes_out_was_lucky_and_luck_averages_zero():
    parts, last_cards = [], []
    for seed in range(25):
        played = preset_round(CLASSIC, 2, seed)
        for view in turns(played):
            played.act(choose("normal", view, 0))
        parts += (luck := luck_of(played.deal, played.actions))
        if seed < 8 and isinstance(last := played.actions[-1], Blind):
            before = luck_of(played.deal, played.actions[:-1])
            last_cards.append(luck[last.seat].blind - before[last.seat].blind)
    assert min(last_cards) >= 0 < max(last_cards)
    for part in zip(*parts, strict=True):
        assert abs(fmean(part)) < 3 * stdev(part) / len(part) ** 0.5


def lively_round(seed):
    rules = giving(NAMING, Power(Rank.EIGHT, pile=PileEffect.CALL, turn=TurnEffect.AIM))
    rules = replace(rules, snap=Snapping.ANY_MATCH, add_drawn=True)
    played, dice = preset_round(rules, 3, seed), Dice(seed)
    for view in turns(played):
        played.act(interjection(played, "easy") or choose("easy", view, dice.bits()))
    return played


def test_declarations_adds_and_snaps_are_reviewed_until_the_seat_is_out(hasty):
    played = lively_round(seed=21)
    seat = played.state.out[0]
    own = {n: action for n, action in enumerate(played.actions) if action.seat == seat}
    went_out = max(n for n in own if seat not in played.state_at(n).out)
    assert went_out < max(own), "the seat should declare after going out"
    result = review(played, seat)
    assert result.chances[-2:] == ((went_out + 1, 0), (played.cursor, 0))
    judged = {type(own[cursor]) for cursor, _ in result.chances[:-2]}
    assert judged >= {Add, Snap, Name, Call, Aim}
    for cursor, better, *_ in result.mistakes:
        assert better is None or played.view(seat, cursor).why_not(better) is None


def test_laying_the_lowest_cards_finds_none_of_the_moves_that_matter(hasty):
    played = preset_round(CLASSIC, 2, seed=7)
    for view in turns(played):
        played.act(choose("lowest", view, 0))
    found, mattered = review(played, 0).found
    assert found == 0 < mattered


def test_conceding_is_a_move_that_mattered_and_was_missed(hasty):
    played = preset_round(CLASSIC, 2, seed=7)
    for view in turns(played, limit=14):
        played.act(analysis_of(view).best)
    found, mattered = review(played, 0).found
    played.act(Concede(0))
    result = review(played, 0)
    assert (result.found, result.mistakes) == ((found, mattered + 1), ())
