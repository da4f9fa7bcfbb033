"""What fingers, trackpads and hurried hands do at the table."""

from dataclasses import replace

import pygame
import pytest

from shithead.engine import Chance, PickUp, parse_action
from shithead.ui.screens.review.replay import ReplayScreen
from tests.support.game import finished, match_of, match_where
from tests.support.tables import BACKPACKER, CLASSIC, dealt, ranks


@pytest.fixture
def match(game):
    return game.sit(match_of(dealt(CLASSIC, "3C 5H KS", "9S Q K", stock="4 4")))


def selected(game):
    return [str(sprite.spot.card) for sprite in game.live.selection.selected]


def test_a_tap_that_slips_still_selects(game, match):
    x, y = game.grip_on(game.card("5H"))
    game.drag((x, y), (x + 8 / game.app.canvas.scale, y))
    assert selected(game) == ["5H"]


@pytest.mark.parametrize("before", [(), ("0 play 3C", "1 play 4D")], ids=["empty", "cards"])
def test_a_click_on_a_card_and_then_the_pile_plays_it(game, before):
    match = game.sit(match_of(dealt(CLASSIC, "3C 5H KS", "4D Q K"), *before))
    game.click_at(game.grip_on(game.card("5H")))
    game.click_at(game.live.display.table.pile)
    assert game.showing == "Table"
    assert parse_action("0 play 5H") in match.round.actions


@pytest.mark.parametrize(("card", "kept"), [("5H", []), ("KS", ["KS"])])
def test_a_card_chosen_early_stays_chosen_only_if_it_fits(game, card, kept):
    table = dealt(CLASSIC, "3C 5H KS", "9S Q K", stock="4 4")
    game.sit(match_of(table, "0 play 3C"))
    game.press(at := game.grip_on(game.card(card)))
    game.release(at)
    assert selected(game) == [card]
    game.await_turn()
    assert selected(game) == kept


def test_the_wheel_steps_a_replay(game):
    replay = game.go(ReplayScreen, match=finished(), cursor=20, playing=False)
    game.move((640, 300))
    for notches, cursor in ((-1, 21), (-2, 23), (1, 22)):
        game.post(
            pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=notches, flipped=False
        )
        assert replay.cursor == cursor


def test_a_face_up_card_goes_with_the_whole_hand_by_its_tab(game):
    def joins(view):
        return view.hand and any(
            len(getattr(m, "cards", ())) > len(view.hand) for m in view.legal_actions()
        )

    match = game.sit(match_where(replace(CLASSIC, hand_with_face_up=True), 3, joins))
    view, before = game.live.view, match.round.cursor
    ((tab, run),) = game.live.pointer.tabs()
    game.drag(tab.center, (game.live.display.table.pile[0], game.live.display.table.pile[1] - 90))
    assert len(match.round.actions[before].cards) == len(run) > len(view.hand)


def test_equal_face_up_cards_come_with_the_pile_where_they_may(game):
    def pair_to_take(view):
        return (
            view.pile
            and view.must_take_face_up
            and len({c.rank for c in view.in_reach}) == 1 < len(view.in_reach)
        )

    match = game.sit(match_where(replace(CLASSIC, pick_up_takes_set=True), 3, pair_to_take))
    view, before = game.live.view, match.round.cursor
    game.key(pygame.K_p)
    assert type(taking := match.round.actions[before]) is PickUp
    assert ranks(taking.taken) == ranks(view.in_reach)


def test_a_chance_by_choice_is_offered_but_enter_never_takes_it(game):
    rules = replace(BACKPACKER, chance_by_choice=True, open_with_lowest=False)
    match = game.sit(match_of(dealt(rules, "3C 5H KS", "9S Q K")))
    before = match.round.cursor
    game.key(pygame.K_RETURN)
    assert match.round.cursor == before
    game.click("chance")
    assert match.round.actions[before] == Chance(0)
