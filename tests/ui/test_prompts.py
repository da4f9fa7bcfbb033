"""What the table tells the player, and what Enter does about it."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from shithead.ai import Advice, plan_for
from shithead.ai._analysis import Analysis
from shithead.engine import (
    PRESETS,
    PickUp,
    Play,
    Rank,
)
from shithead.storage import load_match
from shithead.ui.art.card_faces import Tint
from shithead.ui.screens.play.table import TableScreen
from shithead.ui.table.display.spots import Area
from shithead.ui.toolkit.widgets import Kind
from tests.support.game import match_of, match_where
from tests.support.tables import BACKPACKER, CLASSIC, dealt

GAMES = Path(__file__).parents[1] / "games"


def test_a_stalemate_is_warned_of(game):
    match = load_match(GAMES / "backpacker-stalemate.json")
    game.sit(match.branch(0, match.round.cursor - 4))
    assert "the round stops" in game.on(TableScreen).note().text


def test_a_hint_lifts_the_cards_gives_a_reason_and_marks_the_round(game):
    match = game.sit(match_where(PRESETS["pub"], 2, lambda view: view.pile and view.playable))
    plain_prompt = game.prompt
    game.key(pygame.K_h)
    game.wait()
    assert game.live.selection.selected
    assert game.prompt not in (plain_prompt, "Thinking…")
    assert match.round.assisted
    before = match.round.cursor
    game.key(pygame.K_RETURN)
    assert isinstance(match.round.actions[before], Play)


def test_each_tip_is_given_once(game):
    def holding_a_ten():
        return match_of(dealt(CLASSIC, "T 5 6 / 3 K K", "5 6 7 / Q Q Q"))

    game.sit(holding_a_ten())
    assert "burns the pile" in game.on(TableScreen).note().text
    game.sit(holding_a_ten())
    assert game.on(TableScreen).note() is None


def hint_at(game, action):
    advice = Advice(Analysis(action, {action: 0.5}), plan_for(game.live.view, action, action))
    game.app.coach.advice = lambda view: advice


def test_enter_waits_for_a_hint_that_is_on_its_way(game):
    match = game.sit(match_where(CLASSIC, 2, lambda view: view.pile and view.playable))
    before = match.round.cursor
    game.app.coach.advice = lambda view: None
    for key in (pygame.K_RIGHT, pygame.K_h, pygame.K_RETURN):
        game.key(key)
    assert (game.prompt, match.round.cursor) == ("Thinking…", before)


def test_enter_in_mid_animation_only_hurries(game):
    match = game.sit(
        match_of(dealt(BACKPACKER, "3C 5 6 / K Q A", "AS A A / K K Q", stock="4"), "0 play 3C")
    )
    game.wait_until(lambda: game.live.view.to_move)
    before = match.round.cursor
    game.key(pygame.K_RETURN)
    assert (match.round.cursor, game.live.display.caught_up) == (before, True)


def test_enter_takes_a_hint_that_names_no_card(game):
    match = game.sit(
        match_where(CLASSIC, 2, lambda view: view.pile and view.hand and view.playable)
    )
    before = match.round.cursor
    hint_at(game, PickUp(0))
    for key in (pygame.K_RIGHT, pygame.K_h, pygame.K_RETURN):
        game.key(key)
    assert match.round.actions[before] == PickUp(0)


def test_a_hint_to_pick_up_lights_the_pile_and_its_button_and_not_the_chance_card(game):
    def lit():
        game.wait()
        areas = {
            s.spot.zone.area for s in game.live.display.cards.sprites if s.emphasis.tint is Tint.LIT
        }
        return areas, [b.name for b in game.widgets() if getattr(b, "kind", 0) is Kind.MAIN]

    game.sit(
        match_where(BACKPACKER, 2, lambda view: view.pile and view.stock and not view.playable)
    )
    assert lit() == ({Area.STOCK}, ["chance"])
    hint_at(game, PickUp(0))
    game.key(pygame.K_h)
    assert lit() == ({Area.PILE}, ["pick_up"])


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_a_passing_message_covers_no_face_and_no_card(game, seats):
    game.sit(match_where(CLASSIC, seats, lambda view: len(view.pile) > 3))
    game.app.navigator.flash("Your statistics list rounds with undo separately.")
    table, canvas = game.live.display.table, game.app.canvas
    banner = game.app.navigator.banners.place_in(canvas, game.screen.banner_room)
    assert banner.collidelist([*map(table.head, range(seats)), *table.counted, table.hand]) < 0


def test_a_hint_names_its_move_once(game):
    game.sit(match_where(CLASSIC, 2, lambda view: view.pile and view.playable))
    hint_at(game, Play(0, game.live.view.playable[:1]))
    game.key(pygame.K_h)
    assert game.prompt.startswith("Play a")
    assert game.widget("play").label == "Follow the hint"


def test_the_first_undo_says_that_the_round_is_counted_apart(game):
    game.sit(match_where(CLASSIC, 2, lambda view: len(view.pile) > 3))
    said = []
    for _ in range(2):
        game.app.navigator.banners.passing = ""
        game.click("undo")
        said.append("statistics" in game.app.navigator.banners.passing)
    assert said == [True, False]


def test_the_prompt_for_a_last_blind_card_names_the_ranks_that_cannot_finish(game):
    game.sit(
        match_where(BACKPACKER, 2, lambda view: not view.in_reach and view.own.card_count == 1)
    )
    assert game.prompt.endswith(("but not a 2, a 10 or an Ace", "must not be a 2, a 10 or an Ace"))


def test_enter_during_the_deal_only_hurries_it(game):
    game.key(pygame.K_RETURN)
    game.wait(0.3)
    game.key(pygame.K_RETURN)
    assert (game.live.display.dealing, game.live.view.own.ready) == (False, False)


def test_a_tip_is_given_again_where_the_card_may_not_finish(game):
    for rules in (CLASSIC, replace(CLASSIC, forbidden_finish=frozenset({Rank.TEN}))):
        game.sit(match_of(dealt(rules, "T 5 6 / 3 K K", "5 6 7 / Q Q Q")))
    assert "may not finish" in game.on(TableScreen).note().text


@pytest.mark.parametrize(("hand", "tail"), [("3C T 5", ", or a special card"), ("3C T Q", "")])
def test_the_prompt_mentions_special_cards_when_nothing_else_fits(game, hand, tail):
    table = dealt(CLASSIC, f"{hand} / 3 K K", "JS 6 7 / Q Q Q", stock="4")
    game.sit(match_of(table, "0 play 3C", "1 play JS"))
    assert game.prompt == f"Your turn: play a Jack or higher{tail}"
