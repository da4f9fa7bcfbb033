"""Makes the README's pictures. Run it with `python -m`; the animation needs ImageMagick."""

import subprocess
import tempfile
from pathlib import Path

import pygame

from shithead.engine import Rank
from shithead.ui.screens.review.replay import review_screen
from shithead.ui.screens.rules.editor import RuleEditorScreen
from shithead.ui.toolkit.easing import ease
from tests.support.game import finished, match_where, running
from tests.support.screens import SCREENS, sharpen
from tests.support.tables import HOSTEL, PUB

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FRAMES_A_SECOND = 20
ARROW = [(0, 0), (0, 20), (5, 16), (9, 24), (12, 22), (9, 15), (15, 15)]


def worth_showing(view):
    ranks = [card.rank for card in view.playable]
    pair = any(ranks.count(rank) == 2 for rank in ranks if Rank.TWO < rank != Rank.TEN)
    mixed = Rank.TEN in ranks and len(ranks) < len(view.hand) and 5 < len(view.hand) < 10
    return view.stock and len(view.pile) > 2 and pair and mixed


def at_the_table(game):
    game.app.settings.tips = False
    game.sit(match_where(PUB, 4, worth_showing))
    game.wait(3)


def reviewing(game):
    """The coach's own review, where the tests' is made up."""
    match = finished(PUB, count=2, seed=2)
    game.go(review_screen, match=match, round_index=0, seat=0)
    game.wait_until(lambda: game.screen.coach.review)
    game.key(pygame.K_n)
    game.wait_until(lambda: game.widget("reveal"))
    game.click("reveal")
    game.wait(1)


def editing(game):
    game.go(RuleEditorScreen, rules=HOSTEL, replacing=None, saved=lambda rules: None)


def picture(reach, size):
    with tempfile.TemporaryDirectory() as home, running(Path(home), (1920, 1080)) as game:
        reach(game)
        sharpen(game, scenery=True)
        return pygame.transform.smoothscale(game.app.window.surface, size)


class Film:
    def __init__(self, game, folder):
        self.game, self.folder, self.count = game, folder, 0
        self.pointer = pygame.Vector2(900, 520)

    def roll(self, seconds, to=None):
        start, frames = self.pointer, round(seconds * FRAMES_A_SECOND)
        for frame in range(1, frames + 1):
            if to is not None:
                self.pointer = start.lerp(to, ease(frame / frames))
                self.game.move(self.pointer)
            for _ in range(3):
                self.game.wait(1 / FRAMES_A_SECOND / 3)
            still = self.game.app.window.surface.copy()
            arrow = [self.pointer + corner for corner in ARROW]
            pygame.draw.polygon(still, "white", arrow)
            pygame.draw.aalines(still, "black", True, arrow)
            path = self.folder / f"{self.count:04}.bmp"
            pygame.image.save(pygame.transform.smoothscale(still, (880, 550)), path)
            self.count += 1

    def drag_to_the_pile(self, start):
        self.roll(0.6, start)
        self.game.press(self.pointer)
        self.roll(0.7, self.game.live.display.table.pile)
        self.game.release(self.pointer)


def animation():
    with tempfile.TemporaryDirectory() as home, running(Path(home), (1280, 800)) as game:
        at_the_table(game)
        sharpen(game, scenery=True)
        film, play = Film(game, Path(home)), game.live
        film.roll(0.5)
        ten = next(s for s in play.selection.in_reach() if s.spot.card.rank is Rank.TEN)
        film.drag_to_the_pile(game.grip_on(ten))
        film.roll(2, (900, 520))
        film.drag_to_the_pile(play.pointer.tabs()[0][0].center)
        film.roll(4, (900, 520))
        frames = sorted(Path(home).glob("*.bmp"))
        options = [
            "+dither",
            "-fuzz",
            "1%",
            "-layers",
            "OptimizePlus",
            "-layers",
            "OptimizeTransparency",
        ]
        delay = ["-delay", str(100 // FRAMES_A_SECOND)]
        subprocess.run(["convert", *delay, *frames, *options, IMAGES / "play.gif"], check=True)


def main():
    pygame.image.save(picture(at_the_table, (1400, 788)), IMAGES / "table.jpg")
    sheet = pygame.Surface((1404, 792))
    screens = SCREENS["trail"], SCREENS["stop-greeting"], reviewing, editing
    for number, reach in enumerate(screens):
        sheet.blit(picture(reach, (700, 394)), (704 * (number % 2), 398 * (number // 2)))
    pygame.image.save(sheet, IMAGES / "screens.jpg")
    animation()


if __name__ == "__main__":
    main()
