"""The coach's process, and the reviews that it keeps."""

import os
import signal
import sys
from unittest import mock

import pytest

from shithead.ai import advise
from shithead.engine import Concede
from shithead.match import Coach, Review, review
from shithead.storage import KeptReviews
from tests.ai.test_processes import children, kill, until
from tests.match.test_review import careless_round
from tests.support.tables import CLASSIC


@pytest.fixture(scope="module")
def played():
    played = careless_round(CLASSIC, 2, seed=7, limit=40)
    played.act(Concede(0))
    return played


@pytest.fixture(scope="module")
def expected(played):
    return review(played, 0)


@pytest.fixture
def coach(tmp_path):
    coach = Coach(KeptReviews(tmp_path))
    yield coach
    coach.close()


def finish(coach, played):
    return until(lambda: isinstance(found := coach.review(played, 0), Review) and found)


def test_a_round_that_was_followed_opens_at_once_and_is_kept(coach, played, expected, tmp_path):
    coach.follow(played, [0])
    until(lambda: coach.work() or not coach.busy)
    assert coach.review(played, 0) == expected
    assert Coach(KeptReviews(tmp_path), apart=False).review(played, 0) == expected


def test_advice_comes_from_another_process_which_ends_with_the_coach(coach, played):
    before, view = children(), played.view(0, 0)
    assert coach.advice(view) is None
    assert until(lambda: coach.advice(view)) == advise(view)
    assert children() > before
    coach.close()
    assert children() == before


def test_a_killed_coach_still_gives_the_same_review(coach, played, expected):
    before = children()
    assert coach.review(played, 0) == 0
    kill(*children() - before)
    assert (finish(coach, played), coach.apart) == (expected, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process by a signal")
def test_a_coach_that_has_stopped_is_given_up_on_and_started_again(coach, played, monkeypatch):
    before, view = children(), played.view(0, 0)
    assert coach.advice(view) is None
    (stopped,) = children() - before
    os.kill(stopped, signal.SIGSTOP)
    with monkeypatch.context() as impatient:
        impatient.setattr("shithead.match._coach._PATIENCE", -1)
        assert coach.advice(view) == advise(view)
    assert children() == before
    assert (coach.review(played, 0), len(children() - before)) == (0, 1)


def test_a_coach_that_cannot_start_works_in_this_process(coach, played, expected, monkeypatch):
    monkeypatch.setattr("shithead.match._coach.Child", mock.Mock(side_effect=OSError))
    assert (finish(coach, played), coach.apart) == (expected, False)


def test_an_undone_move_is_not_in_the_review(coach):
    played = careless_round(CLASSIC, 2, seed=7, limit=14)
    coach.follow(played, [0])
    until(lambda: coach.work() or not coach.busy)
    played.seek(9)
    played.act(Concede(0))
    assert finish(coach, played) == review(played, 0)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-5], lambda data: data.replace(b"0.", b"1.")]
)
def test_a_damaged_review_is_not_believed(played, expected, tmp_path, damage):
    reviews = KeptReviews(tmp_path)
    reviews.keep(played, 0, expected)
    assert (reviews.get(played, 0), reviews.get(played, 1)) == (expected, None)
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert reviews.get(played, 0) is None
