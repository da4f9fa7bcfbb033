"""Opening a match and what to say when it is damaged."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from shithead._job import Job
from shithead.match import Match, mode_of
from shithead.storage import LibraryError, MatchFileError, Where
from shithead.text import as_sentence, say

from ...services import Services
from ...toolkit import Answer, Dialog, Navigator, cancel
from ...toolkit.widgets import Kind
from .loading import load

_Found = TypeVar("_Found", bound=Match | None)


class Damage(NamedTuple):
    error: MatchFileError
    offer: str | None = None
    """What can be got back, as a sentence."""
    recover: Callable[[], Match | None] | None = None


def open_kept(services: Services, key: str, then: Callable[[Match], None] | None = None) -> None:
    """Load one of the library's matches and play on, or do something else `then`."""
    library = services.library

    def attempt() -> Match | Damage:
        try:
            return with_views(library.load(key))
        except MatchFileError as error:
            return Damage(error, library.recovery(key), partial(library.recover, key))

    def play_on(match: Match) -> None:
        services.open_table(mode_of(match))

    open_match(services.navigator, say("open.this_match"), attempt, then or play_on)


def resume(services: Services, match: Where) -> None:
    """A deleted match is restored first, or deleting would buy a second first try."""
    try:
        open_kept(services, services.library.restore(match.key) if match.deleted else match.key)
    except LibraryError as error:
        services.navigator.flash(str(error))


def open_match(
    navigator: Navigator,
    source: str,
    attempt: Callable[[], Match | Damage | None],
    opened: Callable[[Match], None],
) -> None:
    def finished(job: Job[Match | Damage | None]) -> None:
        if isinstance(found := job.result(), Match):
            opened(found)
        elif found is not None:
            text = say("open.damaged", source=source, cause=as_sentence(found.error.cause))
            answers: list[Answer] = []
            if found.offer and (recover := found.recover):
                accept = partial(
                    open_match, navigator, source, lambda: with_views(recover()), opened
                )
                text += f"\n\n{found.offer}"
                answers = [cancel(), Answer("recover", say("open.recover"), accept, Kind.MAIN)]
            navigator.open(Dialog(say("open.heading"), text, *answers))

    load(navigator, attempt, finished)


def with_views(match: _Found) -> _Found:
    """The first view of a very long round is slow, and the window will want it at once."""
    if match is not None:
        for seat in range(len(match.players)):
            match.round.view(seat)
    return match
