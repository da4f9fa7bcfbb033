"""CPU time a frame, and the longest stall in a resize. Run with `python -m`, on a 4K X server.

Every scene starts in a new window, so no card has been drawn before. Only the window's own thread
is timed, since no frame waits for those that paint the scenery and the people.
"""

import math
import os
import random
import tempfile
import time
from itertools import count
from pathlib import Path

from shithead.ai._worker import Worker
from shithead.engine import PickUp, Play, Rank
from shithead.match import Match
from shithead.ui.screens.review.replay import ReplayScreen
from shithead.ui.toolkit import SMALLEST, Pacer
from tests.support.game import finished, players, running, tall_pile
from tests.support.tables import BACKPACKER

FRAME = 1 / 60
REPEATS = 3


def frames(game, seconds):
    """In real time, so that the worker thinks beside the frames as it does in play."""
    pacer, times = Pacer(game.app.window.has_input), []
    for _ in range(round(seconds / FRAME)):
        began = time.thread_time()
        if game.app.frame(FRAME):
            times.append((time.thread_time() - began) * 1000)
        pacer.wait(FRAME, busy=True)
    return times


def deal(game, seats, level):
    frames(game, 1)
    game.start(Match.new(players(seats, level), BACKPACKER, seed=1), deal=True)
    return frames(game, 2.5)


def on_thirty_cards(game, seats, level, action):
    game.start(tall_pile(seats, 30, level))
    frames(game, 1)
    game.live.attempt(action(game.live.view))
    return frames(game, 2.5)


def burn(game, seats, level):
    def ten(view):
        return Play(0, (next(card for card in view.hand if card.rank is Rank.TEN),))

    return on_thirty_cards(game, seats, level, ten)


def pick_up(game, seats, level):
    return on_thirty_cards(game, seats, level, lambda view: PickUp(0))


def with_forty_cards(game):
    match = tall_pile(8, 37)
    match.act(PickUp(0))
    game.start(match)
    frames(game, 2)


def resized(game, size, seconds):
    game.app.window.native.size = size
    return frames(game, seconds)


def drag_the_corner(game, size):
    with_forty_cards(game)
    sizes = [(size[0] - 16 * step, size[1] - 9 * step) for step in (*range(11), *range(10, -1, -1))]
    return [time for size in sizes for time in resized(game, size, 4 * FRAME)]


def maximise(game, size):
    with_forty_cards(game)
    return [time for size in (SMALLEST, size) * REPEATS for time in resized(game, size, 2)]


def seek(game):
    """Jumps about a long round in the replay viewer, each with the frame that shows it."""
    match = next(m for n in count() if (m := finished(count=8, seed=n)).round.cursor >= 300)
    replay = game.go(ReplayScreen, match=match)
    replay.playing, times = False, []
    frames(game, 1)
    for cursor in random.Random(0).choices(range(match.round.cursor), k=200):
        began = time.thread_time()
        replay.seek(cursor)
        game.app.canvas.wanted = True  # A click on the timeline is always followed by a drawing.
        game.app.frame(FRAME)
        times.append((time.thread_time() - began) * 1000)
        frames(game, 3 * FRAME)
    return times


def summary(times):
    return " / ".join(f"{percentile(times, share):.1f}" for share in (0.5, 0.99, 1))


def percentile(times, share):
    return sorted(times)[math.ceil(share * len(times)) - 1]


def in_a_window(size, work, *arguments):
    with tempfile.TemporaryDirectory() as home, running(Path(home), size, thinker=Worker()) as game:
        assert game.app.window.surface.size == size, "the screen is too small"
        game.app.thinker.start()
        return work(game, *arguments)


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    print("ms of CPU a frame: median / p99 / worst")
    seats, level = 8, "expert"
    for size in ((1920, 1080), (3840, 2160)):
        times = {
            scene.__name__: [
                t for _ in range(REPEATS) for t in in_a_window(size, scene, seats, level)
            ]
            for scene in (deal, burn, pick_up)
        }
        times["all"] = [t for each in times.values() for t in each]
        figures = (f"{name} {summary(each)}" for name, each in times.items())
        print(f"{size[0]}x{size[1]}, {seats} seats, {level}:", *figures, sep="   ")
    print("seeking in a replay:", summary(in_a_window((1920, 1080), seek)))
    for size in ((1920, 1080), (3840, 2160)):
        for scene in (drag_the_corner, maximise):
            print(
                f"{size[0]}x{size[1]}, {scene.__name__}:", summary(in_a_window(size, scene, size))
            )


if __name__ == "__main__":
    main()
