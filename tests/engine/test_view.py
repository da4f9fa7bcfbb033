"""What a seat knows of the others, and what it is told about its own choices."""

from dataclasses import replace
from functools import reduce

import pytest

from shithead.engine import (
    Phase,
    Play,
    Ready,
    Starter,
    demand,
    equal_on_top,
    first_view,
    format_action,
    observe,
    start,
    step,
)
from shithead.text import words
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, PUB, dealt, playing, ranks


def view_after(table, seat, *actions):
    view = first_view(table.deal, seat)
    for action in actions:
        view = reduce(observe, table.do(action).events, view)
    return view


def test_a_seat_starts_knowing_its_own_hand_and_all_face_up_cards():
    view = view_after(dealt(CLASSIC, "4 5 6", "7 8 9 / J Q K"), 0)
    other = view.seats[1]
    assert (ranks(view.hand), other.known, other.unknown) == ("4 5 6", (), 3)
    assert [ranks(slot) for slot in other.up] == ["J", "Q", "K"]
    assert (other.down, other.shown_down) == ((True, True, True), ())


def test_a_seat_remembers_what_it_saw_go_into_another_hand_until_it_comes_out():
    def known(*more):
        table = dealt(CLASSIC, "3 5 6", "7 8 9 / J Q K", stock="4 A")
        opening = ("1 swap 7 J", "0 ready", "1 ready", "0 play 6", "1 pickup")
        other = view_after(table, 0, *opening, *more).seats[1]
        return ranks(other.known), other.unknown

    assert known() == ("6 J", 2)
    assert known("0 play 3", "1 play J") == ("6", 2)
    assert known("0 play 3", "1 play 8") == ("6 J", 1)


def ruled_out(rules, stock, *actions):
    """What seat 0 concludes about each of seat 1's cards, after leading a Queen."""
    rules = replace(rules, open_with_lowest=False, starter=Starter.DEALERS_LEFT)
    table = dealt(rules, "3 4 Q", "5 6 7", stock=stock)
    view = view_after(table, 0, "0 ready", "1 ready", "0 play Q", *actions)
    return ["".join(rank.code for rank in sorted(each)) for each in view.seats[1].ruled_out]


@pytest.mark.parametrize(
    ("rules", "move", "concluded"),
    [
        (BACKPACKER, "1 pickup", ["2TQKA"] * 3),
        (BACKPACKER, "1 chance", ["2TQKA"] * 3),
        (replace(BACKPACKER, chance_by_choice=True), "1 pickup", ["2TQKA"] * 3),
        (replace(BACKPACKER, chance_by_choice=True), "1 chance", []),
        (CLASSIC, "1 pickup", []),
        (replace(CLASSIC, chance_card=True), "1 chance", ["2TQKA"] * 3),
    ],
)
def test_a_move_that_only_a_stuck_player_may_make_shows_that_nothing_fitted(rules, move, concluded):
    assert ruled_out(rules, "8 9", move) == concluded


def test_a_conclusion_leaves_with_the_card_that_it_was_about():
    assert len(ruled_out(BACKPACKER, "8 9", "1 pickup", "0 play 3", "1 play Q")) == 3
    assert len(ruled_out(BACKPACKER, "8 9", "1 pickup", "0 play 3", "1 play 5")) == 2


def test_the_end_of_a_round_shows_every_hidden_card():
    view = view_after(dealt(CLASSIC, "", "7 8 9 / / J Q K"), 0, "0 concede")
    other = view.seats[1]
    assert view.phase is Phase.OVER
    assert (ranks(other.known), other.unknown, ranks(other.shown_down)) == ("7 8 9", 0, "J Q K")


def test_plays_that_differ_only_by_suit_are_listed_once():
    table = dealt(CLASSIC, "3 5 6", "4H 8C 8H", stock="K")
    view = view_after(table, 1, "0 ready", "1 ready", "0 play 6")
    assert ranks(view.playable) == "8 8"
    assert list(map(format_action, view.legal_actions())) == [
        "1 play 8C",
        "1 play 8C 8H",
        "1 pickup",
    ]


def test_a_view_answers_only_for_its_own_seat():
    deal = dealt(CLASSIC, "", "").deal
    assert step(start(deal), Ready(1)).events
    assert words(first_view(deal, 0).why_not(Ready(1))) == "Those are not your cards."


def test_a_view_warns_of_a_forbidden_finish():
    view = view_after(dealt(BACKPACKER, "A A 4", ""), 0)
    four, *aces = view.hand

    def holding(*cards, down=False):
        own = view.own._replace(known=cards, up=((),) * 3, down=(down, False, False))
        return view._replace(seats=(own, view.seats[1]))

    assert holding(*aces).is_forbidden_finish(Play(0, tuple(aces)))
    assert not holding(*aces).is_forbidden_finish(Play(0, (aces[0],)))
    assert not holding(*aces, down=True).is_forbidden_finish(Play(0, tuple(aces)))
    assert not holding(four).is_forbidden_finish(Play(0, (four,)))


@pytest.mark.parametrize(
    ("rules", "pile", "said", "equal"),
    [
        (CLASSIC, "", "anything", 0),
        (CLASSIC, "K 2 2", "anything", 2),
        (CLASSIC, "8 4 8", "an 8 or higher", 1),
        (CLASSIC, "A", "an Ace, a 2 or a 10", 1),
        (LUNCH_BREAK, "3 3 3", "another 3", 3),
        (PUB, "7 7 3", "a 7 or lower", 1),
    ],
)
def test_reading_the_pile(rules, pile, said, equal):
    cards = playing(rules, "5", "6", pile=pile).pile
    assert (words(demand(rules, cards)), equal_on_top(rules, cards)) == (said, equal)
