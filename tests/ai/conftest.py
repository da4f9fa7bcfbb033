from dataclasses import replace

import pytest

from shithead.ai import _levels
from shithead.ai._searcher import EXPERT, HARD


@pytest.fixture
def hasty(monkeypatch):
    """The same search on a small budget, for tests that play whole rounds."""
    monkeypatch.setitem(_levels._BOTS, "hard", replace(HARD, budget=600))
    monkeypatch.setitem(_levels._BOTS, "expert", replace(EXPERT, budget=1500))
