"""Tells the system's accessibility interface what is on screen. It is idle until asked."""

import itertools
import sys
from collections import deque
from collections.abc import Iterator
from typing import Any

import pygame

from .spoken import Item, Scene

try:
    import accesskit
except ImportError:  # Older Wine lacks a system library that it needs, and the game can do without.
    accesskit = None

_ROOT = 0
_ANNOUNCEMENTS_KEPT = 3


class ScreenReader:
    """The window must not have been shown yet. The system calls back on threads of its own."""

    def __init__(self, window: pygame.Window | None) -> None:
        self.listening = False
        self.requests: deque[tuple[str, bool]] = deque()
        """The keys of items to focus, each with whether to press it too."""
        self._ids: dict[str, int] = {}
        self._numbers = itertools.count(1)
        self._announcements: deque[tuple[int, str]] = deque(maxlen=_ANNOUNCEMENTS_KEPT)
        self._to_announce: list[str] = []
        self._sent: object = None
        self._window = window
        self._adapter = self._connect(window) if window and accesskit else None

    def _connect(self, window: pygame.Window) -> Any:
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(window.handle, self._wake, self._request)
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(
                window.handle, self._wake, self._request
            )
        return accesskit.unix.Adapter(self._wake, self._request, self._sleep)

    @property
    def behind(self) -> bool:
        """Whether a frame must be drawn for its sake."""
        return self.listening and self._sent is None

    def close(self) -> None:
        self._adapter, self.listening = None, False

    def announce(self, text: str) -> None:
        if self.listening and text:
            self._to_announce.append(text)
            self._sent = None

    def forget_announcements(self) -> None:
        """They can be found in the tree, and may be for one person's ears."""
        self._announcements.clear()
        self._sent = None

    def show(self, scene: Scene, scale: float, *, in_front: bool) -> None:
        if (now := (scene, scale, in_front)) == self._sent:
            return
        self._sent = now
        if self._to_announce:  # As one, since those of one update arrive in any order.
            self._announcements.append((next(self._numbers), "\n".join(self._to_announce)))
            self._to_announce.clear()
        if self._adapter is None or self._window is None:
            return
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(in_front))
        elif sys.platform != "win32":
            (x, y), (width, height) = self._window.position, self._window.size
            bounds = accesskit.Rect(x, y, x + width, y + height)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(in_front)
        _raise(self._adapter.update_if_active(lambda: self.tree_of(scene, scale)))

    def _wake(self) -> Any:
        self._sent, self.listening = None, True
        update = accesskit.TreeUpdate(_ROOT)
        update.tree = accesskit.Tree(_ROOT)
        update.nodes.append((_ROOT, accesskit.Node(accesskit.Role.WINDOW)))
        return update

    def _sleep(self) -> None:
        self.listening = False

    def _request(self, request: Any) -> None:
        key = next((key for key, number in self._ids.items() if number == request.target), None)
        if key and request.action in (accesskit.Action.FOCUS, accesskit.Action.CLICK):
            self.requests.append((key.partition("\n")[2], request.action == accesskit.Action.CLICK))

    def tree_of(self, scene: Scene, scale: float) -> Any:
        ids: dict[str, int] = {}

        def number(key: str) -> int:
            # One screen's Back button is not the next one's, or it would not be read out.
            key = f"{scene.title}\n{key}"
            return ids.setdefault(key, self._ids.get(key) or next(self._numbers))

        def nodes(item: Item) -> Iterator[tuple[int, Any]]:
            node = _node_for(item, scale)
            node.set_children([number(child.key) for child in item.children])
            for child in item.children:
                yield from nodes(child)
            yield number(item.key), node

        found = [each for item in scene.items for each in nodes(item)]
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(scene.title)
        root.set_children(
            [number(item.key) for item in scene.items] + [n for n, _ in self._announcements]
        )
        for count, text in self._announcements:
            node = accesskit.Node(accesskit.Role.LABEL)
            node.set_value(text)
            node.set_live(accesskit.Live.POLITE)
            found.append((count, node))
        update = accesskit.TreeUpdate(ids.get(f"{scene.title}\n{scene.focus}", _ROOT))
        update.tree = accesskit.Tree(_ROOT)
        update.nodes.extend([(_ROOT, root), *found])
        self._ids = ids
        return update


def _node_for(item: Item, scale: float) -> Any:
    node = accesskit.Node(getattr(accesskit.Role, item.role.upper()))
    rect = item.rect
    node.set_bounds(accesskit.Rect(*(scale * side for side in (*rect.topleft, *rect.bottomright))))
    if item.role == "label":
        node.set_value(item.name)
        return node
    # Not every system passes on a value that is no number, but all of them pass on the name.
    node.set_label(": ".join(filter(None, (item.name, item.value))))
    if item.on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if item.on else accesskit.Toggled.FALSE)
    if item.chosen is not None:
        node.set_selected(item.chosen)
    if item.share is not None:
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(100)
        node.set_numeric_value(round(100 * item.share))
    if not item.enabled:
        node.set_disabled()
    node.add_action(accesskit.Action.FOCUS)
    if item.role in ("button", "switch"):
        node.add_action(accesskit.Action.CLICK)
    return node


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
