"""Passing sights: flames, call-outs, speech and confetti. Each is a function of its own age."""

import math
import random
from functools import partial

from pygame import FRect, Surface, Vector2, transform

from ...art import SEAT_COLOURS, Pack
from ...toolkit import Canvas, ease, svg, theme
from ...toolkit.theme import Colour, Point
from .cards import SHUFFLE_SECONDS
from .geometry import STOCK_CARD, Geometry

_FLAME_STAGES = 10
_FLAMES = (
    "M24 0C17 10 27 16 30 25C32 22 33 19 32 15C39 24 40 34 38 45C36 57 28 63 20 63C10 63 2 56 2 44"
    "C2 37 5 33 8 27C9 32 11 34 13 35C9 22 13 8 24 0Z",
    "M13 0C27 7 29 19 26 30C30 29 33 25 34 20C43 40 37 63 20 63C6 63 -1 50 4 37C8 26 21 16 13 0Z",
)
_GLARE = (
    '<defs><radialGradient id="heat" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
    '<stop offset=".3" stop-color="#ff801e" stop-opacity=".7"/>'
    '<stop offset="1" stop-color="#ff801e" stop-opacity="0"/></radialGradient></defs>'
    '<circle cx="50" cy="50" r="50" fill="url(#heat)"/>'
)
_HEAT = ("#fff3b0", "#ffd54a", "#ffb02e", "#ff8a1f", "#f4641b", "#e0431c", "#b8321f", "#7d2a22")


class Effect:
    duration = 1.0

    def __init__(self, at: Point) -> None:
        self.at = at
        self.age = 0.0

    @property
    def alpha(self) -> int:
        """How opaque the effect is, as it fades in and out."""
        return round(255 * max(0.0, min(1.0, self.age / 0.08, (self.duration - self.age) / 0.2)))

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Flames(Effect):
    """A bigger pile makes a bigger fire."""

    duration = 1.25

    def __init__(self, at: Point, cards: int) -> None:
        super().__init__(at)
        dice, reach = random.Random(cards), 0.55 + min(cards, 24) / 24
        tongues = 14 + 3 * min(cards, 20) // 2
        self._width = 56 + 4 * min(cards, 24)
        # The tongues are spread by the golden ratio, since random places would leave gaps.
        self._tongues = [
            (
                0.65 * n / tongues,
                n * 0.618 % 1 * 2 - 1,
                dice.uniform(0, 70),
                dice.uniform(80, 150) * reach,
            )
            for n in range(tongues)
        ]
        self._sparks = [
            (dice.uniform(0.1, 0.5), dice.uniform(-170, 170), dice.uniform(160, 300) * reach)
            for _ in range(4 + min(cards, 22))
        ]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        glare = round(255 * math.sin(math.pi * min(1.0, self.age / self.duration)))
        canvas.stamp(canvas.cached("glare", partial(_glare, canvas.scale)), (x, y - 10), glare)
        for number, (born, across, down, rise) in enumerate(self._tongues):
            if 0 < (life := (self.age - born) / 0.55) < 1:
                look = int(life * _FLAME_STAGES), number % len(_FLAMES)
                picture = canvas.cached(("flame", look), partial(_flame, *look, canvas.scale))
                aside = across * self._width * (1 - life / 2) + 7 * math.sin(life * 6 + across * 9)
                canvas.stamp(picture, (x + aside, y + down - rise * life))
        for born, across, rise in self._sparks:
            if 0 < (life := (self.age - born) / 0.75) < 1:
                size = 7 - 2 * int(life * 3)
                spark = FRect(x + across * (0.3 + life), y - rise * ease(life), size, size)
                canvas.box(spark, theme.GOLD_LIT, size / 2)


def _glare(scale: float) -> Surface:
    """The glare is drawn small and stretched, because a large gradient would drop a frame."""
    return transform.scale(svg.render(_GLARE, (100, 100), (160, 160)), (320 * scale, 320 * scale))


def _flame(stage: int, shape: int, scale: float) -> Surface:
    """A tongue swells, reddens and dies away."""
    life = (stage + 0.5) / _FLAME_STAGES
    width = 70 * scale * math.sin(math.pi * (0.14 + 0.84 * life)) ** 0.8
    heat, outer, inner = int(life * 6), _FLAMES[shape], _FLAMES[1 - shape]
    body = (
        f'<g opacity="{min(0.92, 2.0 - 1.8 * life):.2f}">'
        f'<path d="{outer}" fill="{_HEAT[heat + 2]}"/>'
        f'<path d="{inner}" transform="translate(8.5 25) scale(.58)" fill="{_HEAT[heat]}"/></g>'
    )
    return svg.render(body, (40, 64), (round(width), round(width * 1.75)))


class Callout(Effect):
    """A word or two that pops up over the place where something happened."""

    def __init__(
        self, at: Point, text: str, colour: Colour, icon: str, *, still: bool, duration: float = 1.1
    ) -> None:
        super().__init__(at)
        self.text, self._colour, self._icon = text, colour, icon
        self._still, self.duration = still, duration

    def draw(self, canvas: Canvas) -> None:
        rise = 0 if self._still else 22 * (1 - ease(self.age / 0.25))
        rect = FRect(0, 0, canvas.width_of(self.text, theme.LARGE) + 70, 44)
        rect = rect.move_to(center=(self.at[0], self.at[1] + rise)).clamp(canvas.rect)
        canvas.box(rect, self._colour, 22, theme.PAPER, 2, self.alpha)
        canvas.icon(self._icon, (rect.x + 28, rect.centery), 22, theme.TEXT, self.alpha)
        canvas.text(self.text, rect.move(48, 0), theme.LARGE, alpha=self.alpha)


class SpeechBubble(Effect):
    """A bubble by someone's head, wherever it covers no card and no count."""

    def __init__(self, table: Geometry, seat: int, text: str, delay: float = 0) -> None:
        super().__init__(table.portrait(seat))
        self.seat, self.text, self.age, self._table = seat, text, -delay, table
        self.duration = max(2.4, len(text) / 10)
        self._rect: FRect | None = None

    def rect(self, canvas: Canvas) -> FRect:
        table, head = self._table, self._table.head(self.seat)
        if self._rect is None:
            bubble = FRect(0, 0, canvas.width_of(self.text, theme.LABEL) + 30, 38)
            right, left = head.move(6, -12).midright, head.move(-6, -12).midleft
            beside = [bubble.move_to(midleft=right), bubble.move_to(midright=left)]
            wishes = beside[:: 1 if head.centerx <= table.pile[0] else -1]
            wishes += [each.move(0, -rise) for rise in (36, 72) for each in wishes]
            wishes.insert(2, bubble.move_to(midbottom=head.move(0, -18).midtop))
            faces = (table.head(seat).scale_by(0.6) for seat in table.plates)
            self._rect = table.clear_of_cards(wishes, table.bar, *faces)
        return self._rect

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect(canvas)
        _draw_tail(canvas, rect, self.at, 16, theme.PAPER, self.alpha)
        canvas.box(rect, theme.PAPER, 17, alpha=self.alpha)
        canvas.text(self.text, rect, theme.LABEL, theme.INK, "centre", self.alpha)


def _draw_tail(
    canvas: Canvas, bubble: FRect, to: Point, length: float, colour: Colour, alpha: int = 255
) -> None:
    """Draw the bubble's tail. The bubble must be drawn afterwards, to cover its root."""
    root = Vector2(FRect(to, (0, 0)).clamp(bubble.inflate(-30, -30)).topleft)
    way = (Vector2(to) - root or Vector2(0, 1)).normalize()
    tip, side, size = way * (length + 17), way.rotate(90) * 12, length + 20
    points = "L".join(f"{size + x:.0f} {size + y:.0f}" for x, y in (side, tip, -side))
    body, box = f'<path d="M{points}Z" fill="{theme.hex_of(colour)}"/>', (2 * size, 2 * size)
    canvas.vector(body, box, FRect((0, 0), box).move_to(center=root), alpha)


class Shuffle(Effect):
    """The stock splits in two, and the halves riffle back together."""

    duration = SHUFFLE_SECONDS
    _CARDS = 8

    def __init__(self, at: Point, pack: Pack) -> None:
        super().__init__(at)
        self._pack = pack

    def draw(self, canvas: Canvas) -> None:
        share = self.age / self.duration
        for number in range(self._CARDS):
            apart = ease(share / 0.25) - ease((share - 0.35 - 0.055 * number) / 0.22)
            side = (-1, 1)[number % 2]
            at = self.at[0] + side * 50 * apart, self.at[1] - 1.6 * number - 10 * apart
            self._pack.draw(canvas, None, at, STOCK_CARD, angle=side * 8 if apart > 0.4 else 0)


class Confetti(Effect):
    duration = 1.6

    def __init__(self, at: Point, count: int = 26, reach: float = 1.0) -> None:
        super().__init__(at)
        dice = random.Random(count)
        self._scraps = [
            (dice.uniform(-190, 190) * reach, dice.uniform(-330, -110) * reach, dice.random())
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        age = self.age
        for number, (across, up, phase) in enumerate(self._scraps):
            x = self.at[0] + across * ease(age / self.duration)
            y = self.at[1] + up * age + 210 * age * age
            height = 3 + 3 * round(2 * abs(math.sin(age * 9 + phase * 6)))
            colour = SEAT_COLOURS[number % len(SEAT_COLOURS)]
            canvas.box(FRect(x, y, 8, height), colour, 1.5, alpha=self.alpha)
