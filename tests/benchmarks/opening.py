"""The longest frame while a job opens or indexes a file at the limits. Run with `python -m`.

A frame here is 5 ms of work, during which the interpreter is given up ten times.
"""

import gc
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from shithead.engine import Swap
from shithead.storage import MatchFileError
from shithead.storage._match_file.writer import encode_match
from shithead.storage.internal import Autosave, Folders, Job, Library
from tests.benchmarks.library import played_match, timed
from tests.storage.playing import concede, new_match


def swapping(rounds):
    match = new_match()
    for number in range(rounds):
        if number:
            concede(match, 0).next_round(number)
        seat = match.round.state.seats[0]
        held, up = seat.hand[0], seat.up[0][0]
        match.round.extend([Swap(0, held, up), Swap(0, up, held)] * 9_999)
    return match


def frames_until_done(job):
    def frame():
        for _ in range(10):
            end = time.thread_time() + 0.0005
            while time.thread_time() < end:
                pass
            time.sleep(0)
        time.sleep(0.011)

    def finish():
        with suppress(MatchFileError):
            job.result()

    frames = [0.0]
    while not job.done():
        frames.append(timed(frame)[0])
    return max(*frames, timed(finish)[0])


def main():
    long = encode_match(played_match(1000))
    files = {"1,000 rounds": long, "the same, cut short": long[:-99]}
    files["8 MB, 20,000 actions a round"] = encode_match(swapping(27))
    gc.freeze()
    gc.set_threshold(20_000)
    for name, data in files.items():
        with tempfile.TemporaryDirectory() as scratch:
            folders = Folders.under(Path(scratch))
            library = Library(folders, autosave := Autosave(folders))
            (theirs := Path(scratch, "theirs")).write_bytes(data)
            folders.matches.mkdir()
            (folders.matches / "0123456789abcdef.shithead").write_bytes(data)
            latest = timed(library.latest)[0]
            indexing = frames_until_done(Job(library.entries))
            began = time.perf_counter()
            opening = frames_until_done(Job(library.open_file, theirs))
            print(
                f"{name}: Continue {latest:.0f} ms; longest frame {indexing:.0f} ms indexing, "
                f"{opening:.0f} ms opening, which took {time.perf_counter() - began:.1f} s"
            )
            autosave.close()


if __name__ == "__main__":
    main()
