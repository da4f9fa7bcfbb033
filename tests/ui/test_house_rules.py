"""From the editor through to the table."""

from dataclasses import fields, replace

import pygame
import pytest

from shithead.engine import OPTIONS, PileEffect, Plays, Power, Rank, Rules, TurnEffect
from shithead.storage._settings import Chair
from shithead.ui.screens.rules.editor import TOPICS
from tests.support.game import finished, match_of
from tests.support.tables import BACKPACKER, dealt, giving


@pytest.fixture
def editor(game):
    game.click("house_rules")
    game.click("edit")
    pick(game, "tab", 1)
    return game.screen


def pick(game, name, index):
    """Click option number `index` of a row of choices."""
    game.click_at(game.widget(name).cells[index].center)


def save_and_deal(game):
    game.click("save")
    game.key(pygame.K_ESCAPE)
    game.click("play")
    return game.live.match.rules


def test_the_editor_offers_every_option():
    offered = {option.field for options in TOPICS.values() for option in options}
    assert offered | {"name", "powers", "forbidden_finish", "follows", "joker_names"} == {
        f.name for f in fields(Rules)
    }


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.field)
def test_an_option_switched_in_the_editor_is_the_one_dealt(game, editor, option):
    pick(game, "tab", 2)
    pick(game, "topic", list(TOPICS).index(option.topic))
    if option.field == "start_card":
        game.click("open_with_lowest", 0.02)
    at_the_end = game.widget(option.field).index == len(option.values) - 1
    game.click(option.field, 0.02 if at_the_end else 0.98)
    rules = save_and_deal(game)
    changed = [o.field for o in OPTIONS if getattr(rules, o.field) != getattr(BACKPACKER, o.field)]
    assert changed == ["open_with_lowest"] * (option.field == "start_card") + [option.field]


def test_a_power_given_in_the_editor_is_badged_and_felt_at_the_table(game, editor):
    game.click("rank 8")
    pick(game, "plays", 1)
    pick(game, "pile", 4)
    pick(game, "turn", 2)
    game.click("finish")
    assert "Invisible: beat the card under it" in game.texts()
    rules = save_and_deal(game)
    eight = Power(Rank.EIGHT, Plays.ON_ANYTHING, PileEffect.TRANSPARENT, TurnEffect.SKIP)
    forbidden = BACKPACKER.forbidden_finish | {Rank.EIGHT}
    assert rules == giving(BACKPACKER, eight, forbidden_finish=forbidden)

    table = dealt(rules, "3C 8H 4 / A A A", "KS K K / Q Q Q")
    game.sit(match_of(table, "0 play 3C", "1 play KS"))
    game.carry(game.card("8H"), game.live.display.table.pile)
    game.wait(0.2)
    assert "Skipped" in game.texts()
    game.await_turn()
    assert game.live.display.story()[-1] == ["You play an 8.", "Mira is skipped."]
    assert "King or higher" in game.prompt


def test_impossible_rules_cannot_be_saved_and_the_reason_is_given(game, editor):
    pick(game, "tab", 2)
    pick(game, "jokers", 1)
    pick(game, "tab", 1)
    game.click("rank JK")
    pick(game, "pile", 0)
    assert editor.problem.startswith("A joker needs an effect")
    assert not game.widget("save").enabled
    pick(game, "pile", 2)
    assert game.widget("save").enabled


def test_too_few_cards_for_the_table_is_refused_before_dealing(game):
    game.app.house_rules.save(replace(BACKPACKER, name="One deck", two_decks_from=None))
    game.app.settings.rules, game.app.settings.chairs = "house:One deck", [Chair()] * 7
    game.click("play")
    assert game.screen.text == "8 players need 72 cards, and the pack has 52."
    game.click("ok")
    game.click("new_game")
    assert not game.widget("deal").enabled


def test_rules_named_like_a_presets_id_are_the_ones_dealt(game):
    ours = game.app.house_rules.save(replace(BACKPACKER, name="vandtia", hand_size=5))
    game.click("house_rules")
    game.key(pygame.K_END)
    game.click("use")
    game.click("play")
    assert game.live.match.rules == ours


def test_leaving_the_editor_with_changes_asks_first(game, editor):
    pick(game, "turn", 1)
    game.key(pygame.K_ESCAPE)
    game.click("discard")
    assert (game.showing, game.app.house_rules.list()) == ("HouseRules", [])


def test_duplicate_rename_and_delete_change_no_old_game(game, editor):
    pick(game, "turn", 1)
    rules = save_and_deal(game)
    game.app.navigator.go_home()
    game.click("house_rules")
    game.click("duplicate")
    game.click("rename")
    game.write("Gran’s")
    game.key(pygame.K_RETURN)
    assert [each.name for each in game.app.house_rules.list()] == ["Gran’s", "Our rules"]
    game.click_at(game.widget("rules").row_rect(8).move(0, -20).center)
    game.click("delete")
    game.click("delete")
    assert [each.name for each in game.app.house_rules.list()] == ["Gran’s"]
    game.key(pygame.K_ESCAPE)
    game.click("continue")
    assert game.live.match.rules == rules


def test_a_dropped_file_is_imported_and_a_misspelt_one_is_named(game, tmp_path):
    (path := tmp_path / "Ours.toml").write_text('based_on = "pub"\nhand_size = 4\n')
    game.drop_file(path)
    assert game.showing == "HouseRules"
    assert [rules.hand_size for rules in game.app.house_rules.list()] == [4]
    path.write_text('based_on = "pub"\nhand_sise = 4\n')
    game.drop_file(path)
    assert "hand_sise" in game.screen.text
    assert "hand_size" in game.screen.text


@pytest.mark.parametrize(("answer", "running"), [("stay", True), ("discard", False)])
def test_closing_the_window_on_unsaved_rules_asks_first_and_once(game, editor, answer, running):
    pick(game, "turn", 1)
    game.post(pygame.QUIT)
    game.post(pygame.QUIT)
    game.click(answer)
    assert (game.app.running, game.screen is editor) == (running, running)


def test_a_file_dropped_on_unsaved_rules_opens_once_they_are_given_up(game, editor):
    pick(game, "turn", 1)
    game.drop_file(game.app.library.export(finished()))
    game.click("discard")
    game.click("watch")
    assert game.showing == "Replay"
