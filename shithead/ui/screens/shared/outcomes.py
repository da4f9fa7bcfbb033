"""How a finished round came out, in words."""

from shithead.match import Match
from shithead.text import say, words


def who_lost(match: Match) -> str:
    seat = match.round.state.shithead
    assert seat is not None
    if match.people == (seat,):
        return say("result.you_lose")
    return say("result.they_lose", name=match.names[seat])


def placing_in_words(placing: int, players: int) -> str:
    return say("statistics.last") if placing == players else words(placing, "ordinal")
