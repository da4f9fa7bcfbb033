"""A match being played, with no window: what is saved, who is asked, and what a mode allows."""

from dataclasses import replace

import pytest

from shithead._assets import ASSETS
from shithead.ai import advise, choose
from shithead.engine import Concede, Play, Ready, Refusal, Swap
from shithead.match import FreePlay, Match, Pace, Player, Round, Session, Tutorial
from shithead.storage import load_match
from tests.support.bots import play_bots
from tests.support.game import finished, match_of, play_on, players, quiet_coach
from tests.support.tables import CLASSIC, dealt, ranks

PACE = Pace(pause=0.5, race=1.5)


class Thinker:
    """Keeps the questions, and answers each once, as the quick bot would, unless `busy`."""

    def __init__(self):
        self.asked, self.busy, self._question = [], False, None

    def ask(self, question):
        self.asked.append(question)
        self._question = question

    def answer(self):
        if self.busy or self._question is None:
            return None
        question, self._question = self._question, None
        return choose("normal", question.view, question.seed)

    def forget(self):
        self._question = None


class Store:
    """Keeps what a file would have said at each save."""

    def __init__(self):
        self.saved, self.full = [], False

    def save(self, match):
        self.saved.append((match.id, match.round.actions, match.round.assisted))

    def is_full(self, match):
        return self.full


@pytest.fixture
def thinker():
    return Thinker()


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def sit(thinker, store):
    return lambda match: Session(FreePlay(match), thinker, quiet_coach(), store)


@pytest.fixture
def tutorial(thinker, store):
    mode = Tutorial(load_match(ASSETS / "tutorial.shithead"), Player("Alex"))
    return Session(mode, thinker, quiet_coach(), store)


def at_my_turn(level="normal"):
    match = Match.new(players(3, level), CLASSIC, seed=1)
    return play_on(match, lambda view: view.pile and view.playable)


def my_move(session):
    return choose("normal", session.match.round.view(0), 0)


def with_seat_0_out(seated):
    for seed in range(100):
        played = finished(CLASSIC, len(seated), seed=seed).round
        if played.state.out[0] == 0:
            cursor = next(n for n in range(played.cursor) if played.state_at(n).out)
            match = Match(seated, Round(played.deal))
            match.round.extend(played.actions[:cursor])
            match.bot_seed = 0
            return match
    raise LookupError("seat 0 never went out first")


def to_next_lesson(session):
    while session.mode.step() is None and not session.match.round.over:
        session.act(session.bot_move(1, PACE))
    return session.mode.step()


def test_a_move_an_undo_and_a_redo_are_each_saved(sit, store):
    session = sit(at_my_turn())
    before, move = session.match.round.actions, my_move(session)
    session.act(move)
    assert session.undo()
    assert session.redo()
    assert not session.redo()
    assert [actions for _, actions, _ in store.saved] == [(*before, move), before, (*before, move)]


def test_a_refused_move_changes_nothing_and_saves_nothing(sit, store):
    session = sit(at_my_turn())
    before = session.match.round.state
    with pytest.raises(Refusal):
        session.act(Ready(0))
    assert (session.match.round.state, store.saved) == (before, [])


def test_a_round_too_long_to_save_is_kept_and_starts_again_in_a_new_match(sit, store):
    session = sit(old := at_my_turn())
    store.full = True
    session.act(my_move(session))
    assert session.match.round.deal == old.round.deal
    assert store.saved == [(old.id, old.round.actions, False), (session.match.id, (), False)]


def test_the_move_that_ends_a_round_shows_its_result_even_when_the_file_is_full(sit, store):
    session = sit(match := at_my_turn())
    store.full = True
    session.act(Concede(0))
    assert session.match is match


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_bot_is_asked_once_at_its_own_level_and_may_not_think_for_ever(sit, thinker, level):
    session = sit(at_my_turn(level))
    assert session.bot_move(1, PACE) is None
    session.act(my_move(session))
    thinker.busy = True
    assert [session.bot_move(1, PACE), session.bot_move(1, PACE)] == [None, None]
    (question,) = thinker.asked
    assert question.level == level
    assert question.view == session.match.round.view(1)
    assert 0 < question.ceiling < 10


def test_a_bots_answer_waits_until_the_table_is_ready_for_it(sit):
    session = sit(at_my_turn())
    session.act(my_move(session))
    move = session.bot_move(1, PACE)
    assert move.seat == 1
    assert session.bot_move(1, PACE) == move


def test_an_undo_throws_away_the_reply_to_the_undone_move(sit, thinker):
    session = sit(at_my_turn())
    session.act(my_move(session))
    session.bot_move(1, PACE)
    session.undo()
    session.act(session.match.round.view(0).legal_actions()[-1])
    session.bot_move(1, PACE)
    first, second = thinker.asked
    assert first.view != second.view == session.match.round.view(1)


def test_a_hint_is_the_coachs_even_among_easy_opponents_and_is_given_once(sit, thinker):
    session = sit(at_my_turn("easy"))
    assert session.hint() is None
    session.want_hint(0)
    assert session.hint() == advise(session.match.round.view(0))
    assert (session.hint(), session.hint_wanted, thinker.asked) == (None, False, [])


def test_quitting_straight_after_asking_for_a_hint_does_not_hide_that_it_was_used(sit, store):
    sit(at_my_turn()).want_hint(0)
    assert [assisted for _, _, assisted in store.saved] == [True]


def test_in_set_up_a_hint_and_a_bots_move_are_never_taken_for_each_other(sit, thinker):
    session = sit(Match.new(players(2), CLASSIC, seed=1))
    thinker.busy = True
    session.bot_move(1, PACE)
    thinker.busy = False
    assert session.hint() is None
    session.want_hint(0)
    assert session.bot_move(1, PACE) is None
    assert session.hint().analysis.best.seat == 0
    assert session.bot_move(1, PACE).seat == 1


def test_a_bot_that_was_waiting_for_the_person_sets_up_again_after_an_undo(sit):
    def let_the_bot_set_up():
        session.act(Swap(0, view.hand[0], view.own.up[0][0]))
        while move := session.bot_move(1, PACE):
            session.act(move)
        return session.match.round.actions

    rules = replace(CLASSIC, stack_doubles=True, stack_on_others=True)
    session = sit(Match(players(2), Round(dealt(rules, "4 5 K / Q A 8", "2 T A / 4 5 6").deal)))
    view = session.match.round.view(0)
    first = let_the_bot_set_up()
    session.undo()
    assert len(let_the_bot_set_up()) == len(first) > 1


def test_arranging_makes_even_a_small_gain_and_stops_short_of_ready(sit):
    session = sit(match_of(dealt(CLASSIC, "4 5 K / Q A 2", "6 6 6"), ready=False))
    while action := session.arranging(0):
        session.act(action)
    view = session.match.round.view(0)
    assert (ranks(view.hand), view.to_move, session.match.round.assisted) == ("4 5 Q", True, False)


@pytest.mark.parametrize(("level", "plays_as"), [("easy", "easy"), ("expert", "normal")])
def test_skipping_to_the_result_hurries_the_searchers_and_improves_nobody(sit, level, plays_as):
    skipped, watched = (
        Match.new([Player(name, each) for name in "ABC"], CLASSIC, seed=1)
        for each in (level, plays_as)
    )
    sit(skipped).skip_to_result()
    play_bots(watched)
    assert skipped.round.actions == watched.round.actions


def test_leaving_once_out_finishes_the_round_and_saves_it(sit, store):
    sit(match := with_seat_0_out(players(3))).leave()
    assert match.round.over
    assert store.saved[-1][1] == match.round.actions


def test_leaving_plays_no_move_while_any_person_is_still_in(sit):
    match = with_seat_0_out([*players(3), Player("Alex")])
    before = match.round.actions
    assert match.bot_to_move() is not None
    sit(match).leave()
    assert match.round.actions == before


def test_leaving_a_table_of_bots_leaves_it_as_it_was(sit):
    sit(match := Match.new(players(3)[1:], CLASSIC, seed=1)).leave()
    assert match.round.actions == ()


def test_a_rematch_has_the_same_players_rules_and_length_and_a_clean_slate():
    old = finished(CLASSIC, 2, rounds=2, planned_rounds=2)
    new = FreePlay(old).following(full=False).match
    assert (new.players, new.rules, new.planned_rounds) == (old.players, CLASSIC, 2)
    assert (len(new.rounds), new.round.actions) == (1, ())
    assert old.complete


def test_after_a_full_match_the_shithead_deals_in_a_new_one():
    old = finished(CLASSIC, 2)
    new = FreePlay(old).following(full=True).match
    assert (len(old.rounds), len(new.rounds)) == (1, 1)
    assert new.round.deal.dealer == old.round.state.shithead


@pytest.mark.parametrize(
    ("bots", "imported", "counts"),
    [
        ((None, "easy"), False, True),
        ((None, "easy"), True, False),
        ((None, None), False, False),
        (("easy", "easy"), False, False),
    ],
)
def test_only_one_persons_own_match_counts_in_the_statistics(bots, imported, counts):
    match = Match.new([Player("A", bot) for bot in bots], CLASSIC, seed=1)
    match.imported = imported
    assert FreePlay(match).counts is counts


def test_a_typed_code_deals_the_same_cards():
    first = Match.new(players(3), CLASSIC, seed=1).round
    again = FreePlay.from_code(players(3), first.code).match.round
    assert again.deal == first.deal


def test_branching_takes_over_the_watched_seat_only_where_no_person_played():
    bots = Match.new(players(4)[1:], CLASSIC, seed=1)
    branch = FreePlay.branching(bots, 0, 0, seat=2).match
    assert (branch.people, branch.names, bots.people) == ((2,), bots.names, ())
    assert FreePlay.branching(at_my_turn(), 0, 0, seat=2).match.people == (0,)


def test_the_tutorial_counts_its_steps_to_a_win_and_neither_thinks_nor_saves(
    tutorial, thinker, store
):
    steps = []
    while lesson := to_next_lesson(tutorial):
        steps.append(tutorial.mode.progress())
        if lesson.action is None:
            assert not tutorial.mode.allows(my_move(tutorial))
            tutorial.mode.skip_ahead()
        else:
            assert tutorial.mode.allows(lesson.action)
            tutorial.act(lesson.action)
    assert steps == [(n, 10) for n in (*range(1, 11), 10, 10)]
    assert [tutorial.match.names[seat] for seat in tutorial.match.round.state.out] == ["Alex"]
    assert (thinker.asked, store.saved, tutorial.mode.counts) == ([], [], False)


def test_a_lesson_cannot_be_undone(tutorial):
    tutorial.act(move := to_next_lesson(tutorial).action)
    assert not tutorial.undo()
    assert tutorial.match.round.actions[-1] == move


def test_a_lesson_takes_its_set_in_any_order_but_not_part_of_it(tutorial):
    lesson = to_next_lesson(tutorial)
    while not (isinstance(lesson.action, Play) and len(lesson.action.cards) > 1):
        tutorial.act(lesson.action) if lesson.action else tutorial.mode.skip_ahead()
        lesson = to_next_lesson(tutorial)
    play = lesson.action
    assert tutorial.mode.allows(replace(play, cards=play.cards[::-1]))
    assert not tutorial.mode.allows(replace(play, cards=play.cards[:1]))
