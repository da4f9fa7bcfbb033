import shutil

import pytest

from shithead.storage import MatchFileError
from shithead.storage._match_file.recovery import good_prefix, what_is_left
from shithead.storage._match_file.writer import encode_match
from tests.storage.playing import concede, log, new_match, play


def two_rounds():
    match = concede(play(new_match('Zoë "]}'), 6), 0)
    match.next_round(1)
    return play(match, 8)


def all_actions(match):
    return [action for each in match.rounds for action in each.actions]


DAMAGE = {
    "emptied": (lambda data: b"", "it is empty"),
    "zeroed": (lambda data: bytes(len(data)), "is not valid"),
    "cut short": (lambda data: data[:-60], "cut short at line 3"),
    "illegal": (lambda data: data.replace(b'"1 ready"', b'"1 chance"'), "round 1, action"),
    "not text": (lambda data: data[:-60] + b"\xff" * 60, "is not valid text"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_explained_recovered_and_never_touched(game, kind):
    damage, words = DAMAGE[kind]
    game.keep(new_match("Other"))
    match = two_rounds()
    path = game.keep(match)
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)

    assert [entry.problem is None for entry in game.library.entries()] == [False, True]
    assert words in game.library.latest().problem
    with pytest.raises(MatchFileError, match=words):
        game.library.load(path.stem)
    with pytest.raises(MatchFileError):
        game.library.rename(path.stem, "New")
    assert game.library.recovery(path.stem) == "The last good copy goes 8 moves into round 2."

    recovered = game.library.recover(path.stem)
    assert log(recovered) == log(match)
    assert game.keep(play(recovered, 1)) != path
    assert game.library.latest().key == recovered.id
    assert log(game.library.recover(path.stem)) == log(recovered)
    assert path.read_bytes() == damaged


def test_the_good_prefix_is_offered_when_it_goes_further_than_the_copy(game):
    match = two_rounds()
    path = game.keep(match)
    path.write_bytes(encode_match(play(match, 5)).rpartition(b'"]}]')[0])
    words = "The part before the damage goes 12 moves into round 2."
    assert game.library.recovery(path.stem) == words
    assert all_actions(game.library.recover(path.stem)) == all_actions(match)[:-1]


def test_with_nothing_left_nothing_is_offered(game):
    path = game.keep(new_match())
    path.write_text("?")
    shutil.rmtree(game.folders.backups)
    [entry] = game.library.entries()
    assert (entry.title, entry.names) == (path.name, ())
    assert game.library.recovery(entry.key) is game.library.recover(entry.key) is None


def test_a_damaged_match_can_still_be_recovered_after_deleting_it(game):
    match = two_rounds()
    path = game.keep(match)
    path.write_text("?")
    key = game.library.restore(game.library.delete(path.stem))
    assert log(game.library.recover(key)) == log(match)


def test_a_newer_file_says_to_update_and_a_stray_one_is_not_continued(game):
    path = game.keep(new_match())
    path.write_text('{"format": 4, "rounds": "anything"}')
    path.with_name("stray.shithead").write_text("?")
    assert "update the game" in game.library.latest().problem


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_cut_anywhere_gives_a_prefix_that_only_grows(encoding):
    match = two_rounds()
    data, actions = encode_match(match).decode().encode(encoding), all_actions(match)
    lengths = []
    for cut in range(0, len(data), 5):
        prefix = good_prefix(data[:cut])
        kept = [] if prefix is None else all_actions(prefix)
        assert kept == actions[: len(kept)]
        lengths.append(len(kept))
    assert lengths == sorted(lengths)
    assert set(lengths) == set(range(len(actions) + 1))


def test_a_round_of_the_wrong_shape_leaves_the_rounds_before_it():
    match = concede(new_match(), 0, 1, 0, 1)
    lines = encode_match(match).splitlines()
    lines[3] = lines[3].replace(b'"deck"', b'"duck"')
    assert log(good_prefix(b"".join(lines))) == log(match)[:2]


def test_a_restored_match_has_its_good_copy_again(game):
    path = game.keep(match := two_rounds())
    game.library.restore(game.library.delete(path.stem))
    path.write_text("?")
    assert log(game.library.recover(path.stem)) == log(match)


def test_an_ending_that_fails_its_digest_is_neither_offered_nor_counted(game):
    path = game.keep(concede(new_match(), 1, 0))
    shutil.rmtree(game.folders.backups)
    path.write_bytes(path.read_bytes().replace(b"0 concede", b"1 concede"))
    assert "to the deal of round 2" in game.library.recovery(path.stem)
    assert game.library.statistics().total.rounds == 1


def test_what_is_left_is_one_sentence():
    match = new_match()
    assert what_is_left(match) == "It is good up to the deal of round 1."
    assert what_is_left(play(match, 1)) == "It is good up to 1 move into round 1."
    assert what_is_left(concede(match, 0)) == "It is good up to the end of round 1."
