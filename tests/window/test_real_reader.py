"""The installed game, played by a program that knows only what AT-SPI tells it."""

import os
import shutil
from pathlib import Path

import pytest

from shithead.engine import PRESETS
from shithead.match import Match
from shithead.storage import load_match, save_match
from tests.support.desktop import SIZE, eventually
from tests.support.game import players

LISTENER = Path(__file__).parents[1] / "support" / "listener.py"
SYSTEMS_PYTHON = "/usr/bin/python3"
LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")


def start_accessibility(desktop):
    """On a session bus of its own, as a screen reader does when it starts."""
    if not (shutil.which("dbus-daemon") and LAUNCHER.exists()):
        reason = "it needs dbus, at-spi2-core, python3-gi and gir1.2-atspi-2.0"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    del desktop.env["NO_AT_BRIDGE"]
    desktop.env |= {"GSETTINGS_BACKEND": "memory", "XDG_RUNTIME_DIR": str(desktop.home)}
    bus = desktop.spawn("dbus-daemon", "--session", "--nofork", "--print-address", listen=True)
    desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    call = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        switch = "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", f"string:{name}"
        eventually(lambda s=switch: desktop.run(*call, *s, "variant:boolean:true"), "the bus")


def test_a_whole_round_by_what_is_spoken(desktop):
    start_accessibility(desktop)
    desktop.settle(window=SIZE, pace="brisk", reduced_motion=True)
    # A short round, with a pick-up in it.
    match = Match.new(players(2), PRESETS["palace"], seed=181)
    save_match(match, desktop.home / "matches" / f"{match.id}.shithead")
    player = desktop.spawn(SYSTEMS_PYTHON, LISTENER, listen=True)
    assert player.stdout.readline() == "listening\n"
    desktop.start()
    heard = player.stdout.read()
    assert player.wait() == 0, heard
    desktop.quit()
    (file,) = (desktop.home / "matches").iterdir()
    played = load_match(file).round
    assert played.over and len(played.actions) > 20
    loser = "You are" if played.state.shithead == 0 else "Mira is"
    assert f"{loser} the shithead" in heard.rpartition("over:")[2]
