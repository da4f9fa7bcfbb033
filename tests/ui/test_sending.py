"""Files that go to a friend and come from one."""

from dataclasses import replace

import pygame
import pytest

from shithead.match import Player
from shithead.storage import load_match, save_match
from shithead.ui.screens.files.saving import export
from shithead.ui.screens.rules.house_rules import HouseRulesScreen
from shithead.ui.screens.shared import branch
from tests.support.file_dialogs import pretend_dialogs
from tests.support.game import finished, match_where, running
from tests.support.tables import PUB


@pytest.fixture
def system():
    with pretend_dialogs() as system:
        yield system


def answer(game, system, reply):
    assert game.showing == "FileDialog"
    system.pipe.send(reply if isinstance(reply, Exception) else str(reply))
    game.wait()


def test_an_export_goes_where_it_is_told_and_opens_again_from_there(game, system, tmp_path):
    (sent := tmp_path / "sent").mkdir()
    (match := finished()).title = "../a: b"
    game.go(export, match=match)
    assert system.request.name.endswith(" a b.shithead")
    answer(game, system, sent / "v1.2")
    assert (load_match(sent / "v1.2.shithead").imported, match.imported) == (True, False)
    game.key(pygame.K_o, pygame.KMOD_CTRL)
    assert system.request.folder == sent
    answer(game, system, sent / "v1.2.shithead")
    game.click("watch")
    assert game.showing == "Replay"


def test_adding_the_extension_replaces_no_file_unasked(game, system, tmp_path):
    (path := tmp_path / "old.shithead").write_text("precious")
    for choice, kept in (("cancel", True), ("replace", False)):
        game.go(export, match=finished())
        answer(game, system, tmp_path / "old")
        game.click(choice)
        assert (path.read_text() == "precious") == kept


def test_house_rules_are_saved_and_added_through_the_dialogs(game, system, tmp_path):
    game.app.house_rules.save(replace(PUB, name="Ours"))
    game.go(HouseRulesScreen, key="house:Ours")
    game.click("share")
    answer(game, system, tmp_path / "ours.toml")
    game.app.house_rules.delete("Ours")
    game.click("open")
    answer(game, system, tmp_path / "ours.toml")
    game.wait_until(lambda: game.showing == "HouseRules")
    assert [rules.name for rules in game.app.house_rules.list()] == ["Ours"]


def test_cancelling_does_nothing_and_a_failure_is_said_or_worked_round(game, system, tmp_path):
    game.go(export, match=finished())
    answer(game, system, "")
    assert game.showing == "Home"
    game.go(export, match=finished())
    game.click("cancel")
    with pytest.raises(EOFError):
        system.pipe.poll() and system.pipe.recv()
    (tmp_path / "file").touch()
    game.go(export, match=finished())
    answer(game, system, tmp_path / "file" / "inside")
    assert game.screen.heading == "Not saved"
    game.go(export, match=finished())
    answer(game, system, RuntimeError())
    assert game.screen.heading == "Exported"


def test_family_mode_keeps_the_real_name_out_of_the_save_dialog(game, system):
    game.app.settings.family_mode = True
    game.wait()
    game.go(export, match=finished())
    assert "shithead" not in f"{system.request.name} {system.request.kinds}"


def test_with_no_dialog_the_player_is_told_what_to_do_instead(game):
    game.click("library")
    game.click("open")
    assert "Drop the file" in game.app.navigator.banners.passing


def friends(tmp_path, **options):
    save_match(finished(**options), path := tmp_path / "friend.shithead")
    return str(path)


@pytest.mark.parametrize(("rounds", "button"), [(1, "rematch"), (None, "next_round")])
def test_a_newcomer_is_welcomed_and_plays_on_under_their_own_name(tmp_path, rounds, button):
    with running(tmp_path, welcomed=False, file=friends(tmp_path, planned_rounds=rounds)) as game:
        game.click("watch")
        theirs = game.screen.match
        game.click(button)
        game.click("name")
        game.write("Kit")
        game.click("skip")
        ours = game.live.match
        assert ours.players == (Player("Kit"), *theirs.players[1:])
        assert (theirs.names[0], len(theirs.rounds)) == ("Sam", 1)


def test_a_newcomer_who_only_watches_is_welcomed_at_home(tmp_path):
    with running(tmp_path, welcomed=False, file=friends(tmp_path)) as game:
        game.click("watch")
        game.click("back")
        assert game.showing == "Welcome"


def test_playing_from_a_friends_position_is_under_ones_own_name_and_a_bot_gives_way(game):
    match = finished()
    name = game.app.settings.name = match.names[1]
    for imported, names in ((False, ("Sam", name)), (True, (name, f"{name} 2"))):
        match.imported = imported
        game.go(branch, match=match, round_index=0, cursor=9, seat=0)
        assert game.live.match.names[:2] == names


def test_exporting_a_round_in_play_asks_first_and_ends_its_first_try(game, system, tmp_path):
    match = game.sit(match_where(PUB, 2, lambda view: view.pile))
    game.go(export, match=match)
    game.click("cancel")
    game.app.autosave.save(match)
    assert not match.round.assisted
    game.go(export, match=match)
    game.click("export")
    answer(game, system, tmp_path / "out")
    game.app.autosave.save(match)
    assert match.round.assisted
