"""The book of puzzles and a puzzle's table, and the ways to reach each of their states."""

from shithead.ai import Idea
from shithead.match import PuzzleStage
from shithead.storage import chapters, puzzle_files
from shithead.ui.screens.school import SchoolScreen

from .modes import settle, with_a_past


def mode_of(game):
    return game.live.session.mode


def open_puzzle(game, name):
    """A puzzle is asked for by its name, since its chapter and its number may change."""
    (file,) = (file for file in puzzle_files() if file.name == name)
    game.go(SchoolScreen, file.chapter)
    settle(game)
    game.click(f"puzzle {file.number}" if file.number else "example")
    game.rest()
    return mode_of(game)


def first_of(kind):
    return next(file.name for file in puzzle_files() if file.kind == kind and file.number)


def wrong_move(game):
    mode, view = mode_of(game), game.live.view
    judged = filter(mode.puzzle.is_judged, view.legal_actions())
    return next(m for m in judged if mode.puzzle.judge(view, m, len(mode.steps)).value == "wrong")


def await_ending(game):
    game.wait_until(lambda: game.widget("next"))


def solve(game, make_move=None):
    mode = mode_of(game)
    while mode.stage is PuzzleStage.SOLVING:
        if mode.wants_a_move and game.live.display.caught_up:
            game.rest()
            (make_move or game.live.commit)(mode.right_move())
        game.wait(1)
    await_ending(game)


def _book(chapter):
    def reach(game):
        for file in chapters()[Idea.FACE_UP] + chapters()[Idea.WAY_OUT][:12]:
            game.app.library.keep_solved(file.name)
        game.go(SchoolScreen, chapter)
        settle(game)

    return reach


def open_mistakes(game):
    game.click("puzzles")
    settle(game)
    row = game.widget("chapters").row_rect(len(Idea))
    game.click_at(row.center)


def _mistakes(game):
    with_a_past(game)
    open_mistakes(game)


def _example(game):
    open_puzzle(game, chapters()[Idea.KEEP][0].name)


def _nudged(game):
    open_puzzle(game, first_of("out"))
    game.click("nudge")


def _solved(game):
    open_puzzle(game, chapters()[Idea.WAY_OUT][-1].name)
    solve(game)


def _failed(game):
    open_puzzle(game, first_of("best"))
    game.live.commit(wrong_move(game))
    await_ending(game)
    game.wait_until(lambda: not game.live.display.cues.effects)


SCHOOL = {
    "school": _book(Idea.WAY_OUT),
    "school-finished": _book(Idea.FACE_UP),
    "school-mistakes": _mistakes,
    "school-no-mistakes": open_mistakes,
    "puzzle-example": _example,
    "puzzle-nudged": _nudged,
    "puzzle-solved": _solved,
    "puzzle-failed": _failed,
}
