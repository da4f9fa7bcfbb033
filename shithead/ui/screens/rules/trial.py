"""Trying the rules out: a few hundred quick rounds, played while the editor stays in use."""

import statistics

from shithead._job import Job, report
from shithead.engine import Rules
from shithead.match import trial_rounds
from shithead.text import say

_ROUNDS = 300
_MANY_STALLS = 0.05


class Trial:
    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self._players = min(rules.table_sizes, key=lambda size: abs(size - players))
        self._played: list[tuple[int, bool]] = []
        self._job = Job(self._play)

    @property
    def running(self) -> bool:
        return not self._job.done()

    @property
    def stalls_often(self) -> bool:
        return not self.running and sum(s for _, s in self._played) > _MANY_STALLS * _ROUNDS

    def cancel(self) -> None:
        self._job.cancel()

    def text(self) -> str:
        if self.running:
            return say("trial.running", done=len(self._played), of=_ROUNDS)
        self._job.result()
        moves, stalls = zip(*self._played, strict=True)
        usual, long = (round(statistics.quantiles(moves, n=10)[n]) for n in (4, 8))
        length = say("trial.length", players=self._players, usual=usual, long=long)
        code = "trial.stalls" if any(stalls) else "trial.no_stalls"
        return f"{length} {say(code, count=sum(stalls), of=len(moves))}"

    def _play(self) -> None:
        for played in trial_rounds(self.rules, self._players, _ROUNDS):
            self._played.append(played)
            report(len(self._played) / _ROUNDS)
