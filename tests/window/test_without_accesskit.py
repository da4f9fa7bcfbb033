"""Windows on Arm has no accesskit, and the game must run there all the same."""

import sys

import pytest

from shithead.storage import save_match
from tests.support.desktop import eventually
from tests.support.positions import my_turn

WITHOUT_ACCESSKIT = """
import sys
sys.modules["accesskit"] = None
from shithead.cli import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.slow
def test_a_match_opens_in_a_real_window(desktop, tmp_path):
    save_match(my_turn(), path := tmp_path / "turn.shithead")
    desktop.game = desktop.spawn(sys.executable, "-c", WITHOUT_ACCESSKIT, path)
    eventually(lambda: desktop.own_moves() or desktop.game.poll() is not None, "the match")
    assert desktop.find("Shithead")
    desktop.quit()
