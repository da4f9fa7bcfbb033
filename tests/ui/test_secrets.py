"""The ways round the screens that might show a hidden card."""

from itertools import count

import pygame
import pytest

from shithead.engine import BlindFailed, Play, Ready
from shithead.match import Match, Player
from shithead.ui.screens.play.curtain import CurtainScreen
from shithead.ui.screens.play.pause import PauseScreen
from shithead.ui.screens.review.replay import ReplayScreen
from shithead.ui.screens.shared import play_code
from shithead.ui.table.display.spots import Area
from tests.support.game import finished, match_where, play_on
from tests.support.tables import CLASSIC, LUNCH_BREAK


def shared_match():
    return Match.new([Player("Sam"), Player("Alex")], CLASSIC, seed=1)


def test_watching_an_old_round_from_a_bots_seat_does_not_carry_into_the_live_one(game):
    match = finished()
    match.next_round()
    replay = game.go(ReplayScreen, match=match, round_index=0, seat=1)
    assert replay.display.view.seat == 1
    game.key(pygame.K_PAGEDOWN)
    assert (replay.display.round, replay.display.view.seat) == (match.round, 0)


def test_the_library_does_not_get_round_the_curtain(game):
    game.app.autosave.save(match := shared_match())
    game.click("library")
    game.wait_until(lambda: game.widget("watch"))
    game.click("watch")
    assert game.showing == "Library"
    assert "still in play" in game.app.navigator.banners.passing

    play_on(match).next_round()
    replay = game.go(ReplayScreen, match=match)
    game.key(pygame.K_PAGEDOWN)
    assert replay.display.round is match.rounds[0]


def test_a_spare_enter_does_not_lift_the_next_persons_curtain(game):
    game.start(match := shared_match(), deal=True)
    game.lift_curtain()
    for _ in range(4):
        game.key(pygame.K_RETURN)
    game.wait(0.1)
    assert (game.showing, match.round.actions) == ("Curtain", (Ready(0),))
    game.wait(1)
    game.key(pygame.K_RETURN)
    assert (game.showing, game.live.seat) == ("Table", 1)


def test_the_curtain_shows_the_table_but_no_hand_and_no_secret(game):
    def alex_has_just_failed_blind(match):
        events = match.round.events_of(match.round.cursor - 1)
        return any(isinstance(event, BlindFailed) and event.seat == 1 for event in events)

    people = [Player("Sam"), Player("Alex")]
    wholes = (play_on(Match.new(people, LUNCH_BREAK, seed=seed)) for seed in count())
    moments = (m.branch(0, n) for m in wholes for n in range(1, m.round.cursor))
    match = next(filter(alex_has_just_failed_blind, moments))
    match.act(match.round.view(0).legal_actions()[0])
    game.start(match)

    stage = game.on(CurtainScreen).display
    areas = {sprite.spot.zone.area for sprite in stage.cards.sprites if sprite.face}
    assert stage.view.pile == match.round.state.pile
    assert Area.PILE in areas and areas <= {Area.PILE, Area.UP}
    assert stage.story()[-2][0].startswith("Alex tries a blind card and")


def test_undo_at_the_curtain_goes_back_behind_the_last_persons_curtain(game):
    game.start(match := shared_match())
    game.lift_curtain()
    game.click("ready")
    game.wait_until(lambda: game.showing == "Curtain")
    game.click("undo")
    assert (game.showing, match.round.actions) == ("Curtain", ())
    assert "Over to Sam" in game.texts()


def resumed_with_help(game, match):
    game.start(resumed := game.app.library.load(match.id))
    return resumed.round.assisted


def test_branching_a_round_in_play_counts_it_apart(game):
    match = game.sit(match_where(CLASSIC, 2, lambda view: view.pile))
    game.key(pygame.K_ESCAPE)
    game.click("replay")
    game.key(pygame.K_p)
    assert game.live.match is not match
    assert resumed_with_help(game, match)


def test_a_bots_cards_cannot_be_played_by_someone_watching(game):
    bots = Match.new([Player("A", "lowest"), Player("B", "lowest")], CLASSIC, seed=1)
    game.sit(play_on(bots, lambda view: view.pile and view.playable))
    before = bots.round.cursor
    game.live.attempt(Play(0, game.live.view.playable[:1]))
    assert bots.round.cursor == before


def test_a_spare_click_does_not_lift_the_next_persons_curtain(game):
    game.start(shared_match())
    game.click_at(game.widget("lift").rect.center)
    assert game.showing == "Curtain"


def paste_its_code(game, match):
    game.app.navigator.go_home()
    game.go(play_code, code=match.round.code)


def drop_its_export(game, match):
    path = game.app.library.export(match)
    game.live.attempt(game.live.view.legal_actions()[0])
    game.drop_file(path)


@pytest.mark.parametrize("peek", [paste_its_code, drop_its_export])
def test_a_second_game_on_the_deal_in_play_counts_it_apart(game, peek):
    match = match_where(CLASSIC, 2, lambda view: view.pile)
    game.app.autosave.save(game.sit(match))
    peek(game, match)
    assert game.live.match.id != match.id
    assert resumed_with_help(game, match)


def test_another_deals_code_leaves_the_round_in_play_ordinary(game):
    game.app.autosave.save(match := match_where(CLASSIC, 2, lambda view: view.pile))
    game.go(play_code, code=finished().round.code)
    assert not resumed_with_help(game, match)


def shared_at(rules, wanted):
    """The first moment of Sam's, against Alex, for which `wanted(view)` holds."""
    wholes = (play_on(Match.new(shared_match().players, rules, seed=n)) for n in count())
    moments = (m.branch(0, n) for m in wholes for n in range(m.round.cursor))
    return next(m for m in moments if m.round.state.turn == 0 and wanted(m.round.view(0)))


def test_a_person_has_a_moment_to_read_their_new_card_before_the_curtain_falls(game):
    game.start(shared_at(CLASSIC, lambda view: view.stock and not view.pile))
    game.lift_curtain()
    game.live.attempt(Play(0, game.live.view.playable[:1]))
    game.live.display.hurry()
    game.wait(0.6)
    assert game.showing == "Table"
    game.wait(0.8)
    assert game.showing == "Curtain"


@pytest.mark.parametrize(("rules", "showing"), [(CLASSIC, "Table"), (LUNCH_BREAK, "Curtain")])
def test_with_no_hand_there_is_a_curtain_only_for_secret_blind_cards(game, rules, showing):
    game.start(shared_at(rules, lambda view: not view.hand))
    assert game.showing == showing


def test_between_peoples_turns_the_menu_offers_nobodys_replay_and_concedes_for_nobody(game):
    match = Match.new([Player("Sam"), Player("Alex"), Player("Mira", "easy")], CLASSIC, seed=1)
    match.round.extend([Ready(0), Ready(1)])
    game.start(match)
    game.go(PauseScreen, live=game.live)
    assert (game.widget("replay").enabled, game.widget("concede").enabled) == (False, False)
