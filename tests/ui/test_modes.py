"""The Trail, the daily deal and a friend's deal, through the real screens."""

from datetime import timedelta

import pygame
import pytest

from shithead.ai import choose
from shithead.engine import Concede, Ready
from shithead.match import THROUGH, Player, today
from shithead.storage._settings import Chair
from shithead.ui.screens.menus import home
from shithead.ui.screens.modes import daily
from shithead.ui.screens.modes.trail import TrailScreen
from shithead.ui.screens.shared import accuracy_figure
from shithead.ui.table.display.effects import SpeechBubble
from shithead.ui.toolkit import clipboard
from tests.support.game import finished, running
from tests.support.modes import (
    friends_file,
    go_at,
    played_day,
    quickly,
    settle,
    with_a_past,
)


def open_page(game, *names):
    for name in names:
        game.click(*name) if isinstance(name, tuple) else game.click(name)
        settle(game)


def concede(game):
    game.live.commit(Concede(game.live.seat))
    game.wait_until(lambda: game.showing == "Result")


def test_a_stop_teaches_its_rules_resumes_in_its_place_and_a_loss_costs_only_a_new_deal(tmp_path):
    with running(tmp_path) as game:
        with_a_past(game, stops=2, days=())
        open_page(game, "trail", "sit")
        assert "you may pick up whenever you like" in game.screen.text
        game.click("deal")
        game.live.commit(Ready(0))
        first = game.live.match.round.deal
    with running(tmp_path) as game:
        open_page(game, "trail", "sit")
        assert (game.live.match.round.deal, game.app.scenery._wanted.place.name) == (
            first,
            "night-train",
        )
        concede(game)
        assert "Not this time. Another go is a new deal." in game.texts()
        game.click("another_go")
        assert game.live.match.round.deal != first and game.live.session.mode.place == "night-train"


def test_a_stop_does_not_offer_to_go_back_to_a_table_that_was_deleted(game):
    open_page(game, "trail", "sit", "deal")
    key = game.live.match.id
    game.app.navigator.go_home()
    open_page(game, "trail")
    assert game.widget("sit").label == "Back to the table"
    game.app.library.delete(key)
    open_page(game, "back", "trail")
    assert game.widget("sit").label == "Sit down"


def test_new_stamps_are_struck_once(game):
    mode = go_at("beach-bar")
    game.app.open_table(mode)
    game.wait_until(lambda: game.showing == "Result")
    game.app.navigator.go_home()
    game.click("trail")
    game.wait_until(lambda: game.showing == "Stamped")
    assert THROUGH in game.screen.stamps
    open_page(game, "ok")
    assert (game.showing, game.screen.chosen) == ("Trail", "office")
    game.go(TrailScreen, mode.place)
    settle(game)
    assert game.showing == "Trail"


def test_a_locked_stop_place_or_back_cannot_be_taken(game):
    open_page(game, "trail", "stop pub")
    assert game.widget("sit") is None
    open_page(game, "back", "settings", "looks", "place pub", "back palm")
    assert (game.app.settings.place, game.app.settings.back) == ("beach-bar", "ruby")
    with_a_past(game, stops=4, days=())
    open_page(game, "back", "looks", "place pub", "back palm")
    assert (game.app.settings.place, game.app.settings.back) == ("pub", "palm")


def test_a_regular_is_seated_once_and_brings_up_the_record(game):
    game.app.autosave.save(
        go_at("office", wanted=lambda mode: mode.match.round.state.out[0] == 0).match
    )
    game.app.settings.chairs = [Chair("bea"), Chair("hard")]
    open_page(game, "new_game", "who 1", "regular bea")
    assert game.app.settings.chairs == [Chair("normal"), Chair("bea")]
    game.click("deal")
    assert game.live.match.players[1:] == (Player("Mira", "normal"), Player("Bea", "bea"))
    effects = game.live.display.cues
    game.wait_until(lambda: any(isinstance(each, SpeechBubble) for each in effects.effects))
    assert "1–0 to you. So proud!" in game.texts()


def test_the_daily_deal_has_one_first_try_even_if_it_is_deleted(game):
    open_page(game, "daily", "main")
    game.live.commit(Ready(0))
    first = game.live.match.id
    game.app.navigator.go_home()
    game.app.library.delete(first)
    open_page(game, "daily", "main")
    assert game.live.match.id == first and game.live.view.own.ready


def test_after_the_daily_deal_come_place_accuracy_master_and_a_line_with_no_cards(
    game, monkeypatch
):
    monkeypatch.setattr(daily.MastersRun, "played_on", lambda run: run._replace(placing=1))
    monkeypatch.setattr(daily, "today", lambda: day)
    monkeypatch.setattr(clipboard, "copy", (copied := []).append)
    day = today().replace(2026, 3, 17)
    game.app.autosave.save(played_day(day - timedelta(1)))
    open_page(game, "daily", "main")
    match = game.live.match
    for _ in range(8):
        game.await_turn()
        game.live.commit(choose("lowest", game.live.view, 0))
    concede(game)
    game.click("next")
    game.wait_until(
        lambda: "Master did better in your seat. The review may show how." in game.texts()
    )
    game.click("main")
    found, mattered = game.app.library.load(match.id).round.review_summary.accuracy
    assert copied == [
        f"Shithead daily, 17 March 2026: the shithead · {found} of {mattered} key move"
        f"{'s' if mattered > 1 else ''}"
        " · 2 days in a row"
    ]


def test_past_days_can_be_caught_up_and_days_of_a_wrong_clock_can_be_found(game):
    ahead = today() + timedelta(days=800)
    game.app.autosave.save(played_day(ahead))
    game.app.coach.result = lambda work, run: run._replace(placing=1)
    open_page(game, "daily", "month right")
    assert game.screen.day == ahead and game.widget("main").label == "Copy the line"
    open_page(game, "back", "daily", "month left", "day 3", "main")
    assert game.live.session.mode.day == (today().replace(day=1) - timedelta(1)).replace(day=3)


def test_a_friends_deal_is_offered_before_any_card_and_then_compared(game):
    theirs = finished(seed=2)
    game.drop_file(friends_file(game))
    assert [type(screen).__name__ for screen in game.app.navigator.screens] == [
        "HomeScreen",
        "Dialog",
    ]
    game.click("play")
    match = game.live.match
    assert (match.round.deal, match.round.cursor) == (theirs.round.deal, 0)
    assert match.players == (Player("Player"), *theirs.players[1:])
    quickly(match)
    game.live.resync()
    game.wait_until(lambda: game.showing == "Result")
    game.click("next")
    game.wait_until(lambda: all(side.pending.done for side in game.screen.sides))
    texts = game.texts()
    assert all(accuracy_figure(side.pending.accuracy) in texts for side in game.screen.sides)
    assert {"Player", "Alex"} <= set(texts) and len(game.screen.sides) == 2
    assert game.app.library.statistics().total.rounds == 1
    for number, played in enumerate((match.round, theirs.round)):
        game.click(f"review {number}")
        assert game.screen.display.round.actions == played.actions
        game.key(pygame.K_ESCAPE)


@pytest.mark.parametrize(("answer", "seen"), [("cancel", False), ("watch", True)])
def test_declining_a_friends_deal_shows_nothing_and_watching_it_does(game, answer, seen):
    game.drop_file(friends_file(game))
    game.click(answer)
    assert game.app.library.has_seen(finished(seed=2).round.deal) == seen
    game.drop_file(friends_file(game))
    assert ("seen these cards" in game.screen.text) == seen


def test_the_new_day_is_offered_at_midnight(game, monkeypatch):
    open_page(game, "daily")
    tomorrow = today() + timedelta(1)
    monkeypatch.setattr(daily, "today", lambda: tomorrow)
    settle(game)
    assert game.screen.day == tomorrow


def test_home_is_drawn_again_at_midnight(game, monkeypatch):
    game.wait(2)
    assert not game.screen.update(0)
    monkeypatch.setattr(home, "today", lambda: today() + timedelta(1))
    assert game.screen.update(0)


def test_a_record_opens_its_replay_at_that_moment(game):
    game.app.autosave.save(match := finished(rounds=2))
    open_page(game, "statistics", ("tab", 0.5))
    size = game.screen.progress.records["biggest_burn"].result.deeds["biggest_burn"]
    game.click("biggest_burn")
    replay = game.screen
    events = replay.display.round.events_of(replay.cursor - 1)
    assert replay.match.id == match.id
    assert [(e.seat, e.count) for e in events if type(e).__name__ == "Burned"] == [(0, size)]
    game.key(pygame.K_ESCAPE)
    assert game.showing == "Statistics"


def test_help_at_a_stop_says_what_it_costs_and_the_pause_menu_has_the_feats(game):
    open_page(game, "trail", "sit", "deal")
    game.await_turn()
    game.click("hint")
    game.wait_until(lambda: game.live.match.round.assisted)
    assert "earns no feat" in game.app.navigator.banners.passing
    game.click("menu")
    assert any("Bonfire: Burn a pile of 8" in text for text in game.texts())
