"""Opening a match from the library, a file or the clipboard, and what to say when it is damaged."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from shithead._wording import family_safe, say
from shithead.engine import DealCode, DealCodeError
from shithead.engine._words import sentence
from shithead.match import Match
from shithead.match._text import plain
from shithead.storage import MatchFileError
from shithead.storage._house_rules import SUFFIX, HouseRulesError
from shithead.storage._recovery import how_far
from shithead.storage._settings import house_key

from .. import _clipboard as clipboard
from .._app import App
from .._widgets import Kind
from . import routes
from .dialog import Answer, Dialog, cancel
from .house_rules import HouseRules
from .replay import Replay
from .starting import play_deal_code


def open_kept(app: App, key: str, then: Callable[[Match], None]) -> None:
    """Load one of the library's matches, offering what is left of it if it is damaged."""
    try:
        match = app.library.load(key)
    except MatchFileError as error:

        def recover() -> None:
            if (recovered := app.library.recover(key)) is not None:
                then(recovered)

        _say_damaged(app, say("open.this_match"), error, app.library.recovery(key), recover)
    else:
        then(match)


def open_any_file(app: App, path: str) -> None:
    if Path(path).suffix.lower() == SUFFIX:
        _import_house_rules(app, path)
    else:
        _open_foreign(app, plain(Path(path).stem)[:80], lambda: app.library.open_file(path))


def open_pasted(app: App) -> None:
    if not (text := clipboard.paste()).strip():
        app.banners.flash(say("open.empty_clipboard"))
        return
    with suppress(DealCodeError):
        play_deal_code(app, DealCode.parse(text))
        return
    _open_foreign(app, say("open.the_clipboard"), lambda: app.library.open_text(text))


def _resume_or_watch(app: App, match: Match) -> None:
    live = routes.match_at_the_table(app)
    if live is not None and live.id == match.id and not match.round.over:
        app.banners.flash(say("open.already_open"))
        return
    if match.imported:
        routes.opening_deal(app, match.round.deal)
    if match.round.over:
        app.open_scene(Replay(app, match), from_home=True)
    else:
        routes.play(app, match)


def _open_foreign(app: App, source: str, load: Callable[[], Match]) -> None:
    try:
        match = load()
    except MatchFileError as error:
        prefix = error.prefix

        def take_prefix() -> None:
            if prefix is not None:
                _resume_or_watch(app, app.library.take_in(prefix))

        offer = say("open.prefix", how_far=how_far(prefix)) if prefix else None
        _say_damaged(app, source, error, offer, take_prefix)
    else:
        _resume_or_watch(app, match)


def _say_damaged(
    app: App, source: str, error: MatchFileError, offer: str | None, accept: Callable[[], None]
) -> None:
    cause = family_safe(error.cause).removeprefix("it is not valid JSON: ").removesuffix(".")
    text = say("open.damaged", source=source, cause=cause)
    answers = [cancel(), Answer("recover", say("open.recover"), accept, Kind.MAIN)]
    if offer is None:
        app.open_scene(Dialog(app, say("open.heading"), text))
    else:
        app.open_scene(Dialog(app, say("open.heading"), f"{text}\n\n{offer}", answers))


def _import_house_rules(app: App, path: str) -> None:
    try:
        rules = app.house_rules.add_file(path)
    except HouseRulesError as error:
        app.open_scene(Dialog(app, say("house.not_imported"), family_safe(sentence(error.cause))))
        return
    app.banners.flash(say("house.imported", name=rules.name))
    if isinstance(app.scene, HouseRules):
        app.scene.back()
    app.open_scene(HouseRules(app, house_key(rules.name)))
