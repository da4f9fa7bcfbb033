import shutil
from pathlib import Path

import pytest

from shithead.storage import MatchFileError, load_match, save_match
from shithead.storage._folders import Folders
from shithead.storage._library.library import LibraryError
from tests.storage.playing import concede, log, new_match, play

TYPED = Path(__file__).parents[1] / "games" / "backpacker-opening.json"


@pytest.fixture(params=["saved", "typed"])
def theirs(request, tmp_path):
    path = tmp_path / "from a friend.txt"
    if request.param == "saved":
        save_match(play(new_match("Friend"), 6), path)
    else:
        shutil.copy(TYPED, path)
    return path


def test_someones_file_is_played_in_one_copy_and_never_changed(game, theirs):
    before = theirs.read_bytes()
    game.library.open_file(theirs)
    match = game.library.open_file(theirs)
    assert log(match) == log(load_match(theirs))
    game.keep(play(match, 2))

    assert log(game.library.open_file(theirs)) == log(match)
    assert [entry.imported for entry in game.library.entries()] == [True]
    assert theirs.read_bytes() == before


def test_a_file_opens_as_it_is_once_its_copy_has_gone_another_way(game, theirs):
    match = game.library.open_file(theirs)
    match.undo()
    game.keep(match)
    again = game.library.open_file(theirs)
    assert log(again) == log(load_match(theirs))
    assert game.library.open_file(theirs).id == again.id != match.id


def test_a_finished_file_opens_finished_however_its_copy_has_gone_on(game, tmp_path):
    save_match(concede(new_match("Friend"), 0), path := tmp_path / "over")
    match = game.library.open_file(path)
    match.next_round()
    game.keep(match)
    assert log(game.library.open_file(path)) == log(load_match(path))


def test_an_export_copied_straight_into_a_library_does_not_count(game):
    match = concede(new_match("Friend"), 0)
    exported = game.library.export(match)
    game.folders.matches.mkdir()
    shutil.copy(exported, game.folders.matches)
    assert [entry.imported for entry in game.library.entries()] == [True]
    assert (game.library.statistics().total.rounds, match.imported) == (0, False)


def test_the_data_folder_holds_the_house_rules_too(monkeypatch):
    monkeypatch.delenv("SHITHEAD_HOME", raising=False)
    folders = Folders.of_user()
    assert folders.house_rules.parent == folders.matches.parent == folders.data


def test_continue_passes_over_a_file_until_it_is_played(game, theirs):
    mine = game.keep(new_match()).stem
    opened = game.library.open_file(theirs)
    game.library.rename(game.keep(opened).stem, "Watched")
    game.keep(opened)
    assert game.library.latest().key == mine
    game.keep(play(opened, 1))
    assert game.library.latest().title == "Watched"


def test_pasted_text_may_be_a_match_or_name_a_file(game, theirs):
    texts = ["\ufeff" + theirs.read_text(), f'"{theirs}"\n', theirs.as_uri()]
    assert len({game.library.open_text(text).id for text in texts}) == 1


@pytest.mark.parametrize("text", ["", "hello", "/no/such\0file", "file:///[", "\ud83d", "/" * 999])
def test_other_pasted_text_is_refused(game, text):
    with pytest.raises(MatchFileError, match="The pasted text: "):
        game.library.open_text(text)


def test_the_good_part_of_someones_damaged_file_can_be_taken_in(game, theirs):
    whole = load_match(theirs).round.actions
    theirs.write_bytes(theirs.read_bytes().rpartition(b'"]')[0])
    with pytest.raises(MatchFileError, match="cut short") as raised:
        game.library.open_file(theirs)
    assert game.library.entries() == []
    assert game.library.take_in(raised.value.prefix).round.actions == whole[:-1]


def test_the_librarys_own_file_resumes_in_place(game):
    path = game.keep(new_match())
    assert game.keep(play(game.library.open_file(path), 1)) == path


def test_an_export_opens_as_the_original_until_that_moves_on(game):
    match = play(new_match(), 4)
    game.keep(match)
    exported = game.library.export(match)
    assert game.library.export(match) == exported
    assert game.library.open_file(exported).id == match.id

    game.keep(play(match, 2))
    assert game.library.export(match) != exported
    earlier = game.library.open_file(exported)
    assert (earlier.imported, earlier.round.cursor) == (True, 4)
    assert game.library.load(match.id).round.cursor == 6


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("../x", "x"),
        ("CON", "CON"),
        ("<b>", "b"),
        ("{0}", "0"),
        ("🃏", "match"),
        ("\x1b[2J", "2J"),
        ("C:\\a.", "C a"),
        ("語" * 40, "語" * 40),
    ],
)
def test_a_hostile_name_makes_a_harmless_file_name(game, name, label):
    match = new_match(name)
    match.title = name
    path = game.library.export(match)
    assert path == game.folders.exports / f"{match.updated.astimezone():%Y-%m-%d} {label}.shithead"
    assert load_match(path).players[0].name == name
    game.keep(match)
    [entry] = game.library.entries()
    assert (entry.title + entry.names[0]).isprintable()


def test_an_id_cannot_steer_where_a_match_is_saved(game):
    match = game.library.open_text(TYPED.read_text().replace("{", '{"id": "../../x",', 1))
    assert game.keep(play(match, 1)).resolve().parent == game.folders.matches


def test_a_failed_export_says_why(game, disk):
    disk.fill()
    with pytest.raises(LibraryError, match="could not be exported: the disk is full"):
        game.library.export(new_match())


def test_shithead_home_holds_everything(monkeypatch, tmp_path):
    monkeypatch.setenv("SHITHEAD_HOME", str(tmp_path))
    folders = Folders.of_user()
    names = "matches backups deleted results exports house_rules settings log"
    assert all(getattr(folders, name).is_relative_to(tmp_path) for name in names.split())


def test_opening_a_file_again_while_saves_fail_keeps_the_moves_played(game, disk, theirs):
    disk.fill()
    game.autosave.save(match := concede(game.library.open_file(theirs), 0))
    assert not game.library.open_file(theirs).round.over
    disk.error = None
    assert log(load_match(game.keep(match))) == log(match)
