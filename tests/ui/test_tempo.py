"""How long the opponents take, and what a window that is not being watched lets happen."""

import pygame
import pytest

from shithead.engine import Play
from tests.support.game import match_of, match_where, tall_pile
from tests.support.tables import CLASSIC, HOSTEL, dealt

HOLDS = {
    "mouse": lambda game: game.press((5, 400)),
    "key": lambda game: game.post(
        pygame.KEYDOWN, key=pygame.K_LSHIFT, scancode=0, mod=0, unicode=""
    ),
    "controller": lambda game: game.post(
        pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_LEFT
    ),
}


def seconds_of_a_lap(game, hold=lambda game: None, rules=CLASSIC):
    """In the game's time, from the player's move to their next turn, with seven plain plays."""
    hands = [f"{rank} K A" for rank in "44556699"]
    match = game.sit(match_of(dealt(rules, *hands, stock="Q Q Q Q J J J J")))
    game.app.settings.tips = False

    def lowest_card():
        seat = match.round.state.turn
        return Play(seat, match.round.view(seat).hand[:1])

    game.live.session.mode.scripted_move = lowest_card
    game.live.attempt(lowest_card())
    hold(game)
    seconds = 0
    while not (game.live.view.to_move and game.live.display.caught_up):
        game.app.frame(0.04)
        seconds += 0.04
    assert len(match.round.state.pile) == 8
    return seconds


@pytest.mark.parametrize("rules", [CLASSIC, HOSTEL], ids=["with no races", "with snapping"])
def test_a_lap_of_eight_takes_under_five_seconds(game, rules):
    assert 3.5 < seconds_of_a_lap(game, rules=rules) < 5


@pytest.mark.parametrize(("pace", "quicker"), [("steady", True), ("relaxed", False)])
def test_play_is_quicker_while_the_stock_lasts_unless_the_player_wants_time(game, pace, quicker):
    game.app.settings.pace = pace
    game.sit(match_where(CLASSIC, 3, lambda view: view.pile))
    early = game.live.tempo.pace.pause, game.live.tempo.speed
    game.sit(match_where(CLASSIC, 3, lambda view: view.pile and not view.stock))
    late = game.live.tempo.pace.pause, game.live.tempo.speed
    assert (early[0] < late[0], early[1] > late[1]) == (quicker, quicker)


@pytest.mark.parametrize("hold", HOLDS)
def test_holding_anything_down_hurries_the_opponents(game, hold):
    assert seconds_of_a_lap(game, HOLDS[hold]) < 2.5


def test_nobody_moves_while_the_window_is_minimised(game):
    match = game.sit(match_of(dealt(CLASSIC, "4C K A", "5 6 7"), "0 play 4C"))
    game.post(pygame.WINDOWMINIMIZED)
    game.wait(30)
    assert match.round.state.turn == 1
    game.post(pygame.WINDOWRESTORED)
    game.wait(2)
    assert match.round.state.turn == 0


def click_to_focus(game, at):
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.click_at(at)


def test_the_click_that_focuses_the_window_works_on_a_button(game):
    game.sit(tall_pile(2, 3))
    click_to_focus(game, game.widget("menu").rect.center)
    assert game.showing == "Pause"


@pytest.mark.parametrize("target", ["pile", "button", "blind card"])
def test_the_click_that_focuses_the_window_plays_no_card(game, target):
    if target == "blind card":
        match = game.sit(match_where(CLASSIC, 2, lambda view: not view.in_reach))
        at = game.live.selection.in_reach()[0].rect.center
    else:
        match = game.sit(match_of(dealt(CLASSIC, "4C K A", "5 6 7")))
        game.click_at(game.grip_on(game.card("4C")))
        at = game.live.display.table.pile if target == "pile" else game.widget("play").rect.center
    before = match.round.cursor
    click_to_focus(game, at)
    assert match.round.cursor == before
    game.wait(1)
    game.click_at(at)
    assert match.round.cursor > before


@pytest.mark.parametrize("target", ["pile", "ash", "blind card"])
def test_a_press_that_hurried_the_opponents_is_no_click_on_what_lay_under_it(game, target):
    def on_blind_cards(view):
        return view.own.card_count > 1 and not view.in_reach and view.burned

    match = match_where(CLASSIC, 4, lambda view: on_blind_cards(view) and view.pile[3:])
    played = match.round
    game.sit(match.branch(0, played.cursor - 1))
    live, table = game.live, game.live.display.table
    live.session.mode.scripted_move = lambda: played.actions[-1]
    live.tempo.waited = -1
    blind = live.selection.in_reach()[0].rect.center
    at = {"pile": table.pile, "ash": table.burned, "blind card": blind}[target]
    game.press(at)
    game.await_turn()
    game.release(at)
    assert (game.showing, live.match.round.cursor) == ("Table", played.cursor)


def test_the_prompt_keeps_to_the_last_move_unless_an_opponent_is_slow(game):
    match = game.sit(match_of(dealt(CLASSIC, "4C K A", "5C Q Q", "6C J J")))
    game.app.thinker.answer = lambda: None
    game.live.attempt(Play(0, match.round.view(0).hand[:1]))
    game.rest()
    game.wait(0.3)
    assert game.prompt == "You play a 4."
    game.wait(1)
    assert game.prompt == "Mira to play a 4 or higher"


def test_a_crowded_table_keeps_up_its_pace_once_the_stock_has_gone(game):
    def tempo_when(wanted):
        game.sit(match_where(CLASSIC, 8, lambda view: view.pile and wanted(view)))
        return game.live.tempo.pace.pause, game.live.tempo.speed

    crowded = tempo_when(lambda view: not view.stock and not view.out)
    assert crowded == tempo_when(lambda view: view.stock)
    assert crowded[0] < tempo_when(lambda view: len(view.out) == 4)[0]
