"""Bots playing by themselves, with no window."""

from shithead.ai import choose
from shithead.match import Match
from shithead.match.internal import interjections, question_for


def play_bots(match: Match) -> None:
    """Let the bots move until the round is over or waits for a person."""
    while (seat := match.bot_to_move()) is not None:
        match.act(next(interjections(match), None) or choose(*question_for(match, seat)))
