import shutil

import pytest

from shithead.engine import PRESETS, Concede
from shithead.match import Match, Player, bots_rating, rank_of
from shithead.storage import save_match
from shithead.storage._library.statistics import Outcome, Tally, count
from tests.storage.playing import concede, finish, new_match, play


def totals(game):
    """Rounds and losses, of the ordinary rounds and of those counted apart."""
    return tuple(game.library.statistics(apart).total[:2] for apart in (False, True))


def test_nothing_played(game):
    statistics = game.library.statistics()
    assert (statistics.total, statistics.best_streak, statistics.history) == (Tally(), 0, ())


def test_rounds_streaks_and_groups(game):
    game.keep(concede(new_match(bots=("easy",)), 1, 1, 1, 0, 0, 1))
    four = concede(new_match(bots=("easy", "normal", "easy"), rules="pub"), 3)
    four.round.ended = four.round.ended.replace(year=2900)
    four.next_round()
    game.keep(four)

    statistics = game.library.statistics()
    assert statistics.total == Tally(7, 2, 3.25)
    assert (statistics.streak, statistics.best_streak) == (2, 3)
    assert (statistics.losing_streak, statistics.worst_streak) == (0, 2)
    assert statistics.placings == {2: (4, 2), 4: (1, 0, 0, 0)}
    assert statistics.by_rules == {"Backpacker": Tally(6, 2, 3), "Pub": Tally(1, 0, 0.25)}
    assert statistics.by_rank == {
        rank_of(bots_rating("easy")): Tally(6, 2, 3),
        rank_of(bots_rating("normal")): Tally(1, 0, 0.25),
    }
    assert [point.so_far.losses for point in statistics.history] == [0, 0, 0, 1, 2, 2, 2]
    assert statistics.history[-1] == (four.rounds[0].ended, statistics.total)


def test_places_follow_the_order_of_going_out(game):
    expected = [0] * 4
    for seed in range(6):
        match = finish(new_match(bots=["lowest"] * 3, rules="classic", seed=seed))
        state = match.round.state
        expected[(*state.out, state.shithead).index(0)] += 1
        game.keep(match)
    assert sum(map(bool, expected)) > 2
    assert game.library.statistics().placings == {4: tuple(expected)}


def test_a_long_history_is_thinned_but_adds_up():
    outcomes = [Outcome(str(n), False, 1e9 + n, "", "", 2, 1 + n % 2) for n in range(1234)]
    history = count(outcomes, apart=False).history
    assert (len(history), history[-1].so_far) == (200, Tally(1234, 617, 617))


def test_undo_hints_and_branches_are_counted_apart(game):
    undone, hinted, clean = play(new_match(seed=2), 4), new_match(seed=3), play(new_match(), 4)
    game.keep(concede(clean, 1))
    undone.undo()
    undone.redo()
    hinted.round.note_help()
    for match in (undone, hinted, clean.branch(0, 2)):
        game.keep(concede(match, 0))
    game.keep(clean.branch(0, clean.round.cursor))
    assert totals(game) == ((1, 0), (3, 3))
    assert game.library.statistics().counted_apart == 3


@pytest.mark.parametrize(
    "then",
    [lambda match: None, Match.redo, lambda m: play(m, 1), lambda m: m.act(Concede(1))],
    ids=["left", "redone", "played on", "finished differently"],
)
@pytest.mark.parametrize("reloaded", [False, True])
def test_a_round_undone_past_its_end_stands_as_it_first_ended(game, then, reloaded):
    match = concede(play(new_match(), 4), 0)
    game.autosave.save(match)
    if reloaded:
        match = game.library.load(match.id)
    match.undo()
    game.autosave.save(match)
    then(match)
    game.keep(match)
    assert totals(game) == ((1, 1), (0, 0))


def test_any_loss_ends_a_run_of_escapes(game):
    match = concede(new_match(), 1, 1, 1)
    for loser in (1, 0):
        match.next_round(seed=10 + loser)
        match.round.note_help()
        game.keep(concede(match, loser))
        assert game.library.statistics().streak == (3 if loser else 0)
    game.keep(concede(match, 1))
    found = game.library.statistics()
    assert (found.streak, found.best_streak, found.total[:2]) == (1, 3, (4, 0))


def test_a_loss_that_was_set_apart_by_a_later_undo_counts_again(game):
    game.library.delete(game.keep(concede(new_match(), 0)).stem)
    shutil.rmtree(game.folders.deleted)
    (kept,) = game.folders.results.iterdir()
    kept.write_text(kept.read_text().replace('"apart":false', '"apart":true'))
    assert totals(game) == ((1, 1), (0, 0))


def test_forks_count_shared_rounds_once_as_they_first_ended(launch):
    one, two = launch(), launch()
    match = concede(new_match(), 1, 1)
    match.next_round(seed=1)
    other = two.library.load(one.keep(match).stem)
    one.keep(concede(match, 0))
    two.keep(concede(play(other, 2), 0))
    assert len(one.library.entries()) == 2
    assert totals(one) == ((3, 1), (0, 0))


def test_a_damaged_match_counts_once_before_and_after_recovery(game):
    path = game.keep(concede(new_match(), 0, 1))
    path.write_bytes(b"")
    assert totals(game) == ((2, 1), (0, 0))
    game.library.recover(path.stem)
    assert totals(game) == ((2, 1), (0, 0))


def test_deleting_keeps_the_result_even_through_a_rebuild(game, launch):
    key = game.library.delete(game.keep(concede(new_match(), 0, 1)).stem)
    before = game.library.statistics()
    assert before.total.rounds == 2
    key = game.library.restore(key)
    assert game.library.statistics() == before

    game.library.delete(key)
    game.close()
    shutil.rmtree(game.folders.deleted)
    shutil.rmtree(game.folders.index)
    (game.folders.results / "damaged.json").write_text('{"format": 1, "results": [{')
    assert launch().library.statistics() == before


def test_imported_matches_and_tables_without_one_person_do_not_count(game, tmp_path):
    save_match(concede(new_match(), 0), tmp_path / "theirs")
    game.keep(concede(game.library.open_file(tmp_path / "theirs"), 0))
    for level in (None, "easy"):
        match = Match.new([Player("A", level), Player("B", level)], PRESETS["classic"])
        game.keep(concede(match, 0))
    assert len(game.library.entries()) == 3
    assert totals(game) == ((0, 0), (0, 0))
