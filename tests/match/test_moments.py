import pytest

from shithead.engine import BlindPlayed, Burned, PickedUp
from shithead.match import Review, moments_of, turning_point
from shithead.match._review import JudgedMove
from shithead.ui.screens.review.moments import Telling
from tests.support.game import finished, match_of
from tests.support.tables import CLASSIC, dealt


def test_the_moments_are_the_biggest_of_their_kinds_and_really_happened():
    for seed in range(8):
        played = finished(count=4, seed=seed).round
        events = [each for n in range(played.cursor) for each in played.events_of(n)]
        found = {moment.kind: moment for moment in moments_of(played)}
        for kind, event in (("pick_up", PickedUp), ("burn", Burned)):
            biggest = max((e for e in events if isinstance(e, event)), key=lambda e: e.count)
            assert biggest in played.events_of(found[kind].cursor)
            assert found[kind][2:4] == (biggest.seat, biggest.count)
        if run := found.get("blind"):
            own = [
                n for n, a in enumerate(played.actions) if a.seat == run.seat and n >= run.cursor
            ]
            assert all(isinstance(played.events_of(n)[0], BlindPlayed) for n in own[: run.size])


def turn(*chances, cost=0.0, turns=(2, 4, 6)):
    """The chances are those at the three turns of Sam, and at the end."""
    table = dealt(CLASSIC, "5C AC AD / 3 J J", "KC 4C 6C / 9 9 8", stock="7 7 7 7")
    played = match_of(table, "0 play 5C", "1 play KC", "0 play AC AD", "1 pickup").round
    points = tuple(zip((*turns, 7), chances, strict=True))
    moves = tuple(JudgedMove(cursor, cost, True, None) for cursor in turns)
    found = turning_point(played, Review(points, (), (), None, moves, ()), 0)
    return found and (found.cursor, Telling(("Sam", "Mira"), 0).in_words(found))


@pytest.mark.parametrize(
    ("chances", "cost", "cursor", "said"),
    [
        ((0.5, 0.75, 0.3, 1), 0.2, 2, "you played a 5, and your danger rose from 50% to 75%."),
        ((0.5, 0.75, 0.3, 1), 0, 3, "Mira played a King, and your danger rose from 50% to 75%."),
        ((0.2, 0.9, 0.6, 0), 0, 5, "Mira picked up, and your danger fell from 90% to 60%."),
        ((0.9, 0.6, 0, 0), 0, 5, "Mira picked up, and your danger fell from 60% to 0%."),
        ((0.9, 0.5, 0.4, 0), 0, 2, "you played a 5, and your danger fell from 90% to 50%."),
    ],
)
def test_the_turning_point_names_the_move_behind_the_biggest_swing(chances, cost, cursor, said):
    assert turn(*chances, cost=cost) == (cursor, f"Turning point: {said}")


def test_a_poor_layout_is_not_blamed_on_the_first_card_played():
    assert turn(0.4, 0.7, 0.7, 1, cost=0.3, turns=(0, 4, 6)) is None


def test_a_small_swing_or_one_away_from_the_result_is_no_turning_point():
    assert turn(0.2, 0.9, 0.9, 0) is None
    assert turn(0.6, 0.5, 0.6, 0) is None
