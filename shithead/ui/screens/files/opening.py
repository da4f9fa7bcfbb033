"""Opening a match from the library, a file or the clipboard, and what to say when it is damaged."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from shithead.engine import DealCode, DealCodeError
from shithead.match import Match
from shithead.match.internal import FreePlay
from shithead.storage import MatchFileError
from shithead.storage.internal import (
    HouseRulesError,
    HouseRulesFolder,
    Library,
    house_key,
    what_is_left,
)
from shithead.text import as_sentence, plain, say

from ...toolkit import Answer, Dialog, Navigator, cancel, clipboard
from ...toolkit.widgets import Kind


def open_kept(
    navigator: Navigator, library: Library, key: str, then: Callable[[Match], None] | None = None
) -> Dialog | None:
    """Load one of the library's matches and play on, or do something else `then`."""

    def opened(match: Match | None) -> None:
        if match is not None:
            then(match) if then else navigator.start("table", mode=FreePlay(match))

    try:
        match = library.load(key)
    except MatchFileError as error:
        offer = library.recovery(key)
        return _damaged(say("open.this_match"), error, offer, lambda: opened(library.recover(key)))
    opened(match)
    return None


def open_file(
    navigator: Navigator, library: Library, house_rules: HouseRulesFolder, path: str
) -> Dialog | None:
    if Path(path).suffix.lower() == ".toml":
        return _add_house_rules(navigator, house_rules, path)
    source = plain(Path(path).stem)[:80]
    return _open_foreign(navigator, library, source, partial(library.open_file, path))


def open_pasted(navigator: Navigator, library: Library) -> Dialog | None:
    if not (text := clipboard.paste()).strip():
        navigator.flash(say("open.empty_clipboard"))
        return None
    with suppress(DealCodeError):
        navigator.go("play_code", code=DealCode.parse(text))
        return None
    source = say("open.the_clipboard")
    return _open_foreign(navigator, library, source, partial(library.open_text, text))


def _open_foreign(
    navigator: Navigator, library: Library, source: str, load: Callable[[], Match]
) -> Dialog | None:
    try:
        match = load()
    except MatchFileError as error:
        if (prefix := error.prefix) is None:
            return _damaged(source, error)
        return _damaged(
            source,
            error,
            what_is_left(prefix),
            lambda: _resume_or_watch(navigator, library, library.take_in(prefix)),
        )
    _resume_or_watch(navigator, library, match)
    return None


def _resume_or_watch(navigator: Navigator, library: Library, match: Match) -> None:
    if match.round.over:
        navigator.start("replay", match=match)
    elif any(screen.subject == match.id for screen in navigator.screens):
        navigator.flash(say("open.already_open"))
    else:
        navigator.start("table", mode=FreePlay(match))
    if match.imported:
        library.count_apart_from(match)


def _damaged(
    source: str,
    error: MatchFileError,
    offer: str | None = None,
    accept: Callable[[], None] | None = None,
) -> Dialog:
    text = say("open.damaged", source=source, cause=as_sentence(error.cause))
    if offer is None:
        return Dialog(say("open.heading"), text)
    recover = Answer("recover", say("open.recover"), accept, Kind.MAIN)
    return Dialog(say("open.heading"), f"{text}\n\n{offer}", cancel(), recover)


def _add_house_rules(
    navigator: Navigator, house_rules: HouseRulesFolder, path: str
) -> Dialog | None:
    try:
        rules = house_rules.add_file(path)
    except HouseRulesError as error:
        return Dialog(say("house.not_imported"), as_sentence(error.cause))
    navigator.flash(say("house.imported", name=rules.name))
    if navigator.top.route == "house_rules":
        navigator.top.back()
    navigator.go("house_rules", key=house_key(rules.name))
    return None
