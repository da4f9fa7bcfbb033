"""The weights, and what the network may and may not be told."""

import gzip

import pytest

from shithead.ai import _network, choose
from shithead.ai._inputs import position
from shithead.ai._network import CERTAIN, WeightsError, _Layer, evaluator_for
from shithead.ai._sampling import Sampler
from shithead.cli import main
from shithead.engine import Dice
from tests.ai.playing import any_action, random_round, turns, view_of
from tests.support.errors import raises_saying
from tests.support.tables import CLASSIC, playing

GOOD = _network.WEIGHTS.read_bytes()
DAMAGE = {
    "empty": b"",
    "text": b"version https://git-lfs",
    "cut short": GOOD[:-9],
    "one bit": GOOD[:5000] + bytes([GOOD[5000] ^ 1]) + GOOD[5001:],
    "another size": gzip.compress(bytes(100)),
}


@pytest.fixture
def file(monkeypatch, tmp_path):
    def forget():
        for cached in (_network.weights, _network._network, evaluator_for):
            cached.cache_clear()

    monkeypatch.setattr(_network, "WEIGHTS", tmp_path / "evaluator.gz")
    forget()
    yield _network.WEIGHTS
    forget()


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_weights_are_an_error_and_not_bad_play(file, damage):
    file.write_bytes(DAMAGE[damage])
    with raises_saying(WeightsError, r"evaluator\.gz is damaged"):
        choose("hard", view_of(playing(CLASSIC, "4 K", "9")), 0)


def test_a_command_names_the_missing_file(file, capsys):
    assert main(["simulate", "--bots", "master,easy", "--rounds", "1"]) == 1
    assert f"missing from {file}" in capsys.readouterr().err


@pytest.mark.parametrize("seed", range(20))
def test_a_position_says_nothing_of_where_the_unseen_cards_lie(seed):
    played, dice = random_round(seed), Dice(seed)
    for view in turns(played, limit=80):
        if view.seat not in view.out:
            sampler = Sampler(view, dice)
            assert len({position(sampler.sample(), view.seat) for _ in range(3)}) == 1
        played.act(any_action(view, dice))


def test_sums_side_by_side_are_held_between_0_and_255_without_touching_each_other():
    sums = [-8_000_000, -129, 127, 128, 256 * 7, 255 * 256, 256 * 256, 8_000_000, 256 * 3]
    layer = _Layer([0], len(sums))
    packed = layer.start + sum(each << 24 * place for place, each in enumerate(sums))
    assert list(layer.signals(packed)) == [0, 0, 0, 1, 7, 255, 255, 255, 3]


def test_a_lead_of_twenty_cards_is_seen_at_a_glance():
    table = playing(CLASSIC, "A / / 2", "3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 / 8 8 9 / J J J")
    chances = [
        evaluator_for(CLASSIC)(position(Sampler(view_of(table, seat=n), Dice(0)).sample(), n))
        for n in (0, 1)
    ]
    assert chances[0] < 0.2 * CERTAIN < 0.8 * CERTAIN < chances[1]
