"""Sorts the puzzles in assets/puzzles/ into chapters, each from the easiest to the hardest.

    python packaging/assets/sort_puzzles.py

It only renames files, and keeps the last part of each name, by which a puzzle stays solved.
A worked example, numbered 00, never moves, since the message `school.example.<idea>` describes it.
Nor does a puzzle for which the coach names no idea.
"""

from collections import defaultdict
from pathlib import Path

from shithead._assets import ASSETS
from shithead.ai import Idea, Prover, against_the_rest, same_move
from shithead.ai._analysis import normals_move, options
from shithead.ai._outlook import outlooks_of
from shithead.ai._reasons import best_finding
from shithead.engine import Play
from shithead.match import FaceUp, Puzzle
from shithead.storage import PuzzleFile, load_puzzle

FOLDER = ASSETS / "puzzles"
_LONGEST_BY_TEMPO = 4
"""Nearly every long escape burns or stops somebody, so that alone does not choose its chapter."""


def chapter_of(puzzle: Puzzle) -> Idea | None:
    """The idea that the coach gives for the answer. A sure escape goes by its first move."""
    if isinstance(puzzle, FaceUp):
        return Idea.FACE_UP
    view, first = puzzle.view, puzzle.answer[0]
    plan = against_the_rest(view, first)
    if plan.idea is not Idea.WAY_OUT:
        return plan.idea
    found = best_finding(*outlooks_of(view, (first, plan.worse)))
    idea = found.idea if found else Idea.WAY_OUT
    passes_the_turn = isinstance(first, Play) and view.preview(first).next_seat != view.seat
    if idea is Idea.WAY_OUT and passes_the_turn and Prover(view).forces_pick_up(first):
        idea = Idea.STOP
    too_long = idea in (Idea.BURN, Idea.STOP) and puzzle.moves > _LONGEST_BY_TEMPO
    return Idea.WAY_OUT if too_long else idea


def difficulty(puzzle: Puzzle) -> float:
    """Most of all the moves to find; then the choices, the cards and the rules to keep in mind."""
    view = puzzle.view
    special = len(view.rules.powers) / 2 + bool(view.rules.forbidden_finish)
    if isinstance(puzzle, FaceUp):
        return len(puzzle.answer) + special
    obvious = same_move(view, puzzle.answer[0], normals_move(view))
    cards = min(view.own.card_count, 12) / 4 + min(len(view.unseen_cards()), 8) / 4
    return 5 * puzzle.moves + len(options(view)) + cards + special + len(view.seats) - 4 * obvious


def puzzles_in(folder: Path) -> dict[PuzzleFile, Puzzle]:
    files = map(PuzzleFile.at, folder.glob("*/*.shithead"))
    return {file: load_puzzle(file) for file in sorted(files, key=lambda file: file.name)}


def sort_puzzles(folder: Path) -> None:
    puzzles, chapters = puzzles_in(folder), defaultdict(list)
    for file, puzzle in puzzles.items():
        idea = None if file.is_example else chapter_of(puzzle)
        chapters[idea or file.chapter].append(file)
    for idea, files in chapters.items():
        files.sort(key=lambda file: (not file.is_example, difficulty(puzzles[file])))
        (folder / idea.value).mkdir(exist_ok=True)
        for number, file in enumerate(files):
            file.path.rename(folder / idea.value / f"{number:02}-{file.kind}-{file.name}.shithead")
    print(", ".join(f"{idea.value} {len(chapters[idea])}" for idea in Idea))


if __name__ == "__main__":
    sort_puzzles(FOLDER)
