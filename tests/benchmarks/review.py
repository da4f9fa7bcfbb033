"""Whether the review is ready when the result shows, and how long it takes if it is not.

    uv run python -m tests.benchmarks.review [ROUNDS] [SECONDS_A_MOVE] [SLOWDOWN]

The real screens play whole rounds out of sight, at two to four seats under each preset in turn.
The player makes Normal's moves, each SECONDS_A_MOVE after the table is ready for it. The clock is
the game's own: each of the coach's tasks takes its CPU time on that clock, multiplied by SLOWDOWN,
so a busy machine gives the same figures as an idle one.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest import mock

from shithead.ai import choose
from shithead.engine import PRESETS
from shithead.match import Match
from tests.support.game import players, running

FRAME = 1 / 60
LONGEST_STANDSTILL = 60
"""Seconds of game time without a move, after which the run is stuck and gives up."""


class CoachOnTheGamesClock:
    """Stands in for the coach's process and its pipe."""

    def __init__(self, app, slowdown):
        self.pipe, self._app, self._slowdown = self, app, slowdown
        self._answer, self._due = None, 0.0
        self.seconds = 0.0

    def send(self, task):
        began = time.process_time()
        self._answer = task.do()
        took = time.process_time() - began
        self.seconds += took
        self._due = self._app.clock + took * self._slowdown

    def poll(self):
        return self._app.clock >= self._due

    def recv(self):
        return self._answer

    def close(self):
        pass


def play_round(game, match, seconds_a_move):
    """Returns the seconds by which the review came before the result. Below 0, it came after."""
    app, played = game.app, match.round
    game.start(match, deal=True)
    live, thought, reviewed, shown = game.live, 0.0, None, None
    cursor, moved = played.cursor, app.clock
    while reviewed is None or shown is None:
        app.frame(FRAME)
        if played.cursor != cursor:
            cursor, moved = played.cursor, app.clock
        assert app.clock - moved < LONGEST_STANDSTILL, f"stuck on {game.showing} at move {cursor}"
        if live.display.caught_up and live.session.waits_for_people(live.tempo.pace):
            live.session.let_race_go()
        wanted = not played.over and live.display.caught_up and live.view.to_move
        thought = thought + FRAME if wanted else 0.0
        if wanted and thought >= seconds_a_move:
            live.commit(choose("normal", live.view, played.cursor))
        if reviewed is None and played.over and app.coach.kept(played, 0):
            reviewed = app.clock
        if shown is None and game.showing == "Result":
            shown = app.clock
    app.navigator.go_home()
    return shown - reviewed


def main(rounds="7", seconds_a_move="1", slowdown="1"):
    leads, presets = [], list(PRESETS.values())
    with tempfile.TemporaryDirectory() as home, running(Path(home)) as game:
        app, coach = game.app, CoachOnTheGamesClock(game.app, float(slowdown))
        app.coach.apart, app.settings.wait_for_me = True, False
        with (
            mock.patch("shithead.match._coach.Child", lambda *_: coach),
            mock.patch.object(app, "_draw"),
        ):
            for seed in range(int(rounds)):
                match = Match.new(players(2 + seed % 3), presets[seed % len(presets)], seed=seed)
                match.bot_seed = seed
                leads.append(play_round(game, match, float(seconds_a_move)))
    print(f"ready when the result shows: {sum(lead >= 0 for lead in leads)} of {len(leads)} rounds")
    print(f"ahead of the result by {median(leads):.1f} s, and by {min(leads):.1f} s at the least")
    print(f"the coach's CPU time for a round: {coach.seconds / len(leads):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
