"""The scene stack, and the things that every scene shares."""

import gc
import logging
from collections.abc import Callable
from functools import partial

import pygame

from shithead._wording import say, set_family_word
from shithead.ai._thinker import Thinker
from shithead.match._text import plain
from shithead.storage._autosave import Autosave
from shithead.storage._files import cause_of
from shithead.storage._folders import Folders
from shithead.storage._house_rules import RuleShelf
from shithead.storage._library import Library
from shithead.storage._settings import SettingsFile

from ._banners import Banners
from ._canvas import Canvas
from ._input import NOWHERE, Cancel, Dropped, Input, Key, Move, Press, Quit
from ._scene import Scene
from ._scenes import routes
from ._sound import Sounds
from ._window import Window

_log = logging.getLogger(__name__)

_SETTINGS_DELAY = 0.6
"""Seconds. A slider or a resize changes the settings every frame."""


class App:
    def __init__(self, folders: Folders, thinker: Thinker) -> None:
        self._settings_file = SettingsFile(folders.settings)
        self.settings = self._settings_file.settings
        self.thinker = thinker
        self.autosave = Autosave(folders)
        self.library = Library(folders, self.autosave)
        self.house_rules = RuleShelf(folders.house_rules)
        self.sounds = Sounds(self.settings)
        self.banners = Banners()
        self.canvas = Canvas()
        self._rename()
        self.window = Window(say("common.game"), self.settings.window, self.canvas)
        self.scenes: list[Scene] = []
        self.running = True
        self.clock = 0.0
        self._save_settings_at: float | None = None
        self._dirty = True
        self._typing = True
        self._littered = False
        self._pressed_in: Scene | None = None
        self._window_size = self.window.native.size
        self.settings_changed()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open_scene(self, scene: Scene, *, from_home: bool = False) -> None:
        """Put a scene on top; or, `from_home`, in place of all but the home screen."""
        by_keyboard = bool(self.scenes) and self.scene.controls.by_keyboard
        if self.scenes:
            self.scene.handle(Cancel())
            self.scene.handle(Move(NOWHERE))
        if from_home:
            self._drop_scenes(1)
        self.scenes.append(scene)
        self._arrive(by_keyboard)

    def close_scene(self, scene: Scene) -> None:
        """Remove a scene, and any on top of it."""
        if scene in self.scenes[1:]:
            by_keyboard = self.scene.controls.by_keyboard
            self._drop_scenes(self.scenes.index(scene))
            self._arrive(by_keyboard)

    def go_home(self) -> None:
        if len(self.scenes) > 1:
            self.close_scene(self.scenes[1])

    def settings_changed(self) -> None:
        """Apply the settings now, and save them in a moment."""
        self._rename()
        self.window.native.title = say("common.game")
        self.window.set_full_screen(self.settings.full_screen)
        self.canvas.larger_text = self.settings.larger_text
        self.canvas.invalidate()
        self._save_settings_at = self.clock + _SETTINGS_DELAY

    def quit(self) -> None:
        if self._held_back(self.quit):
            return
        if self.autosave.flush():
            self.running = False
        else:
            routes.confirm_losing_game(self)

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass, and draw if need be. Returns whether anything happened."""
        self.clock += seconds
        events = self.window.poll(self.clock)
        for event in events:
            self._handle(event)
        busy = self.scene.update(seconds)
        busy |= self.banners.update(seconds, self.autosave.problem)
        self._keep_settings()
        if not (events or busy or self._dirty or self.canvas.stale):
            self._use_spare_time()
            return False
        self._draw()
        # Whatever moved in this frame may have changed what the next one shows.
        self._dirty = busy or self.canvas.cards.owing > 0
        return True

    def close(self) -> None:
        self.running = False
        self.autosave.close()
        self._save_settings()
        self._drop_scenes(0)
        self.thinker.close()
        self.library.close()
        self.window.native.destroy()

    def _handle(self, event: Input) -> None:
        if isinstance(event, Press):
            # The rest of a double click must not land on the scene that its first click opened.
            if event.clicks > 1 and self.scene is not self._pressed_in:
                return
            self._pressed_in = self.scene
        match event:
            case Quit():
                self.quit()
            case Dropped():
                if not self._held_back(partial(self._handle, event)):
                    routes.open_file(self, event.path)
            case Key(code=pygame.K_F1, repeat=False):
                routes.show_keys(self)
            case Key(code=pygame.K_F11, repeat=False):
                self.settings.full_screen = not self.settings.full_screen
                self.settings_changed()
            case _:
                self.scene.handle(event)

    def _held_back(self, again: Callable[[], None]) -> bool:
        return any(scene.objects_to_leaving(again) for scene in self.scenes)

    def _draw(self) -> None:
        self.canvas.begin(self.settings.felt)
        bottom = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[bottom:]:
            scene.draw(self.canvas)
        self.banners.draw(self.canvas, under_bar=self.scenes[bottom].has_bar)
        self.window.present()
        # An input method left on would swallow the keys that play cards.
        focused = self.scene.controls.focused
        if (typing := bool(focused and focused.takes_text)) != self._typing:
            self._typing = typing
            pygame.key.start_text_input() if typing else pygame.key.stop_text_input()

    def _use_spare_time(self) -> None:
        if self._littered:
            # A scene and its widgets hold on to each other, and so to all their pictures.
            self._littered = False
            gc.collect()
        else:
            self.canvas.cards.rehearse()

    def _arrive(self, by_keyboard: bool) -> None:
        scene = self.scene
        scene.controls.by_keyboard = by_keyboard
        scene.controls.pointer = self.window.pointer
        self._dirty = True
        scene.shown()

    def _drop_scenes(self, keep: int) -> None:
        while len(self.scenes) > keep:
            self.scenes.pop().closed()
            self._littered = True

    def _rename(self) -> None:
        settings = self.settings
        word = plain(settings.family_word) or say("family.first")
        set_family_word(word if settings.family_mode else "")

    def _keep_settings(self) -> None:
        if (size := self.window.native.size) != self._window_size:
            self._window_size = size
            if not self.settings.full_screen:
                self.settings.window = size
                self._save_settings_at = self.clock + _SETTINGS_DELAY
        if self._save_settings_at is not None and self.clock >= self._save_settings_at:
            self._save_settings()

    def _save_settings(self) -> None:
        self._save_settings_at = None
        try:
            self._settings_file.save()
        except OSError as error:
            _log.warning("The settings could not be saved: %s", error)
            if self.autosave.problem is None:
                self.banners.flash(say("settings.not_saved", cause=cause_of(error)))
