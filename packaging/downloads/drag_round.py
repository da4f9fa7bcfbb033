"""Plays a round in a built game with a real pointer, reading its autosave to know the cards."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from common import BUILD, check, eventually, run
from screen import Screen

from shithead.engine import PRESETS, Phase, View
from shithead.match import Match, Player
from shithead.storage import MatchFileError, load_match, save_match
from shithead.ui.table.display.geometry import Geometry
from shithead.ui.table.display.spots import Area, Shown, lay_out

_SIZE = (1280, 800)
"""At this size a unit is a pixel."""


def play_a_round(screen: Screen, home: Path, start: Callable[[Path], object], picture: str) -> None:
    """`start` opens the game on a file, with its saves and settings in `home`."""
    home.mkdir(parents=True, exist_ok=True)
    settings = {"welcomed": True, "window": _SIZE, "pace": "brisk", "language": "de"}
    (home / "settings.json").write_text(json.dumps(settings))
    match = Match.new([Player("Sam"), Player("Gus", "gus")], PRESETS["palace"], seed=181)
    save_match(match, file := home / "matches" / f"{match.id}.shithead")
    start(file)
    left, top = _corner(screen)
    drags = 0
    while not (played := _latest(file).round).over and drags < 300:
        if (view := played.view(0)).to_move:
            time.sleep(0.9)  # For the cards to lie still.
            path = [(round(left + x), round(top + y)) for x, y in _gesture(view)]
            _drag(screen, path[0], path[-1])
            drags += 1
        eventually(lambda at=played.cursor: _latest(file).round.cursor > at, 2)
    time.sleep(6)
    screen.save(BUILD / picture)
    check(played.over, f"a round is played with {drags} real drags: see build/{picture}")
    screen.close_window()


def _latest(file: Path) -> Match:
    while True:
        with suppress(MatchFileError):  # The game may be replacing it at this very moment.
            return load_match(file)


def _corner(screen: Screen) -> tuple[int, int]:
    check(eventually(screen.shows_a_picture), "it draws the table")
    env = screen.environment()
    facts = run("xwininfo", "-id", run("xdotool", "getactivewindow", env=env).strip(), env=env)
    left, top = map(int, re.findall(r"Absolute upper-left .: +(\S+)", facts))
    return left, top


def _gesture(view: View) -> list[tuple[float, float]]:
    """Ready is a click. Then it lays one card at a time, the first that fits."""
    table = Geometry(_SIZE, players=2, near=0, slots=3)
    if view.phase is Phase.SETUP:
        return [table.buttons[0].center]
    if view.in_reach and not view.playable:
        return [table.pile, table.hand.center]
    area = Area.HAND if view.hand else Area.UP if view.in_reach else Area.DOWN
    spots = (s for s in lay_out(Shown(view, 0), table, show_known=False) if s.zone[:2] == (area, 0))
    x, y, width, _ = next(s for s in spots if s.card is None or s.card in view.playable).pose
    offset = -0.4 * width * (area is Area.HAND)
    return [(x + offset, y), (table.pile[0] + offset, table.pile[1])]


def _drag(screen: Screen, start: tuple[int, int], end: tuple[int, int]) -> None:
    steps = [[str(a + (b - a) * n // 5) for a, b in zip(start, end, strict=True)] for n in range(6)]
    moves = [word for step in steps[1:] for word in ("mousemove", *step, "sleep", "0.03")]
    press = ["mousemove", *steps[0], "sleep", "0.1", "mousedown", "1"]
    run("xdotool", *press, *moves, "mouseup", "1", env=screen.environment())
