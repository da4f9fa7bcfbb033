"""Puts the game together. It makes the services, and runs each frame."""

import logging
import math
import sys
from contextlib import ExitStack
from copy import deepcopy
from functools import partial
from importlib import import_module

from msgspec.structs import replace

from shithead.ai import Thinker
from shithead.match import Coach, Mode, Rater
from shithead.storage import (
    Autosave,
    Folders,
    HouseRulesFolder,
    KeptReviews,
    Library,
    Settings,
    SettingsFile,
    cause_of,
)
from shithead.text import plain, say, set_family_word

from .art import CardPictures, Scenery, place_of
from .keys import bindings
from .language import choose_language
from .memory import collect_garbage
from .screens.menus.home import HomeScreen
from .screens.menus.pages import your_table
from .screens.settings.keys import KeysScreen
from .screens.shared import WelcomeScreen
from .services import Services
from .toolkit import (
    EVERYWHERE,
    Answer,
    Canvas,
    Dialog,
    Keymap,
    LettersScreen,
    Navigator,
    Placement,
    Screen,
    Sounds,
    Window,
    on_steam_deck,
)
from .toolkit.input import PAD, Dropped, Input, Key, Press, Quit, Release, Typed, Unplugged
from .toolkit.widgets import Kind, TextField

_log = logging.getLogger(__name__)

_TABLE_MODULE = f"{__package__}.screens.play.seating"
_RATING_DELAY = 2.0
"""Rating waits this many seconds after launch, so that the first screen is not held up."""
_SETTINGS_DELAY = 0.6
"""Saving waits this many seconds, since a slider or a resize changes settings every frame."""


class App:
    """Screens just change `settings`. The app applies them at once, and saves them in a moment."""

    def __init__(
        self,
        folders: Folders,
        thinker: Thinker,
        *,
        coach_apart: bool = True,
        own_language: bool = False,
    ) -> None:
        """With `own_language` it starts in the settings' language, and not in the one in use."""
        self._settings_file = SettingsFile(folders.settings)
        self.settings = self._settings_file.settings
        self.thinker = thinker
        self.coach = Coach(KeptReviews(folders.reviews), apart=coach_apart)
        self.autosave = Autosave(folders)
        self.library = Library(folders, self.autosave)
        self.rater = Rater(self.coach, self.library)
        self.house_rules = HouseRulesFolder(folders.house_rules)
        self.sounds, self.canvas, self.pictures = Sounds(), Canvas(), CardPictures()
        self.scenery = Scenery(self.canvas)
        settings = self.settings
        self._language = settings.language
        if own_language:
            choose_language(settings.language)
        self._apply_family_word()
        if not settings.welcomed and settings.window is None and on_steam_deck():
            settings.full_screen = True
        placement = Placement(settings.window, settings.position, settings.maximised)
        self.window = Window(say("common.game"), placement, self.canvas)
        self.keymap = Keymap(bindings())
        click = partial(self.sounds.play, "click")
        self.navigator = Navigator(self.canvas, self.keymap, click, self.window.reader)
        self.services = Services(
            navigator=self.navigator,
            settings=settings,
            thinker=thinker,
            coach=self.coach,
            autosave=self.autosave,
            library=self.library,
            rater=self.rater,
            house_rules=self.house_rules,
            sounds=self.sounds,
            pictures=self.pictures,
            quit_game=self.quit_game,
            open_table=self.open_table,
            open_file=self.open_file,
        )
        self.running = True
        self._top: Screen | None = None
        self.clock = 0.0
        self._applied: Settings | None = None
        self._save_settings_at = math.inf
        self._placement = self.window.placement
        self._keep_settings()

    def start(self, file: str | None = None) -> None:
        self.navigator.open(HomeScreen(self.services))
        if file is not None:
            self.open_file(file)
        self._welcome()

    def open_table(self, mode: Mode, *, deal: bool = False) -> None:
        # Most screens are imported after launch, since together they would delay the first frame.
        from .screens.play.seating import screen_for

        if not mode.practice:
            self.navigator.close_above(1)
        self.navigator.open(screen_for(self.services, mode, deal=deal))

    def open_file(self, path: str) -> None:
        from .screens.importing import open_file

        open_file(self.services, path)

    def quit_game(self) -> None:
        if self.navigator.held_back(self.quit_game):
            return
        top, heading = self.navigator.top, say("quit.heading")
        if self.autosave.flush():
            self.stop()
        elif not (isinstance(top, Dialog) and top.heading == heading):
            anyway = Answer("quit", say("quit.anyway"), self.stop, Kind.DANGER)
            stay = Answer("stay", say("quit.stay"), kind=Kind.MAIN)
            self.navigator.open(Dialog(heading, say("quit.text"), anyway, stay))

    def stop(self) -> None:
        self.running = False

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass, and draw if need be. Returns whether anything happened."""
        self.clock += seconds
        events = self.window.poll(self.clock)
        self.window.reader.keep_time(self.clock)
        self.pictures.set_size(self.canvas.scale, self.canvas.pixels.size)
        for event in events:
            self._handle(event)
        self.navigator.obey_the_reader()
        self._welcome()
        self.coach.work()
        busy = self._rate()
        if self.canvas.in_sight:  # Nothing that is timed may run out unseen.
            busy |= self.navigator.top.update(seconds)
            home, *above = self.navigator.screens
            if above and all(screen.overlay for screen in above):
                busy |= home.update(seconds)  # It shows through, and may still be filling in.
            busy |= self.navigator.banners.update(seconds, self.autosave.problem)
        self._keep_settings()
        busy |= self._set_the_scene(seconds)
        if not (events or busy or self.canvas.wanted or self.window.reader.behind):
            self._use_spare_time()
            return False
        self._draw()
        # Whatever moved in this frame may have changed what the next one shows.
        self.canvas.wanted = busy or self.pictures.owing + self.canvas.allowance.owing > 0
        return True

    def close(self) -> None:
        with ExitStack() as after:
            for last in (
                self.window.close,
                self.scenery.close,
                self.sounds.close,
                self.library.close,
                self.rater.close,
                self.thinker.close,
                self.coach.close,
            ):
                after.callback(last)
            after.callback(self._save_settings)
            after.callback(self.autosave.close)
            self.navigator.close_above(0)

    def _handle(self, event: Input) -> None:
        top = self.navigator.top
        if isinstance(event, Key | Typed | Press | Release):
            self.window.reader.speech.give_way()
        anywhere = {"help": self._toggle_keys, "full_screen": self._toggle_full_screen}
        if isinstance(event, Quit):
            self.quit_game()
        elif isinstance(event, Dropped):
            if not self.navigator.held_back(partial(self._handle, event)):
                self.open_file(event.path)
        elif isinstance(event, Unplugged):
            self._pause()
        elif event == Key((f"{PAD}a",)) and isinstance(field := top.controls.focused, TextField):
            self.navigator.handle(event)
            self.navigator.open(LettersScreen(field))
        elif not (isinstance(event, Key) and self.keymap.obey(event, EVERYWHERE, anywhere)):
            self.navigator.handle(event)

    def _pause(self) -> None:
        self.navigator.by_pad = False
        if self.navigator.top.runs_on:
            resume = Answer("resume", say("pause.resume"), kind=Kind.MAIN)
            self.navigator.open(Dialog(say("pause.heading"), say("pad.unplugged"), resume))

    def _rate(self) -> bool:
        """Coming Home may have left a round unfinished, and its moves are rated too."""
        if self._top is not self.navigator.top and isinstance(self.navigator.top, HomeScreen):
            self.rater.refresh()
        return self.clock > _RATING_DELAY and self.rater.work()

    def _welcome(self) -> None:
        """Whoever began by opening a file is welcomed when they first come Home."""
        if not self.settings.welcomed and isinstance(self.navigator.top, HomeScreen):
            self.navigator.open(WelcomeScreen(self.services, partial(your_table, self.services)))

    def _toggle_keys(self) -> None:
        top = self.navigator.top
        if isinstance(top, KeysScreen):
            top.back()
        else:
            self.navigator.open(KeysScreen(self.navigator))

    def _toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen

    def _set_the_scene(self, seconds: float) -> bool:
        settings, canvas, screens = self.settings, self.canvas, reversed(self.navigator.screens)
        place = place_of(settings, next(filter(None, (each.backdrop for each in screens)), ""))
        heard = canvas.in_front and not settings.muted
        self.sounds.set_ambience(place.sound, settings.ambience / 100 if heard else 0)
        fading = canvas.go_on_fading(seconds)
        if self._top is not self.navigator.top and not settings.reduced_motion:
            canvas.fade()
            fading = True
        self._top = self.navigator.top
        return self.scenery.update(seconds, place) or fading

    def _draw(self) -> None:
        self.canvas.begin()
        self.pictures.begin_frame()
        self.scenery.draw()
        listening = self.window.reader.listening  # Another thread may change it meanwhile.
        self.navigator.draw()
        self.window.present()
        if listening:
            self.navigator.tell_the_reader()
        focused = self.navigator.top.controls.focused
        self.window.set_typing(focused if focused and focused.takes_text else None)

    def _use_spare_time(self) -> None:
        """Do one job that would make a frame late if it were done while something moves."""
        if _TABLE_MODULE not in sys.modules:
            import_module(_TABLE_MODULE)
        elif self.navigator.has_garbage:
            self.navigator.has_garbage = False
            collect_garbage()
        else:
            self.pictures.draw_ahead()

    def _change_language(self, language: str) -> None:
        self._language = language
        choose_language(language)
        self.keymap.rebind(bindings())
        self.pictures.forget()

    def _apply_family_word(self) -> None:
        word = plain(self.settings.family_word) or Settings().family_word
        set_family_word(word if self.settings.family_mode else "")

    def _keep_settings(self) -> None:
        settings = self.settings
        if (placement := self.window.placement) != self._placement:
            self._placement = placement
            settings.window, settings.position, settings.maximised = placement
        if settings != self._applied:
            before, self._applied = self._applied, deepcopy(settings)
            self._save_settings_at = self.clock + _SETTINGS_DELAY
            # Tips are marked as seen while cards move, and are no reason to draw everything anew.
            if before is None or replace(before, tips_seen=settings.tips_seen) != settings:
                self._apply_settings()
        if self.clock >= self._save_settings_at:
            self._save_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        if settings.language != self._language:
            self._change_language(settings.language)
        self._apply_family_word()
        self.window.native.title = say("common.game")
        self.window.set_full_screen(settings.full_screen)
        self.sounds.volume = 0 if settings.muted else settings.volume / 100
        self.window.reader.mode_allowed = settings.reader_mode
        self.canvas.larger_text = settings.larger_text
        self.canvas.invalidate()

    def _save_settings(self) -> None:
        self._save_settings_at = math.inf
        try:
            self._settings_file.save()
        except OSError as error:
            _log.warning("The settings could not be saved: %s", error)
            if self.autosave.problem is None:
                self.navigator.flash(say("settings.not_saved", cause=cause_of(error)))
