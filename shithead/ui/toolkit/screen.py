"""Screens, and the navigator that stacks them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import ParamSpec

from pygame import FRect

from shithead.text import say

from .banners import Banners
from .canvas import Canvas
from .commands import EVERYWHERE, Commands, Keymap
from .input import NOWHERE, Cancel, Input, Key, Move, Press, Release
from .layout import Box
from .pad_hints import draw_pad_hints
from .screen_reader import ScreenReader
from .spoken import Item, Role, Scene, Text, said_once
from .widgets import Controls, Widget

_P = ParamSpec("_P")


class Screen:
    overlay = False
    """Whether the screen beneath shows through."""
    veil = 1.0
    """How bright the screen beneath is left, from 0 to 1."""
    has_bar = False
    """Whether buttons run along the top of the screen, where no banner may cover them."""
    key_group = EVERYWHERE
    """The group of key bindings that the screen obeys, besides those for everywhere."""
    arrows_move_focus = True
    runs_on = False
    """Whether things happen on the screen while the player does nothing."""
    first_focus: str | None = None
    navigator: "Navigator"
    _texts: Sequence[Text] = ()
    """What it last drew outside its widgets, while a screen reader was listening."""

    @cached_property
    def controls(self) -> Controls:
        return Controls(self.navigator.on_click, self.first_focus, self.arrows_move_focus)

    @property
    def subject(self) -> str | None:
        """The id of what the screen has open, which is not to be opened twice."""
        return None

    @property
    def backdrop(self) -> str:
        """The place to show behind the screen. With none, the screen beneath decides."""
        return ""

    @property
    def banner_room(self) -> FRect | None:
        """Where a passing message should lie, if it would hide something along the top."""
        return None

    def layout(self) -> Box:
        """The screen as things stand. Called for every event and every frame."""
        return Box()

    def commands(self) -> Commands:
        """Return the commands that the screen takes, besides going back."""
        return {}

    def pad_hints(self) -> list[tuple[str, str]]:
        """A controller's buttons, each with what it does here."""
        hints = [("a", "choose"), ("b", "back"), ("rb", "next")]
        return [(button, say(f"pad.{name}")) for button, name in hints]

    def scene(self) -> Scene:
        """Describe the screen for a screen reader, as it was last drawn."""
        texts = [text for text in said_once(self._texts) if not _only_a_sign(text.words)]
        items = [Item(f"text {n}", "label", *text) for n, text in enumerate(texts)]
        widgets, focus = self.controls.described(self._texts), self.controls.focused
        key = focus.name if focus else None
        for item in widgets:
            if item.key == key:
                key = next((child.key for child in item.children if child.current), key)
        return Scene(texts[0].words if texts else "", items + widgets, key)

    def prose(self) -> str:
        """The whole page, for a screen reader's player who asks for it."""
        return _names_of(self.scene().items, "label", "list_item")

    def obey_the_reader(self, key: str, *, press: bool) -> None:
        """A screen reader has moved its own cursor to an item of the scene, or pressed it."""
        self.lay_out()
        self.controls.obey_the_reader(key, press=press)

    def pointer(self, event: Input) -> None:
        """Take a press, move, release or turn of the wheel that no widget wanted."""

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the layout."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies over the layout."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything may look different."""
        return False

    def back(self) -> None:
        self.navigator.close(self)

    def objects_to_leaving(self, anyway: Callable[[], None]) -> bool:
        """A screen with unsaved work asks about it and returns True. It may call `anyway` later."""
        return False

    def shown(self) -> None:
        """Called when the screen comes to the top, for the first time or again."""

    def closed(self) -> None:
        """Called when the screen has left the stack."""

    def lay_out(self) -> list[Box]:
        canvas = self.navigator.canvas
        boxes = self.layout().place(canvas, canvas.rect)
        self.controls.widgets = [box for box in boxes if isinstance(box, Widget)]
        return boxes

    def handle(self, event: Input) -> None:
        self.lay_out()
        keymap = self.navigator.keymap
        if not isinstance(event, Key):
            if not self.controls.handle(event):
                self.pointer(event)
        elif not self.controls.key(event, keymap):
            commands = {"back": self.back, "read": self.navigator.read_the_page, **self.commands()}
            any(keymap.obey(event, group, commands) for group in (self.key_group, EVERYWHERE))

    def draw(self, canvas: Canvas) -> None:
        boxes, texts = self.lay_out(), list[Text]()
        canvas.texts = texts if self.navigator.reader.listening else None
        if self.veil < 1:
            canvas.veil(self.veil)
        self.paint(canvas)
        for box in boxes:
            box.paint(canvas)
        self.controls.draw(canvas)
        self.paint_over(canvas)
        canvas.texts, self._texts = None, texts


def _only_a_sign(text: str) -> bool:
    return not any(map(str.isalnum, text))


def _names_of(items: Iterable[Item], *roles: Role) -> str:
    """Of a chooser's options, only the one that is chosen is named."""
    parts = (each for item in items for each in (item, *item.children) if each.role in roles)
    return "\n".join(each.name for each in parts if each.on is not False)


class Navigator:
    def __init__(
        self,
        canvas: Canvas,
        keymap: Keymap,
        on_click: Callable[[], None],
        reader: ScreenReader,
    ) -> None:
        self.reader, self.by_pad = reader, False
        self._introduced: Screen | None = None
        self._to_be_read: Screen | None = None
        self.canvas, self.keymap, self.on_click = canvas, keymap, on_click
        self.screens: list[Screen] = []
        self.banners = Banners()
        self.has_garbage = False
        """A screen and its widgets hold on to each other, so closing one leaves garbage."""
        self._pressed_in: Screen | None = None
        self._at, self.by_keyboard = NOWHERE, False

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def flash(self, text: str) -> None:
        self.banners.flash(text)
        self.reader.announce(text)

    def read_out(self, text: str) -> None:
        """Outside reader mode, the text is shown too."""
        if self.reader.in_use:
            self.reader.announce(text)
        else:
            self.flash(text)

    def read_the_page(self) -> None:
        """The page is read after it is next drawn, since only drawing tells what is on it."""
        self._to_be_read = self.top if self.reader.listening else None

    def link(
        self, screen: Callable[_P, Screen], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> Callable[[], None]:
        """An action that makes the screen with these arguments, and opens it."""
        return lambda: self.open(screen(*args, **kwargs))

    def start(self, screen: Screen) -> None:
        """Open a screen instead of every screen but the first."""
        self.close_above(1)
        self.open(screen)

    def open(self, screen: Screen) -> None:
        if self.screens:
            self.top.handle(Cancel())
            self.top.handle(Move(NOWHERE))
        screen.navigator = self
        self.screens.append(screen)
        self._arrive()

    def close(self, screen: Screen) -> None:
        """Remove a screen, and any on top of it."""
        if screen in self.screens[1:]:
            self.close_above(self.screens.index(screen))
            self._arrive()

    def go_home(self) -> None:
        if len(self.screens) > 1:
            self.close(self.screens[1])

    def close_above(self, keep: int) -> None:
        while len(self.screens) > keep:
            self.screens.pop().closed()
            self.has_garbage = True

    def held_back(self, again: Callable[[], None]) -> bool:
        return any(screen.objects_to_leaving(again) for screen in self.screens)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press):
            # The rest of a double click must not land on the screen that its first click opened.
            if event.clicks > 1 and self.top is not self._pressed_in:
                return
            self._pressed_in = self.top
        if isinstance(event, Press | Key):
            self.by_keyboard = isinstance(event, Key)
            self.by_pad = isinstance(event, Key) and event.on_pad
            self.top.controls.by_keyboard |= self.by_pad
        if isinstance(event, Press | Move | Release):
            self._at = event.at
        self.top.handle(event)

    def draw(self) -> None:
        bottom = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        for screen in self.screens[bottom:]:
            screen.draw(self.canvas)
        self.banners.draw(self.canvas, self.top.banner_room, under_bar=self.screens[bottom].has_bar)
        if self.by_pad:
            widgets = [widget.rect for widget in self.top.controls.widgets]
            draw_pad_hints(self.canvas, self.top.pad_hints(), widgets)

    def tell_the_reader(self) -> None:
        """Call after drawing. A dialog is read out whole, and a page by its heading."""
        scene = self.top.scene()
        if self.top is not self._introduced:
            self._introduced = self.top
            dialog = _names_of(scene.items, "label") if self.top.overlay else ""
            self.reader.speech.turn_page(dialog or scene.title)
        if self.top is self._to_be_read:
            self.reader.announce(self.top.prose())
        self._to_be_read = None
        self.reader.show(scene, self.canvas.scale, in_front=self.canvas.in_front)

    def obey_the_reader(self) -> None:
        while self.reader.requests:
            key, press = self.reader.requests.popleft()
            self.reader.speech.give_way()
            self.canvas.wanted = True
            self.top.obey_the_reader(key, press=press)

    def _arrive(self) -> None:
        self.top.controls.by_keyboard, self.top.controls.pointer = self.by_keyboard, self._at
        self.canvas.wanted = True
        self.top.shown()
