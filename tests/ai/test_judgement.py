"""The one analysis: what it prefers, and what it says for it."""

from dataclasses import replace

import pytest

from shithead.ai import advise, analysis_of, choose, is_strange, judge
from shithead.ai._analysis import analyse, choice_of
from shithead.ai._network import CERTAIN
from shithead.ai._weighing import weigh
from shithead.engine import PRESETS, Call, Dice, PickUp, Play, Ready, Snapping
from shithead.match import Round
from tests.ai.playing import CALLING, preset_round, turns, view_of, with_unseen_shuffled
from tests.support.tables import CLASSIC, HOSTEL, LUNCH_BREAK, dealt, playing, ranks


def laying(view, codes):
    return next(a for a in view.legal_actions() if isinstance(a, Play) and ranks(a.cards) == codes)


def test_throwing_away_a_sure_win_costs_everything():
    view = view_of(playing(CLASSIC, "4 K", "/ 9", pile="3"), seen=False)
    verdict = judge(view, laying(view, "4"))
    assert ranks(verdict.better.cards) == "K"
    assert (verdict.chance, verdict.cost) == pytest.approx((0, 1), abs=0.2)


def test_bad_luck_is_not_a_mistake():
    # Of the four unseen cards only the Ace beats a King, and the rival happens to have it.
    table = playing(CLASSIC, "4 K / / 5 6 7", "A", pile="3")
    view = view_of(table, seen=False)
    assert judge(view, laying(view, "K")).cost == 0
    assert table.do("0 play K", "1 play A").shithead == 0


def test_moves_that_are_as_good_as_each_other_are_not_marked():
    view = view_of(playing(CLASSIC, "4 5 / / 9 J 2", "7 8 Q / / K A 6", pile="3"), seen=False)
    assert max(judge(view, laying(view, code)).cost for code in "45") < 0.045


def test_a_bad_call_is_a_blunder():
    verdict = judge(view_of(playing(CALLING, "8 5", "K").do("0 play 8")), Call(0, lower=False))
    assert (verdict.better, verdict.cost > 0.5) == (Call(0, lower=True), True)


def test_a_snap_out_of_turn_is_weighed_against_the_other_snaps_and_against_waiting():
    view = view_of(playing(replace(CLASSIC, snap=Snapping.ANY_MATCH), "5", "5 5", pile="5"), seat=1)
    one, both = view.legal_actions()
    assert list(analysis_of(view).chances) == [one, both, None]
    assert judge(view, one).better == both


def test_poor_cards_left_face_up_are_marked_at_ready():
    view = Round(dealt(CLASSIC, "2 T A / 3 4 5", "").deal).view(0)
    verdict = judge(view, Ready(0))
    assert verdict.cost > 0.05
    assert verdict.better.up_card.rank.code == "3"


def test_a_right_move_that_is_not_the_obvious_one_is_praised():
    view = view_of(playing(CLASSIC, "4 K", "9", pile="3"))
    verdict = judge(view, laying(view, "K"))
    assert (verdict.cost, verdict.saved > 0.5) == (0, True)
    assert ranks(verdict.worse.cards) == "4"


@pytest.mark.parametrize("rules", [LUNCH_BREAK, HOSTEL], ids=["private blind card", "races"])
def test_a_followed_hint_is_never_marked(rules):
    played = preset_round(rules, 2, seed=5)
    for view in turns(played, limit=16):
        hint = advise(view).analysis.best
        analysis_of.cache_clear()
        assert judge(view, hint).cost == 0
        played.act(hint)


def test_shuffling_unseen_cards_never_changes_a_hint():
    played = preset_round(LUNCH_BREAK, 3, seed=2)
    for view in turns(played, limit=25):
        played.act(choose("normal", view, 0))
    seat = played.state.turn
    advice = advise(played.view(seat))
    analysis_of.cache_clear()
    assert advise(with_unseen_shuffled(played, seat, Dice(1)).view(seat)) == advice


def test_master_does_not_take_a_lone_4_for_nothing():
    table = playing(
        CLASSIC,
        "7 8 8 / K A 2 / 3 5 J",
        "5 6 Q / Q K T / 4 9 9",
        pile="4",
        stock="3 " * 2 + "6 7 9 J Q A 2 T",
    )
    assert isinstance(choose("master", view_of(table, seen=False), 0), Play)


@pytest.mark.parametrize(("gain", "taken"), [(0.01, False), (0.05, True)])
@pytest.mark.parametrize("pile", ["4", ""])
def test_it_picks_up_by_choice_or_leads_a_special_card_only_for_a_real_gain(pile, gain, taken):
    view = view_of(playing(CLASSIC, "2 7", "9 9", pile=pile))
    odd, usual = PickUp(0) if pile else laying(view, "2"), laying(view, "7")
    chances = {odd: round((0.5 - gain) * CERTAIN), usual: CERTAIN // 2}
    assert choice_of(view, chances) == (odd if taken else usual)


@pytest.mark.parametrize(
    ("rank", "gain", "split"), [("5", 1, False), ("5", 5, True), ("K", 1, True)]
)
def test_it_splits_a_low_four_of_a_kind_only_for_a_real_gain(rank, gain, split):
    view = view_of(playing(CLASSIC, f"{rank} " * 4 + "7", "9 9", pile="4"))
    one, four = laying(view, rank), laying(view, " ".join(rank * 4))
    chances = {one: (50 - gain) * CERTAIN // 100, four: CERTAIN // 2}
    assert choice_of(view, chances) == (one if split else four)


def test_trials_overrule_a_glance_and_a_hopeless_option_gets_none():
    tried, truth = [], {"looks best": 60_000, "is best": 40_000}

    def trial(world, option):
        tried.append(option)
        return truth[option]

    glances = {"looks best": 48_000, "is best": 50_000, "hopeless": 90_000}
    chances = weigh(glances, dict, trial, lambda: False)
    assert sorted(chances, key=chances.get) == ["is best", "looks best", "hopeless"]
    assert len(tried) < 50


def test_looking_ahead_changes_the_chances():
    view = view_of(playing(CLASSIC, "4 5 K / / 9", "7 8 Q / / A", pile="3"), seen=False)
    assert analyse(view, effort=0).chances != analyse(view, effort=500).chances


def test_no_preset_is_strange_but_a_table_with_no_wild_card_is():
    assert not any(map(is_strange, PRESETS.values()))
    assert is_strange(replace(CLASSIC, powers=()))


def test_normal_spends_a_fourth_queen_to_burn_the_pile():
    table = playing(CLASSIC, "Q K", "A A A", pile="Q Q Q", stock="4 4 4")
    assert ranks(choose("normal", view_of(table), 0).cards) == "Q"
