"""A round's first try lasts until the player gets help, or sees its deck anywhere else."""

import json
import os
import shutil
from dataclasses import replace
from unittest import mock

import pytest

from shithead.cli import main
from shithead.engine import PRESETS, Concede
from shithead.match import Daily, FreePlay, FriendsDeal, Match, Round
from shithead.storage import load_match, save_match
from tests.storage.playing import concede, new_match, play
from tests.support.modes import DAY, SAM


def daily():
    return Daily.of(DAY, SAM).match


def friends_daily(game, tmp_path):
    theirs = concede(play(daily(), 5), 0)
    theirs.imported = True
    save_match(theirs, tmp_path / "theirs")
    return game.library.open_file(tmp_path / "theirs")


def play_a_friends_copy(game, tmp_path):
    game.keep(FriendsDeal.after(friends_daily(game, tmp_path), 0, "Sam").match)


def watch_a_friends_copy(game, tmp_path):
    theirs = friends_daily(game, tmp_path)
    game.library.note_seen(theirs, theirs.round)


def export_a_friends_copy(game, tmp_path):
    game.library.export(friends_daily(game, tmp_path))


def in_a_terminal(game, *words):
    with mock.patch.dict(os.environ, SHITHEAD_HOME=str(game.folders.data)):
        assert main(list(map(str, words))) == 0


def print_a_friends_copy(game, tmp_path):
    friends_daily(game, tmp_path)
    in_a_terminal(game, "replay", tmp_path / "theirs")


def type_its_code(game, tmp_path):
    game.keep(FreePlay.from_code(daily().players, daily().round.code).match)


def sit_elsewhere_under_other_rules(game, tmp_path):
    deal = daily().round.deal
    other = replace(deal, rules=replace(deal.rules, swapping=False), players=2, dealer=0)
    game.keep(Match(daily().players[:2], Round(other)))


def start_and_erase_it(game, tmp_path):
    game.library.erase(game.library.delete(game.keep(daily()).stem))


PEEKS = [
    play_a_friends_copy,
    watch_a_friends_copy,
    export_a_friends_copy,
    print_a_friends_copy,
    type_its_code,
    sit_elsewhere_under_other_rules,
    start_and_erase_it,
]


@pytest.mark.parametrize("peek", PEEKS)
def test_a_deck_that_was_seen_in_any_copy_of_the_game_is_a_repeat(launch, tmp_path, peek):
    game, other = launch(), launch()
    assert not game.library.has_seen(daily().round.deal)
    peek(other, tmp_path)
    assert game.library.has_seen(daily().round.deal)
    game.keep(match := daily())
    game.keep(concede(play(match, 4), 1))
    result = game.library.progress().days[DAY].result
    assert (result.unaided, result.repeated, match.round.first_try) == (False, True, ())


@pytest.mark.parametrize("peek", PEEKS)
def test_seeing_the_deck_during_a_round_ends_its_first_try_there(launch, tmp_path, peek):
    game = launch()
    game.keep(match := play(daily(), 4))
    before = match.round.actions
    peek(launch(), tmp_path)
    key = game.keep(concede(match, 1)).stem
    assert game.library.load(key).round.first_try == before
    assert not game.library.progress().days[DAY].result.unaided


@pytest.mark.parametrize("peek", PEEKS)
def test_seeing_the_deck_after_the_end_takes_nothing_away(game, tmp_path, peek):
    key = game.keep(concede(daily(), 1)).stem
    peek(game, tmp_path)
    match = game.library.load(key)
    match.title = "Saved again"
    game.keep(match)
    assert game.library.progress().days[DAY].result.unaided


def test_a_friends_file_that_is_only_opened_shows_nothing(game, tmp_path):
    game.keep(match := daily())
    friends_daily(game, tmp_path)
    game.refreshed()
    game.keep(concede(match, 1))
    assert game.library.progress().days[DAY].result.unaided


@pytest.mark.parametrize("deal", [play_a_friends_copy, type_its_code])
def test_a_friends_deal_or_a_code_that_was_never_seen_is_a_first_try(game, tmp_path, deal):
    deal(game, tmp_path)
    own = next(each for each in game.library.entries() if not each.imported)
    game.keep(concede(game.library.load(own.key), 0))
    assert game.library.statistics().total[:2] == (1, 1)


def test_watching_ones_own_round_is_no_help_but_exporting_it_is(game):
    game.keep(match := play(new_match(), 2))
    game.library.note_seen(match, match.round)
    game.keep(play(match, 2))
    game.library.export(match)
    game.keep(play(match, 2))
    assert match.round.first_try == match.round.actions[:4]


@pytest.mark.parametrize(
    ("command", "helps"),
    [("replay", False), ("replay --json", True), ("hint", True), ("review", True)],
)
def test_a_command_that_tells_more_than_the_player_saw_is_help(game, command, helps):
    path = game.keep(match := play(new_match(), 2))
    in_a_terminal(game, *command.split(), path)
    game.keep(play(match, 2))
    assert len(match.round.first_try) == (2 if helps else 4)


def test_two_copies_that_play_on_in_one_match_end_each_others_first_try(launch):
    one, two = launch(), launch()
    twin = two.library.load(one.keep(match := play(new_match(), 2)).stem)
    one.keep(play(match, 6))
    two.keep(play(twin, 1))
    two.keep(play(twin, 1))
    one.keep(play(match, 1))
    assert (len(match.round.first_try), len(twin.round.first_try)) == (8, 3)


def test_a_rename_by_another_copy_or_damage_to_the_file_is_no_help(launch):
    one, two = launch(), launch()
    two.library.rename(one.keep(match := new_match()).stem, "Ours")
    assert two.autosave.flush(30)
    one.keep(play(match, 1)).write_text("?")
    one.keep(play(match, 1))
    one.keep(play(match, 1))
    assert not match.round.assisted


def test_decks_in_matches_from_another_folder_are_known_and_outlive_them(launch):
    game, match = launch(), concede(new_match(), 0, 1)
    save_match(match, game.folders.matches / "old.shithead")
    assert all(game.library.has_seen(each.deal) for each in match.rounds)
    shutil.rmtree(game.folders.matches)
    assert launch().library.has_seen(match.rounds[0].deal)


def test_a_damaged_list_of_decks_loses_only_its_damaged_lines(launch):
    game = launch()
    game.keep(new_match(seed=1))
    with game.folders.seen_decks.open("ab") as file:
        file.write(b"\n\xff\0\n0123abc")
    game.keep(new_match(seed=2))
    shutil.rmtree(game.folders.matches)
    seen = [launch().library.has_seen(new_match(seed=seed).round.deal) for seed in (1, 2, 3)]
    assert seen == [True, True, False]


def test_a_deck_that_could_not_be_noted_is_noted_later(launch):
    game = launch()
    game.folders.seen_decks.mkdir(parents=True)
    game.keep(match := new_match())
    game.folders.seen_decks.rmdir()
    game.keep(play(match, 1)).unlink()
    assert launch().library.has_seen(match.round.deal)


@pytest.mark.parametrize("overwritten", [False, True])
def test_the_moves_before_the_first_help_are_kept_though_undone(tmp_path, overwritten):
    match = play(new_match(), 9)
    before = match.round.actions
    match.undo()
    match.undo()
    if overwritten:
        match.act(Concede(0))
        match.undo()
    save_match(match, path := tmp_path / "match")
    assert load_match(path).round.first_try == match.round.first_try == before
    assert ("before_help" in json.loads(path.read_bytes())["rounds"][0]) == overwritten


def test_playing_on_from_a_rounds_last_move_is_no_new_meeting(game):
    match = Match.new(daily().players, PRESETS["classic"], seed=1)
    game.keep(concede(play(match, 6), 1))
    before = game.library.progress().rivalries
    game.keep(concede(match.branch(0, 6), 1))
    assert game.library.progress().rivalries == before
    assert before[match.players[1].bot] == (1, 1, 0)
