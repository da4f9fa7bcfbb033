"""The trainer. It needs the `train` group of dependencies, which CI installs."""

import gzip
import os
from random import Random

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("numba", reason="needs `uv sync --group train`")

import numpy as np
import train
from training import fast_network
from training.learner import Learner
from training.self_play import play_rounds
from training.tables import table

from shithead.ai._analysis import is_strange
from shithead.ai._inputs import position
from shithead.ai._network import CERTAIN, Evaluator, Network, evaluator_for
from shithead.ai._sampling import Sampler
from shithead.engine import PRESETS, Dice
from shithead.match import Match, Player
from tests.ai.playing import view_of
from tests.support.tables import CLASSIC, playing

SEED = 3


@pytest.fixture(scope="module")
def run():
    learner = Learner.new(SEED)
    learner.learn(play_rounds(learner.network(), 2, (SEED,), []), 10**6)
    return learner


@pytest.mark.slow
def test_a_short_run_learns_that_few_cards_are_better_than_many():
    learner = Learner.new(SEED)
    for number in range(3):
        batch = play_rounds(learner.network(), 4, (SEED, number), [])
        for _ in range(5):
            learner.learn(batch, 10**6)
    evaluate = Evaluator(Network(gzip.decompress(learner.network().stored())), CLASSIC)
    few, many = "A", "3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 9 9 / 8 8 9 / J J J"
    views = [view_of(playing(CLASSIC, *hands)) for hands in ((few, many), (many, few))]
    ahead, behind = (evaluate(position(Sampler(v, Dice(0)).sample(), 0)) for v in views)
    assert ahead + 0.1 * CERTAIN < behind


@pytest.mark.slow
def test_the_game_works_out_the_same_chances_from_the_stored_weights(run):
    network = run.network()
    batch = play_rounds(network, 1, (8,), [])
    rules, _ = table(Random(str((8,))), [])
    evaluate = Evaluator(Network(gzip.decompress(network.stored())), rules)
    whole = [evaluate(each.tobytes()) / CERTAIN for each in batch.positions]
    chances = network.chances(batch.positions, batch.table_of, batch.tables)
    assert np.ptp(chances) > 0.1
    assert whole == pytest.approx(list(chances), abs=0.02)


@pytest.mark.slow
def test_a_run_carries_on_from_its_checkpoint_and_writes_the_weights(run, tmp_path):
    checkpoint, weights = tmp_path / "run.npz", tmp_path / "weights.gz"
    run.save(checkpoint)
    train.train(run.rounds + 2, SEED, 1, checkpoint, weights)
    learner = Learner.load(checkpoint)
    assert learner.rounds == run.rounds + 2
    assert weights.read_bytes() == learner.network().stored() != run.network().stored()


def test_tables_cover_the_presets_and_every_size_but_nothing_that_is_kept_out():
    seen = [table(Random(seed), []) for seed in range(600)]
    rules = [each for each, _ in seen]
    assert set(PRESETS.values()) < set(rules)
    assert {players for _, players in seen} == set(range(2, 9))
    assert sum(map(is_strange, rules)) < 20
    kept_out = [each for each in rules if each not in PRESETS.values()]
    assert not {table(Random(seed), kept_out)[0] for seed in range(100)} & set(kept_out)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["backpacker", "hostel"])
def test_the_compiled_network_gives_the_games_own_chances(preset):
    rules = PRESETS[preset]
    match = Match.new([Player("", "normal")] * 3, rules, seed=SEED)
    match.play_out()
    views = [match.round.view(0, cursor) for cursor in range(match.round.cursor)]
    seen = [position(Sampler(v, Dice(0)).sample(), 0) for v in views if 0 not in v.out]
    assert list(map(fast_network.evaluator_for(rules), seen)) == list(
        map(evaluator_for(rules), seen)
    )
