from shithead.engine import BlindPlayed, Burned, PickedUp
from shithead.match import Moment, Review, moments_of, turning_point
from tests.support.game import finished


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


def test_the_turning_point_is_the_biggest_swing_towards_the_result():
    def turn(*chances):
        return turning_point(Review(tuple(enumerate(chances)), (), (), None, (), ()), 1)

    assert turn(0.5, 0.75, 0.3, 0.2, 1.0) == Moment(0, "worse", 1, 75, 50)
    assert turn(0.2, 0.9, 0.6, 0.0) == Moment(1, "better", 1, 60, 90)
    assert turn(0.2, 0.9, 0.0) is None
    assert turn(0.5, 0.6, 0.0) is None
