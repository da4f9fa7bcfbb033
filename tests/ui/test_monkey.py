import pytest

from shithead.engine import PRESETS
from shithead.match import Match, Player
from tests.support.game import players
from tests.support.monkey import Monkey
from tests.support.screens import DECLARING, EVERYTHING

TABLES = [
    (PRESETS["backpacker"], players(2)),
    (PRESETS["lunch-break"], players(8)),
    (PRESETS["classic"], [*players(2), Player("Alex")]),
    (EVERYTHING, players(4)),
    (DECLARING, players(3)),
    (PRESETS["hostel"], [*players(2), Player("Alex")]),
]


@pytest.mark.parametrize(("rules", "seats"), TABLES, ids=[rules.name for rules, _ in TABLES])
@pytest.mark.slow
def test_after_random_input_the_display_equals_the_view(game, rules, seats):
    match = Match.new(seats, rules, seed=5)
    monkey = Monkey(game, seed=len(seats))
    game.start(match, deal=True)
    table = game.app.navigator.screens[1]
    for burst in range(120):
        # How soon random input gets a round going depends on where everything lies.
        if burst >= 12 and sum(played.cursor for played in match.rounds) > 10:
            break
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
    assert sum(played.cursor for played in match.rounds) > 10
