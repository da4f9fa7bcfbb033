"""The panel at the side of the table: help in set-up, tips, warnings, and what a card does."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Vector2

from shithead.engine import Chance, Phase, Rank, Rules, View
from shithead.storage import Settings
from shithead.text import for_keys, say, special_words

from ...toolkit import Canvas, theme
from .geometry import Geometry


class Note(NamedTuple):
    heading: str
    text: str
    accent: theme.Colour = theme.GOLD

    def draw_beside(
        self, canvas: Canvas, table: Geometry, target: FRect, *clear: FRect, above: float = 0
    ) -> None:
        """Draw the note off all that is kept `clear`. Its line ends so far `above` `target`."""
        width, tip = 286, Vector2(target.centerx - min(46, target.width * 0.4), target.top)
        panel = FRect(0, 0, width, canvas.height_of(self.text, width - 28, theme.BODY) + 42)
        wishes = (
            panel.move_to(center=tip + Vector2(way * (width / 2 + away), -rise - panel.height / 2))
            for away in range(20, 380, 35)
            for rise in (14, -40, 10 - panel.height)
            for way in ((-1, 1) if target.centerx <= table.pile[0] else (1, -1))
        )
        panel = table.clear_of_cards(wishes, target, *clear)
        tip.y -= above
        root = Vector2(FRect(tip, (0, 0)).clamp(panel.inflate(-20, -20)).topleft)
        box = FRect(root, (0, 0)).union(FRect(tip, (0, 0))).inflate(24, 24)
        (x, y), (to_x, to_y), ink = root - box.topleft, tip - box.topleft, theme.hex_of(self.accent)
        line = f'<path d="M{x:.0f} {y:.0f}L{to_x:.0f} {to_y:.0f}" stroke="{ink}" stroke-width="3"/>'
        dot = f'<circle cx="{to_x:.0f}" cy="{to_y:.0f}" r="8" fill="{ink}" stroke="#1b2130"/>'
        canvas.vector(line + dot, box.size, box)
        self.draw(canvas, panel.inflate(0, 1), theme.BODY)

    def panel(self, canvas: Canvas, room: FRect, style: theme.Style = theme.SMALL) -> FRect:
        """The note stands on the bottom of `room`, and is only as tall as it needs to be."""
        width = room.width - 28
        height = canvas.height_of(self.text, width, style)
        # A text that is a little too long shrinks. One that is much too long outgrows the room.
        if height < 1.25 * (room.height - 42):
            height = canvas.height_of(self.text, width, style, room.height - 42)
        return FRect(room.x, room.bottom - height - 42, room.width, height + 42)

    def draw(self, canvas: Canvas, room: FRect, style: theme.Style = theme.SMALL) -> None:
        panel = self.panel(canvas, room, style)
        width, height = panel.width - 28, panel.height - 42
        canvas.box(panel, theme.SHEET, 14, self.accent)
        canvas.text(
            self.heading, FRect(panel.x + 14, panel.y + 9, width, 22), theme.LABEL, self.accent
        )
        canvas.paragraph(self.text, FRect(panel.x + 14, panel.y + 32, width, height), style)


def power_note(rules: Rules, rank: Rank) -> Note | None:
    text = special_words(rules, rank)
    return Note(say("note.special"), text) if text else None


def set_up_note(view: View, *, by_keys: bool) -> Note | None:
    if view.phase is not Phase.SETUP or not (view.to_move and view.rules.face_up_cards):
        return None
    can_stack = view.rules.stack_doubles and view.stock > 0
    parts = [("swap", view.rules.swapping), ("stack", can_stack)]
    parts.append(("stack_on_others", can_stack and view.rules.stack_on_others))
    text = " ".join(say(for_keys(f"note.{name}", by_keys)) for name, applies in parts if applies)
    return Note(say("note.set_up"), text) if text else None


def _tip_name(rules: Rules, rank: Rank) -> str:
    """The name includes the rank's power, so that a rank with a new power is explained afresh."""
    power = rules.power(rank)
    extras = {
        "not last": rank in rules.forbidden_finish,
        "vanishes": power.vanishes,
        "follows": rank in dict(rules.follows),
    }
    usual = rank.code, power.plays.value, power.pile.value, power.turn.value
    return " ".join([*usual, *(name for name, applies in extras.items() if applies)])


class Tips:
    """Each special card is explained once, when it first matters, and stays for that turn."""

    def __init__(self, settings: Settings, by_keys: Callable[[], bool], *, wanted: bool) -> None:
        self._settings, self._by_keys = settings, by_keys
        self.current: Note | None = None
        self._wanted = wanted

    def offer(self, view: View) -> None:
        """Choose the tip, if any, for the turn of the viewer's that has just come."""
        self.current = None
        if not view.playable and view.is_legal(Chance(view.seat)) and self.teach("chance"):
            return
        forbidden = sorted(view.rules.forbidden_finish)
        if forbidden and not view.stock and self.teach("finish", ranks=forbidden):
            return
        for card in (*view.pile[-1:], *view.playable):
            if self._first_time(
                _tip_name(view.rules, card.rank), power_note(view.rules, card.rank)
            ):
                return
        ranks = [card.rank for card in view.playable]
        if view.hand and len(set(ranks)) < len(ranks):
            self.teach("sets")

    def teach(self, name: str, **values: object) -> bool:
        """Explain a kind of move, the first time that it can be made."""
        how = say(for_keys(f"note.{name}_how", self._by_keys()), **values)
        return self._first_time(name, Note(say(f"note.{name}"), how))

    def is_new(self, name: str) -> bool:
        """Return True the first time that it is asked about a name, while tips are on."""
        if not (self._wanted and self._settings.tips) or name in self._settings.tips_seen:
            return False
        self._settings.tips_seen.append(name)
        return True

    def _first_time(self, name: str, note: Note | None) -> bool:
        if note is None or not self.is_new(name):
            return False
        self.current = note
        return True
