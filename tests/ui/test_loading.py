"""A slow file opens behind a bar, and can be given up on."""

import threading

import pygame
import pytest

from shithead.storage import save_match
from shithead.storage._library import library
from tests.support.game import finished


@pytest.fixture
def slow(game, tmp_path, monkeypatch):
    """Drops a match whose reading waits for the event that this returns."""
    go_on, decode = threading.Event(), library.decode_match
    monkeypatch.setattr(library, "decode_match", lambda *given: go_on.wait(60) and decode(*given))
    save_match(finished(), path := tmp_path / "theirs.shithead")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.app.frame(0)
    yield go_on
    go_on.set()


def kept(game):
    game.app.autosave.flush()
    return len(game.app.library.entries())


def test_the_window_goes_on_drawing_until_the_file_is_read(game, slow):
    assert (game.showing, "Opening…" in game.texts()) == ("Loading", True)
    slow.set()
    game.wait()
    game.click("watch")
    assert (game.showing, kept(game)) == ("Replay", 1)


def test_cancel_goes_back_and_keeps_nothing(game, slow):
    job = game.screen._job
    game.key(pygame.K_ESCAPE)
    slow.set()
    assert job.done(60)
    game.wait()
    assert (game.showing, kept(game)) == ("Home", 0)


def test_house_rules_are_known_by_their_content(game, tmp_path):
    (path := tmp_path / "flat.toml.txt").write_text('name = "Flat"\nbased_on = "pub"\n')
    game.drop_file(path)
    assert [rules.name for rules in game.app.house_rules.list()] == ["Flat"]
