"""Two steps that come before sitting down in several places."""

from collections.abc import Callable

from shithead.storage import Library, LibraryError, Settings, Where

from ...toolkit import Navigator
from .choices import players_for


def with_own_name(navigator: Navigator, settings: Settings, start: Callable[[str], None]) -> None:
    """Someone who began by opening a friend's file has not been asked for it yet."""

    def go_on() -> None:
        start(players_for(settings)[0].name)

    go_on() if settings.welcomed else navigator.go("welcome", then=go_on)


def take_up(navigator: Navigator, library: Library, match: Where) -> None:
    """A deleted one is brought back, or deleting would buy a second first try."""
    try:
        navigator.go("open_kept", key=library.restore(match.key) if match.deleted else match.key)
    except LibraryError as error:
        navigator.flash(str(error))
