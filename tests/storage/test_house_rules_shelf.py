"""The folder of a player's own house rules."""

import errno
import os
import re
from dataclasses import replace

import pytest

from shithead.match import Match, Player
from shithead.storage import load_match, save_match
from shithead.storage._house_rules import HouseRulesError, HouseRulesFolder, load_house_rules
from tests.support.tables import CLASSIC, PUB

OURS = replace(CLASSIC, name="Ours", hand_size=4)
THEIRS = replace(PUB, name="Theirs", hand_size=5)


@pytest.fixture
def shelf(tmp_path):
    return HouseRulesFolder(tmp_path / "rules")


def names(shelf):
    return [rules.name for rules in shelf.list()]


def files(shelf):
    return {path.name: path.read_bytes() for path in shelf.folder.iterdir() if path.is_file()}


def test_a_shelf_with_no_folder_yet_is_empty(shelf):
    assert (shelf.list(), shelf.problems()) == ([], [])
    assert not shelf.folder.exists()


def test_saved_rules_are_listed_by_name_and_can_be_passed_on(shelf):
    for rules in (THEIRS, OURS, replace(OURS, name="attic")):
        shelf.save(rules)
    assert names(HouseRulesFolder(shelf.folder)) == ["attic", "Ours", "Theirs"]
    assert load_house_rules(shelf.path_of("theirs")) == THEIRS


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" OURS ", "already rules called"),
        ("lunch break", "the name of a preset"),
        (" ", "the name is empty"),
        ("x" * 41, "the limit is 40"),
    ],
)
@pytest.mark.parametrize("replacing", [None, "Theirs"])
def test_a_name_that_cannot_be_had_is_refused_and_nothing_changes(shelf, name, cause, replacing):
    shelf.save(OURS), shelf.save(THEIRS)
    before = files(shelf)
    with pytest.raises(HouseRulesError, match=cause):
        shelf.save(replace(THEIRS, name=name), replacing)
    assert files(shelf) == before


@pytest.mark.parametrize("name", ["Ours", "OURS", "Sunday"])
def test_editing_or_renaming_leaves_one_file(shelf, name):
    shelf.save(OURS)
    shelf.save(replace(THEIRS, name=name), replacing="Ours")
    assert (shelf.list(), names(shelf)) == ([THEIRS], [name])
    assert list(files(shelf)) == [f"{name.lower()}.toml"]


def test_an_edit_is_kept_even_if_the_original_has_gone_meanwhile(shelf):
    shelf.save(OURS, replacing="Ours")
    assert shelf.list() == [OURS]


def test_a_deleted_set_can_be_brought_back_and_buries_no_earlier_one(shelf):
    graves = []
    for rules in (OURS, replace(THEIRS, name="Ours")):
        shelf.save(rules)
        graves.append(shelf.delete("Ours"))
    assert (shelf.list(), shelf.problems()) == ([], [])
    assert [shelf.add_file(grave) for grave in graves] == [OURS, THEIRS]


@pytest.mark.parametrize("method", [HouseRulesFolder.delete, HouseRulesFolder.path_of])
def test_an_unknown_name_is_an_error(shelf, method):
    with pytest.raises(HouseRulesError, match="no house rules called 'Ours'"):
        method(shelf, "Ours")


def test_a_free_name_counts_up_and_stays_within_the_limit(shelf):
    for name in ("Ours", "Ours 2", "x" * 40):
        shelf.save(replace(OURS, name=name))
    wanted = ["New", "Ours", "Ours 2", "Pub", "x" * 50, ""]
    free = ["New", "Ours 3", "Ours 3", "Pub 2", "x" * 38 + " 2", "House rules"]
    assert list(map(shelf.free_name, wanted)) == free


def test_an_import_leaves_its_source_alone_and_takes_a_free_name(shelf, tmp_path):
    shelf.save(OURS)
    source, text = tmp_path / "sent.toml", b'name = "ours"\r\nbased_on = "pub"\r\nhand_size = 5'
    source.write_bytes(text)
    added = shelf.add_file(source)
    assert (added, added.name, shelf.list()) == (THEIRS, "ours 2", [OURS, THEIRS])
    assert source.read_bytes() == text


def test_importing_a_set_that_is_here_already_adds_nothing(shelf):
    shelf.save(OURS)
    assert shelf.add_file(shelf.path_of("Ours")).name == "Ours"
    assert names(shelf) == ["Ours"]


def test_importing_again_adds_nothing_even_if_the_name_was_taken(shelf, tmp_path):
    (tmp_path / "pub.toml").write_text('based_on = "pub"\nhand_size = 5')
    assert {shelf.add_file(tmp_path / "pub.toml").name for _ in range(3)} == {"pub 2"}


def test_a_set_whose_name_a_later_preset_has_taken_still_opens_and_can_be_edited(shelf):
    shelf.folder.mkdir()
    (shelf.folder / "mine.toml").write_text('name = "Palace"\nbased_on = "pub"\nhand_size = 5')
    assert (shelf.list(), shelf.problems()) == ([THEIRS], [])
    shelf.save(replace(OURS, name="Palace"), replacing="Palace")
    assert shelf.list() == [OURS]


def test_a_bad_file_is_reported_spoils_nothing_and_is_never_overwritten(shelf):
    shelf.save(THEIRS)
    (shelf.folder / "ours.toml").write_text('based_on = "pub"\njokres = 1')
    (shelf.folder / "theirs copy.toml").write_bytes(shelf.path_of("Theirs").read_bytes())
    (shelf.folder / "notes.txt").write_text("not rules")
    before = files(shelf)
    shelf.save(OURS)
    assert shelf.list() == [OURS, THEIRS]
    assert shelf.problems() == [
        "ours.toml: 'jokres' is not an option; did you mean jokers?",
        "theirs copy.toml: theirs.toml already has the name 'Theirs'",
    ]
    assert before.items() < files(shelf).items()


@pytest.mark.parametrize(
    "name",
    ["../x", "/etc/x", "CON", "com1", "..", "<b>{0}", "🃏" * 40, 'a"b\\c', "\x1b[2J\x00\x7f"],
)
def test_a_name_is_only_text(shelf, tmp_path, name):
    saved = shelf.save(replace(OURS, name=name))
    assert names(shelf) == [saved.name] == [re.sub("[\x00\x1b\x7f]", "?", name)]
    (path,) = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert (path, path.parent) == (shelf.path_of(name), shelf.folder)
    assert re.fullmatch("[a-z0-9-]+", path.stem) and path.stem not in ("con", "com1")


def test_names_that_share_a_file_name_do_not_overwrite_each_other(shelf):
    shelf.save(replace(OURS, name="a/b")), shelf.save(replace(THEIRS, name="a?b"))
    assert shelf.list() == [OURS, THEIRS]


def test_a_full_disk_is_named_and_loses_nothing(shelf, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    shelf.save(OURS)
    before = files(shelf)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HouseRulesError, match="cannot be saved: no space left"):
        shelf.save(THEIRS, replacing="Ours")
    assert files(shelf) == before


def test_a_file_where_the_folder_should_be_is_a_problem_and_not_a_crash(shelf):
    shelf.folder.write_text("")
    assert (shelf.list(), len(shelf.problems())) == ([], 1)
    with pytest.raises(HouseRulesError, match="cannot be saved"):
        shelf.save(OURS)


def test_editing_or_deleting_a_set_changes_no_saved_match(shelf, tmp_path):
    shelf.save(OURS)
    match = Match.new([Player("A"), Player("B", "easy")], shelf.list()[0], seed=1)
    save_match(match, tmp_path / "old.shithead")
    shelf.save(replace(THEIRS, name="Ours"), replacing="Ours")
    shelf.delete("Ours")
    rules = load_match(tmp_path / "old.shithead").rules
    assert (rules, rules.name) == (OURS, "Ours")
