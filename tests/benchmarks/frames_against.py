"""Compares frame times with another checkout's. Run with `python -m`, on a 4K X server.

The two take turns at each scene of `frames`, so that they share any other load on the machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from .frames import REPEATS, percentile

SCENE = """
from tests.benchmarks import frames
print(frames.in_a_window({size}, frames.{scene}, 8, "expert"))
"""
DRIVER = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


def frame_times(checkout, size, scene):
    command = [sys.executable, "-c", SCENE.format(size=size, scene=scene)]
    printed = subprocess.check_output(command, cwd=checkout, env=DRIVER | os.environ, text=True)
    return json.loads(printed.splitlines()[-1])


def figures(runs):
    times = [time for _, times in runs for time in times]
    return {
        "median": percentile(times, 0.5),
        "p99": percentile(times, 0.99),
        "worst of a deal": statistics.median(max(run) for scene, run in runs if scene == "deal"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    checkouts = Path(__file__).resolve().parents[2], parser.parse_args().checkout
    for size in ((1920, 1080), (3840, 2160)):
        turns = [
            [(scene, frame_times(checkout, size, scene)) for checkout in checkouts]
            for scene in ("deal", "burn", "pick_up") * REPEATS
        ]
        ours, theirs = map(figures, zip(*turns, strict=True))
        for name, figure in ours.items():
            print(
                f"{size[0]}x{size[1]}, {name}: {figure:.1f} ms against {theirs[name]:.1f},",
                f"a ratio of {figure / theirs[name]:.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
