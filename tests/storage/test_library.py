import os
import re
import shutil
import sys
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from shithead.storage import load_match
from shithead.storage._library import index
from shithead.storage._library.library import LibraryError
from shithead.text import use_language
from tests.storage.playing import concede, log, new_match, play


def aged(match, days):
    match.updated -= timedelta(days=days)
    return match


def people(entries):
    return [entry.names[0] for entry in entries]


def test_a_first_launch_finds_nothing_and_writes_nothing(game):
    assert game.library.latest() is None
    assert not game.folders.data.exists()
    assert game.library.entries() == game.library.deleted() == []


def test_an_entry_describes_its_match(game):
    match = concede(new_match(bots=("easy", "normal"), rules="classic"), 0, 2, 2)
    match.title, match.planned_rounds = "Friday", 5
    match.next_round()
    game.keep(match)

    [entry] = game.library.entries()
    assert entry == game.library.latest()
    assert (entry.title, entry.updated, entry.rules) == ("Friday", match.updated, "Classic")
    assert (entry.names, entry.people) == (("Ann", "Bot 1", "Bot 2"), (0,))
    assert (entry.rounds, entry.planned_rounds, entry.losses) == (4, 5, (1, 0, 2))
    assert (entry.finished, entry.imported, entry.problem) == (False, False, None)


def test_one_round_is_loaded_without_replaying_the_others(game):
    match = concede(new_match(), 0, 1, 1)
    path = game.keep(match)
    path.write_text(path.read_text().replace('"0 concede"', '"0 pickup"'))
    loaded = [game.library.load_round(path.stem, index) for index in range(4)]
    assert loaded[0] is loaded[3] is None
    for alone, played in zip(loaded[1:3], match.rounds[1:], strict=True):
        assert (len(alone.rounds), alone.players) == (1, match.players)
        assert (alone.round.deal, alone.round.actions) == (played.deal, played.actions)


def test_an_edited_file_is_described_as_an_untouched_one_is(game):
    path = game.keep(concede(new_match(), 0, 1, 1))
    before = game.library.entries(), game.library.statistics()
    path.write_text(path.read_text(), encoding="utf-16")
    assert (game.refreshed().entries(), game.library.statistics()) == before


def test_the_newest_is_the_last_played_and_not_the_last_written(game):
    for name, days in (("Mid", 2), ("New", 1), ("Old", 3)):
        path = game.keep(aged(new_match(name), days))
    game.library.rename(path.stem, "Renamed")
    assert people(game.library.entries()) == ["New", "Mid", "Old"]
    assert game.library.latest().names[0] == "New"


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("ZOE", ["Zoë"]),
        ("cup zo", ["Zoë"]),
        ("ИВАН", ["Иван"]),
        ("%", []),
        ("\ud83d'", []),
        (" bot ", ["Zoë", "Иван"]),
    ],
)
def test_search_looks_in_titles_and_names(game, search, found):
    titled = new_match("Zoë")
    titled.title = "The Cup"
    game.keep(titled)
    game.keep(aged(new_match("Иван"), 1))
    assert people(game.library.entries(search)) == found


def test_files_added_changed_and_removed_by_hand_are_noticed(game):
    path = game.keep(new_match("Ann"))
    assert people(game.library.entries()) == ["Ann"]
    copy = shutil.copy(path, path.with_name("a copy.shithead"))
    copy.write_text(copy.read_text().replace("Ann", "Bea"))
    assert sorted(people(game.refreshed().entries())) == ["Ann", "Bea"]
    path.unlink()
    assert people(game.refreshed().entries()) == ["Bea"]
    assert game.keep(play(game.library.load("a copy"), 3)) == copy
    assert load_match(copy).round.cursor == 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_name_need_not_be_text(game):
    path = game.keep(new_match())
    path.rename(path.with_name(os.fsdecode(b"\xff.shithead")))
    [entry] = game.library.entries()
    assert game.library.load(entry.key).names[0] == "Ann"


def test_a_file_is_read_for_the_index_only_once(game, launch, monkeypatch):
    game.keep(new_match())
    before = list(game.refreshed().entries())
    monkeypatch.delattr(index, "summarise_file")
    assert launch().refreshed().entries() == before


@pytest.mark.parametrize(
    ("name", "search"),
    [
        ("Søren", "soren"),
        ("Łukasz", "lukasz"),
        ("Đorđe", "dorde"),
        ("Weiß", "weiss"),
        ("Æsa", "aesa"),
        ("O’Neil", "o'neil"),
        ("Soren", "SØREN"),
    ],
)
def test_search_needs_no_special_letters(game, name, search):
    game.keep(new_match(name)), game.keep(new_match("Ann"))
    assert people(game.library.entries(search)) == [name]


def flip(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def test_any_damage_to_the_index_is_noticed_and_mended(game, launch, disk):
    game.keep(concede(new_match(), 0, 1))
    before = list(game.library.entries()), game.library.statistics()
    [part] = game.folders.index.iterdir()
    good = part.read_bytes()
    for damaged in (b"", good[:-9], *(flip(good, at) for at in range(len(good)))):
        part.write_bytes(damaged)
        library = launch().library
        assert (library.entries(), library.statistics()) == before
        assert part.read_bytes() == good


def test_an_index_that_cannot_be_written_still_answers(game):
    game.keep(new_match("Ann"))
    game.folders.index.write_text("a file is in the way")
    assert people(game.library.entries()) == ["Ann"]


def test_our_words_in_an_entry_follow_the_language(game, launch):
    game.keep(new_match(""))
    game.keep(new_match("Ann")).write_text("")
    before = list(game.library.entries())
    try:
        use_language("pseudo")
        assert not set(launch().library.entries()) & set(before)
    finally:
        use_language("en")


def test_renaming_reaches_the_match_in_play(game):
    match = play(new_match(), 3)
    game.library.rename(game.keep(match).stem, "  The long one  ")
    game.keep(play(match, 1))
    assert [entry.title for entry in game.library.entries()] == ["The long one"]


def test_a_deleted_match_can_be_brought_back(game):
    match = play(new_match(), 5)
    key = game.library.delete(game.keep(match).stem)
    game.autosave.save(match)
    assert game.library.latest() is None
    assert game.library.entries() == []
    assert [entry.key for entry in game.library.deleted()] == [key]

    assert log(game.library.load(game.library.restore(key))) == log(match)
    assert game.library.deleted() == []


def test_deleting_and_restoring_never_replace_a_file(game):
    match = new_match()
    keys = [game.library.delete(game.keep(play(match, 1)).stem) for _ in range(2)]
    game.keep(play(match, 1))
    for key in keys:
        game.library.restore(key)
    cursors = [game.library.load(entry.key).round.cursor for entry in game.library.entries()]
    assert sorted(cursors) == [1, 2, 3]


def test_a_match_stays_if_its_results_cannot_be_kept(game, disk):
    path = game.keep(concede(new_match(), 0))
    disk.fill()
    with pytest.raises(LibraryError, match="could not be deleted: the disk is full"):
        game.library.delete(path.stem)
    assert path.exists()


@pytest.mark.parametrize(
    "date", ["1971-01-01T00:00:00+01:00", "2999-12-31T23:59:59-10:00", "0001-01-01T00:00:00+09:00"]
)
def test_a_date_that_cannot_be_kept_is_passed_over(game, date):
    path = game.keep(concede(new_match(), 0))
    path.write_text(re.sub(r'"\d{4}-[^"]+Z"', f'"{date}"', path.read_text()))
    assert game.library.latest().problem is None
    assert len(game.library.entries()) == 1


def test_a_clock_set_to_1970_loses_no_result(game, monkeypatch):
    monkeypatch.setattr("shithead.match._match.time", SimpleNamespace(time=lambda: 0))
    game.keep(match := concede(new_match(), 0))
    match.undo()
    game.keep(match)
    assert game.library.statistics().total.losses == 1


def test_renaming_a_typed_file_keeps_its_date(game):
    game.folders.matches.mkdir(parents=True)
    typed = Path(__file__).parents[1] / "games" / "backpacker-opening.json"
    os.utime(shutil.copy(typed, game.folders.matches / "typed.shithead"), (1e9, 1e9))
    game.library.rename("typed", "Old")
    assert [(each.title, each.updated.year) for each in game.library.entries()] == [("Old", 2001)]


def test_erasing_a_deleted_match_keeps_only_its_results(game):
    game.library.erase(game.library.delete(game.keep(concede(new_match(), 0)).stem))
    assert list(game.folders.data.rglob("*.shithead")) == []
    assert game.library.statistics().total.losses == 1


def test_a_damaged_match_is_never_erased(game):
    (path := game.keep(new_match())).write_text("?")
    with pytest.raises(LibraryError, match="never erased"):
        game.library.erase(game.library.delete(path.stem))
    assert len(game.library.deleted()) == 1
