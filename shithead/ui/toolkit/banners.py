"""Messages that float over whichever screen is showing."""

from pygame import FRect

from . import theme
from .canvas import Canvas

_WIDEST = 760


class Banners:
    def __init__(self) -> None:
        self.passing = ""
        self.standing = ""
        """A warning that stays until its cause is gone."""
        self._left = 0.0

    def flash(self, text: str) -> None:
        self.passing, self._left = text, 2.2 + len(text) / 22

    def update(self, seconds: float, standing: str | None) -> bool:
        before = self.passing, self.standing
        self._left -= seconds
        self.passing, self.standing = self.passing if self._left > 0 else "", standing or ""
        return before != (self.passing, self.standing)

    def draw(self, canvas: Canvas, *, under_bar: bool) -> None:
        # A warning that stays is clear of every screen's top buttons.
        top = 58.0 if under_bar or self.standing else 4.0
        for text, fill, ink in (
            (self.standing, theme.RED, theme.TEXT),
            (self.passing, theme.BLUE, theme.TEXT),
        ):
            if text:
                width = min(_WIDEST, canvas.width_of(text, theme.LABEL) + 4)
                height = canvas.height_of(text, width, theme.LABEL, 120)
                room = FRect(canvas.rect.centerx - width / 2, top + 10, width, height)
                canvas.halo(room.inflate(40, 20), (0, 0, 0, 130))
                canvas.box(room.inflate(44, 20), fill, 22)
                canvas.paragraph(text, room, theme.LABEL, ink, "centre")
                top = room.bottom + 18
