"""`lowest` is the yardstick, so each clause of its definition is pinned."""

from dataclasses import replace

import pytest

from shithead.ai import choose, interject
from shithead.ai._lowest import spending_order
from shithead.engine import (
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Name,
    PickUp,
    Play,
    Rank,
    Ready,
    Snap,
    Swap,
)
from tests.ai.playing import CALLING, NAMING, view_of
from tests.support.tables import BACKPACKER, CLASSIC, HOSTEL, LUNCH_BREAK, dealt, playing, ranks


def move(table):
    return choose("lowest", view_of(table), seed=0)


@pytest.mark.parametrize(
    ("rules", "order"),
    [(BACKPACKER, "3456789JQKA2T"), (CLASSIC, "3456789JQKA2T"), (LUNCH_BREAK, "456789JQKAT23")],
)
def test_its_order_is_ordinary_ranks_then_a_burn_in_order_then_wild_ranks(rules, order):
    assert "".join(rank.code for rank in spending_order(rules)) == order


def test_it_puts_its_three_latest_cards_face_up():
    table = dealt(BACKPACKER, "2 T 4 / A 3 K", "")
    while isinstance(action := move(table), Swap):
        table.do(f"0 swap {action.hand_card} {action.up_card}")
    assert action == Ready(0)
    assert table.hand(0) == "3 4 K"


def test_it_neither_swaps_equal_ranks_nor_stacks():
    assert move(dealt(BACKPACKER, "3 4 K / K A A", "")) == Ready(0)


@pytest.mark.parametrize(
    ("rules", "seat", "pile", "laid"),
    [
        (BACKPACKER, "4 9 9 K 2 / / 5", "6", "9 9"),
        (BACKPACKER, "4 2 2 T / / 5", "6", "2 2"),
        (BACKPACKER, "A A", "6", "A A"),
        (CLASSIC, "/ 9 9 K / 5", "6", "9 9"),
        (LUNCH_BREAK, "/ 9 9 K / 5", "6", "9"),
        (LUNCH_BREAK, "T A 2 / / 5", "6", "A"),
    ],
)
def test_it_lays_all_it_may_of_its_earliest_playable_rank(rules, seat, pile, laid):
    action = move(playing(rules, seat, "8", pile=pile))
    assert isinstance(action, Play)
    assert ranks(action.cards) == laid


def test_it_takes_the_chance_card_when_it_can():
    assert move(playing(BACKPACKER, "3 4 5 / / 6", "8", pile="K", stock="7")) == Chance(0)
    assert move(playing(BACKPACKER, "3 4 5 / / 6", "8", pile="K")) == PickUp(0)


def test_it_picks_up_its_earliest_face_up_card():
    assert str(move(playing(CLASSIC, "/ 9 4H 6 / 5", "8", pile="K")).up_card) == "4H"


def test_it_turns_over_its_lowest_numbered_slot():
    table = playing(CLASSIC, "/ / T 5 6", "8")
    assert move(table) == Blind(0, 0)
    assert move(table.do("0 blind 0")) == Blind(0, 1)


def test_it_calls_higher_and_aims_at_the_next_player():
    assert move(playing(CALLING, "8 5", "K").do("0 play 8")) == Call(0, lower=False)
    table = playing(HOSTEL, "JK 4", "5", "JK", "", direction=-1)
    assert move(table.do("0 play JK")) == Aim(0, 2)


@pytest.mark.parametrize(("pile", "name"), [("", Rank.THREE), ("T J", Rank.JACK)])
def test_it_names_the_earliest_rank_that_fits(pile, name):
    assert move(playing(NAMING, "JK 4", "5", pile=pile).do("0 play JK")) == Name(0, name)


def test_it_never_adds_or_snaps():
    table = playing(HOSTEL, "5 9 K / / 4", "6 7 8", pile="5 5", stock="5 J").do("0 play 5")
    view = view_of(table, seat=0)
    assert {type(action) for action in view.legal_actions()} == {Add, Snap}
    assert [interject("lowest", view, 0, kind) for kind in (Add, Snap)] == [None, None]


def test_it_uses_none_of_the_other_optional_moves():
    names = ("set_on_anything", "hand_with_face_up", "pick_up_takes_set", "chance_by_choice")
    rules = replace(CLASSIC, chance_card=True, **dict.fromkeys(names, True))
    assert move(playing(rules, "4 4 4 4", "5", pile="K")) == PickUp(0)
    assert ranks(move(playing(rules, "4 / 4", "5")).cards) == "4"
    assert ranks(move(playing(rules, "/ 4 4", "5", pile="K")).taken) == "4"
    assert ranks(move(playing(rules, "2 2 2", "5", stock="6")).cards) == "2 2 2"
