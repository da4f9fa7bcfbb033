"""Each option changes play when it is switched, and the options work together."""

from dataclasses import fields, replace

import pytest

from shithead.engine import (
    AfterPickUp,
    Phase,
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    RulesError,
    Skipped,
    Snapping,
    StartCard,
    Starter,
    TurnEffect,
    redact,
)
from tests.support.errors import raises_saying
from tests.support.tables import ALL_RANKS, LUNCH_BREAK, PUB, dealt, fitting, giving, playing

PLAIN = Rules(
    powers=(
        Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.TRANSPARENT),
        Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.RESET),
    )
)
NAMED_JOKER = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED)

# The option, its other value, something that happens in play, and its result before and after.
SWITCHES = [
    ("two_decks_from", 2, lambda r: len(dealt(r, "", "").stock), 34, 86),
    ("jokers", 2, lambda r: len(dealt(r, "", "").stock), 34, 36),
    (
        "hand_size",
        4,
        lambda r: playing(r, "4 5 6", "7", stock="8 9").do("0 play 4").hand(0),
        "5 6 8",
        "5 6 8 9",
    ),
    ("table_slots", 4, lambda r: dealt(r, "", "").seats[0].card_count, 9, 11),
    ("swapping", False, lambda r: dealt(r, "K / 4", "").allows("0 swap K 4"), True, False),
    ("stack_doubles", True, lambda r: dealt(r, "4 / 4", "").allows("0 stack 4 4"), False, True),
    ("starter", Starter.LOWEST_CARD, lambda r: dealt(r, "9", "4").ready().turn, 0, 1),
    ("starter", Starter.FIRST_THREE, lambda r: dealt(r, "4", "/ 3").ready().turn, 0, 1),
    ("shithead_starts", True, lambda r: dealt(r, "", "", later=True).ready().turn, 0, 1),
    (
        "open_with_lowest",
        True,
        lambda r: dealt(r, "4 9", "").ready().allows("0 play 9"),
        True,
        False,
    ),
    (
        "chance_card",
        True,
        lambda r: playing(r, "4", "5", pile="K", stock="A").allows("0 chance"),
        False,
        True,
    ),
    (
        "pick_up_by_choice",
        True,
        lambda r: playing(r, "K", "5", pile="4").allows("0 pickup"),
        False,
        True,
    ),
    ("face_up_sets", False, lambda r: playing(r, "/ 9 9", "5").allows("0 play 9 9"), True, False),
    (
        "pick_up_takes_face_up",
        True,
        lambda r: playing(r, "/ 4", "5", pile="K").allows("0 pickup 4"),
        False,
        True,
    ),
    (
        "failed_blind_private",
        True,
        lambda r: str(
            redact(playing(r, "/ / 4C", "5", pile="K").do("0 blind 0").events[0], 1).card
        ),
        "4C",
        "None",
    ),
    (
        "forbidden_finish",
        frozenset({Rank.NINE}),
        lambda r: playing(r, "9", "5").do("0 play 9").out,
        (0,),
        (),
    ),
    (
        "four_burns",
        False,
        lambda r: len(playing(r, "9 4", "5", pile="9 9 9").do("0 play 9").pile),
        0,
        4,
    ),
    (
        "four_through_transparent",
        True,
        lambda r: len(playing(r, "9 9 4", "5", pile="9 9 3").do("0 play 9 9").pile),
        5,
        0,
    ),
    (
        "first_out_wins",
        True,
        lambda r: playing(r, "9", "5", "6").do("0 play 9").phase,
        Phase.PLAY,
        Phase.OVER,
    ),
    ("face_up_cards", False, lambda r: dealt(r, "", "").seats[0].card_count, 9, 6),
    ("dealt_to_hand", 7, lambda r: len(dealt(r, "", "").seats[0].hand), 3, 7),
    ("start_card", StartCard.ANY, lambda r: len(dealt(r, "", "").ready().pile), 0, 1),
    (
        "chance_by_choice",
        True,
        lambda r: playing(replace(r, chance_card=True), "K", "5", stock="A").allows("0 chance"),
        False,
        True,
    ),
    (
        "after_pick_up",
        AfterPickUp.SAME,
        lambda r: playing(r, "4", "5", pile="K").do("0 pickup").turn,
        1,
        0,
    ),
    (
        "pick_up_takes_set",
        True,
        lambda r: playing(replace(r, pick_up_takes_face_up=True), "/ 4 4", "5", pile="K").allows(
            "0 pickup 4 4"
        ),
        False,
        True,
    ),
    (
        "hand_with_face_up",
        True,
        lambda r: playing(r, "9 / 9", "5").allows("0 play 9 9"),
        False,
        True,
    ),
    ("burn_count", 3, lambda r: len(playing(r, "9 4", "5", pile="9 9").do("0 play 9").pile), 3, 0),
    (
        "set_on_anything",
        True,
        lambda r: playing(r, "4 4 4 4", "5", pile="K").allows("0 play 4 4 4 4"),
        False,
        True,
    ),
    (
        "add_drawn",
        True,
        lambda r: playing(r, "9 4 5", "6", stock="9").do("0 play 9").allows("0 add 9"),
        False,
        True,
    ),
    (
        "snap",
        Snapping.ANY_MATCH,
        lambda r: playing(r, "4", "9", pile="9").allows("1 snap 9"),
        False,
        True,
    ),
    (
        "joker_names",
        frozenset({Rank.FOUR}),
        lambda r: fitting(giving(r, NAMED_JOKER, jokers=1), "A"),
        "3AJK",
        "3A",
    ),
    ("follows", {Rank.ACE: [Rank.FOUR]}, lambda r: fitting(r, "A"), "3A", "4"),
    ("strictly_higher", True, lambda r: fitting(r, "Q"), "3QKA", "3KA"),
    (
        "face_up_to_hand",
        True,
        lambda r: playing(r, "4 / 9 K", "5").do("0 play 4").hand(0),
        "",
        "9 K",
    ),
    (
        "stack_on_others",
        True,
        lambda r: dealt(r, "9H", "/ 9C").allows("0 stack 9H 9C 1"),
        False,
        True,
    ),
]


@pytest.mark.parametrize(
    ("option", "value", "outcome", "before", "after"), SWITCHES, ids=[row[0] for row in SWITCHES]
)
def test_switching_an_option_changes_play(option, value, outcome, before, after):
    base = replace(PLAIN, stack_doubles=True) if option == "stack_on_others" else PLAIN
    assert outcome(base) == before
    assert outcome(replace(base, **{option: value})) == after


def test_every_option_has_such_a_scenario():
    assert {row[0] for row in SWITCHES} == {f.name for f in fields(Rules)} - {"name", "powers"}


@pytest.mark.parametrize(
    ("plays", "on_a_king", "on_a_7"),
    [
        (Plays.IN_ORDER, False, True),
        (Plays.ON_ANYTHING, True, True),
        (Plays.NOT_ON_LOWER, True, False),
    ],
)
def test_when_a_rank_may_be_played(plays, on_a_king, on_a_7):
    """`On anything but a lower card` is literal, even for a 5, which is under the limit."""
    rules = giving(PUB, Power(Rank.FIVE, plays))
    assert ("5" in fitting(rules, "K"), "5" in fitting(rules, "7")) == (on_a_king, on_a_7)


@pytest.mark.parametrize(
    ("effect", "follows"),
    [
        (PileEffect.NOTHING, "9TJQKA"),
        (PileEffect.RESET, ALL_RANKS),
        (PileEffect.LOWER, "23456789"),
        (PileEffect.TRANSPARENT, "6789TJQKA"),
        (PileEffect.BASTARD, "9"),
    ],
)
def test_what_a_rank_does_to_the_pile(effect, follows):
    assert fitting(Rules(powers=(Power(Rank.NINE, pile=effect),)), "6 9") == follows


def test_any_rank_can_be_made_to_burn():
    rules = Rules(powers=(Power(Rank.NINE, pile=PileEffect.BURN),))
    assert not playing(rules, "9 4", "5", pile="6").do("0 play 9").pile


@pytest.mark.parametrize(
    ("effect", "turn"),
    [(TurnEffect.NOTHING, 1), (TurnEffect.REVERSE, 3), (TurnEffect.SKIP, 2), (TurnEffect.AGAIN, 0)],
)
def test_what_a_rank_does_to_the_turn(effect, turn):
    rules = Rules(powers=(Power(Rank.NINE, turn=effect),))
    assert playing(rules, "9 4", "5", "6", "7").do("0 play 9").turn == turn


def test_a_king_is_refused_on_a_7_then_a_transparent_3():
    table = playing(PUB, "K 4", "5", pile="7 3")
    assert table.refusal("0 play K") == "A King cannot go on a 7: play a 7 or lower."
    assert fitting(PUB, "7 3 3") == "234567"


def test_anything_goes_on_a_pile_of_only_transparent_cards():
    rules = Rules(powers=(Power(Rank.KING, pile=PileEffect.TRANSPARENT),))
    assert fitting(rules, "K K") == ALL_RANKS


def test_four_transparent_cards_burn_like_any_others():
    assert not playing(PUB, "3 4", "5", pile="K 3 3 3").do("0 play 3").pile


def test_transparent_cards_never_count_as_the_rank_beneath():
    rules = replace(PUB, four_through_transparent=True)
    assert playing(rules, "3 4", "5", pile="9 9 9").do("0 play 3").pile
    assert playing(rules, "9 4", "5", pile="9 9 3").do("0 play 9").pile


def test_nothing_that_plays_on_anything_goes_on_a_bastard():
    rules = giving(PUB, Power(Rank.FIVE, pile=PileEffect.BASTARD))
    assert fitting(rules, "5") == "5"
    assert not playing(LUNCH_BREAK, "T 4", "5", pile="3").allows("0 play T")


def test_each_skipping_card_skips_one_player():
    table = playing(PUB, "8 8 4", "5", "6", "7").do("0 play 8 8")
    assert [event.seat for event in table.events if isinstance(event, Skipped)] == [1, 2]
    assert table.turn == 3


@pytest.mark.parametrize("cards", ["8", "8 8", "8 8 8"])
def test_with_two_players_any_number_of_skips_gives_another_turn(cards):
    assert playing(PUB, f"{cards} 4", "5").do(f"0 play {cards}").turn == 0


def test_a_skip_passes_over_only_players_who_are_still_in():
    assert playing(PUB, "8 4", "", "6", "7").do("0 play 8").turn == 3


def test_a_skip_follows_the_direction_of_play():
    rules = giving(PUB, Power(Rank.FOUR, turn=TurnEffect.REVERSE))
    assert playing(rules, "4 5", "5", "6", "8 9").do("0 play 4", "3 play 8").turn == 1


def test_a_player_going_out_still_skips():
    assert playing(PUB, "8", "5", "6").do("0 play 8").turn == 2


def test_when_a_player_going_out_skips_everyone_the_next_player_leads():
    assert playing(PUB, "8 8", "5", "6").do("0 play 8 8").turn == 1


def test_again_means_playing_on_top_of_your_own_card():
    rules = Rules(powers=(Power(Rank.NINE, turn=TurnEffect.AGAIN),))
    table = playing(rules, "9 4", "5").do("0 play 9")
    assert not table.allows("0 play 4")
    assert table.do("0 pickup").turn == 1


def test_again_does_not_return_the_turn_to_a_player_who_is_out():
    rules = Rules(powers=(Power(Rank.NINE, turn=TurnEffect.AGAIN),))
    assert playing(rules, "9", "5", "6").do("0 play 9").turn == 1


def test_a_burn_overrides_a_skip():
    table = playing(PUB, "8 4", "5", "6", pile="8 8 8").do("0 play 8")
    assert table.turn == 0
    assert not any(isinstance(event, Skipped) for event in table.events)
    assert playing(PUB, "8", "5", "6", pile="8 8 8").do("0 play 8").turn == 1


@pytest.mark.parametrize(
    ("effect", "follows"),
    [
        (PileEffect.RESET, ALL_RANKS + "JK"),
        (PileEffect.TRANSPARENT, "QKAJK"),
        (PileEffect.BASTARD, "JK"),
    ],
)
def test_a_joker_goes_on_anything_and_has_its_effect(effect, follows):
    rules = Rules(jokers=2, powers=(Power(Rank.JOKER, Plays.ON_ANYTHING, effect),))
    assert fitting(rules, "A") == "AJK"
    assert fitting(rules, "Q JK") == follows


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"jokers": 1}, "a joker needs an effect"),
        (
            {"jokers": 1, "powers": (Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.LOWER),)},
            "a joker needs an effect",
        ),
        ({"jokers": 1, "powers": (Power(Rank.JOKER, pile=PileEffect.BURN),)}, "play on anything"),
        ({"forbidden_finish": frozenset(Rank) - {Rank.JOKER}}, "no rank left to finish on"),
        ({"powers": (Power(Rank.TWO), Power(Rank.TWO, Plays.ON_ANYTHING))}, "two powers"),
        ({"hand_size": 7}, "hand_size must be 3 to 6, not 7"),
        ({"table_slots": 2}, "table_slots must be 3 to 6, not 2"),
        ({"jokers": 3}, "jokers must be 0 to 2, not 3"),
        ({"two_decks_from": 9}, "two_decks_from must be 2 to 8, not 9"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(options, reason):
    with raises_saying(RulesError, reason):
        Rules(**options)


def test_too_few_cards_for_the_players_is_refused_with_the_numbers():
    rules = Rules(two_decks_from=7)
    assert rules.table_sizes == (2, 3, 4, 5, 7, 8)
    with raises_saying(RulesError, "6 players need 54 cards, and the pack has 52"):
        rules.check_table(6)


def test_rules_are_equal_whatever_their_name_and_the_order_of_their_powers():
    again = replace(PUB, name="Ours", powers=(*reversed(PUB.powers), Power(Rank.KING)))
    assert (again, hash(again)) == (PUB, hash(PUB))
