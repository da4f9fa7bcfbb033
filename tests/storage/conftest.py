import errno
import os
import time
from types import SimpleNamespace

import pytest

from shithead.storage import _files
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

    def refreshed(self):
        list(self.library.refresh())
        return self.library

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


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """How long each back-off would have slept."""
    pauses = []
    monkeypatch.setattr(_files, "time", SimpleNamespace(time=time.time, sleep=pauses.append))
    return pauses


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
