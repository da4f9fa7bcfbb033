import pytest

from shithead.ai import _levels
from shithead.ai._learned import Learned


@pytest.fixture
def hasty(monkeypatch):
    """The same look ahead with less effort, for tests that play whole rounds."""
    monkeypatch.setitem(_levels._BOTS, "master", Learned(effort=100))
