"""The game worked by one of SDL's virtual controllers."""

import pygame
import pytest

from shithead.ai import choose
from shithead.engine import PRESETS, Snap
from shithead.match import Match
from shithead.ui.keys import bindings
from shithead.ui.screens.rules.editor import RuleEditorScreen
from tests.support.game import players, running, tall_pile
from tests.support.pad import FULL, Pad
from tests.support.screens import DECLARING, snap_to_be_had


@pytest.fixture
def pad(game):
    pad = Pad(game).plug_in()
    yield pad
    pad.pull_out()


@pytest.mark.parametrize("rules", [PRESETS["backpacker"], DECLARING], ids=lambda r: r.name)
@pytest.mark.slow
def test_a_whole_round(game, pad, rules):
    game.app.settings.wait_for_me = game.app.settings.reduced_motion = True
    match = game.sit(Match.new(players(3), rules, seed=4))
    while game.await_turn():
        view, before = game.live.view, match.round.cursor
        if view.to_move:
            pad.make_move(action := choose("normal", view, 0))
            if game.showing == "Dialog":
                pad.choose("anyway")
            assert type(match.round.actions[before]) is type(action)
        else:
            pad.press("rb" if before % 2 else "lt")
    assert game.showing == "Result"
    pad.press("a")
    assert len(match.rounds) == 2


def test_a_snap_against_the_clock(game, pad):
    game.app.settings.tips = False
    match = snap_to_be_had()
    match.round.seek(match.round.cursor - 1)
    game.sit(match)
    game.live._act(match.round.undone[0])
    game.rest()
    assert game.live.race_left and ("a", "Snap with two 9s") in game.screen.pad_hints()
    pad.press("rb")
    assert isinstance(match.round.actions[-1], Snap)


def test_a_name_is_typed_on_the_screen(tmp_path):
    with running(tmp_path, welcomed=False) as game:
        pad = Pad(game).plug_in()
        pad.press("a")
        assert game.showing == "Letters"
        pad.press("right", "a", "down", "right", "a", "a", "x", "y", "lt", "up", "a", "b")
        assert (game.showing, game.app.settings.name) == ("Welcome", "Bo C")
        pad.choose("skip")
        pad.choose("skip")
        assert game.showing == "Home"
        pad.pull_out()


def test_pulling_it_out_pauses_and_it_works_again_when_it_is_back(game, pad):
    match = game.sit(tall_pile(3, 5))
    pad.press("y")
    pad.pull_out()
    game.wait(0)
    stopped_at = match.round.cursor
    for _ in range(10):
        game.wait(2)
    assert (game.screen.heading, match.round.cursor) == ("Paused", stopped_at)
    pad.plug_in().press("a")
    game.wait_until(lambda: match.round.cursor > stopped_at)


def test_pulling_it_out_in_a_menu_changes_nothing(game, pad):
    pad.choose("menu")
    pad.choose("settings")
    pad.pull_out()
    game.wait()
    assert game.showing == "Settings"


def test_hints_show_only_while_it_is_in_use(game, pad):
    assert "Choose" not in game.texts()
    pad.press("down")
    assert "Choose" in game.texts()
    game.key(pygame.K_TAB)
    assert "Choose" not in game.texts()


def test_the_stick_moves_once_however_it_trembles_and_repeats_when_held(game, pad):
    pad.choose("menu")
    pad.choose("settings")
    pad.reach("volume")
    for value in (FULL, 19_000, 21_000, 15_000, FULL):
        pad.tilt("across", -value)
    assert game.app.settings.volume == 65
    game.wait(0.5)
    assert game.app.settings.volume == 60
    pad.tilt("across", 0)
    game.wait(0.5)
    assert game.app.settings.volume == 60


def test_a_held_button_plays_one_card(game, pad):
    match = game.sit(tall_pile(2, 1))
    pad.press("right")
    pad.hold("a", True)
    game.await_turn()
    game.wait(2)
    assert [action.seat for action in match.round.actions[3:]] == [0, 1]


def test_the_buttons_at_the_table_are_reached_by_view(game, pad):
    match = game.sit(tall_pile(3, 5))
    pad.reach("undo", by="view")
    pad.press("a")
    assert match.can_redo


def test_no_key_or_button_has_two_meanings_in_a_group():
    named = [(each.group, key) for each in bindings() for key in each.commands]
    assert len(named) == len(set(named))


def test_the_d_pad_leaves_a_list_at_its_end(game, pad):
    game.go(RuleEditorScreen, rules=DECLARING, replacing=None, saved=print)
    pad.reach("sayings")
    pad.press("down", "up")
    assert game.screen.controls.focus == "sayings"
    pad.press("up")
    assert game.screen.controls.focus == "search"
