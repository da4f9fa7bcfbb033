"""Tries a set of rules out, to see how its rounds go."""

from collections.abc import Iterator
from typing import NamedTuple

from shithead.ai import QUICK
from shithead.engine import Ending, Rules

from ._match import Match, Player


class TrialRound(NamedTuple):
    moves: int
    stalled: bool


def trial_rounds(rules: Rules, players: int, count: int) -> Iterator[TrialRound]:
    """The same rules always get the same deals, so a second try gives the same answer."""
    for seed in range(count):
        match = Match.new([Player("", QUICK)] * players, rules, seed=seed)
        match.play_out()
        yield TrialRound(match.round.cursor, match.round.state.ending is Ending.STALEMATE)
