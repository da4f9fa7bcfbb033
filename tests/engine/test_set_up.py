"""The deal, swapping and stacking, and who starts."""

from dataclasses import replace

import pytest

from shithead.engine import Deal, Phase, RulesError, start
from tests.support.errors import raises_saying
from tests.support.tables import (
    BACKPACKER,
    CLASSIC,
    LUNCH_BREAK,
    PALACE,
    PUB,
    VANDTIA,
    dealt,
    ranks,
)


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    deck = CLASSIC.pack(3)
    state = start(Deal(CLASSIC, players=3, dealer=1, deck=deck))
    first, second = state.seats[2], state.seats[0]
    assert first.down == (deck[0], deck[3], deck[6])
    assert first.up == ((deck[9],), (deck[12],), (deck[15],))
    assert first.hand == (deck[18], deck[21], deck[24])
    assert second.down == (deck[1], deck[4], deck[7])
    assert state.stock == deck[27:]


@pytest.mark.parametrize(
    ("rules", "players", "cards"),
    [(BACKPACKER, 5, 52), (BACKPACKER, 6, 104), (PALACE, 2, 52), (PALACE, 3, 104)],
)
def test_a_second_deck_comes_in_at_the_table_size_the_rules_give(rules, players, cards):
    assert len(Deal.shuffled(rules, players, 0, seed=1).deck) == cards


def test_a_deck_that_is_not_the_pack_is_refused_with_the_cards_at_fault():
    pack = CLASSIC.pack(2)
    with raises_saying(RulesError, r"missing 2C; too many AS"):
        Deal(CLASSIC, 2, 0, (*pack[1:], pack[-1]))


@pytest.mark.parametrize(("players", "dealer"), [(1, 0), (9, 0), (3, 3), (3, -1)])
def test_an_impossible_table_is_refused(players, dealer):
    with raises_saying(RulesError, r"2 to 8 players|dealer must be"):
        Deal.shuffled(CLASSIC, players, dealer, seed=1)


def test_swapping_trades_a_hand_card_for_a_face_up_card_as_often_as_you_like():
    table = dealt(CLASSIC, "K Q 4 / 5 6 7", "").do("0 swap K 6", "0 swap Q K")
    assert (table.hand(0), table.up(0)) == ("4 6 K", "5 Q 7")


def test_seats_get_ready_in_any_order_and_play_waits_for_the_last():
    table = dealt(CLASSIC, "4", "", "").do("2 ready", "0 ready")
    assert table.refusal("0 play 4") == "Play starts when everyone is ready."
    assert table.do("1 ready").phase is Phase.PLAY


def test_a_ready_seat_swaps_no_more():
    table = dealt(CLASSIC, "K / 5", "").do("0 ready")
    assert table.refusal("0 swap K 5") == "You have already said you are ready."
    assert table.do("1 ready").refusal("0 swap K 5") == "Set-up is over."


def test_stacking_a_double_draws_a_replacement_that_may_be_stacked_or_swapped():
    table = dealt(BACKPACKER, "9 4 5 / 9 6 7", "", stock="9 K")
    table.do("0 stack 9 9", "0 stack 9 9", "0 swap K 6")
    assert (table.hand(0), table.up(0)) == ("4 5 6", "9+9+9 K 7")


def test_a_stacked_slot_can_no_longer_be_swapped():
    table = dealt(BACKPACKER, "9 4 5 / 9 6 7", "").do("0 stack 9 9")
    assert table.refusal("0 swap 4 9") == "Stacked cards can no longer be swapped."


def test_only_equal_ranks_stack():
    assert "same rank" in dealt(BACKPACKER, "8 / 9", "").refusal("0 stack 8 9")


def test_stacking_needs_a_card_in_the_stock():
    table = dealt(replace(BACKPACKER, hand_size=5, table_slots=4), "9 / 9", "", "", "")
    assert not table.stock
    assert "needs a card in the stock" in table.refusal("0 stack 9 9")


def test_where_one_name_fits_two_slots_the_lowest_legal_slot_is_meant():
    table = dealt(replace(BACKPACKER, two_decks_from=2), "9H 4 5 / 9C 6 9C", "", stock="K")
    assert table.do("0 stack 9H 9C").up(0) == "9+9 6 9"
    assert table.do("0 swap 4 9C").up(0) == "9+9 6 4"


@pytest.mark.parametrize(
    ("hands", "starter"),
    [
        pytest.param(("5 6 7", "8 9 4", "5 J Q"), 1, id="the lowest rank"),
        pytest.param(("2 T A", "K A A", "2 2 T"), 1, id="2s and 10s count last"),
        pytest.param(("T T T", "2 2 T", "2C A 2"), 2, id="an Ace before a 2"),
        pytest.param(("3S 6 7", "3H 8 9", "3D J Q"), 2, id="suits break a tie"),
        pytest.param(("6 7 8 / 3C", "4 8 9", "5 J Q"), 1, id="only hands count"),
    ],
)
def test_the_lowest_card_in_hand_starts(hands, starter):
    assert dealt(BACKPACKER, *hands).ready().turn == starter


def test_a_2_is_lower_than_a_10():
    assert dealt(BACKPACKER, "T T T", "2 2 T").ready().turn == 1


def test_the_lowest_card_is_found_after_set_up():
    assert dealt(BACKPACKER, "6 7 8 / 3C", "4 8 9").do("0 swap 8 3C").ready().turn == 0


@pytest.mark.parametrize(("dealer", "starter"), [(0, 2), (1, 2), (2, 0)])
def test_between_twins_the_seat_nearest_the_dealers_left_starts(dealer, starter):
    two_decks = replace(BACKPACKER, two_decks_from=2)
    assert dealt(two_decks, "3C", "4", "3C", dealer=dealer).ready().turn == starter


def test_the_opening_play_is_any_number_of_the_starters_lowest_rank():
    table = dealt(BACKPACKER, "4C 4D 2", "5 6 7").ready()
    assert table.refusal("0 play 2") == "You must open with your lowest card, a 4."
    assert table.allows("0 play 4D") and table.allows("0 play 4D 4C")


def test_only_the_very_first_play_must_be_the_lowest():
    assert dealt(BACKPACKER, "4 8 9", "5 6 7").ready().do("0 play 4").allows("1 play 7")


@pytest.mark.parametrize("rules", [LUNCH_BREAK, CLASSIC, PUB, PALACE], ids=lambda r: r.name)
def test_elsewhere_any_card_opens(rules):
    assert dealt(rules, "4 9 K / 3", "5 6 7").ready().allows("0 play K")


def test_in_later_backpacker_rounds_the_shithead_starts_with_their_own_lowest():
    table = dealt(BACKPACKER, "3 4 5", "9 J K", dealer=1, later=True).ready()
    assert table.turn == 1
    assert table.allows("1 play 9") and not table.allows("1 play J")


@pytest.mark.parametrize("rules", [PUB, VANDTIA], ids=lambda r: r.name)
def test_in_pub_and_vandtia_the_lowest_card_starts_every_round(rules):
    assert dealt(rules, "6 7 8", "4 9 K", "9 J K", later=True).ready().turn == 1


def test_in_pub_a_3_plays_on_anything_and_so_is_not_the_lowest():
    assert dealt(PUB, "3 T 2", "K A A").ready().turn == 1


@pytest.mark.parametrize("rules", [LUNCH_BREAK, PALACE], ids=lambda r: r.name)
@pytest.mark.parametrize("later", [False, True])
def test_the_dealers_left_starts(rules, later):
    assert dealt(rules, "3 / 3", "4", "K K K", dealer=1, later=later).ready().turn == 2


@pytest.mark.parametrize(
    ("seats", "starter"),
    [
        pytest.param(("3 / K K 3", "Q / Q 3 Q", "J / J J J"), 1, id="face up in dealing order"),
        pytest.param(("3 / K K K", "Q / Q Q Q", "J / J J 3"), 2, id="face up before in hand"),
        pytest.param(("4 / 4", "3S", "3C"), 1, id="in hand from the dealer's left"),
        pytest.param(("5 / 5", "2 / 2", "4"), 2, id="then 4s"),
        pytest.param(("/ / 3", "5", "4"), 2, id="never face down"),
    ],
)
def test_the_first_3_starts(seats, starter):
    assert dealt(CLASSIC, *seats).ready().turn == starter


def test_a_3_counts_where_it_was_dealt_face_up_but_in_hand_only_after_set_up():
    assert dealt(CLASSIC, "3", "K / 3").do("1 swap K 3").ready().turn == 1
    assert dealt(CLASSIC, "3 / K", "3").do("0 swap 3 K").ready().turn == 1


def test_in_the_search_for_the_first_3_a_2_comes_last():
    table = dealt(replace(CLASSIC, two_decks_from=2), "2 2 2 / 2 2 2", "A A A / A A A")
    assert ranks(table.deal.up(0)) == "2 2 2"
    assert table.ready().turn == 1
