"""The settings page, and the text fields and focus that it shares with the others."""

import json

import pygame

from shithead.match import strength_in_words, today
from shithead.ui.toolkit import clipboard as _clipboard
from tests.support.game import running

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


def test_settings_apply_at_once_and_are_there_next_time(tmp_path):
    with running(tmp_path, (1100, 700)) as game:
        game.click("settings")
        game.click("looks")
        game.click("felt green")
        green = game.app.window.surface.get_at((3, 500))
        game.click("felt wine")
        assert green.g > green.r
        assert (wine := game.app.window.surface.get_at((3, 500))).r > wine.g
        game.click("back")
        game.click("family_mode")
        game.click("family_word")
        game.key(pygame.K_a, CTRL)
        game.write("Turnip")
        assert game.app.window.native.title == "Turnip"
        game.click("volume", 0.01)
    with running(tmp_path, (1100, 700)) as game:
        settings = game.app.settings
        assert (settings.felt, settings.volume, settings.window) == ("wine", 0, (1100, 700))
        assert "Turnip" in game.texts()


def test_the_arrows_move_between_widgets_and_change_a_choice(game):
    game.click("settings")
    game.key(pygame.K_RIGHT)
    game.key(pygame.K_DOWN)
    game.key(pygame.K_SPACE)
    assert (game.app.settings.pace, game.app.settings.wait_for_me) == ("brisk", True)
    assert game.screen.controls.by_keyboard


def test_a_text_field_selects_cuts_and_pastes(game, monkeypatch):
    held = []
    monkeypatch.setattr(_clipboard, "copy", lambda text: held.append(text) or True)
    monkeypatch.setattr(_clipboard, "paste", lambda: held[-1])
    game.click("new_game")
    game.click("name")
    game.write("Ana Zoe\u0308")
    assert game.app.settings.name == "Ana Zoë"
    game.key(pygame.K_LEFT, CTRL | SHIFT)
    game.key(pygame.K_x, CTRL)
    game.key(pygame.K_BACKSPACE)
    game.key(pygame.K_HOME)
    game.key(pygame.K_v, CTRL)
    assert game.app.settings.name == "ZoëAna"
    held.append("\x1b[2J\nx" * 50)
    game.key(pygame.K_v, CTRL)
    assert len(game.app.settings.name) == 40
    assert game.app.settings.name.isprintable()


def test_f1_lists_the_keys_anywhere(game):
    game.click("play")
    game.key(pygame.K_F1)
    assert "Full screen" in game.texts()
    game.key(pygame.K_F1)
    assert game.showing == "Table"


def test_a_double_click_does_not_fall_through_to_the_next_scene(game):
    game.click("settings")
    game.click_at(game.widget("back").rect.center, times=3)
    game.click_at(game.widget("daily").rect.center, times=2)
    assert (game.showing, game.screen.day) == ("Daily", today())


def test_hand_typed_settings_play_what_they_show_and_control_characters_do_no_harm(tmp_path):
    typed = {"name": "a\0b", "family_mode": True, "family_word": "x\0", "rules": "Classic"}
    typed |= {"rounds": 7, "chairs": [{"level": "Expert"}]}
    (tmp_path / "settings.json").write_text(json.dumps(typed))
    with running(tmp_path) as game:
        game.click("new_game")
        assert {strength_in_words("expert"), "7"} <= set(game.texts())
        game.click("deal")
        match = game.live.match
        assert (match.rules.name, match.planned_rounds, match.players[1].bot) == (
            "Classic",
            7,
            "expert",
        )


def test_a_held_enter_changes_nothing_on_the_page_it_opens(game):
    game.click("menu")
    game.screen.controls.focus = "settings"
    for _ in range(3):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0, unicode="")
    assert (game.showing, game.app.settings.pace) == ("Settings", "steady")
