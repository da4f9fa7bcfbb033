"""Who gets to add or snap, and when, with no window."""

import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product

import pytest

from shithead.engine import Add, Play, Snap, Snapping, put
from shithead.match import FreePlay, Match, Pace, Player, Session
from shithead.match._race import might_join
from tests.match.test_session import Store
from tests.support.game import QuickThinker, match_of, quiet_coach
from tests.support.tables import HOSTEL, PUB, dealt

PACE = Pace(pause=0.5, race=2.0)
WAITING = PACE._replace(waits=True)
ANY_MATCH = replace(HOSTEL, snap=Snapping.ANY_MATCH)
LEVELS = ("master", "expert", "hard", "normal", "easy")


def after_two_nines(*hands, rules=HOSTEL, people=(0,), level="normal", seed=0):
    """Seat 1 has just laid two 9s, and seat 2 is to move."""
    match = match_of(dealt(rules, f"4C {hands[0]}", "9C 9D K", *hands[1:], stock="5 6 6"))
    match.players = [Player("A", None if n in people else level) for n in range(len(hands) + 1)]
    match.bot_seed = seed
    session = Session(FreePlay(match), QuickThinker(), quiet_coach(), Store())
    for _ in range(2):
        session.act(match.round.view(match.round.state.turn).legal_actions()[_])
    assert [card.rank.code for card in match.round.state.pile] == ["4", "9", "9"]
    return session


def first_move(session, pace=PACE):
    """How long the bots take, in hundredths of a second, and what they then do."""
    moves = ((n, session.bot_move(n / 100, pace)) for n in range(1000))
    return next(((n, move) for n, move in moves if move), (None, None))


@pytest.mark.parametrize(("mine", "wait"), [("9H 9S", 200), ("J Q", 50)])
def test_the_next_player_waits_out_a_race_only_for_a_person_who_is_in_it(mine, wait):
    waited, move = first_move(after_two_nines(mine, "J Q K"))
    assert (waited, type(move), move.seat) == (wait, Play, 2)


def test_with_nothing_to_race_for_there_is_only_the_usual_pause():
    assert first_move(after_two_nines("9H 9S", "J Q K", rules=PUB))[0] == 50


def test_a_search_gets_no_longer_than_the_race():
    session, asked = after_two_nines("J Q", "J Q K"), []
    session._thinker.ask = asked.append
    session.bot_move(0, PACE)
    assert [question.ceiling for question in asked] == [PACE.race]


def test_better_players_snap_sooner_but_none_in_the_first_half_of_the_race():
    def times(level):
        hands = "J Q", "J Q K", "9H 9S K"
        races = (after_two_nines(*hands, people=(2,), level=level, seed=n) for n in range(30))
        return [waited for waited, move in map(first_move, races) if isinstance(move, Snap)]

    found = [times(level) for level in LEVELS]
    assert 100 < min(found[0]) < max(found[0])
    assert all(max(quick) < min(slow) for quick, slow in pairwise(found))
    assert max(found[-1]) < 200
    assert [len(each) for each in found[:3]] == [30, 30, 30]
    assert 10 < len(found[-1]) < 30, "Easy sometimes misses"


def test_wait_for_me_stops_play_until_the_person_lets_it_go():
    session = after_two_nines("9H 9S", "J Q K")
    assert (first_move(session, WAITING), session.deciding()) == ((None, None), 0)
    before = session.match.round.actions
    session.race.let_go()
    assert session.bot_move(9, WAITING).seat == 2
    assert session.match.round.actions == before


def test_wait_for_me_holds_back_a_rivals_snap_too():
    session = after_two_nines("9H J", "J Q K", "9S Q K", rules=ANY_MATCH)
    assert first_move(session, WAITING) == (None, None)
    assert type(first_move(session)[1]) is Snap


def test_wait_for_me_stops_nothing_for_a_person_with_no_snap():
    assert first_move(after_two_nines("J Q", "J Q K"), WAITING)[0] == 50


@pytest.mark.parametrize("levels", [("master", "normal"), ("normal", "master")])
def test_of_two_bots_that_can_snap_the_quicker_wins(levels):
    session = after_two_nines("J Q", "J Q K", "9H J Q", "9S Q K", rules=ANY_MATCH)
    session.match.players[3:] = [Player("A", level) for level in levels]
    session.changed(by_a_move=True)
    assert len(list(session.match.interjections())) == 2
    assert first_move(session)[1].seat == 3 + levels.index("master")


def stages_of(session):
    """Who has the screen and for how long, in tenths of a second, until a bot moves."""
    stages, waited = [], 0
    while (move := session.bot_move(waited / 10, PACE)) is None:
        deciding, asked = session.deciding(), list(session.race.people)
        waited += 1
        if session.run_race(waited / 10, PACE):
            stages.append((deciding, asked, waited))
            waited = 0
    return stages, move.seat


@pytest.mark.parametrize(
    "hands", [("9H 9S", "J Q K"), ("J Q", "9H 9S K"), ("J Q / / 9H 9S", "J Q K")]
)
def test_a_shared_computer_holds_the_same_race_whoever_can_snap(hands):
    session = after_two_nines(hands[0], "J Q K", hands[1], people=(0, 1, 3))
    # Seat 1 has just played and drawn, and is still at the screen. Then it is the room's chance.
    assert stages_of(session) == ([(1, [0, 1, 3], 20), (None, [0, 3], 40)], 2)


def test_a_shared_computer_holds_a_bots_snap_until_the_people_have_had_their_chance():
    session = after_two_nines("9H J", "J Q K", "9S Q K", rules=ANY_MATCH, people=(0, 2))
    assert first_move(session) == (None, None)
    session.race.claim(0)
    assert (session.deciding(), session.run_race(99, PACE)) == (0, False)
    session.race.let_go()
    assert first_move(session)[1].seat == 3


def test_a_shared_computer_holds_no_race_that_the_open_cards_rule_out():
    rules = replace(HOSTEL, add_drawn=False)
    session = after_two_nines("J Q", "J Q K", "J Q K / 9H", rules=rules, people=(0, 1))
    assert stages_of(session) == ([], 2)


@pytest.mark.parametrize("rules", [HOSTEL, ANY_MATCH], ids=["to burn", "any match"])
def test_whoever_can_join_a_race_might_and_their_hidden_cards_make_no_difference(rules):
    (match := Match.new([Player("A", "normal")] * 3, rules, seed=4)).play_out()
    dice, answers = random.Random(0), set()
    for cursor, seat in product(range(match.round.cursor), range(3)):
        view = match.round.view(seat, cursor)
        might = might_join(view)
        assert might or not view.choices().optional()
        secret = list((Counter(view.hand) - Counter(view.exposed)).elements())
        others = dice.sample([*secret, *view.unseen_cards()], len(secret))
        own = view.own._replace(known=tuple(sorted([*view.exposed, *others])))
        last = view.last and view.last._replace(drawn=tuple(others[: len(view.last.drawn)]))
        assert might_join(view._replace(seats=put(view.seats, seat, own), last=last)) == might
        answers.add(might)
    assert answers == {True, False}


def test_a_race_waits_after_an_undo_a_hint_or_a_restart():
    def waits(session):
        return first_move(session) == (None, None)

    session = after_two_nines("9H 9S", "J Q K")
    assert waits(Session(session.mode, QuickThinker(), quiet_coach(), Store()))
    assert not waits(session)
    session.want_hint(0)
    snap = next(iter(session.hint().analysis.chances))
    assert (waits(session), session.match.round.assisted) == (True, True)
    session.act(snap)
    assert session.undo()
    assert (waits(session), session.match.round.undone) == (True, (snap,))


def test_with_no_clock_the_bots_still_add_and_snap():
    kinds = set()
    for seed in range(5):
        (match := Match.new([Player("A", "normal")] * 4, HOSTEL, seed=seed)).play_out()
        kinds |= set(map(type, match.round.actions))
    assert kinds >= {Add, Snap}
