import pygame
import pytest

from shithead.engine import PRESETS
from shithead.match import Match, Player
from tests.support.game import players
from tests.support.monkey import Monkey
from tests.support.screens import DECLARING, EVERYTHING, SCREENS

TABLES = [
    (PRESETS["backpacker"], players(2)),
    (PRESETS["lunch-break"], players(8)),
    (PRESETS["classic"], [*players(2), Player("Alex")]),
    (EVERYTHING, players(4)),
    (DECLARING, players(3)),
    (PRESETS["hostel"], [*players(2), Player("Alex")]),
]


@pytest.mark.parametrize(("rules", "seats"), TABLES, ids=[rules.name for rules, _ in TABLES])
def test_after_random_input_the_display_equals_the_view(game, rules, seats):
    match = Match.new(seats, rules, seed=5)
    monkey = Monkey(game, seed=len(seats))
    game.start(match, deal=True)
    table = game.app.navigator.screens[1]
    for _ in range(25):
        monkey.run(20)
        if table not in game.app.navigator.screens:
            game.start(match)
            table = game.app.navigator.screens[1]
        elif len(game.app.navigator.screens) > 2 and game.showing not in (
            "Result",
            "Curtain",
            "Crowning",
        ):
            game.app.navigator.close(game.app.navigator.screens[2])
        if game.showing == "Curtain":
            game.lift_curtain()
        game.check_display()
    assert sum(played.cursor for played in match.rounds) > 20


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_survives_random_input(game, screen):
    SCREENS[screen](game)
    Monkey(game, seed=screen).run(40)
    if game.showing == "Table":
        game.check_display()
    game.post(pygame.WINDOWFOCUSLOST)
    game.app.navigator.go_home()
    game.wait()
    game.click("play")
    assert game.showing in ("Table", "Curtain", "Dialog"), "the game still works afterwards"
