"""What the game costs waiting, and over a long match. Run with `python -m`, on Linux and X."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame

from shithead.ai import choose
from shithead.match import Match
from shithead.storage import save_match
from tests.support.game import players, running, tall_pile
from tests.support.screens import sharpen
from tests.support.tables import BACKPACKER

SIZE = (1920, 1080)
IDLE_SECONDS = 20


def family(pid):
    children = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for child in children.split() for each in family(child))]


def megabytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def cpu_seconds(pids):
    stats = [path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    return sum(int(path.read_text().split()[0]) for path in stats) / 1e9


def waiting(home):
    """The real command, once seven Experts have moved and it is the person's turn."""
    (home / "settings.json").write_text(f'{{"window": {list(SIZE)}, "pace": "brisk"}}')
    match = tall_pile(8, 30, "expert")
    save_match(match.branch(0, match.round.cursor - 7), home / "start.shithead")
    command = [sys.executable, "-m", "shithead", home / "start.shithead"]
    with subprocess.Popen(command, env=os.environ | {"SHITHEAD_HOME": str(home)}) as game:
        time.sleep(25)
        pids = family(game.pid)
        before = cpu_seconds(pids)
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(pids) - before) / IDLE_SECONDS
        sizes = [megabytes(pid) for pid in pids]
        game.terminate()
    print(f"waiting: {share:.2%} of a core; {sum(sizes):.0f} MB in all:", *map(round, sizes))


def long_match(home, rounds=200):
    with running(home, SIZE) as game:
        game.start(Match.new(players(4), BACKPACKER, seed=1), deal=True)
        sharpen(game, scenery=True)
        for number in range(1, rounds + 1):
            while game.showing != "Result":
                if game.live.display.caught_up and game.live.view.to_move:
                    game.live.commit(choose("normal", game.live.view, 0))
                game.wait(1.5)
            game.wait(1)
            if number in (1, 10, 25, 50, 100, 150, 200):
                print(f"after round {number}: {megabytes(os.getpid()):.0f} MB", flush=True)
            game.key(pygame.K_RETURN)


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    for work in (waiting, long_match):
        with tempfile.TemporaryDirectory() as home:
            work(Path(home))


if __name__ == "__main__":
    main()
