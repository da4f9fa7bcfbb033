"""Each folder here is what one release wrote. Never edit one: add the next release's beside it."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from shithead.engine import DealCode
from shithead.match import mode_of
from shithead.storage import load_match, puzzle_files, table_fields
from shithead.storage._folders import Folders
from shithead.storage._house_rules.folder import HouseRulesFolder
from shithead.storage._library.autosave import Autosave
from shithead.storage._library.library import Library
from shithead.storage._match_file.rules import read_rules
from shithead.storage._settings import SettingsFile

HERE = Path(__file__).parent
MATCHES = sorted(HERE.glob("*/matches/*.shithead"))
RELEASES = sorted({path.parents[1] for path in MATCHES})


def test_there_are_old_saves_to_check():
    assert len(MATCHES) >= 30


@pytest.mark.parametrize("path", MATCHES, ids=lambda path: f"{path.parents[1].name}/{path.stem}")
def test_an_old_match_gives_its_table_its_redo_and_its_deal_codes(path):
    match = load_match(path)
    table = path.parents[1] / "tables" / f"{path.stem}.json"
    assert table_fields(match.round.state) == json.loads(table.read_bytes())

    written = json.loads(path.read_bytes())["rounds"]
    assert len(match.round.undone) == len(written[-1].get("undone", []))
    # A round only keeps its code if that still deals the same deck.
    codes = [each.code and str(each.code) for each in match.rounds]
    assert codes == [each.get("code") for each in written]


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("*/first-tries.json")), ids=lambda path: path.parent.name
)
def test_old_matches_keep_their_first_tries_and_their_key_moves(path):
    for name, expected in json.loads(path.read_bytes()).items():
        played = load_match(path.parent / "matches" / f"{name}.shithead").round
        found = played.review_summary and list(played.review_summary.accuracy)
        assert {"first_try": len(played.first_try), "found": found} == expected


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_an_old_folder_gives_its_library_and_statistics(release, tmp_path):
    folders = Folders.under(shutil.copytree(release, tmp_path / "home"))
    library = Library(folders, Autosave(folders))
    entries = library.entries()
    totals = {"ordinary": library.statistics().total, "apart": library.statistics(True).total}
    library.close()

    assert [entry.problem for entry in entries] == [None for _ in folders.matches.iterdir()]
    assert {
        name: {"rounds": total.rounds, "losses": total.losses} for name, total in totals.items()
    } == json.loads((release / "statistics.json").read_bytes())


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_old_house_rules_mean_what_they_meant(release):
    shelf = HouseRulesFolder(Folders.under(release).house_rules)
    meant = json.loads((release / "house-rules.json").read_bytes())
    assert shelf.problems() == []
    assert {rules.name: rules for rules in shelf.list()} == {
        name: DealCode.parse(code).rules for name, code in meant.items()
    }


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("*/deal-codes.json")), ids=lambda path: path.parent.name
)
def test_old_deal_codes_deal_what_they_dealt(path):
    for each in json.loads(path.read_bytes()):
        deal = DealCode.parse(each["code"]).deal()
        assert (deal.players, deal.dealer) == (each["players"], each["dealer"])
        assert " ".join(map(str, deal.deck)) == each["deck"]
        assert deal.rules == read_rules(each["rules"], 2)


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("*/progress.json")), ids=lambda path: path.parent.name
)
def test_an_old_folder_gives_its_stamps_days_puzzles_and_records(path, tmp_path):
    folders = Folders.under(shutil.copytree(path.parent, tmp_path / "home"))
    library = Library(folders, Autosave(folders))
    found = library.progress()
    library.close()

    assert {
        "stamps": {
            stop: sorted(stamps) for stop, stamps in found.passport.stamps.items() if stamps
        },
        "days": {str(day): each.result.placing for day, each in found.days.items()},
        "solved": sorted(found.solved & {file.name for file in puzzle_files()}),
        "records": {name: each.result.deeds[name] for name, each in found.records.items()},
        "rivalries": {name: list(each) for name, each in found.rivalries.items() if each.met},
        "unfinished": sorted(found.unfinished),
    } == json.loads(path.read_bytes())


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_old_settings_keep_every_value(release):
    written = json.loads((release / "settings.json").read_bytes())
    read = json.loads(msgspec.json.encode(SettingsFile(release / "settings.json").settings))
    written.pop("daily_seen", None)  # It hid a badge that Home no longer has.
    assert {name: read[name] for name in written} == written


def test_a_stamp_won_by_a_stalemate_stays_when_its_match_is_saved_again(tmp_path):
    """Its release put all who survived a stalemate first, which got them past the Rooftop."""
    folders = Folders.under(shutil.copytree(HERE / "0.2.0" / "stalemate", tmp_path / "home"))
    autosave = Autosave(folders)
    library = Library(folders, autosave)
    (entry,) = library.entries()
    for title in ("Saved again", "And again"):
        match = library.load(entry.key)
        assert mode_of(match).verdict
        match.title = title
        autosave.save(match)
        assert autosave.flush(30)
        assert "through" in library.progress().passport.stamps["rooftop"]
        assert library.statistics().placings == {4: (1, 0, 0, 0)}
    autosave.close()

    last = match.round.actions[-1]
    match.round.seek(match.round.cursor - 1)
    match.act(last)
    assert mode_of(match).placings == [3], "an ending that is played now is scored as now"
