"""The installed game in a real X server, worked by a real pointer."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

from shithead.engine import format_action
from shithead.storage import load_match, save_match
from shithead.ui.table.display.geometry import Geometry
from tests.support.game import match_of
from tests.support.tables import CLASSIC, dealt

TOOLS = ("Xvfb", "xdotool", "xwininfo")
SIZE = (1280, 800)
"""At this size a unit is a pixel."""


def eventually(find, what):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


@pytest.fixture
def display():
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        reason = f"a real window needs {', '.join(missing)}"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "{}x{}x24".format(*SIZE)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class Desktop:
    def __init__(self, display, home):
        env = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"}
        self.env = env | {"DISPLAY": display, "SHITHEAD_HOME": str(home), "SDL_VIDEODRIVER": "x11"}
        self.home, self.game = home, None
        (home / "settings.json").write_text(json.dumps({"welcomed": True, "window": SIZE}))

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout

    def start(self, *arguments):
        def window():
            tree = self.run("xwininfo", "-root", "-tree")
            found = re.search(r'(0x\w+) "Shithead"', tree)
            return found and "IsViewable" in self.run("xwininfo", "-id", found[1]) and found[1]

        self.game = subprocess.Popen([sys.executable, "-m", "shithead", *arguments], env=self.env)
        self.run("xdotool", "windowfocus", eventually(window, "the window"))

    def drag(self, start, end):
        steps = [
            [round(a + (b - a) * n / 5) for a, b in zip(start, end, strict=True)] for n in range(6)
        ]
        moves = [word for x, y in steps[1:] for word in ("mousemove", x, y, "sleep", 0.03)]
        self.run(
            "xdotool", "mousemove", *steps[0], "sleep", 0.1, "mousedown", 1, *moves, "mouseup", 1
        )

    def own_moves(self):
        files = list((self.home / "matches").glob("*.shithead"))
        actions = load_match(files[0]).round.actions if files else ()
        return [format_action(action) for action in actions if action.seat == 0]

    def keep_trying(self, deed, moves):
        """Input sent before the first frame is lost, and nothing outside can tell when that is."""
        eventually(lambda: self.own_moves() == moves or deed() or time.sleep(1), moves)


@pytest.fixture
def desktop(display, tmp_path):
    desktop = Desktop(display, tmp_path)
    yield desktop
    if desktop.game is not None:
        desktop.game.kill()
        desktop.game.wait()


def test_a_real_drag_survives_a_kill_and_can_be_undone_after_continue(desktop, tmp_path):
    table = Geometry(SIZE, players=2, viewer=0, slots=3)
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
