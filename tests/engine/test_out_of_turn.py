"""Adding a drawn card and snapping in, and Hostel, which has both."""

from dataclasses import replace

import pytest

from shithead.engine import PileEffect, Plays, Power, Rank, Snapping, TurnEffect, may_act, must_act
from tests.support.tables import HOSTEL, LUNCH_BREAK, PUB, dealt, fitting, giving, playing, ranks

ADDING = giving(
    LUNCH_BREAK,
    Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.MIRROR),
    Power(Rank.SEVEN, pile=PileEffect.CALL),
    Power(Rank.EIGHT, turn=TurnEffect.SKIP),
    Power(Rank.QUEEN, turn=TurnEffect.AIM),
    Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED),
    jokers=2,
    add_drawn=True,
    face_up_sets=True,
)
ANY_MATCH = replace(ADDING, snap=Snapping.ANY_MATCH)
TO_BURN = replace(ADDING, snap=Snapping.TO_BURN)
NOT_DRAWN = "Only a card that you have just drawn can be thrown on."
TOO_LATE = "You can only throw a card on straight after your own play."


def test_an_added_card_is_replaced_and_the_replacement_may_be_added():
    table = playing(ADDING, "9C 4 5", "6", stock="9D 9H K").do("0 play 9C", "0 add 9D", "0 add 9H")
    assert (ranks(table.pile), table.hand(0), table.turn) == ("9 9 9", "4 5 K", 1)


def test_some_or_all_of_the_latest_draw_may_be_added_and_nothing_else():
    table = playing(ADDING, "9C 9D 4", "6", stock="9H 9S K").do("0 play 9C 9D")
    assert table.allows("0 add 9H 9S")
    assert table.do("0 add 9S").refusal("0 add 9H") == NOT_DRAWN
    table = playing(ADDING, "9C 9D 4", "6", stock="K").do("0 play 9C")
    assert table.refusal("0 add 9D") == NOT_DRAWN
    assert table.refusal("0 add K") == "Only a 9 can be thrown on."


def test_an_add_that_draws_nothing_leaves_nothing_to_add():
    table = playing(ADDING, "9C 9D 4", "6", stock="9H 9S").do("0 play 9C 9D", "0 add 9H")
    assert table.refusal("0 add 9S") == NOT_DRAWN


def test_nothing_is_added_after_a_burn():
    assert playing(ADDING, "TC 4 5", "6", stock="TD").do("0 play TC").refusal("0 add T") == TOO_LATE


def test_cards_are_added_or_snapped_whether_or_not_they_fit():
    rules = replace(ANY_MATCH, follows={Rank.NINE: []})
    table = playing(rules, "9C 4 5", "9H", stock="9D").do("0 play 9C")
    assert [table.allows(move) for move in ("0 add 9", "1 snap 9", "1 play 9")] == [1, 1, 0]


@pytest.mark.parametrize("move", ["1 play 9H", "2 snap 9S"])
def test_the_chance_to_add_ends_when_anyone_takes_a_turn_or_snaps(move):
    table = playing(ANY_MATCH, "9C 4 5", "9H 6", "9S 6", stock="9D").do("0 play 9C", move)
    assert table.refusal("0 add 9D") == TOO_LATE


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("rank", "pile"), [("J", ""), ("8", ""), ("8", "8 8"), ("J", "J J"), ("3", "8"), ("3", "J")]
)
def test_direction_skips_and_burning_come_out_as_if_laid_together(rank, pile, players):
    others = ["6"] * (players - 1)
    added = playing(ADDING, f"{rank} 4 5", *others, pile=pile, stock=rank)
    added.do(f"0 play {rank}", f"0 add {rank}")
    together = playing(ADDING, f"{rank} {rank} 4 5", *others, pile=pile).do(f"0 play {rank} {rank}")
    assert (added.turn, added.direction) == (together.turn, together.direction)
    assert ranks(added.pile) == ranks(together.pile)


def test_a_call_stands_after_an_add_and_must_come_first():
    table = playing(ADDING, "7 4 5", "6 9", stock="7").do("0 play 7")
    assert table.refusal("0 add 7") == "Call higher or lower first."
    assert (table.do("0 call lower", "0 add 7").turn, table.playable(1)) == (1, "6")


@pytest.mark.parametrize(("rank", "pile"), [("Q", ""), ("3", "Q")], ids=["aim", "mirror"])
def test_an_aim_stands_after_an_add(rank, pile):
    table = playing(ADDING, f"{rank} 4 5", "6", "6", pile=pile, stock=rank)
    assert table.do(f"0 play {rank}", "0 aim 2", f"0 add {rank}").turn == 2


def test_a_named_joker_is_never_added_but_a_card_of_its_name_is():
    table = playing(ADDING, "JK 4 5", "6", stock="9 JK").do("0 play JK", "0 name 9", "0 add 9")
    assert (ranks(table.pile), table.allows("0 add JK")) == ("JK 9", False)


def test_play_goes_on_as_if_it_had_been_the_snappers_turn():
    table = playing(ANY_MATCH, "4", "5", "8C 4 5", "6", "6", pile="8", stock="8D").do("2 snap 8C")
    assert (table.turn, table.hand(2)) == (4, "4 5 8")
    assert table.do("2 add 8D").turn == 0


def test_anyone_still_in_may_snap_and_they_are_listed_from_the_player_to_move():
    table = playing(ANY_MATCH, "9 4", "5", "9 4", "9 4", pile="9", turn=2, direction=-1)
    assert all(table.allows(f"{seat} snap 9") for seat in (0, 2, 3))
    assert (must_act(table.state), may_act(table.state)) == ([2], [2, 0, 3])


def test_a_snap_continues_the_run_on_the_pile():
    assert not playing(ANY_MATCH, "4", "9").allows("1 snap 9")
    table = playing(ANY_MATCH, "4", "9 3", pile="9 3")
    assert table.refusal("1 snap 9") == "A snap must match the top of the pile."
    table = playing(replace(ANY_MATCH, four_through_transparent=True), "4", "9 3", pile="9 3")
    assert table.allows("1 snap 9") and table.allows("1 snap 3")


def test_nobody_snaps_while_a_declaration_is_due_and_a_snapper_declares_afresh():
    table = playing(ANY_MATCH, "7 4 9", "5", "7 6").do("0 play 7")
    assert not table.allows("2 snap 7")
    assert table.do("0 call lower", "2 snap 7", "2 call higher").playable(0) == "9"


def test_a_snap_comes_from_the_hand_or_with_no_hand_from_the_face_up_cards():
    rules = replace(ANY_MATCH, hand_with_face_up=True)
    table = playing(rules, "4", "9C / 9D", "/ 9H 4", pile="9S")
    assert table.allows("1 snap 9C") and table.allows("2 snap 9H")
    assert not table.allows("1 snap 9D") and not table.allows("1 snap 9C 9D")
    table = playing(replace(rules, face_up_sets=False), "4", "/ 9 9", pile="9")
    assert table.allows("1 snap 9") and not table.allows("1 snap 9 9")


def test_a_named_joker_is_never_snapped_but_may_be_snapped_on():
    table = playing(ANY_MATCH, "JK 4", "5", "JK 9").do("0 play JK", "0 name 9")
    assert table.refusal("2 snap JK") == "A joker cannot be snapped in."
    assert table.allows("2 snap 9")


def test_a_snap_to_burn_must_bring_the_run_to_its_burn_count():
    table = playing(TO_BURN, "4", "5", "9 9 6", pile="9 9")
    assert table.refusal("2 snap 9") == "A snap must burn the pile, and that takes two 9s."
    assert (table.do("2 snap 9 9").pile, table.turn) == ((), 2)
    rules = giving(TO_BURN, Power(Rank.NINE, burn_count=3))
    assert playing(rules, "4", "9 6", pile="9 9").do("1 snap 9").pile == ()


def test_a_snap_can_put_a_player_out_or_be_a_forbidden_finish():
    table = playing(TO_BURN, "4", "5", "9", "6", pile="9 9 9").do("2 snap 9")
    assert (table.out, table.turn) == ((2,), 3)
    rules = replace(TO_BURN, forbidden_finish=frozenset({Rank.NINE}))
    table = playing(rules, "4", "5", "9", "6", pile="9 9 9").do("2 snap 9")
    assert (table.hand(2), table.turn) == ("9 9 9 9", 3)


def test_optional_moves_never_unstick_a_player():
    rules = giving(
        ANY_MATCH,
        Power(Rank.NINE, turn=TurnEffect.AGAIN),
        follows={Rank.NINE: []},
        chance_card=True,
        set_on_anything=True,
    )
    table = playing(rules, "9 5 5", "6", stock="9 K").do("0 play 9")
    assert all(map(table.allows, ("0 add 9", "0 snap 9", "0 pickup", "0 chance")))
    table = playing(rules, "5 5 5 5", "6", pile="9", stock="K")
    assert all(map(table.allows, ("0 play 5 5 5 5", "0 pickup", "0 chance")))


def test_an_add_or_a_snap_counts_towards_a_stalemate_like_any_other_action():
    table = playing(ANY_MATCH, "9C 4 5", "6", "9H 6", stock="9D").do("0 play 9C")
    counts = [len(table.do(move).since_progress) for move in ("0 add 9D", "2 snap 9H")]
    assert counts == [2, 3]


def test_hostel_is_pub_with_snapping_adding_running_on_and_attacking_jokers():
    joker = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.BASTARD, TurnEffect.AIM, vanishes=True)
    changes = {"snap": Snapping.TO_BURN, "add_drawn": True, "hand_with_face_up": True, "jokers": 2}
    assert giving(PUB, joker, **changes) == HOSTEL
    assert len(dealt(HOSTEL, "", "").deal.deck) == 54


def test_a_hostel_joker_makes_anyone_pick_up_unless_they_have_one_too():
    assert fitting(HOSTEL, "JK") == "JK"
    table = playing(HOSTEL, "JK 4", "2 T", "JK 6", pile="9 7").do("0 play JK", "0 aim 2")
    table.do("2 play JK", "2 aim 1", "1 pickup")
    assert (table.hand(1), table.turn) == ("2 7 9 T", 2)


def test_in_hostel_an_add_a_snap_and_a_face_up_card_each_have_their_moment():
    table = playing(HOSTEL, "9C 4 5", "6", "9H 9S K / KD 4", stock="9D").do("0 play 9C")
    assert not table.allows("2 snap 9H 9S")
    assert table.do("0 add 9D", "2 snap 9H 9S").pile == ()
    assert ranks(table.do("2 play K KD").pile) == "K K"
