"""Works the game through real pygame events, as a person would. For the self-test and the tests."""

import time
from collections.abc import Callable
from typing import TypeVar, assert_never

import pygame

from shithead.engine import (
    Action,
    Add,
    Aim,
    Blind,
    Call,
    Chance,
    Concede,
    Name,
    PickUp,
    Play,
    Ready,
    Snap,
    Stack,
    Swap,
)

from .app import App
from .screens.files.loading import LoadingScreen
from .screens.menus.home import HomeScreen
from .screens.play.crowning import CrowningScreen
from .screens.play.table import TableScreen
from .screens.shared import IndexedPage
from .table import Sprite, name_of, touched_by, used_by
from .toolkit import Screen
from .toolkit.theme import Point
from .toolkit.widgets import Widget

_SomeScreen = TypeVar("_SomeScreen", bound=Screen)
_PATIENCE = 120.0
"""Real seconds to wait for a worker process, on the slowest machine there might be."""


class RobotError(Exception):
    """The game did not do what a player would have expected."""


class Robot:
    """Time passes only as the robot says, so nothing here depends on the machine's speed."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def screen(self) -> Screen:
        return self.app.navigator.top

    def widget(self, name: str) -> Widget | None:
        self.screen.lay_out()
        return next((each for each in self.screen.controls.widgets if each.name == name), None)

    def on(self, kind: type[_SomeScreen]) -> _SomeScreen:
        if not isinstance(screen := self.screen, kind):
            raise RobotError(f"expected {kind.__name__}, but {type(screen).__name__} is showing")
        return screen

    def wait(self, seconds: float = 0.5) -> None:
        self.app.frame(seconds)
        self.wait_until(lambda: not self.reading_files)
        # No time passes while Home reads, since a player would not be waiting for it.
        self.wait_until(lambda: not self._home_is_reading, step=0)

    @property
    def _home_is_reading(self) -> bool:
        screen = self.screen
        return isinstance(screen, HomeScreen) and screen.out_of_date and self.app.canvas.in_sight

    @property
    def reading_files(self) -> bool:
        """Files are read on a thread, which takes real time."""
        screen = self.screen
        return isinstance(screen, LoadingScreen) or (
            isinstance(screen, IndexedPage) and screen.indexing
        )

    def wait_until(self, done: Callable[[], object], step: float = 0.4) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise RobotError(f"nothing more happens on {type(self.screen).__name__}")
            if not self.app.frame(step):
                time.sleep(0.002)

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))
        self.wait(0.01)

    def move(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._in_points(at))

    def press(self, at: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._in_points(at), button=button)

    def release(self, at: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self._in_points(at), button=button)

    def click_at(self, at: Point, times: int = 1, button: int = 1) -> None:
        for _ in range(times):
            self.press(at, button)
            self.release(at, button)
        self.wait()

    def click(self, name: str, across: float = 0.5) -> None:
        """Click a widget, `across` of the way from its left edge."""
        if (widget := self.widget(name)) is None or not widget.enabled:
            raise RobotError(f"there is no {name!r} to click on {type(self.screen).__name__}")
        self.click_at((widget.rect.x + widget.rect.width * across, widget.rect.centery))

    def drag(self, start: Point, end: Point) -> None:
        self.press(start)
        self.move(end)
        self.release(end)
        self.wait()

    def key(self, code: int, mod: int = 0) -> None:
        char = chr(code) if 32 <= code < 127 else ""
        self.post(pygame.KEYDOWN, key=code, scancode=0, mod=mod, unicode=char)
        self.post(pygame.KEYUP, key=code, scancode=0, mod=mod, unicode=char)

    def write(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def await_turn(self) -> bool:
        """Wait until the table is at rest and wants a move. False if another screen came up."""
        table = self.on(TableScreen)
        live = table.live

        def wanted() -> bool:
            session = live.session
            # In a puzzle about set-up the others are never ready, and never move.
            bot_will_move = session.mode.bots_play and session.bot_to_move() is not None
            alone = not bot_will_move and session.race.quickest is None
            asked = live.selection.in_race and session.waits_for_people(live.tempo.pace)
            return live.display.caught_up and (asked or (live.view.to_move and alone))

        self.wait_until(lambda: self.screen is not table or wanted())
        for _ in range(3):
            self.wait()
        self.wait_until(lambda: not isinstance(self.screen, CrowningScreen))
        return self.screen is table

    def grip_on(self, sprite: Sprite) -> Point:
        """A point on the card that no other covers."""
        cards, rect = self.on(TableScreen).live.display.cards, sprite.rect
        points = [(rect.x + x, rect.y + rect.height * 0.4) for x in range(int(rect.width))]
        if not (showing := [point for point in points if cards.under(point) is sprite]):
            raise RobotError(f"{sprite.spot.card} cannot be reached")
        return showing[len(showing) // 2]

    def carry(self, sprite: Sprite, to: Point) -> None:
        """Drag a card until its middle is at `to`."""
        x, y = self.grip_on(sprite)
        self.drag((x, y), (to[0] + x - sprite.pose.x, to[1] + y - sprite.pose.y))

    def make_move(self, action: Action) -> None:
        live = self.on(TableScreen).live
        table, held = live.display.table, touched_by(live.display, action)
        match action:
            case Swap() | Stack():
                self.carry(held[0], held[1].rect.center)
            case Ready():
                self.click("ready")
            case Play() | Chance() | Blind():
                for sprite in held[1:]:
                    if sprite not in live.selection.selected:
                        self.click_at(self.grip_on(sprite))
                self.carry(held[0], table.pile)
            case Add() | Snap():
                self.key(pygame.K_s)
            case Name() | Call() | Aim():
                self.click(name_of(action))
            case PickUp():
                self.carry(held[0], table.hand.center)
                if live.selection.choosing_face_up:
                    self.click_at(self.grip_on(used_by(live.display, action)[0]))
            case Concede():
                raise RobotError("no gesture concedes")
            case _:
                assert_never(action)

    def _in_points(self, at: Point) -> Point:
        points = self.app.window.native.size[0] / self.app.canvas.rect.width
        return at[0] * points, at[1] * points
