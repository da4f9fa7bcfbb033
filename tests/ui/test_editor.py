"""The editor's list of rules as people say them, its grid, and its trial."""

from dataclasses import replace

import pygame
import pytest

from shithead.engine import Concede, DealCode, Dice, Phase, Rank, Rules
from shithead.match import Match
from shithead.ui.screens.rules.draft import Draft, sayings
from shithead.ui.screens.rules.editor import RuleEditorScreen
from shithead.ui.toolkit import clipboard
from tests.support.game import players
from tests.support.random_rules import random_rules
from tests.support.screens import DECLARING
from tests.support.tables import BACKPACKER, CLASSIC, HOSTEL, PUB, fitting

SAYINGS = {saying.name: saying for saying in sayings()}


def edit(game, rules):
    editor = game.go(RuleEditorScreen, rules=rules, replacing=None, saved=print)
    game.wait()
    return editor


def tick(game, words):
    game.click("search")
    game.key(pygame.K_a, pygame.KMOD_CTRL)
    game.write(words)
    game.click_at(game.widget("sayings").row_rect(0).center)


def click_cell(game, top, card):
    ranks = game.screen.draft.rules.ranks
    game.click_at(game.widget("grid").cell(ranks.index(card) + 1, ranks.index(top) + 1).center)


@pytest.mark.parametrize("name", SAYINGS)
@pytest.mark.parametrize(
    "rules", [Rules(four_burns=False), BACKPACKER, HOSTEL], ids=str.split("bare backpacker hostel")
)
def test_every_saying_can_be_turned_on_and_off_and_leaves_playable_rules(rules, name):
    draft, saying = Draft(rules), SAYINGS[name]
    was = draft.says(saying)
    for wanted in (not was, was):
        before = draft.rules
        draft.toggle(saying)
        assert draft.says(saying) is wanted
        if (rules, name) != (HOSTEL, "four_burns"):  # Its snap needs that, and the editor says so.
            assert (draft.fault, draft.rules != before) == (None, True)


def test_four_clicks_make_pub_into_hostel(game):
    editor = edit(game, PUB)
    for words in ("snap four of a kind", "throw on", "Joker makes anyone pick up", "matching face"):
        tick(game, words)
    assert editor.draft.rules == HOSTEL


def test_the_sayings_do_what_they_say(game):
    editor = edit(game, CLASSIC)
    for words in ("7 or lower", "glass 8", "three 6s burn"):
        tick(game, words)
    rules = editor.draft.rules
    assert (fitting(rules, "7"), fitting(rules, "K 8")) == ("2345678T", "28TKA")
    assert rules.power(Rank.SIX).burn_count == 3


def test_a_search_that_finds_nothing_says_where_else_to_look(game):
    edit(game, CLASSIC)
    game.click("search")
    game.write("tiddlywinks")
    assert any(text.startswith("No rule here") for text in game.texts())


def test_a_draft_gives_back_the_rules_that_it_was_made_from():
    for seed in range(100):
        draft = Draft(rules := random_rules(Dice(seed)))
        draft.set(None, "swapping", rules.swapping)
        assert [draft.rules.may_follow(r) for r in rules.ranks] == [
            rules.may_follow(r) for r in rules.ranks
        ]
        assert replace(
            draft.rules, follows=(), powers=rules.powers, forbidden_finish=rules.forbidden_finish
        ) == replace(rules, follows=())


def test_a_click_on_the_grid_changes_that_cell_and_another_puts_it_back(game):
    editor = edit(game, PUB)
    click_cell(game, Rank.SEVEN, Rank.KING)
    assert (fitting(editor.draft.rules, "7"), fitting(editor.draft.rules, "K")) == (
        "234567K",
        "23TKA",
    )
    click_cell(game, Rank.SEVEN, Rank.KING)
    assert editor.draft.rules == PUB


def test_the_grid_can_be_changed_by_keyboard(game):
    editor = edit(game, CLASSIC)
    editor.controls.focus = "grid"
    for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_SPACE):
        game.key(key)
    assert Rank.THREE in dict(editor.draft.rules.follows)[Rank.FOUR]


def test_a_row_that_a_power_decides_leads_to_that_card(game):
    editor = edit(game, PUB)
    click_cell(game, Rank.TEN, Rank.KING)
    assert (editor.draft.rules, game.widget("rank T").chosen) == (PUB, True)


def test_trying_the_rules_deals_the_player_in_and_leads_back_to_the_unsaved_draft(game, tmp_path):
    editor = edit(game, CLASSIC)
    click_cell(game, Rank.SEVEN, Rank.FOUR)
    game.click("try")
    game.rest()
    first = game.live.match
    assert first.rules == editor.draft.rules != CLASSIC
    game.live.commit(Concede(0))
    game.wait_until(lambda: "You are the shithead" in " ".join(game.texts()))
    game.click("again")
    assert game.live.match is not first and game.live.view.phase is Phase.SETUP
    game.key(pygame.K_ESCAPE)
    assert game.screen is editor
    assert Rank.FOUR in editor.draft.rules.may_follow(Rank.SEVEN)
    game.app.services.autosave.flush()
    assert not list(tmp_path.rglob("*.shithead"))


def test_trying_the_rules_hides_the_others_hands_as_a_real_game_does(game):
    edit(game, CLASSIC)
    game.click("try")
    game.rest()
    assert not game.live.display.shows_known


def test_a_transparent_cards_row_can_be_narrowed_in_the_grid(game):
    editor = edit(game, PUB)
    click_cell(game, Rank.THREE, Rank.TEN)
    assert fitting(editor.draft.rules, "Q 3") == "23QKA"
    click_cell(game, Rank.THREE, Rank.TEN)
    assert editor.draft.rules == PUB


@pytest.mark.parametrize("rules", [PUB, replace(PUB, hand_size=4, add_drawn=True), DECLARING])
def test_a_deal_code_is_shown_whole_and_copied(game, monkeypatch, rules):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    match = game.sit(Match.new(players(3), rules, seed=1))
    game.key(pygame.K_ESCAPE)
    label = game.widget("code").label
    game.click("code")
    assert DealCode.parse(copied[0]) == match.round.code
    assert label == ("Copy the deal code" if rules is DECLARING else copied[0])
    assert any(copied[0] in text for text in game.texts())
    assert game.app.canvas.cut_short == []


def test_a_power_given_later_reaches_a_row_that_was_clicked_on(game):
    editor = edit(game, CLASSIC)
    click_cell(game, Rank.KING, Rank.QUEEN)
    tick(game, "invisible 8")
    assert fitting(editor.draft.rules, "K") == "28TQKA"


def test_a_search_needs_only_most_of_its_words(game):
    editor = edit(game, CLASSIC)
    game.click("search")
    game.write("sevens go low")
    assert SAYINGS["seven_or_lower"] in editor.sayings.found
