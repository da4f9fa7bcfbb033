"""The fine print: chance card, forbidden finish, reversal, picking up by choice, stalemate."""

from dataclasses import replace

import pytest

from shithead.engine import (
    BlindPlayed,
    ChanceTurned,
    Ending,
    FinishFailed,
    Phase,
    Power,
    Rank,
    Repeated,
    TurnEffect,
    TurnPassed,
    redact,
)
from shithead.engine._random import Dice
from tests.support.tables import (
    BACKPACKER,
    CLASSIC,
    LUNCH_BREAK,
    PALACE,
    giving,
    playing,
    ranks,
)


def test_a_chance_card_that_fits_is_played_alone_for_all_to_see():
    table = playing(BACKPACKER, "4 5 6", "5", pile="K", stock="A A").do("0 chance")
    assert (ranks(table.pile), table.hand(0), ranks(table.stock)) == ("K A", "4 5 6", "A")
    assert redact(table.events[0], 1) == ChanceTurned(0, table.pile[-1], fits=True)
    assert table.turn == 1


def test_a_chance_card_has_its_effect():
    table = playing(BACKPACKER, "4 5 6", "5", pile="K", stock="T").do("0 chance")
    assert (table.pile, table.turn) == ((), 0)


def test_a_chance_card_can_complete_four_of_a_kind():
    assert not playing(BACKPACKER, "4 5 6", "5", pile="K K K", stock="K").do("0 chance").pile


def test_a_chance_card_that_does_not_fit_is_taken_with_the_pile():
    table = playing(BACKPACKER, "4 5 6", "5", pile="K", stock="7 8").do("0 chance")
    assert (table.hand(0), table.pile, table.turn) == ("4 5 6 7 K", (), 1)


def test_the_chance_card_is_a_choice_and_needs_a_stock():
    assert playing(BACKPACKER, "4 5 6", "5", pile="K", stock="7").allows("0 pickup")
    assert "stock is empty" in playing(BACKPACKER, "4", "5", pile="K").refusal("0 chance")


def test_a_forbidden_finish_is_legal_but_brings_back_the_card_with_the_pile():
    table = playing(BACKPACKER, "A", "5", pile="4 K").do("0 play A")
    assert (table.hand(0), table.pile, table.out, table.turn) == ("4 K A", (), (), 1)


def test_a_forbidden_10_burns_nothing():
    table = playing(BACKPACKER, "T", "5", pile="K").do("0 play T")
    assert (table.hand(0), table.turn) == ("T K", 1)


def test_a_forbidden_finish_makes_no_four_of_a_kind():
    assert playing(BACKPACKER, "A A", "5", pile="A A").do("0 play A A").hand(0) == "A A A A"


def test_a_forbidden_finish_neither_reverses_nor_skips():
    for effect in (TurnEffect.REVERSE, TurnEffect.SKIP, TurnEffect.AGAIN):
        table = playing(giving(BACKPACKER, Power(Rank.ACE, turn=effect)), "A", "5", "6")
        assert (table.do("0 play A").turn, table.direction) == (1, 1)


def test_a_forbidden_finish_on_an_empty_pile_just_passes_the_turn():
    table = playing(BACKPACKER, "2", "5").do("0 play 2")
    assert (table.hand(0), table.turn) == ("2", 1)


def test_a_last_face_up_card_can_be_a_forbidden_finish():
    table = playing(BACKPACKER, "/ A", "5", pile="K").do("0 play A")
    assert (table.hand(0), table.up(0)) == ("K A", "")


def test_a_blind_last_card_that_fits_but_is_forbidden_fails_for_all_to_see():
    private = replace(BACKPACKER, failed_blind_private=True)
    table = playing(private, "/ / T", "5", pile="K").do("0 blind 0")
    assert table.hand(0) == "T K"
    assert [type(redact(event, 1)) for event in table.events[:2]] == [BlindPlayed, FinishFailed]


def test_one_ace_of_your_last_two_is_an_ordinary_play():
    table = playing(BACKPACKER, "A A", "5", pile="K").do("0 play A")
    assert (table.hand(0), ranks(table.pile)) == ("A", "K A")


def test_the_last_card_of_a_hand_is_no_finish_while_other_cards_are_to_come():
    assert playing(BACKPACKER, "A / / 4", "5").do("0 play A").pile
    assert playing(BACKPACKER, "A A A", "5", stock="4").do("0 play A A A").pile


def test_a_lone_forbidden_card_that_fits_must_be_laid():
    assert "you must play" in playing(BACKPACKER, "A", "5", pile="K").refusal("0 pickup")


def test_the_limit_of_a_7_lasts_only_while_it_is_on_top():
    table = playing(LUNCH_BREAK, "4 K", "K 5", pile="7")
    assert table.refusal("0 play K") == "A King cannot go on a 7: play a 7 or lower."
    assert table.do("0 play 4").allows("1 play K")


def test_only_a_3_answers_the_bastard():
    table = playing(LUNCH_BREAK, "2 3", "5", pile="3")
    assert table.refusal("0 play 2") == "A 2 cannot go on a 3: play another 3."
    assert table.refusal("0 pickup") == "You have a card that fits, so you must play."


def test_a_reversal_lasts():
    table = playing(LUNCH_BREAK, "J 4", "5", "6", "Q 4").do("0 play J", "3 play Q")
    assert (table.direction, table.turn) == (-1, 2)


def test_two_jacks_at_once_cancel_out_and_three_do_not():
    assert playing(LUNCH_BREAK, "J J 4", "5", "6").do("0 play J J").turn == 1
    assert playing(LUNCH_BREAK, "J J J 4", "5", "6").do("0 play J J J").turn == 2


def test_a_jack_reverses_even_if_it_burns_the_pile():
    table = playing(LUNCH_BREAK, "J 4", "5", "6", pile="J J J").do("0 play J")
    assert (table.pile, table.direction, table.turn) == ((), -1, 0)


def test_a_jack_reverses_even_if_it_puts_the_player_out():
    table = playing(LUNCH_BREAK, "J", "5", "6").do("0 play J")
    assert (table.out, table.turn) == ((0,), 2)


def test_picking_up_by_choice_needs_a_pile():
    assert playing(CLASSIC, "4", "5").refusal("0 pickup") == "There is no pile to pick up."


def test_picking_up_is_not_offered_on_face_down_cards():
    assert "face-down" in playing(CLASSIC, "/ / 4", "5", pile="K").refusal("0 pickup")


def test_only_one_card_of_a_stacked_slot_is_picked_up():
    table = playing(CLASSIC, "/ 4+4 5", "5", pile="K").do("0 pickup 4")
    assert (table.hand(0), table.up(0)) == ("4 K", "4 5")


def test_when_first_out_wins_table_cards_count_and_a_tie_goes_to_the_next_to_play():
    assert playing(PALACE, "9", "4 5", "6 / 7 / 8").do("0 play 9").shithead == 2
    assert playing(PALACE, "4 5", "9", "6 7", turn=1).do("1 play 9").shithead == 2


def test_the_same_position_for_the_fifth_time_is_a_stalemate():
    table = playing(BACKPACKER, "A", "2").do(*["0 play A", "1 play 2"] * 3)
    assert (table.phase, table.events[-1]) == (Phase.PLAY, Repeated(4))
    table.do("0 play A", "1 play 2")
    assert (table.phase, table.ending) == (Phase.OVER, Ending.STALEMATE)


def test_suits_make_no_difference_to_a_position():
    table = playing(BACKPACKER, "AC AD", "2C 2D")
    table.do(*["0 play AC AD", "1 play 2C 2D", "0 play AD AC", "1 play 2D 2C"] * 2)
    assert table.ending is Ending.STALEMATE


def test_in_a_stalemate_the_most_cards_loses():
    assert playing(BACKPACKER, "A", "2 2").do(*["0 play A", "1 play 2 2"] * 4).shithead == 1


def test_a_tie_in_a_stalemate_goes_to_the_seat_to_move():
    assert playing(BACKPACKER, "A", "2", turn=1).do(*["1 play 2", "0 play A"] * 4).shithead == 1


def test_or_else_to_the_first_of_them_in_playing_order():
    seats, plays = ("2 2", "A", "T T"), ("0 play 2 2", "1 play A", "2 play T T")
    clockwise, back = (
        playing(BACKPACKER, *seats, turn=1),
        playing(BACKPACKER, *seats, turn=1, direction=-1),
    )
    assert clockwise.do(*[plays[1], plays[2], plays[0]] * 4).shithead == 2
    assert back.do(*[plays[1], plays[0], plays[2]] * 4).shithead == 0


@pytest.mark.parametrize(
    ("rules", "seat", "stock", "action", "progress"),
    [
        (CLASSIC, "A 4", "", "play A", False),
        (CLASSIC, "4", "", "pickup", False),
        (BACKPACKER, "A", "", "play A", False),
        (CLASSIC, "A 4 5", "6", "play A", True),
        (BACKPACKER, "4 5 6", "7", "chance", True),
        (BACKPACKER, "4 5 6", "A", "chance", True),
        (CLASSIC, "T 4", "", "play T", True),
        (CLASSIC, "/ A 4", "", "play A", True),
        (CLASSIC, "/ 4", "", "pickup 4", True),
        (CLASSIC, "/ / A 4", "", "blind 0", True),
        (CLASSIC, "/ / A 4", "", "blind 1", True),
        (CLASSIC, "A", "", "play A", True),
    ],
)
def test_what_counts_as_progress(rules, seat, stock, action, progress):
    table = playing(rules, seat, "8", "9", pile="K", stock=stock).do(f"0 {action}")
    assert table.events[-1] == TurnPassed(table.turn, progress)


def test_progress_starts_the_count_afresh_with_the_position_just_after_it():
    table = playing(BACKPACKER, "/ A", "2").do("0 play A", *["1 play 2", "0 play A"] * 3)
    assert table.do("1 play 2").phase is Phase.PLAY
    assert table.do("0 play A").ending is Ending.STALEMATE


def test_two_hundred_actions_without_progress_are_a_stalemate_though_little_repeats():
    many = " ".join("3456789JQKA" * 3)
    table = playing(replace(CLASSIC, two_decks_from=2, four_burns=False), many, many)
    dice = Dice(1)
    for _ in range(200):
        seat = table.turn
        actions = [f"{seat} pickup", *(f"{seat} play {card}" for card in table.hand(seat).split())]
        table.do(next(filter(table.allows, dice.shuffled(actions))))
        assert Repeated(5) not in table.events
    assert table.ending is Ending.STALEMATE
