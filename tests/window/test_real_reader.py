"""The installed game, played by a program that knows only what AT-SPI tells it."""

from pathlib import Path

import pytest

from shithead.engine import PRESETS
from shithead.match import Match
from shithead.storage import load_match, save_match
from shithead.ui.toolkit import SMALLEST
from tests.support.game import players

LISTENER = Path(__file__).parents[1] / "support" / "listener.py"
SYSTEMS_PYTHON = "/usr/bin/python3"


@pytest.mark.slow
def test_a_whole_round_by_what_is_spoken(desktop):
    desktop.start_accessibility()
    desktop.settle(window=SMALLEST, pace="brisk", reduced_motion=True)
    # A short round, with a pick-up in it.
    match = Match.new(players(2), PRESETS["palace"], seed=181)
    save_match(match, desktop.home / "matches" / f"{match.id}.shithead")
    player = desktop.spawn(SYSTEMS_PYTHON, LISTENER, listen=True)
    assert player.stdout.readline() == "listening\n"
    desktop.start(module="tests.support.hurried")
    heard = player.stdout.read()
    assert player.wait() == 0, heard
    desktop.quit()
    (file,) = (desktop.home / "matches").iterdir()
    played = load_match(file).round
    assert played.over and len(played.actions) > 20
    loser = "You are" if played.state.shithead == 0 else "Mira is"
    assert f"{loser} the shithead" in heard.rpartition("over:")[2]
