import errno
import os

import pytest

from shithead.storage._folders import Folders
from shithead.storage._library.autosave import Autosave
from shithead.storage._library.disk import match_path
from shithead.storage._library.library import Library


class Game:
    """One running copy of the game, as far as storage can tell."""

    def __init__(self, folders):
        self.folders = folders
        self.autosave = Autosave(folders)
        self.library = Library(folders, self.autosave)

    def keep(self, match):
        """Save a match to disk, and give its file."""
        self.autosave.save(match)
        assert self.autosave.flush(30)
        return match_path(self.folders.matches, self.autosave.key_of(match))

    def close(self):
        self.autosave.close()
        self.library.close()


@pytest.fixture
def launch(tmp_path):
    """Each call starts another copy of the game on the same folders."""
    running = []

    def start():
        running.append(Game(Folders.under(tmp_path / "home")))
        return running[-1]

    yield start
    for each in running:
        each.close()


@pytest.fixture
def game(launch):
    return launch()


class Disk:
    """Set `error` to an errno, and every write fails with it until it is set back to None."""

    error = None

    def fill(self):
        self.error = errno.ENOSPC


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()

    def fsync(descriptor):
        if disk.error is not None:
            raise OSError(disk.error, os.strerror(disk.error))

    monkeypatch.setattr(os, "fsync", fsync)
    return disk
