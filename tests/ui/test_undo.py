import pygame
import pytest

from shithead.engine import Play
from shithead.match import Match
from tests.support.game import finished, match_where, players
from tests.support.tables import CLASSIC

CTRL, SHIFT, CMD = pygame.KMOD_CTRL, pygame.KMOD_SHIFT, pygame.KMOD_GUI


@pytest.fixture
def match(game):
    def ordinary_play(view):
        return view.stock > 10 and view.pile and view.playable and view.playable[0].rank == 9

    return game.sit(match_where(CLASSIC, 3, ordinary_play))


def play_a_card(game):
    game.live.attempt(Play(0, game.live.view.playable[:1]))


@pytest.mark.parametrize(
    ("undo", "redo"),
    [
        (lambda game: game.click("undo"), lambda game: game.click("redo")),
        (lambda game: game.key(pygame.K_z, CTRL), lambda game: game.key(pygame.K_y, CTRL)),
        (lambda game: game.key(pygame.K_z, CMD), lambda game: game.key(pygame.K_z, CMD | SHIFT)),
    ],
)
def test_undo_goes_back_past_the_replies_and_redo_brings_them_back(game, match, undo, redo):
    before = match.round.state
    play_a_card(game)
    game.await_turn()
    after, log = match.round.state, match.round.actions
    undo(game)
    game.wait(5)
    assert match.round.state == before
    game.check_display()
    redo(game)
    assert (match.round.state, match.round.actions) == (after, log)
    game.check_display()


@pytest.mark.parametrize("seconds", [0, 0.1, 0.4, 0.9, 1.3])
def test_undo_in_mid_animation_or_on_an_opponents_turn(game, match, seconds):
    before = match.round.state
    play_a_card(game)
    for _ in range(round(seconds * 10)):
        game.wait(0.1)
    game.key(pygame.K_z, CTRL)
    game.wait(5)
    assert match.round.state == before
    game.check_display()


def test_undo_in_mid_drag_puts_the_card_back(game, match):
    before = match.round.state
    play_a_card(game)
    game.await_turn()
    card, pile = game.live.selection.in_reach()[0], game.live.display.table.pile
    game.press(game.grip_on(card))
    game.move(pile)
    game.key(pygame.K_z, CTRL)
    game.release(pile)
    assert not card.held
    assert match.round.state == before


def test_undo_reaches_from_the_result_to_the_deal(game):
    match = game.sit(finished(count=2))
    ended = match.round.state
    while match.can_undo:
        game.key(pygame.K_z, CTRL)
    assert game.showing == "Table"
    assert not any(action.seat == 0 for action in match.round.actions)
    while match.can_redo:
        game.key(pygame.K_y, CTRL)
    assert (game.showing, match.round.state) == ("Result", ended)


def test_no_tool_slides_into_the_place_of_another(game):
    places = {}

    def note_places():
        for name in ("hint", "undo", "redo"):
            if button := game.widget(name):
                places.setdefault(name, set()).add(button.rect.center)

    game.sit(Match.new(players(3), CLASSIC, seed=1))
    note_places()
    game.click("ready")
    note_places()
    game.await_turn()
    note_places()
    game.click("undo")
    note_places()
    assert not game.widget("undo").enabled
    assert [len(each) for each in places.values()] == [1, 1, 1]
