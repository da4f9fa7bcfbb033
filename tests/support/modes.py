"""A player with a past on the Trail and in the calendar, and the screens that show it."""

from datetime import date, timedelta
from functools import cache
from unittest import mock

from shithead.match import (
    THROUGH,
    Accuracy,
    Daily,
    MastersRun,
    Player,
    ReviewSummary,
    TrailMode,
    deeds_of,
    today,
    trail,
)
from shithead.storage import save_match
from shithead.storage._match_file.reader import decode_match
from shithead.storage._match_file.writer import encode_match
from shithead.storage._settings import Chair
from shithead.ui.screens.modes.trail import TrailScreen
from tests.support.game import finished

SAM = Player("Sam")
DAY = date(2026, 3, 18)


def quickly(match):
    """Plays the round out, with Normal in every seat."""
    people = match.players
    match.players = tuple(Player(player.name, "normal") for player in people)
    match.play_out()
    match.players = people
    return match


def go_at(place, through=True, wanted=lambda mode: True):
    """The first seeded go at a stop that ends that way."""
    for seed in range(0, 5000, 10):
        mode = TrailMode.at(place, SAM, seed)
        while quickly(mode.match) and mode.verdict is None:
            mode.match.next_round(seed + 1)
        mode.changed()
        if mode.verdict is through and wanted(mode):
            return mode
    raise LookupError("no such go came up")


def feats_of(mode):
    played = mode.match.round
    return set(mode.stop.feats_in(deeds_of(played, 0, played.cursor), mode.placings[-1]))


def played_day(day, found=8):
    match = quickly(Daily.of(day, SAM).match)
    turns = [n for n, action in enumerate(match.round.actions) if action.seat == 0]
    match.round.review_summary = ReviewSummary(Accuracy(found, 10), (turns[8],))
    return match


@cache
def _past(place):
    return encode_match(go_at(place).match)


@cache
def _day_gone_by(back):
    return encode_match(played_day(today() - timedelta(back), 9 - back // 2))


def with_a_past(game, stops=3, days=(1, 2, 3, 5, 9)):
    for place in list(trail().stops)[:stops]:
        game.app.autosave.save(decode_match(_past(place), ""))
        game.app.settings.stamps_seen[place] = [THROUGH, *trail().stops[place].feats]
    for back in days:
        game.app.autosave.save(decode_match(_day_gone_by(back), ""))
    result = game.app.coach.result
    game.app.coach.result = lambda work, *a, **k: (
        a[0]._replace(placing=2) if work is MastersRun.played_on else result(work, *a, **k)
    )


def settle(game):
    game.wait(0)
    game.wait()


def _page(*names, **past):
    def reach(game):
        with_a_past(game, **past)
        for name in names:
            game.click(*name) if isinstance(name, tuple) else game.click(name)
            settle(game)

    return reach


def _stamped(game):
    with_a_past(game, stops=2)
    mode = go_at("night-train", wanted=feats_of)
    game.app.autosave.save(mode.match)
    with mock.patch.dict(trail().backs, tartan=game.app.library.progress().passport.stamp_count):
        game.go(TrailScreen, mode.place)
        game.wait_until(lambda: game.showing == "Stamped")
    game.wait(3)


def _at(place, *names):
    def reach(game):
        game.app.open_table(TrailMode.at(place, SAM, 1), deal=True)
        for name in names:
            game.wait()  # A changed setting moves the buttons at the next frame.
            game.click(name)
            game.wait_until(
                lambda: game.live.display.cues.effects and not game.live.display.dealing
            )
            game.wait(0.3)

    return reach


def _paused(game):
    _at("office", "deal")(game)
    game.click("menu")


def _through(game):
    game.app.open_table(go_at("pub"))
    game.wait_until(lambda: game.showing == "Result")


def _choosing(game):
    game.app.settings.chairs = [Chair("dot"), Chair("easy"), Chair("ama")]
    _page("new_game")(game)


def friends_file(game, seed=2):
    match = finished(seed=seed)
    match.players = (Player("Alex"), *match.players[1:])
    match.imported = True
    save_match(match, path := game.app.library._folders.exports / "theirs.shithead")
    return path


def _offer(game):
    game.drop_file(friends_file(game))
    game.wait_until(lambda: game.showing == "Dialog")


def _side_by_side(game):
    _offer(game)
    game.click("play")
    game.live.session.mode.match.round.note_help()
    quickly(game.live.match)
    game.app.coach.review = lambda played, seat: 0.5
    game.live.presenter.next_steps()[-1].action()


MODES = {
    "trail-start": _page("trail", stops=0),
    "trail": _page("trail"),
    **{
        f"trail-{place}": _page("trail", f"stop {place}", stops=0, days=())
        for place in list(trail().stops)[1:]
    },
    "passport": _page("trail", "passport", stops=5),
    "stamped": _stamped,
    "stop-welcome": _at("office"),
    "stop-greeting": _at("pub", "deal"),
    "stop-pause": _paused,
    "stop-result": _through,
    "daily": _page("daily"),
    "daily-played": _page("daily", days=(0, 1, 2, 4, 5, 6, 7)),
    "offer": _offer,
    "side-by-side": _side_by_side,
    "records": _page("statistics", ("tab", 0.5)),
    "no-records": _page("statistics", ("tab", 0.5), stops=0, days=()),
    "regulars": _page("statistics", ("tab", 0.9)),
    "new-game-regulars": _choosing,
    "choose-regular": _page("new_game", "who 0"),
    "looks": _page("settings", "looks"),
}
