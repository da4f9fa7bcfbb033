"""`lowest` is the yardstick, so each clause of its definition is pinned."""

import pytest

from shithead.ai import choose
from shithead.ai._lowest import spending_order
from shithead.engine import Blind, Chance, PickUp, Play, Ready, Swap
from tests.ai.playing import view_of
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, dealt, playing, ranks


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
