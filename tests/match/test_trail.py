import pytest

from shithead._assets import ASSETS
from shithead.ai import regulars
from shithead.engine import PRESETS, Concede
from shithead.match import FreePlay, Player, TrailMode, deeds_of, mode_of, trail
from shithead.match._trail import Stop
from tests.support.game import match_of
from tests.support.modes import SAM, go_at
from tests.support.tables import BACKPACKER, HOSTEL, PUB, dealt

STOPS = trail().stops


def test_the_journey_is_the_one_promised():
    places, last = list(STOPS), list(STOPS.values())[-1]
    assert (len(places), places[0], last.regulars) == (8, "beach-bar", (list(regulars())[-1],))
    assert {"lunch-break", "pub", "vandtia", "hostel"} <= {stop.rules for stop in STOPS.values()}
    assert {name for stop in STOPS.values() for name in stop.regulars} == set(regulars())


@pytest.mark.parametrize("place", STOPS)
def test_a_stop_has_its_scenery_its_stamp_and_two_feats(place):
    stop = STOPS[place]
    PRESETS[stop.rules].check_table(len(stop.regulars) + 1)
    assert (ASSETS / "places" / place / "scene.svg").exists()
    assert (ASSETS / "trail" / "stamps" / f"{place}.svg").exists()
    assert len(set(map(stop.feat_in_words, stop.feats))) == 2


@pytest.mark.parametrize(
    ("terms", "places", "verdict"),
    [
        ({}, [2], True),
        ({}, [3], False),
        ({"worst_placing": 1}, [2], False),
        ({"rounds": 2, "need": 2}, [1], None),
        ({"rounds": 2, "need": 2}, [3], False),
        ({"rounds": 2, "need": 2}, [1, 2], True),
        ({"rounds": 2}, [3], None),
        ({"rounds": 2}, [1], True),
        ({"rounds": 2}, [3, 3], False),
    ],
)
def test_a_go_is_decided_as_soon_as_it_can_be(terms, places, verdict):
    assert Stop((0, 0), "pub", ("pip", "kai"), {}, **terms).verdict(places) is verdict


def test_a_feat_needs_its_count_and_an_escape():
    train = STOPS["night-train"]
    assert list(train.feats_in({"blind_run": 3}, 2)) == ["travel_light", "in_the_dark"]
    assert list(train.feats_in({"blind_run": 2, "pick_ups": 1}, 1)) == []
    assert list(train.feats_in({"blind_run": 3}, 3)) == []


def test_losing_ends_the_match_and_an_undo_opens_it_again():
    mode = TrailMode.at("pub", SAM, 1)
    mode.match.act(Concede(0))
    mode.changed()
    assert (mode.match.complete, mode.finished) == (True, True)
    assert mode.undo()
    mode.changed()
    assert (mode.match.planned_rounds, mode.finished) == (2, False)


def test_only_ones_own_match_at_a_known_stop_is_taken_up_on_the_trail():
    match = go_at("office").match
    assert (type(mode_of(match)), mode_of(match).place) == (TrailMode, "office")
    for change in (
        {"mode": "trail:moon"},
        {"imported": True},
        {"players": (SAM, SAM, Player("", "pip"))},
    ):
        match = go_at("office").match
        vars(match).update(change)
        assert type(mode_of(match)) is FreePlay


@pytest.mark.parametrize(
    ("table", "actions", "deeds"),
    [
        (
            dealt(PUB, "3C 8C 8D", "4C 4D 5C", "4H 5D 6C", stock="6H 6S 9C 9D TC 6D"),
            [
                "1 play 4C",
                "2 play 4H",
                "0 play 8C 8D",
                "0 play 9C 9D",
                "1 pickup",
                "2 play 5D",
                "0 play TC",
            ],
            {"skips": 2, "biggest_set": 2, "biggest_fed": 6, "burns": 1, "biggest_burn": 2},
        ),
        (
            dealt(BACKPACKER, "3C 4C 5C", "KC KD KH", stock="6C 7C AC 8C 9C"),
            ["0 play 3C", "1 play KC", "0 chance", "1 pickup"],
            {"biggest_set": 1, "chances": 1, "biggest_fed": 3},
        ),
        (
            dealt(BACKPACKER, "3C 4C 5C", "KC KD KH", stock="6C 7C 4D 8C 9C"),
            ["0 play 3C", "1 play KC", "0 chance"],
            {"biggest_set": 1, "pick_ups": 1, "biggest_pick_up": 2},
        ),
        (
            dealt(HOSTEL, "4C 9H 9S", "9C 9D K", "J Q K", stock="4D 6 6 6"),
            ["0 play 4C", "0 add 4D", "1 play 9C 9D", "0 snap 9H 9S"],
            {"adds": 1, "snaps": 1, "burns": 1, "fours": 1, "biggest_burn": 6, "biggest_set": 2},
        ),
    ],
)
def test_deeds_are_the_seats_own(table, actions, deeds):
    played = match_of(table, *actions).round
    assert deeds_of(played, 0, played.cursor) == deeds
