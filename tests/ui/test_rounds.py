"""Whole rounds and matches through the real scenes."""

import pygame
import pytest

from shithead.ai import choose
from shithead.engine import (
    Blind,
    Chance,
    Concede,
    Deal,
    Ending,
    Phase,
    PickUp,
    Play,
    Ready,
)
from shithead.match import Match, Player, Round
from shithead.storage import table_fields
from shithead.storage._match_file import writer
from shithead.storage._settings import Chair
from shithead.text import move_in_words
from shithead.ui.screens.play.result import ResultScreen
from shithead.ui.table.display.spots import Area
from tests.support.game import finished, match_of, match_where, players, running
from tests.support.screens import DECLARING, EVERYTHING, sharpen
from tests.support.tables import BACKPACKER, CLASSIC, LUNCH_BREAK, dealt


@pytest.mark.parametrize("rules", [BACKPACKER, EVERYTHING, DECLARING], ids=lambda r: r.name)
def test_a_whole_round_by_mouse(game, rules):
    match = Match.new(players(2), rules, seed=2)
    game.start(match, deal=True)
    while game.await_turn():
        game.check_display()
        view, before = game.live.view, match.round.cursor
        action = choose("normal", view, 0) if view.to_move else view.legal_actions()[-1]
        game.make_move(action)
        if game.showing == "Dialog":
            game.click("anyway")
        assert type(match.round.actions[before]) is type(action)
    assert game.showing == "Result"
    game.check_display()


def test_a_whole_round_by_keyboard(game):
    match = Match.new(players(2, "lowest"), BACKPACKER, seed=5)
    game.start(match, deal=True)
    game.await_turn()
    for key in (pygame.K_RIGHT, pygame.K_SPACE, pygame.K_UP, pygame.K_SPACE):
        game.key(key)
    assert match.round.actions[-1].seat == 0
    kinds = set()
    while game.await_turn():
        view, before = game.live.view, match.round.cursor
        action = Ready(0) if view.phase is Phase.SETUP else choose("lowest", view, 0)
        if isinstance(action, Play):
            equal = sum(card.rank is action.cards[0].rank for card in view.in_reach)
            for _ in range(1 + equal - len(action.cards)):
                game.key(ord(action.cards[0].rank.code.lower()))
        game.key({PickUp: pygame.K_p, Chance: pygame.K_c}.get(type(action), pygame.K_RETURN))
        made = match.round.actions[before]
        assert move_in_words(made, ()) == move_in_words(action, ())
        kinds.add(type(made))
    assert game.showing == "Result"
    assert kinds >= {Ready, Play, Blind}


def test_play_deals_at_once_with_the_last_choices(tmp_path):
    with running(tmp_path) as game:
        game.click("new_game")
        game.click("name")
        game.write("Zoë {0}")
        game.click("opponents", 0.9)
        game.click("level 2", 0.9)
        game.click_at(game.widget("rules").row_rect(1).center)
        game.click("rounds", 0.5)
    with running(tmp_path) as game:
        game.click("play")
        match = game.live.match
        you, *fitting, chosen = match.players
        assert (you, chosen) == (Player("Zoë {0}"), Player("Juno", "easy"))
        assert [each.bot for each in fitting] == game.app.settings.last_company
        assert (match.rules, match.planned_rounds) == (LUNCH_BREAK, 3)


def test_the_deal_takes_under_two_seconds_with_eight_players(game):
    game.start(Match.new(players(8), EVERYTHING, seed=1), deal=True)
    cards = game.live.display.cards
    assert all(sprite.face is None for sprite in cards.sprites)
    for _ in range(19):
        cards.update(0.1)
    assert not cards.update(0.1)


def test_the_shithead_deals_the_next_round_and_the_tally_counts(game):
    match = game.sit(finished())
    shithead = match.round.state.shithead
    assert all(s.face for s in game.live.display.cards.sprites if s.spot.zone.seat is not None)
    game.click("next")
    assert (game.showing, len(match.rounds), match.round.deal.dealer) == ("Table", 2, shithead)
    assert match.standings()[-1] == (shithead, 3, 1)


def test_a_planned_match_ends_with_final_standings_and_is_not_continued(game):
    match = finished(rounds=3, planned_rounds=3)
    game.app.autosave.save(match)
    game.sit(match)
    assert any("the match" in text.lower() for text in game.texts())
    game.key(pygame.K_ESCAPE)
    assert game.widget("continue") is None


def test_conceding_from_the_pause_screen(game):
    match = game.sit(match_where(CLASSIC, 3, lambda view: view.pile))
    game.key(pygame.K_ESCAPE)
    game.click("concede")
    game.click("concede")
    game.wait_until(lambda: game.showing == "Result")
    assert (match.round.state.shithead, match.round.state.ending) == (0, Ending.CONCEDED)
    assert game.on(ResultScreen).headline() == "You are the shithead!"


def test_nobody_moves_while_the_game_is_paused(game):
    match = game.sit(match_of(dealt(CLASSIC, "5 6 7 / K K K", "3 4 4 / 3 Q Q")))
    game.key(pygame.K_ESCAPE)
    game.wait(30)
    assert match.round.cursor == 2


def test_once_out_you_can_skip_to_the_result(game):
    match = next(
        m for m in (finished(count=4, seed=n) for n in range(50)) if m.round.state.out[0] == 0
    )
    last = max(n for n, action in enumerate(match.round.actions) if action.seat == 0)
    match = game.sit(match.branch(0, last + 1))
    game.click("skip")
    assert game.showing == "Crowning"
    game.key(pygame.K_RETURN)
    assert game.showing == "Result"
    assert match.round.over


def test_continue_resumes_on_an_opponents_turn_and_the_bot_makes_the_same_move(tmp_path):
    with running(tmp_path) as game:
        match = game.sit(
            match_where(BACKPACKER, 3, lambda view: len(view.pile) > 1 and view.playable)
        )
        game.live.attempt(Play(0, game.live.view.playable[:1]))
        left_at, cursor = table_fields(match.round.state), match.round.cursor
        assert match.bot_to_move() is not None
        expected = choose(*match.question_for(match.bot_to_move()))
    with running(tmp_path) as game:
        game.click("continue")
        resumed = game.live.match.round
        assert table_fields(resumed.state_at(cursor)) == left_at
        game.await_turn()
        assert resumed.actions[cursor] == expected


def test_a_curtain_hides_the_table_between_two_people(game):
    match = Match.new([Player("Sam"), Player("Alex")], CLASSIC, seed=1)
    game.start(match, deal=True)
    for seat in (0, 1):
        game.wait_until(lambda: game.showing == "Curtain")
        assert not any(
            s.face for s in game.live.display.cards.sprites if s.spot.zone.area is Area.HAND
        )
        assert f"Over to {match.names[seat]}" in game.texts()
        game.lift_curtain()
        game.await_turn()
        in_hands = [s for s in game.live.display.cards.sprites if s.spot.zone.area is Area.HAND]
        assert {sprite.spot.zone.seat for sprite in in_hands if sprite.face} == {seat}
        game.click("ready")


def test_the_screen_is_the_same_whatever_the_hidden_cards_are(tmp_path):
    deal = Deal.shuffled(LUNCH_BREAK, 4, dealer=3, seed=7)
    hidden = [
        n for n, card in enumerate(deal.deck) if not 12 <= n < 24 and card not in deal.hand(0)
    ]
    deck = list(deal.deck)
    for here, there in zip(hidden, reversed(hidden), strict=True):
        deck[here] = deal.deck[there]
    pictures = []
    for number, cards in enumerate((deal.deck, tuple(deck))):
        match = Match(players(4), Round(Deal(LUNCH_BREAK, 4, 3, cards)))
        match.round.extend(map(Ready, range(4)))
        with running(tmp_path / str(number)) as game:
            game.app.settings.show_known = True
            game.sit(match)
            sharpen(game)
            pictures.append(pygame.image.tobytes(game.app.window.surface, "RGB"))
    assert deck != list(deal.deck)
    assert pictures[0] == pictures[1]


def test_an_opponents_failed_blind_card_is_never_shown_in_lunch_break(game):
    def failure(played):
        events = [(n, played.events_of(n)[0]) for n in range(played.cursor)]
        return next(((n, e) for n, e in events if getattr(e, "private", False) and e.seat), None)

    match = next(m for m in (finished(LUNCH_BREAK, seed=n) for n in range(50)) if failure(m.round))
    index, event = failure(match.round)
    game.app.settings.show_known = True
    game.sit(match.branch(0, index))
    game.live.commit(match.round.actions[index])
    while not game.live.display.caught_up:
        game.wait(0.05)
        assert event.card not in [sprite.face for sprite in game.live.display.cards.sprites]
    assert "tries a blind card and picks up" in game.live.display.story()[-1][0]


def test_a_file_of_bots_alone_is_watched(game):
    bots = Match.new([Player("A", "normal"), Player("B", "lowest")], CLASSIC, seed=1)
    game.sit(bots)
    game.click("skip")
    assert game.showing == "Crowning"
    game.key(pygame.K_RETURN)
    assert game.showing == "Result"
    assert bots.round.over


def test_no_two_players_share_a_name(game):
    game.app.settings.name = "otto"
    game.app.settings.chairs = [Chair("person", "Otto"), Chair(), Chair(), Chair("person")]
    game.click("play")
    assert game.live.match.names == ("otto", "Otto 2", "Otto 3", "Juno", "Player 5")


def test_resuming_on_a_bots_turn_shows_nobodys_hand_to_the_room(game):
    match = Match.new([Player("Sam"), Player("Alex"), Player("Mira", "easy")], CLASSIC, seed=1)
    match.round.extend([Ready(0), Ready(1)])
    game.start(match)
    assert not any(s.face for s in game.live.display.cards.sprites if s.spot.zone.area is Area.HAND)


def test_leaving_once_you_are_out_keeps_the_escape(game):
    whole = next(
        m for m in (finished(count=4, seed=n) for n in range(50)) if m.round.state.out[0] == 0
    )
    last = max(n for n, action in enumerate(whole.round.actions) if action.seat == 0)
    match = Match(whole.players, Round(whole.round.deal))
    match.round.extend(whole.round.actions[: last + 1])
    game.sit(match)
    game.app.navigator.go_home()
    assert game.app.library.statistics().total[:2] == (1, 0)


def test_a_complete_matchs_replay_offers_a_rematch_and_keeps_its_standings(game):
    game.sit(match := finished(planned_rounds=1))
    game.click("menu")
    game.click("replay")
    game.click("rematch")
    assert match.complete
    assert (game.live.match.planned_rounds, game.live.match.round.over) == (1, False)


@pytest.mark.parametrize("limit", ["MAX_ROUNDS", "MAX_ACTIONS"])
def test_at_a_files_limit_play_goes_on_in_a_new_match(game, monkeypatch, limit):
    monkeypatch.setattr(writer, limit, 1)
    match = game.sit(
        finished() if limit == "MAX_ROUNDS" else match_where(CLASSIC, 2, lambda view: True)
    )
    game.click("next" if limit == "MAX_ROUNDS" else "ready")
    assert (game.showing, len(match.rounds)) == ("Table", 1)
    assert game.live.match is not match
    assert game.live.match.players == match.players


def test_a_brisk_deal_cut_short_by_a_resize_still_ends(game):
    game.app.settings.pace = "brisk"
    game.start(Match.new(players(2), CLASSIC, seed=1), deal=True)
    game.wait(0.1)
    game.resize((1100, 700))
    for _ in range(60):
        game.wait(0.05)
    assert game.prompt == "Put your best cards face up, then press Ready"


def test_a_friend_is_added_in_one_click_and_named_at_once(game):
    game.click("new_game")
    game.click("add_friend")
    game.write("Alex")
    game.click("deal")
    assert game.live.match.players[-1] == Player("Alex")


def test_undo_works_during_the_crowning(game):
    match = game.sit(match_where(CLASSIC, 2, lambda view: view.pile))
    game.live.commit(Concede(0))
    game.wait_until(lambda: game.showing == "Crowning")
    game.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (game.showing, match.round.over) == ("Table", False)


@pytest.mark.parametrize("button", ["next", "again"])
def test_what_grows_from_an_imported_match_is_imported_too(game, button):
    match = finished(planned_rounds=1)
    match.imported = True
    game.sit(match)
    if button == "again":
        game.click("menu")
    game.click(button)
    assert game.live.match is not match and game.live.match.imported


def test_dropping_the_match_in_play_on_the_window_stays_at_its_table(game):
    match = game.sit(match_where(CLASSIC, 2, lambda view: view.pile))
    game.app.autosave.save(match)
    game.drop_file(game.app.library.export(match))
    assert game.live.match is match
