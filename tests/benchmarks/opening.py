"""The longest frame while a file at the limits is opened. Run with `python -m`, on an X server."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

import pygame

from shithead.engine import Swap
from shithead.storage._match_file.writer import encode_match
from shithead.ui.screens.menus.library import LibraryScreen
from tests.benchmarks.library import played_match, timed
from tests.storage.playing import concede, new_match
from tests.support.game import running

FRAME = 1 / 60


def swapping(rounds):
    match = new_match()
    for number in range(rounds):
        if number:
            concede(match, 0).next_round(number)
        seat = match.round.state.seats[0]
        held, up = seat.hand[0], seat.up[0][0]
        match.round.extend([Swap(0, held, up), Swap(0, up, held)] * 9_999)
    return match


def longest_frame(game, deed):
    """By the clock, since a frame also waits for the thread. It runs on a second after loading."""
    clock, times, after = pygame.Clock(), [timed(deed)[0]], 60
    while after:
        times.append(timed(lambda: game.app.frame(FRAME))[0])
        after -= not (game.reading_files)
        clock.tick(60)
    return max(times)


def open_it(game, path):
    navigator, began = game.app.navigator, time.perf_counter()
    longest_frame(game, list)
    found = {"opening": longest_frame(game, partial(game.app.open_file, str(path)))}
    seconds = time.perf_counter() - began - 2
    for answer in ("recover", "watch"):
        if button := game.widget(answer):
            found[answer] = longest_frame(game, partial(button.click, button.rect.center))
    assert game.showing in ("Table", "Replay", "Curtain"), game.showing
    found["home"] = longest_frame(game, navigator.go_home)
    found["library"] = longest_frame(game, partial(game.go, LibraryScreen))
    return seconds, found


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    long = encode_match(played_match(1000))
    files = {"1,000 rounds": long, "the same, cut short": long[:-99]}
    files["8 MB, 20,000 actions a round"] = encode_match(swapping(27))
    for name, data in files.items():
        with tempfile.TemporaryDirectory() as home, running(Path(home), (1280, 800)) as game:
            (path := Path(home, "theirs")).write_bytes(data)
            seconds, found = open_it(game, path)
        frames = ", ".join(f"{step} {ms:.0f} ms" for step, ms in found.items())
        print(f"{name}: opens in {seconds:.1f} s; longest frame: {frames}")


if __name__ == "__main__":
    main()
