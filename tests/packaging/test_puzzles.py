"""The shipped puzzles, with a sample of them proved again."""

from collections import Counter

import pytest
from mine_puzzles import LEAST_GAP, deep_chances, lead_of

from shithead.ai import choose, same_move
from shithead.ai._proof import certain_escapes
from shithead.engine import PRESETS
from shithead.storage import load_puzzle, puzzle_files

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


@pytest.mark.parametrize("name", OUT[::4])
def test_an_escape_is_the_only_one(name):
    puzzle = PUZZLES[name]
    played, first = puzzle.match.round, puzzle.answer[0]
    moves = played.view(puzzle.seat).legal_actions()
    assert [m for m in moves if puzzle.is_right(played, puzzle.start, m)] == [first]


def test_the_coach_knows_every_escape():
    for puzzle in map(PUZZLES.get, OUT):
        view = puzzle.match.round.view(puzzle.seat)
        found = certain_escapes(view).proved
        assert min(found, key=found.get) == puzzle.answer[0]
        assert found[puzzle.answer[0]] == puzzle.depth


def test_a_move_that_is_sure_but_slow_is_called_that():
    (puzzle,) = (PUZZLES[name] for name in OUT if name.startswith("423"))
    view = puzzle.match.round.view(puzzle.seat)
    wrong = [move for move in view.legal_actions() if move != puzzle.answer[0]]
    said = [puzzle.why_not(view, move, puzzle.match.names) for move in wrong]
    assert sum("sure to get you out too, but it takes eight moves" in each for each in said) == 1
    assert sum("no sure way out" in each for each in said) == len(wrong) - 1
