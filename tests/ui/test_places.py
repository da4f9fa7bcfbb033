"""The places, the people in them, and what may not cover what."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from shithead._assets import ASSETS
from shithead.engine import PickUp
from shithead.match import Match, Player
from shithead.ui.art import CAST, Mood, Portrait, Stage, all_places
from shithead.ui.screens.menus.statistics import StatisticsScreen
from shithead.ui.screens.play.tracker import TrackerScreen
from shithead.ui.screens.review.replay import ReplayScreen
from shithead.ui.table.display.effects import Flames, SpeechBubble
from shithead.ui.table.display.geometry import Geometry
from shithead.ui.table.display.spots import Area
from shithead.ui.toolkit import render, theme
from tests.support.game import finished, match_where, play_on, players, tall_pile
from tests.support.screens import sharpen
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK


@pytest.mark.parametrize("name", all_places())
def test_every_place_has_the_same_table_edge(name):
    assert "M0 670Q1000 -10 2000 670" in (ASSETS / "places" / name / "scene.svg").read_text()


def test_the_tables_edge_is_where_the_opponents_sit(game):
    game.sit(tall_pile(2, 0))
    sharpen(game, scenery=True)
    canvas, surface = game.app.canvas, game.app.window.surface
    stage = Stage(canvas.rect.size)

    def colour(x, drop):
        return pygame.Vector3(
            surface.get_at((x * canvas.scale, (stage.edge(x) + drop) * canvas.scale))[:3]
        )

    rim = [colour(x, 0) for x in (60, 250, 420, 860, 1030, 1220)]
    assert all(each.distance_to(rim[0]) < 20 for each in rim)


def test_after_a_resize_the_scenery_stands_in_at_once_and_catches_up(game):
    game.app.scenery._painter = ThreadPoolExecutor(1)
    game.app.settings.place = "office"
    game.app.scenery._painting = None
    game.wait_until(lambda: game.app.scenery.sharp)
    game.resize((1100, 700))
    assert not game.app.scenery.sharp
    assert game.app.window.surface.get_at((1095, 695))[:3] != (0, 0, 0)
    game.wait_until(lambda: game.app.scenery.sharp)


def test_a_picture_that_was_given_up_on_is_painted_again_if_it_is_wanted_after_all(game):
    scenery, (first, other, *_) = game.app.scenery, all_places().values()
    scenery._painting = None
    scenery.update(1, other)
    scenery.update(1, first)
    scenery._painter.paint()
    scenery.update(1, other)
    assert not scenery.sharp
    scenery._painter.paint()
    scenery.update(1, other)
    assert scenery.sharp


@pytest.mark.parametrize("face", [*CAST, "fox"])
def test_every_expression_looks_different(game, face):
    portrait = Portrait(face.lower(), theme.PAPER)
    looks = [*(portrait.features(mood) for mood in Mood), portrait.features(Mood.CALM, look=1)]
    assert (
        len({pygame.image.tobytes(render(each, (100, 100), (80, 80)), "RGBA") for each in looks})
        == 10
    )


@pytest.mark.parametrize("count", range(2, 9))
def test_no_remark_covers_a_card_or_a_count(game, count):
    table = Geometry((1280, 800), count, 0, 3)
    for seat in range(count):
        bubble = SpeechBubble(table, seat, "Plenty of choice now.").rect(game.app.canvas)
        assert bubble.collidelist(table.counted) < 0


@pytest.mark.parametrize("count", [2, 4, 8])
def test_a_replays_controls_cover_no_table_card(game, count):
    game.go(ReplayScreen, match=finished(count=count), cursor=30, playing=False)
    game.key(pygame.K_a)
    game.wait()
    sprites = game.on(ReplayScreen).display.cards.sprites
    lying = [each.rect for each in sprites if each.spot.zone.area in (Area.UP, Area.DOWN)]
    assert all(widget.rect.collidelist(lying) < 0 for widget in game.widgets())


def test_a_bigger_pile_burns_higher():
    assert len(Flames((0, 0), 3)._tongues) * 2 < len(Flames((0, 0), 25)._tongues)


def test_opponents_think_look_and_wince_at_what_everyone_sees(game):
    match = game.sit(tall_pile(3, 9))
    display = game.live.display
    game.live.attempt(PickUp(0))

    def faces():
        shown, table = display.shown, display.table
        figures = [
            display.company.figure(shown, table, n, display.portraits[n]) for n in table.chairs
        ]
        return [(each.mood, each.look) for each in figures]

    assert [mood for mood, _ in faces()] == [Mood.GLOATING] * 2
    game.live.resync()
    assert faces() == [(Mood.THINKING, 0), (Mood.CALM, -1)]
    match = play_on(Match.new(players(2), CLASSIC, seed=3))
    big = next(
        n
        for n, a in enumerate(match.round.actions)
        if a == PickUp(1) and match.round.state_at(n).pile[6:]
    )
    display = game.go(ReplayScreen, match=match, cursor=big, playing=False).display
    display.follow(big)
    assert faces()[0][0] is Mood.WINCING


def test_idle_life_is_rare_and_stops_behind_another_window(game):
    game.sit(tall_pile(8, 3))
    sharpen(game)
    game.wait(5)

    def frames():
        return sum(game.app.frame(0.05) for _ in range(600))

    assert 0 < frames() < 45
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    game.wait(1)
    assert frames() == 0


def test_a_person_can_react_and_it_is_no_move(game):
    match = game.sit(tall_pile(2, 3))
    before = match.round.cursor
    for key in (pygame.K_f, pygame.K_RIGHT, pygame.K_RETURN):
        game.key(key)
    game.wait(0.2)
    assert ("Oh no." in game.texts(), match.round.cursor) == (True, before)


def test_a_click_on_the_ash_counts_the_burned_and_the_unseen(game):
    match = game.sit(match_where(LUNCH_BREAK, 3, lambda view: view.burned and view.seats[1].known))
    game.click_at(game.live.display.table.burned)
    tracker, state, view = game.on(TrackerScreen), match.round.state, match.round.view(0)
    hidden = Counter(card.rank for card in state.stock)
    for seat, seen in zip(state.seats, view.seats, strict=True):
        hidden += Counter(card.rank for card in (*seat.hand, *seat.down) if card)
        hidden -= Counter(card.rank for card in seen.known)
    assert (tracker.burned, tracker.unseen) == (Counter(c.rank for c in state.burned), hidden)


def test_the_last_blind_cards_caption_is_drawn_over_the_dimmed_table(game):
    game.sit(
        match_where(BACKPACKER, 2, lambda view: not view.in_reach and view.own.card_count == 1)
    )
    game.live.attempt(game.live.view.legal_actions()[0])
    canvas, order = game.app.canvas, []
    canvas.veil = order.append
    canvas.paragraph = lambda text, *rest: order.append(text)
    canvas.invalidate()
    game.app.frame(0)
    assert order[-2:] == [0.62, game.prompt]


def test_sharing_the_computer_seats_stay_and_a_hand_shows_only_on_its_turn(game):
    match = Match.new([Player("Sam"), Player("Mira", "easy"), Player("Alex")], CLASSIC, seed=1)
    game.start(match, deal=True)
    display, deals, shown = game.live.display, 0, set()
    plates = dict(display.table.plates)
    while match.round.cursor < 24:
        if game.showing == "Curtain":
            game.lift_curtain()
            deals += display.dealing
        elif game.live.view.to_move and not display.covered and display.caught_up:
            game.live.attempt(
                game.live.view.legal_actions()[-1 if match.round.state.turn is None else 0]
            )
        game.app.frame(0.3)
        hands = {
            s.spot.zone.seat
            for s in display.cards.sprites
            if s.spot.zone.area is Area.HAND and s.spot.card
        }
        shown |= hands
        if (
            match.round.actions[-1:]
            and match.round.actions[-1].seat == 1
            and match.round.cursor > 8
            and not display.caught_up
        ):
            assert not hands
    assert (shown, deals, display.table.plates) == ({0, 2}, 0, plates)


def test_screens_fade_into_each_other_unless_motion_is_reduced(game):
    def pictures(screen):
        game.wait(1)
        game.wait(1)
        game.go(screen)
        return len(
            {
                game.app.frame(1 / 60) and pygame.image.tobytes(game.app.window.surface, "RGB")
                for _ in range(4)
            }
        )

    sharpen(game)
    assert pictures(StatisticsScreen) == 4
    game.app.settings.reduced_motion = True
    assert pictures(StatisticsScreen) <= 2
