"""Stacking on other players' cards, and taking one's face-up cards into the hand, at the table."""

from dataclasses import replace

import pygame
import pytest

from shithead.engine import Phase, Ready, Stack
from shithead.match import Match, Round
from shithead.ui.table import Area, set_up_note
from tests.support.game import match_of, players
from tests.support.tables import BACKPACKER, CLASSIC, dealt, ranks

ON_OTHERS = replace(BACKPACKER, stack_on_others=True, swapping=False)
SEATS = "9H 4C 5C / 3D QC KC", "3H 8C JC / 9C 6C 7C", "6D AC AD / 2C TC KD"


def sit_down(game):
    deal = dealt(ON_OTHERS, *SEATS, stock="AH AS JD JH").deal
    match = game.sit(Match(players(3), Round(deal)))
    game.rest()
    return match


def theirs(game, name):
    return next(s for s in game.live.display.cards.of_seat(1, Area.UP) if str(s.spot.card) == name)


def by_dragging(game):
    game.carry(game.card("9H"), theirs(game, "9C").rect.center)


def by_clicking(game):
    game.click_at(game.grip_on(game.card("9H")))
    game.click_at(theirs(game, "9C").rect.center)


def by_rank_keys(game):
    game.key(pygame.K_9)
    game.key(pygame.K_9)


def by_arrows(game):
    for key in (pygame.K_9, pygame.K_UP, pygame.K_UP, pygame.K_SPACE):
        game.key(key)


@pytest.mark.parametrize("stack", [by_dragging, by_clicking, by_rank_keys, by_arrows])
def test_a_hand_card_can_be_stacked_on_another_players_card(game, stack):
    match = sit_down(game)
    stack(game)
    game.rest()
    assert [str(card) for card in match.round.state.seats[1].up[0]] == ["9C", "9H"]
    game.check_display()


def test_a_screen_reader_is_told_whose_card_can_be_stacked_on(game):
    sit_down(game)
    cards = next(item for item in game.screen.scene().items if item.key == "cards").children
    assert [card.name for card in cards if "’s" in card.name] == [
        "9 of clubs, face up, Mira’s, 7 of 7"
    ]


def test_bots_leave_a_persons_cards_alone_until_that_person_is_ready(game):
    match = sit_down(game)
    assert game.await_turn()
    # One bot has stacked on another, and the one with a 3 for the person is waiting.
    assert [(type(a), a.seat, a.other) for a in match.round.actions] == [(Stack, 2, 1)]
    game.make_move(Ready(0))
    game.wait_until(lambda: match.round.state.phase is Phase.PLAY)
    assert ranks(match.round.state.seats[0].up[0]) == "3 3"


def test_face_up_cards_fly_into_the_hand_and_the_log_says_so(game):
    rules = replace(CLASSIC, face_up_to_hand=True, dealt_to_hand=7)
    # Four hands of seven use up the pack, so there is no stock.
    table = dealt(rules, "5 5 5 5 T T T / 3C QC KC", "", "", "")
    match = game.sit(match_of(table, "0 play 5C 5D 5H 5S"))
    game.rest()
    face_up = game.live.selection.own(Area.UP)
    game.make_move(max(game.live.view.legal_actions(), key=lambda move: len(move.cards)))
    game.rest()
    assert ranks(match.round.state.seats[0].hand) == "3 Q K"
    assert game.live.selection.own(Area.HAND) == face_up
    assert game.live.display.story(1)[0][-1] == "You take your face-up cards into your hand."


@pytest.mark.parametrize("stock", [2, 0])
def test_the_set_up_note_offers_stacking_only_while_there_is_a_stock(stock):
    view = Round(dealt(replace(ON_OTHERS, swapping=True), *SEATS).deal).view(0)
    note = set_up_note(view._replace(stock=stock), by_keys=False)
    assert ("stack" in note.text) is bool(stock)
