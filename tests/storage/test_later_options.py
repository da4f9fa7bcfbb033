"""Format 2: the options that came after the first release, and what format 1 makes of them."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from shithead.engine import PRESETS, Dice, Rank
from shithead.match import Match, Player
from shithead.storage import MatchFileError, load_match
from shithead.storage._house_rules.writer import house_rules_text
from shithead.storage._library.sharing import fingerprint
from shithead.storage._match_file.reader import parse_match
from shithead.storage._match_file.writer import encode_match
from tests.ai.playing import any_move, random_round, turns
from tests.storage.playing import log
from tests.support.tables import CLASSIC, HOSTEL, PUB

SAVES = Path(__file__).parents[1] / "saves"
RELEASED = SAVES / "0.1.0" / "matches"
OLD = RELEASED / "house-rules.shithead"
OLD_FINGERPRINT = "821952ec5ba584dfef16896675408b75311e22c84720d320c11c3b79cdf8939f"

# Each is one change to a format 1 file's `rules`, with what a refusal must name.
LATER = {
    "'face_up_cards'": {"face_up_cards": False},
    "'dealt_to_hand'": {"dealt_to_hand": "all"},
    "'start_card'": {"start_card": "ordinary"},
    "'chance_by_choice'": {"chance_by_choice": True},
    "'after_pick_up'": {"after_pick_up": "same"},
    "'pick_up_takes_set'": {"pick_up_takes_set": True},
    "'hand_with_face_up'": {"hand_with_face_up": True},
    "'burn_count'": {"burn_count": 3},
    "'set_on_anything'": {"set_on_anything": True},
    "'add_drawn'": {"add_drawn": True},
    "'snap'": {"snap": "any-match"},
    "'joker_names'": {"joker_names": ["3", "T"]},
    "'follows'": {"follows": {"7": ["2", "3", "T"], "JK": []}},
    "'vanishes'": {"powers": {"8": {"vanishes": True}}},
    "burn_count": {"powers": {"6": {"burn_count": 3}}},
    "'hand_size: 6'": {"hand_size": 6},
    "'face_up_to_hand'": {"face_up_to_hand": True},
    "'stack_on_others'": {"stack_doubles": True, "stack_on_others": True},
    "'strictly_higher'": {"strictly_higher": True},
    "'table_slots: 5'": {"table_slots": 5},
    "'table_slots: 6'": {"table_slots": 6},
    "'starter: lowest-face-up'": {"starter": "lowest-face-up"},
    "'starter: lowest-anywhere'": {"starter": "lowest-anywhere"},
    "'pile: call'": {"powers": {"8": {"pile": "call"}}},
    "'pile: mirror'": {"powers": {"8": {"pile": "mirror"}}},
    "'pile: named'": {"powers": {"JK": {"plays": "on-anything", "pile": "named"}}},
    "'turn: aim'": {"powers": {"8": {"turn": "aim"}}},
}


def written(rules):
    return json.loads(encode_match(Match.new([Player("A"), Player("B")], rules, seed=1)))


def typed(number, actions=(), **options):
    """A Classic match in that format, with these options changed."""
    file = written(CLASSIC)
    (first,) = file["rounds"]
    played = {"dealer": first["dealer"], "deck": first["deck"], "actions": actions}
    return file | {"format": number, "rules": file["rules"] | options, "rounds": [played]}


def read(file):
    return parse_match(json.dumps(file), "typed")


def refusal(file):
    with pytest.raises(MatchFileError) as raised:
        read(file)
    return raised.value.cause


def test_the_first_releases_files_are_written_again_with_only_the_deeds_and_places_added():
    def plain(data):
        return re.sub(rb'"deeds":{.*?},|,"places":\[.*?]|"checksum":.*', b"", data)

    for path in RELEASED.iterdir():
        if b'"received"' not in path.read_bytes():
            assert plain(encode_match(load_match(path))) == plain(path.read_bytes())
    assert fingerprint(load_match(OLD)) == OLD_FINGERPRINT


def test_any_rules_and_their_moves_survive_a_match_file():
    verbs = set()
    for seed in range(60):
        played, dice = random_round(seed), Dice(seed)
        for view in turns(played, limit=50):
            played.act(any_move(played, view, dice)[1])
        match = Match([Player("P")] * played.deal.players, played)
        data = encode_match(match)
        again = parse_match(data.decode(), "")
        assert (log(again), again.round.state) == (log(match), played.state)
        verbs |= {action.split()[1] for action in json.loads(data)["rounds"][0]["actions"]}
    assert verbs >= {"add", "snap", "name", "call", "aim"}


def first_release_rules(dice):
    """Random `rules`, spelt and ordered exactly as the first release wrote them."""
    entry = json.loads(OLD.read_bytes())["rules"]
    entry |= {key: dice.chance(0.5) for key, value in entry.items() if isinstance(value, bool)}
    parts = {
        "plays": (None, "on-anything", "on-anything-but-lower"),
        "pile": (None, "reset", "burn", "lower", "transparent", "bastard"),
        "turn": (None, "reverse", "skip", "again"),
    }
    powers = {
        rank: {part: value for part, values in parts.items() if (value := dice.pick(values))}
        for rank in "23456789TJQKA"
        if dice.chance(0.3)
    }
    powers["JK"] = {"plays": "on-anything", "pile": dice.pick(("reset", "bastard"))}
    return entry | {
        "two_decks_from": dice.pick((None, 3, 6, 8)),
        "jokers": 0,
        "hand_size": dice.pick((3, 4, 5)),
        "table_slots": dice.pick((3, 4)),
        "starter": dice.pick(("lowest-card", "dealers-left", "first-three")),
        "forbidden_finish": [rank for rank in "2TA" if dice.chance(0.5)],
        "powers": {rank: power for rank, power in powers.items() if power},
    }


def test_rules_with_no_later_option_are_written_as_the_first_release_wrote_them():
    for seed in range(100):
        entry = first_release_rules(dice := Dice(seed))
        rules = replace(read(typed(2, **entry)).rules, jokers=(jokers := dice.below(3)))
        data = encode_match(Match.new([Player("A"), Player("B")], rules, seed=seed))
        spelt = json.dumps(entry | {"jokers": jokers}, separators=(",", ":"), ensure_ascii=False)
        assert data.startswith(b'{"format":1,')
        assert f'"rules":{spelt},"players"'.encode() in data
        assert 'based_on = "hostel"' not in house_rules_text(rules)


@pytest.mark.parametrize("named", LATER)
def test_a_later_option_or_value_is_refused_in_format_1_and_kept_in_format_2(named):
    cause = refusal(typed(1, **LATER[named]))
    assert named in cause and cause.endswith("needs a file in format 2")
    file = typed(2, **LATER[named])
    again = written(read(file).rules)
    assert (again["format"], again["rules"]) == (2, file["rules"])


def test_hostel_by_its_id_needs_format_2():
    file = written(HOSTEL) | {"rules": "hostel"}
    assert read(file).rules == HOSTEL
    assert refusal(file | {"format": 1}) == "rules: 'hostel' needs a file in format 2"


@pytest.mark.parametrize("verb", ["add", "snap", "name", "call", "aim", "pickup"])
def test_a_later_action_is_refused_in_format_1(verb):
    match = read(typed(1, ["0 ready", "1 ready"]))
    seat = match.round.state.turn
    lead, *rest = match.round.view(seat).hand
    detail = {"name": "Q", "call": "lower", "aim": 1 - seat, "pickup": "JD JH"}.get(verb, rest[0])
    action = f"{seat} {verb} {detail}"
    cause = refusal(typed(1, ["0 ready", "1 ready", f"{seat} play {lead}", action]))
    assert cause.startswith(f"round 1, action 4 ('{action}'): ")


@pytest.mark.parametrize("options", [{"snapp": "never"}, {"powers": {"8": {"snapp": 1}}}])
def test_an_unknown_key_in_the_rules_is_refused_in_format_2_alone(options):
    assert "'snapp' is not an option" in refusal(typed(2, **options))
    assert not read(typed(1, **options)).rules.power(Rank.EIGHT).special


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"follows": {"T": [], "10": ["2"]}}, "follows: '10' is given twice"),
        ({"follows": {"7": ["1"]}}, "'1' is not a rank"),
        ({"follows": {"7": None}}, 'follows: expected "array", got "null"'),
        ({"dealt_to_hand": 12}, "dealt_to_hand must be 3 to 9, not 12"),
        ({"snap": "always"}, "snap: 'always' is not one of its values"),
        ({"powers": {"6": {"burn_count": 2}}}, "burn_count must be 3 to 8, not 2"),
    ],
)
def test_a_bad_later_value_is_refused_with_its_cause(options, cause):
    assert cause in refusal(typed(2, **options))


def test_later_options_may_be_left_out_or_null_and_then_format_1_is_written():
    assert read(typed(2)).rules == read(typed(2, dealt_to_hand=None)).rules == CLASSIC
    formats = {key: written(rules)["format"] for key, rules in PRESETS.items()}
    assert [key for key, number in formats.items() if number != 1] == ["hostel"]
    assert written(replace(PUB, name="Hostel"))["format"] == 1


def test_a_newer_format_says_to_update():
    assert "reads up to format 3" in refusal(typed(4))
