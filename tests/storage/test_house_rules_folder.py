"""The folder of a player's own house rules."""

import errno
import os
import re
from dataclasses import replace

import pytest

from shithead.match import Match, Player
from shithead.storage import Settings, find_rules, house_key, is_house_rules, load_match, save_match
from shithead.storage._house_rules.folder import HouseRulesError, HouseRulesFolder, load_house_rules
from shithead.ui.screens.shared.choices import chosen_rules
from tests.support.tables import CLASSIC, HOSTEL, PUB

OURS = replace(CLASSIC, name="Ours", hand_size=4)
THEIRS = replace(PUB, name="Theirs", hand_size=5)


@pytest.fixture
def kept(tmp_path):
    return HouseRulesFolder(tmp_path / "rules")


def names(kept):
    return [rules.name for rules in kept.list()]


def files(kept):
    return {path.name: path.read_bytes() for path in kept.folder.iterdir() if path.is_file()}


def test_house_rules_with_no_folder_yet_is_empty(kept):
    assert (kept.list(), kept.problems()) == ([], [])
    assert not kept.folder.exists()


def test_saved_rules_are_listed_by_name_and_can_be_passed_on(kept):
    for rules in (THEIRS, OURS, replace(OURS, name="attic")):
        kept.save(rules)
    assert names(HouseRulesFolder(kept.folder)) == ["attic", "Ours", "Theirs"]
    assert load_house_rules(kept.path_of("theirs")) == THEIRS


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
def test_a_name_that_cannot_be_had_is_refused_and_nothing_changes(kept, name, cause, replacing):
    kept.save(OURS), kept.save(THEIRS)
    before = files(kept)
    with pytest.raises(HouseRulesError, match=cause):
        kept.save(replace(THEIRS, name=name), replacing)
    assert files(kept) == before


@pytest.mark.parametrize("name", ["Ours", "OURS", "Sunday"])
def test_editing_or_renaming_leaves_one_file(kept, name):
    kept.save(OURS)
    kept.save(replace(THEIRS, name=name), replacing="Ours")
    assert (kept.list(), names(kept)) == ([THEIRS], [name])
    assert list(files(kept)) == [f"{name.lower()}.toml"]


def test_an_edit_is_kept_even_if_the_original_has_gone_meanwhile(kept):
    kept.save(OURS, replacing="Ours")
    assert kept.list() == [OURS]


def test_a_deleted_set_can_be_brought_back_and_buries_no_earlier_one(kept):
    graves = []
    for rules in (OURS, replace(THEIRS, name="Ours")):
        kept.save(rules)
        graves.append(kept.delete("Ours"))
    assert (kept.list(), kept.problems()) == ([], [])
    assert [kept.add_file(grave) for grave in graves] == [OURS, THEIRS]


@pytest.mark.parametrize("method", [HouseRulesFolder.delete, HouseRulesFolder.path_of])
def test_an_unknown_name_is_an_error(kept, method):
    with pytest.raises(HouseRulesError, match="no house rules called 'Ours'"):
        method(kept, "Ours")


def test_a_free_name_counts_up_and_stays_within_the_limit(kept):
    for name in ("Ours", "Ours 2", "x" * 40):
        kept.save(replace(OURS, name=name))
    wanted = ["New", "Ours", "Ours 2", "Pub", "x" * 50, ""]
    free = ["New", "Ours 3", "Ours 3", "Pub 2", "x" * 38 + " 2", "House rules"]
    assert list(map(kept.free_name, wanted)) == free


def test_an_import_leaves_its_source_alone_and_takes_a_free_name(kept, tmp_path):
    kept.save(OURS)
    source, text = tmp_path / "sent.toml", b'name = "ours"\r\nbased_on = "pub"\r\nhand_size = 5'
    source.write_bytes(text)
    added = kept.add_file(source)
    assert (added, added.name, kept.list()) == (THEIRS, "ours 2", [OURS, THEIRS])
    assert source.read_bytes() == text


def test_importing_a_set_that_is_here_already_adds_nothing(kept):
    kept.save(OURS)
    assert kept.add_file(kept.path_of("Ours")).name == "Ours"
    assert names(kept) == ["Ours"]


def test_importing_again_adds_nothing_even_if_the_name_was_taken(kept, tmp_path):
    (tmp_path / "pub.toml").write_text('based_on = "pub"\nhand_size = 5')
    assert {kept.add_file(tmp_path / "pub.toml").name for _ in range(3)} == {"pub 2"}


def test_a_set_whose_name_a_later_preset_has_taken_still_opens_and_can_be_edited(kept):
    kept.folder.mkdir()
    (kept.folder / "mine.toml").write_text('name = "Palace"\nbased_on = "pub"\nhand_size = 5')
    assert (kept.list(), kept.problems()) == ([THEIRS], [])
    kept.save(replace(OURS, name="Palace"), replacing="Palace")
    assert kept.list() == [OURS]


def test_a_bad_file_is_reported_spoils_nothing_and_is_never_overwritten(kept):
    kept.save(THEIRS)
    (kept.folder / "ours.toml").write_text('based_on = "pub"\njokres = 1')
    (kept.folder / "theirs copy.toml").write_bytes(kept.path_of("Theirs").read_bytes())
    (kept.folder / "notes.txt").write_text("not rules")
    before = files(kept)
    kept.save(OURS)
    assert kept.list() == [OURS, THEIRS]
    assert kept.problems() == [
        "ours.toml: 'jokres' is not an option; did you mean jokers?",
        "theirs copy.toml: theirs.toml already has the name 'Theirs'",
    ]
    assert before.items() < files(kept).items()


@pytest.mark.parametrize(
    "name",
    ["../x", "/etc/x", "CON", "com1", "..", "<b>{0}", "🃏" * 40, 'a"b\\c', "\x1b[2J\x00\x7f"],
)
def test_a_name_is_only_text(kept, tmp_path, name):
    saved = kept.save(replace(OURS, name=name))
    assert names(kept) == [saved.name] == [re.sub("[\x00\x1b\x7f]", "?", name)]
    (path,) = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert (path, path.parent) == (kept.path_of(name), kept.folder)
    assert re.fullmatch("[a-z0-9-]+", path.stem) and path.stem not in ("con", "com1")


def test_names_that_share_a_file_name_do_not_overwrite_each_other(kept):
    kept.save(replace(OURS, name="a/b")), kept.save(replace(THEIRS, name="a?b"))
    assert kept.list() == [OURS, THEIRS]


def test_a_full_disk_is_named_and_loses_nothing(kept, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    kept.save(OURS)
    before = files(kept)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HouseRulesError, match="cannot be saved: the disk is full"):
        kept.save(THEIRS, replacing="Ours")
    assert files(kept) == before


def test_a_file_where_the_folder_should_be_is_a_problem_and_not_a_crash(kept):
    kept.folder.write_text("")
    assert (kept.list(), len(kept.problems())) == ([], 1)
    with pytest.raises(HouseRulesError, match="cannot be saved"):
        kept.save(OURS)


def test_editing_or_deleting_a_set_changes_no_saved_match(kept, tmp_path):
    kept.save(OURS)
    match = Match.new([Player("A"), Player("B", "easy")], kept.list()[0], seed=1)
    save_match(match, tmp_path / "old.shithead")
    kept.save(replace(THEIRS, name="Ours"), replacing="Ours")
    kept.delete("Ours")
    rules = load_match(tmp_path / "old.shithead").rules
    assert (rules, rules.name) == (OURS, "Ours")


def test_rules_are_known_by_their_content(kept):
    kept.folder.mkdir()
    for name in ("flat.toml.txt", "flat.toml~", "attic"):
        (kept.folder / name).write_text("based on = pub\nhand_size = 5", "utf-16")
    save_match(Match.new([Player("based_on = x"), Player("B")], PUB), kept.folder / "game.txt")
    assert (names(kept), kept.problems()) == (["attic", "flat"], [])
    found = [is_house_rules(kept.folder / name) for name in ("attic", "game.txt", "missing")]
    assert found == [True, False, False]


@pytest.mark.parametrize("name_line", ['name = "Hostel"\n', ""])
def test_rules_named_before_the_hostel_preset_came_are_still_the_players_own(kept, name_line):
    kept.folder.mkdir()
    (kept.folder / "hostel.toml").write_text(f'{name_line}based_on = "classic"\nhand_size = 4')
    (own,) = kept.list()
    assert (own, own.name.title(), kept.problems()) == (OURS, "Hostel", [])
    assert find_rules(str(kept.path_of("Hostel"))) == OURS
    assert chosen_rules(Settings(rules=house_key(own.name)), kept) == OURS
    assert chosen_rules(Settings(rules="hostel"), kept) == HOSTEL

    save_match(Match.new([Player("A"), Player("B")], own, seed=1), kept.folder.parent / "match")
    dealt = load_match(kept.folder.parent / "match").rules
    assert (dealt, dealt.name) == (OURS, own.name)

    edited = replace(HOSTEL, name=own.name, hand_size=5)
    kept.save(edited, replacing=own.name)
    assert (kept.list(), names(kept), list(files(kept))) == ([edited], [own.name], ["hostel.toml"])
