"""A night follows from what is stored, so nothing done to the files gives a crown back."""

import shutil

import pytest

from shithead.engine import Concede
from shithead.match import LastOrders, Night, NightCode, mode_of, mode_when_given_up
from shithead.storage import Autosave, Folders, Library
from tests.support.night import CODE, HALF_WAY, LOST, SAM, WON, decided, play_night


class Home:
    """A data folder, which can be opened afresh as after a restart."""

    def __init__(self, path):
        self.folders = Folders.under(path)
        self.autosave = Autosave(self.folders)
        self.library = Library(self.folders, self.autosave)

    def nights(self):
        self.autosave.flush()
        library = Library(self.folders, self.autosave)
        list(library.refresh())
        return library.progress().nights

    def match_keys(self):
        list(self.library.refresh())
        return [entry.key for entry in self.library.entries()]

    def deal(self, night, pick=None):
        mode = LastOrders.next_round_of(night, SAM)
        if pick is not None:
            mode.pick(pick)
        self.autosave.save(mode.match)
        self.autosave.flush()
        return mode


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path / "home")
    yield home
    home.autosave.close()


def test_with_nothing_stored_only_the_first_night_is_open(home):
    nights = home.nights()
    assert (nights.current, nights.hardest_open, nights.best(1)) == (None, 1, None)


def test_a_night_is_kept_from_its_first_deal_before_any_rule_is_picked(home):
    mode = home.deal(Night(CODE))
    nights = home.nights()
    assert (nights.current, nights.mode_in_play(Night(CODE))) == (Night(CODE), mode.match.mode)
    assert mode_of(home.library.load(mode.match.id)).awaits_pick


def test_a_night_outlives_a_copied_folder_and_erasing_every_match(home, tmp_path):
    night = play_night(home.autosave, HALF_WAY)
    for key in home.match_keys():
        home.library.erase(home.library.delete(key))
    shutil.copytree(home.folders.data, tmp_path / "copy")
    assert Home(tmp_path / "copy").nights().current == night
    assert (night.crowns, night.outlasted) == (1, 4)


def test_a_crown_stands_when_its_file_is_taken_away_by_hand(home):
    crowned = decided(Night(CODE), 0)
    home.autosave.save(crowned.match)
    home.deal(crowned.night)
    (home.folders.matches / f"{crowned.match.id}.shithead").unlink()
    assert home.nights().current == crowned.night


def test_a_deleted_round_is_still_in_play_and_an_erased_one_is_lost(home):
    night = play_night(home.autosave, [1])
    mode = home.deal(night, pick=2)
    deleted = home.library.delete(mode.match.id)
    assert home.nights().mode_in_play(night) == mode.match.mode
    home.library.erase(deleted)
    assert home.nights().current == night.after(2, 0)


def test_erasing_a_spare_copy_of_a_round_does_not_lose_the_one_in_play(home):
    night = play_night(home.autosave, [1])
    mode = home.deal(night, pick=2)
    matches = home.folders.matches
    shutil.copy(matches / f"{mode.match.id}.shithead", matches / "spare.shithead")
    assert "spare" in home.match_keys()
    home.library.erase(home.library.delete("spare"))
    assert home.nights().mode_in_play(night) == mode.match.mode
    assert home.nights().current.crowns == 0


@pytest.mark.parametrize(("erased", "crowns"), [("before the pick", 0), ("after the pick", 1)])
def test_erasing_one_of_two_copies_never_gives_a_second_pick_or_an_unfair_crown(
    home, erased, crowns
):
    night = play_night(home.autosave, [1])
    copies = {"before the pick": home.deal(night), "after the pick": home.deal(night, pick=2)}
    home.library.erase(home.library.delete(copies[erased].match.id))
    assert home.nights().current.crowns == crowns


def test_of_two_endings_of_one_round_the_first_stands(home):
    first, second = decided(Night(CODE), 0), decided(Night(CODE), 1)
    first.match.round.ended = second.match.round.ended.replace(year=2001)
    home.autosave.save(first.match)
    home.autosave.save(second.match)
    play_night(home.autosave, [1, 1], second.night)
    assert home.nights().current == first.night


def test_a_copy_from_before_the_pick_gives_no_second_choice(home):
    home.deal(Night(CODE))
    picked = home.deal(Night(CODE), pick=1)
    home.deal(Night(CODE))
    assert home.nights().mode_in_play(Night(CODE)) == picked.match.mode


def test_the_best_is_by_regulars_outlasted_and_then_crowns_spared(home):
    def play(seed, shitheads):
        return play_night(home.autosave, shitheads, Night(NightCode(1, seed)))

    lost, _, _ = play(1, LOST), play(2, [1, 0, 0, 0]), play(3, [1] * 7)
    assert (home.nights().best(1), home.nights().hardest_open) == (lost, 1)
    won = play(4, WON)
    assert (home.nights().best(1), home.nights().opened_by(won)) == (won, True)
    clean = play(5, [1] * 8)
    nights = home.nights()
    assert (nights.best(1), nights.best(2), nights.hardest_open) == (clean, None, 2)


def test_a_second_go_at_a_code_is_a_night_of_its_own_and_earns_nothing(home):
    under_way = play_night(home.autosave, [0, 0])
    assert home.nights().begin(CODE) == under_way
    first = play_night(home.autosave, [0], under_way)
    again = play_night(home.autosave, WON, home.nights().begin(CODE))
    nights = home.nights()
    assert (again.attempt, again.won, nights.earns(again)) == (2, True, False)
    assert (nights.best(1), nights.hardest_open) == (first, 1)


def test_a_night_in_which_a_deck_was_seen_earns_nothing(home):
    mode = home.deal(Night(CODE), pick=0)
    mode.match.round.note_help()
    mode.match.act(Concede(1))
    home.autosave.save(mode.match)
    night = play_night(home.autosave, [1] * 7, mode.night)
    assert (night.won, home.nights().earns(night), home.nights().hardest_open) == (True, False, 1)


def test_ones_own_night_waits_while_a_friends_is_played(home):
    own = play_night(home.autosave, [1])
    friends = Night(NightCode(1, 9))
    mode = home.deal(friends, pick=0)
    assert home.nights().current == friends
    mode.match.act(Concede(0))
    home.autosave.save(mode.match)
    play_night(home.autosave, [0, 0], mode.night)
    assert home.nights().current == own


def test_a_night_that_was_given_up_stays_over(home):
    night = play_night(home.autosave, HALF_WAY)
    home.library.keep_forfeit(mode_when_given_up(night))
    play_night(home.autosave, [1], night)
    nights = home.nights()
    assert (nights.current, nights.best(1).given_up, nights.best(1).outlasted) == (None, True, 4)


def test_a_friends_match_is_no_part_of_the_players_nights(home):
    for mode in (decided(Night(CODE), 1), LastOrders.next_round_of(Night(CODE), SAM)):
        taken = home.library.take_in(mode.match)
        home.autosave.flush()
        home.library.erase(home.library.delete(taken.id))
    assert home.nights().played == []
