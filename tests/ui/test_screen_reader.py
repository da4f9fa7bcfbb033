"""What a screen reader is told. test_speech.py has when, and in what order."""

import pygame
import pytest

from shithead.engine import Power, Rank, Snap, TurnEffect, format_action
from shithead.match import Match, Player
from shithead.ui.keys import TABLE
from shithead.ui.screens.rules.editor import RuleEditorScreen
from shithead.ui.screens.rules.rules import RulesScreen
from shithead.ui.screens.settings.settings import SettingsScreen
from tests.support.game import match_of, players, tall_pile
from tests.support.monkey import queue_key
from tests.support.screens import declaring, snap_to_be_had
from tests.support.tables import BACKPACKER, CLASSIC, dealt, giving


@pytest.fixture
def heard(game):
    reader, said = game.app.window.reader, []
    reader.listening = True
    reader.announce = lambda text: text and said.append(text)
    return said


def all_of(items):
    return [each for item in items for each in (item, *all_of(item.children))]


def focused(game):
    game.app.canvas.wanted = True
    game.wait(0)
    scene = game.screen.scene()
    return next(each for each in all_of(scene.items) if each.key == scene.focus)


def everything(game, heard):
    for key in (pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F4, pygame.K_F5):
        game.key(key)
    return heard + [item.name for item in all_of(game.screen.scene().items)]


def ask(game, key, press=False):
    """Do as a reader does when its own cursor is moved to an item, or presses it."""
    game.app.window.reader.requests.append((key, press))
    game.wait(0.01)


def item_named(game, start):
    return next(each for each in all_of(game.screen.scene().items) if each.name.startswith(start))


def test_the_focus_and_its_state(game, heard):
    assert focused(game)[1:3] == ("button", "Play")
    game.go(SettingsScreen)
    assert focused(game).name == "Steady"
    assert next(i.name for i in game.screen.scene().items if i.key == "pace") == "Opponents’ pace"
    game.key(pygame.K_DOWN)
    game.key(pygame.K_SPACE)
    assert (focused(game).name, focused(game).on) == ("Wait for me", True)


def test_a_reader_can_press_an_option_and_move_to_a_row(game, heard):
    game.go(SettingsScreen)
    game.wait(0)
    ask(game, item_named(game, "Brisk").key)
    assert game.app.settings.pace == "steady"
    ask(game, item_named(game, "Brisk").key, press=True)
    assert game.app.settings.pace == "brisk"
    game.key(pygame.K_F1)
    row = next(item for item in game.screen.scene().items if item.key == TABLE).children[2]
    ask(game, row.key)
    assert focused(game).name == row.name


def test_a_reader_can_press_a_button(game, heard):
    game.app.window.reader.requests.extend([("menu", True), ("credits", True)])
    game.wait()
    assert game.showing == "Credits"


def after_two_plays(down="2C 2D 2H", theirs="6C 7C", stock="JC 4D"):
    mine, others = f"4C 9H 9D / 3C QC QD / {down}", f"5C {theirs} / KC KD AC / 8C 8D 8H"
    return match_of(dealt(CLASSIC, mine, others, stock=stock), "0 play 4C", "1 play 5C")


def test_the_keys_read_out_the_table(game, heard):
    game.sit(after_two_plays())
    assert "9 of diamonds, fits, 1 of 3" in heard
    heard.clear()
    assert everything(game, heard)[:5] == [
        "Your hand: two 9s and a Jack. Face up: a 3 and two Queens. Face down: 3 cards.",
        "The pile has 2 cards. From the top: a 5, a 4. It asks for a 5 or higher. "
        "Stock 32, burned 0.",
        *["Mira has 3 cards in hand. Face up: two Kings and an Ace. Face down: 3 cards."] * 2,
        "Mira is ready. You are ready and start. You play a 4. Mira plays a 5.",
    ]


def test_moves_and_each_refusal_are_announced(game, heard):
    game.app.settings.tips = False
    game.sit(match_of(dealt(CLASSIC, "4C 9H KH", "5C 6C KC", stock="AC 3D"), "0 play 9H"))
    game.await_turn()
    assert heard[-3:] == [
        "Mira plays a King.",
        "Your turn: play a King or higher",
        "King of hearts, fits, 2 of 3",
    ]
    game.key(pygame.K_4)
    game.key(pygame.K_4)
    assert heard[-2:] == ["A 4 cannot go on a King: play a King or higher."] * 2


def test_hidden_cards_change_nothing_that_is_said(game, heard):
    def said(**hidden):
        heard.clear()
        game.sit(after_two_plays(**hidden))
        return everything(game, heard)

    game.app.settings.tips = False
    assert said() == said(down="JH TH 8S", theirs="AH AS", stock="JC TD")


def test_a_covered_hand_is_not_spoken(game, heard):
    match = Match.new([*players(2), Player("Alex")], BACKPACKER, seed=1)
    game.start(match)
    game.lift_curtain()
    game.rest()
    game.live.cover()
    game.app.navigator.top._aloud.commands()["read_hand"]()
    assert heard[-1].startswith("The hand is hidden: 3 cards.")


def test_opponents_wait_in_a_race(game, heard):
    game.app.settings.tips = False
    match = snap_to_be_had()
    match.round.seek(match.round.cursor - 1)
    game.sit(match)
    game.live._act(match.round.undone[0])
    for _ in range(10):
        game.wait(2)
    assert "Snap with two 9s" in heard[-1]
    game.key(pygame.K_s)
    assert isinstance(match.round.actions[-1], Snap)


def test_with_no_reader_nothing_is_worked_out_and_the_keys_show_their_text(game, monkeypatch):
    monkeypatch.setattr(game.app.navigator, "tell_the_reader", None)
    game.sit(match_of(dealt(CLASSIC, "4C 9H KD", "5 K")))
    game.key(pygame.K_F2)
    assert game.screen._texts == []
    assert game.app.navigator.banners.passing.startswith("Your hand: a 4, a 9 and a King.")


def test_the_cards_chosen_and_drawn_are_said_and_nobody_elses(game, heard):
    game.sit(match_of(dealt(CLASSIC, "4C 4H 4D", "5C 6C KC", stock="AC JD QD")))
    game.key(pygame.K_4)
    game.key(pygame.K_4)
    assert heard[-2:] == ["Play three 4s", "Play two 4s"]
    game.key(pygame.K_RETURN)
    game.await_turn()
    assert [text for text in heard if "draw " in text] == ["You draw a Jack and an Ace."]


def test_a_declaration_names_each_target_and_the_pile_says_what_a_joker_is(game, heard):
    game.sit(declaring("0 play JK", "0 name 9", "0 call lower"))
    said = everything(game, heard)
    assert {"Aim at Mira", "Aim at Otto"} <= set(said)
    assert any(text.startswith("The pile has 1 card: a 9.") for text in said)


def test_a_number_that_comes_twice_is_read_twice(game, heard):
    game.sit(tall_pile(3, 5))
    game.key(pygame.K_ESCAPE)
    assert game.screen.prose().splitlines().count("0") == 3


def test_a_ticked_rule_says_so(game, heard):
    game.go(RuleEditorScreen, rules=CLASSIC, replacing=None, saved=print)
    game.screen.controls.focus = "sayings"
    before = focused(game).name
    game.key(pygame.K_RETURN)
    assert {before.partition(",")[0], focused(game).name.partition(",")[0]} == {"On", "Off"}


def test_f2_in_the_frame_that_opens_a_page_reads_that_page_with_every_key(game, heard):
    queue_key(pygame.K_F1)
    queue_key(pygame.K_F2)
    game.wait(0.01)
    keys = [each.help() for each in game.app.keymap.bindings if each.group == TABLE]
    assert {f"{key}: {does}" for key, does in keys if key} <= set(heard[-1].splitlines())
    assert "F2" in heard[-1]


def test_the_rules_grid_is_read_with_its_ticks(game, heard):
    game.go(RulesScreen, CLASSIC)
    game.key(pygame.K_F2)
    lines = heard[-1].splitlines()
    assert "On a King you can play: 2, 10, King, Ace." in lines
    assert "Anything goes on a 2." in lines
    assert "10: Burns the pile, and a new one starts." in lines
    assert "K" not in lines


def test_a_card_takes_a_readers_focus_and_enter_plays_that_card(game, heard):
    match = game.sit(after_two_plays())
    ask(game, item_named(game, "Jack of clubs").key)
    assert focused(game).name == "Jack of clubs, fits, 3 of 3"
    game.key(pygame.K_RETURN)
    assert format_action(match.round.actions[-1]) == "0 play JC"


def test_a_reader_can_press_a_card_to_choose_it(game, heard):
    game.sit(after_two_plays())
    ask(game, item_named(game, "9 of hearts").key, press=True)
    assert focused(game).name == "9 of hearts, chosen, 2 of 3"
    assert game.live.selection.selected == [game.card("9H")]


def test_a_card_that_was_reached_on_anothers_turn_is_the_one_that_enter_plays(game, heard):
    match = game.sit(match_of(dealt(CLASSIC, "4C 9H KH", "5C 6C 7C", stock="JC 3D"), "0 play 4C"))
    ask(game, item_named(game, "King of hearts").key)
    game.await_turn()
    game.key(pygame.K_RETURN)
    assert format_action(match.round.actions[-1]) == "0 play KH"


@pytest.mark.parametrize("by_arrows", [False, True])
def test_after_a_hint_enter_plays_the_card_that_the_cursor_has_moved_to(game, heard, by_arrows):
    match = game.sit(match_of(dealt(CLASSIC, "4C 6H 9S", "J Q K", stock="5 6 6")))
    game.key(pygame.K_h)
    game.wait_until(lambda: game.live.hint)
    hinted = game.live.hint.plan.better.cards
    other = next(card for card in reversed(match.round.view(0).hand) if card not in hinted)
    if by_arrows:
        for _ in range(4):
            if game.live.cursor.card is not game.card(str(other)):
                game.key(pygame.K_RIGHT)
    else:
        ask(game, item_named(game, f"{other.rank.code} of").key)
    game.key(pygame.K_RETURN)
    assert match.round.actions[2].cards == (other,)


def test_a_second_hint_gives_its_reason_again(game, heard):
    game.sit(after_two_plays())
    for _ in range(2):
        heard.clear()
        game.key(pygame.K_h)
        game.wait_until(lambda: game.live.hint)
        game.wait(0)
        assert f"{game.live.hint.note.heading}. {game.live.hint.note.text}" in heard


@pytest.mark.parametrize("shown", [False, True])
def test_known_cards_are_read_only_if_they_are_shown(game, heard, shown):
    game.app.settings.show_known = shown
    game.sit(match_of(dealt(CLASSIC, "4C 9H KH", "5C 6C 7C", stock="JC"), "0 play KH", "1 pickup"))
    said = [text for text in everything(game, heard) if text.startswith("Mira has 4 cards")]
    assert ["Among them: a King." in text for text in said] == [shown] * 3


def test_a_reversal_is_announced_and_the_opponents_are_then_read_the_other_way_round(game, heard):
    rules = giving(CLASSIC, Power(Rank.JACK, turn=TurnEffect.REVERSE))
    game.sit(match_of(dealt(rules, "3C JH KH", "5C 6C 7C", "5D 6D 7D")))

    def opponents():
        items = game.screen.scene().items
        return [item.name.split()[0] for item in items if " in hand." in item.name]

    assert opponents() == ["Mira", "Otto"]
    game.key(pygame.K_j)
    game.key(pygame.K_RETURN)
    game.rest()
    assert any(text.startswith("You play a Jack") and "Play reverses" in text for text in heard)
    assert opponents() == ["Otto", "Mira"]
    game.key(pygame.K_F4)
    assert heard[-1].startswith("Otto has")


def test_f2_reads_how_the_player_stands_on_home_and_no_loose_words(game, heard):
    game.key(pygame.K_F2)
    lines = heard[-1].splitlines()
    assert "New" not in lines
    assert any(line.startswith("The Trail") and "Stop 1 of 8" in line for line in lines)
    game.click("daily")
    game.click("month left")
    game.key(pygame.K_F2)
    assert "Mon" not in heard[-1].splitlines()
