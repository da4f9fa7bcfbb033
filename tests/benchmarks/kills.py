"""Kill a game at random moments, and see what each resume has lost. Run with `python -m`.

The game is a process that plays through Match and Autosave as the window does, and prints each
action before it saves it.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from shithead.engine import format_action
from shithead.storage._folders import Folders
from shithead.storage._library.autosave import Autosave
from shithead.storage._library.disk import locked
from shithead.storage._library.library import Library
from tests.storage.playing import new_match, next_action

ROOT = Path(__file__).parents[2]
PERSON = "0 "
KILLS_A_MATCH = 25
"""Or most of the time would go on loading one long match."""


def play_for_ever(home, think_seconds):
    """With no time to think, the person moves the moment that the last move is on disk."""
    autosave = Autosave(Folders.under(home))
    library = Library(Folders.under(home), autosave)
    match = library.load(library.latest().key)
    # The first save imports the lock, and kills are meant for the writes.
    with locked(home):
        pass
    while True:
        if match.round.over:
            match.next_round()
            autosave.save(match)
        action = next_action(match)
        if action.seat in match.people:
            time.sleep(think_seconds) if think_seconds else autosave.flush(60)
        match.act(action)
        print(format_action(action), flush=True)
        autosave.save(match)


def begin(home):
    autosave = Autosave(Folders.under(home))
    autosave.save(new_match(bots=["lowest"] * 3))
    assert autosave.close(60)


def saved_actions(home):
    library = Library(Folders.under(home), Autosave(Folders.under(home)))
    [entry] = library.entries()
    assert entry == library.latest()
    match = library.load(entry.key)
    library.close()
    return [format_action(action) for each in match.rounds for action in each.actions]


def kill_once(home, after_seconds, think_seconds=0):
    """Returns the actions that were played, and that the resume does not have."""
    played = saved_actions(home)
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--play", home]
    command += ["--think", str(think_seconds)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            first = game.stdout.readline()
            time.sleep(after_seconds)
            assert game.poll() is None, "the game ended by itself"
        finally:
            game.kill()
        played += (first + game.stdout.read()).splitlines()
    saved = saved_actions(home)
    assert saved == played[: len(saved)]
    return played[len(saved) :]


def decisions_in(actions):
    return sum(action.startswith(PERSON) for action in actions)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--think", type=float, default=0, help="the person's seconds a move")
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play_for_ever(options.play, options.think)
    lost, kept, drafts, dice = Counter(), 0, 0, random.Random(0)
    for done in range(0, options.kills, KILLS_A_MATCH):
        with tempfile.TemporaryDirectory() as scratch:
            begin(home := Path(scratch))
            for _ in range(min(KILLS_A_MATCH, options.kills - done)):
                delay = dice.uniform(0, 0.05 + 3 * options.think)
                lost[decisions_in(kill_once(home, delay, options.think))] += 1
            kept += len(saved_actions(home))
            drafts += len(list(home.rglob("*.draft")))
    print(f"No game lost; {kept:,} actions kept; {drafts} kills came in mid-write")
    for decisions, kills in sorted(lost.items()):
        print(f"{kills} kills lost {decisions} of the person's moves")
    sys.exit(max(lost) > 1)


if __name__ == "__main__":
    main()
