"""The shipped puzzles, with a sample of them proved again."""

from collections import Counter

import pytest
from mine_puzzles import LEAST_GAP, deep_chances, lead_of

from shithead.ai import choose, same_move
from shithead.engine import PRESETS, legal_in, step
from shithead.match._escape import Escape, worlds_of
from shithead.storage import load_puzzle, puzzle_files
from tests.support.tables import CLASSIC, playing

PUZZLES = {file.name: load_puzzle(file) for file in puzzle_files()}
OUT, BEST = ([f.name for f in puzzle_files() if f.kind == kind] for kind in ("out", "best"))


def test_there_are_enough_of_both_kinds_under_every_preset_and_normal_fails_most():
    assert len(PUZZLES) == len(puzzle_files()) >= 120 and min(len(OUT), len(BEST)) >= 50
    assert {each.match.rules.name for each in PUZZLES.values()} == {
        r.name for r in PRESETS.values()
    }
    views = {name: each.match.round.view(each.seat) for name, each in PUZZLES.items()}
    right = Counter(
        same_move(v, choose("normal", v, 0), PUZZLES[n].answer[0]) for n, v in views.items()
    )
    assert right[False] > 4 * right[True]


def test_escapes_get_longer():
    depths = [PUZZLES[name].depth for name in OUT[6:]]
    assert depths == sorted(depths) and depths[0] < depths[-1]


@pytest.mark.parametrize("name", BEST[::9])
def test_a_best_move_is_far_ahead(name):
    puzzle = PUZZLES[name]
    assert (
        lead_of(deep_chances(puzzle.match.round.view(puzzle.seat)), puzzle.answer[0]) >= LEAST_GAP
    )


def escapes(state, seat, turns):
    """With every card in sight. It shares nothing with the proof but the referee."""
    if seat in state.out or state.turn is None or not turns:
        return seat in state.out
    own = state.turn == seat
    return (any if own else all)(
        escapes(step(state, m).state, seat, turns - own) for m in legal_in(state)
    )


@pytest.mark.parametrize("name", OUT[::4])
def test_an_escape_is_the_only_one_and_holds_in_each_deal_taken_alone(name):
    puzzle = PUZZLES[name]
    played, first = puzzle.match.round, puzzle.answer[0]
    view = played.view(puzzle.seat)
    assert [m for m in view.legal_actions() if puzzle.is_right(played, puzzle.start, m)] == [first]
    worlds = worlds_of(played.state, view)
    assert played.state in worlds
    assert all(
        escapes(step(world, first).state, puzzle.seat, puzzle.depth - 1) for world in worlds[:6]
    )


def sure_moves(table, turns, *others):
    worlds = [table.state, *(each.state for each in others)]
    return [
        str(getattr(move, "cards", ["blind"])[0]) for move in Escape(0, 10_000).moves(worlds, turns)
    ]


def test_the_proof_may_not_peek():
    """Each deal alone has a way out, but not the same one."""
    low, high = (playing(CLASSIC, "5C KC / /", f"{card} 3D / /") for card in ("4D", "AD"))
    assert "5C" in sure_moves(low, 2) or "KC" in sure_moves(low, 2)
    assert sure_moves(high, 2) == [] == sure_moves(low, 2, high)
