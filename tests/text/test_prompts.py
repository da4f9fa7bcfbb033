"""What a player is told about their turn, word for word."""

import pytest

from shithead.engine import Swap
from shithead.text import move_in_words, stalemate_warning, your_turn
from tests.ai.playing import view_of
from tests.support.tables import BACKPACKER, CLASSIC, dealt, playing

NAMES = ("Sam", "Mira", "Otto")


def warning(*seats, **counts):
    return stalemate_warning(view_of(playing(CLASSIC, *seats))._replace(**counts), NAMES)


@pytest.mark.parametrize("loser", range(3))
def test_the_stalemate_warning_names_whoever_has_most_cards_wherever_they_lie(loser):
    seats = ["4 4 4", "5 5"]
    seats.insert(loser, "6 / 7 8 / 9 J")
    assert warning(*seats, repeats=4).endswith(f" {NAMES[loser]} has most cards, and would lose.")


def test_the_stalemate_warning_names_nobody_in_a_tie():
    assert warning("4 4", "5", "6 6", repeats=4).endswith(" Whoever has most cards then loses.")


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({"repeats": 3}, "comes up two more times"),
        ({"repeats": 4}, "comes up once more"),
        ({"idle": 170}, "in the next 30 moves"),
        ({"idle": 199}, "in the next move"),
    ],
)
def test_the_stalemate_warning_counts_down(counts, words):
    assert words in warning("4", "5", "6 6", **counts)


def test_there_is_no_warning_while_a_stalemate_is_far_off():
    assert warning("4", "5", "6 6", repeats=2, idle=100) is None


@pytest.mark.parametrize(
    ("stock", "words"), [("9", "Try a chance card, or pick up"), ("", "Nothing fits, so pick up")]
)
def test_a_stuck_player_is_offered_a_chance_card_only_while_there_is_one(stock, words):
    table = playing(BACKPACKER, "4 5 6", "7", pile="K", stock=stock)
    assert your_turn(view_of(table)) == f"You need a King or higher. {words}"


def test_a_suggested_swap_calls_the_hand_card_yours():
    own = dealt(CLASSIC, "K K K / 4", "5").seats[0]
    assert move_in_words(Swap(0, own.hand[0], own.up[0][0]), NAMES) == "Swap your King for the 4"
