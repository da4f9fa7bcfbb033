"""Bots playing by themselves, with no window."""

from shithead.ai import choose
from shithead.match import Match


def play_bots(match: Match) -> None:
    """Let the bots move until the round is over or waits for a person."""
    while (seat := match.bot_to_move()) is not None:
        match.act(next(match.interjections(), None) or choose(*match.question_for(seat)))
