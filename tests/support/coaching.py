"""Reviews and blunders, and the screens that show them."""

import math

import pygame

from shithead.ai import Idea
from shithead.ai._analysis import analyse
from shithead.match import Luck
from shithead.match._review import Decision, Grade, JudgedMove, Review, grade_of
from shithead.ui.screens.review.replay import review_screen
from tests.support.game import finished, match_where
from tests.support.tables import BACKPACKER, CLASSIC


def _reviewed(count):
    """A made-up review, so that these pictures do not change when the network is trained."""
    match = finished(CLASSIC, count=count)
    played = match.round
    turns = [n for n, action in enumerate(played.actions) if action.seat == 0][4:]
    choices = [n for n in turns if played.view(0, n).playable and played.view(0, n).pile]
    chances = tuple((n, 0.5 + 0.4 * math.sin(n / 9)) for n in turns)

    def decision(cursor, gap, grade=None):
        moves = played.view(0, cursor).legal_actions()[-2], played.actions[cursor]
        better, worse = moves[::-1] if grade else moves
        return Decision(cursor, better, worse, gap, grade or grade_of(gap), Idea.SHED)

    mistakes = tuple(map(decision, choices[2:], (0.31, 0.12, 0.06)))
    luck = tuple(Luck(0.04 - n / 50, n / 9 - 0.2, 0.3 - n / 7) for n in range(count))
    moves = tuple(JudgedMove(each.cursor, each.gap, True, each.idea) for each in mistakes)
    return match, Review(
        chances, mistakes, (decision(choices[0], 0.08, Grade.GOOD),), 0.82, moves, luck
    )


def show_review(game, done=True, count=2):
    match, result = _reviewed(count)
    real, made_up = game.app.coach.review, result if done else 0.4
    game.app.coach.review = lambda *asked: made_up if asked == (match.round, 0) else real(*asked)
    game.go(review_screen, match=match, round_index=0, seat=0)
    game.wait()
    return match, result


def about_to_blunder():
    return match_where(CLASSIC, 2, _has_a_blunder)


def _has_a_blunder(view):
    return not view.stock and view.hand and len(view.playable) > 1 and blunder_in(view)


def blunder_in(view):
    chances = analyse(view, effort=0).chances
    worst = max(chances, key=chances.get)
    return worst if chances[worst] > min(chances.values()) + 0.4 else None


def _tutor(game):
    game.app.settings.tutor = True
    game.sit(about_to_blunder())
    game.live.attempt(blunder_in(game.live.view))


def open_moment(game, index=0):
    game.click_at(game.widget("moments").row_rect(index).center)
    game.wait()


def _asked(count):
    def reach(game):
        show_review(game, count=count)
        open_moment(game)

    return reach


def _answered(count):
    def reach(game):
        _asked(count)(game)
        game.click("reveal")

    return reach


def stopping_a_rival():
    """The hint here names cards of the player's, and cards that Mira was seen to pick up."""

    def wanted(view):
        rival = view.seats[1]
        seen = rival.known and not rival.unknown and len(rival.known) < 5
        return not view.stock and seen and view.hand and len({c.rank for c in view.playable}) > 2

    return match_where(BACKPACKER, 2, wanted)


def _hinted(*keys):
    def reach(game):
        game.sit(stopping_a_rival())
        game.key(pygame.K_h)
        game.wait_until(lambda: game.live.hint)
        for key in keys:
            game.key(key)
        game.wait_until(lambda: game.showing != "Demonstration" or game.screen.finished)
        game.wait(3)

    return reach


COACHING = {
    "review-working": lambda game: show_review(game, done=False),
    "review": show_review,
    "review-5": lambda game: show_review(game, count=5),
    "review-8": lambda game: show_review(game, count=8),
    "review-question-8": _asked(8),
    "review-answer": _answered(2),
    "review-answer-8": _answered(8),
    "tutor": _tutor,
    "plan": _hinted(),
    "plan-numbers": _hinted(pygame.K_i),
    "plan-shown": _hinted(pygame.K_o),
}
