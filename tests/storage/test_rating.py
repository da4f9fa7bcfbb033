"""The rating follows from the stored first tries, whatever has become of their matches."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from shithead.ai import Verdict
from shithead.engine import Concede
from shithead.match import Rater
from shithead.storage import Autosave, Folders, Library, save_match
from tests.storage.playing import concede, new_match, play

SAVES = Path(__file__).parents[1] / "saves"


def rater_for(library):
    """For its coach, every move costs exactly 1."""
    verdict = Verdict(0.5, 1.0, True, 2.0, 0.0, None, None, None)
    rater = Rater(SimpleNamespace(apart=True, when_idle=lambda *_: verdict), library)
    rater.refresh()
    return rater


def rated(library):
    """Each judged round's cost."""
    rater = rater_for(library)
    while rater.busy:
        rater.work()
    return {each.round: each.cost for each in rater.history.rounds}


def own_moves(actions):
    return sum(each.seat == 0 and type(each).__name__ != "Swap" for each in actions)


def test_a_round_that_was_walked_away_from_is_rated_and_again_when_it_goes_on(game):
    game.keep(match := play(new_match(), 10))
    assert rated(game.library) == {match.round.id: own_moves(match.round.actions)}
    game.keep(play(match, 10))
    assert rated(game.library) == {match.round.id: own_moves(match.round.actions)}
    assert game.library.unjudged() == []


@pytest.mark.parametrize("erased", [False, True])
def test_moves_before_help_are_rated_though_overwritten(game, erased):
    match = play(new_match(), 14)
    before = own_moves(match.round.actions)
    match.undo()
    match.undo()
    match.act(Concede(0))
    key = game.keep(match).stem
    if erased:
        game.library.erase(game.library.delete(key))
    assert rated(game.library) == {match.round.id: before}


@pytest.mark.parametrize("erased", [False, True])
def test_a_set_up_that_was_arranged_for_the_player_is_not_rated(game, erased):
    match = new_match()
    match.round.note_arranged(0)
    key = game.keep(play(match, 14)).stem
    if erased:
        game.library.erase(game.library.delete(key))
    assert rated(game.library) == {match.round.id: own_moves(match.round.actions) - 1}


def test_arranging_after_an_undo_does_not_hide_the_first_set_up(game):
    match = play(new_match(), 14)
    before = own_moves(match.round.actions)
    match.undo()
    match.round.note_arranged(0)
    game.keep(match)
    assert rated(game.library) == {match.round.id: before}


def test_every_old_round_is_taken_in_and_the_rating_is_settled_before_the_oldest(game):
    game.keep(concede(new_match(), *[0] * 120))
    rater = rater_for(game.library)
    while not rater.settled:
        rater.work()
    assert len(game.library.judged()) == rater.rating.rounds == 100
    counts = set()
    while rater.busy:
        rater.work()
        counts.add(rater.rating.rounds)
    assert counts == {100, 120}


def test_repeats_and_other_peoples_rounds_are_not_rated(game, tmp_path):
    game.keep(first := play(new_match(), 8))
    game.keep(play(new_match(), 12))
    save_match(play(new_match(seed=2), 8), tmp_path / "theirs")
    game.keep(play(game.library.open_file(tmp_path / "theirs"), 2))
    assert list(rated(game.library)) == [first.round.id]


def test_it_survives_erasing_a_copied_folder_and_the_loss_of_every_cache(game, tmp_path):
    key = game.keep(concede(play(new_match("Secret name"), 12), *[0] * 11)).stem
    before = rated(game.library)
    assert len(before) == 11
    game.library.erase(game.library.delete(key))
    assert not any(b"Secret" in path.read_bytes() for path in game.folders.results.iterdir())
    copy = Folders.under(shutil.copytree(game.folders.data, tmp_path / "elsewhere"))
    assert set(Library(copy, Autosave(copy)).judged()) == set(before)
    shutil.rmtree(copy.index, ignore_errors=True)
    copy.judged.write_bytes(b'\xff{"round":\n[]\n' + copy.judged.read_bytes()[:300])
    assert rated(Library(copy, Autosave(copy))) == before


def test_a_file_that_was_edited_is_rated_and_a_damaged_one_holds_nothing_up(game):
    good, bad = (game.keep(play(new_match(seed=seed), 8)) for seed in (1, 2))
    good.write_text(json.dumps(json.loads(good.read_bytes()), indent=2))
    bad.write_text("?")
    assert len(rated(game.refreshed())) == 1


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_old_matches_are_taken_in(release, tmp_path):
    folders = Folders.under(shutil.copytree(SAVES / release, tmp_path / "home"))
    library = Library(folders, Autosave(folders))
    first_tries = {each.result.round for each in library.progress().rounds if each.key}
    first_tries -= {each.result.round for each in library.progress().rounds if each.result.apart}
    assert first_tries
    assert first_tries <= {*rated(library), *library.judged()}
