"""Calls, aims, mirrors, named jokers and cards that vanish."""

from dataclasses import replace

import pytest

from shithead.engine import (
    AfterPickUp,
    Declaration,
    Ending,
    Phase,
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    TurnEffect,
    TurnPassed,
    may_act,
)
from tests.support.tables import ALL_RANKS, dealt, fitting, giving, playing, ranks

NAMED = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED)
RULES = Rules(
    jokers=2,
    powers=(
        Power(Rank.TWO, Plays.ON_ANYTHING, PileEffect.RESET),
        Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.MIRROR),
        Power(Rank.SEVEN, pile=PileEffect.CALL),
        Power(Rank.EIGHT, turn=TurnEffect.SKIP),
        Power(Rank.TEN, Plays.NOT_ON_LOWER, PileEffect.BURN),
        Power(Rank.JACK, turn=TurnEffect.REVERSE),
        Power(Rank.QUEEN, turn=TurnEffect.AIM),
        NAMED,
    ),
)
CALL_AND_AIM = giving(RULES, Power(Rank.SEVEN, pile=PileEffect.CALL, turn=TurnEffect.AIM))
VANISHING = giving(RULES, Power(Rank.FIVE, vanishes=True), chance_card=True)


def names(table):
    return "".join(rank for rank in ALL_RANKS if table.allows(f"{table.turn} name {rank}"))


@pytest.mark.parametrize(("call", "fits"), [("higher", "2 7 9 T"), ("lower", "2 4 7")])
def test_a_call_makes_an_ordinary_card_or_a_lower_card(call, fits):
    table = playing(RULES, "7 K", "2 4 7 9 T").do("0 play 7", f"0 call {call}")
    assert (table.turn, table.playable(1)) == (1, fits)


def test_a_call_holds_for_as_long_as_its_card_sets_the_demand():
    table = playing(RULES, "7 4 9", "3 4 9").do("0 play 7", "0 call lower", "1 play 3")
    assert table.playable(0) == "4"
    assert table.do("0 play 4").playable(1) == "4 9"


def test_play_carries_on_from_the_player_aimed_at():
    table = playing(RULES, "Q 4", "5", "K 6", "7").do("0 play Q", "0 aim 2")
    assert table.turn == 2
    assert table.do("2 play K").turn == 3


@pytest.mark.parametrize("target", [0, 2, 4], ids=["self", "out", "nobody"])
def test_an_aim_is_at_another_player_who_is_still_in(target):
    table = playing(RULES, "Q 4", "5", "", "7").do("0 play Q")
    assert table.refusal(f"0 aim {target}") == "Aim at another player who is still in."


@pytest.mark.parametrize(("card", "said"), [("7", "call lower"), ("Q", "aim 2"), ("JK", "name 9")])
@pytest.mark.parametrize("way", ["hand", "face-up", "blind", "chance"])
def test_a_declaration_follows_the_cards_however_they_came(card, said, way):
    seat, stock, action = {
        "hand": (f"{card} / / 4", "", f"0 play {card}"),
        "face-up": (f"/ {card} / 4", "", f"0 play {card}"),
        "blind": (f"/ / {card} 4", "", "0 blind 0"),
        "chance": ("4 4 4", card, "0 chance"),
    }[way]
    table = playing(replace(RULES, chance_card=True), seat, "5", "5", pile="6", stock=stock)
    assert table.do(action).turn == 0
    assert table.do(f"0 {said}").turn in (1, 2)


def test_until_a_declaration_is_made_the_only_other_action_is_conceding():
    table = playing(RULES, "7 K", "9").do("0 play 7")
    assert may_act(table.state) == [0]
    assert table.refusal("0 play K") == table.refusal("0 aim 1") == "Call higher or lower first."
    assert table.refusal("1 play 9") == "Higher or lower has to be called first."
    assert table.refusal("1 call lower") == "You have nothing to name, call or aim."
    assert table.allows("0 concede")
    assert table.do("1 concede").ending is Ending.CONCEDED


def test_a_play_unfolds_as_name_draw_call_aim_turn():
    table = playing(CALL_AND_AIM, "JK 4 5", "6", "9", stock="K").do("0 play JK")
    assert (table.declaring.kind, table.hand(0)) == (Declaration.NAME, "4 5")
    assert (table.do("0 name 7").declaring.kind, table.hand(0)) == (Declaration.CALL, "4 5 K")
    assert (table.do("0 call lower").declaring.kind, table.turn) == (Declaration.AIM, 0)
    assert (table.do("0 aim 2").declaring, table.turn) == (None, 2)


def test_there_is_no_call_or_aim_after_a_burn():
    table = playing(CALL_AND_AIM, "7 4", "5", "6", pile="7 7 7").do("0 play 7")
    assert (table.pile, table.declaring, table.turn) == ((), None, 0)


def test_there_is_no_call_or_aim_after_a_failed_finish():
    rules = replace(CALL_AND_AIM, forbidden_finish=frozenset({Rank.SEVEN}))
    table = playing(rules, "7", "5", "6").do("0 play 7")
    assert (table.hand(0), table.declaring, table.turn) == ("7", None, 1)


def test_there_is_no_call_or_aim_when_the_round_has_ended():
    table = playing(replace(CALL_AND_AIM, first_out_wins=True), "7", "5", "6").do("0 play 7")
    assert (table.phase, table.declaring) == (Phase.OVER, None)


def test_there_is_no_aim_when_only_one_other_player_is_in():
    table = playing(RULES, "Q 4", "", "6").do("0 play Q")
    assert (table.declaring, table.turn) == (None, 2)


def test_a_player_who_has_just_gone_out_still_declares_but_cannot_concede():
    table = playing(CALL_AND_AIM, "7", "5", "6").do("0 play 7")
    assert (table.out, table.turn, table.allows("0 concede")) == ((0,), 0, False)
    assert table.do("0 call lower", "0 aim 2").turn == 2


def test_a_mirror_is_transparent():
    assert fitting(RULES, "K 3") == fitting(RULES, "K")
    rules = replace(RULES, four_through_transparent=True)
    assert playing(rules, "9 9 4", "5", pile="9 9 3").do("0 play 9 9").pile == ()


@pytest.mark.parametrize(
    ("pile", "laid", "turn"),
    [("8", "3", 2), ("8 3", "3 3", 3), ("J", "3", 3), ("J", "3 3", 1), ("9", "3", 1), ("", "3", 1)],
)
def test_each_mirror_has_the_turn_effect_of_the_card_that_sets_the_demand(pile, laid, turn):
    assert playing(RULES, "3 3 4", "5", "5", "5", pile=pile).do(f"0 play {laid}").turn == turn


def test_a_mirror_aims_afresh_but_does_not_call():
    assert playing(RULES, "3 4", "5", "6", pile="Q").do("0 play 3", "0 aim 2").turn == 2
    assert playing(RULES, "3 4", "5", "6", pile="7").do("0 play 3").declaring is None


def test_named_jokers_are_laid_alone_or_with_other_jokers():
    table = playing(RULES, "JK JK 9", "5")
    assert not table.allows("0 play 9 JK")
    assert ranks(table.do("0 play JK JK", "0 name 9").pile) == "JK JK"


def test_a_joker_fits_if_one_of_its_names_does_and_must_be_given_such_a_name():
    rules = replace(RULES, joker_names=frozenset({Rank.FOUR, Rank.NINE, Rank.KING}))
    assert not playing(rules, "JK 4", "5", pile="A").allows("0 play JK")
    table = playing(rules, "JK 4", "5", pile="6").do("0 play JK")
    assert names(table) == "9K"
    assert table.refusal("0 name A") == "In these rules a joker cannot be an Ace."


def test_a_set_of_jokers_on_anything_takes_any_name_and_may_not_burn():
    rules = giving(
        RULES,
        replace(NAMED, burn_count=3),
        two_decks_from=2,
        set_on_anything=True,
        joker_names=frozenset({Rank.FOUR, Rank.FIVE}),
    )
    table = playing(rules, "JK JK JK 4", "5", pile="A")
    assert not table.allows("0 play JK JK")
    assert names(table.do("0 play JK JK JK")) == "45"
    assert (len(table.do("0 name 4").pile), table.playable(1)) == (4, "5")


def test_only_a_jokers_name_is_checked_against_follows():
    rules = replace(RULES, follows={Rank.NINE: [Rank.FOUR], Rank.KING: [Rank.JOKER]})
    assert names(playing(rules, "JK 4", "5", pile="9").do("0 play JK")) == "4"
    assert not playing(rules, "JK 4", "5", pile="K").allows("0 play JK")


def test_jokers_make_a_lowest_rank_opening_only_if_joker_is_that_rank():
    rules = replace(RULES, open_with_lowest=True, two_decks_from=2)
    assert not dealt(rules, "4 9 JK", "").ready().allows("0 play JK")
    assert names(dealt(rules, "JK JK JK", "").ready().do("0 play JK")) == ALL_RANKS


def test_jokers_join_the_pile_once_named():
    table = playing(RULES, "JK 4", "5", pile="6").do("0 play JK")
    assert (ranks(table.pile), table.hand(0)) == ("6", "4")
    assert ranks(table.do("0 name 9").pile) == "6 JK"


def test_on_the_pile_a_joker_is_the_rank_it_was_named():
    def named(rank, pile=""):
        return playing(RULES, "JK 4", "5 K", "6", pile=pile).do("0 play JK", f"0 name {rank}")

    assert named("9").playable(1) == "K"
    assert named("3", pile="9").playable(1) == "K"
    assert named("8").turn == named("J").turn == named("3", pile="8").turn == 2
    assert named("T").pile == named("9", pile="9 9 9").pile == ()


def test_a_joker_that_is_picked_up_loses_its_name():
    table = playing(RULES, "JK 4 6", "5").do("0 play JK", "0 name A", "1 pickup", "0 play 4")
    assert (table.marks, names(table.do("1 play JK"))) == ((), ALL_RANKS)


def test_a_joker_vanishes_by_its_own_rank_and_not_by_its_name():
    moves = "0 play JK", "0 name 5", "1 pickup"
    assert playing(VANISHING, "JK 4", "4").do(*moves).hand(1) == "4 JK"
    rules = giving(RULES, replace(NAMED, vanishes=True))
    assert playing(rules, "JK 4", "4").do(*moves).hand(1) == "4"


@pytest.mark.parametrize(
    ("forbidden", "name", "hand"),
    [(Rank.JOKER, "9", "4 JK"), (Rank.TEN, "T", "4 JK"), (Rank.TEN, "9", "")],
)
def test_a_finish_fails_if_joker_or_the_name_is_forbidden(forbidden, name, hand):
    table = playing(replace(RULES, forbidden_finish=frozenset({forbidden})), "JK", "5", pile="4")
    assert table.do("0 play JK", f"0 name {name}").hand(0) == hand


def test_cards_that_vanish_are_burned_when_the_pile_is_picked_up_and_that_is_progress():
    table = playing(VANISHING, "4", "6", pile="5 5 K")
    burned = len(table.burned)
    assert (table.do("0 pickup").hand(0), len(table.burned)) == ("4 K", burned + 2)
    assert table.events[-1] == TurnPassed(1, progress=True)


def test_a_failed_chance_card_blind_card_or_finish_does_not_vanish():
    assert playing(VANISHING, "4", "6", pile="5 K", stock="5").do("0 chance").hand(0) == "4 5 K"
    assert playing(VANISHING, "/ / 5", "6", pile="5 K").do("0 blind 0").hand(0) == "5 K"
    rules = replace(VANISHING, forbidden_finish=frozenset({Rank.FIVE}))
    assert playing(rules, "5H", "6", pile="5C").do("0 play 5H").hand(0) == "5"


def test_an_empty_follows_row_leaves_no_defence_against_a_joker():
    attack = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.BASTARD, TurnEffect.AIM, vanishes=True)
    table = playing(giving(RULES, attack, follows={Rank.JOKER: []}), "JK 4", "5", "2 JK", pile="9")
    assert table.do("0 play JK", "0 aim 2").playable(2) == ""
    assert table.do("2 pickup").hand(2) == "2 9 JK"


@pytest.mark.parametrize(
    ("card", "one", "other"), [("7", "call lower", "call higher"), ("JK", "name 5", "name 6")]
)
def test_a_position_includes_the_calls_and_names_on_the_pile(card, one, other):
    rules = replace(RULES, pick_up_by_choice=True, after_pick_up=AfterPickUp.SAME)
    # The card goes to the other player and back, so that only what was said differs.
    table = playing(rules, f"{card} K", "A")
    positions = []
    for said in (one, other, one):
        positions.append(table.do(f"0 play {card}", f"0 {said}").since_progress[-1])
        table.do("1 pickup", f"1 play {card}", f"1 {one}", "0 pickup")
    assert positions[0] == positions[2] != positions[1]


def test_a_declaration_belongs_to_the_play_before_it():
    table = playing(CALL_AND_AIM, "7 4", "5", "6").do("0 play 7", "0 call lower", "0 aim 2")
    assert len(table.since_progress) == 2
    table = playing(CALL_AND_AIM, "/ 7 4", "5", "6").do("0 play 7", "0 call lower", "0 aim 2")
    assert table.events[-1] == TurnPassed(2, progress=True)
