from dataclasses import replace

import pytest

from shithead.ai import choose
from shithead.ai._judge import judge
from shithead.engine import (
    Add,
    Aim,
    Call,
    Concede,
    Name,
    Phase,
    PileEffect,
    Play,
    Power,
    Rank,
    Snap,
    Snapping,
    TurnEffect,
)
from shithead.engine._random import Dice
from shithead.match._review import Grade, grade_of, review
from tests.ai.playing import (
    CALLING,
    NAMING,
    any_action,
    interjection,
    preset_round,
    turns,
    view_of,
    with_unseen_shuffled,
)
from tests.support.tables import CLASSIC, LUNCH_BREAK, giving, playing, ranks


def verdict_on(table, code, seed=0):
    view = view_of(table, seen=False)
    card = next(card for card in view.in_reach if card.rank.code == code)
    return judge(view, Play(0, (card,)), Dice(seed), 30_000)


def careless_round(rules, players, seed, limit=None):
    """Seat 0 often plays anything legal."""
    played, dice = preset_round(rules, players, seed), Dice(seed)
    for view in turns(played, limit):
        played.act(choose("normal", view, 0) if view.seat else any_action(view, dice))
    return played


@pytest.mark.parametrize(
    ("cost", "grade"),
    [(0.049, None), (0.05, Grade.INACCURACY), (0.10, Grade.MISTAKE), (0.15, Grade.BLUNDER)],
)
def test_five_ten_and_fifteen_points_are_the_grades(cost, grade):
    assert grade_of(cost) is grade


def test_throwing_away_a_sure_win_costs_everything():
    verdict = verdict_on(playing(CLASSIC, "4 K", "/ 9", pile="3"), "4")
    assert (verdict.chance, ranks(verdict.best.cards), verdict.cost) == (0, "K", 1)


def test_bad_luck_is_not_a_mistake():
    # Of the four unseen cards only the Ace beats a King, and the rival happens to have it.
    table = playing(CLASSIC, "4 K / / 5 6 7", "A", pile="3")
    verdict = verdict_on(table, "K")
    assert (ranks(verdict.best.cards), verdict.cost) == ("K", 0)
    assert table.do("0 play K", "1 play A").shithead == 0


def test_moves_that_are_as_good_as_each_other_are_not_told_apart_by_noise():
    table = playing(CLASSIC, "4 5 / / 9 J 2", "7 8 Q / / K A 6", pile="3")
    assert [verdict_on(table, "5", seed).cost for seed in range(8)] == [0] * 8


def test_a_review_follows_the_seat_through_the_round_and_ranks_its_mistakes():
    played, shares = careless_round(CLASSIC, 2, seed=7), []
    result = review(played, 0, seed=1, budget=600_000, report=shares.append)
    own = [n for n, action in enumerate(played.actions) if action.seat == 0]
    in_play = [n for n in own if played.state_at(n).phase is Phase.PLAY]
    assert [cursor for cursor, _ in result.chances] == [*in_play, played.cursor]
    assert result.chances[-1][1] == (played.state.shithead == 0)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    costs = [decision.cost for decision in result.decisions]
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)
    for cursor, action, better, cost, grade in result.decisions:
        assert action == played.actions[cursor] != better
        assert played.view(0, cursor).why_not(better) is None
        assert grade is grade_of(cost)


def test_the_chance_is_nil_from_the_moment_a_player_is_out():
    played = careless_round(CLASSIC, 3, seed=1)
    seat = played.state.out[0]
    went_out = max(n for n, action in enumerate(played.actions) if action.seat == seat) + 1
    assert review(played, seat, 0, budget=0).chances[-2:] == ((went_out, 0), (played.cursor, 0))


def test_shuffling_unseen_cards_never_changes_a_review():
    played = careless_round(LUNCH_BREAK, 2, seed=3, limit=30)
    other = with_unseen_shuffled(played, 0, Dice(1))
    assert review(other, 0, 5, budget=100_000) == review(played, 0, 5, budget=100_000)


def test_a_round_conceded_in_set_up_has_only_its_result():
    played = preset_round(CLASSIC, 2, seed=1)
    played.act(Concede(0))
    assert review(played, 0, 0) == (((1, 1.0),), ())


def test_a_bad_call_is_a_blunder():
    view = view_of(playing(CALLING, "8 5", "K").do("0 play 8"))
    assert judge(view, Call(0, lower=False), Dice(0), 3000) == (0, Call(0, lower=True), 1)


def test_a_snap_out_of_turn_is_weighed_against_the_other_snaps():
    table = playing(replace(CLASSIC, snap=Snapping.ANY_MATCH), "5", "5 5", pile="5")
    view = view_of(table, seat=1)
    one, both = view.legal_actions()
    assert judge(view, one, Dice(0), 3000) == (0, both, 1)


def lively_round(seed):
    rules = giving(NAMING, Power(Rank.EIGHT, pile=PileEffect.CALL, turn=TurnEffect.AIM))
    rules = replace(rules, snap=Snapping.ANY_MATCH, add_drawn=True)
    played, dice = preset_round(rules, 3, seed), Dice(seed)
    for view in turns(played):
        played.act(interjection(played, "easy") or choose("easy", view, dice.bits()))
    return played


def test_declarations_adds_and_snaps_are_reviewed_until_the_seat_is_out():
    played = lively_round(seed=21)
    seat = played.state.out[0]
    own = {n: action for n, action in enumerate(played.actions) if action.seat == seat}
    went_out = max(n for n in own if seat not in played.state_at(n).out)
    assert went_out < max(own), "the seat should declare after going out"
    result = review(played, seat, 0, budget=0)
    assert result.chances[-2:] == ((went_out + 1, 0), (played.cursor, 0))
    judged = {type(own[cursor]) for cursor, _ in result.chances[:-2]}
    assert judged >= {Add, Snap, Name, Call, Aim}
    for decision in result.decisions:
        assert played.view(seat, decision.cursor).why_not(decision.better) is None
