import json

import pytest

from shithead.cli import main
from shithead.engine import Concede
from shithead.match._rating import rank_of
from shithead.storage import save_match
from tests.storage.playing import new_match, play


@pytest.fixture
def rate(tmp_path, capsys):
    match = play(new_match(rules="classic"), 8)
    match.act(Concede(0))
    save_match(match, tmp_path / "conceded")
    match.round.repeated = True
    save_match(match, tmp_path / "repeat")

    def run(*words):
        status = main(["rate", *(w if w[0] in "-0123456789" else str(tmp_path / w) for w in words)])
        return status, "".join(capsys.readouterr())

    return run


def test_it_rates_whoever_sat_there_and_each_round_once(rate):
    own = json.loads(rate("conceded", "conceded", "--json")[1])
    theirs = json.loads(rate("conceded", "--seat", "1", "--json")[1])
    assert (own["rounds"], own["provisional"], own["rank"]) == (1, True, rank_of(own["rating"]))
    assert own["rating"] < theirs["rating"]
    assert rate("conceded") == (
        0,
        f"{own['rating']} ({own['rank'].title()}), provisional, from 1 round\n",
    )


def test_a_repeat_has_no_rating(rate):
    found = json.loads(rate("repeat", "--json")[1])
    assert (found["rating"], found["rounds"]) == (None, 0)


def test_a_bad_file_or_seat_is_named(rate):
    status, text = rate("conceded", "missing", "--json")
    assert (status, "missing" in json.loads(text)["error"]) == (1, True)
    status, text = rate("conceded", "--seat", "2")
    assert (status, "are 0 to 1" in text) == (2, True)
