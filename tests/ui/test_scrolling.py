"""Wheels, fingers and double clicks, on the toolkit's own widgets."""

import pygame
import pytest

from shithead.ui.toolkit import Screen, theme
from shithead.ui.toolkit.input import Wheel
from shithead.ui.toolkit.layout import Box, Row
from shithead.ui.toolkit.widgets import Button, ListBox, Reader


class Sample:
    def __init__(self, game):
        self.done, self.unwanted = [], []
        self.rows = ListBox(
            "rows", 50, lambda n: Box(), self.done.append, lambda: self.done.append("open")
        )
        self.page = Reader("page").showing([("line", theme.BODY, theme.TEXT, 0)] * 99)
        screen, button = Screen(), Button("button", "Button", lambda: None)
        screen.layout = lambda: Row(self.rows, self.page, button)
        screen.pointer = self.unwanted.append
        self.rows.showing(100)
        game.app.navigator.open(screen)
        game.wait()


@pytest.fixture
def sample(game):
    return Sample(game)


def test_the_wheel_counts_whole_notches_which_a_trackpads_small_steps_add_up_to(game, sample):
    game.move((100, 100))
    game.post(pygame.MOUSEWHEEL, y=-1, precise_y=-0.125)
    assert sample.rows.offset == 56


def test_a_wheel_that_no_widget_wants_reaches_the_screen(game, sample):
    for count, name, reaches in ((100, "rows", False), (2, "rows", True), (2, "button", True)):
        sample.rows.showing(count)
        game.move(game.widget(name).rect.center)
        game.post(pygame.MOUSEWHEEL, y=1)
        assert isinstance(sample.unwanted[-1], Wheel) == reaches


@pytest.mark.parametrize("name", ["rows", "page"])
def test_dragging_scrolls_and_chooses_nothing_even_if_it_ends_where_it_began(game, sample, name):
    widget = game.widget(name)
    x = widget.rect.centerx
    game.drag((x, 600), (x, 200))
    assert widget.offset == pytest.approx(400)
    game.press((x, 300))
    game.move((x, 400))
    assert widget.offset == pytest.approx(300)
    game.move((x, 300))
    game.release((x, 300))
    assert sample.done == []


def test_a_tap_that_slips_chooses_the_row_that_it_landed_on(game, sample):
    game.drag((100, 145), (104, 156))
    assert (sample.done, sample.rows.offset) == ([2], 0)


def test_a_tap_and_then_a_drag_opens_nothing(game, sample):
    game.press((100, 420))
    game.release((100, 420))
    game.drag((100, 420), (100, 200))
    assert sample.done == [8]


@pytest.mark.parametrize(("gap", "second"), [(0.45, "open"), (0.55, 2)])
def test_a_double_click_may_take_half_a_second(game, sample, gap, second):
    game.press((100, 120))
    game.release((100, 120))
    game.wait(gap)
    game.click_at((100, 120))
    assert sample.done == [2, second]
