"""The game never writes a file that it would refuse."""

import json

import pytest

from shithead.engine import Ready, Swap
from shithead.storage import MatchFileError, load_match
from shithead.storage._library.library import LibraryError
from shithead.storage._match_file.writer import encode_match
from tests.storage.playing import concede, new_match


def test_an_action_past_the_limit_is_not_written_but_its_result_is_kept(game):
    match = new_match()
    seat = match.round.state.seats[0]
    held, up = seat.hand[0], seat.up[0][0]
    match.round.extend([Swap(0, held, up), Swap(0, up, held)] * 10_000)
    before = (path := game.keep(match)).read_bytes()
    match.act(Ready(0))
    assert game.keep(match).read_bytes() == before
    game.keep(concede(match, 0))
    assert path.read_bytes() == before
    assert game.library.statistics().total.losses == 1


def test_a_file_whose_copy_would_be_too_large_opens_but_is_not_kept(game, monkeypatch):
    match = concede(new_match(), 0, 0)
    match.next_round(1)
    typed = json.loads(encode_match(match)) | {"id": None}
    monkeypatch.setattr("shithead.storage._match_file.writer.MAX_BYTES", len(encode_match(match)))
    opened = game.library.open_text(json.dumps(typed))
    opened.act(Ready(0))
    assert not game.keep(opened).exists()
    assert game.autosave.is_full(opened)
    with pytest.raises(LibraryError, match="too long for one file"):
        game.library.export(opened)


def test_a_title_cannot_take_a_file_past_the_limit(game, monkeypatch):
    path = game.keep(new_match())
    monkeypatch.setattr("shithead.storage._library.library.MAX_BYTES", path.stat().st_size)
    with pytest.raises(MatchFileError, match="too long for one file"):
        game.library.rename(path.stem, "Longer")
    assert load_match(path).title == ""
