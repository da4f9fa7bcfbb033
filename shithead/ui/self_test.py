"""`shithead --self-test`: proves that an installed or frozen game has all its parts."""

import os
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from shithead import __version__
from shithead.ai import Worker, choose
from shithead.engine import PRESETS
from shithead.match import FreePlay, Match, Player, Puzzling
from shithead.storage import Folders, chapters, table_fields
from shithead.text import language_names, say

from .app import App
from .art import all_places
from .licences import dependencies
from .robot import Robot, RobotError
from .screens.menus.home import HomeScreen
from .screens.menus.library import LibraryScreen
from .screens.menus.statistics import StatisticsScreen
from .screens.play.result import ResultScreen
from .screens.play.table import TableScreen
from .screens.rating.rating import RatingScreen
from .screens.review.replay import ReplayScreen
from .screens.rules.your_table import YourTableScreen
from .screens.school import SchoolScreen
from .toolkit import SMALLEST, Dialog, forget_fonts, start_video

_MOVES_BEFORE_RELOAD = 8


def self_test() -> int:
    # Off screen and silent, so that it runs anywhere and a real mouse cannot disturb it.
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    try:
        start_video()
        with tempfile.TemporaryDirectory(prefix="shithead-", ignore_cleanup_errors=True) as home:
            for passed in _checks(Folders.under(Path(home))):
                print(f"ok  {passed}")
    except Exception:
        traceback.print_exc()
        print(f"Shithead {__version__} failed its self-test.", file=sys.stderr)
        return 1
    finally:
        forget_fonts()
        pygame.quit()
    print(f"Shithead {__version__} passed its self-test.")
    return 0


def _checks(folders: Folders) -> Iterator[str]:
    with _running(folders) as (robot, worker):
        app = robot.app
        app.sounds.open()
        _expect("burn" in app.sounds.names, "the sounds did not load")
        robot.wait_until(lambda: app.sounds.device_open)
        yield f"{len(app.sounds.names)} sounds"
        _answer_the_questions(robot)
        yield "the questions at the first launch"
        robot.click("menu")
        robot.click("how_to_play")
        robot.click("teach")
        robot.await_turn()
        _expect(robot.on(TableScreen).live.lesson is not None, "the tutorial taught nothing")
        robot.click("leave")
        _visit_pages(robot)
        yield "the tutorial and the menus"

        players = [Player("Tester"), Player("Mira", "easy"), Player("Otto", "hard")]
        match = Match.new(players, PRESETS["backpacker"], seed=1)
        app.open_table(FreePlay(match), deal=True)
        _play(robot, _MOVES_BEFORE_RELOAD)
        robot.await_turn()
        robot.key(pygame.K_z, pygame.KMOD_CTRL)
        _expect(match.can_redo, "undo did nothing")
        robot.key(pygame.K_y, pygame.KMOD_CTRL)
        _expect(worker.answered > 0 and not worker.failures, "the bots' process did not answer")
        left_at = table_fields(match.round.state)
        yield "dragging, undo, and bots in a worker process"

    with _running(folders) as (robot, _):
        robot.click("continue")
        match = robot.on(TableScreen).live.match
        _expect(table_fields(match.round.state) == left_at, "the game did not resume where it was")
        yield "autosave and Continue"
        _play(robot, None)
        robot.on(ResultScreen)
        yield f"a whole round of {match.round.cursor} actions"
        _look_back(robot)
        yield "the replay, the review, the library and the statistics"
        yield f"a rating of {_await_the_rating(robot)}"
        _try_the_modes(robot)
        yield "the Trail, the daily deal and Last Orders"
        yield f"a chapter of {_work_through_a_chapter(robot)} puzzles"
        _speak_each_language(robot)
        yield f"{len(language_names())} languages"
        robot.app.window.gamepads.start()
        robot.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_B)
        _expect(robot.app.navigator.by_pad, "a controller's button did nothing")
        yield "the controller"
        # Windows on Arm installs the game without accesskit.
        if any(package.name == "accesskit" for package in dependencies()):
            reader = robot.app.window.reader
            report = reader.speech.report(robot.screen.scene(), 0)
            (tree,) = reader.tree.updates(report, "", 1, in_front=True)
            _expect(len(tree.nodes) > 2, "there is nothing for a screen reader")
            yield "the screen reader"


@contextmanager
def _running(folders: Folders) -> Iterator[tuple[Robot, Worker]]:
    worker = Worker()
    app = App(folders, worker)
    try:
        app.window.native.size = SMALLEST
        app.start()
        app.frame(0)
        yield Robot(app), worker
    finally:
        app.close()


def _answer_the_questions(robot: Robot) -> None:
    robot.click("skip")
    robot.on(YourTableScreen)
    while isinstance(robot.screen, YourTableScreen):
        robot.click("reply 1")
    rules = robot.on(TableScreen).live.match.rules
    _expect(rules in robot.app.services.house_rules.list(), "the answers were not saved as rules")
    robot.app.navigator.go_home()


def _visit_pages(robot: Robot) -> None:
    for path in (
        ("new_game", "code"),
        ("house_rules", "edit"),
        ("how_to_play", "keys"),
        ("settings",),
        ("credits",),
    ):
        if robot.widget(path[0]) is None:
            robot.click("menu")
        for name in path:
            robot.click(name)
        _expect(len(robot.app.navigator.screens) == len(path) + 1, f"{path[-1]} did not open")
        for _ in path:
            robot.key(pygame.K_ESCAPE)
        robot.on(HomeScreen)


def _play(robot: Robot, moves: int | None) -> None:
    live = robot.on(TableScreen).live
    while moves != 0 and robot.await_turn():
        action, before = choose("normal", live.view, 0), live.match.round.cursor
        robot.make_move(action)
        if isinstance(robot.screen, Dialog):
            robot.click("anyway")
        _expect(live.match.round.cursor > before, f"dragging did not make the move {action}")
        moves = moves and moves - 1


def _look_back(robot: Robot) -> None:
    robot.click("menu")
    robot.click("replay")
    robot.key(pygame.K_END)
    replay = robot.on(ReplayScreen)
    _expect(replay.display.view.shithead is not None, "the replay did not reach the end")
    robot.click("review")
    robot.wait_until(lambda: replay.coach and replay.coach.review)
    _expect(robot.app.coach.apart, "the coach's process failed")
    robot.app.navigator.go_home()
    robot.click("menu")
    robot.click("library")
    robot.wait_until(lambda: robot.on(LibraryScreen).entries)
    robot.key(pygame.K_ESCAPE)
    robot.click("menu")
    robot.click("statistics")
    robot.wait_until(lambda: robot.on(StatisticsScreen).figures)
    figures = robot.on(StatisticsScreen).figures
    _expect(figures is not None and figures.counted_apart == 1, "the round was not counted")


def _await_the_rating(robot: Robot) -> int:
    """Returns the rating for the moves that were made before the undo."""
    rater = robot.app.services.rater
    robot.app.navigator.go_home()
    robot.click("menu")
    robot.click("rating")
    robot.on(RatingScreen)
    robot.wait_until(lambda: rater.settled)
    if rater.rating is None:
        raise RobotError("the round was not rated")
    return rater.rating.value


def _try_the_modes(robot: Robot) -> None:
    for path in (("trail", "sit", "deal"), ("daily", "main"), ("night", "main", "offer 1", "play")):
        robot.app.navigator.go_home()
        for name in path:
            robot.wait_until(partial(robot.widget, name))
            robot.click(name)
        _play(robot, 1)
    robot.app.navigator.go_home()
    for place in all_places().values():
        _expect(bool(place.picture(SMALLEST)), f"{place.name} has no picture")


def _work_through_a_chapter(robot: Robot) -> int:
    """Solves the shortest chapter by dragging its cards, and returns its number of puzzles."""
    idea, files = min(chapters().items(), key=lambda chapter: len(chapter[1]))
    robot.app.navigator.open(SchoolScreen(robot.app.services, idea))
    robot.wait()
    robot.click("solve")
    mode = robot.on(TableScreen).live.session.mode
    assert isinstance(mode, Puzzling)
    while isinstance(robot.screen, TableScreen):
        robot.wait_until(lambda: mode.wants_a_move or robot.widget("next"))
        _expect(mode.mistake is None, f"puzzle {mode.puzzle.name} refused its own answer")
        if mode.wants_a_move:
            robot.await_turn()
            robot.make_move(mode.right_move())
        else:
            robot.click("next")
    solved = robot.on(SchoolScreen).progress.solved
    _expect(solved == {file.name for file in files}, "the chapter was not ticked off")
    robot.app.navigator.go_home()
    return len(files)


def _speak_each_language(robot: Robot) -> None:
    said = set()
    for language in language_names():
        robot.app.settings.language = language
        robot.wait()
        said.add(say("home.settings"))
    _expect(len(said) == len(language_names()) > 1, "a language is missing")


def _expect(condition: bool, otherwise: str) -> None:
    if not condition:
        raise RobotError(otherwise)
