"""The rating and the opponents who fit it, through the real screens."""

from itertools import pairwise

import pygame
import pytest

from shithead.ai import Idea, Verdict, regulars
from shithead.engine import Concede
from shithead.match import CONCEDING, LATEST, RANKS, FirstTry, bots_rating
from shithead.storage import FITTING, Chair
from shithead.text import accuracy_in_words
from shithead.ui.screens.rating.mountain import SIZE, _height_of
from shithead.ui.screens.rating.wording import rating_line
from shithead.ui.screens.shared import deal
from shithead.ui.screens.shared.regular_cards import all_regulars
from shithead.ui.toolkit.layout import Box
from tests.support.game import match_where
from tests.support.rating import judged, open_rating, with_a_rating
from tests.support.tables import CLASSIC


def opponents(game):
    return [player.bot for player in game.live.match.players[1:]]


def test_the_page_names_what_holds_the_player_back_and_offers_the_next_regular_up(game):
    with_a_rating(game, [1105] * 9)
    open_rating(game)
    assert {"1105", "Stopping a rival", "This is provisional for one more round."} <= {
        *game.texts()
    }
    chairs = list(game.app.settings.chairs)
    game.key(pygame.K_RETURN)
    stronger = (name for name in regulars() if bots_rating(name) > 1105)
    assert opponents(game) == [min(stronger, key=bots_rating)]
    assert game.app.settings.chairs == chairs


def test_pressing_a_regular_states_the_chance_against_them(game):
    with_a_rating(game, [bots_rating("kai") + 200] * 9)
    open_rating(game)
    game.click("regular kai")
    assert "One against one with Kai, you would escape about 67 times in 100." in game.texts()


def test_an_idea_that_holds_the_player_back_leads_to_its_puzzles(game):
    ideas = {"split": 0.5, CONCEDING: 0.3, "of_a_later_version": 0.2}
    game.app.library.keep_judged(judged(0, 1000, ideas=ideas))
    open_rating(game)
    assert {"Playing to the end", "of_a_later_version"} <= {*game.texts()}
    assert [w.name for w in game.widgets() if w.name.startswith("practise")] == ["practise split"]
    game.click("practise split")
    assert game.screen.chapter is Idea.SPLIT


@pytest.mark.parametrize(("rounds", "said"), [(9, True), (10, False)])
def test_home_says_that_a_rating_is_provisional(game, rounds, said):
    with_a_rating(game, [1105] * rounds)
    game.wait()
    assert "1105" in game.texts()
    assert ("provisional" in game.texts()) is said


@pytest.mark.parametrize(
    ("found", "mattered", "said"),
    [
        (2, 2, "You found both moves that mattered."),
        (1, 2, "You found 1 of the 2 moves that mattered."),
        (0, 2, "You missed both moves that mattered."),
        (0, 12, "You missed all 12 moves that mattered."),
    ],
)
def test_accuracy_is_said_as_a_player_would(found, mattered, said):
    assert accuracy_in_words(found, mattered) == said


def test_a_new_rank_is_announced_once(game):
    with_a_rating(game, [RANKS["tactician"] + 10] * 10)
    game.app.settings.rank_seen = "schemer"
    open_rating(game)
    game.wait_until(lambda: game.showing == "NewRank")
    game.key(pygame.K_RETURN)
    game.wait(1)
    assert "You have a new rank" in game.texts()
    game.key(pygame.K_RETURN)
    game.wait_until(lambda: not game.app.rater.busy)
    game.wait(0.2)
    assert game.showing == "Rating"


def test_the_line_after_a_round_says_how_the_rating_moved_and_why(game):
    with_a_rating(game, [1200] * 20)
    match = match_where(CLASSIC, 2, lambda view: view.pile)
    match.act(Concede(0))
    game.app.autosave.save(match)
    assert rating_line(game.app.rater, match.round) is None
    game.app.settings.rank_seen = "master"
    open_rating(game)
    now = game.app.rater.rating.value
    line = rating_line(game.app.rater, match.round)
    assert line.startswith(f"Rating down {1200 - now}, to {now}. Conceding gave up a chance of")


def test_a_rise_is_put_down_to_the_best_move_of_the_round(game):
    with_a_rating(game, [900] * 3)
    played = match_where(CLASSIC, 2, lambda view: view.pile).round
    found = [
        Verdict(0.5, 0.0, mattered, 0.2, saved, None, None, idea)
        for mattered, saved, idea in (
            (True, 0.04, Idea.KEEP),
            (True, 0.1, Idea.STOP),
            (False, 0.2, Idea.SPLIT),
        )
    ]
    game.app.library.keep_judged(FirstTry(played.id, LATEST, 1, played, 0).summed_up(found))
    assert rating_line(game.app.rater, played).endswith("You did well at “Stopping a rival”.")


def test_the_mountain_shows_the_whole_of_a_long_climb(game):
    with_a_rating(game, [900] * 100 + [1300] * 100)
    game.app.settings.rank_seen = "master"
    game.app.window.reader.listening = True
    open_rating(game)
    assert "Over the last 199 rounds" in " ".join(item.name for item in game.screen.scene().items)


def test_a_quick_game_seats_fresh_regulars_near_the_rating_beside_those_who_were_chosen(game):
    with_a_rating(game, [1500] * 10)
    game.app.settings.chairs = [Chair(FITTING), Chair("easy"), Chair("ama")]
    near = sorted(set(regulars()) - {"ama"}, key=bots_rating)[-4:]
    last = None
    for _ in range(4):
        game.go(deal)
        fitted, *chosen = opponents(game)
        assert (fitted in near, fitted != last, chosen) == (True, True, ["easy", "ama"])
        last = fitted


def test_the_result_tells_of_the_rating_and_then_of_a_new_rank(game):
    with_a_rating(game, [1300] * 9)
    game.sit(match_where(CLASSIC, 2, lambda view: view.pile))
    game.live.commit(Concede(0))
    game.wait_until(lambda: game.showing == "Result")
    while game.app.rater.busy:
        game.app.rater.work(urgently=True)
    game.wait(0.1)
    assert any(text.startswith("Rating down") for text in game.texts())
    game.wait_until(lambda: game.showing == "NewRank")
    assert "You have earned your first rank" in game.texts()


def test_the_regulars_cards_are_laid_out_weakest_first():
    names = []
    all_regulars(lambda name: names.append(name) or Box())
    assert list(map(bots_rating, names)) == sorted(map(bots_rating, regulars()))


@pytest.mark.parametrize("helped", [False, True])
def test_conceding_warns_of_its_cost_only_while_the_round_is_rated(game, helped):
    match = match_where(CLASSIC, 2, lambda view: view.pile)
    if helped:
        match.round.note_help()
    game.sit(match)
    game.click("menu")
    game.click("concede")
    assert ("lowers your rating" in " ".join(game.texts())) != helped


def test_the_chart_rises_with_the_rating_beyond_the_first_and_last_ranks_too():
    heights = [_height_of(rating) for rating in range(500, 1701, 100)]
    assert all(lower - higher > 4 for lower, higher in pairwise(heights))
    assert 0 < _height_of(9999) < _height_of(0) < SIZE[1]
