"""Naming a joker, calling and aiming, at the table."""

import pygame
import pytest

from shithead.engine import Aim, Call, Name, parse_action
from shithead.ui.screens.review.replay import ReplayScreen
from tests.support.game import running
from tests.support.screens import declaring

MOVES = ("0 play JK", "0 name 9", "0 call lower", "0 aim 3")
STEPS = pytest.mark.parametrize("step", [1, 2, 3], ids=MOVES[1:])


def signs(game):
    game.rest()
    return [sign.text for sign in game.live.display.signs]


def test_each_is_one_click_and_stays_in_sight(game):
    match, seen = game.sit(declaring(MOVES[0])), []
    for name in ("name 9", "lower", "aim 3"):
        game.click(name)
        seen.append(signs(game))
    assert match.round.actions[-4:] == tuple(map(parse_action, MOVES))
    assert seen == [["9"], ["9", "Lower"], ["9", "Lower", "Juno"]]


def test_a_call_shows_until_its_card_is_covered_and_an_aim_until_it_is_answered(game):
    game.sit(declaring(*MOVES, "3 play 3D"))
    assert signs(game)[:2] == ["9", "Lower"]
    game.sit(declaring(*MOVES, "3 play 6D"))
    assert signs(game) == ["9"]


def test_each_can_be_given_by_keyboard(game):
    match = game.sit(declaring(MOVES[0]))
    for keys in ([pygame.K_9], [pygame.K_DOWN], [pygame.K_LEFT, pygame.K_LEFT, pygame.K_RETURN]):
        game.rest()
        for key in keys:
            game.key(key)
    assert match.round.actions[-4:] == tuple(map(parse_action, MOVES))


def test_only_names_that_fit_are_offered(game):
    game.sit(declaring("0 play 4C", "1 play QC", "2 play QD", "3 play KC", "4 play KD"))
    game.carry(game.card("JK"), game.live.display.table.pile)
    game.rest()
    offered = [w.name.split()[1] for w in game.widgets() if w.name.startswith("name ")]
    assert offered == list("23TKA")


@STEPS
def test_a_hint_answers_it_and_undo_takes_the_answer_back(game, step):
    match = game.sit(declaring(*MOVES[:step]))
    before = match.round.cursor
    game.key(pygame.K_h)
    game.wait()
    game.key(pygame.K_RETURN)
    assert type(match.round.actions[before]) is (Name, Call, Aim)[step - 1]
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.check_display()
    assert match.round.cursor == before
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    game.check_display()
    assert match.round.cursor == before - 1


@STEPS
def test_it_is_asked_again_after_a_restart(tmp_path, step):
    with running(tmp_path) as game:
        game.sit(declaring(*MOVES[:step]))
    with running(tmp_path) as game:
        game.click("continue")
        game.make_move(wanted := parse_action(MOVES[step]))
        assert game.live.match.round.actions[-1] == wanted


def test_a_replay_shows_what_was_declared_at_each_step(game):
    match = declaring(*MOVES)
    replay = game.go(ReplayScreen, match=match, cursor=match.round.cursor, playing=False)
    seen = []
    for _ in MOVES:
        seen.append(len(replay.display.signs))
        game.key(pygame.K_LEFT)
    assert seen == [3, 2, 1, 0]
