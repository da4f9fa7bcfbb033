import pytest

from tests.support.desktop import real_desktop


@pytest.fixture
def desktop(tmp_path):
    with real_desktop(tmp_path) as desktop:
        yield desktop
