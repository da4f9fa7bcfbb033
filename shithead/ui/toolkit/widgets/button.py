from collections.abc import Callable
from enum import Enum

from pygame import FRect

from .. import theme
from ..canvas import Canvas
from ..commands import Commands
from ..spoken import Item, Text, joined
from ..theme import Point, Style
from .widget import Look, Widget


class Kind(Enum):
    """Each value is a button's fill, its fill under the pointer, and the colour of its text."""

    MAIN = (theme.GOLD, theme.GOLD_LIT, theme.INK)
    PLAIN = (theme.WASH, theme.WASH_LIT, theme.TEXT)
    ON_FELT = (theme.GLASS, (40, 54, 66, 225), theme.TEXT)
    DANGER = (theme.RED, theme.RED_LIT, theme.TEXT)


class _Pressable(Widget):
    def __init__(self, name: str, action: Callable[[], object], enabled: bool) -> None:
        super().__init__(name, enabled=enabled)
        self._action = action

    def click(self, at: Point) -> None:
        self._action()

    def commands(self) -> Commands:
        return {"press": self._action}


class Button(_Pressable):
    height, rounded = 46, True

    def __init__(
        self,
        name: str,
        label: str,
        action: Callable[[], object],
        kind: Kind = Kind.PLAIN,
        *,
        icon: str | None = None,
        enabled: bool = True,
        repeats: bool = False,
        spoken: str = "",
    ) -> None:
        super().__init__(name, action, enabled)
        self.takes_bursts = repeats
        self.label, self.kind, self._icon, self._spoken = label, kind, icon, spoken

    def described(self, texts: list[Text], caption: str) -> Item:
        item = super().described(texts, caption)
        return item._replace(name=self._spoken or item.name)

    @property
    def _style(self) -> Style:
        return theme.LARGE if (self.height or 0) >= 52 else theme.LABEL

    def natural_width(self, canvas: Canvas) -> float:
        return canvas.width_of(self.label, self._style) + (64 if self._icon else 44)

    def draw(self, canvas: Canvas, look: Look) -> None:
        state = (self.rect, self.label, self.kind, self._icon, self.enabled, look)
        canvas.still(f"button {self.name}", state, lambda: self._draw(canvas, look))

    def _draw(self, canvas: Canvas, look: Look) -> None:
        fill, lit, ink = self.kind.value
        rect = self.rect.move(0, 1.5) if look.pressed else self.rect
        if not self.enabled:
            canvas.box(rect, theme.WELL, self.radius)
            ink = theme.FAINT
        else:
            edge = theme.HAIRLINE if self.kind in (Kind.PLAIN, Kind.ON_FELT) else None
            canvas.box(rect, lit if look.pointer else fill, self.radius, edge, 1)
        style, room = self._style, rect.inflate(-22, 0)
        if self._icon and not self.label:
            canvas.icon(self._icon, rect.center, rect.height * 0.48, ink)
        elif self._icon:
            width = min(room.width, 24 + canvas.width_of(self.label, style))
            left = rect.centerx - width / 2
            canvas.icon(self._icon, (left + 8, rect.centery), 17, ink)
            canvas.text(self.label, FRect(left + 24, rect.y, width - 24, rect.height), style, ink)
        else:
            canvas.text(self.label, room, style, ink, "centre")


class Tile(_Pressable):
    """A button that its screen paints: a card, a swatch, a preset."""

    ticks = True

    def __init__(
        self,
        name: str,
        paint: Callable[[Canvas, FRect], object],
        action: Callable[[], object],
        *,
        chosen: bool = False,
        note: str = "",
    ) -> None:
        """`note` puts into words what only its picture shows."""
        super().__init__(name, action, enabled=True)
        self._paint, self.chosen, self.note = paint, chosen, note

    def described(self, texts: list[Text], caption: str) -> Item:
        name = joined(texts, self.note) or caption
        return Item(self.name, "button", name, self.rect, on=self.chosen or None)

    def draw(self, canvas: Canvas, look: Look) -> None:
        fill = theme.WASH_LIT if look.pointer else theme.WASH
        canvas.box(self.rect, fill, self.radius, theme.GOLD if self.chosen else None, 2.5)
        self._paint(canvas, self.rect)
        if self.chosen and self.ticks:
            corner = FRect(0, 0, 22, 22).move_to(center=(self.rect.right - 6, self.rect.top + 6))
            canvas.box(corner, theme.GOLD, 11)
            canvas.icon("yes", corner.center, 13, theme.INK)
