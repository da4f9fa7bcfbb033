"""What the game costs waiting, and over a long match. Run with `python -m`, on Linux and X."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import pygame

from shithead.ai import choose
from shithead.engine import PRESETS
from shithead.match import Match
from shithead.storage import save_match
from tests.support.game import players, running, tall_pile

SIZE = (1920, 1080)
IDLE_SECONDS = 20
DRAWN_ONE_IN = 20
ROUNDS_REPORTED = (10, 50, 100, 150, 200)
EITHER_SIDE = 4
"""The pictures on show move the size by a megabyte or two, so a figure is a median of rounds."""
GAME_AT_RATE = """
import sys
from shithead.cli import main
from shithead.ui.toolkit import sdl

ask = sdl.refresh_rate_of
sdl.refresh_rate_of = lambda window: (ask(window), {hertz})[1]
sys.exit(main())
"""


def family(pid):
    children = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for child in children.split() for each in family(child))]


def megabytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def cpu_seconds(pids):
    stats = [path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(path.read_text().split()[0]) for path in stats) / 1e9


def waiting(home, hertz):
    """The real command, once seven Experts have moved and it is the person's turn.

    The game is told that the display runs at `hertz`, since a virtual one has no rate.
    """
    home.mkdir()
    (home / "settings.json").write_text(f'{{"window": {list(SIZE)}, "pace": "brisk"}}')
    match = tall_pile(8, 30, "expert")
    save_match(match.branch(0, match.round.cursor - 7), home / "start.shithead")
    command = [sys.executable, "-c", GAME_AT_RATE.format(hertz=hertz), home / "start.shithead"]
    with subprocess.Popen(command, env=os.environ | {"SHITHEAD_HOME": str(home)}) as game:
        time.sleep(25)
        pids = family(game.pid)
        before = cpu_seconds(pids)
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(pids) - before) / IDLE_SECONDS
        sizes = [megabytes(pid) for pid in pids]
        game.terminate()
    print(f"{hertz} Hz: {share:.2%} of a core; {sum(sizes):.0f} MB in all:", *map(round, sizes))
    return sum(sizes[1:])


def play_a_round(game):
    """Only some moves are drawn, or the match would take ten minutes."""
    for step in count():
        if game.showing == "Result":
            return
        if game.live.display.caught_up and game.live.view.to_move:
            game.live.commit(choose("normal", game.live.view, 0))
        if step % DRAWN_ONE_IN:
            game.screen.update(1.5)
        else:
            game.wait(1.5)


def paint_the_scenery(game):
    for _ in range(2):  # The first painting may be for the size that the window opened at.
        game.app.frame(1)
        game.app.scenery._painter.paint()
    game.app.frame(0)
    assert game.app.scenery.sharp


def long_match(home, others):
    """Quick bots play in this process. `others` is the size of the processes that it lacks."""
    assert "pytest" not in sys.modules, "it would be counted as part of the game"
    with running(home, SIZE) as game:
        game.start(Match.new(players(4), PRESETS["backpacker"], seed=1), deal=True)
        paint_the_scenery(game)
        sizes = []
        for number in range(1, ROUNDS_REPORTED[-1] + EITHER_SIDE + 1):
            play_a_round(game)
            while game.app.frame(1):  # The player reads the result.
                pass
            sizes.append(megabytes(os.getpid()))
            if (middle := number - EITHER_SIDE) in ROUNDS_REPORTED:
                size = statistics.median(sizes[-2 * EITHER_SIDE - 1 :])
                print(f"round {middle}: {size:.1f} MB, {size + others:.0f} in all", flush=True)
            game.key(pygame.K_RETURN)


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    with tempfile.TemporaryDirectory() as folder:
        others = max(waiting(Path(folder, f"{hertz} Hz"), hertz) for hertz in (60, 144))
        long_match(Path(folder, "long match"), others)


if __name__ == "__main__":
    main()
