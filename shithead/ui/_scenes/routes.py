"""The ways from one screen to another that many screens share.

Scenes lead to each other in circles, so they are imported here only when they are wanted. That
also gets the home screen up sooner.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from shithead._wording import say
from shithead.engine import Deal
from shithead.engine._table import put
from shithead.match import Match, Player
from shithead.storage import MatchFileError

if TYPE_CHECKING:
    from .._app import App


def start(app: "App", file: str | None = None) -> None:
    from .home import Home

    app.open_scene(Home(app))
    if file is not None:
        open_file(app, file)
    elif not app.settings.welcomed:
        from .welcome import Welcome

        app.open_scene(Welcome(app))


def open_page(app: "App", name: str) -> None:
    from .pages import PAGES

    app.open_scene(PAGES[name](app))


def resume(app: "App", key: str) -> None:
    from .opening import open_kept

    open_kept(app, key, lambda match: play(app, match))


def open_clipboard(app: "App") -> None:
    from .opening import open_pasted

    open_pasted(app)


def play(app: "App", match: Match, *, deal: bool = False) -> None:
    from .table import Table

    app.open_scene(Table.of(app, match, deal=deal), from_home=True)


def play_from(app: "App", match: Match, round_index: int, cursor: int, seat: int) -> None:
    """Branch a new match. Where only bots played, the person takes over `seat`."""
    if in_play := not match.rounds[round_index].over:
        _count_apart(app, match)
    branch = match.branch(round_index, cursor)
    if not branch.people:
        branch.players = put(branch.players, seat, Player(branch.players[seat].name))
    app.autosave.save(branch)
    app.banners.flash(say("replay.branched_in_play" if in_play else "replay.branched"))
    play(app, branch, deal=cursor == 0)


def match_at_the_table(app: "App") -> Match | None:
    from .table import Table

    return next((scene.play.match for scene in app.scenes if isinstance(scene, Table)), None)


def opening_deal(app: "App", deal: Deal) -> None:
    """Call on opening a deal from a code or a file, which may be that of the round in play."""
    match = match_at_the_table(app)
    if match is None and (latest := app.library.latest()) and not latest.finished:
        with suppress(MatchFileError):
            match = app.library.load(latest.key)
    if match and not (match.imported or match.round.over) and match.round.deal == deal:
        _count_apart(app, match)


def _count_apart(app: "App", match: Match) -> None:
    """A second game on the same deal can show this round's hidden cards."""
    match.round.assisted = True
    app.autosave.save(match)


def teach(app: "App") -> None:
    from .tutorial import Tutorial

    app.open_scene(Tutorial(app), from_home=True)


def open_file(app: "App", path: str) -> None:
    from .opening import open_any_file

    open_any_file(app, path)


def show_keys(app: "App") -> None:
    from .keys import Keys

    if isinstance(app.scene, Keys):
        app.scene.back()
    else:
        app.open_scene(Keys(app))


def confirm_losing_game(app: "App") -> None:
    from .dialog import confirm_quit

    confirm_quit(app)


def review(app: "App", match: Match, round_index: int, seat: int) -> None:
    from .review import Review

    app.open_scene(Review(app, match, round_index, seat))
