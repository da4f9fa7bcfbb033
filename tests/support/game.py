"""The whole game off screen, and matches to sit it down at."""

import os
from collections import Counter
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pygame

from shithead.ai import choose, stand_in
from shithead.engine import PRESETS, Deal, Play, Rank, Ready, Starter, parse_action
from shithead.match import Coach, FreePlay, Match, Player, Round
from shithead.storage import Folders
from shithead.ui.app import App
from shithead.ui.art.people import CAST
from shithead.ui.memory import calm_the_collector
from shithead.ui.robot import Robot
from shithead.ui.screens.play.table import TableScreen
from shithead.ui.table.display.spots import BURNED, PILE, STOCK, Area, Shown, Zone
from shithead.ui.table.display.table_display import _covered
from shithead.ui.toolkit.window import start_video


class QuickThinker:
    """Answers at once, and with Normal for the levels that search: the window cannot tell."""

    def __init__(self):
        self._question = None

    def ask(self, question):
        level = stand_in(question.level)
        self._question = question._replace(level=level)

    def answer(self):
        question, self._question = self._question, None
        return question and choose(*question)

    def forget(self):
        self._question = None

    close = forget


class IdlePainter:
    """Paints the sharp scenery only when told to, since most tests never look at it."""

    def submit(self, paint, picture):
        future = Future()
        self.paint = lambda: future.done() or future.set_result(paint(picture))
        return future

    def paint(self):
        pass

    shutdown = paint


def quiet_coach():
    """It has no process, and keeps nothing."""
    reviews = SimpleNamespace(get=lambda played, seat: None, keep=lambda played, seat, review: None)
    return Coach(reviews, apart=False)


class Game(Robot):
    @property
    def live(self):
        return next(
            s for s in reversed(self.app.navigator.screens) if isinstance(s, TableScreen)
        ).live

    @property
    def showing(self):
        return type(self.screen).__name__.removesuffix("Screen")

    @property
    def prompt(self):
        return self.on(TableScreen).prompt().text

    def widgets(self):
        self.screen.lay_out()
        return self.screen.controls.widgets

    def click(self, name, across=0.5):
        """On Home, a page that has no button of its own is reached through the menu."""
        if self.showing == "Home" and self.widget(name) is None:
            super().click("menu")
        super().click(name, across)

    def go(self, make, *arguments, **keywords):
        """Open a screen, or call a function that opens one. Either is given the services first."""
        if screen := make(self.app.services, *arguments, **keywords):
            self.app.navigator.open(screen)
        return self.screen

    def start(self, match, deal=False):
        self.app.open_table(FreePlay(match), deal=deal)

    def sit(self, match):
        self.start(match)
        self.rest()
        return match

    def rest(self):
        """Let the cards come to rest, with no time for an opponent to move."""
        self.live.display.hurry()
        self.app.frame(0)
        self.live.display.cards.update(0, instant=True)
        self.app.frame(0)

    def card(self, name, seat=0):
        """The sprite of one of a seat's hand or face-up cards."""
        sprites = self.live.display.cards.sprites
        return next(s for s in sprites if s.spot.zone.seat == seat and str(s.spot.card) == name)

    def lift_curtain(self):
        self.wait_until(lambda: self.showing == "Curtain")
        self.wait(1)
        self.click("lift")

    def resize(self, size):
        self.app.window.native.size = size
        self.app.frame(0)

    def drop_file(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def texts(self):
        """Every text drawn in one frame."""
        canvas, found = self.app.canvas, []
        text, paragraph = canvas.text, canvas.paragraph
        canvas.text = lambda words, *a, **k: (found.append(words), text(words, *a, **k))[1]
        canvas.paragraph = lambda words, *a, **k: (found.append(words), paragraph(words, *a, **k))[
            1
        ]
        canvas.invalidate()
        self.app.frame(0)
        del canvas.text, canvas.paragraph
        return found

    def check_display(self):
        """Once drained, the cards on screen are the view's, each at its place, and no others."""
        play = self.live
        play.pointer.let_go()
        self.live.display.hurry()
        play.display.cards.update(0, instant=True)
        covered = play.display.covered
        view = _covered(Shown(play.view, 0)).view if covered else play.view
        assert play.display.view == view
        hinted = play.hint is not None and play.hint.names_held_cards
        assert Counter((s.spot.zone, s.face) for s in play.display.cards.sprites) == _cards_in(
            view, self.app.settings.show_known or play.session.mode.shows_known or hinted, covered
        )
        for sprite in play.display.cards.sprites:
            assert sprite.pose == sprite.spot.pose._replace(
                y=sprite.spot.pose.y - sprite.emphasis.lift
            )


def _cards_in(view, show_known, covered):
    cards = [(STOCK, None)] * view.stock + [(BURNED, None)] * len(view.burned)
    cards += [
        (PILE, card) for card in view.pile + (view.declaring.jokers if view.declaring else ())
    ]
    for seat, player in enumerate(view.seats):
        seen = (
            player.known if (seat == view.seat and not covered) or show_known or view.ending else ()
        )
        hand = [*seen, *[None] * (player.hand_count - len(seen))]
        cards += [(Zone(Area.HAND, seat), card) for card in hand]
        for slot, (up, down) in enumerate(zip(player.up, player.down, strict=True)):
            cards += [(Zone(Area.UP, seat, slot), card) for card in up]
            face = player.shown_down[slot] if view.ending else None
            cards += [(Zone(Area.DOWN, seat, slot), face)] * down
    return Counter(cards)


@contextmanager
def running(home, size=(960, 600), *, welcomed=True, thinker=None, file=None):
    if not pygame.display.get_init():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        start_video()
        calm_the_collector()
    pygame.event.clear()
    app = App(Folders.under(home), thinker or QuickThinker(), coach_apart=thinker is not None)
    if thinker is None:
        app.scenery._painter = IdlePainter()
    try:
        app.settings.welcomed |= welcomed
        game = Game(app)
        app.start(file)
        game.resize(size)
        if file:
            game.wait(0)
        yield game
    finally:
        app.close()


def players(count, level="normal"):
    return [Player("Sam"), *(Player(name, level) for name in CAST[: count - 1])]


def match_of(table, *actions, ready=True):
    """A match on a deal from `tables.dealt`, past set-up unless told otherwise."""
    deal = table.state.deal
    match = Match(players(deal.players), Round(deal))
    match.bot_seed = 0
    for seat in reversed(range(not ready, deal.players)):
        match.act(Ready(seat))
    for action in actions:
        match.act(parse_action(action))
    return match


def play_on(match, until=lambda view: False):
    """Play every seat, until the round ends or it is seat 0's turn and `until` holds."""
    while not match.round.over:
        seat = match.bot_to_move()
        seat = match.person_to_move() if seat is None else seat
        view = match.round.view(seat)
        if seat == 0 and until(view):
            break
        match.act(_normals_move(view, match.round.cursor))
    return match


@cache
def _normals_move(view, seed):
    """Many tests play the same seeded rounds."""
    return choose("normal", view, seed)


def match_where(rules, count, wanted):
    """The first seeded match that reaches a turn of seat 0's for which `wanted(view)` holds."""
    for seed in range(500):
        match = play_on(Match.new(players(count), rules, seed=seed), wanted)
        if not match.round.over:
            return match
    raise LookupError("no such position came up")


def finished(rules=PRESETS["backpacker"], count=3, rounds=1, seed=1, **options):
    match = play_on(Match.new(players(count), rules, seed=seed, **options))
    for number in range(rounds - 1):
        match.next_round(seed + number)
        play_on(match)
    return match


def tall_pile(count, cards, level="normal"):
    """Seat 0 is to move, with a 10 in hand, on a pile of this many cards that it may pick up."""
    rules = replace(PRESETS["classic"], two_decks_from=2, starter=Starter.DEALERS_LEFT)
    rest = list(rules.pack(count))

    def take(rank):
        return rest.pop(next(n for n, card in enumerate(rest) if card.rank is rank))

    rising = [rank for rank in rules.ranks if rank is not Rank.TEN for _ in range(3)]
    laid = [take(rank) for rank in (rising * 2)[:cards]]
    ten, table = take(Rank.TEN), 6 * count
    # Everyone plays their oldest card, so the cards are laid in the order they are dealt.
    deck = (*rest[:table], *laid, ten, *rest[table:])
    deal = Deal(rules, count, (-cards - 1) % count, deck)
    match = Match(players(count, level), Round(deal))
    for seat in range(count):
        match.act(Ready(seat))
    for card in laid:
        match.act(Play(match.round.state.turn, (card,)))
    return match
