"""CPU time to think and to review, and the worker's peak memory. Run with `python -m`."""

import statistics
import time
from pathlib import Path

from shithead.ai import choose
from shithead.ai._interject import interject
from shithead.ai._thinker import Question
from shithead.ai._worker import Worker
from shithead.engine import PRESETS, Add, Snap
from shithead.match._review import review
from tests.ai.playing import interjection, preset_round, turns

TABLES = [
    (name, players) for name in ("backpacker", "lunch-break", "classic") for players in (2, 4)
]


def normal_round(name, players):
    played = preset_round(PRESETS[name], players, seed=1)
    for view in turns(played):
        played.act(choose("normal", view, played.cursor))
    return played


def decisions(played):
    """The Views from which there was more than one action to choose."""
    views = (played.view(action.seat, cursor) for cursor, action in enumerate(played.actions))
    return [view for view in views if len(view.legal_actions()) > 1]


def cpu_seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def worker_megabytes(views):
    """Linux only: the most memory that the process has had resident."""
    worker = Worker()
    try:
        for view in views:
            worker.ask(Question("expert", view, 0))
            while worker.answer() is None:
                time.sleep(0.01)
        status = Path(f"/proc/{worker.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024
    finally:
        worker.close()


def hostel():
    """Its rules need the full playout model, and its adds and snaps must fit between two frames."""
    views = []
    for players in (2, 4):
        played = preset_round(PRESETS["hostel"], players, seed=1)
        for view in turns(played):
            views += map(played.view, range(players))
            played.act(interjection(played, "normal") or choose("normal", view, played.cursor))
    times = [
        cpu_seconds(interject, "expert", view, 0, kind) * 1000
        for view in views
        for kind in (Add, Snap)
    ]
    print(f"hostel: an add or a snap takes at most {max(times):.2f} ms, over {len(times)} askings")
    think_times([view for view in views if view.to_move and view.legal_actions()[1:]][::4])


def think_times(views):
    for level in ("normal", "hard", "expert"):
        times = [cpu_seconds(choose, level, view, 0) * 1000 for view in views]
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{level:<7} median {median:.1f} ms, p95 {p95:.1f} ms, over {len(times)} decisions")


def main():
    rounds = [normal_round(*table) for table in TABLES]
    views = [view for played in rounds for view in decisions(played)[::2]]
    think_times(views)
    for (name, players), played in zip(TABLES, rounds, strict=True):
        seconds = cpu_seconds(review, played, played.state.shithead, 0)
        print(f"review of {name}, {players} players, {played.cursor} actions: {seconds:.1f} s")
    if Path("/proc").exists():
        print(f"worker: {worker_megabytes(views[::5]):.0f} MB")
    hostel()


if __name__ == "__main__":
    main()
