"""Messages that float over whichever screen is showing."""

from pygame import FRect

from . import theme
from .canvas import Canvas

_WIDEST = 760
_PADDING = (36, 20)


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

    def place_in(self, canvas: Canvas, room: FRect | None) -> FRect | None:
        """Where the passing message lies in a screen's own `room` for it, if it fits there."""
        if room is None or not self.passing:
            return None
        height = canvas.height_of(self.passing, room.width - _PADDING[0], theme.LABEL) + _PADDING[1]
        box = FRect(room.left, room.bottom - height, room.width, height)
        return box if height <= room.height else None

    def draw(self, canvas: Canvas, room: FRect | None, *, under_bar: bool) -> None:
        """A message lies along the top, unless it is a passing one and fits in `room`."""
        # A warning that stays is clear of every screen's top buttons.
        top = 58.0 if under_bar or self.standing else 4.0
        if self.standing:
            box = _place_at_the_top(canvas, self.standing, top)
            _draw_banner(canvas, self.standing, box, theme.RED)
            top = box.bottom + 8
        if self.passing:
            box = self.place_in(canvas, room) or _place_at_the_top(canvas, self.passing, top)
            _draw_banner(canvas, self.passing, box, theme.BLUE)


def _place_at_the_top(canvas: Canvas, text: str, top: float) -> FRect:
    width = min(_WIDEST, canvas.width_of(text, theme.LABEL) + 4)
    words = FRect(0, 0, width, canvas.height_of(text, width, theme.LABEL, 120))
    return words.inflate(_PADDING).move_to(midtop=(canvas.rect.centerx, top))


def _draw_banner(canvas: Canvas, text: str, box: FRect, fill: theme.Colour) -> None:
    canvas.halo(box.inflate(-4, 0), (0, 0, 0, 130))
    canvas.box(box, fill, 22)
    words = box.inflate(-_PADDING[0], 1 - _PADDING[1])
    canvas.paragraph(text, words, theme.LABEL, theme.TEXT, "centre")
