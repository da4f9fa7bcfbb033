import json
import re
from pathlib import Path

import pytest

from shithead.engine import Swap
from shithead.match import Player
from shithead.storage import MatchFileError, load_match, save_match
from shithead.storage._match_file.writer import encode_match, is_full, relabelled
from tests.storage.playing import concede, log, new_match, play

TYPED = Path(__file__).parents[1] / "games" / "backpacker-opening.json"


@pytest.fixture
def load(tmp_path):
    def load(content):
        if isinstance(content, dict):
            content = json.dumps(content)
        path = tmp_path / "match.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_match(path)

    return load


def typed(**changes):
    return json.loads(TYPED.read_text()) | changes


def seated(*players):
    return typed(players=[*players, {"name": "C", "bot": "easy"}])


def typed_round(**changes):
    return typed(rounds=[typed()["rounds"][0] | changes])


def test_everything_about_a_match_survives_saving(load):
    match = concede(play(new_match("Zoë 🃏", bots=("easy", "future")), 6), 0)
    match.next_round(1)
    play(match, 12).undo()
    match.title, match.planned_rounds, match.imported = "Cup", 7, True
    match.round.repeated = True

    loaded = load(encode_match(match))
    assert log(loaded) == log(match)
    assert loaded.players == match.players
    for field in ["id", "title", "created", "updated", "imported", "planned_rounds", "bot_seed"]:
        assert getattr(loaded, field) == getattr(match, field)
    for field in ["id", "code", "assisted", "repeated", "ended"]:
        assert [getattr(each, field) for each in loaded.rounds] == [
            getattr(each, field) for each in match.rounds
        ]


def test_relabelling_gives_what_encoding_would():
    match = concede(new_match(), 0, 1)
    before = encode_match(match)
    match.id, match.title = "0" * 16, "Cup"
    assert relabelled(before, id=match.id, title="Cup") == encode_match(match)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_unicode_encoding_with_crlf(load, encoding):
    text = json.dumps(seated({"name": "Zoë"}, {"name": "B"}), indent=1, ensure_ascii=False)
    match = load(text.replace("\n", "\r\n").encode(encoding))
    assert (match.names[0], log(match)) == ("Zoë", log(load_match(TYPED)))


def respelt(spell):
    return re.sub(r"\b[2-9TJQKA][CDHS]\b", lambda card: spell(card[0]), TYPED.read_text())


SAME_MATCH = {
    "lower case": respelt(str.lower),
    "tens": respelt(lambda card: card.replace("T", "10")),
    "symbols": respelt(lambda card: card[0] + "♣♦♥♠"["CDHS".index(card[1])]),
    "spaces": respelt(lambda card: f"  {card[0]} {card[1]} "),
    "code fence": f"\n```json\n{TYPED.read_text()}\n```\n",
    "numbers": typed(format=1.0) | {"rounds": typed_round(dealer="2")["rounds"]},
    "extra keys": typed_round(note=[{}], result="1-0", ended=True) | {"app": None},
    "foreign labels": typed(id=7, created="yesterday", updated="0001-01-01T00:00+09:00"),
    "leftover code": typed_round(code="80M5-JRXV-37FM"),
    "preset in capitals": typed(rules=" Backpacker"),
}


@pytest.mark.parametrize("form", SAME_MATCH)
def test_other_ways_to_write_the_same_match(load, form):
    match = load(SAME_MATCH[form])
    assert log(match) == log(load_match(TYPED))
    assert match.round.code is None


@pytest.mark.parametrize(
    ("seats", "levels"),
    [
        ([{}, {}], [None, "normal"]),
        ([{"bot": "Easy"}, {"bot": " "}], ["easy", None]),
        ([{}, {"person": True}], ["normal", None]),
        ([{"person": True}, {"person": True, "bot": "easy"}], [None, None]),
        ([{"bot": "easy"}, {"bot": "lowest"}], ["easy", "lowest"]),
    ],
)
def test_who_is_the_person(load, seats, levels):
    match = load(seated(*({"name": "X"} | seat for seat in seats)))
    assert match.players[:2] == tuple(Player("X", level) for level in levels)


CONCEDED = typed_round(actions=["0 concede"])["rounds"][0]
REFUSED = {
    "larger than the limit of 8 MB": lambda: TYPED.read_text() + " " * (8 << 20),
    "1,001 rounds; the limit is 1,000": lambda: typed(rounds=[CONCEDED] * 1001),
    # These actions are illegal too: the limit must be found before anything is replayed.
    "20,001 actions; the limit is 20,000": lambda: typed_round(actions=["0 ready"] * 20_001),
    "seat 0 has 41 characters": lambda: typed(players=[{"name": "x" * 41}] * 2),
    "2 to 8 players, not 9": lambda: typed(players=[{"name": "x"}] * 9),
    "nested too deeply": lambda: '{"x":' + "[" * 1_000_000 + "]" * 1_000_000 + "}",
    "update the game": lambda: {"format": 4, "players": 5},
    "no format 0": lambda: typed(format=0),
    "it has no rounds": lambda: typed(rounds=[]),
    'not a match: there is no "format"': dict,
    "a comma too many at line 2": lambda: '{"format": 1,\n"x": [1,]}',
    "byte 13 is not valid text": lambda: '{"format": 1 é'.encode("cp1252") + b"}",
    "'poker' is not a preset": lambda: typed(rules="poker"),
    'round 1, action 2: expected "str"': lambda: typed_round(actions=["0 ready", 1]),
    "round 1, action 2 ('0 fly')": lambda: typed_round(actions=["0 ready", "0 fly"]),
    "round 1, undone action 1": lambda: typed_round(actions=[], undone=["0 chance"]),
    "round 1: the deck has 1 cards": lambda: typed_round(deck=["2C"]),
    "round 1: the dealer must be seat 0 to 2": lambda: typed_round(dealer=3),
    "round 1: its actions do not lead to the position": lambda: typed_round(digest="0" * 16),
    "round 2: it cannot start": lambda: typed(rounds=typed()["rounds"] * 2),
    "round 2: the dealer must be the last": lambda: typed(rounds=[CONCEDED] * 2),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(load, words):
    with pytest.raises(MatchFileError, match=rf"match\.txt: .*{re.escape(words)}"):
        load(REFUSED[words]())


def test_a_match_of_a_thousand_rounds_loads_and_is_full(tmp_path):
    match = concede(new_match(), *[0] * 999)
    assert not is_full(match)
    assert is_full(concede(match, 0))
    save_match(match, tmp_path / "long")
    assert len(load_match(tmp_path / "long").rounds) == 1000


def test_a_round_of_twenty_thousand_actions_loads_and_is_full(tmp_path):
    match = new_match()
    seat = match.round.state.seats[0]
    held, up = seat.hand[0], seat.up[0][0]
    match.round.extend([Swap(0, held, up), Swap(0, up, held)] * 10_000)
    assert is_full(match)
    save_match(match, tmp_path / "long")
    assert load_match(tmp_path / "long").round.cursor == 20_000


def test_a_match_past_the_limits_is_not_written_over_one_that_loads(tmp_path):
    save_match(match := concede(new_match(), *[0] * 1000), tmp_path / "long")
    with pytest.raises(ValueError, match="1,001 rounds; the limit is 1,000"):
        save_match(concede(match, 0), tmp_path / "long")
    assert len(load_match(tmp_path / "long").rounds) == 1000


def test_an_earlier_round_is_saved_whole_wherever_its_cursor_is(load):
    match = concede(play(new_match(), 4), 0, 1)
    whole = log(match)
    match.rounds[0].seek(1)
    assert log(load(encode_match(match))) == whole


@pytest.mark.parametrize(("title", "kept"), [("x" * 55, "x" * 40), (None, ""), ({"en": "x"}, "")])
def test_a_title_never_stops_a_load(load, title, kept):
    assert load(typed(title=title)).title == kept
