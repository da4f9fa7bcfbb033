"""What a screen reader is told. tests/window/test_real_reader.py listens as one."""

import pygame
import pytest

from shithead.engine import Snap
from shithead.match import Match, Player
from shithead.ui.screens.rules.editor import RuleEditorScreen
from tests.support.game import match_of, players, tall_pile
from tests.support.screens import declaring, snap_to_be_had
from tests.support.tables import BACKPACKER, CLASSIC, dealt


@pytest.fixture
def heard(game):
    reader, said = game.app.window.reader, []
    reader.listening = True
    reader.announce = lambda text: text and said.append(text)
    return said


def focused(game):
    game.app.canvas.wanted = True
    game.wait(0)
    scene = game.screen.scene()
    return next(
        each for item in scene.items for each in (item, *item.children) if each.key == scene.focus
    )


def everything(game, heard):
    for key in (pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F4, pygame.K_F5):
        game.key(key)
    items = (each for item in game.screen.scene().items for each in (item, *item.children))
    return heard + [f"{item.name} {item.value}" for item in items]


def test_the_focus_and_its_state(game, heard):
    assert focused(game)[1:3] == ("button", "Play")
    game.click("settings")
    assert heard[-1] == "Settings"
    pace = focused(game)
    assert (pace.name, pace.value) == ("Opponents’ pace", "Steady")
    game.key(pygame.K_DOWN)
    game.key(pygame.K_SPACE)
    assert (focused(game).name, focused(game).on) == ("Wait for me", True)


def test_a_reader_can_press_a_button(game, heard):
    game.app.window.reader.requests.append(("credits", True))
    game.wait()
    assert game.showing == "Credits"


def after_two_plays(down="2C 2D 2H", theirs="6C 7C", stock="JC 4D"):
    mine, others = f"4C 9H 9D / 3C QC QD / {down}", f"5C {theirs} / KC KD AC / 8C 8D 8H"
    return match_of(dealt(CLASSIC, mine, others, stock=stock), "0 play 4C", "1 play 5C")


def test_the_keys_read_out_the_table(game, heard):
    game.sit(after_two_plays())
    assert focused(game).name == "9 of diamonds, fits, 1 of 3"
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
    assert heard[-2:] == ["Mira plays a King.", "Your turn: play a King or higher"]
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


def test_what_one_person_heard_is_gone_from_the_tree_once_their_hand_is_covered(game):
    reader = game.app.window.reader
    reader.listening = True
    game.start(Match.new([*players(2), Player("Alex")], BACKPACKER, seed=1))
    game.lift_curtain()
    game.rest()

    def kept():
        return "".join(text for _, text in reader._announcements)

    game.key(pygame.K_F2)
    assert "Your hand:" in kept()
    game.click("ready")
    game.wait_until(lambda: game.live.display.covered)
    game.wait(0)
    assert "Your hand:" not in kept()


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
    assert {"Aim at Mira ", "Aim at Otto "} <= set(said)
    assert any(text.startswith("The pile has 1 card: a 9.") for text in said)


def test_a_number_that_comes_twice_is_read_twice(game, heard):
    game.sit(tall_pile(3, 5))
    game.key(pygame.K_ESCAPE)
    assert heard[-1].splitlines().count("0") == 3


def test_a_ticked_rule_says_so(game, heard):
    game.go(RuleEditorScreen, rules=CLASSIC, replacing=None, saved=print)
    game.screen.controls.focus = "sayings"
    before = focused(game).name
    game.key(pygame.K_RETURN)
    assert {before.partition(",")[0], focused(game).name.partition(",")[0]} == {"On", "Off"}
