"""Progress follows from the stored matches and results, and from nothing else."""

import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from shithead.engine import Concede
from shithead.match import THROUGH, Accuracy, Daily, ReviewSummary, bots_rating, deeds_of, rank_of
from shithead.storage import Autosave, Folders, Library, Rivalry, load_match, save_match
from tests.support.game import finished
from tests.support.modes import DAY, SAM, feats_of, go_at, played_day, quickly

SAVES = Path(__file__).parents[1] / "saves"


class Home:
    def __init__(self, path):
        self.folders = Folders.under(path)
        self.autosave = Autosave(self.folders)
        self.library = Library(self.folders, self.autosave)

    def keep(self, *matches):
        for match in matches:
            self.autosave.save(match)
        assert self.autosave.flush()

    def facts(self):
        """As a game that has just been started finds them."""
        found = Library(self.folders, self.autosave).progress()
        return {
            "stamps": {
                place: sorted(each) for place, each in found.passport.stamps.items() if each
            },
            "days": {str(day): each.result.placing for day, each in found.days.items()},
            "records": {name: each.result.deeds[name] for name, each in found.records.items()},
            "rivalries": {name: list(each) for name, each in found.rivalries.items() if each.met},
            "accuracies": sorted(accuracy for _, accuracy in found.accuracies),
            "solved": sorted(found.solved),
        }


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path / "home")
    yield home
    home.autosave.close()


def test_it_survives_a_rebuilt_index_copies_deleted_replays_and_a_copied_folder(home, tmp_path):
    mode = go_at("beach-bar", wanted=feats_of)
    home.keep(mode.match, played_day(DAY))
    home.library.keep_solved("abc")
    before = home.facts()
    assert before["stamps"] == {"beach-bar": sorted({THROUGH, *feats_of(mode)})}
    assert (before["accuracies"], before["solved"], list(before["days"])) == (
        [0.8],
        ["abc"],
        [str(DAY)],
    )

    shutil.rmtree(home.folders.index)
    shutil.copy(
        home.folders.matches / f"{mode.match.id}.shithead", home.folders.matches / "copy.shithead"
    )
    home.library.keep_solved("abc")
    assert home.facts() == before
    for entry in list(Library(home.folders, home.autosave).entries()):
        home.library.erase(home.library.delete(entry.key))
    assert home.facts() == before
    assert all(each.key is None for each in home.library.progress().records.values())
    shutil.copytree(home.folders.data, tmp_path / "elsewhere")
    assert Home(tmp_path / "elsewhere").facts() == before


def test_help_costs_the_feats_but_not_the_way_through(home):
    match = go_at("beach-bar", wanted=feats_of).match
    match.round.note_help()
    home.keep(match)
    assert home.facts()["stamps"] == {"beach-bar": [THROUGH]}
    assert home.facts()["records"] == {}


def test_an_undo_after_the_end_takes_no_stamp_away(home):
    match = go_at("beach-bar", wanted=feats_of).match
    home.keep(match)
    before = home.facts()
    match.undo()
    home.keep(match)
    match.act(Concede(0))
    home.keep(match)
    assert home.facts() == before


def test_each_stop_opens_the_next_and_stamps_bring_places_and_backs(home):
    fresh = home.library.progress().passport
    assert fresh.open_stops == ["beach-bar"]
    assert [fresh.has_place(p) for p in ("office", "hostel-kitchen", "night-train")] == [
        True,
        True,
        False,
    ]
    assert [fresh.has_back(back) for back in ("night", "palm")] == [True, False]
    home.keep(
        go_at("beach-bar").match, go_at("office").match, go_at("night-train", through=False).match
    )
    found = home.library.progress()
    assert (
        found.passport.open_stops[-1],
        found.passport.has_place("night-train"),
        found.passport.has_back("palm"),
    ) == (
        "night-train",
        False,
        True,
    )
    home.keep(go_at("night-train").match)
    assert home.library.progress().passport.has_place("night-train")


def test_two_half_goes_do_not_make_a_whole_one(home):
    for _ in range(2):
        home.keep(
            go_at("pub", through=False, wanted=lambda mode: len(mode.match.rounds) == 2).match
        )
    assert THROUGH not in home.facts()["stamps"].get("pub", ())


def test_a_friends_stamps_are_not_ones_own(home):
    match = go_at("beach-bar").match
    match.imported = True
    home.keep(match)
    assert home.facts()["stamps"] == home.facts()["rivalries"] == {}


def test_the_first_try_at_a_day_counts_even_if_the_clock_then_goes_back(home):
    match = Daily.of(DAY, SAM).match
    match.act(Concede(0))
    home.keep(match)
    match.undo()
    home.keep(match)
    quickly(match).round.ended -= timedelta(days=900)
    home.keep(match)
    assert match.round.state.shithead != 0
    assert home.facts()["days"] == {str(DAY): len(match.players)}


def test_a_rivalry_counts_who_finished_ahead(home):
    mode = go_at("office", wanted=lambda mode: mode.match.round.state.out == (1, 0))
    home.keep(mode.match)
    rivalries = home.library.progress().rivalries
    assert (rivalries["bea"], rivalries["nigel"], rivalries["ama"]) == (
        Rivalry(1, 0, 1),
        Rivalry(1, 1, 0),
        Rivalry(),
    )
    toughest = max(bots_rating("bea"), bots_rating("nigel"))
    assert list(home.library.statistics().by_rank) == [rank_of(toughest)]


def test_a_pick_up_is_a_record_only_if_it_was_survived(home):
    match = next(m for seed in range(99) if (m := finished(seed=seed)).round.state.shithead == 0)
    assert deeds_of(match.round, 0, match.round.cursor)["biggest_pick_up"]
    home.keep(match)
    assert "biggest_pick_up" not in home.facts()["records"]


def test_the_matches_of_the_first_release_count_towards_records(home):
    shutil.copytree(SAVES / "0.1.0" / "matches", home.folders.matches)
    found = home.library.progress().records
    assert set(found) == {"biggest_burn", "biggest_pick_up", "blind_run"}
    for name, (result, key) in found.items():
        match = home.library.load(key)
        played = match.rounds[result.number - 1]
        assert deeds_of(played, match.people[0], played.cursor)[name] == result.deeds[name]


@pytest.mark.parametrize("damage", ['"x"', '{"found":[5,4]}', '{"mistakes":[-1]}', "[]"])
def test_marks_are_saved_and_bad_ones_are_passed_over(tmp_path, damage):
    (match := finished()).round.review_summary = ReviewSummary(Accuracy(3, 4), (9,))
    save_match(match, path := tmp_path / "a.shithead")
    assert load_match(path).round.review_summary == ((3, 4), (9,), None)
    path.write_text(path.read_text().replace('{"mistakes":[9],"found":[3,4]}', damage))
    assert load_match(path).round.review_summary is None


def test_an_older_releases_accuracy_is_kept_but_never_charted(home):
    (match := finished()).round.review_summary = ReviewSummary(None, (9,), old_accuracy=0.91)
    home.keep(match)
    assert home.library.load(match.id).round.review_summary.old_accuracy == 0.91
    assert home.facts()["accuracies"] == []
