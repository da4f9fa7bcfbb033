"""Every screen. Run it with `python -m` and a folder to get a picture of each."""

import fnmatch
import os
import sys
import tempfile
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from unittest import mock

import pygame

from shithead.engine import (
    PRESETS,
    Concede,
    PickUp,
    PileEffect,
    Plays,
    Power,
    Rank,
    StartCard,
    Starter,
    TurnEffect,
)
from shithead.match import Match, Player
from shithead.match._rating import scale
from shithead.storage._settings import Chair
from shithead.text import use_language
from shithead.ui.screens.files.choosing import choose_file
from shithead.ui.screens.files.loading import LoadingScreen
from shithead.ui.screens.review.replay import ReplayScreen
from shithead.ui.screens.rules.editor import TOPICS, RuleEditorScreen
from shithead.ui.screens.shared import WelcomeScreen, tutorial
from shithead.ui.toolkit.input import Key, Unplugged
from tests.support.coaching import COACHING
from tests.support.file_dialogs import pretend_dialogs
from tests.support.game import finished, match_of, match_where, play_on, players, running, tall_pile
from tests.support.home import home_under_way
from tests.support.modes import MODES
from tests.support.night import NIGHT
from tests.support.rating import RATING
from tests.support.school import SCHOOL
from tests.support.tables import BACKPACKER, HOSTEL, LUNCH_BREAK, PUB, dealt, giving

EVERYTHING = giving(
    replace(PUB, name="Everything", hand_size=5, table_slots=4, two_decks_from=2),
    Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.BASTARD),
    Power(Rank.NINE, pile=PileEffect.LOWER, turn=TurnEffect.AGAIN),
    Power(Rank.ACE, Plays.ON_ANYTHING),
    jokers=2,
)
DECLARING = giving(
    replace(HOSTEL, name="Everything", table_slots=6, two_decks_from=3, follows={Rank.FIVE: ()}),
    Power(Rank.JOKER, Plays.ON_ANYTHING, PileEffect.NAMED),
    Power(Rank.THREE, Plays.ON_ANYTHING, PileEffect.MIRROR),
    Power(Rank.SEVEN, pile=PileEffect.CALL),
    Power(Rank.NINE, pile=PileEffect.CALL, turn=TurnEffect.AIM, vanishes=True, burn_count=3),
    forbidden_finish=frozenset({Rank.NINE}),
    start_card=StartCard.ANY,
)


def declaring(*actions):
    rules = replace(DECLARING, start_card=StartCard.NONE, starter=Starter.DEALERS_LEFT)
    return match_of(dealt(rules, "4C JK 9H", "6 QC K", "6 QD K", "6D 3D KC", "6 Q KD"), *actions)


def snap_to_be_had(*more):
    """Mira has laid two 9s, Otto is to move, and seat 0 holds the other two."""
    table = dealt(HOSTEL, "4C 9H 9S", "9C 9D K", "J Q K", stock="5 6 6")
    return match_of(table, "0 play 4C", "1 play 9C 9D", *more)


def _editing(tab, *names):
    def reach(game):
        game.go(RuleEditorScreen, rules=DECLARING, replacing=None, saved=print)
        game.click_at(game.widget("tab").cells[tab].center)
        for name in names:
            game.click(name) if isinstance(name, str) else game.click_at(
                game.widget("topic").cells[name].center
            )

    return reach


def _tried(game):
    _editing(0)(game)
    game.click("try")
    game.rest()


def _loading(game):
    job = mock.Mock(progress=0.4, done=lambda: False)
    game.app.navigator.open(LoadingScreen(job, print))
    game.wait = lambda seconds=0.5: game.app.frame(seconds)  # The robot would wait for the job.


def _clicking(*names):
    def reach(game):
        game.app.settings.chairs = [Chair("expert")] * 5 + [Chair("person", "Alex"), Chair("easy")]
        game.app.house_rules.save(EVERYTHING)
        for name in names:
            game.click(*name) if isinstance(name, tuple) else game.click(name)

    return reach


def _with_history(*names):
    def reach(game):
        for seed, rules in enumerate(PRESETS.values()):
            match = finished(rules, 2 + seed % 3, rounds=1 + seed % 3, seed=seed)
            match.title = "Tuesday’s grudge match" * (seed == 5)
            game.app.autosave.save(match)
        game.app.autosave.flush()
        game.screen.shown()
        for name in names:
            game.click(name)
        game.wait_until(lambda: not game.app.frame(0.5))

    return reach


def _against_everyone(game):
    """Statistics at their longest, with every set of rules and every rank."""
    for seed, (bot, rules) in enumerate(zip(scale().bots, cycle(PRESETS.values()), strict=False)):
        match = Match.new([Player("Sam"), Player("Mira", bot)], rules, seed=seed)
        match.act(Concede(1))
        game.app.autosave.save(match)
    game.click("statistics")


def _sitting(make_match, *keys):
    def reach(game):
        game.sit(make_match())
        for key in keys:
            game.key(key)
        game.wait(3)

    return reach


def _forty_cards(count):
    match = tall_pile(count, 37)
    match.act(PickUp(0))
    return play_on(match, lambda view: True)


def _shared():
    match = Match.new([*players(3), Player("Alex")], BACKPACKER, seed=1)
    return play_on(match, lambda view: len(view.pile) > 4)


def _on_blind_cards():
    return match_where(BACKPACKER, 4, lambda view: not view.in_reach and view.own.card_count == 2)


def _verdict(game):
    game.sit(_on_blind_cards())
    game.live.attempt(game.live.view.legal_actions()[0])
    game.wait(0.6)
    game.wait(0.3)


def _crowning(game):
    game.sit(tall_pile(4, 5))
    game.live.commit(Concede(0))
    game.wait_until(lambda: game.showing == "Crowning")
    game.wait(1.3)


def _going_out(game):
    game.sit(match_where(PUB, 4, lambda view: view.own.card_count == 1 and not view.pile))
    game.live.attempt(game.live.view.legal_actions()[0])
    game.wait_until(lambda: game.live.display.cues.escaping)
    game.wait(0.4)


def _shared_race():
    match = snap_to_be_had()
    match.players = (*match.players[:2], Player("Alex"))
    return match


def _replay(game):
    game.go(ReplayScreen, match=finished(count=8), cursor=90)
    game.key(pygame.K_SPACE)
    game.key(pygame.K_a)
    game.wait()


def _tables_for(count):
    def mid_round(view):
        return len(view.hand) > 7 and len(view.pile) > 2

    planned = 3 if count == 8 else None
    return {
        f"set-up-{count}": _sitting(lambda: match_where(BACKPACKER, count, lambda view: True)),
        f"table-{count}": _sitting(lambda: match_where(LUNCH_BREAK, count, mid_round)),
        f"pile-{count}": _sitting(lambda: tall_pile(count, 37), pygame.K_l),
        f"forty-cards-{count}": _sitting(lambda: _forty_cards(count)),
        f"pause-{count}": _sitting(lambda: tall_pile(count, 5), pygame.K_ESCAPE),
        f"result-{count}": _sitting(
            lambda: finished(count=count, rounds=3, planned_rounds=planned)
        ),
    }


def _elsewhere(place):
    def reach(game):
        game.app.settings.place = place
        _sitting(lambda: match_where(PUB, 3, lambda view: len(view.pile) > 7 and view.burned))(game)

    return reach


def _crowned():
    match = next(
        m for seed in range(99) if (m := finished(count=2, seed=seed)).round.state.shithead
    )
    match.next_round(seed=4)
    return play_on(match, lambda view: view.pile[6:])


def _second_person(game):
    match = _shared()
    match.act(match.round.view(0).legal_actions()[0])
    while match.person_to_move() is None:
        match.act(match.round.view(match.round.state.turn).legal_actions()[0])
    game.start(match)
    game.lift_curtain()


def _reacted(game):
    game.sit(tall_pile(5, 3))
    game.click("react")
    game.click("react taunt")
    game.wait(0.5)


def _asking(reach, *steps):
    """A dialog, some keys or clicks on from another screen."""

    def ask(game):
        reach(game)
        for step in steps:
            step(game) if callable(step) else (game.click if isinstance(step, str) else game.key)(
                step
            )

    return ask


def _lesson(number):
    def reach(game):
        game.go(tutorial)
        for _ in range(number):
            game.await_turn()
            action = game.live.presenter.lesson().action
            game.live.attempt(action) if action else game.live.skip_ahead()
        game.await_turn()

    return reach


def _damaged_file(game):
    path = game.app.library.export(finished())
    path.write_text(path.read_text()[:-400])
    game.drop_file(path.rename(path.with_name("1.shithead")))
    game.wait_until(lambda: game.showing == "Dialog")


def _file_dialog(game):
    with pretend_dialogs() as game.system:
        game.go(choose_file)


def _by_pad(reach):
    def by_pad(game):
        game.app.navigator.by_pad = True
        reach(game)
        game.app.navigator.by_pad = True

    return by_pad


def _letters(game):
    game.go(WelcomeScreen, print)
    game.wait(0)
    game.app._handle(Key(("pad.a",)))


def _unplug(game):
    game.app._handle(Unplugged())


_PAUSED = _sitting(lambda: tall_pile(3, 5), pygame.K_ESCAPE)
SCREENS = {
    "welcome": lambda game: game.go(WelcomeScreen, print),
    "home": _with_history(),
    "home-at-first": _clicking(),
    "home-under-way": home_under_way,
    "home-menu": _clicking("menu"),
    "new-game": _clicking("new_game"),
    "deal-code": _clicking("new_game", "code"),
    "how-to-play": _clicking("how_to_play"),
    "keys": _clicking("how_to_play", "keys"),
    "settings": _clicking("settings"),
    "credits": _clicking("credits"),
    "house-rules": _clicking("house_rules"),
    "editor": _editing(0),
    "editor-tried": _tried,
    "editor-card": _editing(1, "rank 9"),
    "editor-joker": _editing(1, "rank JK"),
    **{f"editor-{topic}": _editing(2, n) for n, topic in enumerate(TOPICS)},
    "race": _sitting(snap_to_be_had),
    "shared-race": _sitting(_shared_race),
    "name": _sitting(lambda: declaring("0 play JK")),
    "call": _sitting(lambda: declaring("0 play JK", "0 name 9")),
    "aim": _sitting(lambda: declaring("0 play JK", "0 name 9", "0 call lower")),
    "declared": lambda game: game.sit(
        declaring("0 play JK", "0 name 9", "0 call lower", "0 aim 3")
    ),
    "six-slots": _sitting(lambda: match_where(DECLARING, 6, lambda view: True)),
    "loading": _loading,
    "no-matches": _clicking("library"),
    "no-statistics": _clicking("statistics"),
    "library": _with_history("library"),
    "statistics": _with_history("statistics"),
    "statistics-full": _against_everyone,
    "tutorial": _lesson(0),
    "longest-lesson": _lesson(8),
    "tutorial-done": _lesson(12),
    "your-table": _clicking("house_rules", "your_table"),
    "your-table-wild": _clicking("house_rules", "your_table", "reply 0"),
    "leave-tutorial": _asking(_lesson(0), pygame.K_ESCAPE),
    "concede": _asking(_PAUSED, "concede"),
    "name-the-match": _asking(_PAUSED, lambda game: game.key(pygame.K_s, pygame.KMOD_CTRL)),
    "unsaved-rules": _asking(_editing(1, "finish"), pygame.K_ESCAPE),
    "deleted": _asking(_with_history("library", "delete"), "shelf", pygame.K_RIGHT),
    "hint": _sitting(lambda: match_where(PUB, 3, lambda view: view.pile), pygame.K_h),
    "damaged-file": _damaged_file,
    "file-dialog": _file_dialog,
    **_tables_for(2),
    "table-4": _sitting(
        lambda: match_where(
            BACKPACKER, 4, lambda view: len(view.pile) > 13 and view.burned and view.hand[3:]
        )
    ),
    **{f"in-{name}": _elsewhere(name) for name in ("hostel-kitchen", "office", "")},
    "tracker": _sitting(lambda: match_where(HOSTEL, 3, lambda view: view.burned[9:]), pygame.K_v),
    "log": _sitting(lambda: tall_pile(3, 20), pygame.K_m),
    "reactions": _sitting(lambda: tall_pile(3, 9), pygame.K_f),
    "reacted": _reacted,
    "crowned": _sitting(_crowned),
    "shared": _second_person,
    **_tables_for(8),
    "house-rules-table": _sitting(
        lambda: match_where(EVERYTHING, 5, lambda view: len(view.hand) > 12 and view.pile)
    ),
    "blind": _sitting(_on_blind_cards),
    "verdict": _verdict,
    "going-out": _going_out,
    "crowning": _crowning,
    "special-cards": _sitting(lambda: match_where(EVERYTHING, 2, lambda view: True), pygame.K_r),
    "curtain": _sitting(lambda: Match.new([*players(2), Player("Alex")], BACKPACKER, seed=1)),
    "curtain-in-play": _sitting(_shared),
    "replay": _replay,
    "letters": _letters,
    "pad-table": _by_pad(
        _sitting(lambda: match_where(BACKPACKER, 4, lambda view: view.pile[3:] and view.playable))
    ),
    "pad-keys": _by_pad(lambda game: game.key(pygame.K_F1)),
    "unplugged": _asking(_sitting(lambda: tall_pile(3, 5)), _unplug),
    **MODES,
    **NIGHT,
    **SCHOOL,
    **RATING,
    **COACHING,
}
"""How to reach each screen from the home screen."""


def sharpen(game, scenery=False):
    """Draw until every card is sharp."""
    for _ in range(2 * scenery):  # An earlier picture may be waiting to be painted.
        game.app.scenery._wait = 0
        game.app.frame(0)
        game.app.scenery._painter.paint()
        game.app.frame(0)
    game.app.navigator.screens[0].update(1)
    game.app.canvas.invalidate()
    game.app.frame(0)
    while game.app.pictures.owing or game.app.canvas.allowance.owing:
        game.app.frame(0)


def main(folder, size="1920x1080", *switches):
    """`switches` are settings to turn on, such as `larger_text`. SCREENS='review*' picks some."""
    use_language(os.environ.get("SHITHEAD_LANGUAGE", ""))
    Path(folder).mkdir(parents=True, exist_ok=True)
    pixels = tuple(map(int, size.split("x")))
    patterns = os.environ.get("SCREENS", "*").split()
    for name in (name for each in patterns for name in fnmatch.filter(SCREENS, each)):
        with tempfile.TemporaryDirectory() as home, running(Path(home), pixels) as game:
            for switch in switches:
                setattr(game.app.settings, switch, True)
            game.wait(0)
            SCREENS[name](game)
            sharpen(game, scenery=True)
            pygame.image.save(game.app.window.surface, Path(folder, f"{name}.png"))
            print(name, *game.app.canvas.cut_short, sep="\n  cut short: ")


if __name__ == "__main__":
    main(*sys.argv[1:])
