"""What screens draw on. It turns their shapes and text, in units, into cached pictures."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar, cast

from pygame import Font, FRect, Rect, Surface

from . import boxes, svg, theme
from .allowance import Allowance
from .cache import SurfaceCache
from .drafts import Drafts
from .fonts import runs_of
from .pad_names import PadKind
from .repaint import FADE_IN_FROM, Stroke, between, flatten, repaint
from .spoken import Text
from .theme import Colour, Point, Style
from .typeset import extents, fit_line, fit_lines, text_width

Align = Literal["left", "centre", "right"]
_State = TypeVar("_State")
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LARGER_TEXT = 1.2
_SCALE_STEPS = 40
_FADE_SECONDS = 0.16
_LONGEST_HOLD = 0.25
"""A fade waits for the new screen's pictures for at most this many seconds."""
_NEW_IN_A_FRAME, _NEW_WHILE_FADING, _NEW_WHILE_HELD = 1, 1, 9
"""The allowance of new pictures: usually, as an old screen fades out, and once it has gone."""
_BAND = 128
"""A tall box repeats a band of this many rows of pixels."""
_LINE_HEIGHT = 1.32
_FEWEST_PIXELS = (320, 200)
"""The canvas is never smaller than this. A smaller window shows only its corner."""


class _Still(NamedTuple):
    """What was drawn for a state, kept to be repeated."""

    state: object
    strokes: list[Stroke]
    cut_short: list[str]


class Canvas:
    def __init__(self) -> None:
        self.scale = 1.0
        """The number of pixels in one unit."""
        self.rect = FRect(0, 0, theme.MIN_WIDTH, theme.MIN_HEIGHT)
        self.larger_text = False
        self.wanted = True
        """Whether the next frame is to be drawn, even if nothing happens in it."""
        self.in_front = True
        """Whether the window has the keyboard."""
        self.in_sight = True
        """False while the window is minimised or hidden."""
        self.pressed = False
        """Whether any key, or any button of the mouse or a controller, is being held down."""
        self.pad_kind = PadKind.XBOX
        """The kind of controller whose names for the buttons are shown."""
        self.cut_short: list[str] = []
        """The texts that did not fit in this frame."""
        self.texts: list[Text] | None = None
        """The texts that have been drawn, while a screen is collecting them for the reader."""
        self.pixels = self._clip = Rect()
        self._pictures = SurfaceCache(0)
        self.allowance = Allowance()
        self.drafts = Drafts(self.allowance)
        self._strokes: list[Stroke] = []
        self._shown: list[Stroke] | None = None
        self._fading_from: list[Stroke] = []
        self._faded, self._fading_for = 1.0, 0.0
        self._stills: dict[str, _Still] = {}

    def resize(self, pixels: tuple[int, int]) -> None:
        width, height = map(max, pixels, _FEWEST_PIXELS)
        scale = min(width / theme.MIN_WIDTH, height / theme.MIN_HEIGHT)
        # In steps, so that dragging the window's edge does not redraw every picture every frame.
        scale = math.floor(scale * _SCALE_STEPS + 1e-9) / _SCALE_STEPS
        if scale != self.scale:
            self.scale = scale
            self._pictures.clear()
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self.pixels = self._clip = Rect(0, 0, width, height)
        self._pictures.limit = width * height
        self.allowance.hold_back()
        self.invalidate()

    def invalidate(self) -> None:
        """The next frame is painted whole, and from scratch."""
        self._shown, self._stills, self.wanted, self._faded = None, {}, True, 1.0

    def fade(self) -> None:
        """Begin a fade from what is on show to whatever the next frames draw."""
        if self._shown:
            self._fading_from, self._faded, self._fading_for = self._shown, 0.0, 0.0

    def go_on_fading(self, seconds: float) -> bool:
        """The new screen stays out of sight for a moment more if its pictures are not ready."""
        fading, unready = self._faded < 1, self._unseen and self.allowance.owing > 0
        self._fading_for += seconds
        self._faded += seconds / _FADE_SECONDS
        if unready and self._fading_for < _LONGEST_HOLD:
            self._faded = min(self._faded, FADE_IN_FROM)
        return fading

    @property
    def _unseen(self) -> bool:
        return self._faded <= FADE_IN_FROM

    def begin(self) -> None:
        """The first thing drawn must cover the whole canvas."""
        self._strokes, self.cut_short = [], []
        self._pictures.spare_from_now()
        self.allowance.begin_frame(self._new_pictures())
        self.drafts.begin_frame(unseen=self._unseen)

    def _new_pictures(self) -> int:
        """Return how many pictures this frame has time for. Painting a fade leaves it little."""
        if not self._unseen:
            return _NEW_IN_A_FRAME
        return _NEW_WHILE_FADING if self._faded < FADE_IN_FROM else _NEW_WHILE_HELD

    def finish(self, target: Surface) -> bool:
        """Paint the frame. Returns whether it differs from the last."""
        if self._faded >= 1:
            self._fading_from = []
        strokes = between(self._fading_from, self._strokes, self._faded)
        changed = repaint(target, strokes, self._shown)
        self._shown = strokes
        return changed

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(self._in_pixels(rect))
        try:
            yield
        finally:
            self._clip = outer

    def still(self, name: str, state: object, draw: Callable[[], object]) -> None:
        """Call `draw`, unless `state` is as it was last time: then repeat what it drew."""
        kept, for_the_reader = self._stills.get(name), self.texts is not None
        if kept is not None and kept.state == state and not for_the_reader:
            self._repeat(kept)
            return
        # A part that was drawn before may belong to a screen that stays in sight under the new one.
        if kept is None and self._unseen and not for_the_reader and self.allowance.put_off():
            return
        strokes, cuts, owing = len(self._strokes), len(self.cut_short), self.allowance.owing
        draw()
        if self.allowance.owing == owing:
            self._stills[name] = _Still(state, self._strokes[strokes:], self.cut_short[cuts:])

    def unhurried(self, name: str, state: _State, draw: Callable[[], object]) -> _State:
        """Draw a `still` that a busy frame may leave as it was. Returns the state that is shown."""
        kept = self._stills.get(name)
        if (
            kept is not None
            and kept.state != state
            and self.texts is None
            and self._is_on_show(kept)
            and self.allowance.put_off()
        ):
            self._repeat(kept)
            return cast(_State, kept.state)
        self.still(name, state, draw)
        return state

    def _is_on_show(self, still: _Still) -> bool:
        return not still.strokes or still.strokes[0] in (self._shown or ())

    def _repeat(self, still: _Still) -> None:
        self._strokes += still.strokes
        self.cut_short += still.cut_short

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Return a picture that is kept until the window changes size, or its room is needed."""
        if (picture := self._pictures.find(key)) is not None:
            return picture
        if self._unseen and self.allowance.put_off():
            return Surface((0, 0))
        return self._pictures.put(key, self.allowance.spend_on(make))

    @contextmanager
    def flattened(self) -> Iterator[None]:
        """What is drawn meanwhile becomes one picture, since many layers are slow to fade."""
        first, owing = len(self._strokes), self.allowance.owing
        yield
        layers = tuple(self._strokes[first:])
        if layers and self.allowance.owing == owing:
            area = Rect(layers[0].area).unionall([layer.area for layer in layers])
            del self._strokes[first:]
            self._stroke(self.cached(layers, lambda: flatten(layers, area)), *area.topleft)

    def stamp(self, picture: Surface, centre: Point, alpha: int = 255) -> None:
        x, y = centre[0] * self.scale, centre[1] * self.scale
        self._stroke(picture, round(x - picture.width / 2), round(y - picture.height / 2), alpha)

    def veil(self, brightness: float) -> None:
        """Darken all that has been drawn so far."""
        level = round(255 * brightness)
        self._strokes.append(Stroke((level, level, level), 0, 0, (0, 0, *self.pixels.size)))

    def box(
        self,
        rect: FRect,
        fill: Colour,
        radius: float = 12,
        edge: Colour | None = None,
        line: float = 1.5,
        alpha: int = 255,
    ) -> None:
        area = self._in_pixels(rect)
        corner, thickness = round(radius * self.scale), round(line * self.scale, 1)
        if area.width > 0 and area.height > 0:
            ends = max(corner, round(thickness) + 1) + 1
            self._tall(area, ends, alpha, boxes.rounded_box, corner, fill, edge, thickness)

    def halo(self, rect: FRect, colour: Colour, spread: float = 18, alpha: int = 255) -> None:
        area = self._in_pixels(rect.inflate(2 * spread, 2 * spread))
        blur = round(1.6 * spread * self.scale)
        self._tall(area, 2 * blur, alpha, boxes.halo, blur, colour)

    def _tall(
        self, area: Rect, ends: int, alpha: int, make: Callable[..., Surface], *look: Hashable
    ) -> None:
        """Fill `area` with a shape whose rows are all alike, but for so many at its `ends`.

        A band of those rows is repeated, since a picture of a whole page would take megabytes.
        """
        size = area.width, min(area.height, 2 * ends + _BAND)
        picture = self.cached((size, *look), partial(make, size, *look))
        if size == area.size:
            self._stroke(picture, area.x, area.y, alpha)
            return
        middle = range(area.top + ends, area.bottom - ends, _BAND)
        tops = area.top, *(top - ends for top in middle), area.bottom - size[1]
        cuts = pairwise((area.top, *middle, area.bottom - ends, area.bottom))
        for top, (start, end) in zip(tops, cuts, strict=True):
            self._stroke(picture, area.x, top, alpha, Rect(area.x, start, area.width, end - start))

    def vector(self, body: str, box: Point, rect: FRect, alpha: int = 255) -> None:
        """Draw SVG shapes whose coordinates span `box`, stretched over `rect`."""
        size = (round(rect.width * self.scale), round(rect.height * self.scale))
        picture = self.cached((body, size), lambda: svg.render(body, box, size))
        self.stamp(picture, rect.center, alpha)

    def artwork(self, name: Hashable, body: str, box: Point, rect: FRect) -> None:
        """Draw a `vector` that is too slow to make in the frame of a resize or a new screen."""
        size = (round(rect.width * self.scale), round(rect.height * self.scale))
        self.stamp(
            self.drafts.get(name, body, size, lambda: svg.render(body, box, size)), rect.center
        )

    def icon(self, name: str, centre: Point, size: float, colour: Colour, alpha: int = 255) -> None:
        rect = FRect(centre[0] - size / 2, centre[1] - size / 2, size, size)
        self.vector(svg.shapes(f"icons/{name}", colour), (24, 24), rect, alpha)

    def width_of(self, text: str, style: Style) -> float:
        return text_width(text, style.font, self._size_of(style)) / self.scale

    def extents_of(self, text: str, style: Style) -> list[tuple[float, float]]:
        """Where each character starts and ends, from the left of the line."""
        found = extents(text, style.font, self._size_of(style))
        return [(start / self.scale, end / self.scale) for start, end in found]

    def text(
        self,
        text: str,
        rect: FRect,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        alpha: int = 255,
    ) -> None:
        """Draw a line in the middle of `rect`'s height. A long one shrinks, and then is cut."""
        self.describe(text, rect)
        room = round(rect.width * self.scale) + 1
        line, size = fit_line(text, style.font, self._size_of(style), self._least(style), room)
        if line != text:
            self.cut_short.append(text)
        self._line(line, style.font, size, colour, rect, align, alpha)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> float:
        """Draw wrapped text from the top of `rect`, shrunk to fit. Returns its height."""
        lines, size, whole = self._wrapped(text, rect, style)
        if not whole:
            self.cut_short.append(text)
        step = size * _LINE_HEIGHT / self.scale
        self.describe(text, rect.move_to(height=step * len(lines)))
        for number, line in enumerate(lines):
            row = FRect(rect.x, rect.y + number * step, rect.width, step)
            self._line(line, style.font, size, colour, row, align, 255)
        return step * len(lines)

    def height_of(self, text: str, width: float, style: Style, most: float = 1e5) -> float:
        lines, size, _ = self._wrapped(text, FRect(0, 0, width, most), style)
        return len(lines) * size * _LINE_HEIGHT / self.scale

    def describe(self, text: str, rect: FRect) -> None:
        """Add words that are not drawn, and that only a screen reader is given."""
        if self.texts is not None and text.strip():
            self.texts.append(Text(text, rect))

    @contextmanager
    def undescribed(self) -> Iterator[None]:
        """The text that is drawn meanwhile is kept from a screen reader."""
        texts, self.texts = self.texts, None
        try:
            yield
        finally:
            self.texts = texts

    def _wrapped(self, text: str, rect: FRect, style: Style) -> tuple[tuple[str, ...], int, bool]:
        width, height = round(rect.width * self.scale), rect.height * self.scale + 1
        sizes = self._size_of(style), self._least(style)
        return fit_lines(text, style.font, *sizes, width, round(height / _LINE_HEIGHT))

    def _line(
        self, text: str, name: str, size: int, colour: Colour, rect: FRect, align: Align, alpha: int
    ) -> None:
        if not text.strip():
            return
        x = rect.x * self.scale
        if align != "left":
            x += (rect.width * self.scale - text_width(text, name, size)) * _ALIGN[align]
        for part, face in runs_of(text, name):
            font = face.at(size)
            picture = self.cached(
                (part, face, size, colour), partial(_lettered, font, part, colour)
            )
            # Centred on the capitals, which is where the eye takes the middle to be.
            y = rect.centery * self.scale + size * 0.32 - font.get_ascent()
            self._stroke(picture, round(x), round(y), alpha)
            x += picture.width

    def _size_of(self, style: Style) -> int:
        larger = self.larger_text and style.size <= theme.LARGE.size
        return round(style.size * self.scale * (_LARGER_TEXT if larger else 1))

    def _least(self, style: Style) -> int:
        return round(min(style.size, max(13.5, style.size * 0.7)) * self.scale)

    def _in_pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        x, y, width, height = rect
        return Rect(round(x * scale), round(y * scale), round(width * scale), round(height * scale))

    def _stroke(
        self, picture: Surface, x: int, y: int, alpha: int = 255, within: Rect | None = None
    ) -> None:
        area = self._clip.clip(x, y, *picture.size)
        if within is not None:
            area = area.clip(within)
        if area and alpha > 0:
            self._strokes.append(Stroke(picture, x, y, (area.x, area.y, area.w, area.h), alpha))


def _lettered(font: Font, text: str, colour: Colour) -> Surface:
    """SDL refuses to draw text of no width, which some characters have."""
    return font.render(text, True, colour) if font.size(text)[0] else Surface((0, 0))
