"""The search that takes over once the stock is gone."""

from dataclasses import replace

import pytest

from shithead.ai import analysis_of, choose
from shithead.ai._analysis import analyse
from shithead.engine import Dice, Phase, Snapping
from tests.ai.playing import (
    any_move,
    laying,
    preset_round,
    random_round,
    turns,
    view_of,
    with_unseen_shuffled,
)
from tests.support.tables import CLASSIC, PALACE, playing

# The prover stays out of rules with snapping, so that the search is on its own.
UNPROVED = replace(PALACE, snap=Snapping.TO_BURN)


def test_the_search_finds_the_ways_out_that_the_prover_would():
    table = playing(UNPROVED, "4 K A A", "5 7 Q / / 9")
    view = view_of(table)
    proved, analysis = analysis_of(view._replace(rules=PALACE)).escapes, analysis_of(view)
    assert set(proved) == {laying(view, code) for code in "4KA"} and not analysis.escapes
    assert {move for move, chance in analysis.chances.items() if chance < 0.01} == set(proved)
    assert analyse(view, effort=0).chances[laying(view, "A")] > 0.03


def test_a_blind_card_counts_for_all_that_it_could_be():
    # Either card may be the last blind one, and only the Ace beats the King.
    view = view_of(playing(UNPROVED, "/ / A", "/ / 4", pile="4 4 K"))
    assert 0.25 < analysis_of(view).chance < 0.6


def test_hidden_cards_never_change_the_analysis_of_an_endgame():
    played = preset_round(CLASSIC, 3, seed=4)
    for view in turns(played):
        if not view.stock and len(view.legal_actions()) > 2:
            break
        played.act(choose("normal", view, 0))
    analysis = analysis_of(view)
    analysis_of.cache_clear()
    assert analysis_of(with_unseen_shuffled(played, view.seat, Dice(1)).view(view.seat)) == analysis


@pytest.mark.parametrize("seed", range(12))
def test_every_move_gets_a_chance_under_random_rules(monkeypatch, seed):
    monkeypatch.setattr("shithead.ai._analysis._THOROUGH", 0)
    played, dice, tried = random_round(seed), Dice(seed), 0
    for turn in turns(played, limit=400):
        view, move = any_move(played, turn, dice)
        if view.phase is Phase.PLAY and not view.stock and tried < 4 and dice.chance(0.2):
            analysis, tried = analyse(view, effort=200), tried + 1
            assert analysis.best is None or view.is_legal(analysis.best)
            assert all(0 <= chance <= 1 for chance in analysis.chances.values())
            assert analysis.cost(view, move) >= 0
        played.act(move)
