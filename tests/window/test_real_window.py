"""The installed game in a real X server, worked by a real pointer."""

import signal

import pytest

from shithead.storage import save_match
from shithead.ui.table.display.geometry import Geometry
from tests.support.desktop import SIZE
from tests.support.game import match_of
from tests.support.tables import CLASSIC, dealt


@pytest.mark.slow
def test_a_real_drag_survives_a_kill_and_can_be_undone_after_continue(desktop, tmp_path):
    table = Geometry(SIZE, players=2, near=0, slots=3)
    match = match_of(dealt(CLASSIC, "4C 9H KD / 3 Q Q", "5 6 7 / K K K"))
    save_match(match, tmp_path / "start.shithead")
    middle_card = (table.pile[0], table.hand.centery)

    desktop.start(tmp_path / "start.shithead")
    desktop.keep_trying(lambda: desktop.drag(middle_card, table.pile), ["0 ready", "0 play 9H"])
    desktop.game.send_signal(signal.SIGKILL)
    desktop.game.wait()

    desktop.start()
    desktop.keep_trying(
        lambda: desktop.run("xdotool", "key", "Return", "sleep", 0.3, "key", "ctrl+z"), ["0 ready"]
    )
    desktop.game.terminate()
    assert desktop.game.wait(60) == 0
