"""Rulings on other deals, start cards, picking up, burn counts and `follows` rows."""

from dataclasses import replace

import pytest

from shithead.engine import (
    AfterPickUp,
    PileEffect,
    Plays,
    Power,
    Rank,
    Ready,
    Rules,
    RulesError,
    Snapping,
    StartCard,
    Starter,
    TurnEffect,
    first_view,
)
from shithead.text import words
from tests.support.tables import CLASSIC, LUNCH_BREAK, PUB, dealt, fitting, giving, playing, ranks

NAMED = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED)
START = giving(
    PUB,
    Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.MIRROR),
    Power(Rank.FIVE, vanishes=True, burn_count=3),
    Power(Rank.SIX, Plays.ON_ANYTHING),
    Power(Rank.JACK, turn=TurnEffect.REVERSE),
    Power(Rank.QUEEN, pile=PileEffect.CALL, turn=TurnEffect.AIM),
    NAMED,
    jokers=1,
    starter=Starter.DEALERS_LEFT,
    start_card=StartCard.ANY,
)
PREVIOUS, SAME = (
    replace(CLASSIC, after_pick_up=who, chance_card=True, forbidden_finish=frozenset({Rank.ACE}))
    for who in (AfterPickUp.PREVIOUS, AfterPickUp.SAME)
)


@pytest.mark.parametrize("slots", [5, 6])
def test_there_may_be_five_or_six_slots(slots):
    assert dealt(Rules(table_slots=slots), "", "").seats[0].card_count == 3 + 2 * slots


def test_with_no_face_up_cards_set_up_is_only_saying_ready():
    table = dealt(replace(CLASSIC, face_up_cards=False, stack_doubles=True), "4 5 6", "3 7 8")
    assert first_view(table.deal, 0).legal_actions() == [Ready(0)]
    assert table.ready().turn == 1


def test_a_larger_hand_is_drawn_back_up_only_to_the_hand_size():
    table = dealt(Rules(dealt_to_hand=5), "4 5 5 8 9", "K", stock="A").ready().do("0 play 4")
    assert table.hand(0) == "5 5 8 9"


def test_a_stacked_card_is_replaced_even_in_a_larger_hand():
    table = dealt(Rules(dealt_to_hand=5, stack_doubles=True), "4 5 6 7 8 / 4", "", stock="A")
    assert table.do("0 stack 4 4").hand(0) == "5 6 7 8 A"


@pytest.mark.parametrize(
    ("start_card", "hands", "stock"),
    [(StartCard.NONE, [11, 12, 11], 0), (StartCard.ANY, [11, 11, 11], 1)],
)
def test_dealing_all_goes_on_round_the_table_and_keeps_back_a_start_card(start_card, hands, stock):
    table = dealt(Rules(dealt_to_hand="all", start_card=start_card), "", "", "", dealer=0)
    assert ([len(seat.hand) for seat in table.seats], len(table.stock)) == (hands, stock)


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({"table_slots": 5}, (2, 3, 4)),
        ({"table_slots": 5, "start_card": StartCard.ANY}, (2, 3, 4)),
        ({"table_slots": 5, "dealt_to_hand": "all"}, (2, 3, 4)),
        ({"table_slots": 5, "dealt_to_hand": "all", "start_card": StartCard.ANY}, (2, 3)),
        ({"dealt_to_hand": 9}, (2, 3)),
        ({"face_up_cards": False}, (2, 3, 4, 5, 6, 7, 8)),
    ],
)
def test_too_few_cards_is_judged_for_each_table_size(options, sizes):
    assert Rules(two_decks_from=None, **options).table_sizes == sizes


@pytest.mark.parametrize(
    ("starter", "seats", "turn"),
    [
        (Starter.LOWEST_FACE_UP, ("3 / 5 6 7", "9 / 4 8 9"), 1),
        (Starter.LOWEST_FACE_UP, ("/ 4S 2 T", "/ 4C 8 9"), 1),
        (Starter.LOWEST_ANYWHERE, ("4 5 6 / 7 8 9", "J Q K / 3 8 9"), 1),
        (Starter.LOWEST_ANYWHERE, ("J Q K / 4 8 9", "3 5 6 / 7 8 9"), 1),
    ],
)
def test_the_lowest_card_may_be_looked_for_face_up(starter, seats, turn):
    assert dealt(replace(CLASSIC, starter=starter), *seats).ready().turn == turn


def test_face_up_cards_count_after_set_up_and_the_opening_is_still_the_lowest_in_hand():
    rules = Rules(starter=Starter.LOWEST_FACE_UP, open_with_lowest=True)
    table = dealt(rules, "J Q K / 4 5 6", "3 9 K / 7 8 A").do("1 swap 3 A").ready()
    assert (table.turn, table.playable(1)) == (1, "9")


def test_the_start_card_is_turned_when_set_up_ends_if_there_is_one():
    table = dealt(START, "", "", stock="K")
    assert (table.pile, ranks(table.ready().pile)) == ((), "K")
    assert dealt(Rules(table_slots=5, start_card=StartCard.ANY), *[""] * 4).ready().pile == ()


def test_an_ordinary_start_card_plays_in_order_with_no_pile_or_turn_effect():
    rules = replace(START, start_card=StartCard.ORDINARY)
    assert ranks(dealt(rules, "", "", stock="6 7 8 T JK 5 9").ready().pile) == "6 7 8 T JK 5"


def test_turning_for_an_ordinary_start_card_stops_with_the_stock():
    rules = replace(CLASSIC, dealt_to_hand="all", start_card=StartCard.ORDINARY)
    assert ranks(dealt(rules, "", "", stock="T").ready().pile) == "T"


@pytest.mark.parametrize(
    ("card", "fits"),
    [("K", "K"), ("7", "4"), ("8", "9 K"), ("J", "K"), ("Q", "K"), ("T", "4 9 K"), ("JK", "4 9 K")],
)
def test_a_start_card_sets_the_demand_and_does_nothing_itself(card, fits):
    table = dealt(START, "4 9 K", "", "", stock=card).ready()
    assert (ranks(table.pile), table.playable(0)) == (card, fits)
    assert (table.turn, table.direction, table.declaring) == (0, 1, None)


def test_a_start_card_counts_towards_a_burn_and_a_mirror_copies_it():
    assert dealt(START, "9 9 9", "", stock="9").ready().do("0 play 9 9 9").pile == ()
    assert dealt(START, "3", "", "", stock="8").ready().do("0 play 3").turn == 2


def test_four_start_cards_do_not_burn():
    rules = replace(START, start_card=StartCard.ORDINARY)
    assert len(dealt(rules, "", "", stock="8 8 8 8 9").ready().pile) == 5


def test_nobody_laid_the_start_card():
    rules = replace(START, after_pick_up=AfterPickUp.PREVIOUS)
    assert dealt(rules, "", "", "", stock="K").ready().do("0 pickup").turn == 1


def test_the_chance_card_by_choice_needs_no_pile_but_is_no_lowest_opening():
    rules = Rules(chance_card=True, chance_by_choice=True)
    assert ranks(dealt(rules, "", "", stock="9").ready().do("0 chance").pile) == "9"
    assert not dealt(replace(rules, open_with_lowest=True), "", "").ready().allows("0 chance")
    assert not dealt(replace(rules, chance_card=False), "", "").ready().allows("0 chance")


@pytest.mark.parametrize(
    ("seat", "stock", "move", "same"),
    [
        ("4", "", "pickup", 1),
        ("4", "5", "chance", 1),
        ("/ / 4", "", "blind 0", 1),
        ("A", "", "play A", 2),
    ],
)
def test_who_leads_after_each_kind_of_pick_up(seat, stock, move, same):
    for rules, leader in ((PREVIOUS, 0), (SAME, same)):
        table = playing(rules, "K 6 6 6", seat, "7", stock=stock).do("0 play K", f"1 {move}")
        assert (table.pile, table.turn) == ((), leader)


def test_the_next_player_leads_if_the_top_card_was_ones_own_or_its_player_is_out():
    rules = giving(PREVIOUS, Power(Rank.KING, turn=TurnEffect.AGAIN))
    assert playing(rules, "K 4", "5", "6").do("0 play K", "0 pickup").turn == 1
    assert playing(PREVIOUS, "K", "5", "6", "7").do("0 play K", "1 pickup").turn == 2


def test_a_face_up_set_that_comes_with_the_pile_is_of_one_rank():
    table = playing(replace(CLASSIC, pick_up_takes_set=True), "/ 4 4 6", "5", pile="K")
    assert table.allows("0 pickup 4") and not table.allows("0 pickup 4 6")
    assert (table.do("0 pickup 4 4").hand(0), table.up(0)) == ("4 4 K", "6")
    table = playing(Rules(pick_up_takes_set=True), "/ 4 4 6", "5", pile="K")
    assert not table.allows("0 pickup 4 4")


def test_the_whole_hand_goes_on_to_any_number_of_face_up_cards_once_the_stock_is_gone():
    rules = Rules(hand_with_face_up=True, face_up_sets=False)
    table = playing(rules, "9C / 9D 9H K", "5")
    assert table.allows("0 play 9C 9H")
    assert not table.allows("0 play 9H 9C") and not table.allows("0 play 9C K")
    assert table.do("0 play 9C 9D 9H").up(0) == "K"
    assert not playing(rules, "9C 4 / 9D", "5").allows("0 play 9C 9D")
    assert not playing(rules, "9C / 9D", "5", stock="4").allows("0 play 9C 9D")


@pytest.mark.parametrize("count", range(3, 9))
def test_a_burn_count_holds_for_every_rank_or_for_one(count):
    every = Rules(two_decks_from=2, burn_count=count)
    one = Rules(two_decks_from=2, powers=(Power(Rank.SIX, burn_count=count),))

    def burns(rules, rank, equal):
        return (
            not playing(rules, f"{rank} 4", "5", pile=f"{rank} " * (equal - 1))
            .do(f"0 play {rank}")
            .pile
        )

    for rules in (every, one):
        assert burns(rules, "6", count) and not burns(rules, "6", count - 1)
        assert not burns(replace(rules, four_burns=False), "6", count)
    assert burns(one, "9", count) == (count >= 4)


def test_a_set_goes_even_on_a_bastard_if_it_reaches_its_ranks_burn_count():
    rules = giving(LUNCH_BREAK, Power(Rank.SIX, burn_count=3), set_on_anything=True)
    table = playing(rules, "5 5 5 6 6 6", "7", pile="3")
    assert not table.allows("0 play 5 5 5")
    assert table.do("0 play 6 6 6").pile == ()


def test_a_set_is_no_way_round_a_lowest_rank_opening():
    rules = Rules(hand_size=5, set_on_anything=True, open_with_lowest=True)
    assert not dealt(rules, "4 9 9 9 9", "").ready().allows("0 play 9 9 9 9")


def test_a_follows_row_replaces_what_goes_on_its_rank_whatever_plays_on_anything():
    rules = replace(PUB, follows={Rank.SEVEN: [Rank.FOUR, Rank.KING], Rank.NINE: []})
    assert fitting(rules, "7") == fitting(rules, "7 3") == "4K"
    assert fitting(rules, "9") == ""
    assert fitting(rules, "8") == fitting(PUB, "8")


def nine(pile, turn=TurnEffect.NOTHING):
    return (Power(Rank.NINE, pile=PileEffect(pile), turn=turn),)


def joker(pile):
    return {"jokers": 1, "powers": (replace(NAMED, pile=PileEffect(pile)),)}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        *(
            ({"powers": nine(pile), "follows": {Rank.NINE: []}}, "follows")
            for pile in ("burn", "call")
        ),
        (joker("named") | {"follows": {Rank.JOKER: []}}, "follows"),
        ({"powers": nine("mirror", TurnEffect.SKIP)}, "own_turn"),
        ({"jokers": 1, "powers": (replace(NAMED, turn=TurnEffect.AIM),)}, "own_turn"),
        ({"powers": nine("named")}, "named"),
        ({"start_card": StartCard.ANY, "open_with_lowest": True}, "start_card"),
        ({"start_card": StartCard.ORDINARY, "open_with_lowest": True}, "start_card"),
        ({"starter": Starter.LOWEST_FACE_UP, "face_up_cards": False}, "no_face_up"),
        ({"snap": Snapping.TO_BURN, "four_burns": False}, "snap_burn"),
        ({"set_on_anything": True, "four_burns": False}, "set_burn"),
        ({"stack_on_others": True}, "stack_on_others"),
        (joker("named") | {"joker_names": frozenset()}, "no_names"),
        (joker("named") | {"joker_names": frozenset(Rank)}, "joker_as_name"),
        *((joker(pile), "joker_effect") for pile in ("nothing", "lower", "call")),
        ({"dealt_to_hand": 3, "hand_size": 4}, "dealt_too_few"),
        ({"dealt_to_hand": 10}, "range"),
        ({"table_slots": 7}, "range"),
        ({"burn_count": 2}, "range"),
        ({"powers": (Power(Rank.SIX, burn_count=9),)}, "range"),
    ],
)
def test_combinations_that_cannot_be_played_are_refused_with_the_reason(options, reason):
    with pytest.raises(RulesError) as refused:
        Rules(**options)
    assert refused.value.message.code == f"impossible.{reason}"
    assert "impossible." not in words(refused.value)


@pytest.mark.parametrize("pile", ["reset", "burn", "transparent", "bastard", "mirror", "named"])
def test_a_joker_may_have_any_other_pile_effect(pile):
    assert fitting(Rules(**joker(pile)), "A") == "AJK"
