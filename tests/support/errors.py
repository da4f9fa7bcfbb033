"""The engine's errors hold codes, and tests check the sentences that players read."""

import re
from contextlib import contextmanager

import pytest

from shithead.text import words


@contextmanager
def raises_saying(kind, pattern):
    with pytest.raises(kind) as raised:
        yield
    assert re.search(pattern, words(raised.value)), words(raised.value)
