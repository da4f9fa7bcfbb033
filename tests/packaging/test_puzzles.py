"""The shipped puzzles, with a sample of them proved again."""

from collections import Counter
from pathlib import Path

import pytest
from mine_puzzles import LEAST_GAP, deep_chances, lead_of
from sort_puzzles import difficulty

from shithead.ai import choose, same_move
from shithead.ai._proof import certain_escapes
from shithead.engine import PRESETS, Ready
from shithead.match import Answered
from shithead.storage import chapters, load_puzzle, puzzle_files

PUZZLES = {file.name: load_puzzle(file) for file in puzzle_files()}
OUT, BEST, UP = ([f.name for f in puzzle_files() if f.kind == k] for k in ("out", "best", "up"))


def test_every_released_puzzle_is_still_there_under_its_name():
    released = set(Path(__file__).with_name("released_puzzles.txt").read_text("utf-8").split())
    assert len(released) >= 192 and released <= PUZZLES.keys()
    assert len(PUZZLES) == len(puzzle_files())


@pytest.mark.parametrize("idea", chapters(), ids=lambda idea: idea.value)
def test_a_chapter_has_an_example_and_then_puzzles_that_get_harder(idea):
    files = chapters()[idea]
    assert [file.number for file in files] == list(range(len(files))) and len(files) >= 12
    levels = [difficulty(PUZZLES[file.name]) for file in files[1:]]
    assert levels == sorted(levels) and levels[0] < levels[-1]


def test_each_worked_example_is_the_position_that_its_message_describes():
    assert {idea.value: files[0].name for idea, files in chapters().items()} == {
        "face_up": "edf3fc3e",
        "shed": "cc147fa8",
        "keep": "48fb6025",
        "burn": "d68b8c52",
        "stop": "7de6eb07",
        "blind": "ce2fa301",
        "draw_out": "dcfafbde",
        "split": "a39be45c",
        "take_pile": "5d0f14d7",
        "no_gifts": "9c8b9d99",
        "way_out": "f62a7226",
    }


def test_every_preset_is_met_and_normal_fails_most():
    assert {each.match.rules.name for each in PUZZLES.values()} == {
        r.name for r in PRESETS.values()
    }
    right = Counter(
        same_move(each.view, choose("normal", each.view, 0), each.answer[0])
        for each in map(PUZZLES.get, OUT + BEST)
    )
    assert right[False] > 4 * right[True]


@pytest.mark.parametrize("name", BEST[::14])
def test_a_best_move_is_far_ahead(name):
    puzzle = PUZZLES[name]
    assert lead_of(deep_chances(puzzle.view), puzzle.answer[0]) >= LEAST_GAP


@pytest.mark.parametrize("name", OUT[::6])
def test_an_escape_is_the_only_one(name):
    puzzle = PUZZLES[name]
    moves = puzzle.view.legal_actions()
    assert [m for m in moves if puzzle.judge(puzzle.view, m, 0).accepted] == [puzzle.answer[0]]


@pytest.mark.parametrize("name", UP[::4])
def test_the_cards_as_dealt_are_no_answer_to_a_face_up_puzzle(name):
    puzzle = PUZZLES[name]
    swapped = puzzle.match.round.view(puzzle.seat, puzzle.start + len(puzzle.answer) - 1)
    assert puzzle.judge(puzzle.view, Ready(puzzle.seat), 0) is Answered.WRONG
    assert puzzle.judge(swapped, Ready(puzzle.seat), 0) is Answered.RIGHT


def test_the_coach_knows_every_escape():
    for puzzle in map(PUZZLES.get, OUT):
        found = certain_escapes(puzzle.view).proved
        assert min(found, key=found.get) == puzzle.answer[0]
        assert found[puzzle.answer[0]] == puzzle.moves
