"""Decides what a screen reader is told and when, so that the game never cuts off its own speech.

A reader drops whatever it is saying when the focus moves, or when the focused item is renamed, and
it never says when it has finished. So once the game has said something, the reader's focus stands
still until the player's next key, and an announcement tells where the real focus has gone.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from .spoken import Item, Role, Scene

_GAP = 0.4
"""Seconds between things that are spoken. Orca reorders or drops those that queue up together."""
_GAP_WHILE_SPEAKING = 0.9
"""A longer gap costs nothing while the reader is still saying the last announcement."""
_GAP_AFTER_A_NEW_PAGE = 1.2
"""A new page floods Orca with events, and it drops announcements until it has caught up."""

Path = tuple[Item, ...]
"""An item, after each of the items that hold it."""


class Report(NamedTuple):
    """All that the reader is to know at one moment."""

    pages: tuple[Item, ...]
    """The screen on top, and the one before it if the reader's focus was left there."""
    focus: Path
    announcement: str
    """What to say now, if anything."""


class Speech:
    def __init__(self) -> None:
        self.page = ""
        """The key of the item that holds all of the current screen."""
        self._pages_turned = 0
        self._introduction = ""
        self._waiting: list[str] = []
        self._speaking = False
        """Whether the game has said anything since the player's last key."""
        self._focus: Path = ()
        self._real_focus: list[str] = []
        self._quiet_until = self._announced_at = -math.inf

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    @property
    def focused_role(self) -> Role | None:
        return self._focus[-1].role if self._focus else None

    def announce(self, text: str) -> None:
        self._waiting.append(text)

    def give_way(self) -> None:
        """Let the focus move again, though that cuts off whatever is being said."""
        self._speaking = False

    def forget(self) -> None:
        self._waiting.clear()

    def turn_page(self, introduction: str) -> None:
        """Another screen has come to the top, and these words are to be the first heard of it."""
        self._pages_turned += 1
        self.page = f"page {self._pages_turned}"
        self._introduction = "" if self._speaking else introduction
        if self._speaking:
            self.announce(introduction)

    def report(self, scene: Scene, now: float) -> Report:
        page = Item(self.page, "section", "", FRect(), children=tuple(scene.items))
        real = (page, *_path_to(scene.focus, page.children))
        keys, before = [item.key for item in real], self._real_focus
        self._real_focus, turned = keys, before[:1] != keys[:1]
        if turned:
            self._quiet_until = now + _GAP_AFTER_A_NEW_PAGE
        elif keys != before:
            self._introduction = ""
        if not self._speaking:
            focus = _introduced(
                real, self._introduction or (scene.title if real == (page,) else "")
            )
            if _as_heard(focus) != _as_heard(self._focus):
                self._quiet_until = max(self._quiet_until, now + _GAP)
            self._focus, self._speaking = focus, turned
        elif keys != before:
            entered = (
                item for item in real if turned or item.key not in before or item is real[-1]
            )
            for name in filter(None, (item.name for item in entered)):
                self.announce(name)
        return Report(_keeping(self._focus, (page,)), self._focus, self._announcement(now))

    def _announcement(self, now: float) -> str:
        gap = _GAP_WHILE_SPEAKING if self._speaking else _GAP
        if not self._waiting or now < max(self._quiet_until, self._announced_at + gap):
            return ""
        text, self._waiting = _as_sentences(*self._waiting), []
        self._speaking, self._announced_at = True, now
        return text


def _as_sentences(*texts: str) -> str:
    """A voice pauses at a full stop, but runs straight on at the end of a line."""
    lines = (line.strip() for text in texts for line in text.splitlines() if line.strip())
    return "\n".join(line if line[-1] in ".!?…:" else f"{line}." for line in lines)


def _path_to(key: str | None, items: Sequence[Item]) -> Path:
    for item in items:
        if item.key == key:
            return (item,)
        if rest := _path_to(key, item.children):
            return (item, *rest)
    return ()


def _introduced(path: Path, introduction: str) -> Path:
    """Put words before the name of the focused widget, or of the page if there is no such widget.

    An announcement would come after that name, and not every reader says the name of a page.
    """
    if not introduction:
        return path
    depth = min(1, len(path) - 1)
    named = path[depth]._replace(name=f"{_as_sentences(introduction)}\n{path[depth].name}".strip())
    return (*path[:depth], named, *path[depth + 1 :])


def _as_heard(path: Path) -> list[tuple[object, ...]]:
    return [(item.key, item.name, item.on) for item in path]


def _keeping(path: Path, items: tuple[Item, ...]) -> tuple[Item, ...]:
    """The items, with those of `path` as they were, even if they have since changed or gone."""
    if not path:
        return items
    old = path[0]
    new = next((item for item in items if item.key == old.key), None)
    kept = old._replace(children=_keeping(path[1:], new.children if new else ()))
    if new is None:
        return (*items, kept)
    return tuple(kept._replace(rect=new.rect) if item is new else item for item in items)
