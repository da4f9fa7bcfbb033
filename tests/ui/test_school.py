"""The book of puzzles and its chapters, through the real screens."""

import shutil
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from shithead.ai import Idea
from shithead.engine import PickUp, Play, Rank
from shithead.match import JudgedMove, PuzzleStage, today
from shithead.storage import chapters, load_puzzle, puzzle_files
from shithead.text import move_in_words, use_language
from shithead.ui.art import Tint
from shithead.ui.screens.review.replay import review_screen
from shithead.ui.screens.school import SchoolScreen
from shithead.ui.table import touched_by
from tests.support.coaching import show_review
from tests.support.game import running
from tests.support.modes import played_day, settle
from tests.support.pad import Pad
from tests.support.school import (
    await_ending,
    first_of,
    mode_of,
    open_mistakes,
    open_puzzle,
    solve,
    wrong_move,
)

TWO_NINES = "8595169d"
"""An escape by an 8, two 9s and three 6s, in which a single 9 is as sure and much slower."""


def solved(game):
    return game.app.library.progress().solved


def shows(game, words):
    return any(words in text for text in game.texts())


def play(game, rank, count=1):
    game.await_turn()
    plays = (move for move in game.live.view.legal_actions() if isinstance(move, Play))
    game.live.commit(next(m for m in plays if (m.cards[0].rank, len(m.cards)) == (rank, count)))
    game.wait()


def test_a_step_that_takes_the_pile_does_not_speak_of_cards_that_are_kept(game):
    mode = open_puzzle(game, "33e4d974")
    solve(game)
    (taking,) = (step.why for step in mode.steps if isinstance(step.move, PickUp))
    assert taking.startswith("Pick up: then you hold a 9, a Queen and two Kings,")


def test_a_chapter_counts_its_numbered_puzzles_and_is_finished_without_its_example(game):
    (_, *puzzles), (example, *others) = chapters()[Idea.FACE_UP], chapters()[Idea.SHED]
    for file in (*puzzles, example):
        game.app.library.keep_solved(file.name)
    game.click("puzzles")
    settle(game)
    in_all = len(puzzle_files()) - len(chapters())
    counts = f"{len(puzzles)} of {len(puzzles)}", f"0 of {len(others)}"
    assert {*counts, f"{len(puzzles)} of {in_all} solved"} <= set(game.texts())
    assert game.screen.chapter is Idea.SHED


def test_a_chapter_opens_with_its_example_and_goes_on_to_the_puzzles_not_yet_solved(game):
    example, first, second, *rest = chapters()[Idea.FACE_UP]
    for file in (first, *rest):
        game.app.library.keep_solved(file.name)
    game.click("puzzles")
    settle(game)
    game.click("solve")
    game.rest()
    assert shows(game, "The best cards to have face up are")
    assert sum(each.emphasis.tint is Tint.LIT for each in game.live.display.cards.sprites) == 2
    game.click("ready")
    assert shows(game, "follow the coach: Swap") and mode_of(game).stage is PuzzleStage.SOLVING
    solve(game, game.make_move)
    game.click("next")
    assert mode_of(game).puzzle.name == second.name
    assert not shows(game, "The best cards to have face up are")
    solve(game, game.make_move)
    game.click("next")
    settle(game)
    assert solved(game) == {file.name for file in (example, first, second, *rest)}
    game.click("solve")
    assert game.screen.chapter is Idea.SHED
    assert list(game.app.library.entries()) == []


@pytest.mark.parametrize("kind", ["up", "best", "out"])
def test_a_nudge_comes_before_the_answer_which_leaves_the_puzzle_unsolved(game, kind):
    mode = open_puzzle(game, name := first_of(kind))
    before = game.live.view
    game.live.commit(wrong_move(game))
    await_ending(game)
    assert shows(game, "Not that one") and game.widget("answer") is None
    assert game.texts().count("Nudge me") == 1
    game.click("nudge")
    assert game.live.view == before and shows(game, mode.advice())
    game.click("answer")
    await_ending(game)
    assert shows(game, "The answer") and solved(game) == set()
    game.click("next")
    assert game.live.view == before
    solve(game)
    assert shows(game, "Solved") and solved(game) == {name}


def test_a_nudge_asks_the_question_of_its_chapter_and_does_not_name_the_answer(game):
    best = next(file for file in chapters()[Idea.STOP][1:] if file.kind == "best")
    mode = open_puzzle(game, best.name)
    game.click("nudge")
    assert mode.advice().startswith("What would the next player be unable to follow?")
    assert move_in_words(mode.right_move(), ()) not in mode.advice()


def test_a_nudge_leaves_out_a_warning_that_makes_sense_only_after_the_answer(game):
    mode = open_puzzle(game, "ee56b9c3")
    game.click("nudge")
    assert mode.advice().endswith("is not the answer.")


def test_each_right_move_is_ticked_and_a_sure_but_slower_one_is_called_that(game):
    mode = open_puzzle(game, TWO_NINES)
    assert shows(game, "Rules: Pub") and (mode.steps, mode.moves_left) == ([], 3)
    play(game, Rank.EIGHT)
    assert shows(game, "Play an 8") and (len(mode.steps), mode.moves_left) == (1, 2)
    play(game, Rank.NINE)
    assert mode.stage is PuzzleStage.FAILED and shows(game, "Sure, but slower")
    assert shows(game, "it takes five moves. The quickest way takes two.")
    await_ending(game)
    game.click("next")
    assert len(mode.steps) == 1
    play(game, Rank.NINE, 2)
    play(game, Rank.SIX)
    assert shows(game, "no sure way out")


def test_a_demonstration_can_be_hurried_and_nothing_covers_the_pile(game):
    mode = open_puzzle(game, chapters()[Idea.WAY_OUT][-1].name)
    table, played = game.screen, lambda: mode.match.round.cursor - mode.puzzle.start
    game.key(pygame.K_h)
    game.key(pygame.K_h)
    game.key(pygame.K_RETURN)
    assert played() == 1
    game.press(game.live.display.table.pile)
    game.release(game.live.display.table.pile)
    assert played() == 2
    while not game.widget("next"):
        game.wait(0.4)
        assert game.screen is table and not game.live.display.cues.escaping
    assert mode.stage is PuzzleStage.SHOWN
    game.click("next")
    game.click("answer")
    game.click("skip")
    assert mode.stage is PuzzleStage.SHOWN


def test_a_controller_can_choose_a_chapter_be_nudged_and_go_on(game):
    pad = Pad(game).plug_in()
    game.click("puzzles")
    settle(game)
    pad.reach("chapters")
    pad.press("down", "a")
    solve(game, pad.make_move)
    pad.press("a")
    mode = mode_of(game)
    assert mode.puzzle.name == chapters()[Idea.SHED][1].name
    pad.press("rt")
    assert mode.nudged
    pad.press("b")
    pad.pull_out()
    assert game.showing == "School"


def test_a_screen_reader_hears_the_task_the_rules_and_how_it_ended(game):
    reader, heard = game.app.window.reader, []
    reader.listening, reader.announce = True, heard.append
    two_players = (f for f in chapters()[Idea.WAY_OUT][1:] if len(load_puzzle(f).view.seats) == 2)
    open_puzzle(game, next(file.name for file in two_players if file.kind == "out"))
    game.wait()
    assert any("whatever the hidden cards are" in text for text in heard)
    assert any("A 2 goes on anything" in item.name for item in game.screen.scene().items)
    solve(game)
    assert game.live.match.round.over
    assert sum(text.startswith("Solved. Right.") for text in heard) == 1


@pytest.mark.parametrize("longer", [True, False], ids=["a longer past", "a shorter past"])
def test_a_screen_reader_is_not_told_of_the_moves_that_led_to_the_next_puzzle(game, longer):
    pairs = (pair for files in chapters().values() for pair in pairwise(files[1:]))
    first = next(a for a, b in pairs if (load_puzzle(a).start < load_puzzle(b).start) == longer)
    reader, heard = game.app.window.reader, []
    reader.listening, reader.announce = True, heard.append
    mode = open_puzzle(game, first.name)
    solve(game)
    heard.clear()
    game.click("next")
    assert mode.puzzle.name != first.name and any(heard)
    moves = {" ".join(lines) for lines in game.live.display.story()}
    assert {"Undone.", *moves} & set(filter(None, heard)) == set()


def test_a_screen_reader_is_told_that_a_wrong_move_has_been_taken_back(game):
    reader, heard = game.app.window.reader, []
    reader.listening, reader.announce = True, heard.append
    open_puzzle(game, first_of("best"))
    game.live.commit(wrong_move(game))
    await_ending(game)
    game.click("next")
    assert "Undone." in heard


def test_a_puzzle_solved_in_an_earlier_release_is_ticked(tmp_path):
    (saved, *_) = sorted(Path(__file__).parents[1].glob("saves/*/progress.json"))
    with running(shutil.copytree(saved.parent, tmp_path / "home")) as game:
        game.app.window.reader.listening = True
        (file,) = (file for file in puzzle_files() if file.name == "305e2d04")
        game.go(SchoolScreen, file.chapter)
        settle(game)
        game.wait()
        ticked = [item.key for item in game.screen.scene().items if item.name.endswith("Solved")]
        assert ticked == [f"puzzle {file.number}" if file.number else "example"]


def test_ones_own_mistake_comes_back(game):
    game.app.autosave.save(match := played_day(today()))
    open_mistakes(game)
    game.click("solve")
    (cursor,) = match.round.review_summary.mistakes
    assert game.live.view == match.round.view(0, cursor)
    solve(game)
    game.click("next")
    settle(game)
    assert "1 of 1" in game.texts()


def test_a_puzzle_shows_the_cards_that_were_seen_going_into_a_hand(game):
    def known(file):
        view = load_puzzle(file).view
        return {card for each in view.seats if each is not view.own for card in each.known}

    file = next(filter(known, chapters()[Idea.STOP]))
    open_puzzle(game, file.name)
    assert known(file) <= {sprite.face for sprite in game.live.display.cards.sprites}


def test_the_review_sends_the_player_to_the_chapter_that_cost_them_most(game):
    match, review = show_review(game)
    game.screen.back()
    costs = {Idea.SPLIT: 0.1, Idea.STOP: 0.3, Idea.BURN: 0.2}
    moves = tuple(JudgedMove(0, cost, True, idea) for idea, cost in costs.items())
    game.app.coach.review = lambda *asked: review._replace(moves=moves)
    game.go(review_screen, match, 0, 0)
    game.wait()
    game.click("practise")
    settle(game)
    assert game.screen.chapter is Idea.STOP


@pytest.mark.parametrize("chapter", chapters(), ids=lambda idea: idea.name)
def test_a_worked_example_can_be_undone_after_its_first_move(game, chapter):
    mode = open_puzzle(game, chapters()[chapter][0].name)
    game.live.commit(move := mode.right_move())
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.wait()
    assert (mode.match.round.cursor, game.live.seat) == (mode.puzzle.start, mode.puzzle.seat)
    assert game.live.selection.suggested == touched_by(game.live.display, move)


def test_a_puzzle_lists_the_last_unseen_cards_that_its_answer_turns_on(game):
    open_puzzle(game, "864daa61")
    assert "Still unseen: a 7, a Queen and an Ace." in game.texts()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "sv"])
def test_every_worked_example_fits_its_sheet(game, language):
    use_language(language)
    game.app.settings.larger_text = True
    for example, *_ in chapters().values():
        lesson = open_puzzle(game, example.name).exercise.lesson
        assert lesson in game.texts()
        assert not game.app.canvas.cut_short
        game.app.navigator.go_home()
