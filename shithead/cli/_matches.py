"""What the commands that read match files share."""

from shithead.match import Match, Round
from shithead.storage import Folders, SeenDecks
from shithead.text import say

from ._terminal import BadCall, check_home


def seat_in(match: Match, file: str, chosen: int | None) -> int:
    """Return the seat that `--seat` chose, or else the first person's, or else seat 0."""
    seat = next(iter(match.people), 0) if chosen is None else chosen
    if not 0 <= seat < len(match.players):
        raise BadCall(say("call.no_seat", file=file, last=len(match.players) - 1))
    return seat


def seen_decks() -> SeenDecks:
    """A deck that is shown in a terminal has been seen, as much as one in the window."""
    check_home()
    return SeenDecks(Folders.of_user().seen_decks)


def note_looked_into(seen: SeenDecks, match: Match, played: Round) -> None:
    """Hidden cards or advice are help with a round that is still in play."""
    if played.over:
        seen.note_shown(match, [played])
    else:
        seen.note_given_away([played])
