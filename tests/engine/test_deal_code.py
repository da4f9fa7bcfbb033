import hashlib
from contextlib import suppress
from dataclasses import replace
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shithead.engine import (
    OPTIONS,
    POWER_OPTIONS,
    PRESETS,
    AfterPickUp,
    DealCode,
    DealCodeError,
    PileEffect,
    Plays,
    Power,
    Rank,
    Rules,
    RulesError,
    Snapping,
    StartCard,
    Starter,
    TurnEffect,
    _deal_code,
    shortest_code,
)
from shithead.engine._deal_code import _ALPHABET, SEED_BITS, _checksum, _text_bits
from shithead.engine._random import Dice
from shithead.text import words
from tests.support.errors import raises_saying
from tests.support.random_rules import random_table
from tests.support.tables import (
    BACKPACKER,
    CLASSIC,
    HOSTEL,
    LUNCH_BREAK,
    PALACE,
    PUB,
    VANDTIA,
    giving,
)

HOUSE = giving(
    PUB,
    Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.BASTARD, TurnEffect.AGAIN),
    Power(Rank.JACK, turn=TurnEffect.REVERSE),
    jokers=2,
    hand_size=5,
    two_decks_from=None,
    four_through_transparent=True,
    forbidden_finish=frozenset({Rank.ACE, Rank.JOKER}),
)

# People keep these codes. Each has its recipe, its first cards, and a hash of its whole deck.
GOLDEN = {
    "8075-XHVK-DFAA": (DealCode(BACKPACKER, 2, 0, 246878686639), "AS 7S TD", "759d844be81b"),
    "94XJ-4G4Q-61AN": (DealCode(LUNCH_BREAK, 3, 1, 191277194433, True), "5D 8D QD", "bc783bd318f0"),
    "A93R-E9EN-PE13": (DealCode(CLASSIC, 4, 2, 129328699086), "AD 2H TH", "fa22ecfb54e1"),
    "BDWK-DG33-ZDZP": (DealCode(PUB, 5, 3, 158293135341, True), "QC 8S 9D", "a64ecc6594c2"),
    "CJ6B-H372-PAS2": (DealCode(PALACE, 6, 4, 218543393482), "5H 8C 6C", "da21ee5a161b"),
    "DPSJ-HRKG-TTDA": (DealCode(VANDTIA, 7, 5, 54283322202, True), "QD TD QH", "e48ca3030724"),
    "F57Z-ZZZZ-ZZ2J-0XJJ-5G04-C846-8822-VEGW": (
        DealCode(HOUSE, 3, 2, 2**38 - 1),
        "9D QS KC",
        "22f8c5f9edd5",
    ),
    "PT93-8NKR-J78Q-B": (DealCode(HOSTEL, 8, 6, 39093746760, True), "4D 9H 4H", "547ee14b884f"),
}

SWITCH = (False, True)
FIRST_OPTIONS = {
    "two_decks_from": (*range(2, 9), None),
    "jokers": (0, 1, 2),
    "hand_size": (3, 4, 5),
    "table_slots": (3, 4),
    "swapping": SWITCH,
    "stack_doubles": SWITCH,
    "starter": (Starter.LOWEST_CARD, Starter.DEALERS_LEFT, Starter.FIRST_THREE),
    "shithead_starts": SWITCH,
    "open_with_lowest": SWITCH,
    "chance_card": SWITCH,
    "pick_up_by_choice": SWITCH,
    "face_up_sets": SWITCH,
    "pick_up_takes_face_up": SWITCH,
    "failed_blind_private": SWITCH,
    "four_burns": SWITCH,
    "four_through_transparent": SWITCH,
    "first_out_wins": SWITCH,
}
FIRST_PARTS = {
    "plays": tuple(Plays)[:3],
    "pile": tuple(PileEffect)[:6],
    "turn": tuple(TurnEffect)[:4],
}
# What only version 2 can say: one change to Classic, and how the code for seed 0 then ends.
LATER_OPTIONS = {
    ("table_slots", 5): "05AK-82Y",
    ("table_slots", 6): "05AK-AGB",
    ("starter", Starter.LOWEST_FACE_UP): "05AP-AZ1",
    ("starter", Starter.LOWEST_ANYWHERE): "05AP-CSD",
    ("face_up_cards", False): "05A8-CB2",
    ("dealt_to_hand", 3): "05A8-P07",
    ("dealt_to_hand", 4): "05A8-J0B8",
    ("dealt_to_hand", 5): "05A8-JGAS",
    ("dealt_to_hand", 6): "05A8-K08A",
    ("dealt_to_hand", 7): "05A8-KG9V",
    ("dealt_to_hand", 8): "05A8-H0EE",
    ("dealt_to_hand", 9): "05A8-H4TQ",
    ("dealt_to_hand", "all"): "05A8-H8PF",
    ("start_card", StartCard.ANY): "05A8-YR6",
    ("start_card", StartCard.ORDINARY): "05A8-T0KR",
    ("chance_by_choice", True): "05A9-62M",
    ("after_pick_up", AfterPickUp.PREVIOUS): "05A9-ETN",
    ("after_pick_up", AfterPickUp.SAME): "05A9-A0JD",
    ("pick_up_takes_set", True): "05A9-P35",
    ("hand_with_face_up", True): "05A9-YV4",
    ("burn_count", 3): "05AA-4N7",
    ("burn_count", 5): "05AA-209Q",
    ("burn_count", 6): "05AA-2G86",
    ("burn_count", 7): "05AA-30AN",
    ("burn_count", 8): "05AA-3GB4",
    ("set_on_anything", True): "05AA-EZK",
    ("add_drawn", True): "05AA-P63",
    ("snap", Snapping.TO_BURN): "05AA-YY2",
    ("snap", Snapping.ANY_MATCH): "05AA-T0HM",
    ("hand_size", 6): "05AJ-AK9",
    ("strictly_higher", True): "05AB-P51",
    ("face_up_to_hand", True): "05AB-64G",
    ("stack_on_others", True): "05CN-SDR8-W",
}
LATER_PARTS = {
    ("pile", PileEffect.CALL): "05BE-G84A",
    ("pile", PileEffect.MIRROR): "05BE-G9NS",
    ("pile", PileEffect.NAMED): "05BT-GA17",
    ("turn", TurnEffect.AIM): "05BE-JR3Z",
    ("vanishes", True): "05BE-NGJG",
    ("burn_count", 3): "05BE-QGMM",
    ("burn_count", 4): "05BE-PGQP",
    ("burn_count", 5): "05BE-PM3F",
    ("burn_count", 6): "05BE-PRFQ",
    ("burn_count", 7): "05BE-PWVE",
    ("burn_count", 8): "05BE-P8E6",
}


@pytest.mark.parametrize("text", GOLDEN)
def test_a_code_gives_the_same_deal_in_every_release(text):
    code, first_cards, fingerprint = GOLDEN[text]
    assert (str(code), DealCode.parse(text)) == (text, code)
    deal = code.deal()
    deck = " ".join(map(str, deal.deck))
    assert deck.startswith(first_cards)
    assert hashlib.sha256(deck.encode()).hexdigest().startswith(fingerprint)
    assert (deal.players, deal.dealer, deal.later) == (code.players, code.dealer, code.later)


def test_every_value_of_the_first_release_keeps_its_place_in_version_1():
    changed = [
        *(replace(HOUSE, **{name: v}) for name, values in FIRST_OPTIONS.items() for v in values),
        *(
            giving(HOUSE, Power(Rank.NINE, **{part: value}))
            for part, values in FIRST_PARTS.items()
            for value in values
        ),
        *(replace(HOUSE, forbidden_finish=frozenset({rank})) for rank in Rank),
    ]
    codes = [str(DealCode(rules, 2, 0, 0)) for rules in changed]
    assert hashlib.sha256(" ".join(codes).encode()).hexdigest()[:16] == "22a007592232b42e"


def assert_spelt(rules, ending):
    code, text = DealCode(rules, 2, 0, 0), f"G000-0000-{ending}"
    assert (str(code), DealCode.parse(text)) == (text, code)


@pytest.mark.parametrize(("option", "value"), LATER_OPTIONS)
def test_every_later_value_of_an_option_keeps_its_place_in_version_2(option, value):
    base = replace(CLASSIC, stack_doubles=option == "stack_on_others")
    assert_spelt(replace(base, **{option: value}), LATER_OPTIONS[option, value])


@pytest.mark.parametrize(("part", "value"), LATER_PARTS)
def test_every_later_value_of_a_ranks_part_keeps_its_place_in_version_2(part, value):
    rank = Rank.JOKER if value is PileEffect.NAMED else Rank.NINE
    assert_spelt(giving(CLASSIC, Power(rank, **{part: value})), LATER_PARTS[part, value])


def test_lists_of_ranks_keep_their_places_in_version_2():
    rows = {Rank.SEVEN: [Rank.TWO, Rank.THREE, Rank.TEN], Rank.JOKER: []}
    assert_spelt(replace(HOSTEL, follows=rows), "07DB-M217-EG01-YH")
    assert_spelt(replace(CLASSIC, joker_names=CLASSIC.joker_names - {Rank.TEN}), "05BH-CH5")


def test_every_value_is_pinned_in_one_version_or_the_other():
    for options, first, later, usual in (
        (OPTIONS, FIRST_OPTIONS, LATER_OPTIONS, Rules()),
        (POWER_OPTIONS, FIRST_PARTS, LATER_PARTS, Power(Rank.NINE)),
    ):
        for name, _, values in options:
            pinned = {*first.get(name, ()), *(value for each, value in later if each == name)}
            assert set(values) == pinned | {getattr(usual, name)}, name


def with_one_change(rules, dice):
    while True:
        option = dice.pick(OPTIONS + POWER_OPTIONS * 3)
        change = {option.field: dice.pick(option.values)}
        with suppress(RulesError):
            if option in OPTIONS:
                changed = replace(rules, **change)
            else:
                changed = giving(rules, replace(rules.power(dice.pick(rules.ranks)), **change))
            if changed != rules:
                return changed


@pytest.mark.parametrize(("changes", "longest"), [(2, 20), (3, 23)])
def test_a_preset_with_a_few_changes_gets_about_twenty_characters(changes, longest):
    dice, lengths = Dice(changes), []
    for rules in [*PRESETS.values()] * 6:
        for _ in range(changes):
            rules = with_one_change(rules, dice)
        text = shortest_code(code := DealCode(rules, 2, 1, dice.below(1 << SEED_BITS)))
        assert DealCode.parse(text) == code
        lengths.append(len(text.replace("-", "")))
    assert median(lengths) <= 20
    assert max(lengths) <= longest


def test_every_preset_has_a_golden_code_that_keeps_its_name():
    names = {DealCode.parse(text).rules.name for text in GOLDEN}
    assert names == {rules.name for rules in PRESETS.values()} | {"House rules"}


def test_a_renamed_preset_still_gets_the_short_code():
    assert len(str(DealCode(replace(PUB, name="Ours"), 2, 0, 1))) == 14


@pytest.fixture
def version_2(monkeypatch):
    """As if every set of rules used an option that version 1 cannot say."""
    monkeypatch.setattr(_deal_code, "rules_as_first", lambda rules: None)


@pytest.fixture(params=[1, 2])
def either_version(request):
    if request.param == 2:
        request.getfixturevalue("version_2")


def test_version_2_keeps_every_place_and_says_three_changes_in_twenty_characters(version_2):
    rules = replace(PUB, chance_card=True, hand_size=4, first_out_wins=True)
    assert str(DealCode(rules, 4, 1, 12345)) == "J400-0030-EDYJ-V743-EQ"
    assert str(DealCode(HOUSE, 2, 0, 0)) == "G000-0000-05Q4-152H-4HZW-MZJF-PFQZ-N1ZA-AG50"


def test_version_2_gives_a_preset_its_name(version_2):
    assert DealCode.parse(str(DealCode(PUB, 2, 0, 1))).rules.name == "Pub"


@pytest.mark.usefixtures("either_version")
def test_any_rules_survive_the_round_trip():
    dice = Dice(0)
    for _ in range(100):
        rules, players = random_table(dice)
        code = DealCode(
            rules, players, dice.below(players), dice.below(1 << SEED_BITS), dice.chance(0.5)
        )
        assert DealCode.parse(str(code)) == code


@pytest.mark.parametrize("text", GOLDEN)
def test_every_wrong_character_and_every_swap_of_neighbours_is_caught(text):
    code = text.replace("-", "")
    places = range(len(code))
    typos = {code[:at] + letter + code[at + 1 :] for at in places for letter in _ALPHABET}
    typos |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in places[:-1]}
    for typo in typos - {code}:
        with raises_saying(DealCodeError, "typo"):
            DealCode.parse(typo)


@pytest.mark.parametrize("text", GOLDEN)
def test_a_dropped_or_doubled_character_is_caught(text):
    code = text.replace("-", "")
    for at in range(len(code)):
        for slip in (code[:at] + code[at + 1 :], code[: at + 1] + code[at:]):
            with pytest.raises(DealCodeError):
                DealCode.parse(slip)


@pytest.mark.parametrize(
    "typed",
    [
        "8075xhvkdfaa",
        "`8075-XHVK-DFAA`",
        "„8075-XHVK-DFAA“.",
        " 8075 XHVK\tdfaa\r\n",
        "80-75-XH-VK-DF-AA",
        "8075–XHVK—DFAA",
        "8075\N{MINUS SIGN}XHVK\N{MINUS SIGN}DFAA",
        "8O75-XHVK-DFAA",
        "\u200b8075\u00a0XHVK\u00adDFAA",
        "８０７５-XHVK-DFAA",
    ],
)
def test_case_spaces_dashes_and_look_alikes_make_no_difference(typed):
    assert str(DealCode.parse(typed)) == "8075-XHVK-DFAA"


@pytest.mark.parametrize(
    ("typed", "message"),
    [("", "at least 12"), ("8075-XHVK-DFA!", "never contains '!'"), ("A" * 5_000, "too long")],
)
def test_text_that_is_no_code_is_told_why(typed, message):
    with raises_saying(DealCodeError, message):
        DealCode.parse(typed)


@pytest.mark.parametrize(
    "head", ["11", "01110", "01000111", "01000000010"], ids=["version", "preset", "seats", "dealer"]
)
def test_a_well_formed_code_that_this_version_cannot_mean_is_refused(head):
    bits = head + _text_bits("8075-XHVK-DFAA")[len(head) : -10]
    bits += _checksum(bits)
    text = "".join(_ALPHABET[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
    with raises_saying(DealCodeError, "newer version"):
        DealCode.parse(text)


@given(st.text() | st.text(_ALPHABET, min_size=12, max_size=64))
def test_any_text_is_a_deal_or_gets_a_sentence(text):
    try:
        code = DealCode.parse(text)
    except DealCodeError as error:
        assert words(error).isprintable() and words(error).endswith(".")
    else:
        assert DealCode.parse(str(code)) == code
