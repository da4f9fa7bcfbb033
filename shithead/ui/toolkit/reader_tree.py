"""Turns what a screen reader is to know into AccessKit's tree of nodes."""

import itertools
from collections import deque
from collections.abc import Iterator
from typing import Any

from .speech import Path, Report
from .spoken import Item

try:
    import accesskit
except ImportError:  # Windows on Arm has no build of it, and the game can do without.
    accesskit = None

__all__ = ["Tree", "accesskit"]

_ROOT = 0
_ANNOUNCEMENTS_KEPT = 3
_PRESSABLE = ("button", "switch", "list_item")


class Tree:
    """The tree gives each item the same node from one update to the next."""

    def __init__(self) -> None:
        self.for_old_orca = False
        """Orca before 46 ignores live regions, but it does say a window's new name."""
        self._ids: dict[tuple[str, ...], int] = {}
        self._keys: dict[int, tuple[str, str]] = {}
        self._numbers = itertools.count(1)
        self._announcements: deque[tuple[int, str]] = deque(maxlen=_ANNOUNCEMENTS_KEPT)
        self._focus: Path = ()
        self._title_hidden = False

    def item_at(self, node: int) -> tuple[str, str] | None:
        """The keys of a node's page and of its item."""
        return self._keys.get(node)

    def forget_announcements(self) -> None:
        self._announcements.clear()

    def first_update(self) -> Any:
        return self._update_of([(_ROOT, accesskit.Node(accesskit.Role.WINDOW))], _ROOT)

    def updates(self, report: Report, title: str, scale: float, *, in_front: bool) -> list[Any]:
        """Return the updates for the reader, which are to be sent one after the other."""
        names = []
        if report.announcement and self.for_old_orca:
            names.append(report.announcement)
        elif report.announcement:
            self._announcements.append((next(self._numbers), report.announcement))
        # A name that stayed could pass for an old one, and be skipped. The title would be said.
        self._title_hidden = in_front and bool(names or self._title_hidden)
        names.append("" if self._title_hidden else title)
        return [self._update(report, name, scale) for name in names]

    def _update(self, report: Report, window_name: str, scale: float) -> Any:
        self._follow_focus(report.focus)
        ids: dict[tuple[str, ...], int] = {}
        keys: dict[int, tuple[str, str]] = {}

        def number(path: Path, *part: str) -> int:
            identity = (*_keys_of(path), *part)
            ids[identity] = ids.get(identity) or self._ids.get(identity) or next(self._numbers)
            return ids[identity]

        def nodes(path: Path) -> Iterator[tuple[int, Any]]:
            item = path[-1]
            node = _node_for(item, scale)
            node.set_children([number((*path, child)) for child in item.children])
            for child in item.children:
                yield from nodes((*path, child))
            if item.role == "text_input":
                yield _give_text(node, item, number(path, "text"))
            keys[number(path)] = path[0].key, item.key
            yield number(path), node

        found = [each for page in report.pages for each in nodes((page,))]
        found += [(count, _live_region(text)) for count, text in self._announcements]
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(window_name)
        root.set_children(
            [number((page,)) for page in report.pages] + [n for n, _ in self._announcements]
        )
        update = self._update_of([(_ROOT, root), *found], number(report.focus))
        self._ids, self._keys = ids, keys
        return update

    def _follow_focus(self, focus: Path) -> None:
        """Orca ignores a list item's new name, so the one that has the focus becomes a new node."""
        before, self._focus = self._focus, focus
        stayed = _keys_of(before) == _keys_of(focus)
        if stayed and focus[-1].role == "list_item" and focus[-1].name != before[-1].name:
            self._ids.pop(_keys_of(focus), None)

    def _update_of(self, nodes: list[tuple[int, Any]], focus: int) -> Any:
        tree = accesskit.Tree(_ROOT)
        if self.for_old_orca:
            # It watches the keyboard only in GTK 4's windows. Elsewhere no key stops its speech.
            tree.toolkit_name, tree.toolkit_version = "GTK", "4.0"
        update = accesskit.TreeUpdate(focus)
        update.tree = tree
        update.nodes.extend(nodes)
        return update


def _keys_of(path: Path) -> tuple[str, ...]:
    return tuple(item.key for item in path)


def _live_region(text: str) -> Any:
    node = accesskit.Node(accesskit.Role.LABEL)
    node.set_value(text)
    node.set_live(accesskit.Live.POLITE)
    return node


def _node_for(item: Item, scale: float) -> Any:
    node = accesskit.Node(getattr(accesskit.Role, item.role.upper()))
    if rect := item.rect:
        sides = (scale * side for side in (*rect.topleft, *rect.bottomright))
        node.set_bounds(accesskit.Rect(*sides))
    if item.role == "label":
        node.set_value(item.name)
        return node
    node.set_label(item.name)
    if item.on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if item.on else accesskit.Toggled.FALSE)
    if item.share is not None:
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(100)
        node.set_numeric_value(round(100 * item.share))
    if not item.enabled:
        node.set_disabled()
    node.add_action(accesskit.Action.FOCUS)
    if item.role in _PRESSABLE:
        node.add_action(accesskit.Action.CLICK)
    return node


def _give_text(field: Any, item: Item, number: int) -> tuple[int, Any]:
    """Returns the field's one child, by which a reader follows the caret letter by letter."""
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(item.text)
    run.set_character_lengths([len(letter.encode()) for letter in item.text])
    anchor, caret = (accesskit.TextPosition(number, index) for index in item.selection)
    field.set_children([number])
    field.set_text_selection(accesskit.TextSelection(anchor, caret))
    return number, run
