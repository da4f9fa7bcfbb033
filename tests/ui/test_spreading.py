"""A frame paints and makes no more than it must, and what it puts off soon follows."""

import sys
from functools import partial
from unittest import mock

import pygame
import pytest
from pygame import FRect, Surface

from shithead.engine import PickUp
from shithead.ui.toolkit import Canvas, halo, rounded_box
from shithead.ui.toolkit.repaint import Stroke, _damage
from tests.support.game import tall_pile
from tests.support.screens import sharpen

GREY, WHITE = (90, 90, 90), (255, 255, 255)


def square(x, y):
    return Stroke(Surface((100, 100)), x, y, (x, y, 100, 100))


@pytest.mark.parametrize(("old", "new"), [(0, 9), (9, 0)])
def test_a_picture_that_changes_its_depth_repaints_only_itself(old, new):
    before = [square(200 * number, 0) for number in range(10)]
    strokes = before.copy()
    strokes.insert(new, strokes.pop(old))
    assert _damage(strokes, before) == [before[old].area]


def test_a_picture_that_is_drawn_twice_is_no_change():
    twice, new = square(0, 0), square(500, 0)
    assert _damage([twice, twice, new], [twice, twice]) == [new.area]


def test_a_diagonal_of_changes_does_not_repaint_the_square_around_it():
    areas = _damage([square(90 * step, 90 * step) for step in range(10)], [])
    assert sum(area.w * area.h for area in areas) < 910 * 910 / 3


class Lamps:
    """A row of unhurried boxes, each of which needs a picture of its own for each colour."""

    def __init__(self):
        self.canvas, self.window = Canvas(), Surface((1280, 800))
        self.canvas.resize(self.window.size)
        self.frame(GREY)

    def frame(self, colour, count=9):
        """Returns how many of the boxes are white."""
        canvas = self.canvas
        canvas.begin()
        canvas.box(canvas.rect, (0, 0, 0), 0)
        boxes = [FRect(100 * number, 0, 50 + number, 50) for number in range(count)]
        shown = [
            canvas.unhurried(f"lamp {box.x}", colour, partial(canvas.box, box, colour))
            for box in boxes
        ]
        canvas.finish(self.window)
        assert shown == [self.window.get_at(box.center)[:3] for box in boxes]
        return shown.count(WHITE)


def test_what_can_wait_changes_over_a_few_frames_and_never_vanishes(game):
    lamps = Lamps()
    lamps.canvas.allowance.hold_back()
    assert [lamps.frame(WHITE) for _ in range(4)] == [0, 2, 5, 9]
    assert lamps.canvas.allowance.owing == 0


def test_what_was_not_on_show_does_not_come_back_as_it_was(game):
    lamps = Lamps()
    lamps.frame(GREY, count=0)
    lamps.canvas.allowance.hold_back()
    assert lamps.frame(WHITE) == 9


def test_a_screen_reader_is_never_kept_waiting(game):
    lamps = Lamps()
    lamps.canvas.texts = []
    assert lamps.frame(WHITE) == 9


def test_what_stays_under_a_new_screen_does_not_blink_while_that_is_made(game):
    canvas, window = Canvas(), Surface((1280, 800))
    canvas.resize(window.size)
    for state in range(3):
        canvas.allowance.hold_back()
        canvas.go_on_fading(0.03)
        canvas.begin()
        canvas.box(canvas.rect, (0, 0, 0), 0)
        canvas.still("lamp", state, partial(canvas.box, FRect(0, 0, 50, 50), WHITE))
        canvas.finish(window)
        assert window.get_at((25, 25))[:3] == WHITE
        if state == 0:
            canvas.fade()


def test_flattened_layers_look_as_they_would_apart(game):
    def layers(canvas):
        canvas.box(FRect(10, 10, 90, 90), GREY, 0)
        canvas.box(FRect(50, 50, 90, 90), WHITE, 0)

    def painted(draw):
        canvas, window = Canvas(), Surface((1280, 800))
        canvas.resize(window.size)
        canvas.begin()
        draw(canvas)
        canvas.finish(window)
        return len(canvas._strokes), pygame.image.tobytes(window, "RGB")

    def flattened(canvas):
        with canvas.flattened():
            layers(canvas)

    assert painted(flattened) == (1, painted(layers)[1])


@pytest.mark.parametrize("height", [60, 150, 170, 171, 300, 555, 700])
def test_a_tall_box_and_its_glow_look_the_same_in_bands_and_take_little_room(game, height):
    canvas, window, whole = Canvas(), Surface((1280, 800)), Surface((1280, 800))
    canvas.resize(window.size)
    canvas.begin()
    canvas.halo(FRect(40, 40, 300, height), (*WHITE, 200), 10)
    canvas.box(FRect(40, 40, 300, height), (*GREY, 200), 20, WHITE, 2)
    canvas.finish(window)
    whole.blit(halo((320, height + 20), 16, (*WHITE, 200)), (30, 30))
    whole.blit(rounded_box((300, height), 20, (*GREY, 200), WHITE, 2), (40, 40))
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert canvas._pictures.pixels < 2 * 320 * 200


def test_a_card_that_waits_to_leave_the_pile_stays_sharp(game):
    game.sit(tall_pile(4, 30))
    sharpen(game)
    lying = {
        sprite: sprite._drawn[1] for sprite in game.live.display.cards.sprites if sprite._drawn
    }
    game.app.pictures.forget()
    game.live.attempt(PickUp(0))
    game.app.frame(0.001)
    waiting = [sprite for sprite in lying if sprite.delay > 0]
    assert len(waiting) > 5
    assert all(sprite._drawn and sprite._drawn[1] is lying[sprite] for sprite in waiting)


def test_a_tip_is_remembered_without_drawing_everything_anew(game):
    game.wait(1)
    with mock.patch.object(game.app.canvas, "invalidate") as invalidate:
        game.app.settings.tips_seen.append("sets")
        game.wait(0)
        game.wait(1)
        invalidate.assert_not_called()
        assert "sets" in game.app._settings_file._path.read_text()
        game.app.settings.four_colours ^= True
        game.wait(0)
        invalidate.assert_called()


def test_the_table_is_imported_while_home_is_at_rest(game, monkeypatch):
    name = "shithead.ui.screens.play.seating"
    monkeypatch.delitem(sys.modules, name, raising=False)
    game.wait_until(lambda: name in sys.modules)
    assert game.showing == "Home"
