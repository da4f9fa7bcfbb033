"""Snapping in and throwing on, at the table."""

from dataclasses import replace
from unittest import mock

import pygame
import pytest

from shithead.engine import Add, Power, Rank, Snap, Snapping, TurnEffect, parse_action
from shithead.match import Player
from shithead.ui.art.card_faces import Tint
from shithead.ui.table.display.slam import Slam
from tests.support.game import match_of, running
from tests.support.screens import snap_to_be_had
from tests.support.sights import listen
from tests.support.tables import CLASSIC, HOSTEL, dealt, giving, ranks

SNAP = parse_action("0 snap 9H 9S")


def lit(game):
    sprites = game.live.selection.in_reach()
    return sorted(str(each.spot.card) for each in sprites if each.emphasis.tint is Tint.LIT)


@pytest.fixture
def race(game):
    """One that has just begun, against the clock."""
    game.app.settings.tips = False
    match = snap_to_be_had()
    match.round.seek(match.round.cursor - 1)
    game.sit(match)
    game.live._act(match.round.undone[0])
    game.rest()
    return match


GESTURES = {
    "click": lambda game: game.click_at(game.grip_on(game.card("9H"))),
    "drag": lambda game: game.carry(game.card("9S"), game.live.display.table.pile),
    "key": lambda game: game.key(pygame.K_s),
    "button": lambda game: game.click("slam"),
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_the_cards_light_up_and_one_gesture_slams_them_all_down(game, race, gesture):
    assert (lit(game), game.prompt) == (["9H", "9S"], "Snap with two 9s, quick!")
    GESTURES[gesture](game)
    assert race.round.actions[-1] == SNAP
    game.check_display()


def test_too_slow_and_the_next_player_moves(game, race):
    game.wait(1.4)
    assert lit(game) == ["9H", "9S"]
    game.wait(0.2)
    assert race.round.actions[-1].seat == 2
    game.wait(1)
    game.key(pygame.K_s)
    assert game.prompt == "You have nothing to snap or throw on."


LATE_GESTURES = GESTURES | {
    "button": lambda game: game.click_at(game.live.display.table.pile),
    "enter": lambda game: game.key(pygame.K_RETURN),
}


@pytest.mark.parametrize("gesture", LATE_GESTURES)
def test_a_slam_that_comes_just_too_late_is_told_so_and_does_nothing_else(game, race, gesture):
    game.wait_until(lambda: not game.live.racing, step=0.1)
    game.rest()
    LATE_GESTURES[gesture](game)
    assert (game.showing, race.round.actions[-1].seat) == ("Table", 2)
    assert game.prompt == "Too slow! Otto got there first."
    game.wait(2)
    assert game.prompt.startswith("You need a Jack")


def test_a_lit_card_in_the_fingers_stops_the_clock(game, race):
    game.press(game.grip_on(game.card("9S")))
    game.wait(5)
    game.release(game.live.display.table.pile)
    assert race.round.actions[-1] == SNAP


def test_wait_for_me_waits_until_it_is_let_go(game, race):
    game.app.settings.wait_for_me, before = True, race.round.cursor
    game.wait(30)
    assert (race.round.cursor, game.prompt) == (before, "Snap with two 9s, or let it go")
    game.click("let_go")
    assert race.round.actions[before].seat == 2


def test_a_hint_in_a_race_stops_the_clock_and_enter_takes_it(game, race):
    game.key(pygame.K_h)
    game.wait(30)
    assert game.prompt.startswith("Snap with two 9s")
    game.key(pygame.K_RETURN)
    assert (race.round.actions[-1], race.round.assisted) == (SNAP, True)


def test_undo_gives_the_race_back(game, race):
    game.key(pygame.K_s)
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.wait(30)
    assert (lit(game), race.round.undone) == (["9H", "9S"], (SNAP,))


def test_a_race_is_still_there_after_a_restart(tmp_path):
    with running(tmp_path) as game:
        game.sit(snap_to_be_had())
    with running(tmp_path) as game:
        game.click("continue")
        game.wait(30)
        game.key(pygame.K_s)
        assert game.live.match.round.actions[-1] == SNAP


def test_the_card_just_drawn_is_thrown_on_but_not_its_twin_that_was_kept(game):
    match = game.sit(match_of(dealt(HOSTEL, "4C 4D K", "J Q K", stock="4H")))
    game.carry(game.card("4C"), game.live.display.table.pile)
    game.rest()
    assert lit(game) == ["4H"]
    game.click_at(game.grip_on(game.card("4H")))
    assert match.round.actions[-1] == Add(0, (match.round.state.pile[1],))


def test_fewer_than_all_can_be_snapped(game):
    rules = replace(HOSTEL, snap=Snapping.ANY_MATCH)
    table = dealt(rules, "4C 9H 9S", "9C Q K", "J Q K", stock="5 6")
    match = game.sit(match_of(table, "0 play 4C", "1 play 9C"))
    for key in (pygame.K_9, pygame.K_9, pygame.K_s):
        game.key(key)
    assert (type(last := match.round.actions[-1]), len(last.cards)) == (Snap, 1)


def shared_race(game, hand):
    """Sam holds `hand`, Mira has just laid two 9s, and Alex is to move."""
    table = dealt(HOSTEL, f"4C {hand}", "9C 9D K", "J Q K", stock="5 6 6")
    match = match_of(table, "0 play 4C")
    match.players = (*match.players[:2], Player("Alex"))
    game.sit(match)
    game.live._act(parse_action("1 play 9C 9D"))
    game.rest()
    return match


def test_at_a_shared_computer_the_room_sees_and_hears_the_same_whoever_can_snap(game):
    def film(hand):
        heard, frames = listen(game), []
        shared_race(game, hand)
        while game.showing == "Table":
            frames.append((game.texts(), game.live.race_left))
            game.wait(0.25)
        return frames, heard

    game.app.settings.reactions = False
    frames, heard = film("9H 9S / / JS QS")
    assert (frames, heard) == film("JS QS / / 9H 9S")
    assert (len(frames), "Sam does!" in frames[0][0]) == (12, True)


def test_at_a_shared_computer_a_hand_shows_as_long_whether_or_not_it_drew_a_match(game):
    def frames_until_each_stage_ends(stock):
        match = match_of(dealt(HOSTEL, "4C Q K", "J Q K", "J Q K", stock=stock))
        match.players = (*match.players[:2], Player("Alex"))
        game.sit(match)
        game.lift_curtain()
        game.live.attempt(parse_action("0 play 4C"))
        covered = []
        while match.round.actions[-1].seat == 0:
            game.wait(0.25)
            covered.append(game.live.display.covered)
        return covered.count(False), covered.count(True)

    shown, hidden = frames_until_each_stage_ends("4H 5H")
    assert (shown, hidden) == frames_until_each_stage_ends("5H 4H")
    assert hidden * 0.25 >= 3


@pytest.mark.parametrize("claim", [lambda g: g.click("claim 0"), lambda g: g.key(pygame.K_s)])
def test_at_a_shared_computer_whoever_calls_out_is_shown_their_cards(game, claim):
    match = shared_race(game, "9H 9S")
    claim(game)
    game.lift_curtain()
    game.wait(30)
    game.click("slam")
    assert match.round.actions[-1] == SNAP


def test_a_hint_that_comes_after_the_race_was_let_go_is_not_shown_to_the_room(game):
    shared_race(game, "9H 9S")
    game.click("claim 0")
    game.lift_curtain()
    with mock.patch.object(game.app.coach, "advice", return_value=None):
        game.key(pygame.K_h)
        game.key(pygame.K_w)
    game.live.update(0)
    assert (game.live.display.covered, game.live.message) == (True, None)


def test_a_hint_that_comes_after_the_hand_was_hidden_for_a_race_is_dropped(game):
    rules = giving(HOSTEL, Power(Rank.NINE, turn=TurnEffect.AGAIN))
    match = match_of(dealt(rules, "9H 9S K", "J Q K", stock="5 6 6"))
    match.players = (match.players[0], Player("Alex"))
    game.sit(match)
    game.lift_curtain()
    game.live.commit(parse_action("0 play 9H 9S"))
    with mock.patch.object(game.app.coach, "advice", return_value=None):
        game.key(pygame.K_h)
        assert game.live.session.hint_wanted
        game.wait_until(lambda: game.live.display.covered)
    game.live.update(0)
    assert game.live.message is None


def test_at_a_shared_computer_a_mistaken_call_can_be_let_go(game):
    shared_race(game, "JS QS / / 9H 9S")
    game.click("claim 0")
    game.lift_curtain()
    assert game.prompt == "You have nothing to snap or throw on."
    game.click("let_go")
    game.lift_curtain()
    assert (game.live.seat, game.live.view.to_move) == (2, True)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    ],
    ids=["minimised", "behind another window"],
)
def test_a_race_stands_still_while_the_player_is_away(game, race, away, back):
    before = race.round.cursor
    game.post(away)
    game.wait(30)
    game.post(back)
    assert (race.round.cursor, game.live.race_left) == (before, pytest.approx(1, abs=0.05))
    game.wait(2)
    assert race.round.cursor > before


def test_holding_a_key_does_not_hurry_the_players_own_race(game, race):
    game.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, scancode=0, mod=0, unicode="")
    game.wait(0.75)
    assert game.live.race_left == pytest.approx(0.5, abs=0.05)


def test_a_rivals_hand_moves_only_once_their_snap_is_made(game):
    match = match_of(dealt(HOSTEL, "9C 9D K", "J Q K", "9H 9S K", stock="5 6 6"))
    game.sit(match)
    game.live.attempt(parse_action("0 play 9C 9D"))
    while not any(isinstance(each, Slam) for each in game.live.display.cues.effects):
        assert match.round.cursor <= 5
        game.app.frame(0.05)
    assert match.round.actions[-1] == parse_action("2 snap 9H 9S")


def test_a_set_that_goes_on_anything_is_taken_whole(game):
    rules = replace(CLASSIC, set_on_anything=True, burn_count=3)
    table = dealt(rules, "3C 4H 4D", "AS Q K", stock="4S 9")
    match = game.sit(match_of(table, "0 play 3C", "1 play AS"))
    assert "Play three 4s, or pick up" in game.prompt
    game.carry(game.card("4D"), game.live.display.table.pile)
    assert ranks(match.round.actions[-1].cards) == "4 4 4"


def test_enter_follows_a_hint_to_let_it_go(game):
    table = dealt(HOSTEL, "AC 4D K", "2C Q K", "J Q K", stock="AH")
    match = match_of(table, "0 play AC")
    game.sit(match)
    game.key(pygame.K_h)
    assert game.prompt.startswith("Let it go")
    game.key(pygame.K_RETURN)
    assert Add not in map(type, match.round.actions)


def test_against_the_clock_the_time_runs_down_and_no_button_lies_where_pick_up_will(game, race):
    game.wait(0.75)
    assert game.live.race_left == pytest.approx(0.5, abs=0.05)
    assert not any(w.rect.colliderect(game.live.display.table.buttons[1]) for w in game.widgets())


def test_a_double_click_that_snaps_chooses_no_other_card(game):
    match = match_of(
        dealt(HOSTEL, "4C 9H 9S", "9C 9D K", "J Q K", stock="5 6 6 A A"),
        "0 play 4C",
        "1 play 9C 9D",
    )
    game.sit(match)
    at = game.grip_on(game.card("9S"))
    for _ in range(2):
        game.press(at)
        game.release(at)
        game.rest()
    assert (match.round.actions[-1], game.live.selection.selected) == (SNAP, [])
