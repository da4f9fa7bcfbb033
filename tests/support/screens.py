"""A walk through every screen. Run it with `python -m` and a folder to get a picture of each."""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame

from shithead.engine import (
    PRESETS,
    Blind,
    Phase,
    PickUp,
    PileEffect,
    Plays,
    Power,
    Rank,
    TurnEffect,
)
from shithead.match import Match, Player
from shithead.match._review import review
from shithead.storage._settings import Chair
from shithead.ui._scenes import routes
from shithead.ui._scenes.replay import Replay
from shithead.ui._scenes.welcome import Welcome
from tests.support.game import finished, match_where, play_on, players, running, tall_pile
from tests.support.tables import BACKPACKER, LUNCH_BREAK, PUB, giving

EVERYTHING = giving(
    replace(PUB, name="Everything", hand_size=5, table_slots=4, two_decks_from=2),
    Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.BASTARD),
    Power(Rank.NINE, pile=PileEffect.LOWER, turn=TurnEffect.AGAIN),
    Power(Rank.ACE, Plays.ON_ANYTHING),
    jokers=2,
)


def tour(game):
    """Yields each screen's name while it is showing."""
    yield from _menus(game)
    yield from _tables(game)
    yield from _looking_back(game)


def _menus(game):
    app = game.app
    app.open_scene(Welcome(app))
    yield "welcome"
    app.go_home()
    yield "home"
    app.settings.chairs = [Chair("expert")] * 5 + [Chair("person", "Alex"), Chair("easy")]
    app.house_rules.save(EVERYTHING)
    for path in (
        ("new_game", "code"),
        ("how_to_play", "keys"),
        ("settings",),
        ("credits",),
        ("library",),
        ("statistics",),
        ("house_rules", "edit"),
    ):
        app.go_home()
        for name in path:
            game.click(name)
            yield name
    for number in (1, 2, 3):
        game.click("tab", number / 4 + 0.1)
        yield f"edit-{number}"
    routes.teach(app)
    game.await_turn()
    yield "tutorial"


def _tables(game):
    for count in (2, 8):
        game.sit(match_where(BACKPACKER, count, lambda view: view.phase is Phase.SETUP))
        yield f"set-up-{count}"
        game.sit(match_where(LUNCH_BREAK, count, lambda v: len(v.hand) > 7 and len(v.pile) > 2))
        yield f"table-{count}"
        match = tall_pile(count, 37)
        game.sit(match)
        game.key(pygame.K_l)
        yield f"pile-{count}"
        match.act(PickUp(0))
        game.sit(play_on(match, lambda view: True))
        yield f"forty-cards-{count}"
        game.key(pygame.K_ESCAPE)
        yield f"pause-{count}"
        game.sit(finished(count=count, rounds=3, planned_rounds=3 if count == 8 else None))
        game.wait(3)
        yield f"result-{count}"
    game.sit(match_where(EVERYTHING, 5, lambda view: len(view.hand) > 12 and view.pile))
    yield "house-rules-table"
    match = game.sit(match_where(BACKPACKER, 4, lambda v: not v.in_reach and v.own.card_count == 2))
    yield "blind"
    game.play.attempt(next(a for a in match.round.view(0).legal_actions() if isinstance(a, Blind)))
    game.wait(0.6)
    yield "verdict"
    routes.play(game.app, Match.new([*players(2), Player("Alex")], PRESETS["classic"], seed=1))
    yield "curtain"


def _looking_back(game):
    app = game.app
    for seed, rules in enumerate(PRESETS.values()):
        match = finished(rules, 2 + seed % 3, rounds=2 + seed, seed=seed)
        match.title = "Tuesday’s grudge match" * (seed == 5)
        app.autosave.save(match)
    app.autosave.flush()
    for name in ("library", "statistics"):
        app.go_home()
        game.click(name)
        game.wait_until(lambda: not app.frame(0))
        yield f"{name}-full"
    app.go_home()
    yield "home-continue"
    match = finished(count=8)
    app.open_scene(Replay(app, match, cursor=90))
    game.key(pygame.K_SPACE)
    game.key(pygame.K_a)
    game.wait()
    yield "replay"
    match = careless_match()
    routes.review(app, match, 0, 0)
    yield "review-working"
    app.scene.job.cancel()
    app.scene.job.poll = lambda done=review(match.round, 0, 0, budget=300_000): done
    yield "review"


def careless_match():
    """Seat 0 picks up whenever it may, once the stock is gone."""
    match = Match.new(players(2), PRESETS["classic"], seed=3)
    for _ in range(3):
        play_on(
            match, lambda view: not view.stock and not view.why_not(PickUp(0)) and view.playable
        )
        if not match.round.over:
            match.act(PickUp(0))
    return play_on(match)


def sharpen(game):
    """Draw until every card is sharp."""
    game.app.scenes[0].update(1)
    game.app.canvas.invalidate()
    game.app.frame(0)
    while game.app.canvas.cards.owing:
        game.app.frame(0)


def main(folder, size="1920x1080", *switches):
    """`switches` are settings to turn on, such as `larger_text`."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    pixels = tuple(map(int, size.split("x")))
    with tempfile.TemporaryDirectory() as home, running(Path(home), pixels) as game:
        for switch in switches:
            setattr(game.app.settings, switch, True)
        game.app.settings_changed()
        for name in tour(game):
            sharpen(game)
            pygame.image.save(game.app.window.surface, Path(folder, f"{name}.png"))
            print(name, *game.app.canvas.cut_short, sep="\n  cut short: ")


if __name__ == "__main__":
    main(*sys.argv[1:])
