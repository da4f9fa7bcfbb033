"""How long saved games keep a player waiting. Run with `python -m`."""

import gc
import itertools
import re
import statistics
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from shithead.match._match import now
from shithead.match._round import new_id
from shithead.storage._folders import Folders
from shithead.storage._library.autosave import Autosave
from shithead.storage._library.disk import match_path
from shithead.storage._library.library import Library
from shithead.storage._match_file.writer import _ending, encode_match
from shithead.text import say
from tests.storage.playing import finish, new_match, next_action

MATCHES, ROUNDS_EACH = 50_000, 3


def played_match(rounds, seed=1):
    match = finish(new_match(bots=["normal"] * 3, seed=seed))
    for number in range(rounds - 1):
        match.next_round(number)
        finish(match)
    return match


def timed(work, *arguments):
    """Milliseconds on the clock, and of this thread's CPU time."""
    clock, cpu = time.perf_counter(), time.thread_time()
    work(*arguments)
    return (time.perf_counter() - clock) * 1000, (time.thread_time() - cpu) * 1000


def report(what, times):
    clock, cpu = zip(*times, strict=True)
    print(
        f"{what:<46} median {statistics.median(clock):7.2f} ms, worst {max(clock):7.2f}"
        f"   (CPU {statistics.median(cpu):7.2f}, worst {max(cpu):7.2f})"
    )


def on_a_fresh_launch(folders, work):
    library = Library(folders, Autosave(folders))
    gc.collect()
    times = timed(work, library)
    library.close()
    return times


def seeking():
    rounds = (played_match(1, seed).round for seed in itertools.count())
    played = next(each for each in rounds if each.cursor >= 300)

    def show(cursor):
        played.seek(cursor)
        played.view(0)

    def first_seek():
        played.drop_caches()
        return timed(show, 300)

    report("seek to action 300, nothing cached", [first_seek() for _ in range(20)])
    report("seek to each of 300 actions after that", [timed(show, n) for n in range(300, 0, -1)])


def long_match(folders):
    autosave = Autosave(folders)
    match = played_match(100)
    match.next_round(100)
    autosave.save(match)
    autosave.flush()

    def resume(library):
        library.load(library.latest().key)

    report("resume 100 rounds", [on_a_fresh_launch(folders, resume) for _ in range(5)])
    match, times = Library(folders, autosave).load(match.id), []
    while len(times) < 1000:
        match.next_round(len(times)) if match.round.over else match.act(next_action(match))
        times.append(timed(autosave.save, match))
        time.sleep(0.005)
    autosave.close()
    report("autosave of that match, on the caller's thread", times)


def fill(folders):
    """Copies of twenty matches, each with ids and dates of its own."""
    folders.matches.mkdir(parents=True)
    samples = [encode_match(played_match(ROUNDS_EACH, seed)) for seed in range(20)]
    for number, sample in zip(range(MATCHES), itertools.cycle(samples)):
        date = f'"{now() - timedelta(hours=number):%Y-%m-%dT%H:%M:%SZ}"'.encode()
        body = re.sub(rb'"\d{4}-[^"]+Z"', date, sample[: -len(_ending(b""))])
        body = re.sub(rb'(?<="id":")\w+', lambda _: new_id().encode(), body)
        match_path(folders.matches, new_id()).write_bytes(body + _ending(body))


def large_library(folders):
    fill(folders)
    print(f"With {MATCHES:,} matches of {ROUNDS_EACH} rounds:")
    report("find the latest, with no index", [on_a_fresh_launch(folders, Library.latest)])
    library, steps, done = Library(folders, Autosave(folders)), [], []
    refresh = library.refresh()
    while None not in done:
        steps.append(timed(lambda: done.append(next(refresh, None))))
    report(f"each step of a rebuild ({sum(clock for clock, _ in steps):,.0f} ms in all)", steps)
    assert library.statistics().total.rounds == MATCHES * ROUNDS_EACH
    library.close()
    opened = played_match(1, 99)
    for what, work in {
        "find the latest": Library.latest,
        "open the library": lambda library: (list(library.refresh()), library.entries()[:20]),
        "open the statistics": lambda library: (list(library.refresh()), library.statistics()),
        "look a deck up": lambda library: library.has_seen(opened.round.deal),
    }.items():
        report(f"{what}, after launch", [on_a_fresh_launch(folders, work) for _ in range(5)])
        work(library)
        report(f"{what}, again", [timed(work, library) for _ in range(5)])
        library.close()
    library.entries()
    typed = ["ann bot 3"[:length] for length in range(1, 10)]
    report("a search keystroke", [timed(lambda s: library.entries(s)[:20], s) for s in typed])


def main():
    # As the window has it, by the time that it shows a page.
    say("file.pasted")
    gc.freeze()
    gc.set_threshold(20_000)
    seeking()
    with tempfile.TemporaryDirectory() as scratch:
        long_match(Folders.under(Path(scratch, "long")))
        large_library(Folders.under(Path(scratch, "large")))


if __name__ == "__main__":
    main()
