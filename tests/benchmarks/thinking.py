"""CPU time to think, to hint and to review, and the worker's peak memory. Run with `python -m`."""

import statistics
import time
from pathlib import Path

from shithead.ai import Question, Worker, advise, analysis_of, choose, interject
from shithead.engine import PRESETS, Add, Snap
from shithead.match import review
from tests.ai.playing import interjection, preset_round, turns

TABLES = [
    (name, players)
    for name in ("backpacker", "lunch-break", "classic", "hostel")
    for players in (2, 4)
]


def normal_round(name, players):
    played = preset_round(PRESETS[name], players, seed=1)
    for view in turns(played):
        played.act(interjection(played, "normal") or choose("normal", view, played.cursor))
    return played


def decisions(played):
    """The Views from which there was more than one action to choose."""
    views = (played.view(action.seat, cursor) for cursor, action in enumerate(played.actions))
    return [view for view in views if view.to_move and len(view.legal_actions()) > 1]


def cpu_seconds(work, *arguments):
    analysis_of.cache_clear()
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def report(name, seconds):
    times = sorted(1000 * each for each in seconds)
    median, p95 = statistics.median(times), times[len(times) * 95 // 100]
    print(f"{name}: median {median:.1f} ms, p95 {p95:.1f}, worst {times[-1]:.1f}, of {len(times)}")


def worker_megabytes(views):
    """Linux only: the most memory that the process has had resident."""
    worker = Worker()
    try:
        for view in views:
            worker.ask(Question("master", view, 0))
            while worker.answer() is None:
                time.sleep(0.01)
        status = Path(f"/proc/{worker.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024
    finally:
        worker.close()


def main():
    rounds = [normal_round(*table) for table in TABLES]
    views = [view for played in rounds for view in decisions(played)[::3]]
    for level in ("hard", "expert", "master"):
        report(level, [cpu_seconds(choose, level, view, 0) for view in views])
    report("a hint", [cpu_seconds(advise, view) for view in views])
    racing = [rounds[-1].view(seat, n) for n in range(rounds[-1].cursor) for seat in range(4)]
    askings = [("master", view, 0, kind) for view in racing for kind in (Add, Snap)]
    report("an add or a snap", [cpu_seconds(interject, *each) for each in askings])
    for (name, players), played in zip(TABLES, rounds, strict=True):
        seconds = cpu_seconds(review, played, played.state.shithead)
        print(f"review of {name}, {players} players, {played.cursor} actions: {seconds:.1f} s")
    if Path("/proc").exists():
        print(f"worker: {worker_megabytes(views[::3]):.0f} MB")


if __name__ == "__main__":
    main()
