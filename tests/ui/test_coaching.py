"""The tutor, a hint's reason, and Show me, at the table."""

from dataclasses import replace

import pygame

from shithead.ai import advise, analysis_of
from shithead.engine import Dice
from shithead.match import chance_at_table, play_line
from shithead.text import say
from shithead.ui.art import Tint
from shithead.ui.art.card_faces import picture_size, tinted
from tests.ai.playing import with_unseen_shuffled
from tests.support.coaching import about_to_blunder, blunder_in, stopping_a_rival
from tests.support.game import match_where
from tests.support.tables import BACKPACKER, CLASSIC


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


def test_the_tutor_can_show_what_follows_a_blunder_without_making_it(game):
    game.app.settings.tutor = True
    played = game.sit(about_to_blunder()).round
    before, blunder = played.actions, blunder_in(game.live.view)
    game.live.attempt(blunder)
    assert "The idea to look for: " in game.screen.text
    game.click("show_me")
    assert game.screen.display.round.actions[0] == blunder
    game.key(pygame.K_ESCAPE)
    assert (game.showing, played.actions) == ("Table", before)


def hinted(game, match):
    game.sit(match)
    game.key(pygame.K_h)
    game.wait_until(lambda: game.live.hint)
    game.wait()
    return game.live.hint


def test_a_hint_keeps_its_numbers_behind_a_click_and_owns_up_to_strange_rules(game):
    hinted(game, match_where(replace(CLASSIC, powers=()), 2, lambda view: view.pile))
    assert game.screen.note().text.endswith("the coach is less sure.")
    assert not any("%" in text for text in game.texts())
    game.click("numbers")
    view = game.live.view
    shown = chance_at_table(analysis_of(view).chance, view, [None, "normal"])
    assert next(text for text in game.texts() if text.endswith("%")) == f"{shown:.0%}"


def test_a_hint_names_its_idea_and_lights_the_cards_that_it_names(game):
    def names_a_held_card(view):
        if view.stock or not (view.seats[1].known and view.playable[1:]):
            return False
        return any(
            seat == 1 and card in view.seats[1].known for seat, card in advise(view).plan.cards
        )

    hint = hinted(game, match_where(BACKPACKER, 2, names_a_held_card))
    sprites = game.live.display.cards.sprites
    named = {(s.spot.zone.seat, s.spot.card) for s in sprites if s.emphasis.tint is Tint.NAMED}
    laid = {(0, card) for card in getattr(hint.plan.better, "cards", ())}
    assert named == set(hint.plan.cards) - laid
    assert say(f"idea.name.{hint.plan.idea.value}") in game.texts()
    game.live.attempt(hint.plan.better)
    game.wait(0.01)
    assert not game.live.display.shows_known


def test_a_named_card_is_told_from_a_lit_one_without_colour(game):
    def greys_along_the_top(tint):
        blank = pygame.Surface(picture_size(100), pygame.SRCALPHA)
        edge = pygame.transform.grayscale(tinted(blank, 100, tint))
        top = edge.get_bounding_rect().top
        return [edge.get_at((x, top + 2)).r for x in range(30, 90)]

    lit, named = greys_along_the_top(Tint.LIT), greys_along_the_top(Tint.NAMED)
    assert max(lit) - min(lit) < 10
    assert max(named) - min(named) > 80


def test_show_me_plays_both_moves_and_puts_everything_back(game):
    match = stopping_a_rival()
    hint, before = hinted(game, match), (match.round.actions, match.round.state)
    game.click("show_me")
    for move in (hint.plan.better, hint.plan.worse):
        game.wait_until(lambda: game.screen.finished)
        display = game.screen.display
        assert (display.round.actions[0], display.shown.told > 2) == (move, True)
        game.click("next")
    assert (game.showing, (match.round.actions, match.round.state)) == ("Table", before)
    assert game.live.hint is hint
    game.check_display()


def test_show_me_is_the_same_whatever_the_hidden_cards_really_are():
    played = match_where(CLASSIC, 3, lambda view: view.pile[2:] and view.playable[1:]).round
    shown = []
    for each in (played, with_unseen_shuffled(played, 0, Dice(1))):
        analysis_of.cache_clear()
        lines = [play_line(each.view(0), line) for line in advise(each.view(0)).plan.lines]
        shown.append([(line.state_at(0), line.actions) for line in lines])
    assert shown[0] == shown[1]


def test_the_edge_of_a_named_card_never_strays_over_its_face(game):
    for width in range(30, 260):
        blank = pygame.Surface(picture_size(width), pygame.SRCALPHA)
        edged = tinted(blank, width, Tint.NAMED)
        face = pygame.Rect(0, 0, 0.8 * width, 1.2 * width).move_to(center=edged.get_rect().center)
        assert edged.get_bounding_rect() and not edged.subsurface(face).get_bounding_rect(), width
