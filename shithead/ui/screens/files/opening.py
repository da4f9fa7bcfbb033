"""Opening a match from the library, a file or the clipboard, and what to say when it is damaged."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from shithead.engine import DealCode, DealCodeError
from shithead.match import Match, mode_of, round_to_beat
from shithead.storage import (
    HouseRulesError,
    HouseRulesFolder,
    Job,
    Library,
    MatchFileError,
    house_key,
    is_house_rules,
    what_is_left,
)
from shithead.text import as_sentence, plain, say

from ...toolkit import Answer, Dialog, Navigator, cancel, clipboard
from ...toolkit.widgets import Kind
from .loading import load

_Found = TypeVar("_Found", bound=Match | None)


class _Damage(NamedTuple):
    error: MatchFileError
    offer: str | None = None
    """What can be got back, as a sentence."""
    recover: Callable[[], Match | None] | None = None


def open_kept(
    navigator: Navigator, library: Library, key: str, then: Callable[[Match], None] | None = None
) -> None:
    """Load one of the library's matches and play on, or do something else `then`."""

    def attempt() -> Match | _Damage:
        try:
            return _warmed(library.load(key))
        except MatchFileError as error:
            return _Damage(error, library.recovery(key), partial(library.recover, key))

    def opened(match: Match) -> None:
        then(match) if then else navigator.start("table", mode=mode_of(match))

    _open(navigator, say("open.this_match"), attempt, opened)


def open_file(
    navigator: Navigator, library: Library, house_rules: HouseRulesFolder, path: str
) -> Dialog | None:
    if is_house_rules(path):
        return _add_house_rules(navigator, house_rules, path)
    source = plain(Path(path).stem)[:80]
    _open_foreign(navigator, library, source, partial(library.open_file, path))
    return None


def open_pasted(navigator: Navigator, library: Library) -> None:
    if not (text := clipboard.paste()).strip():
        navigator.flash(say("open.empty_clipboard"))
        return
    with suppress(DealCodeError):
        navigator.go("play_code", code=DealCode.parse(text))
        return
    source = say("open.the_clipboard")
    _open_foreign(navigator, library, source, partial(library.open_text, text))


def _open_foreign(
    navigator: Navigator, library: Library, source: str, read: Callable[[], Match]
) -> None:
    def guarded(read: Callable[[], Match]) -> Match:
        if (match := read()).imported:
            library.count_apart_from(match)
        return match

    def attempt() -> Match | _Damage:
        try:
            return _warmed(guarded(read))
        except MatchFileError as error:
            if (prefix := error.prefix) is None:
                return _Damage(error)
            recover = partial(guarded, partial(library.take_in, prefix))
            return _Damage(error, what_is_left(prefix), recover)

    _open(navigator, source, attempt, partial(_offer_the_deal, navigator))


def _open(
    navigator: Navigator,
    source: str,
    attempt: Callable[[], Match | _Damage | None],
    opened: Callable[[Match], None],
) -> None:
    def finished(job: Job[Match | _Damage | None]) -> None:
        if isinstance(found := job.result(), Match):
            opened(found)
        elif found is not None:
            text = say("open.damaged", source=source, cause=as_sentence(found.error.cause))
            answers: list[Answer] = []
            if found.offer and (recover := found.recover):
                accept = partial(_open, navigator, source, lambda: _warmed(recover()), opened)
                text += f"\n\n{found.offer}"
                answers = [cancel(), Answer("recover", say("open.recover"), accept, Kind.MAIN)]
            navigator.open(Dialog(say("open.heading"), text, *answers))

    load(navigator, attempt, finished)


def _warmed(match: _Found) -> _Found:
    """The first view of a very long round is slow, and the window will want it at once."""
    if match is not None:
        for seat in range(len(match.players)):
            match.round.view(seat)
    return match


def _offer_the_deal(navigator: Navigator, match: Match) -> None:
    go_on = partial(_resume_or_watch, navigator, match)
    if (index := round_to_beat(match)) is None:
        go_on()
    else:
        navigator.go("offer_deal", match=match, index=index, watch=go_on)


def _resume_or_watch(navigator: Navigator, match: Match) -> None:
    if match.round.over:
        navigator.start("replay", match=match)
    elif any(screen.subject == match.id for screen in navigator.screens):
        navigator.flash(say("open.already_open"))
    else:
        navigator.start("table", mode=mode_of(match))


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
