"""When a screen reader is told things, and what reaches AccessKit. See also support/orca.py."""

import sys
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest

from shithead.engine import PRESETS, Concede, Play
from shithead.match import JudgedMove, Luck, Match, Player, Review
from shithead.text import words
from shithead.ui.screens.settings.settings import SettingsScreen
from shithead.ui.toolkit import Ask, Dialog, desktop, screen_reader
from shithead.ui.toolkit.screen_reader import ScreenReader
from tests.support.game import match_of, match_where, play_on, players
from tests.support.night import CODE, HALF_WAY, NIGHT, play_night
from tests.support.rating import RATING, open_rating, with_a_rating
from tests.support.tables import BACKPACKER, CLASSIC, dealt

accesskit = pytest.importorskip("accesskit")


class Ear:
    """Stands in for AccessKit's adapter. Like a reader, it stops speaking when the focus moves."""

    def __init__(self):
        self.nodes, self.said, self.cut_off = {}, [], []
        self._focus, self._title, self._speaking = None, None, []

    def key_pressed(self):
        self._speaking = []

    def update_if_active(self, build):
        update = build()
        before, self.nodes = self.nodes, dict(update.nodes)
        assert len(self.nodes) == len(update.nodes), "AccessKit panics at a node that comes twice"
        if (title := self.nodes[0].label) != self._title and title and self._title is not None:
            self._say(title)
        for number, node in update.nodes:
            if node.live == accesskit.Live.POLITE and number not in before:
                self._say(node.value)
        self._title, self.focused = title, self.nodes[update.focus]
        if (focus := (update.focus, self.focused.label)) != self._focus:
            self.cut_off += self._speaking
            self._focus, self._speaking = focus, []
            self.said += filter(None, [self.focused.label])

    def _say(self, text):
        self.said += text.strip().splitlines()
        self._speaking.append(text)

    def set_root_window_bounds(self, *bounds):
        pass

    update_window_focus_state = update_view_focus_state = set_root_window_bounds

    def named(self, name):
        return next(node for node in self.nodes.values() if node.label == name)

    def all_text(self):
        return " ".join(f"{node.label} {node.value}" for node in self.nodes.values())


@pytest.fixture
def ear(game, monkeypatch):
    ear, reader = Ear(), game.app.window.reader
    monkeypatch.setattr(screen_reader, "has_old_orca", lambda: False)
    monkeypatch.setattr(screen_reader, "screen_reader_is_running", lambda: True)
    reader._adapter, reader._window = ear, game.app.window.native
    reader._wake()
    press = game.key
    game.key = lambda *key: (ear.key_pressed(), press(*key))
    game.wait(0)
    return ear


def settle(game):
    for _ in range(3):
        game.wait(0.7)


def test_to_the_end_of_a_round_nothing_is_cut_off_but_by_the_players_own_key(game, ear):
    game.app.settings.pace = "brisk"
    match = Match.new(players(2), PRESETS["palace"], seed=181)
    before = play_on(match, until=lambda view: not view.stock).round.cursor
    game.start(match)
    turns = 0
    while game.await_turn():
        turns += 1
        for key in [pygame.K_RIGHT, pygame.K_LEFT] if turns % 3 == 0 else []:
            game.key(key)
        settle(game)
        named, cursor = ear.said[-3:], match.round.cursor
        game.key(pygame.K_RETURN)
        if isinstance(played := match.round.actions[cursor], Play):
            assert any(line.startswith(words(played.cards[0], "Bare")) for line in named)
        if turns % 4 == 0:  # The player looks along their cards while Mira moves.
            game.key(pygame.K_RIGHT)
            game.wait_until(lambda: match.round.over or game.live.view.to_move)
            game.live.cursor.forget_place()
    settle(game)
    assert match.round.over and ear.cut_off == []
    miras = sum(action.seat == 1 for action in match.round.actions[before:])
    assert sum(line.startswith("Mira ") for line in ear.said) >= miras > 5
    assert "the shithead" in " ".join(ear.said)


def test_a_dialog_that_opens_by_itself_is_announced_and_takes_the_focus_at_the_next_key(game, ear):
    game.app.navigator.flash("Saved")
    settle(game)
    game.app.navigator.open(Dialog("Disk full", "Make some room."))
    settle(game)
    assert ear.said[-4:] == ["Saved.", "Disk full.", "Make some room.", "OK."]
    assert ear.cut_off == []
    game.key(pygame.K_TAB)
    assert ear.focused.label == "OK" and "Play" not in ear.all_text()


def test_a_page_that_the_player_opens_is_named_before_its_first_control_and_only_once(game, ear):
    game.key(pygame.K_F1)
    assert ear.said[-1] == "Keys.\nBack"
    game.key(pygame.K_TAB)
    game.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    assert ear.said[-1] == "Back"


@pytest.mark.parametrize("old_orca", [False, True])
def test_an_announcement_comes_once_each_time_and_by_one_way(game, ear, old_orca):
    game.app.window.reader.tree.for_old_orca = old_orca
    ear.said.clear()
    for _ in range(2):
        game.app.navigator.flash("Copied.")
        settle(game)
    assert ear.said == ["Copied.", "Copied."]
    assert any(node.live for node in ear.nodes.values()) != old_orca
    game.post(pygame.WINDOWFOCUSLOST)
    assert ear.nodes[0].label == "Shithead"


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's")
def test_an_old_orca_is_told_by_its_version(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not desktop.has_old_orca()
    for version, old in (("3.38.2", True), ("43.1", True), ("48.1", False)):
        (tmp_path / "orca").write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / "orca").chmod(0o700)
        assert desktop.has_old_orca() == old


def test_a_covered_hand_is_gone_from_the_tree(game, ear):
    game.start(Match.new([*players(2), Player("Alex")], BACKPACKER, seed=1))
    game.lift_curtain()
    game.rest()
    game.key(pygame.K_RIGHT)
    card = ear.focused.label
    game.key(pygame.K_F2)
    settle(game)
    assert "Your hand:" in ear.all_text() and " of " in card
    game.live.cover()
    settle(game)
    assert "Your hand:" not in ear.all_text() and card not in ear.all_text()


def test_a_switch_reaches_the_reader_as_it_stands(game, ear):
    game.app.settings.tips, game.app.settings.wait_for_me = True, False
    game.go(SettingsScreen)
    game.wait(0)
    assert ear.named("Wait for me").toggled == accesskit.Toggled.FALSE
    game.click("wait_for_me")
    assert ear.named("Wait for me").toggled == accesskit.Toggled.TRUE


def test_a_text_field_keeps_its_name_and_tells_its_text_and_caret(game, ear):
    game.app.navigator.open(Ask("Rename", "", "OK", print))
    game.key(pygame.K_END)
    ear.said.clear()
    game.write("Zoë")
    game.key(pygame.K_LEFT)
    (run,) = (ear.nodes[number] for number in ear.focused.children)
    assert (run.value, list(run.character_lengths)) == ("Zoë", [1, 1, 2])
    assert ear.focused.text_selection.focus.character_index == 2
    assert ear.said == []


def test_a_request_reaches_a_card_and_one_for_a_screen_that_has_gone_is_dropped(game, ear):
    def click(number):
        game.app.window.reader._request(
            SimpleNamespace(target=number, action=accesskit.Action.CLICK)
        )

    game.sit(match_of(dealt(CLASSIC, "4C 9H KH", "5C 6C KC")))
    number = next(n for n, node in ear.nodes.items() if node.label == "9 of hearts, fits, 2 of 3")
    assert ear.nodes[number].supports_action(accesskit.Action.CLICK)
    click(number)
    game.wait(0)
    assert ear.said[-1] == "9 of hearts, chosen, 2 of 3"
    number = next(n for n, node in ear.nodes.items() if node is ear.focused)
    settle(game)
    game.app.navigator.open(Dialog("Disk full", "Make some room."))
    game.wait(0)
    click(number)
    assert number in ear.nodes and not game.app.window.reader.requests


def test_reader_mode_ends_with_the_reader_and_the_player_can_switch_it_off(game, ear, monkeypatch):
    game.sit(match_of(dealt(CLASSIC, "4C 9H KH", "5C 6C KC")))
    for running in (True, False, True):
        monkeypatch.setattr(screen_reader, "screen_reader_is_running", lambda now=running: now)
        game.wait(4)
        assert game.live.tempo.pace.waits == running
    game.go(SettingsScreen)
    game.click("reader_mode")
    assert not game.live.tempo.pace.waits
    assert ear.focused.toggled == accesskit.Toggled.FALSE


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_on_linux_a_reader_is_found_among_the_processes(tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "_PROCESSES", tmp_path)
    for number, name, found in ((1, "orca-slicer", False), (2, "orca", True)):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "comm").write_text(f"{name}\n")
        assert desktop.screen_reader_is_running() == found


class Panic(BaseException):
    """A panic in Rust is no Exception."""


def test_an_adapter_that_fails_in_play_does_not_stop_the_game(game, ear, caplog):
    ear.update_if_active = mock.Mock(side_effect=Panic)
    game.key(pygame.K_F1)
    assert game.showing == "Keys" and not game.app.window.reader.listening
    assert "screen readers failed" in caplog.text


def test_on_macos_a_second_window_gets_an_adapter_and_one_that_fails_is_left_out(monkeypatch):
    macos = mock.Mock()
    macos.add_focus_forwarder_to_window_class.side_effect = [None, Panic]
    macos.SubclassingAdapter.for_window.side_effect = ["first", "second", Panic]
    monkeypatch.setattr(screen_reader, "accesskit", SimpleNamespace(macos=macos))
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform="darwin"))
    assert [ScreenReader(mock.Mock())._adapter for _ in range(3)] == ["first", "second", None]


def heard(game, ear):
    """Everything that has been said since this was last asked, as one text."""
    settle(game)
    text, ear.said = " ".join(ear.said), []
    return text


@pytest.mark.parametrize(
    ("shitheads", "news"),
    [((), "Eight regulars are in tonight"), (HALF_WAY, "Gus takes the chair")],
)
def test_a_nights_board_is_read_out_once(game, ear, shitheads, news):
    play_night(game.app.autosave, shitheads)
    game.click("night")
    assert heard(game, ear).count(news) == 1


def test_another_night_is_announced_with_its_difficulty(game, ear):
    NIGHT["night-won"](game)
    assert heard(game, ear).count("The night is yours!") == 1
    game.key(pygame.K_RETURN)
    assert heard(game, ear).count("A hard night. Your second crown ends it.") == 1


def test_a_result_says_how_many_moves_were_found_when_the_review_comes_in(game, ear):
    found, luck = JudgedMove(0, 0.0, True, None), Luck._make([0.0] * len(Luck._fields))
    review = Review((), (), (), None, (found,), (luck, luck))
    game.sit(match_where(CLASSIC, 2, lambda view: view.pile))
    game.app.coach.apart, game.app.coach.review = True, lambda *asked: None
    game.live.commit(Concede(1))
    game.wait_until(lambda: game.showing == "Result")
    assert "mattered" not in heard(game, ear)
    game.app.coach.review = lambda *asked: review
    assert heard(game, ear).count("You found the one move that mattered.") == 1


def test_the_rating_page_begins_with_the_players_standing(game, ear):
    with_a_rating(game, [1105] * 9)
    open_rating(game)
    said = heard(game, ear)
    assert all(part in said for part in ("Schemer", "1105", "95 more to reach Tactician"))


def test_a_new_rank_is_named(game, ear):
    RATING["new_rank"](game)
    assert "Old fox" in heard(game, ear)


def test_a_friends_night_is_read_out_once(game, ear):
    game.click("night")
    game.click("code")
    game.write(str(CODE))
    heard(game, ear)
    game.key(pygame.K_RETURN)
    assert heard(game, ear).count("At the table: Pip") == 1
