"""Each row of the presets table in docs/rules.md, played out."""

import pytest

from shithead.engine import PRESETS, BlindFailed, Ending, Phase, redact
from tests.support.tables import (
    ALL_RANKS,
    BACKPACKER,
    CLASSIC,
    HOSTEL,
    LUNCH_BREAK,
    PALACE,
    PUB,
    VANDTIA,
    dealt,
    fitting,
    playing,
)

every_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)


def test_the_ids_and_names():
    assert {preset: rules.name for preset, rules in PRESETS.items()} == {
        "backpacker": "Backpacker",
        "lunch-break": "Lunch Break",
        "classic": "Classic",
        "pub": "Pub",
        "palace": "Palace",
        "vandtia": "Vändtia",
        "hostel": "Hostel",
    }


@every_preset
def test_stacking_doubles(rules):
    assert dealt(rules, "9 / 9", "").allows("0 stack 9 9") == (rules in (BACKPACKER, VANDTIA))


@every_preset
def test_opening_with_the_lowest_rank(rules):
    table = dealt(rules, "4 9 K / 3", "5 6 7").ready()
    assert table.allows("0 play K") == (rules not in (BACKPACKER, VANDTIA))


@every_preset
def test_a_2_goes_on_an_ace_and_anything_follows(rules):
    assert "2" in fitting(rules, "A")
    assert fitting(rules, "A 2") == ALL_RANKS + "JK" * (rules is HOSTEL)


@pytest.mark.parametrize("rules", [BACKPACKER, CLASSIC, PALACE, VANDTIA], ids=lambda r: r.name)
def test_where_only_2_and_10_are_special(rules):
    assert fitting(rules, "3") == ALL_RANKS
    assert fitting(rules, "4") == "2456789TJQKA"
    assert fitting(rules, "7") == "2789TJQKA"
    assert fitting(rules, "A") == "2TA"


@pytest.mark.parametrize(
    ("pile", "fits"),
    [
        ("3", "3"),
        ("4", ALL_RANKS),
        ("7", "234567"),
        ("7 5", "2356789TJQKA"),
        ("8", "2389TJQKA"),
        ("J", "23JQKA"),
        ("A", "23A"),
    ],
)
def test_what_goes_on_what_in_lunch_break(pile, fits):
    assert fitting(LUNCH_BREAK, pile) == fits


@pytest.mark.parametrize(
    ("pile", "fits"),
    [("3", ALL_RANKS), ("7", "234567"), ("8", "2389TJQKA"), ("A", "23TA"), ("K 3", "23TKA")],
)
def test_what_goes_on_what_in_pub(pile, fits):
    assert fitting(PUB, pile) == fits


@every_preset
def test_a_10_burns(rules):
    table = playing(rules, "T 4", "5", pile="9").do("0 play T")
    assert (table.pile, table.turn) == ((), 0)


@every_preset
def test_a_jack_reverses(rules):
    table = playing(rules, "J 4", "5", "6").do("0 play J")
    assert table.turn == (2 if rules is LUNCH_BREAK else 1)


@every_preset
def test_an_8_skips(rules):
    assert playing(rules, "8 4", "5", "6").do("0 play 8").turn == (
        2 if rules in (PUB, HOSTEL) else 1
    )


@every_preset
def test_the_chance_card(rules):
    table = playing(rules, "4 5 6", "5", pile="K", stock="A")
    assert table.allows("0 chance") == (rules in (BACKPACKER, VANDTIA))


@every_preset
def test_picking_up_though_able_to_play(rules):
    assert playing(rules, "K", "5", pile="4").allows("0 pickup") == (
        rules in (CLASSIC, PUB, HOSTEL)
    )


@every_preset
def test_several_equal_face_up_cards_at_once(rules):
    assert playing(rules, "/ 9 9 K", "5").allows("0 play 9 9") == (rules is not LUNCH_BREAK)


@every_preset
def test_picking_up_while_on_face_up_cards(rules):
    table = playing(rules, "/ 4 5 6", "5", pile="K")
    if rules in (CLASSIC, PUB, HOSTEL):
        assert table.refusal("0 pickup") == "Choose a face-up card to pick up with the pile."
        assert (table.do("0 pickup 5").hand(0), table.up(0)) == ("5 K", "4 6")
    else:
        assert not table.allows("0 pickup 5")
        assert (table.do("0 pickup").hand(0), table.up(0)) == ("K", "4 5 6")


@every_preset
def test_who_sees_a_failed_blind_card(rules):
    failed = playing(rules, "/ / 4 5", "5", pile="K").do("0 blind 0").events[0]
    assert isinstance(failed, BlindFailed)
    assert redact(failed, 0).card.rank == 4
    assert (redact(failed, 1).card is None) == (rules is LUNCH_BREAK)


@every_preset
def test_the_ranks_one_may_not_finish_on(rules):
    refused = [r for r in ALL_RANKS if not playing(rules, r, "5").do(f"0 play {r}").out]
    assert "".join(refused) == {BACKPACKER: "2TA", VANDTIA: "2T"}.get(rules, "")


@every_preset
def test_snapping_adding_and_going_on_to_face_up_cards(rules):
    allowed = {
        playing(rules, "4", "9 5", pile="9 9 9").allows("1 snap 9"),
        playing(rules, "9 4 5", "6", stock="9").do("0 play 9").allows("0 add 9"),
        playing(rules, "9 / 9 K", "5").allows("0 play 9 9"),
    }
    assert allowed == {rules is HOSTEL}


@every_preset
def test_the_ending(rules):
    table = playing(rules, "9", "5", "6 7").do("0 play 9")
    if rules in (PALACE, VANDTIA):
        assert (table.ending, table.shithead) == (Ending.FIRST_OUT, 2)
    else:
        assert table.phase is Phase.PLAY
