"""Positions in which thinking longer, or more warily, changes what the player sees."""

import pytest

from shithead.ai import choose
from shithead.ai.internal import judge, reason
from shithead.engine import PickUp, Play, Ready
from shithead.engine.internal import Dice
from shithead.match import Round
from tests.ai.playing import view_of
from tests.support.tables import CLASSIC, dealt, playing, ranks


def test_expert_always_finds_the_pick_up_that_hard_often_misses():
    # The rival's blind cards are a 5 and a King. Holding the other Kings is all but a sure win.
    view = view_of(playing(CLASSIC, "2 5 8 J J A A", "/ / 5 K", pile="Q K K"))
    assert {choose("expert", view, seed) for seed in range(3)} == {PickUp(0)}
    assert {choose("hard", view, seed) for seed in range(8)} != {PickUp(0)}


def test_expert_lays_out_what_its_search_found_and_not_what_habit_would():
    def face_up(level):
        played = Round(dealt(CLASSIC, "A A A / 2 2 2", "5 6 7 / 5 6 7").deal)
        while (action := choose(level, played.view(0), 0)) != Ready(0):
            played.act(action)
        return ranks(card for (card,) in played.view(0).own.up)

    assert (face_up("normal"), face_up("expert")) == ("2 2 2", "A A A")


@pytest.mark.parametrize("index", [1, 2], ids=["6", "7"])
def test_early_in_a_round_the_review_does_not_blame_one_low_card_for_not_being_another(index):
    # A search of two million moves puts the 5, the 6 and the 7 within two points of each other.
    seats = "5 6 7 / 9 9 Q / 9 J 2", "8 Q K / 7 7 J / K A 3"
    table = playing(CLASSIC, *seats, pile="4", stock="4 4 8 8 T 3 5 6 J Q K A 2")
    view = view_of(table, seen=False)
    play = Play(0, (view.hand[index],))
    blamed = [seed for seed in range(20) if judge(view, play, Dice(seed), 12_000).cost]
    assert len(blamed) <= 1


def test_normal_spends_a_fourth_queen_to_burn_the_pile():
    table = playing(CLASSIC, "Q K", "A A A", pile="Q Q Q", stock="4 4 4")
    assert ranks(choose("normal", view_of(table), 0).cards) == "Q"


def test_a_hint_to_split_a_set_says_how_many_go_and_how_many_stay():
    view = view_of(playing(CLASSIC, "2 2 2 4", "A", pile="K"))
    assert str(reason(view, Play(0, view.hand[:1]))) == "Laying only a 2 keeps two 2s for later."
