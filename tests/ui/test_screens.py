"""What must hold on every screen."""

import importlib
import pkgutil
import re
from itertools import combinations

import pygame
import pytest

from shithead.ui import _scenes
from shithead.ui._scene import Scene
from tests.support.game import running
from tests.support.screens import SCREENS, sharpen


@pytest.fixture(params=SCREENS)
def screen(request, game):
    """In the hardest case: the smallest window, larger text, and a long family word."""
    settings = game.app.settings
    settings.larger_text = settings.family_mode = True
    settings.family_word = "Daffodils"
    game.app.settings_changed()
    SCREENS[request.param](game)
    sharpen(game)
    return game


def test_a_screen_fits_is_polite_and_works_from_the_keyboard(screen):
    app, texts = screen.app, screen.texts()
    assert app.canvas.cut_short == []
    assert not re.search("shit|bastard", " ".join([*texts, app.window.native.title]), re.I)

    widgets = app.scene.widgets()
    assert all(app.canvas.rect.contains(widget.rect) for widget in widgets)
    assert [
        (a.name, b.name) for a, b in combinations(widgets, 2) if a.rect.colliderect(b.rect)
    ] == []

    reached = set()
    for _ in range(len(widgets) + bool(widgets)):
        screen.key(pygame.K_TAB)
        reached.add(app.scene.controls.focus)
    assert reached - {None} == {widget.name for widget in widgets if widget.enabled}

    scene = app.scene
    screen.key(pygame.K_ESCAPE)
    assert app.scene is not scene or screen.showing == "Home"


def test_the_list_of_screens_leaves_no_scene_out(tmp_path):
    def kinds(scene):
        return {kind for sub in scene.__subclasses__() for kind in (sub, *kinds(sub))}

    for module in pkgutil.iter_modules(_scenes.__path__):
        importlib.import_module(f"{_scenes.__name__}.{module.name}")
    opened = {Scene}
    for name, reach in SCREENS.items():
        with running(tmp_path / name) as game:
            reach(game)
            opened.update(type(game.app.scene).__mro__)
    assert kinds(Scene) - opened == set()
