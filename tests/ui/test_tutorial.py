import re

import pygame
import pytest

from shithead import engine as e
from shithead.ui.screens.play.table import TableScreen
from shithead.ui.screens.shared import tutorial
from shithead.ui.table import Note
from tests.support.game import match_where, running
from tests.support.pad import Pad


def expected(game):
    return game.live.presenter.lesson().action


def test_the_tutorial_is_offered_once(tmp_path):
    with running(tmp_path, welcomed=False) as game:
        assert game.showing == "Welcome"
        game.click("family")
        assert game.app.window.native.title == "Poohead"
        game.key(pygame.K_ESCAPE)
    with running(tmp_path, welcomed=False) as game:
        assert (game.showing, game.app.window.native.title) == ("Home", "Poohead")


def test_the_player_does_each_thing_once_and_nothing_is_kept(game):
    game.click("how_to_play")
    game.click("teach")
    table, done = game.on(TableScreen), []
    played = table.live.match.round
    while game.await_turn():
        assert game.app.canvas.cut_short == []
        if expected(game) is None:
            game.click("ahead")
            continue
        before = played.cursor
        game.make_move(expected(game))
        done += played.events_of(before)

    assert played.state.shithead == 1
    assert {type(event) for event in done} >= {
        e.Swapped,
        e.PickedUp,
        e.Burned,
        e.BlindPlayed,
        e.WentOut,
    }
    plays = [event for event in done if isinstance(event, e.Played)]
    assert any(len(play.cards) == 2 for play in plays)
    assert any(play.cards[0].rank is e.Rank.TWO for play in plays)
    assert any(play.slots for play in plays)
    assert game.app.library.entries() == []
    game.click("play")
    assert game.showing == "Table"


def test_a_legal_move_that_is_not_the_lesson_is_held_back(game):
    game.click("how_to_play")
    game.click("teach")
    game.await_turn()
    game.carry(game.card("8D"), game.card("KS").rect.center)
    assert "not in this lesson. Drag your King" in game.prompt
    assert game.live.match.round.cursor == 1


def test_a_move_made_before_its_lesson_has_shown_only_brings_the_lesson(game):
    game.click("how_to_play")
    game.click("teach")
    game.await_turn()
    played = game.live.match.round
    game.live.attempt(expected(game))
    game.live.attempt(expected(game))
    assert played.cursor == 2
    game.await_turn()
    game.live.attempt(expected(game))
    assert played.cursor == 3


def test_the_welcome_takes_a_name_and_a_face_to_the_table(tmp_path):
    with running(tmp_path, welcomed=False) as game:
        game.click("face 0")
        game.click("name")
        game.write("Sam")
        game.click("skip")
    with running(tmp_path) as game:
        game.click("play")
        assert (game.live.match.names[0], game.live.display.portraits[0].face) == ("Sam", "panda")


def test_the_deal_shows_no_button_that_the_first_lesson_would_take_away(game):
    game.click("how_to_play")
    game.click("teach")
    assert game.live.display.dealing
    assert [widget.name for widget in game.widgets()] == ["leave"]


def test_enter_during_the_deal_skips_no_lesson(game):
    game.click("how_to_play")
    game.click("teach")
    game.key(pygame.K_RETURN)
    game.key(pygame.K_RETURN)
    game.await_turn()
    assert game.live.presenter.title()[1] == "Step 1 of 10"


def test_nobody_on_the_keyboard_is_told_to_drag_or_click(game):
    game.click("how_to_play")
    game.click("teach")
    said = []
    while game.await_turn():
        if not isinstance(action := expected(game), e.PickUp):
            game.key(pygame.K_p)
        said += game.texts()
        game.live.attempt(action) if action else game.live.skip_ahead()
    assert any("not in this lesson" in text for text in said)
    assert [text for text in said if re.search("drag|click", text, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("met", "line"),
    [
        (lambda view: view.stock and view.pile and not view.playable, "top card of the stock"),
        (lambda view: not view.stock, "may not be a 2, a 10 or an Ace"),
    ],
)
def test_what_the_tutorial_leaves_out_is_taught_once_when_it_is_first_met(game, met, line):
    for first_time in (True, False):
        game.sit(match_where(e.PRESETS["backpacker"], 2, met))
        game.await_turn()
        assert any(line in text for text in game.texts()) is first_time


def test_the_usual_set_up_help_never_shows_before_the_first_lesson(game):
    game.go(tutorial)
    while not game.live.lesson:
        game.wait(0.1)
        assert not {"Set-up", "Arrange for me"} & set(game.texts())


def test_home_fills_in_behind_a_dialog(tmp_path):
    (bad := tmp_path / "bad.shithead").write_text("not a match")
    with running(tmp_path, file=str(bad)) as game:
        game.wait_until(lambda: not game.app.navigator.screens[0].out_of_date)
        assert game.showing == "Dialog"


def test_the_first_lesson_names_its_key_and_enter_is_told_so(game):
    game.go(tutorial)
    game.await_turn()
    game.key(pygame.K_RETURN)
    assert "not in this lesson. Move right to your King" in game.prompt
    assert game.prompt.endswith("Press Space on each")


def test_the_first_lessons_can_be_done_with_the_keys_that_they_name(game):
    game.key(pygame.K_TAB)
    game.go(tutorial)
    game.await_turn()
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_UP, pygame.K_SPACE):
        game.key(key)
    game.await_turn()
    assert game.prompt == "Press Enter to say that you are ready"
    game.key(pygame.K_RETURN)
    while game.await_turn() and (action := expected(game)):
        game.live.attempt(action)
    assert game.prompt == "Press Enter to skip ahead"
    game.key(pygame.K_RETURN)
    game.await_turn()
    assert game.prompt == "Play your 10"


def test_a_controller_is_told_its_own_button(game):
    game.go(tutorial)
    game.await_turn()
    pad = Pad(game).plug_in()
    pad.press("right")
    assert game.prompt.endswith("Press A on each")
    game.live.attempt(expected(game))
    game.await_turn()
    assert game.prompt == "Press X to say that you are ready"
    pad.press("x")
    game.await_turn()
    assert game.prompt == "Move to your 5, and press A"
    pad.pull_out()


def test_the_lessons_line_ends_clear_of_the_rank_of_a_card_that_is_lifted(game, monkeypatch):
    game.go(tutorial)
    game.await_turn()
    king, ends = game.card("KH"), []
    game.live.selection.tap(king)
    monkeypatch.setattr(
        Note, "draw_beside", lambda _, __, ___, card, *clear, above: ends.append(card.top - above)
    )
    game.wait(1)
    assert ends[-1] < king.outline.top + 2
