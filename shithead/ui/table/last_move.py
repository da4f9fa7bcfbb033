"""The last move, in a line that opens into the whole log."""

from collections.abc import Callable

from pygame import FRect

from ..toolkit import Canvas, theme
from ..toolkit.widgets import Button, Look


class LastMove(Button):
    rounded = False

    def __init__(self, text: str, open_log: Callable[[], object]) -> None:
        super().__init__("log", text, open_log)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.still("last move", (self.rect, self.label, look), lambda: self._draw(canvas, look))

    def _draw(self, canvas: Canvas, look: Look) -> None:
        """It grows upwards for a long sentence."""
        width = self.rect.width - 46
        height = canvas.height_of(self.label, width, theme.SMALL, 56)
        box = FRect(0, 0, self.rect.width, height + 10).move_to(midbottom=self.rect.midbottom)
        canvas.box(box, theme.GLASS, 12, theme.SOFT if look.pointer else theme.HAIRLINE, 1)
        canvas.paragraph(self.label, FRect(box.x + 12, box.y + 5, width, height), theme.SMALL)
        canvas.icon("menu", (box.right - 19, box.centery), 15, theme.SOFT)
