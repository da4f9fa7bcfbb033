"""What every table agrees on."""

import pytest

from shithead.engine import Burned, Ending, Phase, RoundEnded
from tests.support.tables import BACKPACKER, CLASSIC, PALACE, dealt, fitting, playing, ranks


def test_a_card_must_equal_or_beat_the_top_of_the_pile():
    assert fitting(CLASSIC, "4 Q") == "2TQKA"


def test_anything_goes_on_an_empty_pile():
    assert fitting(CLASSIC, "") == "23456789TJQKA"


def test_a_play_is_followed_by_drawing_up_to_three_and_the_next_seats_turn():
    table = playing(CLASSIC, "9H 9C K", "4", "5", stock="3 4 5").do("0 play 9H 9C")
    assert [str(card) for card in table.pile] == ["9H", "9C"]
    assert (table.hand(0), ranks(table.stock), table.turn) == ("3 4 K", "5", 1)


def test_a_hand_that_is_still_full_draws_nothing():
    assert playing(CLASSIC, "5 6 7 8", "4", stock="K").do("0 play 5").hand(0) == "6 7 8"


def test_a_short_stock_gives_what_it_has():
    assert playing(CLASSIC, "5 5 5", "4", stock="K").do("0 play 5 5 5").hand(0) == "K"


def test_a_stuck_player_takes_the_pile_and_the_next_starts_a_new_one():
    table = playing(PALACE, "4", "5", pile="6 K").do("0 pickup")
    assert (table.hand(0), table.pile, table.turn) == ("4 6 K", (), 1)


def test_a_burn_removes_the_pile_and_the_same_player_goes_again_after_drawing():
    table = playing(CLASSIC, "T 4 5", "6", pile="9 K", stock="Q").do("0 play T")
    assert (table.pile, ranks(table.burned[-3:])) == ((), "9 K T")
    assert (table.hand(0), table.turn) == ("4 5 Q", 0)


def test_four_of_a_kind_burns_whoever_laid_them():
    table = playing(CLASSIC, "8 8 4", "8 5", "8 6", pile="3").do("0 play 8 8", "1 play 8")
    assert len(table.pile) == 4
    assert Burned(2, 5, four_of_a_kind=True) in table.do("2 play 8").events
    assert (table.pile, table.turn) == ((), 2)


def test_more_than_four_of_a_kind_burns_too():
    assert not playing(PALACE, "8 8 8 4", "5", "6", pile="8 8").do("0 play 8 8 8").pile


def test_four_of_a_kind_must_lie_directly_on_each_other():
    assert playing(CLASSIC, "8 8 4", "5", pile="8 8 2").do("0 play 8 8").pile


def test_if_the_burn_put_the_player_out_the_next_player_leads():
    table = playing(CLASSIC, "T", "4", "5", pile="K").do("0 play T")
    assert (table.out, table.pile, table.turn) == ((0,), (), 1)


def test_face_up_cards_wait_for_an_empty_hand_and_never_mix_with_it():
    table = playing(CLASSIC, "9H / 9C K", "4")
    assert table.refusal("0 play K") == "Empty your hand before you play your face-up cards."
    assert not table.allows("0 play 9H 9C")
    assert table.do("0 play 9H", "1 pickup", "0 play K").up(0) == "9"


def test_face_down_cards_wait_until_no_slot_has_a_face_up_card():
    table = playing(CLASSIC, "/ K / 4 5 6", "4")
    assert "Face-down cards come last" in table.refusal("0 blind 2")


def test_a_blind_card_of_your_choice_is_played_with_its_effect_if_it_fits():
    table = playing(CLASSIC, "/ / 4 T 6", "4", pile="K").do("0 blind 1")
    assert (table.pile, table.turn) == ((), 0)
    assert table.refusal("0 blind 1") == "There is no face-down card in slot 1."


def test_a_blind_card_that_does_not_fit_goes_into_a_hand_that_must_be_emptied_again():
    table = playing(CLASSIC, "/ / 4 5 6", "3 7", pile="K").do("0 blind 0")
    assert (table.hand(0), table.turn) == ("4 K", 1)
    assert not table.do("1 play 3").allows("0 blind 1")


def test_a_player_who_is_out_gets_no_more_turns():
    table = playing(CLASSIC, "5", "6 9", "7 8").do("0 play 5", "1 play 6", "2 play 7")
    assert table.turn == 1
    assert table.refusal("0 concede") == "You are already out."


def test_the_last_one_left_is_the_shithead_and_their_cards_are_shown():
    table = playing(CLASSIC, "5", "4 / / K", "6").do("0 play 5", "1 pickup", "2 play 6")
    assert (table.phase, table.turn, table.out, table.shithead) == (Phase.OVER, None, (0, 2), 1)
    ended = table.events[-1]
    assert isinstance(ended, RoundEnded) and ended.ending is Ending.LAST_LEFT
    assert (ranks(ended.hands[1]), ranks(ended.down[1][:1])) == ("4 5", "K")
    assert table.refusal("1 play 4") == "The round is over."


@pytest.mark.parametrize("in_set_up", [True, False])
def test_anyone_still_in_may_concede_at_any_moment(in_set_up):
    table = dealt(CLASSIC, "", "") if in_set_up else playing(CLASSIC, "4", "5")
    table.do("1 concede")
    assert (table.phase, table.shithead, table.ending) == (Phase.OVER, 1, Ending.CONCEDED)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("0 play 4C", "A 4 cannot go on a 9: play a 9 or higher."),
        ("0 play KC QC", "Cards played together must be of one rank."),
        ("0 pickup", "You have a card that fits, so you must play."),
        ("0 chance", "The chance card is only for when nothing of yours fits."),
        ("0 ready", "Set-up is over."),
        ("1 play 5", "It is not your turn."),
        ("2 pickup", "There is no seat 2 at this table."),
    ],
)
def test_a_refusal_gives_a_reason_that_a_player_can_read(action, reason):
    assert playing(BACKPACKER, "4C QC KC", "5", pile="9", stock="6").refusal(action) == reason
