"""When frames begin, on a made-up clock, and how a new screen's slow pictures are made."""

import threading
from itertools import pairwise

import pygame
import pytest
from pygame import FRect, Surface

from shithead.ui.toolkit import Canvas, Pacer
from shithead.ui.toolkit.pacing import period_of


class Machine:
    """It always oversleeps, as real ones do."""

    def __init__(self, input_at=float("inf")):
        self.now = 0.0
        self.pacer = Pacer(lambda: self.now >= input_at, lambda: self.now, self.sleep)

    def sleep(self, seconds):
        self.now += seconds + 0.0004

    def frame(self, work, rate=60, *, busy=True):
        self.now += work
        return self.pacer.wait(period_of(rate), busy=busy)


@pytest.mark.parametrize(
    ("reported", "hertz"), [(60, 60), (144, 144), (165, 165), (59, 59.94), (0, 60)]
)
def test_frames_come_evenly_at_the_displays_rate_however_long_each_takes(reported, hertz):
    machine, starts = Machine(), []
    for number in range(600):
        assert machine.frame(0.001 * (number % 5), reported) == pytest.approx(1 / hertz, rel=1e-4)
        starts.append(machine.now)
    assert [b - a for a, b in pairwise(starts)] == pytest.approx([1 / hertz] * 599, rel=1e-4)


def test_slow_frames_follow_each_other_at_once_and_lose_no_time():
    machine = Machine()
    played = sum(machine.frame(0.021) for _ in range(100))
    assert machine.now == pytest.approx(2.1)
    assert played == pytest.approx(2.1, abs=0.021)


def test_a_stall_is_not_made_up_for():
    machine = Machine()
    assert machine.frame(3600.005) == 0.12
    assert [machine.frame(0.001) for _ in range(3)] == pytest.approx([1 / 60] * 3)
    assert machine.now > 3600.04


@pytest.mark.parametrize("rate", [60, 144])
@pytest.mark.parametrize("input_at", [0.11, 0.503, 20.0, 20.03, 20.06])
def test_the_first_input_after_a_rest_is_taken_within_a_frame(rate, input_at):
    machine = Machine(input_at)
    while machine.now < input_at:
        machine.frame(0.0005, rate, busy=False)
    assert machine.now - input_at <= 1 / rate + 0.0005


def test_a_long_rest_has_few_frames_and_keeps_time():
    machine = Machine()
    steps = [machine.frame(0.0005, 144, busy=False) for _ in range(300)]
    assert sum(steps) == pytest.approx(machine.now, abs=0.001)
    assert sum(steps[-10:]) == pytest.approx(1, abs=0.03)


def asleep(input_at=float("inf")):
    machine = Machine(input_at)
    while machine.now < 5:
        machine.frame(0.0005, busy=False)
    return machine


@pytest.mark.parametrize(("busy_frames", "next_rest"), [(2, 1 / 10), (3, 1 / 30)])
def test_a_blink_does_not_wake_the_game_and_a_movement_does(busy_frames, next_rest):
    machine = asleep()
    for _ in range(busy_frames):
        assert machine.frame(0.002) == pytest.approx(1 / 60)
    assert machine.frame(0.0005, busy=False) == pytest.approx(next_rest)


@pytest.mark.parametrize("input_at", [6.01, 6.04, 6.07])
def test_what_an_input_sets_moving_after_a_sleep_begins_at_its_beginning(input_at):
    machine = asleep(input_at)
    while machine.now < input_at:
        step = machine.frame(0.0005, busy=False)
    assert step == pytest.approx(1 / 60)


def test_the_window_sees_input_without_taking_it(game):
    game.wait()
    assert not game.app.window.has_input()
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert game.app.window.has_input()
    game.wait()
    assert not game.app.running


class Arrival:
    """A canvas that fades to a white picture, whose painting ends when the test allows it."""

    def __init__(self):
        self.canvas, self.window = Canvas(), Surface((1280, 800))
        self.allowed, self.painted_on = threading.Event(), []
        self.canvas.resize(self.window.size)
        self.frame(0, with_picture=False)
        self.canvas.fade()

    def paint(self):
        self.painted_on.append(threading.current_thread())
        assert self.allowed.wait(60)
        picture = Surface((10, 10))
        picture.fill("white")
        return picture

    def frame(self, seconds, *, with_picture=True):
        """Returns how bright the picture and a box beside it are."""
        canvas = self.canvas
        canvas.go_on_fading(seconds)
        canvas.begin()
        canvas.box(canvas.rect, (0, 0, 0), 0)
        if with_picture:
            canvas.stamp(canvas.drafts.get("slow", None, (10, 10), self.paint), (50, 50))
            canvas.box(FRect(100, 0, 100, 100), (255, 255, 255))
        canvas.finish(self.window)
        return self.window.get_at((50, 50)).r, self.window.get_at((150, 50)).r


def test_a_screen_fades_in_whole_once_its_pictures_are_painted_on_a_thread(game):
    arrival = Arrival()
    assert {arrival.frame(1 / 60) for _ in range(12)} == {(0, 0)}
    arrival.allowed.set()
    fading = [arrival.frame(1 / 60) for _ in range(12)]
    assert all(abs(picture - box) <= 2 for picture, box in fading)
    assert any(0 < picture < 255 for picture, _ in fading)
    assert fading[-1] == (255, 255)
    [painter] = arrival.painted_on
    assert painter is not threading.current_thread()
