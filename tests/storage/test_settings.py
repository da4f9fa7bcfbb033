import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shithead.storage._settings import Chair, Settings, SettingsFile

RELEASED = Path(__file__).parents[1] / "saves" / "0.1.0" / "settings.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_the_first_releases_settings_open_whole():
    stored, loaded = json.loads(RELEASED.read_text("utf-8")), SettingsFile(RELEASED)
    assert json.loads(msgspec.json.encode(loaded.settings)).items() >= stored.items()
    assert loaded.settings.chairs == [Chair("expert"), Chair("person", "Åsa")]


def test_a_bad_value_costs_only_itself_and_the_file_is_kept_aside(path):
    path.write_text(damaged := '{"name": "Sam", "volume": 900, "felt": "tartan", "muted": true}')
    file = SettingsFile(path)
    assert file.settings == Settings(name="Sam", muted=True)
    file.settings.volume = 5
    file.save()
    assert path.with_suffix(".damaged.json").read_text() == damaged


def test_each_damaged_file_is_kept(path):
    for text in ("first", "second"):
        path.write_text(text)
        file = SettingsFile(path)
        file.settings.muted = True
        file.save()
    kept = {each.name: each.read_text() for each in path.parent.glob("*damaged*")}
    assert kept == {"settings.damaged.json": "first", "settings.damaged-2.json": "second"}


def test_a_file_that_may_not_be_read_is_moved_aside_and_not_overwritten(path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    path.write_text(mine := '{"name": "Sam"}')
    with monkeypatch.context() as patch:
        patch.setattr("shithead.storage._settings.shutil.copyfile", refuse)
        real = Path.open
        patch.setattr(Path, "open", lambda p, *mode: (refuse if p == path else real)(p, *mode))
        file = SettingsFile(path)
        file.settings.muted = True
        file.save()
    assert path.with_suffix(".damaged.json").read_text() == mine
    assert SettingsFile(path).settings == Settings(muted=True)


def test_two_copies_of_the_game_keep_each_others_changes(path):
    one, two = SettingsFile(path), SettingsFile(path)
    one.settings.name = "Sam"
    one.settings.tips_seen.append("T")
    one.save()
    two.settings.window = (1000, 700)
    two.save()
    assert SettingsFile(path).settings == Settings(name="Sam", tips_seen=["T"], window=(1000, 700))


def test_a_file_cut_short_keeps_what_came_before_the_cut(path):
    path.write_text('{"chairs": [{"level": "person", "name": "Al"}], "felt": "blue", "name": "Sa')
    assert SettingsFile(path).settings == Settings(
        chairs=[Chair("person", "Al")], felt="blue", place=""
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_loads(path, encoding):
    path.write_text('{\r\n"name": "Zoë"\r\n}', encoding)
    assert SettingsFile(path).settings.name == "Zoë"


def test_a_choice_typed_by_hand_may_have_capitals_and_spaces(path):
    path.write_text('{"felt": " Wine "}')
    assert SettingsFile(path).settings.felt == "wine"


def test_a_newer_versions_settings_survive_a_save(path):
    path.write_text('{"language": "sv"}')
    file = SettingsFile(path)
    file.settings.muted = True
    file.save()
    assert json.loads(path.read_text())["language"] == "sv"


def test_nothing_is_written_until_something_changes(path):
    SettingsFile(path).save()
    assert not path.exists()


@given(st.integers(0, 700), st.binary(max_size=8))
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
def test_no_damage_stops_the_game_from_starting(tmp_path_factory, at, junk):
    path = tmp_path_factory.getbasetemp() / "fuzzed-settings.json"
    good = RELEASED.read_bytes()
    path.write_bytes(good[:at] + junk + good[at + 4 :])
    loaded = SettingsFile(path).settings
    assert 0 <= loaded.volume <= 100
    assert 1 <= len(loaded.chairs) <= 7


def test_a_name_in_an_old_windows_encoding_is_a_damaged_value(path):
    path.write_text('{"name": "Zoë", "chairs": [{"name": "Åsa"}], "volume": 40}', "cp1252")
    assert SettingsFile(path).settings == Settings(volume=40)


@pytest.mark.parametrize(("felt", "place"), [("wine", ""), ("green", "beach-bar")])
def test_a_felt_that_was_chosen_before_there_were_places_is_kept(path, felt, place):
    path.write_text(f'{{"felt": "{felt}"}}')
    assert SettingsFile(path).settings.place == place


def test_the_old_default_opponents_give_way_to_fitting_ones_until_they_are_chosen(path):
    path.write_text('{"chairs": [{"level": "easy"}, {"level": "normal"}], "volume": 40}')
    stored = SettingsFile(path)
    assert stored.settings.chairs == [Chair("fitting")] * 2
    stored.settings.volume = 50
    stored.save()
    assert SettingsFile(path).settings.chairs == [Chair("fitting")] * 2
    stored.settings.chairs = [Chair("easy"), Chair("normal")]
    stored.save()
    assert SettingsFile(path).settings.chairs == [Chair("easy"), Chair("normal")]
