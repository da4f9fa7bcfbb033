"""Controllers as they really are: of several kinds, listed twice, and never pushed straight."""

import pygame
import pytest

from shithead.ui.toolkit import gamepad
from shithead.ui.toolkit.input import Key, Unplugged
from tests.support.pad import Pad

XBOX_ONE, DUALSHOCK_4 = (0x045E, 0x02EA), (0x054C, 0x09CC)
DUALSENSE, SWITCH_PRO = (0x054C, 0x0CE6), (0x057E, 0x2009)


@pytest.fixture
def plug_in(game):
    pads = []

    def plug_in(*usb_id):
        pads.append(Pad(game).plug_in(*usb_id))
        return pads[-1]

    yield plug_in
    for pad in pads:
        pad.pull_out()


@pytest.fixture
def heard(game, monkeypatch):
    """The buttons and unpluggings that the window reports. They do not reach the screens."""
    heard, poll = [], game.app.window.poll

    def listen(now):
        for event in poll(now):
            if isinstance(event, Unplugged):
                heard.append("unplugged")
            elif isinstance(event, Key) and event.on_pad:
                heard.append(event.names[0].removeprefix("pad."))
        return []

    monkeypatch.setattr(game.app.window, "poll", listen)
    return heard


def test_the_screensaver_waits_while_a_pad_is_played_with(game, plug_in, heard):
    pad = plug_in()
    assert pygame.display.get_allow_screensaver()
    pad.press("down")
    assert not pygame.display.get_allow_screensaver()
    game.app.clock += gamepad._AWAKE_SECONDS
    game.wait(0)
    assert pygame.display.get_allow_screensaver()
    pad.press("down")
    game.post(pygame.WINDOWFOCUSLOST)
    assert pygame.display.get_allow_screensaver()


def test_a_pad_that_is_listed_twice_steps_once(game, plug_in, heard):
    pad, copy = plug_in(), plug_in()
    for first, second in ((pad, copy), (copy, pad), (pad, copy)):
        first.press("down")
        second.press("down")
    assert heard == ["down"] * 3


def test_a_slow_push_that_reaches_the_copy_late_steps_once(game, plug_in, heard):
    pad, copy = plug_in(), plug_in()
    pad.push(0)
    game.wait(0.3)
    copy.push(0)
    assert heard == ["right"]


def test_two_players_pads_take_turns(game, plug_in, heard):
    for pad in (plug_in(), plug_in()) * 2:
        pad.press("a")
        game.wait(0.3)
    assert heard == ["a"] * 4


@pytest.mark.parametrize("shares", [(1,), (0.3, 0.6, 0.7, 0.9, 1)], ids=["flick", "slowly"])
def test_a_slanting_push_goes_only_the_nearest_way(plug_in, heard, shares):
    pad = plug_in()
    for straight in (0, 90, 180, 270):
        for slant in (-40, 40):
            for share in (*shares, *reversed(shares), 0):
                pad.push(straight + slant, share)
    assert heard == ["right", "right", "down", "down", "left", "left", "up", "up"]


def test_rolling_the_stick_round_changes_its_way_once(plug_in, heard):
    pad = plug_in()
    for degrees in (0, 40, 50, 40, 50, 90, 50, 40):
        pad.push(degrees)
    assert heard == ["right", "down"]


def test_only_unplugging_the_pad_in_the_players_hands_is_reported(game, plug_in, heard):
    untouched, put_down, in_hand = plug_in(), plug_in(), plug_in()
    put_down.press("x")
    game.key(pygame.K_TAB)
    put_down.pull_out()
    game.wait(0)
    in_hand.press("y")
    untouched.pull_out()
    game.wait(0)
    assert heard == ["x", "y"]
    in_hand.pull_out()
    game.wait(0)
    assert heard == ["x", "y", "unplugged"]


@pytest.mark.parametrize(
    ("usb_id", "names"),
    [
        (XBOX_ONE, ["A", "B, Start", "LB, RB", "View"]),
        (DUALSHOCK_4, ["Cross", "Circle, Options", "L1, R1", "Share"]),
        (DUALSENSE, ["Cross", "Circle, Options", "L1, R1", "Create"]),
        (SWITCH_PRO, ["A", "B, +", "L, R", "−"]),
    ],
)
def test_buttons_are_named_as_on_the_pad_in_use(game, plug_in, usb_id, names):
    pad, _ = plug_in(usb_id), plug_in()
    pad.press("down")
    assert names[2].split()[1] in game.texts()
    assert ("A" in game.texts()) == ("A" in names)
    game.key(pygame.K_F1)
    game.screen.controls.focus = "device"
    game.key(pygame.K_RIGHT)
    assert set(names) <= {line.partition(": ")[0] for line in game.screen.prose().splitlines()}
