"""Times the frozen Linux game to its first picture, side by side with a bare frozen window.

Build the game first with packaging/downloads/release_linux.py, whose Python also freezes the
bare window.
The clock runs from starting the process until its picture is in the X server's memory.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "packaging" / "downloads"))

from check_linux import unpacked
from common import BUILD, eventually
from release_linux import release_python
from screen import HEIGHT, WIDTH, Screen, private_screen

PLAY_BUTTON, HAND_ROW, PAPER = (str(WIDTH // 2), "468"), 780, bytes((238, 248, 252))
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 800))
while True:
    pygame.event.get()
    window.get_surface().fill("darkgreen")
    window.flip()
    pygame.time.wait(16)
"""


def freeze_bare(folder: Path) -> Path:
    (folder / "bare.py").write_text(BARE)
    release_python("-m", "PyInstaller", "--strip", "bare.py", cwd=folder)
    return folder / "dist" / "bare" / "bare"


def seconds_to_picture(program: Path, screen: Screen, env: dict[str, str]) -> float:
    eventually(lambda: not screen.is_painted())
    start = time.perf_counter()
    with subprocess.Popen([program], env=env, stdout=subprocess.DEVNULL) as process:
        painted = eventually(screen.is_painted, pause=0.002)
        seconds = time.perf_counter() - start
        # A moment for the rest of that frame; the picture shows what was timed.
        time.sleep(0.02)
        screen.save(BUILD / f"startup-{program.name}.png")
        process.kill()
    if not painted:
        sys.exit(f"{program} showed nothing")
    return seconds


def seconds_to_cards(program: Path, screen: Screen, env: dict[str, str], home: Path) -> float:
    """A returning player clicks Play at once. The clock stops when their hand lies still."""
    home.mkdir()
    (home / "settings.json").write_text(f'{{"welcomed": true, "window": [{WIDTH}, {HEIGHT}]}}')
    eventually(lambda: not screen.is_painted())
    start = still_since = time.perf_counter()
    with subprocess.Popen([program], env=env | {"SHITHEAD_HOME": str(home)}) as process:
        eventually(screen.is_painted, pause=0.002)
        subprocess.run(["xdotool", "mousemove", *PLAY_BUTTON, "click", "1"], env=env, check=True)
        hand = b""
        while time.perf_counter() < start + 5:
            if (row := screen.row(HAND_ROW)[4 * 480 : 4 * 960]) != hand:
                hand, still_since = row, time.perf_counter()
            time.sleep(0.005)
        process.kill()
    if hand.count(PAPER) < 50:
        sys.exit("No cards were dealt")
    return still_since - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--no-gl", action="store_true", help="present without (software) OpenGL")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        unpacked() as game,
        private_screen(window_manager=False) as screen,
    ):
        env = screen.environment() | {"SHITHEAD_HOME": f"{scratch}/home"}
        env |= {"SDL_FRAMEBUFFER_ACCELERATION": "0"} if options.no_gl else {}
        programs = (freeze_bare(Path(scratch)), game / "shithead")
        # Taking turns shares out any other load. The first turn only warms the caches.
        turns = [
            [seconds_to_picture(program, screen, env) for program in programs]
            for _ in range(options.runs + 1)
        ][1:]
        hands = [
            seconds_to_cards(programs[1], screen, env, Path(scratch, str(n))) for n in range(5)
        ]
    bare, ours = zip(*turns, strict=True)
    for name, times in (("bare window", bare), ("game", ours)):
        print(f"{name:12} median {statistics.median(times):.3f} s, best {min(times):.3f} s")
    print(f"ratio of medians {statistics.median(ours) / statistics.median(bare):.2f}")
    print(f"to cards in hand: median {statistics.median(hands):.2f} s, worst {max(hands):.2f} s")


if __name__ == "__main__":
    main()
