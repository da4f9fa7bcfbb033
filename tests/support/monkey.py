"""Random input. Run it with `python -m`, a number of inputs and a seed, for a long soak."""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pygame

from shithead.match import _company, _match
from shithead.storage._settings import PERSON, Chair
from shithead.text import set_family_word, use_language
from shithead.ui.screens.play.table import TableScreen
from tests.support.game import running
from tests.support.screens import SCREENS

_STRETCH = 400
"""Inputs, before it starts afresh on the next screen."""
SIZES = [(960, 600), (1000, 750), (1280, 600), (1111, 617)]
KEYS = [
    *map(ord, "234567890jqkaxpcghlrsbdenvwfm "),
    *[pygame.K_RETURN, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_LEFT, pygame.K_RIGHT] * 3,
    *[pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN],
    *[
        pygame.K_BACKSPACE,
        pygame.K_DELETE,
        pygame.K_F1,
        pygame.K_F2,
        pygame.K_F3,
        pygame.K_F4,
        pygame.K_F5,
    ],
]
OPEN_OR_READ = [pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F2]
FILES = sorted((Path(__file__).parents[1] / "saves").glob("*/*/*"))
TEXTS = ["a", "Zoë", "{0}", "😀", "../x", "W" * 60, "\x1b[2J", " ", "日本"]


def queue_key(code):
    """Press and release a key without letting a frame pass."""
    char = chr(code) if 32 <= code < 127 else ""
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=code, scancode=0, mod=0, unicode=char))


class Monkey:
    def __init__(self, game, seed):
        self.game, self.dice = game, random.Random(seed)
        self.seen = Counter()
        game.app.stop = lambda: None

    def run(self, inputs):
        deeds = {
            self.click: 22,
            self.drag: 14,
            self.unfinished_drag: 5,
            self.key: 22,
            self.undo_or_redo: 4,
            self.good_move: 14,
            self.wait: 12,
            self.write: 3,
            self.wheel: 2,
            self.resize: 0.6,
            self.lose_focus: 1,
            self.drop_a_file: 0.1,
            self.pad: 14,
            self.unplug: 0.2,
            self.change_language: 0.1,
            self.toggle_the_reader: 0.3,
            self.several_in_a_frame: 6,
            self.ask_as_a_reader: 2,
        }
        for deed in self.dice.choices(list(deeds), list(deeds.values()), k=inputs):
            self.seen[self.game.showing] += 1
            deed()
            if isinstance(self.game.screen, TableScreen) and self.dice.random() < 0.05:
                self.game.check_display()

    def place(self):
        """Mostly something that can be pressed, and now and then anywhere, or outside."""
        scene, screen = self.game.screen, self.game.app.canvas.rect
        rects = [widget.rect for widget in self.game.widgets()]
        if isinstance(scene, TableScreen) and self.dice.random() < 0.85:
            table = scene.live.display.table
            rects = [sprite.rect for sprite in scene.live.selection.in_reach()]
            rects += [table.pile_zone, table.pile_zone, table.hand, table.ring]
        rect = self.dice.choice([*rects * 4, screen.inflate(80, 80)])
        return self.dice.uniform(rect.left, rect.right), self.dice.uniform(rect.top, rect.bottom)

    def click(self):
        at, button = self.place(), self.dice.choice([1, 1, 1, 1, 3])
        for _ in range(self.dice.choice([1, 1, 1, 2, 3])):
            self.game.press(at, button)
            self.game.release(at, button)

    def drag(self):
        self.unfinished_drag()
        self.game.release(self.place())

    def unfinished_drag(self):
        self.game.press(self.place())
        self.game.move(self.place())

    def key(self):
        mod = self.dice.choice([0] * 10 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
        self.game.key(self.dice.choice(KEYS), mod)

    def undo_or_redo(self):
        self.game.key(self.dice.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL)

    def good_move(self):
        """Random drags alone would seldom reach the end of a round."""
        if not isinstance(table := self.game.screen, TableScreen):
            return
        if actions := table.live.view.legal_actions():
            lesson = table.live.presenter.lesson()
            table.live.attempt((lesson and lesson.action) or self.dice.choice(actions))
        self.game.wait(1)

    def wait(self):
        self.game.wait(self.dice.choice([0.016, 0.1, 0.5, 2]))

    def write(self):
        self.game.write(self.dice.choice(TEXTS))

    def wheel(self):
        self.game.move(self.place())
        self.game.post(pygame.MOUSEWHEEL, y=self.dice.randint(-5, 5))

    def resize(self):
        self.game.resize(self.dice.choice(SIZES))

    def drop_a_file(self):
        self.game.drop_file(self.dice.choice(FILES))

    def pad(self):
        if self.dice.random() < 0.8:
            button = self.dice.choice([*range(15), 0, 0, 0, 13, 14])
            self.game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
            self.game.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        else:
            axis = self.dice.randrange(6)
            for value in (self.dice.choice([-32_000, 32_000]), 0):
                self.game.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    def unplug(self):
        self.game.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)

    def change_language(self):
        self.game.app.settings.language = self.dice.choice(["en", "de", "sv"])

    def toggle_the_reader(self):
        reader = self.game.app.window.reader
        reader.listening = not reader.listening

    def several_in_a_frame(self):
        """A slow frame gathers inputs, and the later ones reach a screen that is not yet drawn."""
        reader = self.game.app.window.reader
        was_listening, reader.listening = reader.listening, True
        for _ in range(self.dice.randint(2, 6)):
            if self.dice.random() < 0.3:
                at = {"pos": self.game._in_points(self.place()), "button": 1}
                pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, at))
                pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, at))
            else:
                queue_key(self.dice.choice([*KEYS, *OPEN_OR_READ * 10]))
        self.game.wait(0.016)
        reader.listening = was_listening

    def ask_as_a_reader(self):
        """It may name something that has since gone, as a real reader's late request would."""
        items = self.game.screen.scene().items
        keys = [each.key for item in items for each in (item, *item.children)]
        for key in self.dice.choices(keys or ["gone"], k=2):
            self.game.app.window.reader.requests.append((key, self.dice.random() < 0.5))
        self.game.wait(0.016)

    def lose_focus(self):
        self.game.post(pygame.WINDOWFOCUSLOST)
        self.game.post(pygame.WINDOWFOCUSGAINED)
        self.game.wait(0.3)


def main(inputs="20000", seed="0"):
    seen = Counter()
    for number, stretch in enumerate(range(0, int(inputs), _STRETCH)):
        use_language("en")
        set_family_word("")
        with tempfile.TemporaryDirectory() as home, running(Path(home)) as game:
            monkey = Monkey(game, f"{seed} {stretch}")
            # Fresh deals too, or a failure could not be repeated.
            seeded = SimpleNamespace(randbits=random.Random(stretch).getrandbits)
            _match.secrets = _company.secrets = seeded
            starts = sorted(SCREENS)
            SCREENS[starts[(number + int(seed) * len(starts) // 2) % len(starts)]](game)
            game.app.settings.chairs = (
                monkey.dice.choices(
                    [Chair(), Chair(PERSON), Chair("pip")], (8, 1, 2), k=monkey.dice.randint(1, 7)
                )
                if game.showing == "Home"
                else game.app.settings.chairs
            )
            monkey.run(min(_STRETCH, int(inputs) - stretch))
            seen += monkey.seen
    print(f"{seen.total():,} inputs, no exception:", dict(seen.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])
