"""Reviews and blunders, and the screens that show them."""

import math

from shithead.ai import Idea, analysis_of
from shithead.ai._analysis import analyse
from shithead.match import Luck
from shithead.match._review import Decision, Grade, JudgedMove, Review, grade_of
from shithead.ui.screens.review.replay import review_screen
from tests.support.game import finished, match_where
from tests.support.tables import CLASSIC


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


def _trying_again(solved):
    def reach(game):
        show_review(game)
        game.click("again")
        game.rest()
        if solved:
            game.live.attempt(analysis_of(game.live.view).best)
            game.wait_until(lambda: game.showing == "Dialog")

    return reach


COACHING = {
    "review-working": lambda game: show_review(game, done=False),
    "review": show_review,
    "review-8": lambda game: show_review(game, count=8),
    "tutor": _tutor,
    "try-again": _trying_again(solved=False),
    "tried-again": _trying_again(solved=True),
}
