"""Other people's keyboards: their layouts, keypads, input methods and systems."""

import os
import re
import sys

import pygame
import pytest

from shithead.engine import format_action
from shithead.ui.keys import bindings
from shithead.ui.screens.menus.library import LibraryScreen
from shithead.ui.toolkit import Ask, Keymap, sdl
from shithead.ui.toolkit.key_names import key_of
from tests.support.positions import my_turn

CTRL, ALT, SHIFT, CMD = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI


def pressing(bears, place, mod=0, types=""):
    key = ord(bears) if isinstance(bears, str) else bears
    return {"key": key, "scancode": getattr(pygame, f"KSCAN_{place}"), "mod": mod, "unicode": types}


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        (pressing("з", "P"), "p"),
        (pressing("я", "Z", CTRL), "ctrl+z"),
        (pressing("κ", "K", types="κ"), "k"),
        (pressing("a", "Q"), "a"),
        (pressing("z", "W", CTRL, "\x1a"), "ctrl+z"),
        (pressing("ç", "9"), "9"),
        (pressing("'", "Q"), ""),
        (pressing("z", "Z", CMD), "ctrl+z"),
        (pressing("z", "Z", CTRL | pygame.KMOD_RALT, "ż"), "alt+z"),
        (pressing(pygame.K_KP9, "KP_9", pygame.KMOD_NUM), "9"),
        (pressing(pygame.K_KP6, "KP_6"), "right"),
        (pressing(pygame.K_KP_ENTER, "KP_ENTER"), "return"),
    ],
)
def test_a_key_is_its_latin_letter_or_else_its_place(game, monkeypatch, fields, name):
    monkeypatch.setattr(sys, "platform", "linux")
    assert key_of(pygame.Event(pygame.KEYDOWN, fields), False).names == (name,)


def test_the_greek_semicolon_is_the_queen_since_that_layout_has_no_q(monkeypatch):
    monkeypatch.setattr(sdl, "layout_has", lambda letter: False)
    assert key_of(pygame.Event(pygame.KEYDOWN, pressing(";", "Q")), False).names == ("q",)


def test_a_key_that_comes_up_in_another_layout_is_not_taken_to_be_held(game):
    game.post(pygame.KEYDOWN, **pressing("p", "P"))
    game.post(pygame.KEYUP, **pressing("з", "P"))
    match = game.sit(my_turn())
    game.post(pygame.KEYDOWN, **pressing("p", "P"))
    assert format_action(match.round.actions[-1]) == "0 pickup"


@pytest.fixture
def mac(game, monkeypatch):
    sdl.layout_has("a")
    monkeypatch.setattr(sys, "platform", "darwin")
    game.app.keymap = game.app.navigator.keymap = Keymap(bindings())
    return game


def test_a_macs_keypad_needs_no_num_lock(mac):
    match = mac.sit(my_turn())
    mac.key(pygame.K_RIGHT)
    mac.post(pygame.KEYDOWN, **pressing(pygame.K_KP9, "KP_9"))
    mac.key(pygame.K_RETURN)
    assert format_action(match.round.actions[-1]) == "0 play 9H"


def test_a_mac_edits_deletes_and_goes_full_screen_with_its_own_keys(mac):
    mac.click("new_game")
    mac.click("name")
    mac.write("one two three")
    mac.key(pygame.K_LEFT, ALT)
    mac.key(pygame.K_BACKSPACE, ALT)
    assert mac.app.settings.name == "one three"
    mac.key(pygame.K_RIGHT, CMD)
    mac.key(pygame.K_BACKSPACE, CMD)
    assert mac.app.settings.name == ""
    mac.key(pygame.K_F11)
    assert not mac.app.settings.full_screen
    mac.key(pygame.K_f, CMD)
    assert mac.app.settings.full_screen

    mac.app.autosave.save(my_turn())
    mac.go(LibraryScreen)
    mac.wait_until(lambda: mac.screen.entries)
    mac.key(pygame.K_BACKSPACE)
    assert len(mac.app.library.deleted()) == 1


def test_nothing_on_a_mac_needs_a_function_key(mac):
    for binding in filter(lambda each: each.keys, bindings()):
        keys = [key for key in binding.commands if not key.startswith("pad.")]
        assert not all(re.fullmatch(r"f\d+", key) for key in keys), binding.command
    mac.key(pygame.K_k, CMD)
    assert mac.showing == "Keys"


@pytest.fixture
def answers(game):
    answers = []
    game.app.navigator.open(Ask("Name", "Who?", "OK", answers.append, initial="A"))
    game.key(pygame.K_END)
    return answers


def compose(game, text):
    game.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def test_a_composition_is_shown_and_its_keys_neither_edit_nor_submit(game, answers):
    compose(game, "にほ")
    assert "Aにほ" in game.texts()
    for key in (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_RETURN):
        game.key(key)
    # The Enter that ends it may arrive just after the text.
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="日本"))
    game.key(pygame.K_RETURN)
    assert (answers, "A日本" in game.texts()) == ([], True)
    game.key(pygame.K_RETURN)
    assert answers == ["A日本"]


def test_a_composition_that_is_given_up_leaves_nothing_and_frees_the_keys(game, answers):
    compose(game, "に")
    compose(game, "")
    assert "A" in game.texts()
    compose(game, "に")
    game.click("cancel")
    game.key(pygame.K_F1)
    assert (game.showing, answers) == ("Keys", [])


def test_the_candidates_are_shown_at_the_field_wherever_it_goes(game, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    game.click("new_game")
    game.click("name")
    for size, scale in (((960, 600), 0.75), ((1280, 800), 1)):
        game.resize(size)
        assert list(places[-1]) == pytest.approx(
            [x * scale for x in game.widget("name").rect], abs=1
        )
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
