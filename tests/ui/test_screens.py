"""What must hold on every screen."""

import importlib
import pkgutil
import re
from itertools import combinations

import pygame
import pytest

from shithead.ai import regulars
from shithead.engine import Rank
from shithead.text import use_language
from shithead.ui import screens
from shithead.ui.art import CAST, badges_of
from shithead.ui.licences import notices
from shithead.ui.toolkit import Screen
from shithead.ui.toolkit.input import Key
from tests.support.game import running
from tests.support.monkey import Monkey
from tests.support.screens import EVERYTHING, SCREENS, sharpen

NOT_OURS = re.compile(
    "|".join(
        [
            *CAST,
            *map(str.title, regulars()),
            "Sam",
            "Alex",
            "Everything",
            "Tuesday’s grudge match",
            "JK",
            r"\w{4}-\w{4}-\w*",
        ]
    )
)
"""Names that people gave, and deal codes."""


@pytest.fixture(params=SCREENS)
def shown(request, game):
    """In the hardest case: the smallest window, larger text, and a long family word."""
    settings = game.app.settings
    settings.larger_text = settings.family_mode = True
    settings.family_word = "Daffodils"
    game.wait(0)
    SCREENS[request.param](game)
    sharpen(game)
    return game


def test_a_screen_fits_is_polite_and_works_by_keyboard_controller_and_screen_reader(shown):
    app, texts = shown.app, shown.texts()
    assert app.canvas.cut_short == []
    assert not re.search("shit|bastard", " ".join([*texts, app.window.native.title]), re.I)

    widgets = shown.widgets()
    assert all(app.canvas.rect.contains(widget.rect) for widget in widgets)
    assert [
        (a.name, b.name) for a, b in combinations(widgets, 2) if a.rect.colliderect(b.rect)
    ] == []

    for key in (Key(("tab",)), Key(("pad.view",))):
        reached = set()
        for _ in range(len(widgets) + bool(widgets)):
            shown.screen.controls.key(key, app.keymap)
            reached.add(shown.screen.controls.focus)
        assert reached - {None} == {widget.name for widget in widgets if widget.enabled}

    app.window.reader.listening = app.navigator.by_pad = True
    shown.texts()
    assert app.canvas.cut_short == []
    items = shown.screen.scene().items
    assert {widget.name for widget in widgets} <= {item.key for item in items}
    assert [item.key for item in items if item.role != "label" and not item.name] == []

    scene = shown.screen
    shown.key(pygame.K_ESCAPE)
    if shown.screen is scene:  # The first press put the chosen cards back.
        shown.key(pygame.K_ESCAPE)
    assert shown.screen is not scene or shown.showing == "Home"


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.slow
def test_in_the_made_up_language_a_screen_has_no_english_or_clipping_and_survives_a_monkey(
    tmp_path, name
):
    use_language("pseudo")
    with running(tmp_path) as game:
        game.app.settings.larger_text = True
        SCREENS[name](game)
        sharpen(game)
        texts = game.texts()
        badges = [badge.word for rank in Rank for badge in badges_of(EVERYTHING, rank)]
        if name == "credits":  # The licences are other people's words.
            texts = [text for text in texts if not any(text in "".join(n) for n in notices())]
        shown = NOT_OURS.sub("", " | ".join([*texts, *badges, game.app.window.native.title]))
        assert re.findall("[A-Za-z]{2,}", shown) == []
        assert game.app.canvas.cut_short == []
        assert overlapping_text(game) == []
        survive_random_input(game, seed=name)


def survive_random_input(game, seed):
    Monkey(game, seed=seed).run(12)
    if game.showing == "Table":
        game.check_display()
    game.post(pygame.WINDOWFOCUSLOST)
    game.app.navigator.go_home()
    game.wait()
    game.click("play")
    assert game.showing in ("Table", "Curtain", "Dialog"), "the game still works afterwards"


def scenes(kind=Screen):
    return {each for sub in kind.__subclasses__() for each in (sub, *scenes(sub))}


@pytest.mark.parametrize("language", ["de", "sv"])
@pytest.mark.slow
def test_in_each_language_every_scene_is_visited_polite_and_not_clipped(tmp_path, language):
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    use_language(language)
    opened, faults = set(), []
    for name, reach in SCREENS.items():
        with running(tmp_path / name) as game:
            game.app.settings.family_mode = True
            game.wait(0)
            reach(game)
            opened.update(type(game.screen).__mro__)
            rude = re.findall(r"(?i)shit|bastard|scheiß|arsch|\bskit|jävel", " ".join(game.texts()))
            faults += [(name, text) for text in (*rude, *game.app.canvas.cut_short)]
    assert faults == []
    assert {each for each in scenes() if each.__module__.startswith("shithead.")} <= opened


def overlapping_text(game):
    """Among the top screen's own lines of text, and between them and the window's edge."""
    canvas, lines = game.app.canvas, []
    draw = canvas._line

    def note(text, *arguments):
        before = len(canvas._strokes)
        draw(text, *arguments)
        for stroke in canvas._strokes[before:]:
            # Less the accents and tails, which may reach between two lines.
            ink = stroke.picture.get_bounding_rect().move(stroke.x, stroke.y).scale_by(1, 0.7)
            lines.append(
                (
                    text,
                    ink.clip(stroke.area),
                    canvas._clip != canvas.pixels or canvas.pixels.contains(ink),
                )
            )

    canvas._line = note
    canvas.invalidate()
    canvas.begin()
    game.screen.draw(canvas)
    pairs = combinations(lines, 2)
    return [text for text, _, inside in lines if not inside] + [
        (a, b) for (a, one, _), (b, other, _) in pairs if a != b and one.colliderect(other)
    ]
