"""The tutor, a hint's reason, and trying mistakes again, at the table."""

from dataclasses import replace

import pygame

from shithead.ai import analysis_of
from shithead.engine import Concede
from tests.support.coaching import about_to_blunder, blunder_in
from tests.support.game import match_where
from tests.support.tables import CLASSIC


def test_the_tutor_asks_before_a_blunder_and_counts_as_help(game):
    game.app.settings.tutor = True
    played = game.sit(about_to_blunder()).round
    before, blunder = played.cursor, blunder_in(game.live.view)
    game.live.attempt(blunder)
    assert (game.screen.heading, played.cursor, played.assisted) == ("Sure?", before, True)
    game.click("keep")
    game.live.attempt(blunder)
    game.click("anyway")
    assert played.actions[before] == blunder


def test_the_tutor_lets_a_good_move_through_and_is_off_at_first(game):
    played = game.sit(about_to_blunder()).round
    game.live.attempt(blunder_in(game.live.view))
    assert (game.showing, played.assisted) == ("Table", False)
    game.app.settings.tutor = True
    played = game.sit(about_to_blunder()).round
    game.live.attempt(best := analysis_of(game.live.view).best)
    assert (played.actions[-1], played.assisted) == (best, True)


def test_a_hint_gives_a_chance_and_a_reason_and_owns_up_to_strange_rules(game):
    game.sit(match_where(replace(CLASSIC, powers=()), 2, lambda view: view.pile))
    game.key(pygame.K_h)
    game.wait()
    assert f"is then {analysis_of(game.live.view).chance:.0%}." in game.prompt
    assert game.screen.note().text.endswith("the coach is less sure.")


def test_try_again_goes_through_the_mistakes_and_back_to_the_review(game):
    match = about_to_blunder()
    match.act(blunder_in(match.round.view(0)))
    if not match.round.over:
        match.act(Concede(0))
    game.sit(match)
    game.click("review")
    game.wait_until(lambda: game.screen.review)
    mistakes = sorted(game.screen.review.mistakes)
    game.click("again")
    for mistake in mistakes:
        game.wait(3)
        assert game.live.view == match.round.view(0, mistake.cursor)
        game.live.attempt(mistake.worse)
        assert "points worse" in game.prompt
        while game.showing == "Table":
            game.live.attempt(analysis_of(game.live.view).best)
            game.wait(3)
        game.click("next")
    assert game.showing == "Review"
    assert len(game.app.library.entries()) == 1
