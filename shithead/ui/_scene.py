"""What every screen has in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from ._canvas import Canvas
from ._input import Input, Key
from ._widgets import Controls, Widget

if TYPE_CHECKING:
    from ._app import App


class Scene:
    overlay = False
    """Whether the scene beneath shows through."""
    has_bar = False
    """Whether buttons run along its top, which no banner may cover."""
    first_focus: str | None = None

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(lambda: app.sounds.play("click"))
        self.controls.focus = self.first_focus

    @property
    def screen(self) -> FRect:
        return self.app.canvas.rect

    def widgets(self) -> list[Widget]:
        """The widgets as things stand. Called for every event and every frame."""
        return []

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies over the widgets."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything may look different."""
        return False

    def input(self, event: Input) -> None:
        """An event that no widget wanted."""
        if isinstance(event, Key) and not event.repeat and event.code == pygame.K_ESCAPE:
            self.back()

    def back(self) -> None:
        self.app.close_scene(self)

    def objects_to_leaving(self, anyway: Callable[[], None]) -> bool:
        """A scene with unsaved work asks about it and returns True. It may call `anyway` later."""
        return False

    def shown(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def closed(self) -> None:
        """The scene has left the stack."""

    def handle(self, event: Input) -> None:
        self.controls.widgets = self.widgets()
        if not self.controls.handle(event):
            self.input(event)

    def draw(self, canvas: Canvas) -> None:
        self.controls.widgets = self.widgets()
        self.paint(canvas)
        self.controls.draw(canvas)
        self.paint_over(canvas)
