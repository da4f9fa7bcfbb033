"""Opens a match in a built game on this system's own screen, and keeps a screenshot in build/.

uv run --with pillow python packaging/downloads/check_window.py PROGRAM
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

from common import BUILD, MACHINE, SYSTEM, check, eventually, outside_python
from PIL import Image, ImageChops, ImageGrab
from sample_match import was_played_on, write_match


def screenshot() -> Image.Image:
    return ImageGrab.grab().convert("RGB")


def shows_a_new_picture(before: Image.Image, now: Image.Image) -> bool:
    """Whether a tenth of the screen has changed, and to more than a blank window or a message."""
    changed = ImageChops.difference(before, now).convert("L").point(lambda level: level and 255)
    pixels = now.width * now.height
    colours = Image.composite(now, Image.new("RGB", now.size), changed).getcolors(pixels)
    return changed.histogram()[255] > pixels / 10 and len(colours) > 3000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", type=Path)
    program, before = parser.parse_args().program.resolve(), screenshot()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home, match = Path(scratch) / "home", write_match(Path(scratch))
        env = outside_python() | {"SHITHEAD_HOME": str(home)}
        with subprocess.Popen([program, match], env=env) as game:
            try:
                eventually(lambda: was_played_on(home) or game.poll() is not None)
                time.sleep(2)  # The cards settle before their picture is taken.
                (now := screenshot()).save(BUILD / f"{SYSTEM}-{MACHINE}-window.png")
                check(was_played_on(home), "it opens a match file, plays on and saves")
                check(game.poll() is None, "it is still running")
                check(shows_a_new_picture(before, now), "its window shows a picture")
            finally:
                game.kill()


if __name__ == "__main__":
    main()
