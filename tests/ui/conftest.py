from functools import lru_cache
from io import BytesIO

import pygame
import pytest

from tests.support.game import running

_load = pygame.image.load


@lru_cache(maxsize=600)
def _drawn(markup):
    return _load(BytesIO(markup), "art.svg")


@pytest.fixture(autouse=True)
def _art_drawn_once(monkeypatch):
    """Each test has a new game, which would draw the same cards and faces again."""

    def load(file, *name):
        return _drawn(file.getvalue()) if name == ("art.svg",) else _load(file, *name)

    monkeypatch.setattr(pygame.image, "load", load)


@pytest.fixture
def game(tmp_path):
    with running(tmp_path) as game:
        yield game
