"""The library, replays, deal codes and the statistics, as a player uses them."""

import errno
from datetime import timedelta
from pathlib import Path

import pygame
import pytest

from shithead.engine import Phase, Ready
from shithead.match import NightCode
from shithead.storage import Folders, load_match, save_match
from shithead.storage._library import autosave
from shithead.ui.screens.review.replay import ReplayScreen
from shithead.ui.table.display.spots import Area
from shithead.ui.toolkit import clipboard as _clipboard
from tests.support.game import finished, match_where, running, tall_pile
from tests.support.tables import CLASSIC, PUB


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(_clipboard, "copy", lambda text: held.append(text) or True)
    monkeypatch.setattr(_clipboard, "paste", lambda: held[-1])
    return held


def open_library(game):
    game.app.navigator.go_home()
    game.click("library")
    game.wait_until(lambda: not game.app.frame(0.5))
    return game.screen


def watch(game, match, **options):
    game.go(ReplayScreen, match=match, **options)
    game.key(pygame.K_SPACE)
    return game.screen


def test_a_new_match_never_destroys_another_and_a_name_finds_it(game):
    game.click("play")
    first = game.live.match
    game.key(pygame.K_s, pygame.KMOD_CTRL)
    game.write("Grudge")
    game.key(pygame.K_RETURN)
    game.app.navigator.go_home()
    game.click("play")
    library = open_library(game)
    assert len(library.entries) == 2
    game.click("search")
    game.write("GRUD")
    game.wait_until(lambda: len(library.entries) == 1)
    game.click("resume")
    assert game.live.match.id == first.id


def test_rename_delete_and_restore(game):
    game.app.autosave.save(finished())
    library = open_library(game)
    game.click("rename")
    game.write("../CON")
    game.key(pygame.K_RETURN)
    game.wait_until(lambda: library.entries[0].title == "../CON")
    game.click("delete")
    game.wait_until(lambda: not library.entries)
    game.click("shelf", 0.8)
    game.wait_until(lambda: library.entries)
    game.click("restore")
    assert [entry.title for entry in game.app.library.entries()] == ["../CON"]


def test_a_deleted_match_is_erased_only_after_asking(game):
    game.app.autosave.save(match := finished())
    game.app.library.delete(match.id)
    game.click("library")
    game.click("shelf", 0.8)
    for answer, left in (("cancel", 1), ("erase", 0)):
        game.wait_until(lambda: game.widget("erase"))
        game.click("erase")
        game.click(answer)
        assert len(game.app.library.deleted()) == left


def test_an_export_opens_elsewhere_by_argument_drop_or_clipboard(game, clipboard, tmp_path):
    game.app.autosave.save(match := finished())
    open_library(game)
    game.click("export")
    game.click("copy")
    path = Path(clipboard[-1])
    sent = path.read_bytes()
    clipboard.append(sent.decode())
    ways = {
        "argument": lambda game: None,
        "drop": lambda game: game.drop_file(path),
        "paste": lambda game: game.key(pygame.K_v, pygame.KMOD_CTRL),
    }
    for name, way in ways.items():
        with running(tmp_path / name, file=str(path) if name == "argument" else None) as other:
            way(other)
            other.click("watch")
            assert other.on(ReplayScreen).match.round.state == match.round.state
            other.click("next_round")
            assert other.live.match.round.deal.dealer == match.round.state.shithead
            assert other.app.library.statistics().total.rounds == 0
    assert path.read_bytes() == sent


def test_a_damaged_file_says_where_and_offers_its_good_part(game, tmp_path):
    save_match(match := finished(), path := tmp_path / "hurt.shithead")
    path.write_text(hurt := path.read_text().replace(" play ", " pray ", 1))
    game.drop_file(path)
    assert "Round 1, action" in game.screen.text
    game.click("recover")
    recovered = game.live.match.round
    assert recovered.deal == match.round.deal
    assert recovered.state.phase is Phase.PLAY
    assert path.read_text() == hurt


def test_a_full_disk_is_said_and_quitting_asks_first(game, monkeypatch):
    def refuse(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(autosave, "replace_match", refuse)
        game.click("play")
        game.post(pygame.QUIT)
        assert (game.showing, game.app.running) == ("Dialog", True)
        assert "the disk is full" in game.app.navigator.banners.standing
        game.click("stay")
    game.post(pygame.QUIT)
    assert not game.app.running
    assert len(game.app.library.entries()) == 1


def test_the_replay_plays_steps_and_seeks_without_changing_the_match(game):
    match = finished(rounds=2)
    logs = [played.actions for played in match.rounds]
    replay, played = watch(game, match), match.round
    for keys, cursor in (
        ([pygame.K_RIGHT] * 3 + [pygame.K_LEFT], 2),
        ([pygame.K_END], played.cursor),
        ([pygame.K_HOME], 0),
    ):
        for key in keys:
            game.key(key)
        replay.display.hurry()
        assert (replay.cursor, replay.display.view) == (cursor, played.view(0, cursor))
    game.click("timeline")
    assert replay.cursor == pytest.approx(played.cursor / 2, abs=1)
    moves, wanted = game.widget("moves"), replay.cursor - 2
    game.click_at(moves.row_rect(wanted).center)
    assert replay.cursor == wanted
    game.key(pygame.K_UP)
    game.click("play")
    game.wait_until(lambda: not replay.playing)
    assert replay.cursor == played.cursor
    game.key(pygame.K_PAGEUP)
    assert replay.display.round is match.rounds[0]
    assert [played.actions for played in match.rounds] == logs


def hands_showing(replay):
    replay.display.cards.update(0, instant=True)
    sprites = replay.display.cards.sprites
    return {s.spot.zone.seat for s in sprites if s.face and s.spot.zone.area is Area.HAND}


def test_a_finished_round_is_watched_from_any_seat_or_with_all_cards(game):
    replay = watch(game, finished())
    game.key(pygame.K_s)
    assert hands_showing(replay) == {1}
    game.key(pygame.K_a)
    assert hands_showing(replay) == {0, 1, 2}


def test_an_unfinished_round_shows_only_what_you_could_see(game):
    match = finished()
    match.next_round()
    replay = watch(game, match, round_index=0)
    for key in (pygame.K_s, pygame.K_a, pygame.K_PAGEDOWN):
        game.key(key)
    assert hands_showing(replay) == {0}
    assert game.widget("all_cards") is None
    assert game.widget("review") is None


def test_play_from_here_branches_and_leaves_the_original(game):
    game.app.autosave.save(match := finished())
    log = match.round.actions
    watch(game, match, cursor=20)
    game.key(pygame.K_p)
    branch = game.live.match
    assert (branch.round.actions[:20], branch.round.repeated) == (log[:20], True)
    assert game.app.library.load(match.id).round.actions == log
    assert len(game.app.library.entries()) == 2


def test_a_copied_code_gives_the_same_deal_and_a_typo_is_caught(game, clipboard):
    match = game.sit(match_where(PUB, 5, lambda view: True))
    game.key(pygame.K_ESCAPE)
    game.click("code")
    code = clipboard[-1]
    game.app.navigator.go_home()
    game.click("new_game")
    game.click("code")
    game.write(("A" if code[0] != "A" else "B") + code[1:])
    game.key(pygame.K_RETURN)
    assert "typo" in game.screen.problem
    clipboard.append(code.lower().replace("-", " "))
    game.key(pygame.K_a, pygame.KMOD_CTRL)
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    game.key(pygame.K_RETURN)
    assert (game.live.match.round.deal, game.live.match.round.repeated) == (match.round.deal, True)


def test_play_this_deal_again(game):
    match = game.sit(finished(CLASSIC))
    game.click("menu")
    game.click("again")
    again = game.live.match.round
    assert (again.deal, again.repeated) == (match.round.deal, True)
    assert Ready(0) not in again.actions


def test_the_statistics_page_shows_the_rounds_played(game):
    game.app.autosave.save(match := finished(count=4, rounds=5))
    losses = sum(played.state.shithead == 0 for played in match.rounds)
    game.click("statistics")
    game.wait_until(lambda: game.screen.figures)
    texts = game.texts()
    assert f"As the shithead ({losses} of 5)" in texts
    assert "Chance alone would give 25%" in texts


def test_a_results_file_that_cannot_be_read_is_named_once_and_left_alone(game, tmp_path):
    damaged = Folders.under(tmp_path).results / "damaged.json"
    damaged.parent.mkdir(exist_ok=True)
    damaged.write_text("{")
    game.click("statistics")
    game.wait_until(lambda: game.screen.figures)
    assert str(damaged) in game.app.navigator.banners.passing
    assert not game.app.library.take_unreadable_results() and damaged.read_text() == "{"


def test_a_typed_file_resumes_with_bots_in_the_other_seats(tmp_path):
    path = Path(__file__).parents[1] / "games" / "backpacker-opening.json"
    with running(tmp_path, file=str(path)) as game:
        assert game.live.match.round.state == load_match(path).round.state
        assert game.await_turn()
        assert game.live.match.round.actions[-1].seat == 2


def test_a_double_click_deletes_one_match_only(game):
    for seed in (1, 2):
        game.app.autosave.save(finished(seed=seed))
    open_library(game)
    game.click_at(game.widget("delete").rect.center, times=2)
    assert len(game.app.library.entries()) == 1


def test_family_mode_keeps_the_files_real_name_out_of_an_export(game):
    game.app.settings.family_mode = True
    game.wait(0)
    game.app.autosave.save(finished())
    open_library(game)
    game.click("export")
    assert "Sam" in game.screen.text
    assert "shithead" not in game.screen.text.lower()


def test_continue_passes_over_a_match_that_has_played_all_its_rounds(game):
    game.app.autosave.save(unfinished := tall_pile(3, 5))
    unfinished.updated -= timedelta(days=1)
    game.app.autosave.save(unfinished)
    game.app.autosave.save(finished(planned_rounds=1))
    game.screen.shown()
    game.click("continue")
    assert game.live.match.id == unfinished.id


@pytest.mark.parametrize(
    ("code", "told"), [(str(NightCode(1, 5)), "whole night"), ("8075-XHVK-DFAB", "typo")]
)
def test_a_code_that_is_no_deals_is_told_why_whether_pasted_or_typed(game, clipboard, code, told):
    clipboard.append(code)
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    assert any(told in text for text in game.texts())
    game.key(pygame.K_ESCAPE)
    game.click("new_game")
    game.click("code")
    game.write(code)
    game.key(pygame.K_RETURN)
    assert told in game.screen.problem
