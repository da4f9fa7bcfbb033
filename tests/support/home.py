"""Home, for a player who has made a start on everything."""

from shithead.storage import puzzle_files
from tests.support.game import tall_pile
from tests.support.modes import with_a_past
from tests.support.night import HALF_WAY, play_night
from tests.support.rating import with_a_rating


def home_under_way(game):
    with_a_past(game)
    play_night(game.app.autosave, HALF_WAY)
    with_a_rating(game, [1250] * 20)
    for file in [each for each in puzzle_files() if not each.is_example][:30]:
        game.app.library.keep_solved(file.name)
    game.start(tall_pile(3, 5))
    game.app.navigator.go_home()
    game.wait()
