"""The review beside a replay: its summary, its moments, its questions and its timeline."""

from itertools import combinations
from unittest import mock

import pygame
import pytest

from shithead.ai import Idea, analysis_of
from shithead.engine import PRESETS, Concede, Ready
from shithead.match import (
    Decision,
    Grade,
    JudgedMove,
    Luck,
    Match,
    Player,
    Review,
    chance_at_table,
    sum_up,
)
from shithead.text import move_in_words, say, use_language
from shithead.ui.art import Tint
from shithead.ui.screens.review.note_room import room_for
from shithead.ui.screens.review.question import ReviewQuestion, options_for
from shithead.ui.screens.review.replay import ReplayScreen, review_screen
from shithead.ui.screens.review.timeline import GRADE_SHAPES
from shithead.ui.toolkit import svg
from tests.ai.playing import view_of
from tests.support.coaching import about_to_blunder, blunder_in, open_moment, show_review
from tests.support.game import finished, match_of, play_on
from tests.support.pad import Pad
from tests.support.tables import CLASSIC, dealt, playing


@pytest.fixture
def blundered(game):
    """A real blunder, in a review that has nothing else in it."""
    match = about_to_blunder()
    view, cursor = match.round.view(0), match.round.cursor
    match.act(blunder := blunder_in(view))
    if not match.round.over:
        match.act(Concede(0))
    _, made_up = show_review(game)
    game.screen.back()
    mistake = made_up.mistakes[0]._replace(
        cursor=cursor, better=analysis_of(view).best, worse=blunder
    )
    review = made_up._replace(chances=((cursor, 0.5),), mistakes=(mistake,), praised=())
    game.app.coach.review = lambda *asked: review
    game.go(review_screen, match=match, round_index=0, seat=0)
    game.wait()
    return view, mistake


def option(game, move):
    label = move_in_words(move, ())
    return next(w.name for w in game.widgets() if getattr(w, "label", "") == label)


def lit(game):
    game.wait()
    sprites = game.screen.display.cards.sprites
    return sorted(s.spot.card for s in sprites if s.emphasis.tint is Tint.LIT)


def test_a_slip_in_set_up_is_asked_too_and_only_a_swap_towards_the_best_layout_is_right(game):
    match = match_of(dealt(CLASSIC, "2 4 K / 3 T A", ""), ready=False)
    view, cursor = match.round.view(0), match.round.cursor
    match.act(Ready(0))
    match.act(Concede(0))
    _, made_up = show_review(game)
    game.screen.back()
    slip = Decision(cursor, analysis_of(view).best, Ready(0), 0.1, Grade.MISTAKE, Idea.FACE_UP)
    review = made_up._replace(chances=((cursor, 0.5),), mistakes=(slip,), praised=(), moves=())
    game.app.coach.review = lambda *asked: review
    game.go(review_screen, match=match, round_index=0, seat=0)
    game.wait()
    open_moment(game)
    assert "What would you do before play begins?" in game.texts()
    offered = options_for(view, analysis_of(view), slip.worse)
    assert (len(offered), lit(game)) == (4, [])
    for wrong in set(offered) - {slip.better}:
        game.click(option(game, wrong))
        assert game.screen.question.asking
    game.click(option(game, slip.better))
    assert lit(game) == sorted([slip.better.hand_card, slip.better.up_card])


def test_the_back_button_closes_a_question_before_it_leaves_the_review(game, blundered):
    open_moment(game)
    game.click("back")
    assert (game.showing, game.screen.question) == ("Replay", None)
    game.click("back")
    assert game.showing != "Replay"


def test_the_list_keeps_a_mistakes_idea_back_until_it_has_been_answered(game, blundered):
    assert "It cost 31 points" in game.texts() and "Shedding in time" not in game.texts()
    open_moment(game)
    game.click("reveal")
    game.key(pygame.K_ESCAPE)
    assert "Shedding in time" in game.texts() and "It cost 31 points" not in game.texts()


@pytest.mark.parametrize(
    ("rival", "pile", "listed"),
    [
        ("9", "5 2 5 K", "A 2, two 5s and a King."),
        ("9 / / 7 7", "5 2 5 K", "A 2, two 5s and a King. Still unseen: two 7s."),
        ("9 / / 7 7", "5 K", "Two 7s."),
        ("9", "5 K", None),
    ],
)
def test_a_question_lists_a_deep_pile_and_the_last_unseen_cards(rival, pile, listed):
    view = view_of(playing(CLASSIC, "4 A", rival, pile=pile))
    mistake = Decision(0, None, None, 0.1, Grade.MISTAKE, None)
    note = ReviewQuestion(None, None, view, mistake, None).cards_note()
    assert (note and note.text) == listed


def test_a_mistake_is_asked_before_it_is_answered(game, blundered):
    view, mistake = blundered
    open_moment(game)
    assert game.screen.display.view == view
    assert "What would you play?" in game.texts()
    assert (lit(game), game.widget("show_me")) == ([], None)
    assert not any("better than" in text for text in game.texts())

    game.click(option(game, mistake.worse))
    assert "That is the move that was played. Try another." in game.texts()
    game.click(option(game, mistake.better))
    better, worse = (move_in_words(move, ()) for move in (mistake.better, mistake.worse))
    assert f"Yes! “{better}” was better than “{worse}”." in game.texts()
    assert lit(game) == sorted(mistake.better.cards)

    game.click("show_me")
    assert game.showing == "Demonstration"
    game.key(pygame.K_ESCAPE)
    game.key(pygame.K_RIGHT)
    assert (game.screen.question, lit(game)) == (None, [])


def test_a_question_can_be_answered_by_keys_alone_and_a_reader_hears_it_all(game, blundered):
    reader, heard = game.app.window.reader, []
    reader.listening, reader.announce = True, heard.append
    game.key(pygame.K_n)
    game.wait()
    assert heard[-1].endswith("What would you play?")
    game.key(pygame.K_UP)
    assert game.screen.scene().focus == "reveal"
    game.key(pygame.K_RETURN)
    assert "was better than" in heard[-1]
    game.key(pygame.K_ESCAPE)
    assert (game.showing, heard[-1].split(".")[0]) == ("Replay", "Key moves found: 0 of 3")
    assert game.screen.scene().focus.startswith("moments")


def test_a_question_can_be_answered_by_controller(game, blundered):
    pad = Pad(game).plug_in()
    for button in ("x", "up", "a", "a"):
        pad.press(button)
    pad.pull_out()
    assert game.showing == "Demonstration"


def test_a_question_hides_the_cards_that_could_not_be_seen(game, blundered):
    game.key(pygame.K_a)
    assert game.screen.display.all_cards
    open_moment(game)
    assert game.screen.display.view == blundered[0]


def test_play_from_here_starts_at_the_moment_that_is_open(game):
    match, review = show_review(game)
    open_moment(game)
    game.click("branch")
    assert game.live.match.round.actions == match.round.actions[: review.mistakes[0].cursor]


def test_a_mark_on_the_timeline_opens_its_moment_and_the_rest_of_it_seeks(game):
    match, review = show_review(game)
    *_, at = game.widget("timeline")._marks()[-1]
    game.click_at(at)
    assert game.screen.question.decision == review.mistakes[0]
    game.click("timeline", 0.999)
    assert (game.screen.cursor, game.screen.question) == (match.round.cursor, None)


def test_the_chances_on_the_timeline_are_those_for_this_table(game):
    match, review = show_review(game)
    cursor, chance = review.chances[3]
    shown = chance_at_table(chance, match.round.view(0, cursor), [None, "normal"])
    game.screen.seek(cursor)
    game.screen.controls.focus = "timeline"
    assert f"Chance of being the shithead: {shown:.0%}" in game.texts()
    assert f"{shown:.0%}" != f"{chance:.0%}"


def test_every_grade_has_a_shape_of_its_own(game):
    def outline(grade):
        return pygame.mask.from_surface(svg.render(GRADE_SHAPES[grade], (24, 24), (17, 17)))

    for one, other in combinations(map(outline, Grade), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared < 0.7 * (one.count() + other.count() - shared)


def test_where_two_people_played_either_can_be_reviewed(game):
    match = play_on(Match.new([Player("Sam"), Player("Alex")], PRESETS["classic"], seed=1))
    asked = []
    game.app.coach.review = lambda played, seat: asked.append(seat) or 0.5
    game.go(review_screen, match=match, round_index=0, seat=0)
    game.click("seat", 0.9)
    assert (asked[0], asked[-1]) == (0, 1)


def test_a_replay_has_its_review_one_click_away(game):
    game.go(ReplayScreen, match=finished(CLASSIC))
    assert game.widget("moves") is not None
    game.app.coach.review = lambda played, seat: 0.5
    game.click("review")
    assert "Weighing every decision…" in game.texts()


def summary(costs, luck):
    played = finished(CLASSIC).round
    moves = tuple(JudgedMove(n, cost, True, idea) for n, (cost, idea) in enumerate(costs))
    review = Review((), (), (), 0.5, moves, tuple(Luck(each, 0, 0) for each in luck))
    return [sum_up(played, seat, review) for seat in range(3)], played.state.shithead


def test_the_summary_names_the_habit_that_cost_most_with_small_slips_included():
    texts, _ = summary([(0.09, Idea.STOP), *[(0.02, Idea.SPLIT)] * 6, (0.11, None)], (0, 0, 0))
    assert "“Splitting a set”: six moves cost 12 of the 32 points lost." in texts[0]


@pytest.mark.parametrize("costs", [[], [(0.2, Idea.STOP)], [(0.2, None)]])
def test_a_summary_that_counts_points_says_what_one_is(costs):
    (text, *_), _ = summary(costs, (0, 0, 0))
    assert text.endswith("A point is 1% more risk of being the shithead.") is bool(costs)


@pytest.mark.parametrize(("seats", "language"), [(2, "de"), (4, "sv"), (5, "en"), (8, "de")])
def test_the_longest_summary_is_whole_and_clear_of_every_plate(game, seats, language):
    use_language(language)
    game.app.settings.larger_text = True
    show_review(game, count=seats)
    coach, table, canvas = game.screen.coach, game.screen.display.table, game.app.canvas
    assert say("summary.point") in coach.summary.text
    longest = f"{coach.summary.text} {say('rating.why.conceded', share=0.4)} {say('why.less_sure')}"
    coach.summary = note = coach.summary._replace(text=longest)
    game.wait()
    panel = note.panel(canvas, room_for(note, canvas, game.screen.display))
    assert panel.collidelist(list(table.plates.values())) < 0
    assert longest in game.texts() and longest not in canvas.cut_short


def test_luck_is_set_against_the_tables_so_not_everybody_can_be_unlucky():
    texts, loser = summary([], (-0.3, -0.3, -0.3))
    assert all("luck about even" in text for text in texts)
    assert [text.startswith("A loss") for text in texts] == [seat == loser for seat in range(3)]
    texts, _ = summary([], (-0.6, -0.3, 0))
    assert ["bad luck" in text for text in texts] == [True, False, False]


def conceded_after(*earlier, mattered=True):
    """A conceded match and its review. Each earlier move is a cost and an idea."""
    match = about_to_blunder()
    moves = [JudgedMove(0, cost, True, idea) for cost, idea in earlier]
    moves.append(JudgedMove(match.round.cursor, 0.4 if mattered else 0.0, mattered, None))
    luck = (Luck._make([0.0] * len(Luck._fields)),) * 2
    return match, Review((), (), (), None, tuple(moves), luck)


@pytest.mark.parametrize(
    ("earlier", "mattered", "line"),
    [
        ([], True, "You conceded when you could still have escaped."),
        (
            [(0, None)],
            True,
            "You found 1 of the 2 moves that mattered. Conceding counts as a miss.",
        ),
        ([(0.2, None)], True, "You missed both moves that mattered. Conceding counts as a miss."),
        ([(0.2, None)], False, "You missed the one move that mattered."),
    ],
)
def test_the_result_says_when_conceding_was_a_missed_move(game, earlier, mattered, line):
    match, review = conceded_after(*earlier, mattered=mattered)
    game.sit(match)
    game.app.coach.apart, game.app.coach.review = True, lambda *asked: review
    game.live.commit(Concede(0))
    game.wait_until(lambda: game.showing == "Result")
    game.wait(0.1)
    assert line in " ".join(game.texts())


@pytest.mark.parametrize(
    ("earlier", "habit"),
    [
        ([], ""),
        (
            [(0.2, Idea.STOP)],
            " The idea to work on is “Stopping a rival”: one move cost 20 points."
            " A point is 1% more risk of being the shithead.",
        ),
    ],
)
def test_the_summary_tells_a_concession_apart_from_slips_and_habits(earlier, habit):
    match, review = conceded_after(*earlier)
    match.act(Concede(0))
    text = sum_up(match.round, 0, review)
    assert text.endswith(f"even.{habit} Conceding gave up a chance of 40%.")


def test_a_question_never_makes_the_coachs_process_import_the_window(game, blundered):
    coach = game.app.coach
    with mock.patch.object(coach, "result", wraps=coach.result) as result:
        open_moment(game)
    assert {call.args[0].__module__.split(".")[1] for call in result.call_args_list} == {"ai"}
