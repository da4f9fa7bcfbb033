"""Rulings for house rules that no preset has: they move table cards, or narrow what fits."""

from dataclasses import replace

import pytest

from shithead.ai import choose
from shithead.engine import (
    FaceUpToHand,
    PileEffect,
    Plays,
    Power,
    Rank,
    Snapping,
    Stack,
    TurnPassed,
    demand,
    format_action,
    parse_action,
)
from shithead.match import Round
from shithead.text import Narrator, words
from tests.support.tables import BACKPACKER, CLASSIC, PUB, dealt, fitting, giving, playing

TO_HAND = replace(CLASSIC, face_up_to_hand=True, add_drawn=True, snap=Snapping.ANY_MATCH)
ON_OTHERS = replace(BACKPACKER, stack_on_others=True)
NAMED = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED)
LOW_ON_A_3 = giving(PUB, follows={Rank.THREE: [rank for rank in Rank if rank <= Rank.NINE]})


@pytest.mark.parametrize(
    ("seats", "table", "actions"),
    [
        (("9 / 9 Q+Q", "5"), {}, ["0 play 9"]),
        (("9 / 9 Q+Q", "5"), {"pile": "9", "turn": 1}, ["0 snap 9"]),
        (("9 / 9 Q+Q", "5"), {"stock": "9"}, ["0 play 9", "0 add 9"]),
    ],
    ids=["play", "snap", "throw-on"],
)
def test_face_up_cards_go_into_an_emptied_hand_and_cannot_be_thrown_on(seats, table, actions):
    table = playing(TO_HAND, *seats, **table).do(*actions)
    assert (table.hand(0), table.up(0)) == ("9 Q Q", "")
    assert table.events[-1] == TurnPassed(1, progress=True)
    assert table.refusal("0 add 9") == "Only a card that you have just drawn can be thrown on."


def test_face_up_cards_stay_while_the_stock_refills_the_hand():
    table = playing(TO_HAND, "9 / Q K", "5", stock="4").do("0 play 9")
    assert (table.hand(0), table.up(0)) == ("4", "Q K")


def test_face_up_cards_wait_for_a_jokers_name():
    table = playing(giving(TO_HAND, NAMED, jokers=1), "JK / Q", "5").do("0 play JK")
    assert table.up(0) == "Q"
    assert any(isinstance(event, FaceUpToHand) for event in table.do("0 name 4").events)


def test_a_card_stacked_on_a_ready_player_is_theirs_and_its_giver_draws():
    table = dealt(ON_OTHERS, "9 4 5", "3 3 3 / 9 J Q", stock="K").do("1 ready", "0 stack 9 9 1")
    assert (table.hand(0), table.hand(1), table.up(1)) == ("4 5 K", "3 3 3", "9+9 J Q")
    told = [Narrator(["Ann", "Bob"], you).tell(table.events) for you in (None, 0, 1)]
    assert told == [
        ["Ann stacks a 9 on Bob’s."],
        ["You stack a 9 on Bob’s."],
        ["Ann stacks a 9 on yours."],
    ]


def test_a_card_that_another_player_has_stacked_on_cannot_be_swapped():
    table = dealt(ON_OTHERS, "4", "K / 4").do("0 stack 4 4 1")
    assert table.refusal("1 swap K 4") == "Stacked cards can no longer be swapped."


@pytest.mark.parametrize(
    ("rules", "before", "action", "reason"),
    [
        (BACKPACKER, [], "0 stack 9 9 1", "In these rules you may only stack on your own cards."),
        (ON_OTHERS, [], "0 stack 4 9 1", "Only cards of the same rank can be stacked."),
        (ON_OTHERS, ["0 ready"], "0 stack 9 9 1", "You have already said you are ready."),
    ],
)
def test_stacking_on_another_player_is_refused_with_the_reason(rules, before, action, reason):
    assert dealt(rules, "9 4", "/ 9").do(*before).refusal(action) == reason


def test_the_other_players_seat_comes_last_and_ones_own_is_left_out():
    assert format_action(parse_action("0 stack 9h 9c 2")) == "0 stack 9H 9C 2"
    assert parse_action("0 stack 9H 9C 0") == parse_action("0 stack 9H 9C")


@pytest.mark.parametrize("level", ["easy", "normal", "master"])
def test_a_bot_gives_a_poor_card_away_and_keeps_a_good_one(level):
    played = Round(dealt(ON_OTHERS, "4 6 T / 2 2 2", "3 3 3 / 4 T 5").deal)
    played.act(parse_action("1 ready"))
    rules = replace(ON_OTHERS, swapping=False)
    action = choose(level, played.view(0)._replace(rules=rules), 0)
    assert isinstance(action, Stack)
    assert (action.hand_card.rank, action.other) == (Rank.FOUR, 1)


@pytest.mark.parametrize(
    ("pile", "fits"),
    [
        ("3", "23456789"),
        ("6 3", "236789"),
        ("K 3", "23"),
        ("7 3", "234567"),
        ("3 6", "236789TJQKA"),
    ],
)
def test_a_transparent_cards_row_holds_while_it_is_on_top_and_so_does_the_card_under_it(pile, fits):
    assert fitting(LOW_ON_A_3, pile) == fits


def test_a_refusal_names_the_card_that_is_in_the_way():
    table = playing(LOW_ON_A_3, "4 K", "5", pile="6 3")
    assert table.refusal("0 play K").startswith("A King cannot go on a 3")
    assert table.refusal("0 play 4").startswith("A 4 cannot go on a 6")
    alone = playing(LOW_ON_A_3, "4", "5", pile="3")
    assert words(demand(LOW_ON_A_3, alone.pile)) == "a 9 or lower"


def test_a_named_joker_needs_one_name_that_suits_both_the_row_and_the_card_beneath():
    rules = giving(LOW_ON_A_3, NAMED, jokers=1, joker_names={Rank.FOUR, Rank.ACE})
    assert fitting(rules, "4 3").endswith("JK")
    assert fitting(rules, "K 3") == "23"


def test_strictly_higher_leaves_lower_and_wild_cards_alone():
    rules = replace(PUB, strictly_higher=True)
    assert [fitting(rules, top) for top in "9A7"] == ["23TJQKA", "23T", "234567"]
