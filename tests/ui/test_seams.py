"""A new screen, mode or key goes in one place."""

import pygame
import pytest

from shithead._assets import ASSETS
from shithead.engine import Concede, PickUp, Play
from shithead.match import FreePlay, Match, Mode
from shithead.ui import app as app_module
from shithead.ui.keys import TABLE, bindings
from shithead.ui.screens.play.table import TableScreen
from shithead.ui.screens.shared import deal, next_round, tutorial
from shithead.ui.table import Presenter
from shithead.ui.toolkit import TYPING, Binding, Dialog
from tests.support.game import finished, match_of, match_where, players, running
from tests.support.tables import CLASSIC, dealt


def test_no_key_is_bound_twice_in_a_group():
    keys = [(binding.group, key) for binding in bindings() for key in binding.commands]
    assert len(keys) == len(set(keys))


def test_a_new_key_is_one_row_which_works_and_which_f1_shows(tmp_path, monkeypatch):
    monkeypatch.setattr(app_module, "bindings", lambda: [Binding(TABLE, "pile", "f7"), *bindings()])
    with running(tmp_path) as game:
        game.sit(match_where(CLASSIC, 2, lambda view: view.pile))
        game.key(pygame.K_F7)
        assert game.showing == "Pile"
        game.key(pygame.K_F1)
        assert "F7" in game.texts()


def test_f1_shows_every_row(game):
    game.key(pygame.K_F1)
    rows = [each for each in bindings() if each.group != TYPING and each.keys]
    listed = {text for each in rows for text in each.help()}
    shown = set(game.texts())
    game.screen.controls.focus = "table"
    game.key(pygame.K_END)
    assert listed <= shown | set(game.texts())


@pytest.mark.parametrize(("planned", "heading"), [(None, "Round 2"), (5, "Round 2 of 5")])
def test_the_title_gives_the_round_and_the_rules(game, planned, heading):
    mode = FreePlay(finished(CLASSIC, 2, planned_rounds=planned)).following(full=False)
    assert Presenter(game.app.services, mode).title() == (heading, "Classic")


class NoPickingUp(Mode):
    helps = False

    def objection(self, action):
        return "Not here." if isinstance(action, PickUp) else None


class SuddenDeath(Presenter):
    def title(self):
        return "Sudden death", "No way back"

    def instead_of_result(self):
        return Dialog("Done", "That was that.")


def test_a_new_mode_is_its_rules_and_their_presenter(game):
    match = match_of(dealt(CLASSIC, "4C 9 K / 3 Q Q", "5S 6 7 / K K K"), "0 play 4C", "1 play 5S")
    game.app.navigator.start(TableScreen(SuddenDeath(game.app.services, NoPickingUp(match))))
    game.await_turn()
    assert "Sudden death" in game.texts()
    for key, mod in ((pygame.K_z, pygame.KMOD_CTRL), (pygame.K_h, 0), (pygame.K_p, 0)):
        game.key(key, mod)
    assert (game.prompt, match.round.cursor, match.round.assisted) == ("Not here.", 4, False)
    game.make_move(Play(0, game.live.view.playable[:1]))
    assert game.app.library.load(match.id).round.cursor > 4
    game.key(pygame.K_ESCAPE)
    game.click("concede")
    game.click("concede")
    game.wait_until(lambda: game.showing == "Dialog")
    assert game.screen.text == "That was that."


@pytest.mark.parametrize("meanwhile", [tutorial, deal])
def test_any_unfinished_round_whose_deal_is_opened_again_is_counted_apart(game, meanwhile):
    match = game.sit(match_where(CLASSIC, 2, lambda view: view.pile))
    path = game.app.library.export(match)
    game.live.attempt(game.live.view.legal_actions()[0])
    game.go(meanwhile)
    game.drop_file(path)
    assert game.live.match.id != match.id
    game.start(resumed := game.app.library.load(match.id))
    assert resumed.round.assisted


def test_the_tutorials_own_file_dropped_on_it_does_not_get_the_lesson_saved(game):
    lesson = game.go(tutorial).live.match
    game.drop_file(ASSETS / "tutorial.shithead")
    game.click("watch")
    assert game.showing == "Replay"
    assert lesson.id not in [entry.key for entry in game.app.library.entries()]
    game.app.navigator.go_home()
    assert game.widget("continue") is None


def test_a_mode_says_what_is_dealt_and_outlives_a_restart(tmp_path):
    class Practice(NoPickingUp):
        name = "practice"

        @classmethod
        def deal(cls, players, rules, rounds):
            return cls(Match.new(players, rules, planned_rounds=rounds, seed=7))

    with running(tmp_path) as game:
        game.app.open_table(first := Practice.deal(players(2), CLASSIC, 1))
    with running(tmp_path) as game:
        game.click("continue")
        assert (type(game.live.session.mode), game.widget("undo")) == (Practice, None)
        game.live.commit(Concede(0))
        game.go(next_round, mode=game.live.session.mode)
        assert game.live.match.id != first.match.id
        assert game.live.match.round.deal == first.match.round.deal
