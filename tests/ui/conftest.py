import pytest

from tests.support.game import running


@pytest.fixture
def game(tmp_path):
    with running(tmp_path) as game:
        yield game
