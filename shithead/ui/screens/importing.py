"""Opening a match, a deal code or house rules from a file or the clipboard."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from shithead.engine import DealCode, DealCodeError
from shithead.match import Match, mode_of, round_to_beat
from shithead.storage import (
    HouseRulesError,
    MatchFileError,
    house_key,
    is_house_rules,
    what_is_left,
)
from shithead.text import as_sentence, plain, say

from ..services import Services
from ..toolkit import Dialog, clipboard
from .files.opening import Damage, open_match, with_views
from .modes.side_by_side import offer_deal
from .review.replay import ReplayScreen
from .rules.house_rules import HouseRulesScreen
from .shared import play_code, why_no_deal

_LIKE_A_CODE = re.compile(r"\w{3,5}(-\w{1,5}){2,}")


def open_file(services: Services, path: str) -> None:
    if is_house_rules(path):
        _add_house_rules(services, path)
    else:
        source = plain(Path(path).stem)[:80]
        _open_foreign(services, source, partial(services.library.open_file, path))


def open_pasted(services: Services) -> None:
    if not (text := clipboard.paste()).strip():
        services.navigator.flash(say("open.empty_clipboard"))
        return
    try:
        play_code(services, DealCode.parse(text))
    except DealCodeError as error:
        if _LIKE_A_CODE.fullmatch(text.strip()):
            services.navigator.open(Dialog(say("open.heading"), why_no_deal(text, error)))
        else:
            read = partial(services.library.open_text, text)
            _open_foreign(services, say("open.the_clipboard"), read)


def _open_foreign(services: Services, source: str, read: Callable[[], Match]) -> None:
    def attempt() -> Match | Damage:
        try:
            return with_views(read())
        except MatchFileError as error:
            if (prefix := error.prefix) is None:
                return Damage(error)
            return Damage(error, what_is_left(prefix), partial(services.library.take_in, prefix))

    open_match(services.navigator, source, attempt, partial(_offer_the_deal, services))


def _offer_the_deal(services: Services, match: Match) -> None:
    go_on = partial(_resume_or_watch, services, match)
    if (index := round_to_beat(match)) is None:
        go_on()
    else:
        services.navigator.open(offer_deal(services, match, index, go_on))


def _resume_or_watch(services: Services, match: Match) -> None:
    navigator = services.navigator
    if match.round.over:
        navigator.start(ReplayScreen(services, match))
    elif any(screen.subject == match.id for screen in navigator.screens):
        navigator.flash(say("open.already_open"))
    else:
        services.open_table(mode_of(match))


def _add_house_rules(services: Services, path: str) -> None:
    navigator = services.navigator
    try:
        rules = services.house_rules.add_file(path)
    except HouseRulesError as error:
        navigator.open(Dialog(say("house.not_imported"), as_sentence(error.cause)))
        return
    navigator.flash(say("house.imported", name=rules.name))
    if isinstance(navigator.top, HouseRulesScreen):
        navigator.top.back()
    navigator.open(HouseRulesScreen(services, house_key(rules.name)))
