"""The window's size and place, on desktops that are made up."""

import json
import sys

import pygame
import pytest
from pygame import Rect

from shithead.ui.toolkit import Placement, desktop, sdl, window
from shithead.ui.toolkit.placement import PlacementWatch, fitted, least_size
from tests.support.game import running
from tests.support.screens import SCREENS

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-1280, 200, 1280, 1024)
ON_THE_LEFT = Placement((1000, 700), (-1200, 300))


def test_it_goes_back_to_its_display_or_to_the_middle_of_the_main_one():
    assert fitted(ON_THE_LEFT, [MAIN, LEFT]) == (-1200, 300, 1000, 700)
    assert fitted(ON_THE_LEFT, [MAIN]) == (460, 189, 1000, 700)
    assert fitted(Placement((1000, 700), (1500, -20)), [MAIN, LEFT]) == (920, 38, 1000, 700)


@pytest.mark.parametrize(
    "area", [Rect(0, 0, 1024, 560), Rect(0, 0, 1093, 566), Rect(70, 25, 730, 455)]
)
@pytest.mark.parametrize(
    "wanted", [Placement(), Placement((1, 1)), Placement((3000, 2000), (0, 0))]
)
def test_it_fits_a_small_screen_with_its_title_bar(area, wanted):
    rect = fitted(wanted, [area])
    assert area.contains(rect.union(rect.move(0, -31)))
    assert rect.contains(Rect(rect.topleft, least_size([MAIN, area])))


def test_the_sizes_on_the_way_to_maximised_or_full_screen_are_not_remembered():
    watch = PlacementWatch(Placement())
    watch.see(Rect(50, 60, 1000, 700), 0, 1)
    watch.see(Rect(20, 30, 1500, 900), 0, 5)
    watch.see(MAIN, 0, 5.2)
    for state in (sdl.MAXIMISED, sdl.FULL_SCREEN, sdl.MINIMISED):
        watch.see(MAIN, state, 5.3)
        assert watch.placement == ((1000, 700), (50, 60), True)
    watch.see(Rect(50, 60, 1000, 700), 0, 9)
    watch.see(MAIN, sdl.FULL_SCREEN, 12)
    assert watch.placement == ((1000, 700), (50, 60), False)


@pytest.mark.parametrize("name", ["home", "library", "table-8", "replay", "review", "editor"])
def test_no_size_is_a_crash(game, name):
    SCREENS[name](game)
    game.app.window.native.minimum_size = (1, 1)
    for size in ((1, 1), (2000, 1), (1, 2000), (40, 25), (333, 211)):
        game.resize(size)
        game.post(pygame.MOUSEMOTION, pos=(0, 0))
        game.wait()
        assert game.app.window.surface.size == size


def test_a_change_of_dpi_renews_the_picture_and_a_size_of_nothing_harms_nothing(game, monkeypatch):
    class Vanished:
        size = (0, 0)

        def __getattr__(self, name):
            return getattr(native, name)

    native = game.app.window.native
    renewed, renew = [], sdl.renew_surface
    monkeypatch.setattr(sdl, "renew_surface", lambda each: renewed.append(renew(each)))
    game.wait(5)
    assert renewed == []
    with monkeypatch.context() as patch:
        patch.setattr(sdl, "pixels_of", lambda window: (1440, 900))
        game.wait()
    assert len(renewed) == 1
    assert game.app.window.surface.get_at((3, 300)).g > 20
    monkeypatch.setattr(game.app.window, "native", Vanished())
    game.post(pygame.MOUSEMOTION, pos=(75, 150))
    assert game.screen.controls.pointer == pytest.approx((100, 200))


def test_a_pointer_at_rest_is_still_over_the_right_thing_after_a_change_of_scale(game):
    game.post(pygame.MOUSEMOTION, pos=(300, 150))
    game.resize((1280, 800))
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=1))
    assert game.app.window.poll(0)[-1].at == (300, 150)


@pytest.mark.parametrize("told_by", ["steam", "firmware"])
def test_a_steam_deck_starts_full_screen_but_only_the_first_time(tmp_path, monkeypatch, told_by):
    if told_by == "steam":
        monkeypatch.setenv("SteamDeck", "1")
    else:
        monkeypatch.setattr(desktop, "_FIRMWARE", tmp_path)
        (tmp_path / "sys_vendor").write_text("Valve\n")
        (tmp_path / "product_name").write_text("Galileo\n")
    for expected in (True, False):
        with running(tmp_path) as game:
            assert game.app.settings.full_screen == expected
            game.app.settings.full_screen = False


def test_settings_from_before_there_was_a_position_open_whole(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"window": [1000, 640], "name": "Zoë"}))
    with running(tmp_path, (1000, 640)) as game:
        assert (game.app.settings.name, game.app.window.placement.size) == ("Zoë", (1000, 640))
    assert [path.name for path in tmp_path.glob("settings*")] == ["settings.json"]


def test_on_a_mac_the_dock_gets_the_apps_icon_back_and_no_other(game, monkeypatch):
    calls = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(window, "restore_dock_icon", lambda: calls.append("restore"))
    monkeypatch.setattr(window, "render", lambda *_: calls.append("draw"))
    window.Window("Mac", Placement(), game.app.canvas).close()
    assert calls == ["restore"]
