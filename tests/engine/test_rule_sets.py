"""Published ways to play, each as a house-rule file, with the rule that sets it apart.

The files come from model-made notes on the sources. What those do not mention is as in Classic.
"""

from pathlib import Path

from shithead.storage import find_rules
from tests.support.tables import ALL_RANKS, dealt, fitting, playing, ranks

FOLDER = Path(__file__).parent.parent / "rule_sets"


def rule_set(number):
    (path,) = FOLDER.glob(f"{number:02}-*.toml")
    return find_rules(str(path))


def test_every_file_has_a_scenario():
    tested = {name.split("_")[2] for name in globals() if name.startswith("test_set_")}
    assert tested == {path.name[:2] for path in FOLDER.glob("*.toml")}


def test_set_04_whoever_laid_the_last_card_leads_after_a_pick_up():
    assert playing(rule_set(4), "K 4", "5", "6").do("0 play K", "1 pickup").turn == 0


def test_set_06_five_down_and_five_up():
    seat = dealt(rule_set(6), "", "").seats[0]
    assert (len(seat.down), [len(slot) for slot in seat.up]) == (5, [1] * 5)


def test_set_10_the_stock_may_be_tried_though_a_card_fits():
    table = playing(rule_set(10), "K K K", "5", pile="4", stock="9").do("0 chance")
    assert (ranks(table.pile), table.hand(0)) == ("4 9", "K K K")


def test_set_17_seven_cards_to_the_hand():
    assert [len(seat.hand) for seat in dealt(rule_set(17), "", "").seats] == [7, 7]


def test_set_18_the_stock_starts_the_pile_and_a_joker_is_wild():
    table = dealt(rule_set(18), "JK / 3", "", stock="K").ready()
    assert ranks(table.do("0 play JK", "0 name A").pile) == "K JK"


def test_set_19_the_whole_deck_is_dealt_and_a_7_asks_for_less():
    table = dealt(rule_set(19), "", "", "").ready()
    assert (len(table.stock), len(table.pile)) == (0, 1)
    assert [seat.card_count for seat in table.seats] == [17, 17, 17]
    assert fitting(rule_set(19), "7") == "23456"


def test_set_22_a_7_calls():
    for call, fits in (("lower", "4"), ("higher", "9")):
        table = playing(rule_set(22), "7 K", "4 9").do("0 play 7", f"0 call {call}")
        assert table.playable(1) == fits


def test_set_26_a_joker_ranks_as_an_8_and_reverses():
    rules = rule_set(26)
    assert fitting(rules, "7") == "23456"
    assert fitting(rules, "JK") == fitting(rules, "8") == "289TJQKAJK"
    for top in "23456789JQKA":
        assert fitting(rules, top).endswith("JK") == ("8" in fitting(rules, top))
    assert playing(rules, "JK 4", "5", "6").do("0 play JK").turn == 2
    assert playing(rules, "8 4", "5", "6").do("0 play 8").turn == 1


def test_set_28_only_a_jack_or_four_of_a_kind_goes_on_a_jack():
    assert fitting(rule_set(28), "J") == "J"
    assert playing(rule_set(28), "5 5 5 5 6", "7", pile="J").do("0 play 5 5 5 5").pile == ()


def test_set_30_six_table_cards_all_face_down():
    seat = dealt(rule_set(30), "", "").seats[0]
    assert (len(seat.down), any(seat.up)) == (6, False)


def test_set_31_five_are_dealt_three_are_kept_and_five_burn():
    rules = rule_set(31)
    table = dealt(rules, "4 4 4 8 9 / 3", "", stock="K").ready()
    assert table.do("0 play 4 4 4").hand(0) == "8 9 K"
    table = playing(rules, "9 4", "9 4", "5", "5", "6", "6", pile="9 9 9").do("0 play 9")
    assert len(table.pile) == 4
    assert table.do("1 play 9").pile == ()


def test_set_35_drawn_cards_are_added_and_a_face_up_set_is_taken():
    table = playing(rule_set(35), "9C 4 5", "6", stock="9D 9H K")
    assert ranks(table.do("0 play 9C", "0 add 9D", "0 add 9H").pile) == "9 9 9"
    table = playing(rule_set(35), "/ 4 4 6", "5", pile="K").do("0 pickup 4 4")
    assert (table.hand(0), table.up(0)) == ("4 4 K", "6")


def test_set_36_a_7_goes_only_on_7_or_higher():
    rules, covered = rule_set(36), ALL_RANKS.replace("T", "")
    assert "".join(top for top in covered if "7" in fitting(rules, top)) == "789JQKA"
    assert fitting(rules, "") == ALL_RANKS
    assert fitting(rules, "5") == "25689TJQKA"


def test_set_39_snapping_adding_running_on_and_the_lowest_face_up_card():
    rules = rule_set(39)
    table = playing(rules, "4", "5", "9 6", pile="9 9 9").do("2 snap 9")
    assert (table.pile, table.turn) == ((), 2)
    assert playing(rules, "9C 4 5", "6", stock="9D").do("0 play 9C").allows("0 add 9D")
    assert playing(rules, "9C / 9D K", "5").do("0 play 9C 9D").up(0) == "K"
    assert dealt(rules, "3 / 5 6 7", "9 / 4 8 9").ready().turn == 1


def test_set_40_a_7_calls_some_names_are_barred_and_the_queen_beats_the_king():
    rules = rule_set(40)
    assert playing(rules, "7 K", "4 9").do("0 play 7", "0 call lower").playable(1) == "4"
    table = playing(rules, "JK 4", "5").do("0 play JK")
    assert [rank for rank in ALL_RANKS if not table.allows(f"0 name {rank}")] == ["2", "5", "T"]
    assert (fitting(rules, "K"), fitting(rules, "Q")) == ("2TQKAJK", "2TQAJK")


def test_set_42_anyone_matches_the_top_card_and_an_8_calls():
    table = playing(rule_set(42), "8 K", "5", "8 6", "4 9").do("0 play 8", "0 call higher")
    assert (table.do("2 snap 8", "2 call lower").turn, table.playable(3)) == (3, "4")


def test_set_43_the_stock_starts_the_pile():
    assert ranks(dealt(rule_set(43), "", "", stock="2 9").ready().pile) == "2"


def test_set_45_a_joker_is_any_card_its_player_names():
    table = playing(rule_set(45), "JK 4", "5").do("0 play JK")
    assert all(table.allows(f"0 name {rank}") for rank in ALL_RANKS)
    assert table.do("0 name T").pile == ()


def test_set_47_a_2_or_10_is_turned_past():
    assert ranks(dealt(rule_set(47), "", "", stock="2 T 9 K").ready().pile) == "2 T 9"


def test_set_44_an_8_reverses():
    assert playing(rule_set(44), "8 4", "5", "6").do("0 play 8").turn == 2
