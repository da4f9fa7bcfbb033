import random
from types import SimpleNamespace

import pytest

from shithead.match import _match
from shithead.text import set_family_word, use_language


@pytest.fixture(autouse=True)
def _real_name_and_english_again():
    yield
    set_family_word("")
    use_language("en")


@pytest.fixture(autouse=True)
def _same_fresh_deals(monkeypatch):
    """Even a deal that nobody gave a seed is the same on every run."""
    monkeypatch.setattr(_match, "secrets", SimpleNamespace(randbits=random.Random(0).getrandbits))
