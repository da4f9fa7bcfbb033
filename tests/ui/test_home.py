"""Home: its few buttons, what it says of the player, and its menu."""

import threading

import pygame
import pytest

from shithead.match import Rating
from shithead.storage import Library, puzzle_files
from shithead.ui.screens.menus.home_menu import _way_to_next
from tests.support.game import running
from tests.support.home import home_under_way
from tests.support.night import LOST, WON, play_night


def spoken(game):
    """Each button's name, as a screen reader says it."""
    game.app.window.reader.listening = True
    game.texts()
    buttons = (item for item in game.screen.scene().items if item.role == "button")
    return {item.key: " ".join(item.name.split()) for item in buttons}


def test_it_has_eight_buttons_at_most_and_tells_how_the_player_stands(game):
    home_under_way(game)
    rating = game.app.rater.rating.value
    assert spoken(game) == {
        "continue": "Continue",
        "play": "Play",
        "new_game": "Backpacker, 2 opponents, Change",
        "night": "Last Orders, Under way: 4 of 8 outlasted",
        "trail": "The Trail, Stop 4 of 8: Pub",
        "daily": "Daily deal, 3 days in a row. Keep it going!",
        "puzzles": f"Puzzles, 30 of {sum(not f.is_example for f in puzzle_files())} solved",
        "menu": f"Menu, Tactician, {rating}",
    }
    assert len(game.widgets()) == 8


def test_what_it_tells_is_read_again_on_coming_back(game):
    game.wait()
    assert "Can you outlast eight regulars?" in game.texts()
    game.click("settings")
    night = play_night(game.app.autosave, LOST)
    game.key(pygame.K_ESCAPE)
    assert f"Your best: {night.outlasted} of 8 outlasted" in game.texts()


def test_after_a_win_the_nights_ticket_names_the_one_that_has_opened(game):
    game.click("settings")
    play_night(game.app.autosave, WON)
    game.key(pygame.K_ESCAPE)
    assert spoken(game)["night"] == "Last Orders, Now open: A hard night"


def test_it_is_drawn_and_deals_while_a_slow_library_is_read_on_a_thread(tmp_path, monkeypatch):
    began, may_end, progress = threading.Event(), threading.Event(), Library.progress

    def slow(library):
        assert threading.current_thread() is not threading.main_thread()
        began.set()
        may_end.wait(60)
        return progress(library)

    monkeypatch.setattr(Library, "progress", slow)
    with running(tmp_path) as game:
        try:
            assert "The Trail" in game.texts()
            assert began.wait(60)
            game.widget("play").commands()["press"]()
            assert game.showing == "Table"
        finally:
            may_end.set()


def test_the_menu_leads_to_every_other_page_and_back_leads_home(game):
    pages = {
        "rating": "Rating",
        "statistics": "Statistics",
        "library": "Library",
        "how_to_play": "HowToPlay",
        "house_rules": "HouseRules",
        "settings": "Settings",
        "credits": "Credits",
    }
    for name, page in pages.items():
        game.click("menu")
        game.click(name)
        assert game.showing == page
        game.key(pygame.K_ESCAPE)
        assert game.showing == "Home"
    game.click("menu")
    game.click("quit")
    assert not game.app.running


def test_a_click_beside_the_menu_only_closes_it(game):
    play = game.widget("play").rect.center
    game.click("menu")
    game.click_at(game.widget("settings").rect.move(-8, 0).midleft)
    assert game.showing == "HomeMenu"
    game.click_at(play)
    assert game.showing == "Home"


@pytest.mark.parametrize(
    ("value", "share"), [(300, 0), (875, 0.75), (900, 0), (1240, 0.4), (1700, 1)]
)
def test_the_bar_shows_the_way_to_the_next_rank(value, share):
    assert _way_to_next(Rating(value, 30)) == pytest.approx(share)
