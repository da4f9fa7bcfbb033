"""Opening a deal again can show the hidden cards of a round that is still to be finished."""

import pytest

from tests.storage.playing import concede, new_match, play


def assisted(game, key):
    return game.library.load(key).round.assisted


def test_every_unfinished_round_on_that_deck_is_marked_and_no_other(game):
    twins = [game.keep(play(new_match(seed=1), moves)).stem for moves in (2, 3)]
    finished, other = game.keep(concede(new_match(seed=1), 0)), game.keep(new_match(seed=2))
    opened = new_match(seed=1)
    keys = [*twins, finished.stem, other.stem, game.keep(opened).stem]
    assert game.library.count_apart_from(opened)
    assert [assisted(game, key) for key in keys] == [True, True, False, False, False]
    assert not game.library.count_apart_from(new_match(seed=3))


def test_a_deck_in_an_earlier_round_of_what_was_opened_counts(game):
    key = game.keep(new_match()).stem
    assert game.library.count_apart_from(concede(new_match(), 0, 1))
    assert assisted(game, key)


@pytest.mark.parametrize("edited", [False, True])
def test_the_mark_reaches_the_match_at_the_table(game, edited):
    path = game.keep(play(new_match(), 2))
    if edited:
        path.write_text(path.read_text() + " ")
    match = game.library.load(path.stem)
    game.library.count_apart_from(match.branch(0, 1))
    assert game.keep(concede(match, 0)) == path
    assert (game.library.statistics().total.rounds, game.library.statistics().counted_apart) == (
        0,
        1,
    )


def test_a_deleted_match_comes_back_marked(game):
    key = game.library.delete(game.keep(new_match()).stem)
    assert game.library.count_apart_from(new_match())
    assert assisted(game, game.library.restore(key))
