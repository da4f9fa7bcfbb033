"""The box that the game shows after a crash."""

import sys

import pytest

from tests.support.desktop import eventually

CRASH_AT_ONCE = """
import sys
from shithead.cli import main
from shithead.ui import launch

launch.App = None
sys.exit(main([]))
"""


@pytest.mark.parametrize("ending", ["dismissed", "terminated"])
@pytest.mark.slow
def test_the_crash_box_and_the_game_end_together(desktop, ending):
    desktop.manage_windows()
    game = desktop.spawn(sys.executable, "-c", CRASH_AT_ONCE)
    box = eventually(lambda: desktop.find("Shithead"), "the box")
    assert game.poll() is None
    if ending == "terminated":
        game.terminate()
    else:
        desktop.run("xdotool", "windowactivate", "--sync", box, "key", "alt+F4")
    assert game.wait(60) == 1
    eventually(lambda: not desktop.find("Shithead"), "the box to go")
