"""The installed game in a real X server."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from shithead.engine import format_action
from shithead.storage import load_match

TOOLS = ("Xvfb", "xdotool", "xwininfo", "xprop", "setxkbmap", "openbox", "zenity")
LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")
SIZE = (1280, 800)
"""At this size a unit is a pixel."""


def eventually(find, what):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextmanager
def real_desktop(home, size=SIZE):
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        reason = f"a real window needs {', '.join(missing)}"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "{}x{}x24".format(*size)]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
        ExitStack() as stack,
    ):
        stack.callback(server.terminate)
        desktop = Desktop(f":{int(server.stdout.readline())}", home, stack)
        # xdotool's first key changes the server's keyboard map. If that came later, it would undo
        # a test's layout, and Openbox could miss Alt+F4 while it binds its shortcuts again.
        desktop.press("shift")
        yield desktop


class Desktop:
    def __init__(self, display, home, stack):
        env = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"}
        self.env = env | {"DISPLAY": display, "SHITHEAD_HOME": str(home), "SDL_VIDEODRIVER": "x11"}
        self.env |= {"HOME": str(home), "XDG_CONFIG_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        self.env |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
        self.env |= {"SHITHEAD_LANGUAGE": "en"}
        self.home, self._stack = home, stack
        self.settle(window=SIZE)

    def settle(self, **settings):
        (self.home / "settings.json").write_text(json.dumps({"welcomed": True, **settings}))

    def settings(self):
        return json.loads((self.home / "settings.json").read_text())

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout

    def spawn(self, *command, listen=False, quiet=False):
        dropped = subprocess.DEVNULL if quiet else None
        output = subprocess.PIPE if listen else dropped
        process = subprocess.Popen(command, env=self.env, stdout=output, stderr=dropped, text=True)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def manage_windows(self):
        self.spawn("openbox")
        eventually(
            lambda: "id #" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "openbox"
        )

    def start_accessibility(self):
        """Switch AT-SPI on, on a session bus of its own, as a screen reader does when it starts."""
        if not (shutil.which("dbus-daemon") and LAUNCHER.exists()):
            reason = "it needs dbus, at-spi2-core, python3-gi and gir1.2-atspi-2.0"
            pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
        del self.env["NO_AT_BRIDGE"]
        self.env |= {"GSETTINGS_BACKEND": "memory", "XDG_RUNTIME_DIR": str(self.home)}
        bus = self.spawn("dbus-daemon", "--session", "--nofork", "--print-address", listen=True)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        call = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
        switch = ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
        eventually(
            lambda: self.run(*call, *switch, "string:IsEnabled", "variant:boolean:true"), "the bus"
        )

    def find(self, title):
        found = re.search(rf'(0x\w+) "{title}"', self.run("xwininfo", "-root", "-tree"))
        return found and "IsViewable" in self.run("xwininfo", "-id", found[1]) and found[1]

    def start(self, *arguments, module="shithead"):
        self.game = self.spawn(sys.executable, "-m", module, *arguments)
        self.window = eventually(lambda: self.find("Shithead"), "the window")
        self.run("xdotool", "windowfocus", self.window)

    def await_first_frame(self):
        """Input sent before it is lost. The bots' process is started just after it."""
        children = Path(f"/proc/{self.game.pid}/task/{self.game.pid}/children")
        eventually(children.read_text, "the first frame")
        # SDL may replace the window as it first draws in it.
        self.window = eventually(lambda: self.find("Shithead"), "the window")

    def quit(self):
        self.game.terminate()
        assert self.game.wait(60) == 0
        eventually(lambda: not self.find("Shithead"), "the window to go")

    def geometry(self):
        """Left, top, width and height, inside the frame."""
        facts = self.run("xwininfo", "-id", self.window)
        return tuple(map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(\S+)", facts)))

    def press(self, *keys):
        self.run("xdotool", "key", "--delay", 80, *keys)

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
