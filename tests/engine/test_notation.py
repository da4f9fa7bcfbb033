import pytest
from hypothesis import given
from hypothesis import strategies as st

from shithead import text
from shithead.engine import (
    Add,
    Aim,
    Blind,
    Call,
    Card,
    Chance,
    Concede,
    Name,
    NotationError,
    PickUp,
    Play,
    Rank,
    Ready,
    Snap,
    Stack,
    Suit,
    Swap,
    format_action,
    parse_action,
    parse_card,
)
from shithead.engine._cards import JOKER, ONE_DECK
from tests.support.errors import raises_saying

NINE, TEN = Card(Rank.NINE, Suit.CLUBS), Card(Rank.TEN, Suit.HEARTS)
WORDS = ["0", "play", "blind", "swap", "snap", "name", "call", "lower", "aim", "10", "♥", "JK"]


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("0 swap 9C TH", Swap(0, NINE, TEN)),
        ("1 stack TH 9C", Stack(1, TEN, NINE)),
        ("2 ready", Ready(2)),
        ("3 play TH 9C JK", Play(3, (TEN, NINE, JOKER))),
        ("4 chance", Chance(4)),
        ("5 blind 2", Blind(5, 2)),
        ("6 pickup", PickUp(6)),
        ("6 pickup 9C", PickUp(6, NINE)),
        ("6 pickup 9C TH", PickUp(6, NINE, (TEN,))),
        ("7 concede", Concede(7)),
        ("0 add 9C", Add(0, (NINE,))),
        ("2 snap 9C 9C", Snap(2, (NINE, NINE))),
        ("0 name T", Name(0, Rank.TEN)),
        ("0 call lower", Call(0, lower=True)),
        ("0 call higher", Call(0, lower=False)),
        ("0 aim 2", Aim(0, 2)),
    ],
)
def test_each_action_is_read_and_written(text, action):
    assert parse_action(text) == action
    assert format_action(action) == text


def test_every_card_reads_back_from_its_name():
    pack = (*ONE_DECK, JOKER)
    assert tuple(parse_card(str(card)) for card in pack) == pack


@pytest.mark.parametrize("text", ["th", "10H", "10h", "T♥", "10♡", " 10 ♥ ", "10♥\ufe0f"])
def test_a_card_may_be_spelt_as_people_type_it(text):
    assert parse_card(text) == TEN
    assert parse_action(f"  0   PLAY {text}  9♣") == Play(0, (TEN, NINE))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a seat and a verb"),
        ("play 9C", "'play' is not a seat number"),
        ("-1 ready", "'-1' is not a seat number"),
        ("² ready", "is not a seat number"),
        ("0 lay 9C", "'lay' is not an action"),
        ("0 play", "SEAT play CARD"),
        ("0 play 1C", "'1C' is not a card"),
        ("0 swap 9C", "SEAT swap HAND-CARD FACE-UP-CARD"),
        ("0 ready now", "SEAT ready"),
        ("0 blind left", "is not a slot number"),
        ("0 add", "SEAT add CARD"),
        ("0 snap", "SEAT snap CARD"),
        ("0 name", "SEAT name RANK"),
        ("0 name 9C", "'9C' is not a rank"),
        ("0 call up", "SEAT call higher"),
        ("0 aim left", "is not a seat number"),
    ],
)
def test_a_malformed_action_is_refused_with_what_was_expected(text, message):
    with raises_saying(NotationError, message):
        parse_action(text)


@given(st.lists(st.sampled_from(WORDS) | st.text()))
def test_any_text_is_an_action_or_gets_a_short_printable_error(words):
    try:
        action = parse_action(" ".join(words))
    except NotationError as error:
        assert text.words(error).isprintable() and len(text.words(error)) < 1000
    else:
        assert parse_action(format_action(action)) == action
