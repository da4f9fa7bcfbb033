"""The game's link to the system's accessibility interface. It is idle until asked."""

import logging
import math
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pygame

from shithead.text import say

from .desktop import has_old_orca, screen_reader_is_running
from .reader_tree import Tree, accesskit
from .speech import Speech
from .spoken import Scene

_log = logging.getLogger(__name__)

_CHECK_SECONDS = 3.0


class ScreenReader:
    """The window must not have been shown yet. The system calls back on threads of its own."""

    def __init__(self, window: pygame.Window | None) -> None:
        self.listening = False
        """Whether any program has asked what is on screen. It need not be a screen reader."""
        self.mode_allowed = True
        """Whether the player's settings allow reader mode."""
        self.requests: deque[tuple[str, bool]] = deque()
        """The keys of items to focus, each with whether to press it too."""
        self.speech, self.tree = Speech(), Tree()
        self._running = True
        self._now, self._checked_at = 0.0, -math.inf
        self._sent: object = None
        self._window = window
        self._adapter: Any = None
        if window and accesskit:
            with self._surviving_failure():
                self._adapter = self._connect(window)

    @property
    def in_use(self) -> bool:
        """Whether the game is in reader mode, in which it waits for a player who is listening."""
        return self.listening and self._running and self.mode_allowed

    @property
    def behind(self) -> bool:
        """Whether a frame must be drawn to bring the reader up to date."""
        return self.listening and (self._sent is None or self.speech.has_more)

    def close(self) -> None:
        self._adapter, self.listening = None, False

    def keep_time(self, now: float) -> None:
        """No system says when a reader quits, so the game looks every few seconds."""
        self._now = now
        if self._adapter and self.listening and now >= self._checked_at + _CHECK_SECONDS:
            self._checked_at, self._running = now, screen_reader_is_running()

    def announce(self, text: str) -> None:
        if self.listening and text:
            self.speech.announce(text)

    def forget_announcements(self) -> None:
        """Past announcements can be found in the tree, and may have been for one person's ears."""
        self.speech.forget()
        self.tree.forget_announcements()
        self._sent = None

    def show(self, scene: Scene, scale: float, *, in_front: bool) -> None:
        report = self.speech.report(scene, self._now)
        state = (report.pages, report.focus, scale, in_front)
        if state == self._sent and not report.announcement:
            return
        self._sent = state
        if accesskit:
            with self._surviving_failure():
                title = say("common.game")
                for update in self.tree.updates(report, title, scale, in_front=in_front):
                    self._send(update, in_front)

    def _connect(self, window: pygame.Window) -> Any:
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(window.handle, self._wake, self._request)
        if sys.platform == "darwin":
            _forward_focus_on_macos()
            return accesskit.macos.SubclassingAdapter.for_window(
                window.handle, self._wake, self._request
            )
        return accesskit.unix.Adapter(self._wake, self._request, self._sleep)

    def _send(self, update: Any, in_front: bool) -> None:
        if self._adapter is None or self._window is None:
            return
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(in_front))
        elif sys.platform != "win32":
            (x, y), (width, height) = self._window.position, self._window.size
            bounds = accesskit.Rect(x, y, x + width, y + height)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(in_front)
        _raise(self._adapter.update_if_active(lambda: update))

    @contextmanager
    def _surviving_failure(self) -> Iterator[None]:
        """A panic in AccessKit reaches Python as a BaseException of a class that has no import."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException:
            _log.exception("The link to screen readers failed, and the game goes on without it")
            self.close()

    def _wake(self) -> Any:
        self.tree.for_old_orca = has_old_orca()
        self._sent, self.listening = None, True
        self.speech.give_way()
        return self.tree.first_update()

    def _sleep(self) -> None:
        self.listening = False

    def _request(self, request: Any) -> None:
        page, key = self.tree.item_at(request.target) or ("", "")
        pressed = request.action == accesskit.Action.CLICK
        if (
            key
            and page == self.speech.page
            and (pressed or request.action == accesskit.Action.FOCUS)
        ):
            self.requests.append((key, pressed))


@cache
def _forward_focus_on_macos() -> None:
    """AccessKit adds a method to SDL's window class, and panics if it is asked to a second time."""
    accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
