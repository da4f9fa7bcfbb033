"""Sorts the puzzles in assets/puzzles/ into chapters, each from the easiest to the hardest.

    python packaging/assets/sort_puzzles.py

It only renames files, and keeps the last part of each name, by which a puzzle stays solved.
"""

from collections import defaultdict
from pathlib import Path

from shithead._assets import ASSETS
from shithead.ai import Idea, Prover, against_the_rest, analysis_of, same_move
from shithead.ai._analysis import normals_move, options
from shithead.ai._outlook import outlooks_of
from shithead.ai._reasons import best_finding
from shithead.engine import Play
from shithead.match import FaceUp, GoOut, Puzzle
from shithead.storage import PuzzleFile, load_puzzle

FOLDER = ASSETS / "puzzles"
_LONGEST_ON_ONE_IDEA = 4
"""An escape of more moves than this is a lesson in planning, whatever its first move is."""
_PLAIN_IN_AN_ESCAPE = (Idea.SPLIT, Idea.BURN, Idea.TAKE_PILE, Idea.KEEP)


def chapter_of(puzzle: Puzzle) -> Idea:
    """The idea that the coach gives for the answer. A sure escape goes by its first move."""
    if isinstance(puzzle, FaceUp):
        return Idea.FACE_UP
    view, first = puzzle.view, puzzle.answer[0]
    plan = against_the_rest(view, first)
    if plan.idea is not Idea.WAY_OUT or puzzle.moves > _LONGEST_ON_ONE_IDEA:
        return plan.idea or Idea.WAY_OUT
    found = best_finding(*outlooks_of(view, (first, plan.worse)))
    if found and found.idea in _PLAIN_IN_AN_ESCAPE:
        return found.idea
    passes_the_turn = isinstance(first, Play) and view.preview(first).next_seat != view.seat
    return Idea.STOP if passes_the_turn and Prover(view).forces_pick_up(first) else Idea.WAY_OUT


def difficulty(puzzle: Puzzle) -> float:
    """Most of all the moves to find; then the choices, the cards and the rules to keep in mind."""
    view = puzzle.view
    special = len(view.rules.powers) / 2 + bool(view.rules.forbidden_finish)
    if isinstance(puzzle, FaceUp):
        return len(puzzle.answer) + special
    obvious = same_move(view, puzzle.answer[0], normals_move(view))
    cards = min(view.own.card_count, 12) / 4 + min(len(view.unseen_cards()), 8) / 4
    return 5 * puzzle.moves + len(options(view)) + cards + special + len(view.seats) - 4 * obvious


def fitness_as_example(puzzle: Puzzle, idea: Idea) -> tuple[float, ...]:
    """In a good example the coach names the idea, and says why the obvious move fails.

    Among those, the best has plain rules, an answer that is far ahead, and little to keep in mind.
    """
    if isinstance(puzzle, FaceUp):
        return (-difficulty(puzzle),)
    view, first = puzzle.view, puzzle.answer[0]
    plan = against_the_rest(view, first)
    on_topic = plan.idea is idea and isinstance(puzzle, GoOut) == (idea is Idea.WAY_OUT)
    needed = not same_move(view, first, normals_move(view))
    explained = len(plan.sentences) > 1 and analysis_of(view).best == first
    plain = len(view.rules.powers) <= 2 and not view.rules.forbidden_finish
    lead = analysis_of(view).cost(view, plan.worse)
    return on_topic, needed, explained, plain, 20 * lead - difficulty(puzzle)


def puzzles_in(folder: Path) -> dict[PuzzleFile, Puzzle]:
    files = map(PuzzleFile.at, folder.glob("*/*.shithead"))
    return {file: load_puzzle(file) for file in sorted(files, key=lambda file: file.name)}


def sort_puzzles(folder: Path) -> None:
    puzzles, chapters, fitness = puzzles_in(folder), defaultdict(list), {}
    for file, puzzle in puzzles.items():
        chapters[idea := chapter_of(puzzle)].append(file)
        fitness[file] = fitness_as_example(puzzle, idea)
    for idea, files in chapters.items():
        example = max(files, key=fitness.__getitem__)
        files.sort(key=lambda file: (file != example, difficulty(puzzles[file])))
        (folder / idea.value).mkdir(exist_ok=True)
        for number, file in enumerate(files):
            file.path.rename(folder / idea.value / f"{number:02}-{file.kind}-{file.name}.shithead")
    print(", ".join(f"{idea.value} {len(chapters[idea])}" for idea in Idea))


if __name__ == "__main__":
    sort_puzzles(FOLDER)
