"""Reading and writing one house-rule file."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shithead.engine import OPTIONS, PRESETS, PileEffect, Plays, Power, Rank, Starter, TurnEffect
from shithead.engine._random import Dice
from shithead.storage._files import UnreadableError
from shithead.storage._house_rules.folder import (
    HouseRulesError,
    UnknownRulesError,
    find_rules,
    load_house_rules,
)
from shithead.storage._house_rules.reader import parse_house_rules
from shithead.storage._house_rules.writer import house_rules_text
from tests.support.random_rules import random_rules
from tests.support.tables import CLASSIC, HOSTEL, LUNCH_BREAK, PUB, VANDTIA, giving

MANUAL = Path(__file__).parents[2] / "docs" / "house-rules.md"
TEXT = """\
name = "Café"
based_on = "classic"
chance_card = true  # Sam insists
starter = "lowest-card"
forbidden_finish = ["10", "Jack"]

[powers.10]
plays = "in-order"

[powers.Jack]
turn = "skip"
"""
RULES = giving(
    CLASSIC,
    Power(Rank.TEN, pile=PileEffect.BURN),
    Power(Rank.JACK, turn=TurnEffect.SKIP),
    chance_card=True,
    starter=Starter.LOWEST_CARD,
    forbidden_finish=frozenset({Rank.TEN, Rank.JACK}),
)
JOKER = Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.BURN)
TWO_TO_FOUR = Rank.TWO, Rank.THREE, Rank.FOUR
AIMED_JOKERS = giving(CLASSIC, HOSTEL.power(Rank.JOKER), jokers=2)


@pytest.fixture
def load(tmp_path):
    def load(content, name="ours.toml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_house_rules(tmp_path / name)

    return load


def on_classic(lines):
    return f'based_on = "classic"\n{lines}\n'


def test_a_file_is_a_preset_and_only_what_differs(load):
    assert (load(TEXT), load(TEXT).name) == (RULES, "Café")


def test_rules_with_no_name_take_the_files(load):
    assert load(on_classic(""), "Friday night.toml").name == "Friday night"


AS_PEOPLE_SAVE_IT = {
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "pasted from a chat": f"```toml\n{TEXT}```\n",
    "capitals": TEXT.upper(),
    "title case": TEXT.title(),
    "rank codes": TEXT.replace("10", "t").replace("Jack", "J"),
    "rank words": TEXT.replace("10", "Ten").replace("Jack", "jacks"),
    "numbers": TEXT.replace('"10"', "10"),
    "dashes and spaces": TEXT.replace("-", " ").replace("_", "-"),
    "spaces in options": TEXT.replace("_", " ").replace('"', ""),
    "yes": TEXT.replace("true", '"yes"'),
    "no quotes": TEXT.replace('"', ""),
    "curly quotes": re.sub('"(.*?)"', r"“\1”", TEXT),
    "a list in one string": TEXT.replace('["10", "Jack"]', '"10, Jack"'),
    "short powers": TEXT[: TEXT.index("[powers")] + '[powers]\n10 = "in order"\nJ = ["skip"]',
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_the_way_a_file_is_typed_or_saved_makes_no_difference(load, form):
    rules = load(AS_PEOPLE_SAVE_IT[form])
    assert (rules, rules.name.title()) == (RULES, "Café")


@pytest.mark.parametrize("name", ['"a, b, c"', "'a, b, c'"])
def test_mending_one_line_does_not_touch_the_text_on_another(load, name):
    assert load(on_classic(f"name = {name}\nswapping = No")).name == "a, b, c"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ('two_decks_from = "never"', giving(CLASSIC, two_decks_from=None)),
        ('powers.2 = "ordinary"', giving(CLASSIC, Power(Rank.TWO))),
        (
            'powers.2 = ["skip", "ordinary"]',
            giving(CLASSIC, Power(Rank.TWO, turn=TurnEffect.SKIP)),
        ),
        (
            'powers.2 = "skip"',
            giving(CLASSIC, Power(Rank.TWO, Plays.ON_ANYTHING, PileEffect.RESET, TurnEffect.SKIP)),
        ),
        ('jokers = 2\npowers.joker = "burn"', giving(CLASSIC, JOKER, jokers=2)),
        ('jokers = 2\npowers.joker = ["ordinary", "burn"]', giving(CLASSIC, JOKER, jokers=2)),
        ("dealt_to_hand = all", giving(CLASSIC, dealt_to_hand="all")),
        ("dealt_to_hand = null\nsnap = no\nstart_card = false", CLASSIC),
        ('[powers.6]\nburn_count = "usual"\npile = none', CLASSIC),
        ("[powers.6]\nburn_count = 3", giving(CLASSIC, Power(Rank.SIX, burn_count=3))),
        ("burn_count = 3\n[powers.6]", giving(CLASSIC, burn_count=3)),
        *(
            (f"[follows]\n7 = {row}", giving(CLASSIC, follows={Rank.SEVEN: TWO_TO_FOUR}))
            for row in ("[2, 3, four]", '"2, 3, 4"', '"2 3 4"', '"2-4"', '"Two to 4"', '[2, "3-4"]')
        ),
        *(
            (f"[follows]\nSevens = {row}", giving(CLASSIC, follows={Rank.SEVEN: []}))
            for row in ("[]", "none", '"nothing"')
        ),
        *(
            (f"jokers = 2\n[powers]\n{joker} = [bastard, aim, vanishes]", AIMED_JOKERS)
            for joker in ("joker", "Jokers", "JK")
        ),
        *(
            (line, giving(CLASSIC, Power(Rank.EIGHT, pile=PileEffect.TRANSPARENT)))
            for line in ("powers.8 = invisible", "powers.8 = Glass", "powers.8.pile = glass")
        ),
        ('powers.8 = "miss a turn"', giving(CLASSIC, Power(Rank.EIGHT, turn=TurnEffect.SKIP))),
        ("strictly higher = yes", giving(CLASSIC, strictly_higher=True)),
        ('starter = "First 3"\nswapping = off', giving(CLASSIC, swapping=False)),
        ('name = "The “Flat” rules"\nswapping = No', giving(CLASSIC, swapping=False)),
    ],
)
def test_what_a_line_means(load, lines, expected):
    assert load(on_classic(lines)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it names no preset"),
        (on_classic("8 = skip"), "'8' is a rank, so it must come below a [powers] heading"),
        (on_classic("forbidden_finish = 2, 10, Ace"), "a list needs brackets"),
        (on_classic('forbidden_finish = "2", "Ace"'), "a list needs brackets"),
        (r'{\rtf1\ansi \f0 based_on = "classic"}', "saved as rich text"),
        ('based_on = "clasic"', "based_on: 'clasic' is not a preset; did you mean classic?"),
        (
            'based_on = "poker"',
            "use backpacker, lunch-break, classic, pub, palace, vandtia or hostel",
        ),
        (on_classic("chanse = true"), "'chanse' is not an option; did you mean chance_card?"),
        (on_classic("starter = 'lowest'"), "starter: 'lowest' is not one of its values; did you"),
        (on_classic("swapping = ture"), "did you mean true?"),
        (on_classic("swapping = 1"), "use false or true"),
        (on_classic("jokers = true"), "jokers: 'true' is not one of its values; use 0, 1 or 2"),
        (on_classic("hand_size = 7"), "use 3, 4, 5 or 6"),
        (on_classic("hand_size = -3"), "'-3' is not one of its values"),
        (on_classic("hand_size = [4]"), "hand_size: this takes one value"),
        (on_classic("forbidden_finish = ['Quen']"), "'Quen' is not a rank; did you mean Queen?"),
        (on_classic("powers.11 = 'skip'"), "powers: '11' is not a rank; use 2, 3"),
        (on_classic("powers.8 = 'skipp'"), "8: 'skipp' is not a power; did you mean skip?"),
        (on_classic("powers.2 = 'Wild'"), """'Wild' means; write ["on-anything", "reset"] if"""),
        (on_classic("powers.2.plays = wild"), "tables differ on what 'wild' means"),
        (on_classic("powers.9 = [clear]"), 'write "burn" if the card clears the pile away'),
        (on_classic("powers.8 = 'magic'"), "'magic' is not a power; use ordinary, vanishes"),
        (on_classic("drinking = true"), "'drinking' is not an option; the manual"),
        (on_classic("stack_on_others = true"), "needs doubles to stack"),
        (on_classic("powers.8 = 'nothing'"), 'for none, write "ordinary"'),
        (on_classic("powers.8 = []"), "no power is named"),
        (on_classic("powers.8 = ['burn', 'lower']"), "cannot be both burn and lower"),
        (on_classic("powers.8.trun = 'skip'"), "did you mean turn?"),
        (on_classic("powers.8.pile = 'skip'"), "powers: 8: pile: 'skip' is not one of its values"),
        (on_classic("powers = 8"), "powers: this must be a table"),
        (on_classic("[powers.8]\nhand_size = 4"), "'hand_size' must come above the first"),
        (on_classic("[powers]\njokers = 2"), "'jokers' must come above the first"),
        (on_classic("[follows]\nsnap = to-burn"), "'snap' must come above the first heading"),
        (on_classic("[powers]\nburn_count = 3"), "for one rank alone, below a heading such as"),
        (on_classic("[powers.7]\nfollows = [2]"), "'follows' needs a heading of its own"),
        (on_classic("follows = [2, 3]"), "such as [follows] and then"),
        (on_classic("[follows]\n7 = null"), "follows: 7: 'null' is not a rank"),
        (on_classic("[follows]\n7 = 'A-5'"), "follows: 7: 'A-5' runs downwards"),
        (on_classic("[follows]\n10 = []"), "what follows a 10 is decided by its power"),
        (on_classic("powers.6.burn_count = 'never'"), "use usual, 3, 4, 5, 6, 7 or 8"),
        (on_classic("two_decks_from = usual"), "'usual' is not one of its values"),
        (on_classic("snap = yes"), "use never, to-burn or any-match"),
        (on_classic("powers.8 = named"), "only a joker can be named"),
        (on_classic("jokers = 0\njokers = 1"), "line 3, 'jokers = 1', is not valid TOML: this is"),
        (on_classic("powers.10 = 'skip'\npowers.T = 'burn'"), "'T' is given twice"),
        (on_classic("hand_size: 4"), "line 2, 'hand_size: 4', is not valid TOML: write an"),
        (on_classic("name = Our flat"), 'text that needs "quotes"'),
        (on_classic("name = ' '"), "the name is empty"),
        (on_classic(f"name = '{'x' * 41}'"), "41 characters; the limit is 40"),
        (on_classic("jokers = 1"), "cannot be played: a joker needs an effect"),
        (on_classic("powers.joker = 'burn'"), "a rule for jokers, but no jokers"),
        (on_classic(f"forbidden_finish = {list('23456789TJQKA')}"), "no rank left to finish on"),
        (on_classic("x = " + "[\n" * 5_000), "nested too deeply"),
        (on_classic("x." * 20_000 + "x = 1"), "line 2 is longer than"),
        (on_classic("#\n" * 40_000), "larger than the limit of 64 KB"),
        (TEXT.encode("cp1252"), "save the file as UTF-8"),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_a_fault_is_named_with_its_file_and_never_ignored(load, text, cause):
    with pytest.raises(HouseRulesError) as raised:
        load(text)
    assert cause in raised.value.cause
    assert str(raised.value).endswith(f"ours.toml: {raised.value.cause}")


_PIECES = [
    "name",
    "powers",
    "follows",
    "2-6",
    "jokers",
    "forbidden_finish",
    "8",
    "skip",
    "true",
    "1979-05-27",
]


@given(st.lists(st.sampled_from([*_PIECES, *"=.,[]{}\"'\n "]) | st.text(max_size=3)))
def test_any_text_gives_rules_or_a_printable_error(pieces):
    try:
        rules = parse_house_rules(on_classic("".join(pieces)), "fuzz")
    except UnreadableError as error:
        assert not re.search("[\x00-\x1f]", str(error))
    else:
        assert parse_house_rules(house_rules_text(rules), "fuzz") == rules


def test_any_rules_are_written_as_strict_toml_and_read_back_the_same():
    unused_joker = giving(CLASSIC, replace(JOKER, plays=Plays.IN_ORDER))
    for rules in (*PRESETS.values(), unused_joker, *(random_rules(Dice(n)) for n in range(150))):
        text = house_rules_text(rules)
        assert tomllib.loads(text)["name"] == rules.name
        assert parse_house_rules(text, "") == rules


def test_only_the_differences_from_the_nearest_preset_are_written():
    rules = giving(PUB, Power(Rank.TWO, Plays.ON_ANYTHING), name="Ours", hand_size=4)
    assert tomllib.loads(house_rules_text(rules)) == {
        "name": "Ours",
        "based_on": "pub",
        "hand_size": 4,
        "powers": {"2": {"pile": "nothing"}},
    }


def test_a_preset_is_found_by_id_or_name_and_a_file_by_its_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("pub", "ours"):
        Path(name).write_text(TEXT, encoding="utf-8")
    found = map(find_rules, ["Lunch Break", "VÄNDTIA", "pub", "./pub", "ours"])
    assert list(found) == [LUNCH_BREAK, VANDTIA, PUB, RULES, RULES]


def test_a_mistyped_preset_is_told_apart_from_a_missing_file(tmp_path):
    with pytest.raises(UnknownRulesError, match="did you mean palace"):
        find_rules("palce")
    with pytest.raises(HouseRulesError, match=r"palce\.toml: it cannot be read") as raised:
        find_rules(str(tmp_path / "palce.toml"))
    assert not isinstance(raised.value, UnknownRulesError)


def test_the_manual_lists_every_option_and_its_examples_load():
    manual = MANUAL.read_text(encoding="utf-8")
    assert [option.field for option in OPTIONS if f"`{option.field}`" not in manual] == []
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples
    assert all(parse_house_rules(example, "") not in PRESETS.values() for example in examples)


@pytest.mark.parametrize("name", ["3.10", "1_000", "0x10", "1e3", "+5", "2024-01-05T10:00:00"])
def test_a_name_that_looks_like_a_number_stays_as_typed(load, name):
    assert load(on_classic(f"name = {name}  # ours")).name == name
